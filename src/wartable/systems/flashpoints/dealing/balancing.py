"""Bringing a dealt battle to its odds: by the Power of its units, and if need be by their number.

Every try is fought with the same dice, whatever the number of cores, so a deal can be repeated.
"""

from collections.abc import Callable, Collection, Iterator
from itertools import chain, zip_longest
from typing import NamedTuple

from wartable.core.system import Json
from wartable.dealing.dealer import Progress
from wartable.files.draft import scenario_from_draft
from wartable.systems.flashpoints.forecast.engine import fastest
from wartable.systems.flashpoints.forecast.sampler import Sampler
from wartable.systems.flashpoints.rules.scenario import FlashpointsScenario
from wartable.systems.flashpoints.rules.state import setup
from wartable.systems.flashpoints.rules.units import LEAST_POWER

NEAR_ENOUGH = 0.035
STEP = 2
LARGEST_DIE = 12
MOST_TILT = 5
_STEPS_BY_TRY = (1, 1, 1, 2, 2, 3, 3, 4, 4)
"""How far each unit may be taken from what its pack says, in each try at the armies."""
_ROUGH, _FINE = range(240), range(1000, 2500)
"""The battles that guide the search, and the others that measure what it finds."""
_MOST_MEASURED = 3

Powers = tuple[int, ...]


class _Found(NamedTuple):
    miss: float
    chance: float
    powers: dict[str, int]
    """Those that differ from the draft's."""


def balanced(
    draft_for: Callable[[int], Json], odds: float, fixed: Collection[str], progress: Progress
) -> tuple[Json, float]:
    """The draft that comes nearest to the odds, and its chance.

    `draft_for` is given how many more foes. The units that are `fixed` keep their Power.
    """
    tilt, tries = round(2 - 4 * odds), list[tuple[_Found, Json]]()
    for most_steps in _STEPS_BY_TRY:
        draft = draft_for(tilt)
        found = _Search(draft, odds, fixed, most_steps, progress).best()
        tries.append((found, draft))
        if found.miss <= NEAR_ENOUGH:
            break
        tilt = min(max(tilt + (1 if found.chance > odds else -1), -MOST_TILT), MOST_TILT)
    found, draft = min(tries, key=lambda each: each[0].miss)
    arrivals = (unit for event in draft["events"] for unit in event.get("arrive", ()))
    for unit in chain(arrivals, *(side["units"] for side in draft["sides"])):
        unit["power"] = found.powers.get(unit["name"], unit["power"])
    return draft, found.chance


class _Search:
    def __init__(
        self, draft: Json, odds: float, fixed: Collection[str], most_steps: int, progress: Progress
    ) -> None:
        scenario = scenario_from_draft(draft)
        assert isinstance(scenario, FlashpointsScenario)
        self._sampler, self._odds = (
            Sampler(setup(scenario), 0, progress.checkpoint, fastest(progress.tell)),
            odds,
        )
        self._fixed, self._most_steps = fixed, most_steps
        self._units = self._sampler.layout.units
        self._start = tuple(unit.power for unit in self._units)
        self._is_ours = [unit.side in self._sampler.layout.favoured for unit in self._units]
        self._known: dict[Powers, float] = {}

    def best(self) -> _Found:
        favour = 1 if self._rough(self._start) < self._odds else -1
        path = [self._start, *self._ever_further(favour)]
        if favour * (self._odds - self._rough(path[-1])) > 2 * NEAR_ENOUGH:
            return self._found(path[-1], _ROUGH)
        low, high = 0, len(path) - 1
        while high - low > 1:
            middle = (low + high) // 2
            low, high = (
                (middle, high) if favour * (self._odds - self._rough(path[middle])) > 0 else (low, middle)
            )
        ends = sorted({path[low], path[high]}, key=lambda powers: (self._rough_miss(powers), powers))
        between = chain(self._one_step_from(path[low], favour), self._one_step_from(path[high], -favour))
        measured: list[_Found] = []
        for powers in dict.fromkeys(chain(ends, between)):
            if self._rough_miss(powers) <= 1.5 * NEAR_ENOUGH:
                measured.append(self._found(powers, _FINE))
                if measured[-1].miss <= NEAR_ENOUGH or len(measured) == _MOST_MEASURED:
                    break
        return min(measured, key=lambda each: each.miss) if measured else self._found(ends[0], _FINE)

    def _ever_further(self, favour: int) -> Iterator[Powers]:
        """A step for each side by turns. The strongest rise first, and the weakest fall first."""
        by_power = sorted(range(len(self._units)), key=self._start.__getitem__)
        rising = [unit for unit in reversed(by_power) if self._is_ours[unit] == (favour > 0)]
        falling = [unit for unit in by_power if self._is_ours[unit] != (favour > 0)]
        powers = self._start
        for unit in [*chain.from_iterable(zip_longest(rising, falling))] * self._most_steps:
            if unit is not None and (stepped := self._stepped(powers, unit, favour)):
                yield (powers := stepped)

    def _one_step_from(self, powers: Powers, favour: int) -> Iterator[Powers]:
        return filter(None, (self._stepped(powers, unit, favour) for unit in range(len(powers))))

    def _stepped(self, powers: Powers, unit: int, favour: int) -> Powers | None:
        """One defeat destroys a unit of the least Power, so none is brought down to it in the first tries."""
        power, usual = powers[unit] + STEP * favour * (1 if self._is_ours[unit] else -1), self._start[unit]
        is_spared = self._most_steps == 1 or usual >= LEAST_POWER + 2 * STEP
        least = min(LEAST_POWER + STEP * is_spared, usual)
        return (
            (*powers[:unit], power, *powers[unit + 1 :])
            if least <= power <= max(LARGEST_DIE, usual) and self._units[unit].name not in self._fixed
            else None
        )

    def _chance(self, powers: Powers, runs: range) -> float:
        return self._sampler.wins(runs, self._sampler.layout.with_powers(list(powers))) / len(runs)

    def _rough(self, powers: Powers) -> float:
        if powers not in self._known:
            self._known[powers] = self._chance(powers, _ROUGH)
        return self._known[powers]

    def _rough_miss(self, powers: Powers) -> float:
        return abs(self._rough(powers) - self._odds)

    def _found(self, powers: Powers, runs: range) -> _Found:
        chance = self._rough(powers) if runs == _ROUGH else self._chance(powers, runs)
        changed = {
            unit.name: power for unit, power in zip(self._units, powers, strict=True) if power != unit.power
        }
        return _Found(abs(chance - self._odds), chance, changed)
