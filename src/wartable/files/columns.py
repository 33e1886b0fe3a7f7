"""Finding a sheet's columns by their headings, and reading its rows through them."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any, Self, TypeVar

from pydantic import ValidationError

from wartable.core.errors import Refusal
from wartable.core.explain import causes, explain
from wartable.core.model import Model
from wartable.core.words import fold, quote, squash
from wartable.files.spreadsheets import Line, Sheet
from wartable.files.tables.clean_text import from_markdown

M = TypeVar("M", bound=Model)
Headings = Mapping[str, str]
"""Each key, with the other words that may head its column, commonest first."""
_TOTALS = ("total", "totals", "sum", "grand total")
_TICKS = {"x": "yes", "✓": "yes", "✔": "yes", "☑": "yes", "☐": "no", "wahr": "yes", "falsch": "no"}


@dataclass(frozen=True)
class Record:
    where: str
    cells: dict[str, str]
    """Those that are filled, by key. Other columns are in `notes`."""

    def as_a(self, model: type[M], **defaults: Any) -> M:
        given = {key: cell for key, cell in self.cells.items() if key in model.model_fields}
        for key, cell in given.items():
            if model.model_fields[key].annotation is bool:
                given[key] = _TICKS.get(fold(cell), "yes" if fold(cell) == key else cell)
        try:
            return model.model_validate(defaults | given)
        except ValidationError as error:
            raise self.refusal(explain(causes(error)[0])) from None

    def refusal(self, why: str) -> Refusal:
        return Refusal(f"{self.where}: {why}")


@dataclass(frozen=True)
class Columns:
    sheet: Sheet
    header: Line
    keys: dict[str, int]

    @classmethod
    def find(cls, sheet: Sheet, headings: Headings) -> Self | None:
        """By the line near the top that has the most known headings: `name`, `type`, or any three."""
        found = [cls(sheet, line, _keys(line, headings)) for line in sheet.lines[:20]]
        named = [each for each in found if each.keys.keys() & {"name", "type"} or len(each.keys) > 2]
        return max(named, key=lambda each: len(each.keys), default=None)

    def records(self) -> Iterator[Record]:
        header = [from_markdown(cell) for cell in self.header.cells]
        for line in self.sheet.lines:
            if line.number <= self.header.number or line.cells == self.header.cells:
                continue
            texts = [_cleaned(cell) for cell in line.cells]
            if fold(next(filter(None, texts), "total")).rstrip(":") in _TOTALS:
                continue
            cells = {key: texts[column] for key, column in self.keys.items() if texts[column]}
            others = [
                (header[c], text) for c, text in enumerate(texts) if text and c not in self.keys.values()
            ]
            notes = [cells.pop("notes", ""), *(f"{heading}: {text}".lstrip(": ") for heading, text in others)]
            if any(notes):
                cells["notes"] = "\n".join(filter(None, notes))
            sheet = f" of {quote(self.sheet.title)}" if self.sheet.title else ""
            yield Record(f"Row {line.number}{sheet}", cells)


def _keys(line: Line, headings: Headings) -> dict[str, int]:
    cells = [squash(re.sub(r"\(.{0,40}\)|[*:?.]", "", cell[:80])) for cell in line.cells]
    keys: dict[str, int] = {}
    for key, others in headings.items():
        for word in map(squash, (key, *others.split(","))):
            if word and word in cells and cells.index(word) not in keys.values():
                keys.setdefault(key, cells.index(word))
    return keys


def _cleaned(cell: str) -> str:
    text = from_markdown(cell)
    return "" if fold(text) in ("-", "–", "—", "n/a", "none") else re.sub(r"^(\d+)[.,]00?$", r"\1", text)
