"""The forecast, on paper and as figures for a spreadsheet."""

from collections.abc import Iterator

from wartable.core.words import percent
from wartable.paper.blocks import Block, aside, chart, lead_in, paragraph, side_by_side, table, together
from wartable.paper.tables import Figure
from wartable.systems.moshpit.figure_types import Figures, FullOdds

_MOST_BARS = 24


def figures(forecast: Figures) -> Iterator[Figure]:
    for name, opener in forecast["openers"].items():
        for figure in ("mean_rounds", "mean_encounters", "p_deadline"):
            yield Figure(figure, name, "", opener[figure])
        for figure, chances in (("p_meet", opener["p_meet"]), ("p_rounds", opener["rounds"])):
            yield from (Figure(figure, name, detail, chance) for detail, chance in chances.items())


def lay_out(forecast: Figures) -> Block:
    openers = {chr(ord("A") + place): each for place, each in enumerate(forecast["openers"].items())}
    late = " Hollow bars miss the deadline." * (forecast["deadline"] is not None)
    meetings = (
        [row["label"], row["name"], *(percent(each["p_meet"][row["name"]]) for _, each in openers.values())]
        for row in forecast["rows"]
    )
    return [
        lead_in(
            paragraph(
                f"The bars show how many rounds it may take to get through.{late} They go by your guess at"
                " each fight's rounds, and the party never takes a tougher row."
            )
        ),
        side_by_side(
            _opener(f"{letter}. {name}.", each, forecast["deadline"])
            for letter, (name, each) in openers.items()
        ),
        table(
            {"Row": 0, "The chance of meeting it, after each opener": 1, **dict.fromkeys(openers, 0)},
            meetings,
        ),
        [aside(warning["text"]) for warning in forecast["warnings"]],
    ]


def _opener(name: str, opener: FullOdds, deadline: int | None) -> Block:
    chances = {int(rounds): chance for rounds, chance in opener["rounds"].items()}
    first, last = min(chances), opener["deadline_for"]["99"]
    step = (last - first) // _MOST_BARS + 1
    if deadline is not None:
        first -= (first - deadline - 1) % step  # so that no bar straddles the deadline
    bars = [
        (
            str(max(start, 1)),
            sum(chances.get(start + each, 0) for each in range(step)),
            deadline is None or start <= deadline,
        )
        for start in range(first, last + 1, step)
    ]
    words = (
        f"On average {opener['mean_rounds']:.1f} rounds, and {opener['mean_encounters']:.1f} more encounters."
    )
    in_time = "" if opener["p_deadline"] is None else f" In time: {percent(opener['p_deadline'])}."
    return together(chart(bars), paragraph(words + in_time, name))
