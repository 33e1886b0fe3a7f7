"""The map as a scenario writes it, and the field of battle that it describes."""

import unicodedata
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import count as count_from
from typing import Annotated

from pydantic import AfterValidator, BeforeValidator
from pydantic import Field as Limits

from wartable.core.errors import Fault, Refusal
from wartable.core.model import Model, Name
from wartable.core.scenario import Entry
from wartable.core.words import count, find, listing, quote
from wartable.systems.flashpoints.rules.hexes import Geometry, Hex, Hexes, Shifted
from wartable.systems.flashpoints.rules.terrain import Terrain, stock_legend, stock_terrain

MAX_SIDE = 200


@dataclass(frozen=True)
class Field:
    geometry: Geometry
    grid: tuple[str, ...]
    """One symbol for each hex, in rows of one length."""
    legend: Mapping[str, Terrain]

    @property
    def columns(self) -> int:
        return len(self.grid[0])

    @property
    def rows(self) -> int:
        return len(self.grid)

    def __contains__(self, at: Hex) -> bool:
        (column, row), grid = at, self.grid
        return 0 <= row < len(grid) and 0 <= column < len(grid[0]) and not self.legend[grid[row][column]].hole

    def __getitem__(self, at: Hex) -> Terrain:
        return self.legend[self.grid[at.row][at.column]]

    def __iter__(self) -> Iterator[Hex]:
        every = (Hex(column, row) for row in range(self.rows) for column in range(self.columns))
        return (at for at in every if at in self)

    def beside(self, at: Hex) -> list[Hex]:
        return [each for each in self.geometry.around(at) if each in self]

    def distance(self, one: Hex, other: Hex) -> int:
        return self.geometry.distance(one, other)

    def spans(self, at: Hex) -> bool:
        """Whether the grid has a symbol there, even that of a hole."""
        return at.row < self.rows and at.column < self.columns

    def why_not_on(self, at: Hex) -> str | None:
        if not self.spans(at):
            return f"{at} is off the map, which runs from A1 to {Hex(self.columns - 1, self.rows - 1)}."
        return None if at in self else f"There is no hex at {at}: the map has a hole there."

    def require(self, at: Hex) -> None:
        if reason := self.why_not_on(at):
            raise Refusal(reason)

    def terrain_named(self, name: str) -> Terrain:
        """By its symbol, or by its name in the legend or the stock."""
        named = {each.name: each for each in (*stock_terrain(), *self.legend.values())}
        return self.legend.get(name) or find(name, named, "terrain")

    @property
    def rubble(self) -> Terrain:
        """What a structure leaves (G1)."""
        return self.terrain_named("rubble")

    def with_terrain(self, at: Hex, terrain: Terrain) -> "Field":
        unused = (chr(code) for code in count_from(ord("À")) if chr(code) not in self.legend)
        symbol = next((key for key, each in self.legend.items() if each == terrain), None) or next(unused)
        row = self.grid[at.row]
        changed = row[: at.column] + symbol + row[at.column + 1 :]
        grid = (*self.grid[: at.row], changed, *self.grid[at.row + 1 :])
        return replace(self, grid=grid, legend={**self.legend, symbol: terrain})


class Label(Entry):
    """The name of a place, written on the map."""

    at: Hex
    hidden: bool = False
    """For the GM's eyes only."""


class Picture(Model):
    """The GM's own picture of the field, which the screens show under the grid. It is measured in hexes."""

    name: Name
    """The name that the app gave it."""
    width: Annotated[float, Limits(gt=0, le=10 * MAX_SIDE)]
    """How many hexes would fit across it."""
    x: Annotated[float, Limits(ge=-10 * MAX_SIDE, le=10 * MAX_SIDE)] = 0
    """How far its left edge lies to the right of the middle of A1."""
    y: Annotated[float, Limits(ge=-10 * MAX_SIDE, le=10 * MAX_SIDE)] = 0
    """How far its top edge lies below the middle of A1."""


def _one_symbol(symbol: str) -> str:
    symbol = unicodedata.normalize("NFC", symbol)
    if len(symbol) != 1 or symbol.isspace():
        raise ValueError("a symbol must be one character. Choose a single letter or sign.")
    return symbol


def _join_rows(grid: object) -> object:
    is_rows = isinstance(grid, list) and all(isinstance(row, str) for row in grid)
    return "\n".join(grid) if isinstance(grid, list) and is_rows else grid


def _within_limits(grid: str) -> str:
    rows = _rows(grid).values()
    if not rows:
        raise ValueError("it is empty. Write one line for each row, with one symbol for each hex.")
    if max(len(rows), *map(len, rows)) > MAX_SIDE:
        raise ValueError(f"a map may be up to {MAX_SIDE} by {MAX_SIDE} hexes. Crop it to the battlefield.")
    return grid


def _rows(grid: str) -> dict[int, str]:
    """The symbols on each line that has any, by the line's number."""
    lines = unicodedata.normalize("NFC", grid).split("\n")
    return {number: "".join(line.split()) for number, line in enumerate(lines) if line.strip()}


class Map(Model):
    hexes: Hexes = Hexes.FLAT
    """`flat`: columns are staggered. `pointy`: rows are."""
    shifted: Shifted = Shifted.EVEN
    """The columns that sit half a hex lower, or the rows that sit half a hex to the right, counted from 1."""
    grid: Annotated[str, BeforeValidator(_join_rows), AfterValidator(_within_limits)]
    """One line for each row, one symbol for each hex. Spaces are ignored."""
    legend: Annotated[dict[Annotated[str, AfterValidator(_one_symbol)], Terrain], Limits(max_length=250)] = {}  # noqa: RUF012
    """Symbols to add to the stock ones, or to replace them. Each is a stock terrain's name, or its keys."""
    labels: Annotated[tuple[Label, ...], Limits(max_length=2000)] = ()
    """Names of places, written on the map."""
    picture: Picture | None = None
    """The GM's own picture, under the grid. It is measured in hexes."""

    @property
    def full_legend(self) -> dict[str, Terrain]:
        return {**stock_legend(), **self.legend}

    def field(self) -> Field:
        """The field. Where the grid has a fault it is open ground, so that all else can still be checked."""
        legend, rows = self.full_legend, _rows(self.grid).values()
        width = max(map(len, rows))
        meant = {symbol: _meant(symbol, legend) or "." for symbol in set("".join(rows))}
        grid = tuple(row.translate(str.maketrans(meant)).ljust(width, ".") for row in rows)
        return Field(Geometry(self.hexes, self.shifted), grid, legend)

    def faults(self) -> Iterator[Fault]:
        legend, rows, where = self.full_legend, _rows(self.grid), ("map", "grid")
        width = Counter(map(len, rows.values())).most_common(1)[0][0]
        for row, (line, symbols) in enumerate(rows.items()):
            if len(symbols) != width:
                cure = f"{'Add' if len(symbols) < width else 'Remove'} {abs(width - len(symbols))}"
                has = count(len(symbols), "hex", "hexes")
                yield Fault(
                    where, f"Row {row + 1} of the grid has {has}, and others have {width}. {cure}.", line
                )
            for symbol in dict.fromkeys(symbols):
                if not _meant(symbol, legend):
                    message = (
                        f"{quote(symbol)} at {Hex(symbols.index(symbol), row)} is not a terrain symbol."
                        f" Use {listing(legend, 'or')}, or add it to the map's legend."
                    )
                    yield Fault(where, message, line, missing=symbol)


def _meant(symbol: str, legend: Mapping[str, Terrain]) -> str | None:
    return next((each for each in (symbol, symbol.lower()) if each in legend), None)
