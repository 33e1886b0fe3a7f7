"""The party's options in a state of the battle (an opener, a tougher row, or going on), and their odds."""

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from wartable.core.errors import Refusal
from wartable.forecast import Sampling
from wartable.systems.moshpit.forecast.exact import MAX_WORK, exact
from wartable.systems.moshpit.forecast.lengths import Lengths, lasting, lengths_of, usual_rounds
from wartable.systems.moshpit.forecast.problem import Problem, Remaining, Start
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
class Option:
    """A fight that the party can take on, with each way that it may end."""

    road: int
    branches: tuple[Branch, ...]


def by_opener(state: State, opener: Opener, in_round: int = 1) -> Option:
    branches = (
        Branch(
            chance,
            rounds,
            Start(
                state.gone, state.rules.modifier(rounds, opener.road), state.count_after(rounds, opener.road)
            ),
        )
        for rounds, chance in lasting(lengths_of(opener, usual_rounds(state.scenario)), in_round).items()
    )
    return Option(opener.road, tuple(branches))


def as_it_stands(state: State) -> Option:
    """In or between encounters."""
    encounter, foe = state.encounter, state.foe
    if encounter is None:
        return Option(state.road, (Branch(1, 0, Start(state.gone, state.modifier or 0, state.left or 0)),))
    if isinstance(foe, Opener):
        return by_opener(state, foe, state.counted + 1)
    lengths = (
        {1: 1.0}
        if encounter.event
        else lasting(lengths_of(foe, usual_rounds(state.scenario)), state.counted + 1)
    )
    return _by_fight(state, lengths, encounter.place, encounter.clears)


def by_tougher_row(state: State, offer: Tougher) -> Option:
    return _by_fight(
        state,
        lengths_of(state.table.rows[offer.place], usual_rounds(state.scenario)),
        offer.place,
        offer.clears,
    )


def _by_fight(state: State, lengths: Lengths, place: int | None, clears: int) -> Option:
    gone, left = state.gone_after(place), max((state.left or 0) - clears, 0)
    branches = (
        Branch(chance, rounds, Start(gone, state.rules.modifier(rounds, state.road), left))
        for rounds, chance in lengths.items()
    )
    return Option(state.road, tuple(branches))


def solve(state: State, options: Sequence[Option], sampling: Sampling) -> list[list[Remaining]]:
    """The odds from each branch of each option. Those that share a road share the work."""
    # A start is sampled in proportion to its chance, so that each option gets at least `runs` in all.
    runs: dict[int, dict[Start, int]] = defaultdict(dict)
    for option in options:
        chances: dict[Start, float] = defaultdict(float)
        for chance, _, start in option.branches:
            chances[start] += chance
        wanted = runs[state.rules.road_on_roll(option.road)]
        for start, chance in chances.items():
            if start.left > MAX_LEFT:
                raise Refusal(f"A forecast can look at most {MAX_LEFT} encounters ahead.")
            wanted[start] = max(wanted.get(start, _FEWEST_RUNS), math.ceil(chance * sampling.runs))
    found = {}
    for road, wanted in runs.items():
        problem = Problem(state.table, state.rules, road, usual_rounds(state.scenario))
        found[road] = exact(problem, wanted, MAX_WORK // len(runs)) or sampled(problem, wanted, sampling.seed)
    return [
        [found[state.rules.road_on_roll(option.road)][branch.start] for branch in option.branches]
        for option in options
    ]
