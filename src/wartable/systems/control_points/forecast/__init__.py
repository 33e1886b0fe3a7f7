"""The exact forecast of a Control Points battle. All of it is for the GM alone."""

from contextlib import suppress

from wartable.core.words import percent
from wartable.forecast import Forecaster, Headline, Report, Sampling
from wartable.systems.control_points.forecast import war_results
from wartable.systems.control_points.forecast.best import best, recruits, with_status
from wartable.systems.control_points.forecast.figure_types import Figures, Outlook, Tuning
from wartable.systems.control_points.forecast.odds import cp_for_sweep, odds
from wartable.systems.control_points.forecast.solver import Solver, TooLarge
from wartable.systems.control_points.forecast.text import as_text
from wartable.systems.control_points.forecast.tuner import Tuner, expected_units
from wartable.systems.control_points.rules.feel import HARD_CHOICES, SUCCESS_LIKELY
from wartable.systems.control_points.rules.scenario import ControlPoints, Status
from wartable.systems.control_points.rules.state import State, setup


def report(scenario: ControlPoints, sampling: Sampling) -> Report[Figures]:
    state = setup(scenario)
    now = outlook(state)
    if now["best"] is None:
        raise TooLarge
    figures: Figures = {**now, "best": now["best"], "tuner": tuning(state, scenario.feel)}
    return Report(figures, as_text(scenario.title, state, figures))


def outlook(state: State) -> Outlook:
    """The forecast of a battle as it stands. A part that is too large, or no longer matters, is `None`."""
    available = with_status(state, Status.AVAILABLE)
    figures: Outlook = {
        **odds(state),
        "available_cp": sum(unit.cp for unit in available),
        "cp_for_sweep": cp_for_sweep(state),
        "best": None,
        "recruits": None,
    }
    if not state.locked:
        solver = Solver()
        with suppress(TooLarge):
            figures["best"] = found = best(state, available, solver)
            figures["recruits"] = recruits(state, found, solver)
    return figures


def tuning(state: State, feel: str | None) -> Tuning | None:
    """The tuner's proposals for a feel, or else for both stock ones. `None` with no roster, or too large."""
    if not expected_units(state):
        return None
    tuner, feels = Tuner(state, Solver()), [feel] if feel else [SUCCESS_LIKELY, HARD_CHOICES]
    try:
        return tuner.tuning(feels)
    except TooLarge:
        return None


def headline(figures: Figures) -> Headline:
    chance = (figures["tuner"] or figures["best"])["p_all"]
    line = f"{percent(chance)} to win all {len(figures['p_success'])} objectives"
    return Headline(line, [chance], exact=True)


_BASIS = "Forecasts are exact, for the best teams that the expected allies can make."
FORECASTER = Forecaster(report, war_results.results, war_results.ASSUMES, headline, _BASIS)
