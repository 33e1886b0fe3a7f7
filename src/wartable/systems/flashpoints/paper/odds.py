"""The forecast, on paper and as figures for a spreadsheet."""

import math
from collections.abc import Iterator
from dataclasses import replace

from wartable.chronicle.prose import within
from wartable.core.words import listing, out_by
from wartable.forecast import Sampling
from wartable.paper.blocks import Block, aside, lead_in, paragraph, side_by_side, table
from wartable.paper.forecasts import chance_bar
from wartable.paper.tables import Figure
from wartable.systems.flashpoints.forecast.figures import Figures
from wartable.systems.flashpoints.paper.armies import MOST_ROWS

_UNIT_BATTLES = 100_000
_FEWEST_RUNS = 100


def for_paper(sampling: Sampling, units: int) -> Sampling:
    """Paper shows whole percentages, so a few thousand battles will do, and fewer of large armies."""
    enough = max(round(_UNIT_BATTLES // max(units, 1), -2), _FEWEST_RUNS)
    return replace(sampling, runs=min(sampling.runs, enough))


def figures(forecast: Figures) -> Iterator[Figure]:
    yield Figure("runs", "", "", forecast["runs"])
    yield Figure("mean_turns", "", "", forecast["mean_turns"])
    yield Figure("undecided", "", "", forecast["undecided"])
    for name, chances in (("wins", forecast["wins"]), ("survives", forecast["survives"])):
        yield from (Figure(name, of, "", chance) for of, chance in chances.items())
    yield from (Figure("margin", side, "wins", each) for side, each in forecast["margins"]["wins"].items())
    yield from (Figure("ends_in_turn", "", turn, each) for turn, each in forecast["ends_in_turn"].items())
    yield from (Figure("withdraws", unit, "", chance) for unit, chance in forecast["withdraws"].items())
    for name, event in forecast["events"].items():
        yield Figure("happens", name, "", event["chance"])
        yield Figure("usual_turn", name, "", event["usual_turn"])


def lay_out(forecast: Figures) -> Block:
    survivors = list(forecast["survives"].items())
    endings = [(f"Victory to {within(side)}", chance) for side, chance in forecast["wins"].items()]
    left_out = forecast["left_out"]
    events = [
        [name, chance_bar(event["chance"]), str(event["usual_turn"] or "")]
        for name, event in forecast["events"].items()
    ]
    half = math.ceil(len(survivors) / 2)
    lead = (
        f"If the party stays out and every unit follows its orders, it lasts {forecast['mean_turns']:.0f}"
        f" turns on average. A chance here may be out by {out_by(forecast['margins']['survives'])}."
    )
    return [
        lead_in(paragraph(lead)),
        aside(f"It leaves out what you apply by hand: {listing(left_out)}." if left_out else ""),
        _chances("Ending", "Chance", [*endings, ("Undecided", forecast["undecided"])]),
        events and table({"Event": 3, "Chance that it happens": 3, "Usual turn": 1}, events),
        side_by_side(
            _chances("Unit", "Still fighting at the end", part)
            for part in (survivors[:half], survivors[half:])
            if part and len(survivors) <= MOST_ROWS
        ),
    ]


def _chances(what: str, of: str, rows: list[tuple[str, float]]) -> Block:
    return table({what: 1, of: 1}, ([name, chance_bar(chance)] for name, chance in rows))
