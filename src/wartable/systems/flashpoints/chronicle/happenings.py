"""The scenario's events, each with what it changed."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from wartable.chronicle.names import called
from wartable.chronicle.prose import paragraph, some, within
from wartable.chronicle.story import Kind, Passage
from wartable.core.words import sentence
from wartable.systems.flashpoints.chronicle.account import LoggedEvent
from wartable.systems.flashpoints.chronicle.places import where
from wartable.systems.flashpoints.chronicle.teller import HeadingRank, Teller, Turn, units_in
from wartable.systems.flashpoints.rules.events.combat import Destroyed, Fled, PowerChanged
from wartable.systems.flashpoints.rules.events.overrides import TerrainSet, UnitAdded, UnitSet
from wartable.systems.flashpoints.rules.events.timetable import Happened, TurnedCoat, Withdrew
from wartable.systems.flashpoints.rules.hexes import Hex


def happenings(teller: Teller, turn: Turn) -> tuple[list[Passage], Turn]:
    """The passages, and the turn without what they tell."""
    groups: list[tuple[LoggedEvent, str, list[LoggedEvent]]] = []
    rest, is_open, destroyed = list[LoggedEvent](), False, set[str]()
    for logged in turn.log:
        event = logged.event
        if isinstance(event, Happened):
            groups.append((logged, event.event, []))
            is_open = True
        elif is_open and _follows_from(*groups[-1][:2], logged):
            groups[-1][2].append(logged)
            if isinstance(event, Destroyed):
                destroyed.add(event.who)
        elif not (isinstance(event, Fled) and event.who in destroyed):
            rest.append(logged)
            is_open = is_open and isinstance(event, UnitSet)
    passages = [passage for group in groups for passage in _happening(teller, turn, *group)]
    return passages, replace(turn, log=rest)


def _follows_from(opening: LoggedEvent, name: str, logged: LoggedEvent) -> bool:
    match logged.event:
        case PowerChanged(cause=cause):
            return cause == name
        case Destroyed():
            return logged.after.view["phase"] == opening.after.view["phase"]
    return isinstance(logged.event, TerrainSet | UnitAdded | Withdrew | TurnedCoat)


def _happening(
    teller: Teller, turn: Turn, opening: LoggedEvent, name: str, changes: list[LoggedEvent]
) -> Iterator[Passage]:
    teller.report(HeadingRank.FALL, name)
    read_aloud = next(each["read_aloud"] for each in opening.after.view["events"] if each["name"] == name)
    picture = partial(teller.painter.paint, [opening, *changes][-1].after)
    yield Passage(paragraph(sentence(name), read_aloud), opening, Kind.QUOTE, picture)
    for kind, is_secret in ((Kind.PROSE, False), (Kind.SECRET, True)):
        if own := [logged for logged in changes if logged.is_secret == is_secret]:
            yield Passage(paragraph(*_changes(teller, turn, own)), own[0], kind, picture)


def _changes(teller: Teller, turn: Turn, changes: list[LoggedEvent]) -> Iterator[str]:
    """Those of whom there is the same to say share a sentence."""
    view, before, after = changes[-1].after.view, units_in(changes[0].before), units_in(changes[-1].after)
    groups: dict[tuple[str, str], list[str]] = defaultdict(list)
    places: dict[tuple[str, str], Hex] = {}
    ruins = set[str | None]()
    for logged in changes:
        match event := logged.event:
            case TerrainSet() if str(event.at) not in ruins:
                groups["new_ground", event.terrain.noun].append(str(event.at))
                places.setdefault(("new_ground", event.terrain.noun), event.at)
            case UnitAdded(unit=unit):
                key = "built" if after[unit.name]["structure"] else "arrived", within(event.side)
                groups[key].append(called(unit.name))
                places.setdefault(key, unit.at)
            case PowerChanged():
                was = before.get(event.who) or units_in(logged.before)[event.who]
                ways = ("damaged", "mended") if was["structure"] else ("weakened", "strengthened")
                groups[ways[event.power > was["power"]], ""].append(called(event.who))
            case Destroyed():
                was = before.get(event.who) or units_in(logged.before)[event.who]
                ruins.add(was["at"] if was["structure"] else None)
                teller.fates[event.who] = f"{'Fell' if was['structure'] else 'Lost'} in turn {turn.number}."
                groups["collapsed" if was["structure"] else "perished", ""].append(called(event.who))
            case Withdrew():
                teller.fates[event.who] = f"Left the field in turn {turn.number}."
                is_structure = after[event.who]["structure"]
                groups["dismantled" if is_structure else "withdrew", ""].append(called(event.who))
            case TurnedCoat():
                phrase = "seized" if after[event.who]["structure"] else "turned_coat"
                groups[phrase, within(event.to)].append(called(event.who))
    for key, names in groups.items():
        place = where(view, places[key]) if key in places else ""
        yield teller.say(key[0], who=some(names), side=key[1], now=key[1], where=place)
