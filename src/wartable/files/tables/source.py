"""A file or a paste as grids, with a record of every line so that none is lost unnoticed."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property

from wartable.core.errors import Refusal
from wartable.core.words import quote
from wartable.files.foreign import ForeignFile
from wartable.files.spreadsheets import (
    MAX_ROWS,
    Lines,
    Sheet,
    evened,
    read_separated,
    read_xlsx,
    separator_in,
)
from wartable.files.tables.cells import headings_in, tables_in
from wartable.files.tables.foundry import read_foundry
from wartable.files.tables.grid import Grid, Row
from wartable.files.tables.lists import is_plain, is_sentence, lists_in, rows_of
from wartable.files.tables.markdown import body_of, pipe_tables
from wartable.files.tables.numbers import numbers_in
from wartable.files.tables.vocabulary import Vocabulary

MAX_TEXT = 1_000_000


class Source:
    """`vocabulary` tells cells from a list whose entries happen to have commas."""

    def __init__(self, file: ForeignFile, vocabulary: Vocabulary) -> None:
        self.file = file
        self.lines: list[Row] = []
        """Every line that has words, as it was written."""
        self.remarks = list(file.doubts)
        self._cells: list[Grid] = []
        self._lists: list[Grid] = []
        if file.is_workbook:
            sheets = read_xlsx(file.data)
            self.remarks += [f"Left out: the hidden sheet {quote(s.name)}." for s in sheets if s.is_hidden]
            for sheet in sheets:
                self._add_sheet(sheet, sheet.name if len(sheets) > 1 else "")
        elif file.is_json:
            self._cells = read_foundry(file.as_json())
        elif len(file.text) > MAX_TEXT or file.text.strip().count("\n") > MAX_ROWS:
            raise Refusal(f"Text may have up to {MAX_ROWS:,} lines and {MAX_TEXT:,} characters. Split it.")
        else:
            self._add_text(vocabulary)
        self.lines = [row for row in self.lines if re.search(r"\w", row.text)]

    def grids(self, vocabulary: Vocabulary) -> list[Grid]:
        """Tables first, then numbered lists, bulleted ones and bare ones. Prose counts only if it is all."""
        tables = [table for grid in self._cells if grid.rows for table in tables_in(grid, vocabulary)]
        lists = [
            replace(grid, rows=tuple(rows))
            for grid in self._lists
            for rows in lists_in([*grid.rows], vocabulary)
        ]
        if self.file.is_workbook:
            return sorted(tables + lists, key=lambda grid: self._sheet_order[grid.rows[0].sheet])
        lists.sort(key=lambda grid: min(map(_vagueness, grid.rows)))
        clear = [grid for grid in lists if min(map(_vagueness, grid.rows)) < 4]
        return tables + clear or ([] if self.file.ending in (".md", ".markdown") else lists)

    @cached_property
    def _sheet_order(self) -> dict[str, int]:
        return {row.sheet: at for at, row in enumerate(self.lines)} | {"": 0}

    def _add_text(self, vocabulary: Vocabulary) -> None:
        body, is_sheet = body_of(self.file.text), self.file.ending in (".csv", ".tsv")
        self._cells = list(pipe_tables(body))
        if not self._cells and (lines := _separated(self.file.text, is_sheet, vocabulary)):
            return self._add_sheet(Sheet("", lines), "")
        self.lines = [Row(n, (line.strip(),)) for n, line in enumerate(self.file.text.split("\n"), 1)]
        taken = {row.line for grid in self._cells for row in grid.rows if row.line >= (grid.header_line or 0)}
        rest = ((n, line) for n, line in enumerate(body, 1) if n not in taken)
        return self._lists.append(Grid("", tuple(rows_of(rest)), is_list=True))

    def _add_sheet(self, sheet: Sheet, name: str) -> None:
        title = "" if re.fullmatch(r"[^\W\d]+1|Sheet", sheet.name) else sheet.name
        self.lines += [Row(number, cells, name) for number, cells in sheet.lines]
        if sheet.lines and len(sheet.lines[0][1]) == 1:
            rows = rows_of(((number, cell) for number, (cell,) in sheet.lines), name)
            self._lists.append(Grid(title, tuple(rows), is_list=True))
        else:
            self._cells.append(
                Grid(title, tuple(row for each in sheet.lines if (row := Row.of(*each, name)).filled))
            )


def _vagueness(row: Row) -> int:
    """From 0 for a numbered line to 4 for prose."""
    if not is_plain(row):
        return 4 if row.level else 0 if row.is_marked else 1 if row.indent >= 0 else 2
    return 0 if row.numbers else 4 if is_sentence(row) or row.text.endswith((".", ":")) else 3


def _separated(text: str, is_sheet: bool, vocabulary: Vocabulary) -> Lines | None:
    """The cells of a text that has a separator, or whose columns are lined up with spaces."""
    separator = separator_in(text)
    if is_sheet:
        return read_separated(text, separator)
    for lines in _ways_to_cut(text, separator):
        rows = [Row(*line) for line in lines]
        firsts = [row.filled[0] for row in rows if len(row.filled) > 1]
        if (
            len(firsts) * 2 < len(rows)
            or sum(bool(re.match(r"\W( |$)|[-–\d]+[.)]? +[^\W\d]", each)) for each in firsts) > 1
        ):
            continue
        if any(headings_in(row, vocabulary) for row in rows[:5] if len(row.filled) > 1):
            return lines
        has_numbers = any(
            sum(map(bool, map(numbers_in, each))) * 2 > len(rows)
            for each in zip(*(r.cells for r in rows), strict=True)
        )
        if separator and (separator in "\t|" or (has_numbers and not re.search(r"\d,\d\d\d\b", text))):
            return lines
    return None


def _ways_to_cut(text: str, separator: str | None) -> Iterator[Lines]:
    if separator:
        yield read_separated(text, separator)
    spaced = [(n, re.split(r"  +", line.strip())) for n, line in enumerate(text.split("\n"), 1)]
    if not separator and len({len(cells) for _, cells in spaced} - {1}) == 1:
        yield evened(spaced)
