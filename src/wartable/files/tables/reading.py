"""Telling what kind of table a file or a paste holds."""

from dataclasses import replace

from wartable.core.errors import Refusal
from wartable.files.foreign import ForeignFile
from wartable.files.spreadsheets import MAX_ROWS, Sheet, read_separated, read_xlsx, separator_in
from wartable.files.tables.cells import is_heading, tables_in_sheet
from wartable.files.tables.foundry import read_foundry
from wartable.files.tables.lists import bare_list, bulleted_lists, numbered_lists
from wartable.files.tables.markdown import body_of, pipe_tables
from wartable.files.tables.numbers import numbers_in
from wartable.files.tables.roll_table import RollTable

MAX_TABLES = 500
MAX_TEXT = 1_000_000
_NO_TABLE = "No table or list was found in it. Write one entry to a line, numbered or not."


def tables_in(file: ForeignFile, sheets: list[Sheet] | None = None) -> list[RollTable]:
    """Each table that has rows, and at least one. Pass the file's `sheets` if they have been read."""
    if not file.is_workbook and file.is_json:
        found = read_foundry(file.as_json())
    else:
        sheets = sheets_in(file) if sheets is None else sheets
        found = [table for sheet in sheets for table in tables_in_sheet(sheet)]
        if not file.is_workbook and all(sheet.has_header for sheet in sheets):
            found += _lists(file, alone=not sheets)
    if not any(table.rows for table in found):
        raise Refusal("Its table has no rows." if found else _NO_TABLE)
    if len(found) > MAX_TABLES:
        raise Refusal(f"It holds over {MAX_TABLES} tables. Copy out the one that you want.")
    return [replace(table, title=table.title or file.title) for table in found if table.rows]


def sheets_in(file: ForeignFile) -> list[Sheet]:
    """The cells of a workbook, of a note's tables, or of text with a separator. A list has none."""
    if file.is_workbook:
        return read_xlsx(file.data)
    if len(file.text) > MAX_TEXT or file.text.strip().count("\n") > MAX_ROWS:
        raise Refusal(f"Text may have up to {MAX_ROWS:,} lines and {MAX_TEXT:,} characters. Split it.")
    if tables := list(pipe_tables(body_of(file.text))):
        return tables
    separator = separator_in(file.text)
    if separator is None and file.ending not in (".csv", ".tsv"):
        return []
    sheet = read_separated(file.text, separator)
    if separator is None:
        return [] if any(numbered_lists(body_of(file.text))) else [sheet]
    return [sheet] if file.ending in (".csv", ".tsv") or _is_cells(sheet, separator) else []


def _is_cells(sheet: Sheet, separator: str) -> bool:
    """As against a list whose entries happen to have commas, or are indented with tabs."""
    firsts = [line.filled[0] for line in sheet.lines if len(line.filled) > 1]
    if (
        len(firsts) * 2 < len(sheet.lines)
        or sum(len(first) == 1 and not first.isalnum() for first in firsts) > 1
    ):
        return False
    is_headed = any(
        is_heading(cell) for line in sheet.lines[:5] if len(line.filled) > 1 for cell in line.cells
    )
    return separator in "\t|" or is_headed or sum(map(bool, map(numbers_in, firsts))) * 2 > len(firsts)


def _lists(file: ForeignFile, alone: bool) -> list[RollTable]:
    lines = body_of(file.text)
    numbered = list(numbered_lists(lines))
    is_note = file.ending in (".md", ".markdown")
    # A few lines that start with a count, such as `2 ogres`, do not make a numbered list of the rest.
    if numbered and (is_note or sum(len(table.rows) for table in numbered) * 5 > sum(map(bool, lines))):
        return numbered
    if bulleted := list(bulleted_lists(lines)):
        return bulleted
    return [bare_list(lines)] if alone and not is_note and any(lines) else []
