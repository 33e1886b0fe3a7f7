"""Importing a list, a note's table or a sheet, whatever its entries are to become."""

from collections.abc import Callable, Iterator, Mapping
from copy import deepcopy
from dataclasses import dataclass
from itertools import islice
from typing import Annotated

from pydantic import Field

from wartable.core.errors import Refusal
from wartable.core.model import Model
from wartable.core.words import count
from wartable.files.importing.importer import Finding, Imported, Importer
from wartable.files.importing.views import ResultView, RowView, TablePreview
from wartable.files.spreadsheets import MAX_COLUMNS, MAX_ROWS
from wartable.files.tables.entries import Entry, cells_of, entries_of
from wartable.files.tables.grid import Grid, Reading, Role, Row
from wartable.files.tables.reading import reading_of, title_of
from wartable.files.tables.remarks import named, unused
from wartable.files.tables.source import Source
from wartable.files.tables.vocabulary import Vocabulary

MAX_SHOWN = 1200
MAX_ALTERNATIVES = 20
"""The most columns of one grid that are offered as a table each."""


@dataclass(frozen=True, kw_only=True)
class TableImporter(Importer):
    vocabulary: Vocabulary
    make: Callable[[str, list[Entry]], Imported]
    """A scenario from a title and entries, of which there is at least one."""
    recognises: "Callable[[TableFinding], bool] | None" = None
    """Whether a grid is plainly of this kind. Without it, any grid will do."""
    first_number: int | None = None
    """The number of the first entry, if their order matters."""


class TableChoices(Model):
    lines: Annotated[dict[str, Role], Field(max_length=MAX_ROWS)] = {}  # noqa: RUF012
    """What rows are, by label."""
    columns: Annotated[dict[str, str], Field(max_length=MAX_COLUMNS)] = {}  # noqa: RUF012
    """What columns hold, by heading or by number from 1."""
    rows: Annotated[tuple[int, ...], Field(max_length=MAX_ROWS)] | None = None
    """The entries to keep, counted from 1, in their new order."""
    picked: Annotated[tuple[str, ...], Field(max_length=MAX_ROWS)] | None = None
    """The same, by the labels of their rows."""

    def keep(self, entries: list[Entry]) -> list[Entry]:
        if self.picked is not None:
            by_label = {entry.label: entry for entry in entries}
            return [by_label[label] for label in dict.fromkeys(self.picked) if label in by_label]
        if stray := [number for number in self.rows or () if not 1 <= number <= len(entries)]:
            raise Refusal(f"The table has no entry {stray[0]}: they run from 1 to {len(entries)}.")
        return entries if self.rows is None else [deepcopy(entries[number - 1]) for number in self.rows]


