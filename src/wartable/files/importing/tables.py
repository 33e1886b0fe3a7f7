"""Importing a list, a note's table or a sheet, whatever its entries are to become."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from wartable.core.errors import Refusal
from wartable.core.model import Model
from wartable.core.words import count
from wartable.files.importing.importer import Draft, Finding, Importer
from wartable.files.importing.views import ResultView, RowView, TablePreview
from wartable.files.spreadsheets import MAX_COLUMNS, MAX_ROWS
from wartable.files.tables.entries import Entry, entries_of
from wartable.files.tables.grid import Grid, Reading, Role
from wartable.files.tables.reading import reading_of, title_of
from wartable.files.tables.remarks import named, unused
from wartable.files.tables.source import Source
from wartable.files.tables.vocabulary import Vocabulary

MAX_SHOWN = 1200


@dataclass(frozen=True, kw_only=True)
class TableImporter(Importer):
    vocabulary: Vocabulary
    make: Callable[[str, list[Entry]], Draft]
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


class TableFinding(Finding[TableChoices]):
    """`names` is the column to take the names from, for a grid with several that could be."""

    importer: TableImporter
    choices = TableChoices
    script = "/static/importing/reading.js"
    advice = "To see how each line was read use --list, and to change it --line, --column or --numbers."

    def __init__(self, importer: TableImporter, source: Source, grid: Grid, names: int | None = None) -> None:
        self.importer, self.source, self.grid = importer, source, grid
        self._preset = {} if names is None else {str(names + 1): "name"}
        self.reading = self._reading(TableChoices())
        self.entries = self._entries(self.reading)
        columns = zip(self.reading.headings, self.reading.columns, strict=True)
        heading = next((heading for heading, key in columns if key == "name"), "")
        self.heading = "" if importer.vocabulary.is_heading(heading) else heading
        self.title = self._title(self.reading)

    def _reading(self, choices: TableChoices) -> Reading:
        return reading_of(self.grid, self.importer.vocabulary, choices.lines, self._preset | choices.columns)

    def _entries(self, reading: Reading) -> list[Entry]:
        entries = entries_of(self.grid, reading, self.importer.vocabulary)
        needed = (
            {"name"}
            if self.importer.recognises is None
            else set(self.importer.vocabulary.keys) - {"side", "notes"}
        )
        return [entry for entry in entries if entry.cells.keys() & needed]

    def _title(self, reading: Reading) -> str:
        title = title_of(self.grid, reading)
        if (
            title
            and len(reading.alternatives) > 1
            and self.heading
            and (self._preset or "skip" in reading.columns)
        ):
            return f"{title}: {self.heading}"
        return title or self.heading or self.source.file.title

    def _kept(self, entries: list[Entry], choices: TableChoices) -> list[Entry]:
        if choices.picked is not None:
            by_label = {entry.label: entry for entry in entries}
            return [by_label[label] for label in dict.fromkeys(choices.picked) if label in by_label]
        if stray := [number for number in choices.rows or () if not 1 <= number <= len(entries)]:
            raise Refusal(f"The table has no entry {stray[0]}: they run from 1 to {len(entries)}.")
        return entries if choices.rows is None else [entries[number - 1] for number in choices.rows]

    def summary(self) -> str:
        return f"{self.importer.noun}, {count(len(self.entries), 'entry', 'entries')}"

    def draft(self, choices: TableChoices) -> Draft:
        reading = self._reading(choices)
        entries = self._entries(reading)
        if not (kept := self._kept(entries, choices)):
            raise Refusal("No entries are left. Keep at least one, and a column for their names.")
        made = self.importer.make(
            self._title(reading), [Entry(e.label, e.row, e.numbers, dict(e.cells)) for e in kept]
        )
        labels, kept_labels = {entry.label for entry in entries}, {entry.label for entry in kept}
        rows = zip(self.grid.labels, self.grid.rows, reading.roles, strict=True)
        empty = [row for label, row, role in rows if role is Role.ENTRY and label not in labels]
        made.remarks[:0] = [
            *reading.doubts[:20],
            *self.source.remarks,
            *named("Left out, for want of a name", empty),
            *unused(self.source.lines, self.grid, reading),
            *named("Not kept", [entry.row for entry in entries if entry.label not in kept_labels]),
        ]
        return made

    def _rows(self, reading: Reading) -> Iterator[RowView]:
        for label, row, role in zip(self.grid.labels, self.grid.rows, reading.roles, strict=True):
            cells = list(row.cells)
            if self.grid.is_list and role is Role.ENTRY:
                cells[1:] = self.importer.vocabulary.split(row.cells[1])
            elif self.grid.is_list:
                cells = ["", "", row.text] if role is Role.DETAIL else ["", row.text, ""]
            yield {"label": label, "role": role, "cells": cells}

    def listing(self, choices: TableChoices) -> Iterator[str]:
        reading = self._reading(choices)
        yield "columns: " + ", ".join(f"{number}={key}" for number, key in enumerate(reading.columns, 1))
        for row in self._rows(reading):
            yield f"{row['label']:>4} {row['role']:<8} {' | '.join(filter(None, row['cells']))[:90]}"

    def preview(self, choices: TableChoices, dark: bool) -> TablePreview:
        (made, preview), reading, vocabulary = (
            self.attempt(choices),
            self._reading(choices),
            self.importer.vocabulary,
        )
        rows = list(self._rows(reading))
        results = (
            made.results
            if made
            else [(e.label, e.cells) for e in self._kept(self._entries(reading), choices)]
        )
        return {
            **preview,
            "columns": [
                {"heading": h, "holds": key} for h, key in zip(reading.headings, reading.columns, strict=True)
            ],
            "keys": ["roll", *vocabulary.keys, "skip"],
            "roles": [role for role in Role if role is not Role.SIDE or vocabulary.has_groups],
            "rows": rows[:MAX_SHOWN],
            "more_rows": max(len(rows) - MAX_SHOWN, 0),
            "results": [_result(label, dict(keys)) for label, keys in results[:MAX_SHOWN]],
            "first_number": self.importer.first_number,
            "reach": made.reach if made else None,
        }


def _result(label: str, keys: dict[str, object]) -> ResultView:
    def fact(key: str, value: object) -> str:
        words = ", ".join(value) if isinstance(value, list) else str(value)
        key = key.upper() if key == "cp" else key.capitalize()
        return key.replace("_", " ") if value is True else f"{key}: {words}".replace("_", " ")

    return {
        "label": label,
        "name": str(keys.pop("name", "")),
        "facts": [fact(*each) for each in keys.items()],
    }
