"""The flashpoints that the PCs reached, and what they made of them."""

from collections.abc import Iterator
from functools import partial

from wartable.chronicle.beats import Beat
from wartable.chronicle.flashpoints.names import called
from wartable.chronicle.flashpoints.teller import News, Teller, Turn
from wartable.chronicle.prose import counted, paragraph, sentence, some, within
from wartable.chronicle.story import Kind, Passage
from wartable.core.system import Json
from wartable.systems.flashpoints.combats import Pair, SettledBy
from wartable.systems.flashpoints.events.combat import Destroyed, Settled
from wartable.systems.flashpoints.events.scenes import Declined, Joined


def scenes(teller: Teller, turn: Turn) -> Iterator[Passage]:
    openings = {frozenset(event.units): beat for beat, event in reversed(turn.events(Joined))}
    lasts = {frozenset(event.units): beat for beat, event in turn.events(Joined)}
    played = {frozenset(e.units): b for b, e in turn.events(Settled) if e.result.by is SettledBy.SCENE}
    for pair, opening in reversed(openings.items()):
        last = played.get(pair, lasts[pair])
        combat = _combat(last, *pair)
        if scene := combat["scene"]:
            teller.report(News.SCENE, scene["name"])
            yield from _opening(teller, opening, combat)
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


def _opening(teller: Teller, beat: Beat, combat: Json) -> Iterator[Passage]:
    friend, foe = map(called, _sides(combat))
    is_everyone = len(combat["joined"]) == len(beat.after.view["party"]) > 2
    who, scene = "the whole party" if is_everyone else some(map(within, combat["joined"]), 6), combat["scene"]
    deck = "joined" if len(combat["joined"]) > 1 else "joined_alone"
    told = teller.say(deck, who=who, friend=friend, foe=foe)
    yield Passage(told, beat, picture=partial(teller.painter.paint, beat.after))
    yield Passage(paragraph(sentence(scene["name"]), scene["hook"]), beat, Kind.QUOTE)


def _outcome(teller: Teller, turn: Turn, beat: Beat, combat: Json) -> Passage:
    (friend, foe), scene = _sides(combat), combat["scene"]
    is_won = combat["result"]["winner"] == friend
    fallen = {event.who for _, event in turn.events(Destroyed)}
    deed = f"{'Won' if is_won else 'Lost'} “{scene['name']}” in turn {turn.number}"
    deed += f", {'for' if is_won else 'fighting for'} {called(friend)}"
    deed += f", and saw the end of {called(foe)}." if is_won and foe in fallen else "."
    for pc in combat["joined"]:
        left = f"Left “{scene['name']}” unfinished in turn {turn.number}."
        teller.deeds[pc].append(left if pc in combat["declined"] else deed)
    teller.scenes.append((f"“{scene['name']}”, {'won' if is_won else 'lost'} in turn {turn.number}", beat))
    stayed = [within(pc) for pc in combat["joined"] if pc not in combat["declined"]]
    deck = ("scene_won" if is_won else "scene_lost") if stayed else "scene_left"
    who = "the party" if len(stayed) > 2 else some(stayed)
    length = scene["round"] > 1 and teller.say("scene_length", rounds=counted(scene["round"], "round"))
    told = paragraph(length or "", teller.say(deck, who=who, friend=called(friend), foe=called(foe)))
    return Passage(paragraph(told, scene["outcome"] and f"“{scene['outcome']}”"), beat)
