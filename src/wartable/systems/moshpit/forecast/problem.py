"""The input and the output that the exact and the sampled forecast share."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from wartable.systems.moshpit.forecast.lengths import Lengths, lengths_of
from wartable.systems.moshpit.rules.house_rules import HouseRules
from wartable.systems.moshpit.rules.scenario import DEFAULT_ROUNDS
from wartable.systems.moshpit.rules.table import FACES, EncounterTable

Chances = NDArray[np.float64]


class Start(NamedTuple):
    """The party between two encounters."""

    gone: frozenset[int]
    modifier: int
    left: int


class Remaining(NamedTuple):
    """The odds of the rest of the battle, from one start to the objective."""

    rounds: Chances
    """The chance of each number of further rounds, from 0."""
    meet: Chances
    """The chance of meeting each row."""
    runs: int | None = None
    """How many battles it was sampled from, if it is not exact."""


@dataclass(frozen=True)
class Problem:
    """A table, the house rules and the opener's road. Every foe is defeated, and no tougher row is taken."""

    table: EncounterTable
    rules: HouseRules
    road: int
    usual_rounds: str = DEFAULT_ROUNDS

    @cached_property
    def lengths(self) -> list[Lengths]:
        return [lengths_of(row, self.usual_rounds) for row in self.table.rows]

    def modifier(self, rounds: int) -> int:
        return self.rules.modifier(rounds, self.road)

    def slots(self, modifier: int) -> list[int]:
        """The row that each face of the d4 points at, gone or not."""
        return [self.table.place_of(face + modifier) for face in FACES]

    def within_reach(self, starts: Collection[Start]) -> tuple[list[int], list[int]]:
        """The rows that the d4 may point at, and those that may be met. Either list may be too long."""
        may_go = {place for place, row in enumerate(self.table.rows) if row.unique}
        may_go.update(*(start.gone for start in starts))
        slots, rows, lengths = set[int](), set[int](), set[int]()
        waiting = [slot for start in starts for slot in self.slots(start.modifier)]
        while waiting:
            if (slot := waiting.pop()) in slots:
                continue
            slots.add(slot)
            for place in (*range(slot, -1, -1), *range(slot + 1, len(self.lengths))):
                rows.add(place)
                for rounds in self.lengths[place].keys() - lengths:
                    lengths.add(rounds)
                    waiting += self.slots(self.modifier(rounds))
                if place not in may_go:
                    break
        return sorted(slots), sorted(rows)
