"""The best assignments that the available units allow, and what each pending recruit would add."""

from collections.abc import Sequence

from wartable.core.system import Json
from wartable.forecast.control_points.effort import Effort
from wartable.forecast.control_points.odds import odds
from wartable.forecast.control_points.problem import Aim, pose
from wartable.forecast.control_points.search import solve
from wartable.systems.control_points.scenario import Status, Unit
from wartable.systems.control_points.state import State

Teams = dict[str, list[str]]


def with_status(state: State, status: Status) -> list[Unit]:
    return [unit for unit in state.units.values() if unit.status is status]


def best_for(state: State, units: Sequence[Unit], aim: Aim, effort: Effort) -> tuple[float, Teams | None]:
    """The highest figure that `units` can reach, and teams that reach it: none, if a sweep is impossible."""
    effort.spend(3 * len(units) * len(state.objectives))
    problem = pose(state, units, aim)
    if (seats := solve(problem, effort)) is None:
        return 0.0, None
    seats |= problem.placed
    assigned = state.but(units={unit.name: unit.but(team=seats.get(unit.name)) for unit in units})
    teams = {name: [unit.name for unit in assigned.team(name)] for name in state.objectives}
    return odds(assigned)[aim.value], teams


def best(state: State, units: Sequence[Unit], effort: Effort) -> Json:
    found = {aim.value: best_for(state, units, aim, effort) for aim in Aim}
    return {
        **{aim: figure for aim, (figure, _) in found.items()},
        "teams": {aim: teams for aim, (_, teams) in found.items()},
    }


def recruits(state: State, without: Json, effort: Effort) -> dict[str, dict[str, float]]:
    """What each recruit alone adds to the figures in `without`, the best of the available units."""
    available = with_status(state, Status.AVAILABLE)
    by_kind: dict[object, dict[str, float]] = {}
    added = {}
    for recruit in with_status(state, Status.TO_RECRUIT):
        kind = (recruit.cp, frozenset(recruit.tied_to), frozenset(recruit.barred_from))
        if kind not in by_kind:
            by_kind[kind] = {
                aim.value: max(
                    best_for(state, [*available, recruit], aim, effort)[0] - without[aim.value], 0.0
                )
                for aim in Aim
            }
        added[recruit.name] = by_kind[kind]
    return added
