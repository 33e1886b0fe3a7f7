"""Choosing teams, boiled down to numbers: which totals pay at each objective, and who may go where."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import Enum
from math import inf, log

from wartable.systems.control_points.scenario import Unit
from wartable.systems.control_points.state import State


class Aim(Enum):
    WORTH = "expected_worth"
    SWEEP = "p_all"


@dataclass(frozen=True, slots=True)
class Target:
    """An objective. A team of `needs[i]` points or more gains `gains[i]`; `needs` rises from 0."""

    name: str
    needs: tuple[int, ...]
    gains: tuple[float, ...]

    def level(self, points: int) -> int:
        return bisect_right(self.needs, points) - 1


@dataclass(frozen=True, slots=True)
class Piece:
    """A unit that has a choice of objectives."""

    name: str
    points: int
    may_go: frozenset[str]


@dataclass(frozen=True, slots=True)
class Problem:
    """Give each piece to one target at most, for the highest sum of gains."""

    targets: tuple[Target, ...]
    pieces: tuple[Piece, ...]
    placed: dict[str, str]
    """The units that can go to one objective only. More CP never hurt, so there they go."""


def pose(state: State, units: Sequence[Unit], aim: Aim) -> Problem:
    choices = {unit.name: [name for name in state.objectives if not unit.objection(name)] for unit in units}
    placed = {name: choice[0] for name, choice in choices.items() if len(choice) == 1}
    free = [unit for unit in units if len(choices[unit.name]) > 1]
    lacking = {}
    for name in state.objectives:
        there = [unit.cp for unit in units if placed.get(unit.name) == name]
        short = [final - state.bonus(name) - sum(there) for final in state.final_thresholds(name)]
        # `None`: no more CP are wanted, but somebody must turn up (C4).
        lacking[name] = [cp if cp > 0 else 0 if there else None for cp in short]
    # A unit of 0 CP matters only there. It then counts for a sliver, and all the slivers for under 1 CP.
    slivers = sum(unit.cp == 0 for unit in free) if any(None in each for each in lacking.values()) else 0
    scale = slivers + 1
    targets = [
        _target(name, (1 if cp is None else cp * scale for cp in short), state.objectives[name].worth, aim)
        for name, short in lacking.items()
    ]
    pieces = [
        Piece(unit.name, unit.cp * scale or 1, frozenset(choices[unit.name]))
        for unit in free
        if unit.cp or slivers
    ]
    return Problem(tuple(targets), tuple(pieces), placed)


def _target(name: str, needs_by_face: Iterable[int], worth: float, aim: Aim) -> Target:
    faces = sorted(needs_by_face)
    needs = tuple(sorted({0, *faces}))
    chances = [bisect_right(faces, need) / len(faces) for need in needs]
    if aim is Aim.WORTH:
        return Target(name, needs, tuple(worth * chance for chance in chances))
    # Chances multiply, so their logarithms add.
    return Target(name, needs, tuple(log(chance) if chance else -inf for chance in chances))