class TableFinding(Finding[TableChoices]):
    """`names` is the column to take the names from, for a grid with several that could be."""

    importer: TableImporter
    choices = TableChoices
    script = "/static/importing/reading.js"
    advice = "To see how each line was read use --list, and to change it --line, --column or --numbers."

    def __init__(self, importer: TableImporter, source: Source, grid: Grid, names: int | None = None) -> None:
        self.importer, self.vocabulary, self.source, self.grid = importer, importer.vocabulary, source, grid
        self._preset = {} if names is None else {str(names + 1): "name"}
        self.reading, self.entries = self._read(TableChoices())
        self.title = self._title(self.reading)

    def is_recognised(self, is_wanted: bool) -> bool:
        """If this is the one kind that is wanted, a list needs only to give figures."""
        has_figures = is_wanted and any(self.vocabulary.has_figures(row.words) for row in self.grid.rows)
        return has_figures or bool(self.importer.recognises and self.importer.recognises(self))

    def with_alternatives(self) -> list["TableFinding"]:
        others = self.reading.alternatives[1:MAX_ALTERNATIVES]
        return [self, *(TableFinding(self.importer, self.source, self.grid, c) for c in others)]

    def _read(self, choices: TableChoices) -> tuple[Reading, list[Entry]]:
        """A unit or an ally with figures and no name stays, for its importer to name or refuse."""
        reading = reading_of(self.grid, self.vocabulary, choices.lines, self._preset | choices.columns)
        needed = {*self.vocabulary.keys} - {"side", "notes"} if self.importer.recognises else {"name"}
        entries = entries_of(self.grid, reading, self.vocabulary)
        return reading, [entry for entry in entries if entry.cells.keys() & needed]

    def _title(self, reading: Reading) -> str:
        title, heading = title_of(self.grid, reading), reading.heading_of("name")
        heading = "" if self.vocabulary.is_heading(heading) else heading
        if title and heading and reading.alternatives[1:] and (self._preset or "skip" in reading.columns):
            return f"{title}: {heading}"
        return title or heading or self.source.file.title

    def summary(self) -> str:
        return f"{self.importer.noun}, {count(len(self.entries), 'entry', 'entries')}"

    def draft(self, choices: TableChoices) -> Imported:
        reading, entries = self._read(choices)
        if not (kept := choices.keep(entries)):
            raise Refusal("No entries are left. Keep at least one, and a column for their names.")
        made = self.importer.make(self._title(reading), kept)
        kept_labels = {entry.label for entry in kept}
        has_ranges = any(entry.numbers and entry.numbers.low < entry.numbers.high for entry in kept)
        made.remarks[:0] = [
            *reading.doubts[:20],
            *self.source.remarks,
            *named("Left out, for want of a name", [*self._nameless(reading, entries)]),
            *unused(self.source.lines, self.grid, reading),
            *named("Not kept", [entry.row for entry in entries if entry.label not in kept_labels]),
            *["Each entry became one row, whatever its range."] * has_ranges,
        ]
        return made

    def _nameless(self, reading: Reading, entries: list[Entry]) -> Iterator[Row]:
        """The rows that gave no entry, with those that describe them."""
        labels, is_lost = {entry.label for entry in entries}, False
        for label, row, role in zip(self.grid.labels, self.grid.rows, reading.roles, strict=True):
            is_lost = label not in labels if role is Role.ENTRY else is_lost
            if is_lost and role in (Role.ENTRY, Role.DETAIL, Role.WRAPPED):
                yield row

    def _rows(self, reading: Reading) -> Iterator[RowView]:
        for label, row, role in zip(self.grid.labels, self.grid.rows, reading.roles, strict=True):
            cells = cells_of(row, role, reading, self.vocabulary) if self.grid.is_list else row.cells
            yield {"label": label, "role": role, "cells": list(cells)}

    def listing(self, choices: TableChoices) -> Iterator[str]:
        reading, _ = self._read(choices)
        yield "columns: " + ", ".join(f"{number}={key}" for number, key in enumerate(reading.columns, 1))
        for row in self._rows(reading):
            yield f"{row['label']:>4} {row['role']:<8} {' | '.join(filter(None, row['cells']))[:90]}"

    def preview(self, choices: TableChoices, dark: bool) -> TablePreview:
        made, preview = self.attempt(choices)
        reading, entries = self._read(choices)
        results = made.results if made else [(each.label, each.cells) for each in choices.keep(entries)]
        columns = zip(reading.headings, reading.columns, strict=True)
        return {
            **preview,
            "columns": [{"heading": heading, "holds": key} for heading, key in columns],
            "keys": self.vocabulary.keys,
            "roles": [role for role in Role if role is not Role.SIDE or self.vocabulary.group],
            "rows": list(islice(self._rows(reading), MAX_SHOWN)),
            "more_rows": max(len(self.grid.rows) - MAX_SHOWN, 0),
            "results": [_result(label, keys) for label, keys in results[:MAX_SHOWN]],
            "first_number": self.importer.first_number,
            "reach": made.reach if made else None,
        }


def _result(label: str, keys: Mapping[str, object]) -> ResultView:
    def fact(key: str, value: object) -> str:
        words = ", ".join(value) if isinstance(value, list) else str(value)
        key = key.upper() if key == "cp" else key.capitalize()
        return (key if value is True else f"{key}: {words}").replace("_", " ")

    facts = [fact(key, value) for key, value in keys.items() if key != "name"]
    return {"label": label, "name": str(keys.get("name", "")), "facts": facts}
