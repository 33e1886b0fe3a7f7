"""Who went where, and what the GM changed on the field."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from statistics import fmean

from wartable.chronicle.names import called
from wartable.chronicle.prose import paragraph, some, within
from wartable.chronicle.story import Kind, Passage
from wartable.core.words import listing
from wartable.systems.flashpoints.chronicle.account import LoggedEvent
from wartable.systems.flashpoints.chronicle.places import distance_to_nearest, geometry_of, where
from wartable.systems.flashpoints.chronicle.teller import HeadingRank, Teller, Turn, units_in
from wartable.systems.flashpoints.rules.commands.overrides import NO_REASON
from wartable.systems.flashpoints.rules.events.combat import CalledOff, CombatArose, Destroyed
from wartable.systems.flashpoints.rules.events.movement import Moved, Revealed
from wartable.systems.flashpoints.rules.events.overrides import (
    Modified,
    PcAdded,
    PcSet,
    TerrainSet,
    UnitAdded,
    UnitSet,
)
from wartable.systems.flashpoints.rules.hexes import Geometry, Hex
from wartable.systems.flashpoints.rules.terrain import Terrain
from wartable.systems.flashpoints.rules.units import Status

_STATUSES = {
    Status.FIGHTING: "rallied",
    Status.FLEEING: "fled",
    Status.DESTROYED: "perished",
    Status.WITHDRAWN: "withdrew",
}


def marching(teller: Teller, turn: Turn) -> Iterator[Passage]:
    moves = turn.events(Moved)
    if seen := [(logged, event) for logged, event in moves if not logged.is_secret]:
        picture = partial(teller.painter.paint, moves[-1][0].after, turn.start)
        yield Passage(paragraph(*_manoeuvres(teller, seen)), seen[0][0], picture=picture)
    if unseen := [(logged, event) for logged, event in moves if logged.is_secret]:
        told = teller.say(
            "crept", who=some(f"{called(event.who)} to {event.path[-1]}" for _, event in unseen)
        )
        yield Passage(told, unseen[0][0], Kind.SECRET, partial(teller.painter.paint, moves[-1][0].after))
    if found := turn.events(Revealed):
        who, last = [called(event.who) for _, event in found], found[-1][0].after
        at = units_in(last)[found[-1][1].who]["at"]
        teller.report(HeadingRank.ARRIVAL, teller.say("heading_ambush"))
        told = teller.say("revealed", who=some(who), where=where(last.view, Hex.parse(at)) if at else "")
        yield Passage(told, found[0][0], picture=partial(teller.painter.paint, last))
    for logged in _corrected(turn.log):
        if change := _change(teller, logged, turn):
            kind = Kind.SECRET if logged.is_secret else Kind.PROSE
            yield Passage(change, logged, kind, partial(teller.painter.paint, logged.after))


def _corrected(log: list[LoggedEvent]) -> list[LoggedEvent]:
    """A unit or a hex that the GM changed again, before play went on, is changed just once."""
    kept: dict[int, LoggedEvent] = {}
    latest: dict[tuple[str | Hex, bool], LoggedEvent] = {}
    for logged in log:
        if isinstance(event := logged.event, UnitSet | TerrainSet):
            subject = event.who if isinstance(event, UnitSet) else event.at, logged.is_secret
            first = kept.pop(latest[subject].number) if subject in latest else logged
            kept[logged.number] = latest[subject] = replace(logged, before=first.before)
        else:
            kept[logged.number] = logged
            if not isinstance(event, CombatArose | CalledOff):  # which follow from a change
                latest.clear()
    return list(kept.values())


def _manoeuvres(teller: Teller, moves: list[tuple[LoggedEvent, Moved]]) -> Iterator[str]:
    view, units = moves[0][0].before.view, units_in(moves[-1][0].after)
    geometry, started = geometry_of(view), units_in(moves[0][0].before)
    by_side: dict[str, list[Moved]] = defaultdict(list)
    for _, move in moves:
        if move.who in units and move.who in started and started[move.who]["at"]:
            by_side[units[move.who]["side"]].append(move)
    standing = [unit for unit in started.values() if unit["status"] == Status.FIGHTING]
    for side, own in by_side.items():
        steps = [(Hex.parse(started[move.who]["at"]), move.path[-1]) for move in own]
        way = _way(geometry, steps, [Hex.parse(u["at"]) for u in standing if u["side"] != side])
        is_general = len(own) >= max(4, 0.7 * sum(u["side"] == side and not u["structure"] for u in standing))
        farthest = max(own, key=lambda move: len(move.path))
        place = where(view, farthest.path[-1])
        if is_general:
            yield teller.say(f"all_{way}", side=within(side))
            if len(farthest.path) > min(len(move.path) for move in own) and way == "advance":
                yield teller.say("foremost", who=called(farthest.who), where=place)
        else:
            own.sort(key=lambda move: -units[move.who]["power"])
            who = some((called(move.who) for move in own), 3)
            yield teller.say(way, who=who, side=within(side), where=place if len(own) == 1 else "")
        teller.report(HeadingRank.MARCH, teller.say(f"heading_{way}"))


def _way(geometry: Geometry, steps: list[tuple[Hex, Hex]], others: list[Hex]) -> str:
    """Those who pour through a breach leave the nearest enemy behind, and yet advance on the enemy's army."""
    if not others:
        return "shift"
    gap = distance_to_nearest(geometry, others)
    middle = Hex(round(fmean(at.column for at in others)), round(fmean(at.row for at in others)))
    closed = sum(gap(start) - gap(end) for start, end in steps)
    inwards = sum(geometry.distance(start, middle) - geometry.distance(end, middle) for start, end in steps)
    return "advance" if closed > 0 or inwards > 0 else "withdraw" if closed and inwards else "shift"


