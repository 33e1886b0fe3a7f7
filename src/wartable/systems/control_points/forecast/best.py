"""The best assignments that the available units allow, and what each pending recruit would add."""

from collections.abc import Sequence
from enum import Enum

from wartable.core.system import Json
from wartable.systems.control_points.forecast.odds import odds
from wartable.systems.control_points.forecast.solver import Solver, new_model
from wartable.systems.control_points.forecast.team_model import Kind, TeamModel, kind_of
from wartable.systems.control_points.rules.scenario import Status, Unit
from wartable.systems.control_points.rules.state import State

Teams = dict[str, list[str]]


class Aim(Enum):
    WORTH = "expected_worth"
    SWEEP = "p_all"


def with_status(state: State, status: Status) -> list[Unit]:
    return [unit for unit in state.units.values() if unit.status is status]


def with_teams(state: State, units: Sequence[Unit], teams: Teams) -> State:
    """The battle with those units alone, in those teams."""
    places = {name: objective for objective, team in teams.items() for name in team}
    return state.but(units={unit.name: unit.but(team=places.get(unit.name)) for unit in units})


def best_for(state: State, units: Sequence[Unit], aim: Aim, solver: Solver) -> tuple[float, Teams | None]:
    """The highest figure that `units` can reach, and teams that reach it: none, if a sweep is impossible."""
    model = new_model()
    choice = TeamModel(model, state, units)
    thresholds = {name: state.threshold(name) for name in state.objectives}
    goal = choice.expected_worth() if aim is Aim.WORTH else choice.log_p_all(thresholds)
    if solver.maximize(model, goal) is None:
        return 0.0, None
    teams = {name: _needed(state, name, team, aim) for name, team in choice.teams().items()}
    assigned = with_teams(state, units, teams)
    # The figure comes from the rules, in fractions, so the solver's rounding is not in it.
    return odds(assigned)[aim.value], {name: [unit.name for unit in assigned.team(name)] for name in teams}


def _needed(state: State, objective: str, team: Sequence[Unit], aim: Aim) -> list[str]:
    """A team's names, less those who add nothing."""
    cp = sum(unit.cp for unit in team) + state.bonus(objective)
    beaten = [final for final in state.final_thresholds(objective) if final <= cp]
    if not beaten or (aim is Aim.WORTH and not state.objectives[objective].worth):
        return []
    spare, kept = cp - max(beaten), sorted(team, key=lambda unit: unit.cp)
    while len(kept) > 1 and kept[0].cp <= spare:
        spare -= kept.pop(0).cp
    return [unit.name for unit in kept]


def best(state: State, units: Sequence[Unit], solver: Solver) -> Json:
    found = {aim.value: best_for(state, units, aim, solver) for aim in Aim}
    return {
        **{aim: figure for aim, (figure, _) in found.items()},
        "teams": {aim: teams for aim, (_, teams) in found.items()},
    }


def recruits(state: State, without: Json, solver: Solver) -> dict[str, dict[str, float]]:
    """What each recruit alone adds to the figures in `without`, the best of the available units."""
    available = with_status(state, Status.AVAILABLE)
    by_kind: dict[Kind, dict[str, float]] = {}
    added = {}
    for recruit in with_status(state, Status.TO_RECRUIT):
        kind = kind_of(state, recruit)
        if kind not in by_kind:
            by_kind[kind] = {
                aim.value: max(
                    best_for(state, [*available, recruit], aim, solver)[0] - without[aim.value], 0.0
                )
                for aim in Aim
            }
        added[recruit.name] = by_kind[kind]
    return added
