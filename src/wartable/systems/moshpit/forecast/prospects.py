"""The ways forward from a state of the battle, each as the starts that it may lead to."""

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from wartable.core.errors import Refusal
from wartable.forecast import Sampling
from wartable.systems.moshpit.forecast.exact import MAX_WORK, exact
from wartable.systems.moshpit.forecast.lengths import Lengths, lasting, lengths_of
from wartable.systems.moshpit.forecast.problem import Ahead, Problem, Start
from wartable.systems.moshpit.forecast.sampled import sampled
from wartable.systems.moshpit.rules.choices import Tougher
from wartable.systems.moshpit.rules.scenario import Opener
from wartable.systems.moshpit.rules.state import State

MAX_LEFT = 150
_FEWEST_RUNS = 100


class Branch(NamedTuple):
    """One length that the fight at hand may have, and where that leaves the party."""

    chance: float
    rounds: int
    start: Start


@dataclass(frozen=True, slots=True)
class Prospect:
    road: int
    branches: tuple[Branch, ...]


def by_opener(state: State, opener: Opener, in_round: int = 1) -> Prospect:
    branches = (
        Branch(
            chance,
            rounds,
            Start(
                state.gone, state.rules.modifier(rounds, opener.road), state.count_after(rounds, opener.road)
            ),
        )
        for rounds, chance in lasting(lengths_of(opener), in_round).items()
    )
    return Prospect(opener.road, tuple(branches))


def as_it_stands(state: State) -> Prospect:
    """In or between encounters."""
    encounter, foe = state.encounter, state.foe
    if encounter is None:
        return Prospect(state.road, (Branch(1, 0, Start(state.gone, state.modifier or 0, state.left or 0)),))
    if isinstance(foe, Opener):
        return by_opener(state, foe, state.counted + 1)
    lengths = {1: 1.0} if encounter.event else lasting(lengths_of(foe), state.counted + 1)
    return _by_fight(state, lengths, encounter.place, encounter.clears)


def by_tougher_row(state: State, offer: Tougher) -> Prospect:
    return _by_fight(state, lengths_of(state.table.rows[offer.place]), offer.place, offer.clears)


def _by_fight(state: State, lengths: Lengths, place: int | None, clears: int) -> Prospect:
    gone, left = state.gone_after(place), max((state.left or 0) - clears, 0)
    branches = (
        Branch(chance, rounds, Start(gone, state.rules.modifier(rounds, state.road), left))
        for rounds, chance in lengths.items()
    )
    return Prospect(state.road, tuple(branches))


def solve(state: State, prospects: Sequence[Prospect], sampling: Sampling) -> list[list[Ahead]]:
    """What lies ahead of each branch of each prospect. Those that share a road share the work."""
    # A start is sampled in proportion to its chance, so that each prospect gets at least `runs` in all.
    runs: dict[int, dict[Start, int]] = defaultdict(dict)
    for prospect in prospects:
        chances: dict[Start, float] = defaultdict(float)
        for chance, _, start in prospect.branches:
            chances[start] += chance
        wanted = runs[state.rules.road_on_roll(prospect.road)]
        for start, chance in chances.items():
            if start.left > MAX_LEFT:
                raise Refusal(f"A forecast can look at most {MAX_LEFT} encounters ahead.")
            wanted[start] = max(wanted.get(start, _FEWEST_RUNS), math.ceil(chance * sampling.runs))
    found = {}
    for road, wanted in runs.items():
        problem = Problem(state.table, state.rules, road)
        found[road] = exact(problem, wanted, MAX_WORK // len(runs)) or sampled(problem, wanted, sampling.seed)
    return [
        [found[state.rules.road_on_roll(prospect.road)][branch.start] for branch in prospect.branches]
        for prospect in prospects
    ]
