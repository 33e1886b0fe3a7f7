"""The fewest changes that bring the chance of victory to a chosen one, and leave the story as it is.

It is a hill climb: try each step with the same dice, take the best, and repeat. Then it drops any step that
turns out not to be needed, and measures what is left on fresh dice.
"""

from collections.abc import Iterator
from math import ceil
from typing import NamedTuple

from wartable.core.words import listing
from wartable.systems.flashpoints.forecast.figures import Proposal
from wartable.systems.flashpoints.forecast.margins import chance
from wartable.systems.flashpoints.forecast.sampler import Sampler
from wartable.systems.flashpoints.forecast.tuning_steps import Steps, TuningSteps

NEAR_ENOUGH = 0.03
TRIED = 16
"""The most steps that are tried in one round."""
ROUNDS = 24
WORK_PER_TRY = 24_000
"""Battles times units, for each try."""


class Trial(NamedTuple):
    steps: Steps
    chance: float
    lead: float


def tune(sampler: Sampler, target: float) -> Iterator[Proposal]:
    """Up to three proposals, as they are found: for both armies, the party's alone, the enemy's."""
    tuner = _Tuner(sampler, target)
    ours, theirs = tuner.steps.open_to(favoured=True), tuner.steps.open_to(favoured=False)
    found: list[Steps] = []
    for choices in (ours + theirs, ours, theirs):
        steps = tuple(sorted(tuner.pruned(tuner.climb(choices)).steps))
        if steps not in found and (steps or not found):
            found.append(steps)
            yield tuner.proposal(steps)


def ranked(proposals: list[Proposal]) -> list[Proposal]:
    """Those that reach the target, the smallest first. If none does, the one that comes nearest."""
    reaching = sorted(
        (each for each in proposals if each["reaches"]),
        key=lambda each: (each["power_moved"], len(each["arrivals"])),
    )
    return reaching or sorted(proposals, key=lambda each: abs(each["chance"] - each["target"]))[:1]


class _Tuner:
    def __init__(self, sampler: Sampler, target: float) -> None:
        self._sampler, self._layout, self._target = sampler, sampler.layout, target
        self._runs = min(max(WORK_PER_TRY // self._layout.arena.units, 100), 1500)
        self.steps = TuningSteps(self._layout, 1)
        self._start = self._try((), 4)
        self._direction = 1 if self._start.chance < target else -1
        self.steps = TuningSteps(self._layout, self._direction)

    def climb(self, choices: list[int]) -> Trial:
        best = now = self._start
        for _ in range(ROUNDS):
            able = self.steps.allowed_after(now.steps, choices)
            if not able or self._error(now) <= NEAR_ENOUGH / 2 or self._shortfall(now) < 0:
                break
            # In a large army, each round tries another sample from all along the line.
            stride = ceil(len(able) / TRIED)
            tries = [self._try((*now.steps, step)) for step in able[len(now.steps) % stride :: stride]]
            tries.sort(key=self._rank)
            pace = max(self._direction * (tries[0].chance - self._try(now.steps).chance), 0.01)
            at_once = min(max(int(self._shortfall(now) / pace / 2), 1), ceil(len(choices) / TRIED))
            steps = now.steps
            for each in tries[:at_once]:
                steps += tuple(self.steps.allowed_after(steps, [each.steps[-1]]))
            now = self._try(steps, 4)
            best = min(best, now, key=self._error)
        return best

    def pruned(self, trial: Trial) -> Trial:
        for step in trial.steps[:TRIED][::-1]:
            place = trial.steps.index(step)
            steps = trial.steps[:place] + trial.steps[place + 1 :]
            if self.steps.keep_the_order(steps):
                fewer = self._try(steps, 4)
                if self._error(fewer) <= max(NEAR_ENOUGH / 2, self._error(trial)):
                    trial = fewer
        return trial

    def proposal(self, steps: Steps) -> Proposal:
        runs, changes, arrivals = (
            8 * self._runs,
            self.steps.power_changes(steps),
            self.steps.arrival_changes(steps),
        )
        figure = chance(self._sampler.wins(range(runs, 2 * runs), self.steps.in_the_arena(steps)), runs)
        words = [f"{each['unit']} from Power {each['from']} to {each['to']}" for each in changes]
        words += [f"“{each['event']}” from turn {each['from']} to {each['to']}" for each in arrivals]
        return {
            "target": self._target,
            "changes": changes,
            "arrivals": arrivals,
            "power_moved": sum(abs(each["to"] - each["from"]) for each in changes),
            **figure,
            "reaches": abs(figure["chance"] - self._target) <= NEAR_ENOUGH + figure["margin"],
            "text": f"Change {listing(words)}." if words else "Change nothing.",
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
        battles = self._sampler.battles(range(runs), self.steps.in_the_arena(steps))
        return Trial(
            steps, battles.winners.count(self._layout.arena.favoured) / runs, sum(battles.leads) / runs
        )
