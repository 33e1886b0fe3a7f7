"""The entries that a reading of a grid gives."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from textwrap import shorten
from typing import Any, TypeVar

from pydantic import ValidationError

from wartable.core.errors import Refusal
from wartable.core.explain import causes, explain
from wartable.core.model import Model
from wartable.core.words import fold, quote
from wartable.files.tables.grid import Grid, Reading, Role, Row
from wartable.files.tables.numbers import Numbers, numbers_in, with_zeros_placed
from wartable.files.tables.vocabulary import Vocabulary

M = TypeVar("M", bound=Model)
MAX_NAME = 190
"""Leaves room for the number that tells a repeated name from the first."""
_EMPTY = ("", "-", "–", "—", "n/a", "none")
_TICKS = {"x": "yes", "✓": "yes", "✔": "yes", "☑": "yes", "☐": "no", "wahr": "yes", "falsch": "no"}


@dataclass
class Entry:
    label: str
    """That of its first row."""
    row: Row
    numbers: Numbers | None = None
    cells: dict[str, str] = field(default_factory=dict)
    """Those that are filled, by key."""

    def add(self, key: str, text: str) -> None:
        if text:
            self.cells[key] = f"{self.cells.get(key, '')}{' ' if key == 'name' else chr(10)}{text}".strip()

    def cut(self, key: str, most: int = MAX_NAME) -> None:
        """Shorten a cell that is too long, and keep it whole in the notes."""
        if len(whole := self.cells.get(key, "")) > most:
            self.cells[key] = shorten(whole, most, placeholder="…").lstrip("…") or whole[:most]
            self.add("notes", whole)

    def as_a(self, model: type[M], **defaults: Any) -> M:
        try:
            return model.model_validate(defaults | dict(self._given(model)))
        except ValidationError as error:
            raise self.refusal(explain(causes(error)[0])) from None

    def leniently_as_a(self, model: type[M], remarks: list[str]) -> dict[str, Any]:
        """Its keys in a scenario. A cell that the model cannot take goes into the notes."""
        for key, cell in self._given(model):
            try:
                model.model_validate({"name": "any", key: cell})
            except ValidationError:
                if key not in ("name", "notes"):
                    self.add("notes", f"{key.capitalize()}: {self.cells.pop(key)}")
                    remarks.append(
                        f"{quote(cell)} on {self.row.where} cannot be its {key}, so is in its notes."
                    )
        return self.as_a(model).model_dump(mode="json", exclude_defaults=True)

    def refusal(self, why: str) -> Refusal:
        return Refusal(f"Row{self.row.where.removeprefix('line')}: {why}")

    def _given(self, model: type[Model]) -> list[tuple[str, str]]:
        return [
            (
                key,
                _TICKS.get(fold(cell), "yes" if fold(cell) == key else cell)
                if spec.annotation is bool
                else cell,
            )
            for key, spec in model.model_fields.items()
            if (cell := self.cells.get(key))
        ]


def entries_of(grid: Grid, reading: Reading, vocabulary: Vocabulary) -> list[Entry]:
    """In the order of their rolls, unless they fall under sides. One may have no name."""
    entries, side = list[Entry](), ""
    for label, role, row, details in _joined(grid, reading):
        if role is Role.SIDE:
            keyed = (cell for key, cell in zip(reading.columns, row.cells, strict=False) if key != "notes")
            side = re.sub(
                r"(?i)^(side|army|faction): *", "", " ".join(filter(None, keyed)) or row.text
            ).rstrip(":")
            continue
        entry = Entry(label, row)
        (_fill_from_list if grid.is_list else _fill_from_cells)(entry, details, reading, vocabulary)
        if side := entry.cells.get("side", side):  # an empty cell means the side above
            entry.cells["side"] = side
        entries.append(entry)
    last = Numbers(0, 0)
    for entry, numbers in zip(entries, with_zeros_placed([each.numbers for each in entries]), strict=True):
        entry.numbers = numbers
    places = {entry.label: (last := entry.numbers or last).low for entry in entries}
    return entries if vocabulary.has_groups else sorted(entries, key=lambda entry: places[entry.label])


def _joined(grid: Grid, reading: Reading) -> Iterator[tuple[str, Role, Row, list[Row]]]:
    """Each side's row, and each entry's with the rows that describe it. Wrapped lines are joined on."""
    groups = list[tuple[str, Role, list[list[Row]]]]()
    for label, row, role in zip(grid.labels, grid.rows, reading.roles, strict=True):
        if role in (Role.ENTRY, Role.SIDE):
            groups.append((label, role, [[row]]))
        elif role is Role.DETAIL:
            groups[-1][2].append([row])
        elif role is Role.WRAPPED:
            groups[-1][2][-1].append(replace(row, cells=("", row.text)) if grid.is_list else row)
    for label, role, parts in groups:
        first, *details = map(_unwrapped, parts)
        yield label, role, first, details


def _unwrapped(rows: list[Row]) -> Row:
    columns = map("\n".join, zip(*(row.cells for row in rows), strict=True))
    cells = (" ".join(re.sub(r"(?<=\w-)\n", "", each).split()) for each in columns)
    return replace(rows[0], cells=tuple(cells)) if rows[1:] else rows[0]


def _fill_from_cells(entry: Entry, details: list[Row], reading: Reading, vocabulary: Vocabulary) -> None:
    for row in (entry.row, *details):
        for key, heading, cell in zip(reading.columns, reading.headings, row.cells, strict=True):
            if key == "skip" or (fold(cell) in _EMPTY and not (key == "name" and cell[:1].isalpha())):
                continue
            if key == "roll" and (numbers := numbers_in(cell)):
                entry.numbers = entry.numbers or numbers
            elif key in ("roll", "notes") or (key == "count" and not re.fullmatch(r"[-–+\dd x]+", cell)):
                is_plain = not heading or vocabulary.key_of(heading) == "notes"
                entry.add("notes", cell if is_plain else f"{heading}: {cell}")
            else:
                entry.add(key, re.sub(r"^(\d+)[.,]00?$", r"\1", cell))
    if "count" not in vocabulary.headings and entry.cells.keys() >= {"count", "name"}:
        entry.cells["name"] = re.sub(
            r"^1 (?=An? |The )", "", f"{entry.cells.pop('count')} {entry.cells['name']}"
        )


def _fill_from_list(entry: Entry, details: list[Row], reading: Reading, vocabulary: Vocabulary) -> None:
    (lead, words), (numbers, name_key, description) = entry.row.cells, reading.columns
    if numbers in ("count", "name"):
        words = entry.row.text
    elif numbers == "roll":
        entry.numbers = entry.row.numbers
    elif numbers != "skip":
        entry.add(numbers, lead.strip("().:[]"))
    name, rest = vocabulary.split(words)
    if vocabulary.has_figures(name):  # they come first, as in `3 CP: Aegis`
        name, rest = vocabulary.split(_without_figures(entry, name, vocabulary))
    entry.add(name_key, name)
    for text in (rest, *(row.text for row in details)):
        if not re.match(vocabulary.detail, text, re.IGNORECASE):
            text = _without_figures(entry, text, vocabulary)
        entry.add(*vocabulary.labelled(text) or (description, text))


def _without_figures(entry: Entry, text: str, vocabulary: Vocabulary) -> str:
    """What is left of a text once the figures that it gives are entered."""
    whole = text
    for key, pattern in vocabulary.figures.items():
        if key not in entry.cells and (found := re.search(pattern, text, re.IGNORECASE)):
            entry.add(key, found[found.lastindex or 0])
            text = f"{text[: found.start()]}{text[found.end() :].lstrip(' .,;/|')}"
    return whole if text == whole else re.sub(r"[(\[][ ,;]*[)\]]", "", text).strip(" -–—:;,|").lstrip(". ")


def named_apart(entries: Iterable[Mapping[str, Any]]) -> list[dict[str, Any]]:
    """Names must differ, so the second `Wolves` becomes `Wolves (2)`."""
    copies, named = dict[str, int](), []
    for entry in entries:
        name, key = entry["name"], fold(entry["name"])
        while fold(name) in copies:
            copies[key] += 1
            name = f"{entry['name']} ({copies[key]})"
        copies[fold(name)] = 1
        named.append({**entry, "name": name})
    return named
