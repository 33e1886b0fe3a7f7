"""How long and how deadly a Moshpit will be: before it is played, or from any moment of it."""

from wartable.core.words import percent
from wartable.forecast import Forecaster, Headline, Report, Sampling
from wartable.systems.moshpit.figure_types import Basis, BriefOdds, Figures, Outlook
from wartable.systems.moshpit.forecast import war_results
from wartable.systems.moshpit.forecast.advice import advice
from wartable.systems.moshpit.forecast.figures import in_brief, in_full
from wartable.systems.moshpit.forecast.lengths import usual_rounds
from wartable.systems.moshpit.forecast.options import as_it_stands, by_opener, by_tougher_row, solve
from wartable.systems.moshpit.forecast.text import as_text
from wartable.systems.moshpit.rules.choices import on_offer
from wartable.systems.moshpit.rules.scenario import Moshpit
from wartable.systems.moshpit.rules.state import Phase, State, setup

MAX_TOUGHER = 20
"""How many of the rows on offer are weighed, from the nearest up."""


def report(scenario: Moshpit, sampling: Sampling) -> Report[Figures]:
    figures = from_the_openers(setup(scenario), sampling)
    if not figures["exact"]:
        sampling.tell(
            f"Too many unique rows for exact odds: sampled from {sampling.runs:,} battles an opener."
        )
    return Report(figures, as_text(scenario.title, figures))


def from_the_openers(state: State, sampling: Sampling) -> Figures:
    options = [by_opener(state, opener) for opener in state.openers]
    solved = zip(state.openers, options, solve(state, options, sampling), strict=True)
    openers = {opener.name: in_full(state, option, remainders) for opener, option, remainders in solved}
    return {
        "openers": openers,
        **_basis(state, list(openers.values())),
        "warnings": advice(state, openers),
    }


def outlook(state: State, sampling: Sampling) -> Figures | Outlook | None:
    """The forecast from the present state, or None once there is nothing ahead. For the GM's eyes only."""
    if state.is_over:
        return None
    if state.phase is Phase.OPENING:
        return from_the_openers(state, sampling)
    offers = on_offer(state)[:MAX_TOUGHER]
    openers = state.openers if state.phase is Phase.BETWEEN else ()
    now = as_it_stands(state)
    others = [
        *(by_tougher_row(state, each) for each in offers),
        *(by_opener(state, each) for each in openers),
    ]
    ahead, *remainders = solve(state, [now, *others], sampling)
    figures = in_full(state, now, ahead)
    briefs = [in_brief(state, *each) for each in zip(others, remainders, strict=True)]
    return {
        "now": figures,
        "tougher": {str(state.table.numbers[each.place]): briefs[at] for at, each in enumerate(offers)},
        "new_objective": {each.name: briefs[len(offers) + at] for at, each in enumerate(openers)},
        **_basis(state, [figures, *briefs]),
    }


def _basis(state: State, figures: list[BriefOdds]) -> Basis:
    table = state.table
    return {
        "exact": not any(each["margin"] for each in figures),
        "deadline": state.rules.deadline,
        "default_rounds": usual_rounds(state.scenario),
        "rows": [{"label": table.label(place), "name": row.name} for place, row in enumerate(table.rows)],
    }


def headline(figures: Figures) -> Headline:
    openers = figures["openers"].values()
    best = max(openers, key=lambda each: (each["p_deadline"] or 0, each["mean_rounds"]))
    chance = 1.0 if best["p_deadline"] is None else best["p_deadline"]
    line = f"{percent(chance)} to be in time; about {best['mean_rounds']:.0f} rounds"
    return Headline(line, [chance], figures["exact"])


_BASIS = "Forecasts are exact. The chance is that of the better opener, if every foe is defeated."
FORECASTER = Forecaster(report, war_results.results, war_results.ASSUMES, headline, _BASIS)
