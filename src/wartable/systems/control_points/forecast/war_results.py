"""A battle's results, allies and beaten opposition, for the forecast of a war."""

from collections import defaultdict
from functools import partial
from random import Random

from wartable.core.outcome import Outcome, Result
from wartable.forecast import Sampling
from wartable.forecast.possible_results import PossibleResult
from wartable.systems.control_points.forecast.best import Aim, best_for, with_teams
from wartable.systems.control_points.forecast.odds import odds
from wartable.systems.control_points.forecast.solver import Solver
from wartable.systems.control_points.forecast.tuner import expected_units
from wartable.systems.control_points.rules.links import outcome, result_of
from wartable.systems.control_points.rules.results import Result as ObjectiveResult
from wartable.systems.control_points.rules.scenario import ControlPoints, Status
from wartable.systems.control_points.rules.state import Reveal, State, setup

ASSUMES = (
    "Control Points: the players think of every expected ally, win over every recruit, and make the teams"
    " that win the most worth on average. Every objective is settled by its die."
)
_MOST_EXACT = 12
"""Past this many objectives in doubt, the ways that they can fall are sampled."""


def results(scenario: ControlPoints, sampling: Sampling) -> list[PossibleResult]:
    state = _with_best_teams(setup(scenario))
    worth = {name: objective.worth for name, objective in state.objectives.items()}
    ways = defaultdict[Result, dict[tuple[str, ...], float]](dict)
    for won, chance in _ways(odds(state)["p_success"], sampling.runs, Random(sampling.seed)).items():
        ways[result_of(sum(worth[name] for name in won), sum(worth.values()))][won] = chance

    def example(result: Result, rng: Random) -> Outcome:
        (won,) = rng.choices(list(ways[result]), list(ways[result].values()))
        reveals = {name: Reveal(ObjectiveResult.SUCCESS) for name in won}
        return outcome(state.but(reveals=reveals)).but(result=result)

    return [
        PossibleResult(result, sum(each.values()), partial(example, result)) for result, each in ways.items()
    ]


def _with_best_teams(state: State) -> State:
    units = [unit.but(status=Status.AVAILABLE) for unit in expected_units(state)]
    return with_teams(state, units, best_for(state, units, Aim.WORTH, Solver())[1] or {})


def _ways(chances: dict[str, float], runs: int, rng: Random) -> dict[tuple[str, ...], float]:
    """Each set of objectives that may be won, and its chance."""
    if sum(0 < chance < 1 for chance in chances.values()) > _MOST_EXACT:
        sampled = defaultdict[tuple[str, ...], float](float)
        for _ in range(runs := min(runs, 2**_MOST_EXACT)):
            sampled[tuple(name for name, chance in chances.items() if rng.random() < chance)] += 1 / runs
        return sampled
    ways: dict[tuple[str, ...], float] = {(): 1.0}
    for name, chance in chances.items():
        lost = {won: share * (1 - chance) for won, share in ways.items() if chance < 1}
        ways = lost | {(*won, name): share * chance for won, share in ways.items() if chance > 0}
    return ways
