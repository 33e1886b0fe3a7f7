"""Tables, written for other programs: Markdown, Foundry's roll tables and CSV."""

import csv
import io
import json
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from html import escape
from typing import NamedTuple

_MARKUP = re.compile(r"[\\`*_\[\]<>|&~$#=%^]")
"""What Markdown, or Obsidian's additions to it, may take for more than a character."""
_FORMULA_STARTS = ("=", "+", "-", "@")
_FOR_PLAYERS = ("Read aloud", "Goal")
"""The columns of a roll table, after its first, that are no secret once the row has come up."""


class Figure(NamedTuple):
    """One number of a forecast."""

    figure: str
    of: str
    detail: str
    value: float | None


@dataclass(frozen=True)
class ExportTable:
    name: str
    columns: tuple[str, ...]
    rows: Sequence[Sequence[str]]
    formula: str | None = None
    """The dice, for a table that is rolled on. Its first column is then the result."""
    ranges: Sequence[tuple[int, int]] = ()
    """The totals that lead to each row. Without them, rows count from 1."""
    about: str = ""

    @property
    def totals(self) -> Sequence[tuple[int, int]]:
        return self.ranges or [(number, number) for number in range(1, len(self.rows) + 1)]


def as_markdown(title: str, tables: Iterable[ExportTable]) -> bytes:
    lines = [f"# {inert_markdown(title)}"]
    for table in tables:
        used = [at for at in range(len(table.columns)) if not at or any(row[at] for row in table.rows)]
        header, *rows = ([inert_markdown(row[at]) for at in used] for row in (table.columns, *table.rows))
        if table.formula:
            header.insert(0, f"dice: {table.formula}")
            for row, (low, high) in zip(rows, table.totals, strict=True):
                row.insert(0, str(low) if low == high else f"{low}-{high}")
        lines += [
            "",
            f"## {inert_markdown(table.name)}",
            "",
            *([inert_markdown(table.about), ""] if table.about else []),
        ]
        lines += [f"| {' | '.join(row)} |" for row in (header, ["---"] * len(header), *rows)]
    return "\n".join([*lines, ""]).encode()


def as_foundry(title: str, table: ExportTable) -> bytes:
    """In the oldest layout, with no `_stats`, which every later Foundry converts as it imports."""
    results = [
        {"range": [low, high], "weight": high - low + 1, "text": _foundry_text(table.columns, row)}
        for row, (low, high) in zip(table.rows, table.totals, strict=True)
    ]
    document = {
        "name": f"{title}: {table.name}",
        "description": escape(table.about, quote=False),
        "formula": table.formula,
        "replacement": True,
        "displayRoll": True,
        "results": results,
    }
    return json.dumps(document, indent=2, ensure_ascii=False).encode()


def _foundry_text(columns: Sequence[str], row: Sequence[str]) -> str:
    """The result and its words for the players. Foundry posts a draw to everyone, so the GM's stay out."""
    name, *cells = (escape(cell, quote=False).replace("\n", "<br>") for cell in row)
    parts = zip(columns[1:], cells, strict=True)
    words = "".join(
        f"<p><em>{head}:</em> {cell}</p>" for head, cell in parts if cell and head in _FOR_PLAYERS
    )
    return f"<p><strong>{name}</strong></p>{words}" if words else name


def as_csv(figures: Iterable[Figure]) -> bytes:
    """With a byte-order mark, without which Excel misreads accents."""
    sheet = io.StringIO()
    writer = csv.writer(sheet)
    writer.writerow(Figure._fields)
    for figure, of, detail, value in figures:
        if value is not None:
            writer.writerow((figure, _inert(of), _inert(detail), round(value, 6)))
    return sheet.getvalue().encode("utf-8-sig")


def inert_markdown(text: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", " ".join(text.split()))


def _inert(text: str) -> str:
    """A name that a spreadsheet will not run as a formula."""
    return f"'{text}" if text.startswith(_FORMULA_STARTS) else text
