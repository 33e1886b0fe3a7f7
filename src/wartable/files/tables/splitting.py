"""The tables in a sheet or a text, which may stand one below another or side by side."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain

from wartable.files.tables.cell_reading import headings_in
from wartable.files.tables.grid import Grid, Row
from wartable.files.tables.lists import titles_in, with_headings_as_entries
from wartable.files.tables.numbers import Numbers, flaws_in, is_die_heading
from wartable.files.tables.vocabulary import Vocabulary


def tables_in(grid: Grid, vocabulary: Vocabulary) -> Iterator[Grid]:
    """A table starts where the numbers start again, or at a title or headings unless they run on."""
    rows = with_headings_as_entries(grid.rows, vocabulary) if grid.is_list else grid.rows
    heads = _list_heads(rows, vocabulary) if grid.is_list else _cell_heads(rows, vocabulary)
    start, has_entries, rolls = 0, False, list[Row]()
    coming = _next_numbers(rows)
    for at, row in enumerate(rows):
        cut = None
        if at in heads:
            cut = None if rolls and _runs_on(rolls[-1], coming[at]) else at
        elif rolls and _starts_again(row, rolls) and _runs_on(row, coming[at]):
            above = rows[at - 1]
            if row.is_marked or row.follows_gap or not above.numbers:
                cut = at - (not above.numbers and (above.is_name or not grid.is_list))
        if cut and has_entries:
            yield from _side_by_side(replace(grid, rows=rows[start:cut]))
            start, has_entries, rolls = cut, False, []
        has_entries |= at not in heads and bool(grid.is_list or row.numbers or start in heads)
        if row.numbers and (not rolls or row.indent <= rolls[0].indent + 1):
            rolls.append(row)
    if has_entries or not grid.is_list:
        yield from _side_by_side(replace(grid, rows=rows[start:]))


def _list_heads(rows: list[Row], vocabulary: Vocabulary) -> set[int]:
    """Its titles, but for those within an entry and `# comments` among bare lines."""

    def is_within(above: Row, row: Row, *below: Row) -> bool:
        is_comment = row.level == 1 and not row.follows_gap and all(each.is_plain for each in (above, *below))
        return row.indent > above.indent >= 0 or (has_headed_entries and not row.level) or is_comment

    has_headed_entries = any(row.indent < 0 for row in rows)
    return {at for at in titles_in(rows, vocabulary) if not at or not is_within(*rows[at - 1 : at + 2])}


def _cell_heads(rows: list[Row], vocabulary: Vocabulary) -> set[int]:
    """Rows of headings, and the titles above them. Headings that only repeat start no new table."""
    heads, headings = set[int](), None
    for at, row in enumerate(rows):
        if headings_in(row, vocabulary) > 1:
            top = at
            while top and len(rows[top - 1].filled) == 1:
                top -= 1
            heads.update(range(top if heads else 0, at + 1) if top < at or row.cells != headings else ())
            headings = row.cells
    return heads


def _next_numbers(rows: list[Row]) -> list[Numbers | None]:
    """For each row, the first numbers below it."""
    coming: list[Numbers | None] = [None]
    for row in rows[:0:-1]:
        coming.append(row.numbers or coming[-1])
    return coming[::-1]


def _runs_on(row: Row, coming: Numbers | None) -> bool:
    return bool(row.numbers and coming and coming.low == row.numbers.high + 1)


def _starts_again(row: Row, rolls: list[Row]) -> bool:
    now, first, last = row.numbers, rolls[0].numbers, rolls[-1].numbers
    return bool(now and first and last and now.low <= first.low < last.low and row.indent == rolls[0].indent)


def _side_by_side(grid: Grid) -> list[Grid]:
    """Columns whose numbers run on are one long table, folded to fit a page. Others are a table each."""
    width = len(grid.rows[0].cells)
    for period in (each for each in range(2, width // 2 + 1) if width % each == 0):
        parts = [
            [replace(row, cells=cells) for row in grid.rows if any(cells := row.cells[at : at + period])]
            for at in range(0, width, period)
        ]
        numbers = [[row.numbers for row in part if row.numbers] for part in parts]
        if not all(numbers) or not all(any(c.isalpha() for c in "".join(p[-1].cells[1:])) for p in parts):
            continue
        if not flaws_in([*chain(*numbers)]):
            return [replace(grid, rows=[*chain(*parts)])]
        if all(any(is_die_heading(row.cells[0]) for row in part[:3]) for part in parts):
            return [replace(grid, rows=part) for part in parts]
    return [grid]
