"""A battle's results and survivors, for the forecast of a war."""

from collections import defaultdict
from functools import partial
from random import Random

from wartable.core.outcome import Outcome, Result
from wartable.forecast import Sampling
from wartable.forecast.possible_results import PossibleResult
from wartable.systems.flashpoints.forecast.engine import fastest
from wartable.systems.flashpoints.forecast.party_effect import USUAL_SKILL, usual_groups, usual_skill
from wartable.systems.flashpoints.forecast.sampler import Sampler
from wartable.systems.flashpoints.rules.links import outcome
from wartable.systems.flashpoints.rules.scenario import FlashpointsScenario
from wartable.systems.flashpoints.rules.state import setup
from wartable.systems.flashpoints.rules.units import Status

ASSUMES = (
    "Flashpoints: units follow their orders."
    f" The PCs go about in pairs and win {USUAL_SKILL:.0%} of their scenes."
)


def results(scenario: FlashpointsScenario, sampling: Sampling) -> list[PossibleResult]:
    state, runs = setup(scenario), sampling.runs
    sampler = Sampler(state, sampling.seed, by=fastest(sampling.tell))
    layout = sampler.layout
    helps = state.party and len(set(layout.arena.is_partys)) > 1
    changes = layout.party(usual_groups(state), usual_skill(state)) if helps else {}
    numbers = defaultdict[Result, list[int]](list)
    for run, team in enumerate(sampler.battles(range(runs), changes).winners):
        lost = Result.DEFEAT if layout.sides_of(team) else Result.DRAW
        numbers[Result.VICTORY if team == layout.arena.favoured else lost].append(run)

    def example(result: Result, rng: Random) -> Outcome:
        parts = ("power", "side", "is_away", "has_withdrawn", "away_power")
        ends, sides, units = (
            sampler.after(rng.choice(numbers[result]), changes, *parts),
            list(state.coalitions),
            {},
        )
        for unit, (power, side, is_away, has_withdrawn, away_power) in zip(layout.units, ends, strict=True):
            if has_withdrawn:
                units[unit.name] = unit.but(side=sides[side], power=away_power, status=Status.WITHDRAWN)
            elif not is_away:
                status = Status.FIGHTING if power else Status.DESTROYED
                units[unit.name] = unit.but(side=sides[side], power=power, status=status)
        return outcome(state.but(units=units)).but(result=result)

    return [
        PossibleResult(result, len(each) / runs, partial(example, result)) for result, each in numbers.items()
    ]
