"""The lists in a text, as typed in a note or copied from a blog or a PDF. Each line is a row of a grid."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from wartable.files.tables.clean_text import from_markdown
from wartable.files.tables.grid import Row
from wartable.files.tables.markdown import heading_in
from wartable.files.tables.numbers import RANGE, between, flaws_in
from wartable.files.tables.vocabulary import Vocabulary

_BULLET = re.compile(r"(?:[-*+–—]\s+|[•◦▪‣·●]\s*)(?:\[.\] )?")
_MARK = r"(\.(?!\d+ )|\)\.?|:(?!\d\d )|\]| ?[-–—=|](?= ))"
_LEAD = re.compile(rf"[(\[#]?{RANGE}(?:{_MARK}|(?= |$))")
_DASHED = re.compile(r"(\d{1,4})()()( [-–—])(?= )")
_NOT_WORDS = re.compile(
    r"\^[\w-]+|`dice: *\[\[.*`|!\[.*[\])]|\W*|```.*|(?:#[^\W\d][\w/-]* ?)+|//.*|<!--.*-->"
)
_DIE_TITLE = re.compile(r"(?i)(?:roll (?:an? )?)?1?[dw](?:\d+|%)(?:[ :].*)?|.*\(1?[dw](?:\d+|%)\):?")


def rows_of(lines: Iterable[tuple[int, str]], sheet: str = "") -> list[Row]:
    """A row for each numbered line that has words."""
    kept = [
        (n, re.sub("\xad$", "-", line).replace("\xa0", " "))
        for n, line in lines
        if not _NOT_WORDS.fullmatch(line.strip())
    ]
    # Where entries are numbered like `1 - Rats`, the line `2 - 3 wolves` starts with no range.
    is_dashed = any(re.match(r"\s*\d+ [-–—] [^\d\s]", line) for _, line in kept)
    rows, last = list[Row](), None
    for number, line in _unfolded(kept):
        level, text = heading_in(line)
        bullet = _BULLET.match(text)
        text = from_markdown(text[bullet.end() if bullet else 0 :])
        indent = len(wide := line.expandtabs(4)) - len(wide.lstrip())
        gap = last is None or number > last + 1
        row = Row(
            number, ("", text), sheet, is_bullet=bool(bullet), level=level, indent=indent, follows_gap=gap
        )
        lead = _LEAD.match(text)
        lead = (is_dashed and not (lead and lead[4]) and _DASHED.match(text)) or lead
        if lead and (lead[4] or not bullet):  # a number after a bullet is a count
            cells, numbers = (lead[0].strip(), text[lead.end() :].strip()), between(lead[1], lead[2])
            row = replace(row, cells=cells, numbers=numbers, is_marked=bool(lead[4]), is_bullet=False)
        rows += [row] * bool(text)
        last = number
    return rows


def _unfolded(lines: list[tuple[int, str]]) -> list[tuple[int, str]]:
    """Entries that share a line, as in a list of two columns, if their numbers then make up a die's faces."""
    for gap in (r"(?:\t|\s\s)(?=\d[-–\d]{0,8}[.):]?\s+\S)", r" (?=\d[-–\d]{0,8}(?:[.)] \S| [A-Z]))"):
        parts = [
            (number, part.strip() if at else part)
            for number, line in lines
            for at, part in enumerate(re.split(gap, line) if re.match(r"\d\S* +\S", line) else [line])
        ]
        leads = [(lead, part) for _, part in parts if (lead := _LEAD.match(part))]
        numbers = [between(lead[1], lead[2]) for lead, _ in leads]
        has_words = all(part[lead.end() :].strip() for lead, part in leads)
        if len(parts) > len(lines) + (gap[0] == " ") and has_words and not flaws_in(numbers):
            return parts
    return lines


def is_sentence(row: Row) -> bool:
    words = len(row.text.split())
    return words > 8 or (words > 2 and row.text.rstrip("\"”'’)").endswith((".", "!", "?")))


def is_plain(row: Row) -> bool:
    return not (row.is_marked or row.is_bullet or row.level)


