"""Lists, as typed in a note or copied from a blog or a PDF: numbered, bulleted or bare."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from wartable.files.tables.clean_text import from_markdown
from wartable.files.tables.markdown import heading_in
from wartable.files.tables.numbers import RANGE, Numbers, between, is_numbering, with_zeros_placed
from wartable.files.tables.roll_table import RollTable, Row

_BULLET = r"(?:[-*+–—] +|[•◦▪‣·●] *)"
_ITEM = re.compile(
    rf"{_BULLET}?[*_(\[#]{{0,3}}{RANGE}[*_]{{0,2}}"
    r"(?:(\.(?!\d+ )|\)\.?|[:\]]| ?[-–—=|](?= ))[*_]{0,2}|(?= |$)) *(.*)"
)
_NOT_WORDS = re.compile(r"\^[\w-]+|`dice:.*`|!\[.*|[-*_=]{3,}|```.*|(?:#[\w/-]+ ?)+")
_DIE_TITLE = re.compile(r"(?:roll )?\(?1?d(?:\d+|%)\)?(?:[ :].*)?", re.IGNORECASE)


class _Item(NamedTuple):
    numbers: Numbers
    mark: str
    indent: int
    words: str


@dataclass
class _Entry:
    item: _Item
    below: list[str] = field(default_factory=list)
    """The lines down to the next entry."""


def numbered_lists(lines: list[str]) -> Iterator[RollTable]:
    lines = [part for line in lines for part in _unrun(line.expandtabs(4).replace("\xa0", " ").rstrip())]
    items = [(at, item) for at, line in enumerate(lines) if (item := _item(line))]
    starts, last = dict[int, tuple[_Item, bool]](), None
    for index, (at, item) in enumerate(items):
        coming = [each for _, each in items[index + 1 : index + 4]]
        is_deeper = last and item.indent > last.indent + 1
        if (
            last
            and is_deeper
            and (item.numbers.low != last.numbers.high + 1 or items[index - 1][1] is not last)
        ):
            continue  # a list within an entry
        if (role := _role(item, last, coming)) is not None:
            starts[at], last = (item, role), item
    above, runs = list[str](), list[list[_Entry]]()
    for at, line in enumerate(lines):
        if at in starts:
            runs += [[]] * starts[at][1]
            runs[-1].append(_Entry(starts[at][0]))
        else:
            (runs[-1][-1].below if runs else above).append(line)
    for run in runs:
        title, above = _title(above), run[-1].below
        run[-1].below = _own_lines(run, followed=run is not runs[-1])
        numbers = with_zeros_placed([entry.item.numbers for entry in run])
        is_marked = run[0].item.mark and (len(run) > 1 or len(runs) == 1)
        if is_marked or (len(run) > 1 and is_numbering([each for each in numbers if each])):
            yield RollTable.of(title, map(_row, run, numbers))


def bulleted_lists(lines: list[str]) -> Iterator[RollTable]:
    above, entries, indent = list[str](), list[list[str]](), 0
    for before, line in zip(["", *lines], [*lines, "# end"], strict=True):
        bullet = re.match(rf"(\s*){_BULLET}(?:\[.\] )?(.*)", line)
        if bullet and (not entries or len(bullet[1]) <= indent):
            entries.append([bullet[2]])
            indent = len(bullet[1])
        elif entries and line.strip() and not heading_in(line) and (before.strip() or line[0].isspace()):
            entries[-1].append(line)
        elif line.strip():
            if entries:
                title = next(filter(None, (_title([each]) for each in reversed(above))), "")
                yield RollTable.of(title, (_joined(words, below, None) for words, *below in entries))
                above, entries = [title], []
            above.append(line)


def bare_list(lines: list[str]) -> RollTable:
    """An entry to a line."""
    lines = [line.strip() for line in lines if line.strip() and not _NOT_WORDS.fullmatch(line.strip())]
    entries = [line for line in lines if not heading_in(line)]
    if entries and (entries[0].endswith((":", "...", "…")) or _names_its_die(entries[0], len(entries) - 1)):
        title = _title([entries.pop(0)])
    else:
        title = _title([line for line in lines[:1] if heading_in(line)])
    return RollTable.of(title, (Row(from_markdown(line)) for line in entries))


def _names_its_die(line: str, entries: int) -> bool:
    """`d20 Omens` above twenty lines is a title, and `d4 raiders` is an entry."""
    return bool(re.match(rf"(?i)(?:roll )?1?d{entries} (?-i:[A-Z])", line))


def _item(line: str) -> _Item | None:
    if not (found := _ITEM.fullmatch(line.lstrip())):
        return None
    indent = len(line) - len(line.lstrip())
    words = found[5] if found[5].count("**") % 2 == 0 else found[5].replace("**", "", 1)
    return _Item(between(found[1], found[2]), (found[4] or "").strip(), indent, words)


def _unrun(line: str) -> Iterator[str]:
    """A list that lost its line breaks, `1. Rats 2. Bats 3. Cats`, as lines again."""
    first, parts, start = re.match(r"(\d{1,3})([.)]) ", line), list[str](), 0
    while first and (at := line.find(f" {int(first[1]) + len(parts) + 1}{first[2]} ", start)) > 0:
        parts.append(line[start:at])
        start = at + 1
    yield from [*parts, line[start:]] if len(parts) > 1 else [line]


def _role(item: _Item, last: _Item | None, coming: list[_Item]) -> bool | None:
    """True if it starts a list, False if it goes on with one, None if it is part of the entry above."""
    if last is None:
        return True
    low, expected = item.numbers.low, last.numbers.high + 1
    if low == expected or (low == 0 and expected in (10, 100)) or (low, last.numbers.low) == (1, 100):
        return None if last.mark and not item.mark and _awaited(expected, coming[:1]) else low == 1
    if item.mark and item.mark == last.mark:
        lazy = low == last.numbers.low  # Markdown lets every entry be numbered 1
        return low <= 2 and low < last.numbers.low and not lazy and not _awaited(expected, coming[:1])
    if _awaited(expected, coming[:1] if low <= 2 else coming) or not item.words:
        return None
    if low <= last.numbers.low:
        return True if item.mark or _awaited(item.numbers.high + 1, coming) else None
    return None if last.mark and not item.mark else False


def _awaited(number: int, coming: list[_Item]) -> bool:
    return any(each.numbers.low == number for each in coming)


def _own_lines(run: list[_Entry], followed: bool) -> list[str]:
    """Of the lines under the last entry, those that are its own and not what comes after the list."""
    below, own = run[-1].below, list[str]()
    wraps = any(line.strip() for entry in run[:-1] for line in entry.below)
    for line in below:
        has_words = own or run[-1].item.words
        if has_words and not (line.strip() and (wraps or line[0].isspace() or line[0].islower())):
            break
        if followed and has_words and _DIE_TITLE.fullmatch(line):
            break
        own += [line] * bool(line.strip())
    return own[:-1] if followed and len(own) == len(below) and own and not own[-1][0].islower() else own


def _title(above: list[str]) -> str:
    lines = [line.strip() for line in above if line.strip() and not _NOT_WORDS.fullmatch(line.strip())]
    titles = [line for line in lines if _DIE_TITLE.fullmatch(line)] or list(
        filter(None, map(heading_in, lines))
    )
    title = (titles or lines or [""])[-1]
    return from_markdown(title).rstrip(":") if len(title) <= 80 and re.search(r"\w", title) else ""


def _row(entry: _Entry, numbers: Numbers | None) -> Row:
    return _joined(entry.item.words, entry.below, numbers)


def _joined(words: str, below: list[str], numbers: Numbers | None) -> Row:
    """Wrapped lines join the entry. Paragraphs and lists under it are its details."""
    parts = [[words]]
    for line in map(str.strip, below):
        if heading_in(line) or _NOT_WORDS.fullmatch(line) or (line.isdecimal() and any(parts[0])):
            continue  # a number alone is that of a PDF's page
        bullet = re.match(rf"{_BULLET}|\d\d?[.)] ", line)
        if any(parts[-1]) and (bullet or not line):
            parts.append([])
        parts[-1].append(line[bullet.end() if bullet else 0 :])
    first, *rest = (from_markdown(re.sub(r"(?<=\w-)\n|\xad\n", "", "\n".join(part))) for part in parts)
    return Row(first, numbers, tuple(("", each) for each in rest if each))
