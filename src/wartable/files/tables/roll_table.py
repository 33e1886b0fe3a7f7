"""A table as its file had it, whatever the file."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from wartable.files.tables.numbers import Numbers


@dataclass(frozen=True, slots=True)
class Row:
    words: str
    numbers: Numbers | None = None
    details: tuple[tuple[str, str], ...] = ()
    """Its further cells, each with its heading, which may be empty."""


@dataclass(frozen=True, slots=True)
class RollTable:
    title: str
    rows: tuple[Row, ...]
    remarks: tuple[str, ...] = ()
    """What the GM should be told of how it was read."""

    @classmethod
    def of(cls, title: str, rows: Iterable[Row], remarks: Iterable[str] = ()) -> Self:
        """In the order of its numbers, and without the rows that say nothing."""
        rows, remarks = list(rows), list(remarks)
        kept = [row for row in rows if row.words]
        if blank := len(rows) - len(kept):
            remarks.append(f"Entries with no words were left out: {blank}.")
        if all(row.numbers for row in kept):
            kept.sort(key=lambda row: row.numbers.low if row.numbers else 0)
        return cls(title, tuple(kept), tuple(remarks))
