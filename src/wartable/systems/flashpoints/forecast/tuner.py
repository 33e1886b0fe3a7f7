"""The fewest changes of Power that bring the chance of victory to a chosen one.

It is a hill climb: try a step of 2 Power on each unit with the same dice, take the best, and repeat. Then it
drops any step that turns out not to be needed, and measures what is left on fresh dice.
"""

from collections import Counter
from collections.abc import Iterator
from math import ceil
from typing import NamedTuple

from wartable.core.words import listing
from wartable.systems.flashpoints.forecast.arena_layout import Changes
from wartable.systems.flashpoints.forecast.figures import PowerChange, Proposal
from wartable.systems.flashpoints.forecast.margins import chance
from wartable.systems.flashpoints.forecast.sampler import Sampler
from wartable.systems.flashpoints.rules.armies import MAX_POWER
from wartable.systems.flashpoints.rules.judging import breaking_point
from wartable.systems.flashpoints.rules.units import LEAST_POWER

STEP = 2
MOST_STEPS = 3
"""For any one unit, so that it stays the unit that the GM imagined."""
NEAR_ENOUGH = 0.03
TRIED = 16
"""The most units that are tried in one round."""
ROUNDS = 24
WORK_PER_TRY = 24_000
"""Battles times units, for each try."""

Steps = tuple[int, ...]
"""The unit that takes each step."""


class Trial(NamedTuple):
    steps: Steps
    chance: float
    lead: float


def tune(sampler: Sampler, target: float) -> Iterator[Proposal]:
    """Up to three proposals, as they are found: for both armies, the party's alone, the enemy's."""
    tuner, arena = _Tuner(sampler, target), sampler.layout.arena
    ours = [unit for unit in range(arena.units) if arena.team[unit] == arena.favoured]
    theirs = [unit for unit in range(arena.units) if arena.team[unit] != arena.favoured]
    found: list[Steps] = []
    for units in (ours + theirs, ours, theirs):
        steps = tuple(sorted(tuner.pruned(tuner.climb(units)).steps))
        if steps not in found and (steps or not found):
            found.append(steps)
            yield tuner.proposal(steps)


def ranked(proposals: list[Proposal]) -> list[Proposal]:
    """Those that reach the target, the smallest first. If none does, the one that comes nearest."""
    reaching = sorted((each for each in proposals if each["reaches"]), key=lambda each: each["power_moved"])
    return reaching or sorted(proposals, key=lambda each: abs(each["chance"] - each["target"]))[:1]


class _Tuner:
    def __init__(self, sampler: Sampler, target: float) -> None:
        self._sampler, self._layout, self._target = sampler, sampler.layout, target
        self._runs = min(max(WORK_PER_TRY // self._layout.arena.units, 100), 1500)
        self._direction = 1
        self._start = self._try((), 4)
        self._direction = 1 if self._start.chance < target else -1

    def climb(self, units: list[int]) -> Trial:
        best = now = self._start
        for _ in range(ROUNDS):
            able = [unit for unit in units if self._can_step(now.steps, unit)]
            if not able or self._error(now) <= NEAR_ENOUGH / 2 or self._shortfall(now) < 0:
                break
            # In a large army, each round tries another sample from all along the line.
            stride = ceil(len(able) / TRIED)
            tries = [self._try((*now.steps, unit)) for unit in able[len(now.steps) % stride :: stride]]
            tries.sort(key=self._rank)
            pace = max(self._direction * (tries[0].chance - self._try(now.steps).chance), 0.01)
            at_once = min(max(int(self._shortfall(now) / pace / 2), 1), ceil(len(units) / TRIED))
            now = self._try(now.steps + tuple(each.steps[-1] for each in tries[:at_once]), 4)
            best = min(best, now, key=self._error)
        return best

    def pruned(self, trial: Trial) -> Trial:
        for unit in trial.steps[:TRIED]:
            place = trial.steps.index(unit)
            fewer = self._try(trial.steps[:place] + trial.steps[place + 1 :], 4)
            if self._error(fewer) <= max(NEAR_ENOUGH / 2, self._error(trial)):
                trial = fewer
        return trial

    def proposal(self, steps: Steps) -> Proposal:
        units, powers, runs = self._layout.units, self._powers(steps), 8 * self._runs
        figure = chance(self._sampler.wins(range(runs, 2 * runs), self._changes(steps)), runs)
        changes: list[PowerChange] = [
            {"unit": unit.name, "side": unit.side, "from": unit.power, "to": power}
            for unit, power in zip(units, powers, strict=True)
            if power != unit.power
        ]
        words = listing(f"{each['unit']} from Power {each['from']} to {each['to']}" for each in changes)
        return {
            "target": self._target,
            "changes": changes,
            "power_moved": STEP * len(steps),
            **figure,
            "reaches": abs(figure["chance"] - self._target) <= NEAR_ENOUGH + figure["margin"],
            "text": f"Change {words}." if changes else "Change nothing.",
        }

    def _shortfall(self, trial: Trial) -> float:
        return self._direction * (self._target - trial.chance)

    def _error(self, trial: Trial) -> float:
        return abs(self._shortfall(trial))

    def _rank(self, trial: Trial) -> tuple[float, float]:
        """While a battle is a foregone conclusion, only the Power left at its end shows progress."""
        is_foregone = not 0.03 < trial.chance < 0.97 and self._shortfall(trial) > NEAR_ENOUGH
        return (1 if is_foregone else self._error(trial)), -self._direction * trial.lead

    def _try(self, steps: Steps, times: int = 1) -> Trial:
        runs = times * self._runs
        battles = self._sampler.battles(range(runs), self._changes(steps))
        return Trial(
            steps, battles.winners.count(self._layout.arena.favoured) / runs, sum(battles.leads) / runs
        )

    def _can_step(self, steps: Steps, unit: int) -> bool:
        power = self._layout.units[unit].power + self._step(unit) * (steps.count(unit) + 1)
        return steps.count(unit) < MOST_STEPS and LEAST_POWER <= power <= MAX_POWER

    def _step(self, unit: int) -> int:
        arena = self._layout.arena
        return STEP * self._direction * (1 if arena.team[unit] == arena.favoured else -1)

    def _powers(self, steps: Steps) -> list[int]:
        taken = Counter(steps)
        return [unit.power + self._step(n) * taken[n] for n, unit in enumerate(self._layout.units)]

    def _changes(self, steps: Steps) -> Changes:
        """A side's breaking point follows its starting Power."""
        powers, state = self._powers(steps), self._layout.state
        units = zip(self._layout.units, powers, strict=True)
        state = state.but(units={unit.name: unit.but(start_power=power) for unit, power in units})
        return {
            "start_power": powers,
            "breaking_point": [breaking_point(state, side) or 0 for side in state.coalitions],
        }