def _change(teller: Teller, logged: LoggedEvent, turn: Turn) -> str | None:
    match event := logged.event:
        case UnitAdded(unit=unit):
            teller.report(HeadingRank.ARRIVAL, teller.say("heading_arrival"))
            place = where(logged.after.view, Hex.parse(units_in(logged.after)[unit.name]["at"]))
            return teller.say("arrived", who=called(unit.name), side=within(event.side), where=place)
        case UnitSet():
            return _unit_change(teller, logged, event, turn)
        case TerrainSet():
            field = logged.before.view["map"]
            was = Terrain(name=field["legend"][field["grid"][event.at.row][event.at.column]]["name"])
            if was.name != event.terrain.name:
                return teller.say("ground", was=was.noun, now=event.terrain.noun, at=event.at)
        case Modified(bonus=bonus) if bonus.by and bonus.reason != NO_REASON:
            return teller.say(
                "helped" if bonus.by > 0 else "hindered", who=called(bonus.who), why=bonus.reason
            )
        case PcAdded():
            return teller.say("pc_joined", who=within(event.pc.name))
        case PcSet() if event.down != any(
            pc["down"] for pc in logged.before.view["party"] if pc["name"] == event.who
        ):
            teller.pc_notes[event.who].append(
                f"{'Went down' if event.down else 'Got up again'} in turn {turn.number}."
            )
            return teller.say("pc_down" if event.down else "pc_up", who=within(event.who))
    return None


def _unit_change(teller: Teller, logged: LoggedEvent, event: UnitSet, turn: Turn) -> str:
    before, changes = units_in(logged.before)[event.who], []
    if event.side != before["side"]:
        teller.report(HeadingRank.FALL, teller.say("heading_turncoat"))
        changes.append(f"went over to {within(event.side)}")
    if event.status != before["status"]:
        teller.fates.pop(event.who, None)
        if event.status is not Status.FIGHTING:
            teller.fates[event.who] = f"{_STATUSES[event.status].capitalize()} in turn {turn.number}."
        # What became of one that fell in this turn is told with the fighting.
        if not any(each.number < logged.number and e.who == event.who for each, e in turn.events(Destroyed)):
            changes.append(_STATUSES[event.status])
    elif event.power != before["power"]:
        changes.append("found new strength" if event.power > before["power"] else "lost strength")
    return teller.say("changed", who=called(event.who), how=listing(changes)) if changes else ""
