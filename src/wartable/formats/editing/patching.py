"""Changing YAML in place. A list or mapping is put together again from the text of its entries."""

import re
import textwrap
from dataclasses import dataclass
from typing import Any

from wartable.formats.editing.matching import origins
from wartable.formats.scenario_text import WIDTH, flow_text, item_lines, pair_lines, scalar_text
from wartable.formats.yaml_tree import Node

_ANCHOR = re.compile(r"(?:&\S+\s+)?")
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
    """Without one, the entry is new."""


class Patcher:
    def __init__(self, source: str) -> None:
        self._source = source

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
        return self._flow(written, entries) if node.is_flow else self._block(written, entries)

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

    def _flow(self, written: list[Node], entries: list[_Entry]) -> Patch:
        starts = [each.key_start or self._span(each)[0] for each in written]
        ends = [self._span(each)[1] for each in written]
        gaps = [self._source[end:start] for end, start in zip(ends, starts[1:], strict=False)]
        usual = next((gap for gap in gaps if re.fullmatch(r",\s*", gap)), ", ")
        places, parts = {id(each): place for place, each in enumerate(written)}, list[str]()
        for entry in entries:
            text, place = None, 0
            if entry.change:
                place = places[id(entry.change.node)]
                text = self.patched(entry.change, starts[place], ends[place], in_flow=True)
            fresh = flow_text(entry.spelt) if entry.key is None else flow_text({entry.key: entry.spelt})[1:-1]
            parts += [gaps[place - 1] if place else usual, text or fresh]
        return starts[0], ends[-1], "".join(parts[1:])

    def _block(self, written: list[Node], entries: list[_Entry]) -> Patch:
        """An entry goes with the comments above it and beside it. Those above outlast it."""
        source, is_list = self._source, entries[0].key is None
        starts = [source.rfind("-", 0, self._span(n)[0]) if is_list else n.key_start or 0 for n in written]
        ends = [self._line_end(self._span(each)[1]) for each in written]
        line_start = source.rfind("\n", 0, starts[0]) + 1
        indent, is_mid_line = " " * (starts[0] - line_start), bool(source[line_start : starts[0]].strip())
        top = starts[0] if is_mid_line else self._above_comments(line_start) if is_list else line_start
        leads = [indent if is_mid_line else source[top : starts[0]]]
        leads += [source[end + 1 : start] for end, start in zip(ends, starts[1:], strict=False)]
        places = {id(each): place for place, each in enumerate(written)}
        kept, orphaned = {places[id(entry.change.node)] for entry in entries if entry.change}, ""
        for place, lead in enumerate(leads):
            if place in kept:
                leads[place], orphaned = orphaned + lead, ""
            elif lead.strip():
                orphaned += lead.rstrip(" ")
        chunks = []
        for entry in entries:
            if entry.change is None:
                fresh = _fresh(entry, indent)
                chunks.append("\n" * (not indent and not is_list and "\n" in fresh) + indent + fresh)
                continue
            place = places[id(entry.change.node)]
            text = self.patched(entry.change, starts[place], ends[place])
            if text is None:
                first, newline, rest = _fresh(entry, indent, entry.change.node).partition("\n")
                text = first + source[self._span(written[place])[1] : ends[place]] + newline + rest
            chunks.append(leads[place] + text)
        whole = "\n".join([*chunks, orphaned.rstrip("\n")] if orphaned else chunks)
        return top, ends[-1], whole.lstrip() if is_mid_line else whole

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
    return [
        _Entry(None, words, None if origin is None else Change(nodes[origin], old[origin], value, words))
        for origin, value, words in zip(origins(old, new), new, spelt, strict=True)
    ]


def _fresh(entry: _Entry, indent: str, was: Node | None = None) -> str:
    """An entry's text, from its key or its dash on."""
    if entry.key is None:
        return "\n".join(item_lines([entry.spelt], indent)).lstrip()
    is_short = len(entry.key) == 1 or bool(was and was.is_flow and was.value)
    return "\n".join(pair_lines(entry.key, entry.spelt, indent, is_short)).lstrip()


def _is_one_line(value: Any) -> bool:
    if isinstance(value, list):
        return all(not isinstance(each, dict) and _is_one_line(each) for each in value)
    return not (isinstance(value, str) and "\n" in value)
