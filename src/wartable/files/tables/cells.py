"""The tables in a sheet of cells, which may stand one below another or side by side."""

from collections.abc import Iterator
from dataclasses import replace

from wartable.files.tables.grid import Grid, Row
from wartable.files.tables.numbers import flaws_in, is_die_heading, numbers_in
from wartable.files.tables.vocabulary import Vocabulary


def headings_in(row: Row, vocabulary: Vocabulary) -> int:
    """How many of its cells are known headings. A row with a number in it has none."""
    if any(map(numbers_in, row.cells[:1])) or sum(cell.isdecimal() for cell in row.cells) == 1:
        return 0
    known = sum(map(vocabulary.is_heading, row.filled))
    return known + any(map(is_die_heading, row.cells if known > 1 else row.cells[:1]))


def tables_in(grid: Grid, vocabulary: Vocabulary) -> Iterator[Grid]:
    """A table starts at new headings, or where the numbers start again after a row that has none."""
    rows, start, loose = grid.rows, 0, 0
    headings, has_entries = None, False
    last: int | None = None
    for at, row in enumerate(rows):
        numbers, is_headings = numbers_in(row.cells[0]), headings_in(row, vocabulary) > 1
        is_again = numbers is not None and last is not None and at > loose and numbers.low <= min(last, 2)
        is_new = is_headings and (row.cells != headings or at > loose) and last is None
        if has_entries and (is_again or is_new):
            yield from _side_by_side(replace(grid, rows=rows[start:loose]))
            start, has_entries = loose, False
        headings, last = row.cells if is_headings else headings, numbers.low if numbers else last
        if numbers or (len(row.filled) > 1 and not is_headings and not is_die_heading(row.cells[0])):
            has_entries, loose = has_entries or bool(headings or numbers), at + 1
    yield from _side_by_side(replace(grid, rows=rows[start:]))


def _side_by_side(grid: Grid) -> list[Grid]:
    """Columns whose numbers run on are one long table, folded to fit a page. Others are a table each."""
    width = len(grid.rows[0].cells)
    for period in (each for each in range(2, width // 2 + 1) if width % each == 0):
        parts = [
            [replace(row, cells=cells) for row in grid.rows if any(cells := row.cells[at : at + period])]
            for at in range(0, width, period)
        ]
        numbers = [[each for row in part if (each := numbers_in(row.cells[0]))] for part in parts]
        if not all(numbers) or not all(any(c.isalpha() for c in "".join(p[-1].cells[1:])) for p in parts):
            continue
        if not flaws_in([each for part in numbers for each in part]):
            return [replace(grid, rows=tuple(row for part in parts for row in part))]
        if all(any(is_die_heading(row.cells[0]) for row in part[:3]) for part in parts):
            return [replace(grid, rows=tuple(part)) for part in parts]
    return [grid]
