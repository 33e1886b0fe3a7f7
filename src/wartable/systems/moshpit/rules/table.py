"""The encounter table: its numbering, and the row that a total leads to (M1, M5, M16)."""

from bisect import bisect_right
from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate

from wartable.core.errors import Refusal
from wartable.core.words import find, fold
from wartable.systems.moshpit.rules.scenario import Row

FIRST_NUMBER = 2
DIE = 4
FACES = range(1, DIE + 1)


@dataclass(frozen=True)
class EncounterTable:
    """The rows, each known by its place: 0 for the first, whatever its number."""

    rows: tuple[Row, ...]

    @cached_property
    def numbers(self) -> tuple[int, ...]:
        """Each row's first number."""
        return tuple(accumulate((row.span for row in self.rows[:-1]), initial=FIRST_NUMBER))

    def label(self, place: int) -> str:
        first, span = self.numbers[place], self.rows[place].span
        return str(first) if span == 1 else f"{first}–{first + span - 1}"

    def place_of(self, total: int) -> int:
        """A total past either end uses the end row."""
        return max(bisect_right(self.numbers, total) - 1, 0)

    def standing_in_for(self, place: int, gone: Collection[int]) -> int | None:
        """The row itself, or if it is gone the next lower that is left, or else the next higher."""
        for other in range(place, -1, -1):
            if other not in gone:
                return other
        return next((other for other in range(place + 1, len(self.rows)) if other not in gone), None)

    def met_on(self, total: int, gone: Collection[int]) -> int | None:
        return self.standing_in_for(self.place_of(total), gone)

    def find(self, row: str) -> int:
        """The place of the row that a command gives by its number or its name."""
        places = {each.name: place for place, each in enumerate(self.rows)}
        if not (row.isdecimal() and len(row) < 10):
            return find(row, places, "row")
        last = self.numbers[-1] + self.rows[-1].span - 1
        if FIRST_NUMBER <= int(row) <= last:
            return self.place_of(int(row))
        if row in map(fold, places):
            return places[row]
        raise Refusal(f"The table has no row {row}: it runs from {FIRST_NUMBER} to {last}.")
