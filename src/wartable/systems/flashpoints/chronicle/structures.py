"""Gates and other structures, which are battered and broken, and never told of as troops."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from wartable.chronicle.names import called
from wartable.chronicle.prose import paragraph, some, within
from wartable.chronicle.story import Kind, Passage
from wartable.systems.flashpoints.chronicle.account import LoggedEvent
from wartable.systems.flashpoints.chronicle.places import where
from wartable.systems.flashpoints.chronicle.teller import HeadingRank, Teller, Turn, units_in
from wartable.systems.flashpoints.rules.events.combat import Destroyed, PowerChanged, Settled
from wartable.systems.flashpoints.rules.events.overrides import TerrainSet, UnitAdded, UnitSet
from wartable.systems.flashpoints.rules.units import Status

_MOST_TOLD = 3
"""Of the structures that were attacked in one turn, and still stand."""


def structures(teller: Teller, turn: Turn) -> tuple[list[Passage], Turn]:
    """The passages, and the turn without what they tell."""
    names = {name for name, unit in units_in(turn.end).items() if unit["structure"]}
    if not names:
        return [], turn
    own, rest, ruin = list[LoggedEvent](), list[LoggedEvent](), None
    for logged in turn.log:
        event = logged.event
        if subjects := names.intersection(_subjects(logged)):
            own.append(logged)
            was = (
                units_in(logged.before).get(min(subjects)) if isinstance(event, Destroyed | UnitSet) else None
            )
            ruin = was["at"] if was and not units_in(logged.after)[was["name"]]["at"] else None
        elif not (isinstance(event, TerrainSet) and str(event.at) == ruin):
            rest.append(logged)
            ruin = None
    passages = [*_attacks(teller, turn, names), *(_ruling(teller, turn, logged) for logged in own)]
    return passages, replace(turn, log=rest)


def _subjects(logged: LoggedEvent) -> tuple[str, ...]:
    match event := logged.event:
        case Settled():
            return event.units
        case PowerChanged() | Destroyed() | UnitSet():
            return (event.who,)
        case UnitAdded():
            return (event.unit.name,)
    return ()


def _attacks(teller: Teller, turn: Turn, names: set[str]) -> Iterator[Passage]:
    """One passage for the turn. What the party's scenes settled has been told, unless something fell."""
    attackers, hitters, last = defaultdict(list), defaultdict(list), None
    joined = turn.joined()
    for pair, (logged, event) in turn.results().items():
        for name in names & pair:
            (attacker,), last = pair - {name}, logged
            if pair not in joined:
                attackers[name].append(called(attacker))
            if event.result.winner == attacker:
                hitters[name].append(called(attacker))
                teller.wins[attacker] += 1
    falls = {name: logged for name, logged in turn.falls().items() if name in names}
    units, told = units_in(turn.end), []
    for name in [name for name in attackers if name not in falls][:_MOST_TOLD]:
        is_failing = 2 * units[name]["power"] <= units[name]["start_power"]
        phrase = "withstood" if not hitters[name] else "failing" if is_failing else "battered"
        told.append(teller.say(phrase, who=called(name), by=some(hitters[name] or attackers[name])))
        teller.report(HeadingRank.MARCH, teller.say("heading_battering", who=called(name)))
    if last and told:
        yield Passage(paragraph(*told), last, picture=partial(teller.painter.paint, last.after))
    for name, logged in falls.items():
        by = some(hitters[name])
        teller.fates[name] = f"Broken down{by and f' by {by}'} in turn {turn.number}."
        teller.report(HeadingRank.FALL, teller.say("heading_breach", who=called(name)))
        fall = teller.say("breached" if by else "collapsed", who=called(name), by=by)
        rubble = next(
            (each for each, _ in turn.events(TerrainSet) if each.number == logged.number + 1), logged
        )
        yield Passage(fall, logged, picture=partial(teller.painter.paint, rubble.after))


def _ruling(teller: Teller, turn: Turn, logged: LoggedEvent) -> Passage:
    """What the GM did to a structure by hand. The passage is empty for anything else."""
    told = ""
    match event := logged.event:
        case UnitAdded(unit=unit):
            place = where(logged.after.view, unit.at)
            told = teller.say("built", who=called(unit.name), side=within(event.side), where=place)
        case UnitSet() if was := units_in(logged.before).get(event.who):
            is_standing, phrase = event.status is Status.FIGHTING, ""
            if event.status != was["status"] and not is_standing:
                teller.fates[event.who] = f"Fell in turn {turn.number}."
                phrase = "dismantled" if event.status is Status.WITHDRAWN else "collapsed"
            elif event.side != was["side"]:
                phrase = "seized"
            elif event.power != was["power"] and all(e.who != event.who for _, e in turn.events(Destroyed)):
                phrase = "mended" if event.power > was["power"] else "damaged"
            told = phrase and teller.say(phrase, who=called(event.who), side=within(event.side))
    kind = Kind.SECRET if logged.is_secret else Kind.PROSE
    return Passage(told, logged, kind, partial(teller.painter.paint, logged.after))
