"""How long and how deadly a Moshpit will be: before it is played, or from any moment of it."""

from wartable.core.system import Json
from wartable.forecast import Forecaster, Report, Sampling
from wartable.systems.moshpit.forecast import war_results
from wartable.systems.moshpit.forecast.advice import advice
from wartable.systems.moshpit.forecast.figures import headline, in_full
from wartable.systems.moshpit.forecast.prospects import as_it_stands, by_opener, by_tougher_row, solve
from wartable.systems.moshpit.forecast.text import as_text
from wartable.systems.moshpit.rules.choices import on_offer
from wartable.systems.moshpit.rules.scenario import DEFAULT_ROUNDS, Moshpit
from wartable.systems.moshpit.rules.state import Phase, State, setup

MAX_TOUGHER = 20
"""How many of the rows on offer are weighed, from the nearest up."""


def report(scenario: Moshpit, sampling: Sampling) -> Report:
    figures = from_the_openers(setup(scenario), sampling)
    if not figures["exact"]:
        sampling.tell(
            f"Too many unique rows for exact odds: sampled from {sampling.runs:,} battles an opener."
        )
    return Report(figures, as_text(scenario.title, figures))


def from_the_openers(state: State, sampling: Sampling) -> Json:
    prospects = [by_opener(state, opener) for opener in state.openers]
    solved = zip(state.openers, prospects, solve(state, prospects, sampling), strict=True)
    openers = {opener.name: in_full(state, prospect, aheads) for opener, prospect, aheads in solved}
    return {
        "openers": openers,
        **_about(state, list(openers.values())),
        "warnings": advice(state, openers),
    }


def outlook(state: State, sampling: Sampling) -> Json | None:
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
    ahead, *aheads = solve(state, [now, *others], sampling)
    figures = in_full(state, now, ahead)
    headlines = [headline(state, *each) for each in zip(others, aheads, strict=True)]
    return {
        "now": figures,
        "tougher": {str(state.table.numbers[each.place]): headlines[at] for at, each in enumerate(offers)},
        "new_objective": {each.name: headlines[len(offers) + at] for at, each in enumerate(openers)},
        **_about(state, [figures, *headlines]),
    }


def _about(state: State, figures: list[Json]) -> Json:
    table = state.table
    return {
        "exact": not any(each["margin"] for each in figures),
        "deadline": state.rules.deadline,
        "default_rounds": DEFAULT_ROUNDS,
        "rows": [{"label": table.label(place), "name": row.name} for place, row in enumerate(table.rows)],
    }


FORECASTER = Forecaster(report, war_results.results, war_results.ASSUMES)