def is_title(rows: Sequence[Row], at: int, vocabulary: Vocabulary) -> bool:
    """A heading, a line that ends in a colon, or one like `d6 Foes` above a die's first face."""
    row, after = rows[at], rows[at + 1 : at + 3]
    if not is_plain(row) or row.numbers or vocabulary.is_detail(row.text):
        return bool(row.level)
    if row.text.endswith(":") or (at == 0 and row.text.endswith(("...", "…"))):
        return (bool(after) and not row.text[0].islower()) or row.follows_gap
    is_above_rolls = any(each.numbers and each.numbers.low <= 2 for each in after if not each.level)
    is_above_its_lines = re.findall(r"(?i)^(?:roll )?1?d(\d+) (?-i:[A-Z])", row.text) == [
        str(len(rows) - at - 1)
    ]
    is_named = not re.match(r"\S+ [a-z]", row.text) or row.text[0] in "rR" or row.text.endswith(")")
    is_die = is_above_rolls and (is_named or after[0].is_marked) and _DIE_TITLE.fullmatch(row.text)
    return bool(is_die or is_above_its_lines)


def lists_in(rows: list[Row], vocabulary: Vocabulary) -> Iterator[list[Row]]:
    """A new list starts at a title, unless the numbers run on past it, or where the numbers start again."""
    rows = _with_headings_as_entries(rows, vocabulary)
    numbered = [at for at, row in enumerate(rows) if row.numbers]
    following = {at: rows[then] for before, then in pairwise([0, *numbered]) for at in range(before, then)}
    start, has_entries, first, last = 0, False, None, None
    for at, row in enumerate(rows):
        above, below, coming = rows[at - 1], rows[min(at + 1, len(rows) - 1)], following.get(at)
        titled, cut = is_title(rows, at, vocabulary), None
        if titled:
            is_within = row.indent > above.indent or (first and first.indent < 0 and not row.level)
            is_comment = (
                row.level == 1 and not row.follows_gap and is_plain(above) and is_plain(below) and not last
            )
            cut = None if is_within or is_comment or (last and _runs_on(last, coming)) else at
        elif first and last and row.numbers and first.numbers and last.numbers and row.indent == first.indent:
            is_again = row.numbers.low <= first.numbers.low < last.numbers.low and _runs_on(row, coming)
            if is_again and (row.is_marked or row.follows_gap or not above.numbers):
                cut = at - (is_plain(above) and not above.numbers and is_name(above))
        elif is_plain(row) and above.is_bullet and below.is_bullet and not row.indent and not last:
            is_apart = (row.follows_gap or is_name(row)) and above.indent == below.indent >= 0
            cut = at if is_apart and not any(vocabulary.is_detail(r.text) for r in (row, below)) else None
        if cut is not None and has_entries:
            yield rows[start:cut]
            start, has_entries, first, last = cut, False, None, None
        has_entries |= not titled
        if row.numbers and (not first or row.indent <= first.indent + 1):
            first, last = first or row, row
    yield from [rows[start:]] * has_entries


def is_name(row: Row) -> bool:
    return not is_sentence(row) and not row.text[0].islower()


def _runs_on(row: Row, coming: Row | None) -> bool:
    return bool(row.numbers and coming and coming.numbers and coming.numbers.low == row.numbers.high + 1)


def _with_headings_as_entries(rows: list[Row], vocabulary: Vocabulary) -> list[Row]:
    """Headings that are numbered, or that each have a description and no list, are the outermost entries."""
    marks, entries = [at for at, row in enumerate(rows) if row.level], dict[int, bool]()
    for at, end in pairwise([*marks, len(rows)]):
        below = rows[at + 1 : end]
        is_sure = bool(below) and vocabulary.is_detail(below[0].text)
        words = [row for row in below if not vocabulary.is_detail(row.text)]
        is_described = all(is_plain(row) and is_sentence(row) for row in words)
        is_described &= bool(words) and sum(len(row.text) < 60 for row in words) < 3
        if not any(row.is_marked for row in below) and (is_sure or is_described or rows[at].is_marked):
            entries[at] = is_sure
    levels = Counter(rows[at].level for at in entries)
    return [
        replace(row, level=0, is_bullet=not row.is_marked, indent=-2)
        if at in entries and (entries[at] or levels[row.level] > 1)
        else replace(row, cells=("", row.text), numbers=None, is_marked=False)
        if row.level
        else row
        for at, row in enumerate(rows)
    ]
