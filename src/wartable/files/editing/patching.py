"""Changing YAML in place. A list or mapping is put together again from the text of its entries."""

import re
import textwrap
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from wartable.core.errors import Location
from wartable.files.editing.origins import TracedList, moved_into
from wartable.files.scenario_text import WIDTH, flow_text, item_lines, pair_lines, scalar_text
from wartable.files.yaml_tree import Node

_ANCHOR = re.compile(r"(?:&\S+\s+)?")
_COMMENT_LINE = re.compile(r"\n( *#.*)")
_BESIDE = re.compile(r"(?: *,)?( +#.*)")
Patch = tuple[int, int, str]
"""The text to put between two places."""


@dataclass(frozen=True, slots=True)
class Change:
    node: Node
    old: Any
    new: Any
    spelt: Any
    """`new` as the editor gave it, which is how it is written: `red`, and not its code."""


@dataclass(frozen=True, slots=True)
class _Entry:
    key: str | None
    spelt: Any
    change: Change | None = None
    """Without one, the entry is new here."""
    moved_from: Location | None = None


@dataclass(frozen=True, slots=True)
class _Moved:
    """An entry that goes to another list, and takes its comments along."""

    node: Node
    old: Any
    top: int
    """The start of the comments above it, or else of its first line."""
    dash: int | None
    """Nothing, if it stood in brackets."""


