"""A battle's results and survivors, for the forecast of a war."""

from collections import defaultdict
from functools import partial
from random import Random

from wartable.core.outcome import Outcome, Result
from wartable.forecast import Sampling
from wartable.forecast.draws import Draw
from wartable.forecast.flashpoints.engine import fastest
from wartable.forecast.flashpoints.leverage import USUAL_SKILL, usual_groups
from wartable.forecast.flashpoints.sampler import Sampler
from wartable.systems.flashpoints.links import outcome
from wartable.systems.flashpoints.scenario import FlashpointsScenario
from wartable.systems.flashpoints.state import setup
from wartable.systems.flashpoints.units import Status

ASSUMES = (
    "Flashpoints: units follow their orders."
    f" The PCs go about in pairs and win {USUAL_SKILL:.0%} of their scenes."
)


def results(scenario: FlashpointsScenario, sampling: Sampling) -> list[Draw]:
    state, runs = setup(scenario), sampling.runs
    sampler = Sampler(state, sampling.seed, by=fastest(sampling.tell))
    setting = sampler.setting
    helps = state.party and len(set(setting.arena.partys)) > 1
    changes = setting.party(usual_groups(state), USUAL_SKILL) if helps else {}
    numbers = defaultdict[Result, list[int]](list)
    for run, team in enumerate(sampler.battles(range(runs), changes).winners):
        lost = Result.DEFEAT if setting.sides_of(team) else Result.DRAW
        numbers[Result.VICTORY if team == setting.arena.favoured else lost].append(run)

    def example(result: Result, rng: Random) -> Outcome:
        powers = sampler.powers_after(rng.choice(numbers[result]), changes)
        units = {
            unit.name: unit.but(power=power, status=Status.FIGHTING if power else Status.DESTROYED)
            for unit, power in zip(setting.units, powers, strict=True)
        }
        return outcome(state.but(units=units)).but(result=result)

    return [Draw(result, len(each) / runs, partial(example, result)) for result, each in numbers.items()]
