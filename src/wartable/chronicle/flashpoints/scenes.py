"""The flashpoints that the PCs reached, and what they made of them."""

from collections.abc import Iterator
from functools import partial

from wartable.chronicle.beats import Beat
from wartable.chronicle.flashpoints.names import called
from wartable.chronicle.flashpoints.teller import News, Played, Teller, Turn
from wartable.chronicle.prose import counted, paragraph, some, within
from wartable.chronicle.story import Kind, Passage
from wartable.core.system import Json
from wartable.core.words import sentence
from wartable.systems.flashpoints.combats import Pair, SettledBy
from wartable.systems.flashpoints.events.combat import Destroyed, Settled
from wartable.systems.flashpoints.events.scenes import Declined, Joined
from wartable.systems.flashpoints.events.turn import Broke, Ended


def scenes(teller: Teller, turn: Turn) -> Iterator[Passage]:
    openings = {frozenset(event.units): beat for beat, event in reversed(turn.events(Joined))}
    lasts = {frozenset(event.units): beat for beat, event in turn.events(Joined)}
    played = {frozenset(e.units): b for b, e in turn.events(Settled) if e.result.by is SettledBy.SCENE}
    heads_the_turn = not any(isinstance(beat.event, Broke | Ended) for beat in turn.beats)
    for pair, opening in sorted(openings.items(), key=lambda each: each[1].number):
        last = played.get(pair, lasts[pair])
        combat = _combat(last, *pair)
        if scene := combat["scene"]:
            teller.report(News.SCENE, scene["name"])
            yield _opening(teller, opening, combat)
            title = "" if heads_the_turn else sentence(scene["name"])
            yield Passage(paragraph(title, scene["hook"]), opening, Kind.QUOTE)
            heads_the_turn = False
            if pair in played:
                yield _outcome(teller, turn, last, combat)
    passed = {frozenset(e.units): b for b, e in turn.events(Declined) if frozenset(e.units) not in openings}
    for pair, beat in passed.items():
        if (combat := _combat(beat, *pair))["scene"]:
            who = some(map(within, combat["declined"]))
            yield Passage(teller.say("declined", who=who, scene=combat["scene"]["name"]), beat)


def _combat(beat: Beat, *units: str) -> Json:
    combats: list[Json] = beat.after.view["combats"]
    return next(each for each in combats if set(each["units"]) == set(units))


def _sides(combat: Json) -> Pair:
    """The unit that was helped, and its foe."""
    one, other = combat["units"]
    return (one, other) if one == combat["helping"] else (other, one)


def _opening(teller: Teller, beat: Beat, combat: Json) -> Passage:
    friend, foe = map(called, _sides(combat))
    is_everyone = len(combat["joined"]) == len(beat.after.view["party"]) > 2
    who = "the whole party" if is_everyone else some(map(within, combat["joined"]), 6)
    told = teller.say(
        "joined" if len(combat["joined"]) > 1 else "joined_alone", who=who, friend=friend, foe=foe
    )
    return Passage(told, beat, picture=partial(teller.painter.paint, beat.after))


def _outcome(teller: Teller, turn: Turn, beat: Beat, combat: Json) -> Passage:
    (friend, foe), scene = _sides(combat), combat["scene"]
    is_won = combat["result"]["winner"] == friend
    fallen = {event.who for _, event in turn.events(Destroyed)}
    stayed = [pc for pc in combat["joined"] if pc not in combat["declined"]]
    felled = foe if is_won and foe in fallen else None
    teller.scenes.append(Played(scene["name"], turn.number, beat, is_won, frozenset(stayed), felled))
    for pc in combat["joined"]:
        if pc not in stayed:
            teller.mishaps[pc].append(f"Left “{scene['name']}” unfinished.")
    deck = ("scene_won" if is_won else "scene_lost") if stayed else "scene_left"
    who = "the party" if len(stayed) > 2 else some(map(within, stayed))
    length = scene["round"] > 1 and teller.say("scene_length", rounds=counted(scene["round"], "round"))
    told = paragraph(length or "", teller.say(deck, who=who, friend=called(friend), foe=called(foe)))
    return Passage(paragraph(told, scene["outcome"] and f"“{scene['outcome']}”"), beat)
