"""Samples a war's paths from battle to battle.

A battle can hand on too many different things to follow them all. So a few of the ways of arriving at each
battle are drawn, in proportion to their chances, and the battle is forecast as each of those leaves it.
Independent passes show how much that draw, and the sampled battles, leave to chance.
"""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Iterator
from graphlib import TopologicalSorter
from itertools import accumulate
from random import Random
from typing import NamedTuple

from wartable.core.catalog import package_named, system_named
from wartable.core.outcome import Carried, Result
from wartable.core.renaming import carried_on
from wartable.core.scenario import Scenario
from wartable.forecast import Sampling
from wartable.forecast.possible_results import PossibleResult
from wartable.systems.war.rules.scenario import Battle, Branch
from wartable.systems.war.rules.state import State

PASSES = 8
ARRIVALS = 12
"""For each battle, in each pass."""
Ledger = tuple[Carried, ...]
Chances = defaultdict[tuple[str, Result | None], float]
"""Of coming to each place, and of each result there."""


class Arrival(NamedTuple):
    chance: float
    road: Branch
    ledger: Ledger


def _results(scenario: Scenario, sampling: Sampling) -> list[PossibleResult]:
    return package_named(scenario.system).forecast().results(scenario, sampling)


class PathSampler:
    def __init__(self, state: State, sampling: Sampling, check_cancelled: Callable[[], None]) -> None:
        self._state, self._sampling, self._check_cancelled = state, sampling, check_cancelled
        onward = {
            name: [state.road_after(name, result).to for result in Result]
            for name, place in state.places.items()
            if isinstance(place, Battle) and not state.has_fought(name)
        }
        ahead = {name: onward.get(name, []) for name in state.places if not state.has_fought(name)}
        self._order = list(TopologicalSorter(ahead).static_order())[::-1]

    def one_pass(self, number: int) -> Chances:
        state, rng = self._state, Random(f"{self._sampling.seed}/{number}")
        chances, arrivals = Chances(float), defaultdict[str, list[Arrival]](list)
        start = state.heading or state.came_by
        arrivals[start.to].append(Arrival(1, start, state.carried))
        for name in self._order:
            chances[name, None] = total = sum(each.chance for each in arrivals[name])
            if not total or not isinstance(place := state.places[name], Battle):
                continue
            for scenario, ledgers in self._versions(place, arrivals.pop(name), rng):
                self._check_cancelled()
                share = len(ledgers) / ARRIVALS
                runs = max(round(self._sampling.runs * share / PASSES), 1)
                for possible in _results(scenario, Sampling(runs, rng.getrandbits(32), self._sampling.tell)):
                    chances[name, possible.result] += (chance := total * share * possible.chance)
                    road = state.road_after(name, possible.result)
                    if chance and isinstance(state.places[road.to], Battle):
                        # Now, as a result that is kept for later keeps its whole battlefield in memory.
                        after = [carried_on(ledger, possible.example(rng)) for ledger in ledgers]
                        arrivals[road.to] += (Arrival(chance / len(after), road, each) for each in after)
                    else:
                        arrivals[road.to].append(Arrival(chance, road, ()))
        return chances

    def _versions(
        self, place: Battle, arrivals: list[Arrival], rng: Random
    ) -> Iterator[tuple[Scenario, list[Ledger]]]:
        """The battle as the drawn arrivals leave it, each version with the ledgers that lead to it."""
        inherit = system_named(place.battle.system).links.inherit
        arrivals = sorted(
            (each for each in arrivals if each.chance > 0), key=lambda each: each.road.advantage
        )
        running, offset = list(accumulate(each.chance for each in arrivals)), rng.random()
        versions: dict[str, tuple[Scenario, list[Ledger]]] = {}
        for step in range(ARRIVALS):
            arrival = arrivals[bisect_left(running, running[-1] * (step + offset) / ARRIVALS)]
            ledger = arrival.ledger
            arriving = self._state.but(ledger=ledger, left_out=frozenset())
            scenario, _ = inherit(place.battle, arriving.inheritance(arrival.road))
            scenario = scenario.but(pace=scenario.pace or self._state.scenario.pace)
            versions.setdefault(scenario.model_dump_json(), (scenario, []))[1].append(ledger)
        return iter(versions.values())
