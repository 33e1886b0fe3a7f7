"""Hexes: their names, and which lie beside which."""

import math
import re
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import NamedTuple

from pydantic_core import CoreSchema, core_schema

from wartable.core.model import Keyword
from wartable.core.words import quote
from wartable.systems.flashpoints.rules.written import written_as

_LONGEST_NAME = len("AAA 9999")


class Hex(NamedTuple):
    """A place on the map, counted from 0 at the top left."""

    column: int
    row: int

    def __str__(self) -> str:
        return f"{column_letters(self.column)}{self.row + 1}"

    @classmethod
    def parse(cls, typed: object) -> "Hex":
        """`C4`, `c4`, `0304` and `3.4` are the same hex."""
        if isinstance(typed, Hex):
            return typed
        text = f"{typed:04}" if type(typed) is int else str(typed).strip().upper()
        if len(text) <= _LONGEST_NAME and (at := _hex_named(text)):
            return at
        raise ValueError(f"{quote(typed)} is not a hex. Write its column and then its row, as C4 or 0304.")

    @classmethod
    def __get_pydantic_core_schema__(cls, source: object, handler: object) -> CoreSchema:
        return written_as(cls.parse, core_schema.int_schema())


@lru_cache(maxsize=1 << 15)
def _hex_named(text: str) -> Hex | None:
    """A long record names the same hexes many times."""
    column = row = 0
    if found := re.fullmatch(r"([A-Z]{1,3})[ -]?([0-9]{1,4})", text):
        for letter in found[1]:
            column = column * 26 + ord(letter) - ord("A") + 1
        row = int(found[2])
    elif found := re.fullmatch(r"([0-9]{1,3})[.,] ?([0-9]{1,3})", text):
        column, row = int(found[1]), int(found[2])
    elif re.fullmatch(r"[0-9]{4}|[0-9]{6}", text):
        column, row = int(text[: len(text) // 2]), int(text[len(text) // 2 :])
    return Hex(column - 1, row - 1) if column and row else None


@cache
def column_letters(column: int) -> str:
    """A to Z, then AA."""
    rest, last = divmod(column, 26)
    return (column_letters(rest - 1) if rest else "") + chr(ord("A") + last)


class Hexes(Keyword):
    FLAT = "flat"
    POINTY = "pointy"


class Shifted(Keyword):
    EVEN = "even"
    ODD = "odd"


DIRECTIONS = ((1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1))
"""The six steps, in axial coordinates, in which a straight line is a repeated step."""


@dataclass(frozen=True, slots=True)
class Geometry:
    """How the rows and columns of a grid fit together. It has no edges."""

    hexes: Hexes = Hexes.FLAT
    shifted: Shifted = Shifted.EVEN

    def axial(self, at: Hex) -> tuple[int, int]:
        if self.hexes is Hexes.FLAT:
            return at.column, at.row - self._slant(at.column)
        return at.column - self._slant(at.row), at.row

    def from_axial(self, q: int, r: int) -> Hex:
        return Hex(q, r + self._slant(q)) if self.hexes is Hexes.FLAT else Hex(q + self._slant(r), r)

    def step(self, at: Hex, direction: tuple[int, int]) -> Hex:
        q, r = self.axial(at)
        return self.from_axial(q + direction[0], r + direction[1])

    def around(self, at: Hex) -> list[Hex]:
        """The six neighbours, clockwise."""
        column, row = at
        return [Hex(column + across, row + down) for across, down in _offsets(self, column % 2, row % 2)]

    def distance(self, one: Hex, other: Hex) -> int:
        (q, r), (p, s) = self.axial(one), self.axial(other)
        return max(abs(q - p), abs(r - s), abs(q + r - p - s))

    def centre(self, at: Hex) -> tuple[float, float]:
        """Where a hex lies on paper, with y downwards and neighbours' centres 1 apart."""
        line = at.column if self.hexes is Hexes.FLAT else at.row
        shift = 0.5 if (line % 2 == 1) == (self.shifted is Shifted.EVEN) else 0.0
        if self.hexes is Hexes.FLAT:
            return at.column * math.sqrt(3) / 2, at.row + shift
        return at.column + shift, at.row * math.sqrt(3) / 2

    def _slant(self, line: int) -> int:
        return (line + (self.shifted is Shifted.ODD)) // 2


@cache
def _offsets(geometry: Geometry, column: int, row: int) -> list[tuple[int, int]]:
    """In columns and rows, from a hex to its neighbours. They repeat every second column and row."""
    steps = (geometry.step(Hex(column, row), direction) for direction in DIRECTIONS)
    return [(to.column - column, to.row - row) for to in steps]
