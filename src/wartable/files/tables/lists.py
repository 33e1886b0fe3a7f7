"""The lines of a list, as typed in a note or copied from a blog or a PDF, and which of them are titles."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby, pairwise, takewhile

from wartable.files.tables.clean_text import from_markdown
from wartable.files.tables.grid import Row
from wartable.files.tables.markdown import heading_in
from wartable.files.tables.numbers import RANGE, flaws_in, numbers_in
from wartable.files.tables.vocabulary import Vocabulary

_BULLET = re.compile(r"(?:(?:[-*+–—]|[a-z]\.|[A-Za-z]\))\s+|[•◦▪‣·●]\s*)(?:\[.\] )?")
_LEAD = re.compile(rf"[(\[#]?{RANGE}(?:(?P<mark>\.(?!\d+ )|\)\.?|:(?!\d\d )|\]| ?[-–—=|](?= ))|(?= |$))")
_NOT_WORDS = re.compile(
    r"\^[\w-]+|`dice: *\[\[.*`|!\[.*[\])]|\W*|```.*|(?:#[^\W\d][\w/-]* ?)+|//.*|<!--.*-->"
)
_DIE_TITLE = re.compile(r"(?i)(?:roll (?:an? )?)?1?[dw][\d%]+(?:[ :].*)?|.*\(1?[dw][\d%]+\)")
_FIRST_TITLE = re.compile(r"(?i).*(?:\.\.\.|…|\b(?:encounters|table|list|roster|allies))")


def rows_of(lines: Iterable[tuple[int, str]], sheet: str = "") -> Iterator[Row]:
    """A row for each numbered line that has words."""
    kept = [
        (number, re.sub("\xad$", "-", line).replace("\xa0", " ").expandtabs(4))
        for number, line in lines
        if not _NOT_WORDS.fullmatch(line.strip())
    ]
    # Where entries are numbered like `1 - Rats`, the line `2 - 3 wolves` starts with no range.
    is_dashed = any(re.match(r"\s*\d+ [-–—] [^\d\s]", line) for _, line in kept)
    for (above, _), (number, line) in pairwise([(-1, ""), *_unfolded(kept)]):
        level, text = heading_in(line)
        bullet = _BULLET.match(text)
        if not (text := from_markdown(text[bullet.end() if bullet else 0 :])):
            continue
        lead = _LEAD.match(text)
        if is_dashed and not (lead and lead["mark"]):
            lead = re.match(r"\d{1,4}(?P<mark> [-–—])(?= )", text) or lead
        is_marked = bool(lead and lead["mark"])
        end = lead.end() if lead and (is_marked or not bullet) else 0  # a number after a bullet is a count
        row = Row(number, (text[:end], text[end:].strip()), sheet, is_marked=is_marked, level=level)
        indent = len(line) - len(line.lstrip())
        yield replace(row, is_bullet=bool(bullet) and not end, indent=indent, follows_gap=number > above + 1)


def _unfolded(lines: list[tuple[int, str]]) -> list[tuple[int, str]]:
    """Entries that share a line, as in a list of two columns, if their numbers then make up a die's faces."""
    for gap, fewest in (
        (r"  (?=\d[-–\d]{0,8}[.):]? +\S)", 1),
        (r" (?=\d[-–\d]{0,8}(?:[.)] +\S| +[A-Z]))", 2),
    ):
        parts = [
            (number, part)
            for number, line in lines
            for part in (re.split(gap, line) if re.match(r"\d\S* +\S", line) else [line])
        ]
        if len(parts) >= len(lines) + fewest:
            numbered = {part: each for _, part in parts if (each := numbers_in(part.split()[0]))}
            if all(part.split()[1:] for part in numbered) and not flaws_in([*numbered.values()]):
                return parts
    return lines


def with_headings_as_entries(rows: list[Row], vocabulary: Vocabulary) -> list[Row]:
    """Headings that are numbered, or that each have a description and no list, are the outermost entries."""

    def level_of(row: Row) -> int:
        is_heading = row.is_name and row.text.endswith(":") and not vocabulary.is_detail(row.text)
        return row.level or 8 * is_heading

    def kind_of(section: list[Row]) -> tuple[int, bool]:
        heading, *below = section
        words = list(takewhile(lambda row: not vocabulary.is_detail(row.words), below))
        is_prose = not any(
            row.is_name or not row.is_plain or vocabulary.has_figures(row.text) for row in words
        )
        is_prose &= bool(below) and sum(len(row.text) < 60 for row in words) < 3
        return level_of(heading), is_prose or (heading.is_marked and not any(row.is_marked for row in below))

    marks, read = [at for at, row in enumerate(rows) if level_of(row) or not at], list[Row]()
    for (level, is_described), run in groupby((rows[a:b] for a, b in pairwise([*marks, None])), kind_of):
        for heading, *below in (sections := list(run)):
            is_sure = vocabulary.has_figures(heading.words) or any(
                vocabulary.is_detail(r.words) for r in below
            )
            if level and is_described and (is_sure or len(sections) > 1):
                cells = (heading.cells[0], heading.cells[1].rstrip(":"))
                heading = replace(heading, cells=cells, level=0, is_bullet=not heading.is_marked, indent=-2)
            elif heading.level:
                heading = replace(heading, cells=("", heading.text), is_marked=False)
            read += [heading, *below]
    return read


def titles_in(rows: Sequence[Row], vocabulary: Vocabulary) -> set[int]:
    """Headings, and lines like `Foes:`, `d6 Foes` above a die's first face, or a name above bullets."""

    def is_title(at: int, row: Row, below: Row) -> bool:
        if vocabulary.is_group(row.text):  # `3 CP` or `Side: Vale` may also be about the entry above
            is_set_apart = row.text.endswith(":") or (row.follows_gap and not below.follows_gap)
            return is_set_apart or vocabulary.is_group(rows[0].text)
        if row.numbers or vocabulary.is_detail(row.text):
            return False
        if row.text.endswith(":") or (at == 0 and _FIRST_TITLE.fullmatch(row.text)):
            return row.follows_gap or not row.text[0].islower()
        if _DIE_TITLE.fullmatch(row.text) and (
            below.is_marked or not re.match(r"1?d\d+ [a-z][^(]*$", row.text)
        ):
            is_above_rolls = any(each.numbers and each.numbers.low <= 2 for each in rows[at + 1 : at + 3])
            return is_above_rolls or re.findall(r"\d+", row.text)[-1:] == [str(len(rows) - at - 1)]
        bullets = [
            each for each in rows[at + 1 : at + 3] if each.is_bullet and each.indent == below.indent >= 0
        ]
        is_above_list = sum(not vocabulary.is_detail(each.text) for each in bullets) == 2
        return is_above_list and (row.is_name or row.follows_gap) and not vocabulary.has_figures(row.text)

    titles = {
        at for at, (row, below) in enumerate(pairwise(rows)) if row.is_plain and is_title(at, row, below)
    }
    return titles | {at for at, row in enumerate(rows) if row.level}
