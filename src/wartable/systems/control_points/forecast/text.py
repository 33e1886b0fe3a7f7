"""The forecast, for a person to read."""

from collections.abc import Iterator, Sequence

from wartable.core.words import listing
from wartable.systems.control_points.forecast.figure_types import Figures, Teams, ThresholdOdds
from wartable.systems.control_points.forecast.tuner import expected_units
from wartable.systems.control_points.rules.die import describe
from wartable.systems.control_points.rules.results import BANDS
from wartable.systems.control_points.rules.state import State


def as_text(title: str, state: State, figures: Figures) -> str:
    parts = (_pencilled, _best, _recruits, _tuner)
    sections = ["\n".join(part(state, figures)) for part in parts]
    method = f"The odds are exact, with {describe(state.die)}."
    if any(objective.worth != 1 for objective in state.objectives.values()):
        method += " In what is won on average, each objective counts at its worth."
    return "\n\n".join(filter(None, [title, *sections, method]))


def _pencilled(state: State, figures: Figures) -> Iterator[str]:
    if not any(unit.team for unit in state.units.values()):
        return
    yield "The teams as pencilled"
    rows = [
        [name, str(state.cp(name)), str(state.threshold(name)), *map(_percent, bands.values())]
        for name, bands in figures["p_band"].items()
    ]
    yield from _table([["", "CP", "threshold", *BANDS], *rows])
    yield f"  They win {_won(state, figures['expected_worth'])}. Winning all: {_percent(figures['p_all'])}."
    spread = (f"{won}: {_percent(chance)}" for won, chance in enumerate(figures["p_won"]) if chance)
    yield f"  Objectives won  {'   '.join(spread)}"


def _won(state: State, worth: float) -> str:
    return f"{worth:.1f} of {sum(objective.worth for objective in state.objectives.values()):g} on average"


def _best(state: State, figures: Figures) -> Iterator[str]:
    best = figures["best"]
    available, sure = figures["available_cp"], figures["cp_for_sweep"]
    yield f"{available} CP are available. To be sure of winning all takes {sure}."
    yield f"\nThe teams that win most: {_won(state, best['expected_worth'])}"
    yield from _teams(best["teams"]["expected_worth"])
    if best["teams"]["p_all"] is None:
        yield "\nNo assignment can win every objective."
    else:
        yield f"\nThe best chance to win all: {_percent(best['p_all'])}"
        yield from _teams(best["teams"]["p_all"])


def _teams(teams: Teams | None) -> Iterator[str]:
    return (f"  {name}: {listing(team) or 'nobody'}" for name, team in (teams or {}).items())


def _recruits(state: State, figures: Figures) -> Iterator[str]:
    if figures["recruits"] is None:
        yield "There are too many different recruits to work out what each would add."
    elif figures["recruits"]:
        yield "What each recruit would add to the best"
        rows = [
            [name, f"+{adds['expected_worth']:.1f}", f"+{_percent(adds['p_all'])}"]
            for name, adds in figures["recruits"].items()
        ]
        yield from _table([["", "won on average", "winning all"], *rows])


def _tuner(state: State, figures: Figures) -> Iterator[str]:
    if (tuner := figures["tuner"]) is None:
        if expected_units(state):
            yield "The expected roster is too large to tune thresholds for."
        else:
            yield "List an 'expected_roster' to have thresholds proposed."
        return
    yield f"Thresholds for the expected roster of {tuner['roster_cp']} CP, best assigned"
    columns: list[tuple[str, ThresholdOdds]] = [("now", tuner)]
    columns += [(proposal["feel"], proposal) for proposal in tuner["proposals"]]
    yield from _table(
        [
            ["", *(heading for heading, _ in columns)],
            *([name, *(str(each["thresholds"][name]) for _, each in columns)] for name in state.objectives),
            ["In all", *(str(sum(each["thresholds"].values())) for _, each in columns)],
            ["Won on average", *(f"{each['expected_worth']:.1f}" for _, each in columns)],
            ["Winning all", *(_percent(each["p_all"]) for _, each in columns)],
        ]
    )
    yield f"  The rule of thumb, which ignores the die, says of them now: {tuner['rule_of_thumb']}."
    for proposal in tuner["proposals"]:
        if not proposal["reached"]:
            yield f"  “{proposal['feel']}” cannot be had in this ranking. Change the die or the roster."


def _percent(chance: float) -> str:
    """Never 0% or 100% unless it is so."""
    if 0 < chance < 0.001:
        return "<0.1%"
    return ">99.9%" if 0.999 < chance < 1 else f"{round(chance * 100, 1):g}%"


def _table(rows: Sequence[Sequence[str]]) -> Iterator[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for name, *cells in rows:
        yield "  ".join(["", name.ljust(widths[0]), *map(str.rjust, cells, widths[1:])])
