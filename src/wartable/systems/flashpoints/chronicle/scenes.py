"""The flashpoints that the PCs reached, and what they made of them."""

from collections.abc import Iterator
from functools import partial

from wartable.chronicle.account import LoggedEvent
from wartable.chronicle.names import called
from wartable.chronicle.prose import counted, paragraph, some, within
from wartable.chronicle.story import Kind, Passage
from wartable.core.system import Json
from wartable.core.words import sentence
from wartable.systems.flashpoints.chronicle.teller import News, Played, Teller, Turn, units_in
from wartable.systems.flashpoints.rules.combats import Pair
from wartable.systems.flashpoints.rules.events.combat import Settled
from wartable.systems.flashpoints.rules.events.scenes import Declined, Joined, SceneDrawn
from wartable.systems.flashpoints.rules.events.turn import Broke, Ended
from wartable.systems.flashpoints.rules.units import Status


def scenes(teller: Teller, turn: Turn) -> Iterator[Passage]:
    openings = {frozenset(event.units): logged for logged, event in reversed(turn.events(Joined))}
    joined, results = turn.joined(), turn.results()
    heads_the_turn = not any(isinstance(logged.event, Broke | Ended) for logged in turn.log)
    for pair, opening in sorted(openings.items(), key=lambda each: each[1].number):
        combat = _as_last_joined(turn, pair)
        if scene := combat["scene"]:
            teller.report(News.SCENE, scene["name"])
            yield _opening(teller, opening, combat)
            title = "" if heads_the_turn else sentence(scene["name"])
            yield Passage(paragraph(title, scene["hook"]), opening, Kind.QUOTE)
            heads_the_turn = False
            if pair in joined and pair in results:
                yield _outcome(teller, turn, *results[pair], combat)
            else:
                is_cut_short = pair not in joined or turn.end is not teller.account.end or turn.end.is_over
                _note(teller, combat, "Joined “{}”, which was cut short." if is_cut_short else "Joined “{}”.")
    passed = {frozenset(e.units): b for b, e in turn.events(Declined) if frozenset(e.units) not in openings}
    for pair, logged in passed.items():
        if (combat := _combat(logged, *pair))["scene"]:
            who = some(map(within, combat["declined"]))
            yield Passage(teller.say("declined", who=who, scene=combat["scene"]["name"]), logged)


def _combat(logged: LoggedEvent, *units: str) -> Json:
    combats: list[Json] = logged.after.view["combats"]
    return next(each for each in combats if set(each["units"]) == set(units))


def _as_last_joined(turn: Turn, pair: frozenset[str]) -> Json:
    """The combat, with the scene, the PCs and the result that it had in the end."""
    combats = (
        _combat(logged, *pair)
        for logged in reversed(turn.log)
        if isinstance(logged.event, Joined | Declined | SceneDrawn | Settled)
        and pair == set(logged.event.units)
    )
    return next(combat for combat in combats if combat["joined"])


def _note(teller: Teller, combat: Json, deed: str) -> None:
    """For the deeds of those who stayed in a scene, which fills the blank, and of those who left it."""
    for pc in combat["joined"]:
        if told := "Left “{}” unfinished." if pc in combat["declined"] else deed:
            teller.mishaps[pc].append(told.format(combat["scene"]["name"]))


def _sides(combat: Json) -> Pair:
    """The unit that was helped, and its foe."""
    one, other = combat["units"]
    return (one, other) if one == combat["helping"] else (other, one)


def _opening(teller: Teller, logged: LoggedEvent, combat: Json) -> Passage:
    friend, foe = map(called, _sides(combat))
    teller.helped.add(units_in(logged.after)[combat["helping"]]["side"])
    is_everyone = len(combat["joined"]) == len(logged.after.view["party"]) > 2
    who = "the whole party" if is_everyone else some(map(within, combat["joined"]), 6)
    told = teller.say(
        "joined" if len(combat["joined"]) > 1 else "joined_alone", who=who, friend=friend, foe=foe
    )
    return Passage(told, logged, picture=partial(teller.painter.paint, logged.after))


def _outcome(teller: Teller, turn: Turn, logged: LoggedEvent, settled: Settled, combat: Json) -> Passage:
    """As the GM last ruled it."""
    (friend, foe), scene = _sides(combat), combat["scene"]
    if settled.result.winner is None:
        _note(teller, combat, "Fought “{}” to a draw.")
        return Passage(teller.say("tie", one=called(friend), other=called(foe)), logged)
    _note(teller, combat, "")
    is_won = settled.result.winner == friend
    stayed = [pc for pc in combat["joined"] if pc not in combat["declined"]]
    is_back = units_in(teller.account.end).get(foe, {}).get("status") == Status.FIGHTING
    felled = foe if is_won and foe in turn.falls() and not is_back else None
    before = next(
        each.before
        for each, event in turn.events(Settled)
        if set(event.units) == set(settled.units) and _combat(each, *event.units)["joined"]
    )
    teller.scenes.append(
        Played(scene["name"], turn.number, before, settled, is_won, frozenset(stayed), felled)
    )
    deck = (
        ("scene_won" if is_won else "scene_lost") if stayed else "scene_left_won" if is_won else "scene_left"
    )
    who = "the party" if len(stayed) > 2 else some(map(within, stayed))
    length = scene["round"] > 1 and teller.say("scene_length", rounds=counted(scene["round"], "round"))
    told = paragraph(length or "", teller.say(deck, who=who, friend=called(friend), foe=called(foe)))
    return Passage(paragraph(told, scene["outcome"] and f"“{scene['outcome']}”"), logged)