class Patcher:
    def __init__(self, source: str, whole: Change) -> None:
        self._source = source
        found = ((place, self._find_moved(whole, place)) for place in moved_into(whole.spelt))
        self._moved = {place: each for place, each in found if each}
        self._moved_tops = {id(each.node): each.top for each in self._moved.values()}

    def patched(self, change: Change, start: int, end: int, *, in_flow: bool = False) -> str | None:
        """The text from `start` to `end` with the change made in it, unless it has to be written afresh."""
        if change.old == change.new:
            return self._source[start:end]
        if (patch := self._patch(change, in_flow)) is None:
            return None
        return self._source[start : patch[0]] + patch[2] + self._source[patch[1] : end]

    def _patch(self, change: Change, in_flow: bool) -> Patch | None:
        node, (start, end) = change.node, self._span(change.node)
        if node.value is None or self._source[start] == "*":
            return None
        if (node.is_flow or isinstance(node.value, str)) and self._takes_comments(change.spelt):
            return None
        if node.is_block:
            return self._block_text(change)
        if isinstance(node.value, str):
            if isinstance(change.spelt, dict) or (not in_flow and not _is_one_line(change.spelt)):
                return None
            anchor = _ANCHOR.match(self._source, start)
            start = anchor.end() if anchor else start
            return start, end, self._scalar(change.spelt, self._source[start], in_flow)
        written = _written(node)
        entries = _pairs(change) if isinstance(node.value, dict) else _items(change)
        if not entries or not written:
            return None
        return self._flow(node, entries) if node.is_flow else self._block(written, entries)

    def _scalar(self, value: Any, first: str, in_flow: bool) -> str:
        if isinstance(value, str) and value.isprintable() and first == "'":
            return "'" + value.replace("'", "''") + "'"
        if isinstance(value, str) and value.isprintable() and first == '"':
            return '"' + re.sub(r'(["\\])', r"\\\1", value) + '"'
        return flow_text(value) if in_flow or isinstance(value, list) else scalar_text(value)

    def _block_text(self, change: Change) -> Patch | None:
        """Under the same `|` or `>`, and as far in as before."""
        start, end = self._span(change.node)
        header, _, body = self._source[start:end].partition("\n")
        if not (isinstance(change.new, str) and body.strip() and header[0] in "|>"):
            return None
        lines, is_grid = change.new.rstrip("\n").split("\n"), header == "|1"
        indent = " " * min(len(line) - len(line.lstrip(" ")) for line in body.split("\n") if line.strip())
        if not all(line.isprintable() and (is_grid or line == line.strip()) for line in lines):
            return None
        if header[0] == ">":
            if any("  " in line for line in lines):
                return None
            wrap = textwrap.TextWrapper(WIDTH - len(indent), break_long_words=False, break_on_hyphens=False)
            lines = [each for line in lines for each in (*wrap.wrap(line), "")][:-1]
        return start + len(header) + 1, end, "\n".join(line and indent + line for line in lines)

    def _flow(self, node: Node, entries: list[_Entry]) -> Patch:
        written = _written(node)
        starts = [each.key_start or self._span(each)[0] for each in written]
        ends = [self._span(each)[1] for each in written]
        places = {id(each): place for place, each in enumerate(written)}
        texts = list[tuple[int | None, str]]()
        for entry in entries:
            text, place = None, None
            if entry.change:
                place = places[id(entry.change.node)]
                text = self.patched(entry.change, starts[place], ends[place], in_flow=True)
            fresh = flow_text(entry.spelt) if entry.key is None else flow_text({entry.key: entry.spelt})[1:-1]
            texts.append((place, text or fresh))
        opening, closing = self._span(node)[0], self._span(node)[1] - 1
        tops = [self._moved_tops.get(id(each), start) for each, start in zip(written, starts, strict=True)]
        gaps = [self._source[a:b] for a, b in zip([opening, *ends], [*tops, closing], strict=True)]
        if "#" in "".join(gaps) and [place for place, _ in texts] != list(range(len(written))):
            return opening, closing, _one_to_a_line(texts, gaps, " " * self._column(starts[-1]))
        usual = next((gap for gap in gaps[1:-1] if re.fullmatch(r",\s*", gap)), ", ")
        parts = [part for place, text in texts for part in (gaps[place] if place else usual, text)]
        return starts[0], ends[-1], "".join(parts[1:])

    def _block(self, written: list[Node], entries: list[_Entry]) -> Patch:
        """An entry goes with the comments above it and beside it. Those above outlast it."""
        source, is_list = self._source, entries[0].key is None
        starts = [self._dash(each) if is_list else each.key_start or 0 for each in written]
        ends = [self._line_end(self._span(each)[1]) for each in written]
        line_start = starts[0] - self._column(starts[0])
        indent, is_mid_line = " " * (starts[0] - line_start), bool(source[line_start : starts[0]].strip())
        top = starts[0] if is_mid_line else self._above_comments(line_start) if is_list else line_start
        tops = [top, *(end + 1 for end in ends[:-1])]
        leads = [
            source[above : self._moved_tops.get(id(each), start)]
            for each, above, start in zip(written, tops, starts, strict=True)
        ]
        leads[0] = indent if is_mid_line else leads[0]
        places = {id(each): place for place, each in enumerate(written)}
        kept, orphaned = {places[id(entry.change.node)] for entry in entries if entry.change}, ""
        for place, lead in enumerate(leads):
            if place in kept:
                leads[place], orphaned = orphaned + lead, ""
                continue
            left = lead.rstrip(" ") + "".join(f"{line}\n" for line in self._comments_within(written[place]))
            orphaned += left if left.strip() else ""
        chunks = []
        for entry in entries:
            if entry.change is None:
                fresh = self._fresh(entry, indent)
                chunks.append("\n" * (not indent and not is_list and "\n" in fresh) + indent + fresh)
            else:
                place = places[id(entry.change.node)]
                chunks.append(leads[place] + self._kept(entry, entry.change, starts[place], indent))
        whole = "\n".join([*chunks, orphaned.rstrip("\n")] if orphaned else chunks)
        return top, ends[-1], whole.lstrip() if is_mid_line else whole

    def _kept(self, entry: _Entry, change: Change, start: int, indent: str) -> str:
        """The text of an entry that was there before, from its key or its dash on."""
        node, end = change.node, self._span(change.node)[1]
        is_replaced = node.is_flow and node.value and isinstance(change.spelt, TracedList) and change.spelt
        if is_replaced and entry.key and all(origin is None for origin in change.spelt.origins):
            line_end = end  # the comment beside it spoke of entries that are gone
        else:
            line_end = self._line_end(end)
        if (text := self.patched(change, start, line_end)) is not None:
            return text
        beside = self._source[end:line_end]
        if _written(node) and (not node.is_flow or self._source.find("\n", start, end) > 0):
            comment = re.search(r"\s+#.*", self._source[start : self._line_end(start)])
            beside = comment[0] if comment else beside * node.is_flow
        first, *rest = self._fresh(entry, indent, node).split("\n")
        taken_along = {line.strip() for line in rest if node.is_flow}
        within = [line for line in self._comments_within(node) if line.strip() not in taken_along]
        return "\n".join([first + beside, *within, *rest])

    def _fresh(self, entry: _Entry, indent: str, was: Node | None = None) -> str:
        """The text of an entry that is new here, from its key, its dash or the comment above it on."""
        key, value, deeper = entry.key, entry.spelt, indent + "  "
        if entry.moved_from in self._moved:
            return self._moved_text(self._moved[entry.moved_from], value, indent)
        if self._takes_comments(value):
            kept = _items(entry.change) if entry.change and was and was.is_flow else None
            text = f"\n{deeper}".join(
                self._out_of_brackets(each.change, deeper) if each.change else self._fresh(each, deeper)
                for each in kept or _new_entries(value)
            )
            return f"- {text}" if key is None else f"{scalar_text(key)}:\n{deeper}{text}"
        if key is None:
            return "\n".join(item_lines([value], indent)).lstrip()
        is_short = len(key) == 1 or bool(was and was.is_flow and was.value)
        return "\n".join(pair_lines(key, value, indent, is_short)).lstrip()

    def _find_moved(self, whole: Change, place: Location) -> _Moved | None:
        """Nothing, for an entry with no comment: that is simply written in its new list's style."""
        trail, old = whole.node.trail(place), whole.old
        try:
            for part in place:
                old = old[part]
        except (LookupError, TypeError):
            return None
        if len(trail) <= len(place) or not (node := trail[-1]).span:
            return None
        if trail[-2].is_flow:
            top, beside = self._comments_in_brackets(node)
            return _Moved(node, old, top, None) if beside or "#" in self._source[top : node.span[0]] else None
        dash = self._dash(node)
        earlier = (end for each in _written(trail[-2]) if (end := self._span(each)[1]) <= dash)
        floor = max((self._line_end(end) + 1 for end in earlier), default=0)
        top = max(self._above_comments(dash - self._column(dash)), floor)
        has_comment = "#" in self._source[top : self._line_end(self._span(node)[1])]
        return _Moved(node, old, top, dash) if has_comment else None

    def _comments_in_brackets(self, node: Node) -> tuple[int, str]:
        """For an entry of a `[…]` list: where the comments above it start, and the one beside it."""
        start, end = self._span(node)
        line_start, beside = start - self._column(start), _BESIDE.match(self._source, end)
        starts_line = not self._source[line_start:start].strip()
        return self._above_comments(line_start) if starts_line else start, beside[1] if beside else ""

    def _out_of_brackets(self, change: Change, indent: str) -> str:
        (top, beside), (start, end) = self._comments_in_brackets(change.node), self._span(change.node)
        text = self.patched(change, start, end, in_flow=True) or flow_text(change.spelt)
        above = re.findall(r"#.*", self._source[top:start])
        return f"\n{indent}".join([*above, f"- {text}{beside}"])

    def _takes_comments(self, value: Any) -> bool:
        return bool(self._moved) and any(place in self._moved for place in moved_into(value))

    def _moved_text(self, moved: _Moved, value: Any, indent: str) -> str:
        change = Change(moved.node, moved.old, value, value)
        if moved.dash is None:
            return self._out_of_brackets(change, indent)
        column = self._column(moved.dash)
        text = self._kept(_Entry(None, value), change, moved.dash, " " * column)
        lines = (self._source[moved.top : moved.dash] + text).split("\n")
        return "\n".join(line and indent + re.sub(f"^ {{0,{column}}}", "", line) for line in lines).lstrip()

    def _comments_within(self, node: Node) -> list[str]:
        """The lines of comment above the entries that a key holds, which outlast it as they do them."""
        if node.key_start is None:
            return []
        lines, start = list[str](), node.key_start
        for each in _written(node):
            end = self._moved_tops.get(id(each), each.key_start or self._span(each)[0])
            lines += _COMMENT_LINE.findall(self._source, start, end) + self._comments_within(each)
            start = self._span(each)[1]
        return lines

    def _dash(self, entry: Node) -> int:
        """Where an entry of a list starts. A comment may stand between its dash and its first key."""
        start = self._span(entry)[0]
        while start > 0:
            line_start = start - self._column(start)
            if (dash := self._source[line_start:start].partition("#")[0].rfind("-")) >= 0:
                return line_start + dash
            start = line_start - 1
        return 0

    def _column(self, place: int) -> int:
        return place - self._source.rfind("\n", 0, place) - 1

    def _span(self, node: Node) -> tuple[int, int]:
        """Without the empty lines that end a block of text."""
        start, end = node.span or (0, 0)
        while end > start and self._source[end - 1] in " \n":
            end -= 1
        return start, end

    def _line_end(self, place: int) -> int:
        end = self._source.find("\n", place)
        return len(self._source) if end < 0 else end

    def _above_comments(self, line_start: int) -> int:
        above = self._source.rfind("\n", 0, max(line_start - 1, 0)) + 1
        while above < line_start and self._source[above:line_start].lstrip().startswith("#"):
            line_start, above = above, self._source.rfind("\n", 0, max(above - 1, 0)) + 1
        return line_start


