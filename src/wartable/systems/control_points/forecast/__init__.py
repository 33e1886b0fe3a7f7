"""The exact forecast of a Control Points battle. All of it is for the GM alone."""

from contextlib import suppress

from wartable.core.system import Json
from wartable.forecast import Forecaster, Report, Sampling
from wartable.systems.control_points.forecast import war_results
from wartable.systems.control_points.forecast.best import best, recruits, with_status
from wartable.systems.control_points.forecast.odds import cp_for_sweep, odds
from wartable.systems.control_points.forecast.solver import Solver, TooLarge
from wartable.systems.control_points.forecast.text import as_text
from wartable.systems.control_points.forecast.tuner import Tuner, expected_units
from wartable.systems.control_points.rules.feel import HARD_CHOICES, SUCCESS_LIKELY
from wartable.systems.control_points.rules.scenario import ControlPoints, Status
from wartable.systems.control_points.rules.state import State, setup


def report(scenario: ControlPoints, sampling: Sampling) -> Report:
    state = setup(scenario)
    figures = outlook(state)
    if figures["best"] is None:
        raise TooLarge
    figures["tuner"] = tuning(state, scenario.feel)
    return Report(figures, as_text(scenario.title, state, figures))


def outlook(state: State) -> Json:
    """The forecast of a battle as it stands. A part that is too large, or past mattering, is `None`."""
    available = with_status(state, Status.AVAILABLE)
    figures: Json = {
        **odds(state),
        "available_cp": sum(unit.cp for unit in available),
        "cp_for_sweep": cp_for_sweep(state),
        "best": None,
        "recruits": None,
    }
    if not state.locked:
        solver = Solver()
        with suppress(TooLarge):
            figures["best"] = best(state, available, solver)
            figures["recruits"] = recruits(state, figures["best"], solver)
    return figures


def tuning(state: State, feel: str | None) -> Json | None:
    """The tuner's proposals for a feel, or else for both stock ones. `None` with no roster, or too large."""
    if not expected_units(state):
        return None
    tuner, feels = Tuner(state, Solver()), [feel] if feel else [SUCCESS_LIKELY, HARD_CHOICES]
    try:
        return {**tuner.as_it_stands(), "proposals": [tuner.propose(each) for each in feels]}
    except TooLarge:
        return None


FORECASTER = Forecaster(report, war_results.results, war_results.ASSUMES)
