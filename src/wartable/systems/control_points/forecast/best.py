"""The best assignments that the available units allow, and what each pending recruit would add."""

from collections.abc import Sequence
from enum import Enum

from wartable.systems.control_points.forecast.figure_types import Best, Teams, Totals
from wartable.systems.control_points.forecast.odds import odds
from wartable.systems.control_points.forecast.solver import Solver, new_model
from wartable.systems.control_points.forecast.team_model import Kind, TeamModel, kind_of
from wartable.systems.control_points.rules.scenario import Status, Unit
from wartable.systems.control_points.rules.state import State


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


def best(state: State, units: Sequence[Unit], solver: Solver) -> Best:
    (worth, for_worth), (p_all, for_all) = (best_for(state, units, aim, solver) for aim in Aim)
    return {"expected_worth": worth, "p_all": p_all, "teams": {"expected_worth": for_worth, "p_all": for_all}}


def recruits(state: State, without: Totals, solver: Solver) -> dict[str, Totals]:
    """What each recruit alone adds to the figures in `without`, the best of the available units."""
    available = with_status(state, Status.AVAILABLE)
    by_kind: dict[Kind, Totals] = {}
    added = {}
    for recruit in with_status(state, Status.TO_RECRUIT):
        kind = kind_of(state, recruit)
        if kind not in by_kind:
            found = best(state, [*available, recruit], solver)
            by_kind[kind] = {
                "expected_worth": max(found["expected_worth"] - without["expected_worth"], 0.0),
                "p_all": max(found["p_all"] - without["p_all"], 0.0),
            }
        added[recruit.name] = by_kind[kind]
    return added