def _written(node: Node) -> list[Node]:
    """Its entries in the order of the text, without those that come from an alias."""
    inner = node.value.values() if isinstance(node.value, dict) else node.value
    found = [each for each in inner or () if isinstance(each, Node) and each.span]
    return sorted(found, key=lambda each: each.span or ())


def _pairs(change: Change) -> list[_Entry] | None:
    node, old, new = change.node, change.old, change.new
    if not (isinstance(old, dict) and isinstance(new, dict) and isinstance(node.value, dict)):
        return None
    spelt = new | change.spelt if isinstance(change.spelt, dict) else new
    children = {key: child for key in old | new if (child := node.child(key))}
    if any(key not in new and not child.span for key, child in children.items()):
        return None
    keys, typed = (
        {id(child): key for key, child in children.items()},
        {id(n): k for k, n in node.value.items()},
    )
    entries = []
    for child in _written(node):
        key = keys.get(id(child))
        if key is None:
            entries.append(_Entry(typed[id(child)], None, Change(child, None, None, None)))
        elif key in new:
            entries.append(
                _Entry(typed[id(child)], spelt[key], Change(child, old.get(key), new[key], spelt[key]))
            )
    for key, value in new.items():
        if not (key in children and children[key].span) and (key not in old or old[key] != value):
            sections = (n for n, each in enumerate(entries) if n and isinstance(each.spelt, dict | list))
            is_last = node.is_flow or isinstance(value, dict | list)
            entries.insert(len(entries) if is_last else next(sections, len(entries)), _Entry(key, spelt[key]))
    return entries


