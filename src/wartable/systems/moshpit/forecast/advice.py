"""Warnings about an encounter table, such as a death spiral or a row that never comes up."""

from collections.abc import Iterator, Sequence
from itertools import groupby, islice, permutations

from wartable.core.words import listing, quote
from wartable.dice.notation import parse
from wartable.systems.moshpit.figure_types import Advice, FullOdds
from wartable.systems.moshpit.forecast.lengths import mean, usual_rounds
from wartable.systems.moshpit.forecast.problem import Problem
from wartable.systems.moshpit.rules.house_rules import TougherChoice
from wartable.systems.moshpit.rules.state import State
from wartable.systems.moshpit.rules.table import DIE

HARDLY_EVER = 0.02
TRAPPED = 0.9
"""The least chance of rolling into the same stretch of the table again that makes it a spiral."""
_SLACK = 1e-9
_MOST_NAMED = 3


def advice(state: State, openers: dict[str, FullOdds]) -> list[Advice]:
    """Each warning's `kind` and `text`, the weightiest first."""
    likeliest = [max(each["p_meet"][row.name] for each in openers.values()) for row in state.table.rows]
    exact = not any(each["margin"] for each in openers.values())
    found = {
        "death_spiral": _death_spiral(state, likeliest),
        "better_opener": _better_openers(state, openers),
        "never": _never(state, likeliest) if exact else (),
        "hardly_ever": _hardly_ever(state, likeliest, exact),
        "guess": _guesses(state),
    }
    return [{"kind": kind, "text": text} for kind, texts in found.items() for text in texts]


def _death_spiral(state: State, likeliest: Sequence[float]) -> Iterator[str]:
    """The top of the table is a trap if its fights are long, and nearly always lead back into it."""
    table = state.table
    uniques = {place for place, row in enumerate(table.rows) if row.unique}
    # A unique row is met once, so it cannot hold anybody.
    live = [place for place, chance in enumerate(likeliest) if chance and place not in uniques]
    for road in sorted({state.rules.road_on_roll(each.road) for each in state.openers}, reverse=True):
        problem = Problem(table, state.rules, road, usual_rounds(state.scenario))
        leads = {place: _leads_to(problem, place, uniques) for place in live}
        for index, cut in enumerate(live):
            top, below = live[index:], [mean(each) for each in problem.lengths[:cut]]
            if cut < max(live[-1] / 2, 1) or max(likeliest[place] for place in top) < HARDLY_EVER:
                continue
            stays = min(sum(leads[place][cut:]) for place in top)
            if stays >= TRAPPED - _SLACK and min(mean(problem.lengths[at]) for at in top) > sum(below) / cut:
                odds = "always" if stays > 1 - _SLACK else f"at least {stays:.0%} of the time"
                yield (
                    f"Death spiral: from row {table.numbers[cut]} up, fights last so long that the next roll "
                    f"lands there again {odds}. Put an event among those rows, shorten them, or have "
                    "more rounds count as one."
                )
                return


def _leads_to(problem: Problem, place: int, gone: set[int]) -> list[float]:
    chances = [0.0] * len(problem.lengths)
    for rounds, chance in problem.lengths[place].items():
        for slot in problem.slots(problem.modifier(rounds)):
            chances[problem.table.standing_in_for(slot, gone) or 0] += chance / DIE
    return chances


def _better_openers(state: State, openers: dict[str, FullOdds]) -> Iterator[str]:
    if len(openers) == 1:
        yield "There is only one opener, so the players have nothing to choose. Offer two."
    rows = state.table.rows
    worse_half = [row.name for row in rows[len(rows) // 2 :] if not row.event]

    def costs(figures: FullOdds) -> list[float]:
        late = 0 if figures["p_deadline"] is None else -figures["p_deadline"]
        return [
            figures["mean_rounds"],
            figures["mean_encounters"],
            late,
            *(figures["p_meet"][name] for name in worse_half),
        ]

    beaten = set()
    for (name, figures), (other, others) in permutations(openers.items(), 2):
        gaps = [theirs - ours for ours, theirs in zip(costs(figures), costs(others), strict=True)]
        slack = 2 * figures["margin"]["chance"] if figures["margin"] else _SLACK
        clear_lead = 2 * figures["margin"]["rounds"] if figures["margin"] else _SLACK
        if other not in beaten and min(gaps) >= -slack and gaps[0] > clear_lead:
            beaten.add(other)
            yield (
                f"{quote(name)} is better in every way than {quote(other)}: it is quicker, with no more "
                "encounters and no more of the worst rows. Make it the deadlier fight, or change a road."
            )


def _never(state: State, likeliest: Sequence[float]) -> Iterator[str]:
    if places := [place for place, chance in enumerate(likeliest) if not chance and place not in state.gone]:
        unless = "" if state.rules.tougher_choice is TougherChoice.NO else " unless chosen"
        cures = [
            places[0] == 0 and "The lowest rows need a fight of one round, or an event, before them.",
            places[-1] == len(likeliest) - 1 and "The highest need longer fights, or a shorter table.",
        ]
        yield " ".join(
            [f"{_rows(state, places)} can never come up{unless}.", *(cure for cure in cures if cure)]
        )


def _hardly_ever(state: State, likeliest: Sequence[float], exact: bool) -> Iterator[str]:
    rare = (place for place, chance in enumerate(likeliest) if chance < HARDLY_EVER and (chance or not exact))
    if places := [place for place in rare if place not in state.gone]:
        yield f"{_rows(state, places)} will hardly ever come up: in under {HARDLY_EVER:.0%} of battles."


def _guesses(state: State) -> Iterator[str]:
    rows = state.table.rows
    unguessed = [quote(opener.name) for opener in state.openers if not opener.rounds]
    if places := [place for place, row in enumerate(rows) if not row.rounds and not row.event]:
        unguessed.append("r" + _rows(state, places)[1:])
    if unguessed:
        usual, pace = usual_rounds(state.scenario), state.scenario.pace
        whose = ", as your table does" if pace and pace.rounds else ""
        yield f"No length is given for {listing(unguessed)}, so the forecast takes {usual} rounds{whose}."
    yield from (each.message for each in islice(state.scenario.warnings(), _MOST_NAMED))
    written = [(place, row, parse(row.rounds)) for place, row in enumerate(rows) if row.rounds]
    if places := [place for place, row, dice in written if row.event and dice.highest > 1]:
        yield f"{_rows(state, places)}: an event takes one round, whatever length is written."
    if places := [place for place, row, dice in written if not row.event and dice.lowest < 1]:
        yield f"{_rows(state, places)}: a length that comes to less than 1 counts as 1 round."


def _rows(state: State, places: Sequence[int]) -> str:
    """`Row 4 ('Wolves')`, or for many `Rows 2 and 9 to 14`."""
    table = state.table
    if len(places) <= _MOST_NAMED:
        named = [f"{table.label(place)} ({quote(table.rows[place].name)})" for place in places]
    else:
        runs = [
            [place for _, place in run] for _, run in groupby(enumerate(places), lambda at: at[1] - at[0])
        ]
        ends = [
            (table.numbers[run[0]], table.numbers[run[-1]] + table.rows[run[-1]].span - 1) for run in runs
        ]
        named = [str(first) if first == last else f"{first} to {last}" for first, last in ends]
    return f"{'Row' if len(places) == 1 else 'Rows'} {listing(named)}"
