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
from wartable.files.tables.numbers import Numbers, numbers_in
from wartable.files.tables.vocabulary import MARKS, Vocabulary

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

    def fill(self, key: str, heading: str, cell: str, vocabulary: Vocabulary) -> None:
        """From a cell. Whatever it says beyond its figure goes into the notes."""
        cell = re.sub(r"^(\d+)[.,]00?$", r"\1", cell) if key != "notes" else cell
        noted = f"{heading}: {cell}" if heading and vocabulary.key_of(heading) != "notes" else cell
        if key == "roll" and (numbers := numbers_in(cell)):
            self.numbers = self.numbers or numbers
        elif key in ("roll", "notes") or (key == "count" and not re.fullmatch(r"[-–+\dd x]+", cell)):
            self.add("notes", noted)
        elif found := re.match(
            rf"(?i)(?:{vocabulary.figures.get(key, '(?!)')})(?=\.?$| \(| [-–—] |[:;,] )", f"{key}: {cell}"
        ):
            self.add(key, _value(found))
            self.add("notes", noted if found.string[found.end() + 1 :] else "")
        else:
            self.add(key, cell)

    def describe(self, key: str, text: str, vocabulary: Vocabulary) -> None:
        """From a line of words: the figures that it gives, and then the rest, under its label or `key`."""
        figures = {} if re.match(vocabulary.detail, text, re.IGNORECASE) else vocabulary.figures
        for figure, pattern in figures.items():
            if figure not in self.cells and (found := re.search(pattern, text, re.IGNORECASE)):
                self.add(figure, _value(found))
                text = text[: found.start()] + text[found.end() :].lstrip(" .,;/|")
                text = re.sub(r"[(\[][ ,;]*[)\]]|[,;] *(?=[)\]])", "", text)
                text = text.lstrip(MARKS).rstrip(" -–—:;,|")
        self.add(*vocabulary.labelled(text) or (key, text))

    def cut(self, key: str, most: int = MAX_NAME) -> None:
        """Shorten a cell that is too long, and keep it whole in the notes."""
        if len(whole := self.cells.get(key, "")) > most:
            self.cells[key] = shorten(whole, most, placeholder="…").lstrip("…") or whole[:most]
            self.add("notes", whole)

    def as_a(self, model: type[M], **defaults: Any) -> M:
        try:
            return model.model_validate(defaults | self._given(model))
        except ValidationError as error:
            raise self.refusal(explain(causes(error)[0])) from None

    def leniently_as_a(self, model: type[M], remarks: list[str]) -> dict[str, Any]:
        """Its keys in a scenario. A cell that the model cannot take goes into the notes."""
        for key, cell in self._given(model).items():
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

    def _given(self, model: type[Model]) -> dict[str, str]:
        given = {key: cell for key, cell in self.cells.items() if key in model.model_fields}
        for key, cell in given.items():
            if model.model_fields[key].annotation is bool:
                given[key] = "yes" if fold(cell) == key else _TICKS.get(fold(cell), cell)
        return given


def _value(figure: re.Match[str]) -> str:
    return [*filter(None, figure.groups())][-1]


def entries_of(grid: Grid, reading: Reading, vocabulary: Vocabulary) -> list[Entry]:
    """In the order of their rolls, unless they can be grouped. One may have no name."""
    entries, side, sides = list[Entry](), "", dict[str, str]()
    for label, role, row, details in _unwrapped(grid, reading):
        if role is Role.SIDE:
            keyed = (cell for key, cell in zip(reading.columns, row.cells, strict=False) if key != "notes")
            side = re.sub(r"(?i)^(side|army|faction): *", "", " ".join(keyed).strip() or row.text)
            continue
        entries.append(entry := Entry(label, row))
        for each, its_role in ((row, role), *((detail, Role.DETAIL) for detail in details)):
            cells = cells_of(each, its_role, reading, vocabulary) if grid.is_list else each.cells
            for c, (key, heading, cell) in enumerate(
                zip(reading.columns, reading.headings, cells, strict=True)
            ):
                if key == "skip" or (fold(cell) in _EMPTY and not (key == "name" and cell[:1].isalpha())):
                    continue
                if grid.is_list and c == 2:
                    entry.describe(key, cell, vocabulary)
                else:
                    entry.fill(key, heading, cell, vocabulary)
        if side := entry.cells.get("side", side).rstrip(MARKS):  # an empty cell means the side above
            if vocabulary.has_sides:
                entry.cells["side"] = sides.setdefault(fold(side), side)
            else:
                entry.describe("notes", side, vocabulary)
        if "count" not in vocabulary.headings and entry.cells.keys() >= {"count", "name"}:
            counted = f"{entry.cells.pop('count')} {entry.cells['name']}"
            entry.cells["name"] = re.sub(r"^1 (?=An? |The )", "", counted)
    return entries if vocabulary.group else _by_roll(entries)


def cells_of(row: Row, role: Role, reading: Reading, vocabulary: Vocabulary) -> tuple[str, ...]:
    """A line of a list as three cells: its number, its name and its description."""
    if role is not Role.ENTRY:
        return ("", "", row.text) if role is Role.DETAIL else ("", row.text, "")
    lead, words = ("", row.text) if reading.columns[0] in ("count", "name") else row.cells
    return (lead.strip("().:[]"), *vocabulary.split(words))


def _unwrapped(grid: Grid, reading: Reading) -> Iterator[tuple[str, Role, Row, list[Row]]]:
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
        first, *details = map(_as_one, parts)
        yield label, role, first, details


def _as_one(rows: list[Row]) -> Row:
    columns = map("\n".join, zip(*(row.cells for row in rows), strict=True))
    cells = (" ".join(re.sub(r"(?<=\w-)\n", "", each).split()) for each in columns)
    return replace(rows[0], cells=tuple(cells)) if rows[1:] else rows[0]


def _by_roll(entries: list[Entry]) -> list[Entry]:
    """One with no roll stays below its neighbour, and so does the 0 or 00 that ends a table."""
    last = 0
    places = {each.label: (last := (each.numbers and each.numbers.low) or last) for each in entries}
    return sorted(entries, key=lambda entry: places[entry.label])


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