def _items(change: Change) -> list[_Entry] | None:
    nodes, old, new = _written(change.node), change.old, change.new
    if not (isinstance(old, list) and isinstance(new, list) and len(old) == len(nodes)):
        return None
    spelt = change.spelt if isinstance(change.spelt, list) and len(change.spelt) == len(new) else new
    origins = spelt.origins if isinstance(spelt, TracedList) else range(len(new))
    return [
        _Entry(None, words, Change(nodes[origin], old[origin], value, words))
        if isinstance(origin, int) and 0 <= origin < len(old)
        else _Entry(None, words, moved_from=origin if isinstance(origin, tuple) else None)
        for origin, value, words in zip(origins, new, spelt, strict=True)
    ]


def _new_entries(value: dict[str, Any] | TracedList) -> Iterable[_Entry]:
    if isinstance(value, dict):
        return (_Entry(key, each) for key, each in value.items())
    return (
        _Entry(None, each, moved_from=origin if isinstance(origin, tuple) else None)
        for each, origin in zip(value, value.origins, strict=True)
    )


def _one_to_a_line(texts: list[tuple[int | None, str]], gaps: list[str], indent: str) -> str:
    """Brackets with comments in them, up to the closing one. `gaps` lie around the old entries."""
    beside = [found[0] if (found := re.search(r" +#.*", gap.partition("\n")[0])) else "" for gap in gaps]
    above = [_COMMENT_LINE.findall(gap) for gap in gaps]
    lines, kept = [gaps[0].partition("\n")[0].rstrip()], {place for place, _ in texts}
    for place, text in texts:
        lines += (
            [f"{indent}{text},"] if place is None else [*above[place], f"{indent}{text},{beside[place + 1]}"]
        )
    lines += [line for place, comments in enumerate(above) if place not in kept for line in comments]
    return "\n".join([*lines, gaps[-1].rpartition("\n")[2] if "\n" in gaps[-1] else indent])


def _is_one_line(value: Any) -> bool:
    if isinstance(value, list):
        return all(not isinstance(each, dict) and _is_one_line(each) for each in value)
    return not (isinstance(value, str) and "\n" in value)
