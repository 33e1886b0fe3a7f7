"""Rows of cells, from CSV, from xlsx, or pasted from a spreadsheet."""

import csv
import io
import re
import warnings
import zipfile
from collections import Counter
from collections.abc import Iterable, Iterator
from datetime import date
from itertools import islice
from typing import NamedTuple

from wartable.core.errors import Refusal
from wartable.files.foreign import MAX_UNPACKED, TOO_BIG_UNPACKED

MAX_ROWS = 20_000
MAX_COLUMNS = 100
MAX_CELLS = 100_000
MAX_SHEETS = 100
MAX_WORKBOOK_XML = 10_000_000
_TOO_BIG = (
    f"A sheet may have up to {MAX_ROWS:,} rows, {MAX_COLUMNS} columns and {MAX_CELLS:,} cells. Split it."
)
SEPARATORS = "\t|;,"
"""In the order of how seldom each turns up in ordinary words."""


Lines = list[tuple[int, tuple[str, ...]]]
"""Each row's number and cells. All are of one width, with no empty row or column."""


class Sheet(NamedTuple):
    name: str
    lines: Lines
    is_hidden: bool = False


def evened(rows: Iterable[tuple[int, Iterable[str]]]) -> Lines:
    every = ((number, tuple(cell.strip() for cell in cells)) for number, cells in rows)
    lines = list(islice((line for line in every if any(line[1])), MAX_ROWS + 1))
    used = sorted({index for _, cells in lines for index, cell in enumerate(cells) if cell})
    if len(lines) > MAX_ROWS or len(used) > MAX_COLUMNS or len(lines) * len(used) > MAX_CELLS:
        raise Refusal(_TOO_BIG)
    return [(n, tuple(cells[i] if i < len(cells) else "" for i in used)) for n, cells in lines]


def separator_in(text: str) -> str | None:
    """The separator that cuts most lines into the same number of cells, if any does."""
    if declared := re.match(r'"?sep=(.)"?\n', text):
        return declared[1] if declared[1] in SEPARATORS else None
    fits = {}
    for separator in SEPARATORS:
        try:
            rows = list(islice((row for _, row in _rows(text[:200_000], separator) if any(row)), 200))
        except csv.Error:
            continue
        widths = Counter(len(row) for row in rows if len(row) > 1)
        if widths and widths.total() * 2 >= len(rows):
            # A title or a short row does not spoil a fit, so fits that are nearly as good count alike.
            fits[separator] = (widths.total() + max(widths.values())) / len(rows)
    best = max(fits.values(), default=0)
    return next((separator for separator, fit in fits.items() if fit >= best * 0.8), None)


def read_separated(text: str, separator: str | None) -> Lines:
    try:
        return evened(_rows(text, separator or "\t"))
    except csv.Error:
        raise Refusal("A cell runs on without end. Look for a quotation mark that is never closed.") from None


def read_aligned(text: str) -> Lines:
    """Cells parted by runs of spaces. In a row that lacks some, each goes under the nearest heading."""
    rows = [[*re.finditer(r"\S+(?: \S+)*", line)] for line in text.split("\n")]
    starts = [cell.start() for cell in max(rows, key=len)]
    if not 1 < len(starts) <= MAX_COLUMNS or len(rows) * len(starts) > MAX_CELLS:
        return []
    table = [[""] * len(starts) for _ in rows]
    for cells, row in zip(table, rows, strict=True):
        for place, cell in enumerate(row):
            nearest = min(starts, key=lambda start: abs(start - cell.start()))
            cells[place if len(row) == len(starts) else starts.index(nearest)] += f" {cell[0]}"
    return evened(enumerate(table, 1))


def _rows(text: str, separator: str) -> Iterator[tuple[int, list[str]]]:
    text = re.sub(r'\A"?sep=."?\n', "\n", text)
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True)
    try:
        rows = [(reader.line_num, row) for row in reader]
    except csv.Error:  # typed by hand, so that its quotation marks are part of the words
        reader = csv.reader(io.StringIO(text), delimiter=separator, quoting=csv.QUOTE_NONE)
        rows = [(reader.line_num, row) for row in reader]
    return iter(rows)


def read_xlsx(data: bytes) -> list[Sheet]:
    """With the values that the spreadsheet last worked out. A hidden sheet is not read."""
    import openpyxl

    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED:
                raise Refusal(TOO_BIG_UNPACKED)
            if sum(m.file_size for m in archive.infolist() if "/media/" not in m.filename) > MAX_WORKBOOK_XML:
                raise Refusal("The workbook is too large to import. Save the sheet that you need alone.")
        with warnings.catch_warnings(action="ignore"):
            book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
            if len(book.worksheets) > MAX_SHEETS:
                raise Refusal(f"A workbook may have up to {MAX_SHEETS} sheets. Save the one you need alone.")
            sheets = []
            for page in book.worksheets:
                page.reset_dimensions()  # some programs state them wrongly
                is_hidden = page.sheet_state != "visible"
                lines = [] if is_hidden else evened(_cells(page.iter_rows(values_only=True)))
                sheets.append(Sheet(page.title, lines, is_hidden))
            return sheets
    except Refusal:
        raise
    except Exception:  # openpyxl meets a damaged part with whatever error comes first
        raise Refusal("It is not a sound xlsx workbook. Save it again as .xlsx or as CSV.") from None


def _cells(rows: Iterable[tuple[object, ...]]) -> Iterator[tuple[int, Iterable[str]]]:
    passed = 0
    for number, row in enumerate(rows, start=1):
        if (passed := passed + len(row) + 1) > 30 * MAX_CELLS:  # empty ones too take time
            raise Refusal(_TOO_BIG)
        if row.count(None) < len(row):
            yield number, map(_as_typed, row)


def _as_typed(value: object) -> str:
    if isinstance(value, date):  # a spreadsheet takes the range 3-4 for a day in March or April
        return "{}-{}".format(*sorted((value.month, value.day)))
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return "" if value is None else str(value)
