"""A file or a paste as grids, with a record of every line so that none is lost unnoticed."""

import re

from wartable.core.errors import Refusal
from wartable.core.words import quote
from wartable.files.foreign import ForeignFile
from wartable.files.spreadsheets import MAX_ROWS, Lines, read_aligned, read_separated, read_xlsx, separator_in
from wartable.files.tables.cell_reading import headings_in
from wartable.files.tables.foundry import read_foundry
from wartable.files.tables.grid import Grid, Row
from wartable.files.tables.lists import rows_of
from wartable.files.tables.markdown import body_of, pipe_tables
from wartable.files.tables.numbers import numbers_in
from wartable.files.tables.splitting import tables_in
from wartable.files.tables.vocabulary import MARKS, Vocabulary

MAX_TEXT = 1_000_000
_PROSE = 4


class Source:
    """`vocabulary` tells cells from a list whose entries happen to have commas."""

    def __init__(self, file: ForeignFile, vocabulary: Vocabulary) -> None:
        self.file, self.remarks, self._blocks = file, list(file.doubts), list[Grid]()
        self.lines: list[Row] = []
        """Every line that has words, as it was written."""
        if file.is_workbook:
            for sheet in (sheets := read_xlsx(file.data)):
                self.remarks += [f"Left out: the hidden sheet {quote(sheet.name)}."] * sheet.is_hidden
                title = "" if re.fullmatch(r"[^\W\d]+1|Sheet", sheet.name) else sheet.name
                self._add_cells(sheet.lines, title, sheet.name if len(sheets) > 1 else "")
        elif file.is_json:
            self._blocks = read_foundry(file.as_json())
        elif len(file.text) > MAX_TEXT or file.text.strip().count("\n") > MAX_ROWS:
            raise Refusal(f"Text may have up to {MAX_ROWS:,} lines and {MAX_TEXT:,} characters. Split it.")
        else:
            self._add_text(vocabulary)
        self.lines = [row for row in self.lines if re.search(r"\w", row.text)]

    def grids(self, vocabulary: Vocabulary) -> list[Grid]:
        """Tables first, then numbered lists, bulleted ones and bare ones. Prose counts only if it is all."""
        grids = [grid for block in self._blocks if block.rows for grid in tables_in(block, vocabulary)]
        if self.file.is_workbook:
            return grids
        clear = sorted((grid for grid in grids if _vagueness(grid) < _PROSE), key=_vagueness)
        return clear if clear or self.file.ending in (".md", ".markdown") else grids

    def _add_text(self, vocabulary: Vocabulary) -> None:
        body = body_of(self.file.text)
        self._blocks = list(pipe_tables(body))
        if not self._blocks and (lines := _cells_in(self.file, vocabulary)):
            return self._add_cells(lines)
        self.lines = [Row(n, (line.strip(),)) for n, line in enumerate(self.file.text.split("\n"), 1)]
        taken = {row.line for grid in self._blocks for row in grid.rows if "|" in body[row.line - 1]}
        rest = ((n, line) for n, line in enumerate(body, 1) if n not in taken)
        return self._blocks.append(Grid("", [*rows_of(rest)], is_list=True))

    def _add_cells(self, lines: Lines, title: str = "", sheet: str = "") -> None:
        self.lines += [Row(number, cells, sheet) for number, cells in lines]
        if lines and len(lines[0][1]) == 1:
            self._blocks.append(
                Grid(title, [*rows_of(((n, cell) for n, (cell,) in lines), sheet)], is_list=True)
            )
        else:
            self._blocks.append(
                Grid(title, [row for each in lines if (row := Row.of(*each, sheet)).text.strip(MARKS)])
            )


def _vagueness(grid: Grid) -> int:
    def of(row: Row) -> int:
        if row.numbers or row.is_bullet:
            return 1 if row.numbers or row.indent < 0 else 2
        return _PROSE if row.level or row.is_sentence or row.text.endswith((".", ":")) else 3

    return min(map(of, grid.rows)) if grid.is_list else 0


def _cells_in(file: ForeignFile, vocabulary: Vocabulary) -> Lines:
    """Those of a text that has a separator, or whose columns are lined up with spaces. A list has none."""
    separator = separator_in(file.text)
    if file.ending in (".csv", ".tsv"):
        return read_separated(file.text, separator)
    lines = read_separated(file.text, separator) if separator else read_aligned(file.text)
    wide = [row for line in lines if (row := Row(*line)).filled[1:]]
    listed = sum(bool(re.match(r"\W( |$)|[-–\d]+[.)]? +[^\W\d]", row.filled[0])) for row in wide)
    if not wide or len(wide) * 2 < len(lines) or listed > 1:
        return []
    if any(headings_in(row, vocabulary) for row in wide[:5]):
        return lines
    labels = (re.match(r"(\w+):? 1?d?\d", cell) for cell in wide[0].cells[1:])  # as in `Pikes | Power 6`
    if not separator or any(label and vocabulary.key_of(label[1]) for label in labels):
        return []
    columns = zip(*(row.cells for row in wide), strict=True)
    has_numbers = any(sum(map(bool, map(numbers_in, cells))) * 2 > len(lines) for cells in columns)
    return lines if separator in "\t|" or (has_numbers and not re.search(r"\d,\d\d\d\b", file.text)) else []
