"""Tells how the battle ended."""

from collections.abc import Iterator
from functools import partial

from wartable.chronicle.names import called
from wartable.chronicle.prose import counted, number, paragraph, some, within
from wartable.chronicle.story import Kind, Passage, run_together
from wartable.core.words import capital, listing
from wartable.systems.flashpoints.chronicle.teller import HeadingRank, Teller, Turn, units_in
from wartable.systems.flashpoints.rules.events.timetable import TurnedCoat
from wartable.systems.flashpoints.rules.events.turn import Broke, Ended, PlayedOn, Routed
from wartable.systems.flashpoints.rules.units import Status


def ending(teller: Teller, turn: Turn) -> list[Passage]:
    return run_together(_ending(teller, turn))


def _ending(teller: Teller, turn: Turn) -> Iterator[Passage]:
    broken = [event.side for _, event in turn.events(Broke)]
    routed = [event.side for _, event in turn.events(Routed)]
    rulings = [logged for logged in turn.log if isinstance(logged.event, Ended | PlayedOn)]
    is_played_on = bool(rulings) and isinstance(rulings[-1].event, PlayedOn)
    for logged in turn.log:
        picture = partial(teller.painter.paint, logged.after)
        match event := logged.event:
            case Broke() if is_played_on and event.side not in routed:
                yield Passage(teller.say("wavered", side=within(event.side)), logged, picture=picture)
            case Broke():
                teller.report(HeadingRank.END, teller.say("heading_broke", side=within(event.side)))
                yield Passage(teller.say("broke", side=within(event.side)), logged, picture=picture)
            case Routed():
                yield Passage(teller.say("routed", side=within(event.side)), logged, picture=picture)
            case Ended() if logged is rulings[-1]:
                phrase, winners = "won" if event.winners else "undecided", listing(map(within, event.winners))
                teller.report(HeadingRank.END, teller.say(f"heading_{phrase}", side=winners))
                troops = (unit for unit in logged.after.view["units"] if not unit["structure"])
                standing = (unit for unit in troops if unit["status"] == Status.FIGHTING)
                left = some((called(unit["name"]) for unit in standing if unit["side"] in event.winners), 6)
                told = paragraph(teller.say(phrase, side=winners), left and teller.say("standing", who=left))
                yield Passage(told, logged, picture=picture)
                if teller.account.is_for_gm and event.reason != f"{listing(broken)} broke.":
                    yield Passage(event.reason, logged, Kind.SECRET)
            case PlayedOn():
                yield Passage(teller.say("played_on"), logged)


def result(teller: Teller) -> str:
    """The result in a sentence or two. Call it after every turn has been told."""
    view = teller.account.end.view
    turns, winners = counted(view["turn"], "turn"), view["winners"]
    if winners is None:
        return f"The battle stands in turn {view['turn']}, and nobody has won it yet."
    if not winners:
        return f"After {turns}, nobody could claim the field."
    turncoats = (
        units_in(logged.before)[logged.event.who]
        for logged in teller.account.log
        if isinstance(logged.event, TurnedCoat)
    )
    own = {u["name"] for u in (*view["units"], *turncoats) if u["side"] in winners and not u["structure"]}
    lost = sum(
        unit["status"] in (Status.DESTROYED, Status.FLEEING) or unit["side"] not in winners
        for unit in view["units"]
        if unit["name"] in own
    )
    cost = (
        f"at the cost of {number(lost)} of {counted(len(own), 'unit')}" if lost else "without losing a unit"
    )
    told = f"{capital(listing(map(within, winners)))} won in {turns}, {cost}."
    return paragraph(told, _party_allegiance(teller.helped, winners) if view["party"] else "")


def _party_allegiance(helped: set[str], winners: list[str]) -> str:
    if not helped:
        return "The party joined no flashpoint."
    if helped.isdisjoint(winners):
        return "The party fought on the losing side."
    return f"The party fought on {'the winning side' if helped.issubset(winners) else 'both sides'}."
