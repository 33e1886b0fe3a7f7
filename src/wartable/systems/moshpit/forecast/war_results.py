"""A Moshpit's results and fallen foes, for the forecast of a war."""

from functools import partial
from random import Random

from wartable.core.outcome import Outcome, Result
from wartable.forecast import Sampling
from wartable.forecast.possible_results import PossibleResult
from wartable.systems.moshpit.forecast.figures import in_full
from wartable.systems.moshpit.forecast.options import by_opener, solve
from wartable.systems.moshpit.rules.links import outcome
from wartable.systems.moshpit.rules.scenario import Moshpit
from wartable.systems.moshpit.rules.state import setup

ASSUMES = (
    "Moshpit: the party takes the opener with the best chance, wins every fight in the rounds that you"
    " guessed, and loses only by missing the deadline. A unique foe falls as often as it is met."
)


def results(scenario: Moshpit, sampling: Sampling) -> list[PossibleResult]:
    state = setup(scenario)
    options = [by_opener(state, opener) for opener in state.openers]
    solved = zip(options, solve(state, options, sampling), strict=True)
    best = max((in_full(state, *each) for each in solved), key=lambda each: each["p_deadline"] or 0)
    in_time = 1.0 if best["p_deadline"] is None else best["p_deadline"]

    def example(result: Result, rng: Random) -> Outcome:
        rows = enumerate(state.table.rows)
        met = frozenset(at for at, row in rows if row.unique and rng.random() < best["p_meet"][row.name])
        return outcome(state.but(gone=met, met=met)).but(result=result)

    chances = {Result.VICTORY: in_time, Result.DEFEAT: 1 - in_time}
    return [PossibleResult(result, chance, partial(example, result)) for result, chance in chances.items()]
