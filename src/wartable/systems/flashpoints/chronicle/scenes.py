"""The flashpoints that the PCs reached, and what they made of them."""

from collections.abc import Iterator
from functools import partial

from wartable.chronicle.names import called
from wartable.chronicle.prose import counted, paragraph, some, within
from wartable.chronicle.story import Kind, Passage
from wartable.core.words import sentence
from wartable.foes.events import FightClosed, roll_call
from wartable.systems.flashpoints.chronicle.account import LoggedEvent
from wartable.systems.flashpoints.chronicle.teller import (
    HeadingRank,
    PlayedScene,
    Teller,
    Turn,
    is_fighting,
    units_in,
)
from wartable.systems.flashpoints.rules.combats import Pair
from wartable.systems.flashpoints.rules.events.combat import Settled
from wartable.systems.flashpoints.rules.events.scenes import Declined, Joined, SceneDrawn
from wartable.systems.flashpoints.rules.events.turn import Broke, Ended
from wartable.systems.flashpoints.rules.view_types import CombatView, SceneView


def scenes(teller: Teller, turn: Turn) -> Iterator[Passage]:
    openings = {frozenset(event.units): logged for logged, event in reversed(turn.events(Joined))}
    joined, results = turn.joined(), turn.results()
    heads_the_turn = not any(isinstance(logged.event, Broke | Ended) for logged in turn.log)
    for pair, opening in sorted(openings.items(), key=lambda each: each[1].number):
        combat = _as_last_joined(turn, pair)
        if scene := combat["scene"]:
            teller.report(HeadingRank.SCENE, scene["name"])
            yield _opening(teller, opening, combat)
            title = "" if heads_the_turn else sentence(scene["name"])
            yield Passage(paragraph(title, scene["hook"]), opening, Kind.QUOTE)
            heads_the_turn = False
            if pair in joined and pair in results:
                yield _outcome(teller, turn, *results[pair], combat, scene)
            else:
                is_cut_short = pair not in joined or turn.end is not teller.account.end or turn.end.is_over
                _note(teller, combat, scene, "Joined “{}”" + ", which was cut short" * is_cut_short + ".")
    passed = {frozenset(e.units): b for b, e in turn.events(Declined) if frozenset(e.units) not in openings}
    for pair, logged in passed.items():
        if scene := (combat := _combat(logged, *pair))["scene"]:
            who = some(map(within, combat["declined"]))
            yield Passage(teller.say("declined", who=who, scene=scene["name"]), logged)


def _combat(logged: LoggedEvent, *units: str) -> CombatView:
    return next(each for each in logged.after.view["combats"] if set(each["units"]) == set(units))


def _as_last_joined(turn: Turn, pair: frozenset[str]) -> CombatView:
    """The combat, with the scene, the PCs and the result that it had in the end."""
    combats = (
        _combat(logged, *pair)
        for logged in reversed(turn.log)
        if isinstance(logged.event, Joined | Declined | SceneDrawn | Settled)
        and pair == set(logged.event.units)
    )
    return next(combat for combat in combats if combat["joined"])


def _note(teller: Teller, combat: CombatView, scene: SceneView, template: str) -> None:
    """Add a sentence to the summary of each PC who joined. The scene's name fills the template's blank."""
    for pc in combat["joined"]:
        if told := "Left “{}” unfinished." if pc in combat["declined"] else template:
            teller.pc_notes[pc].append(told.format(scene["name"]))


def _sides(combat: CombatView) -> Pair:
    """The unit that was helped, and its foe."""
    one, other = combat["units"]
    return (one, other) if one == combat["helping"] else (other, one)


def _at_a_structure(logged: LoggedEvent, combat: CombatView) -> str:
    """`defended` or `stormed`, which begin the keys of their phrases. Empty for a combat between troops."""
    units = units_in(logged.after)
    friend, foe = (units[name]["structure"] for name in _sides(combat))
    return "defended" if friend else "stormed" if foe else ""


def _opening(teller: Teller, logged: LoggedEvent, combat: CombatView) -> Passage:
    friend, foe = map(called, _sides(combat))
    teller.helped.add(units_in(logged.after)[_sides(combat)[0]]["side"])
    is_everyone = len(combat["joined"]) == len(logged.after.view["party"]) > 2
    who = "the whole party" if is_everyone else some(map(within, combat["joined"]), 6)
    phrase = _at_a_structure(logged, combat) or ("joined" if len(combat["joined"]) > 1 else "joined_alone")
    told = teller.say(phrase, who=who, friend=friend, foe=foe)
    return Passage(told, logged, picture=partial(teller.painter.paint, logged.after))


def _outcome(
    teller: Teller, turn: Turn, logged: LoggedEvent, settled: Settled, combat: CombatView, scene: SceneView
) -> Passage:
    """As the GM last ruled it."""
    friend, foe = _sides(combat)
    if settled.result.winner is None:
        _note(teller, combat, scene, "Fought “{}” to a draw.")
        phrase = "structure_tie" if _at_a_structure(logged, combat) else "tie"
        return Passage(teller.say(phrase, one=called(friend), other=called(foe)), logged)
    _note(teller, combat, scene, "")
    is_won = settled.result.winner == friend
    stayed = [pc for pc in combat["joined"] if pc not in combat["declined"]]
    is_back = is_fighting(units_in(teller.account.end), foe)
    felled = foe if is_won and foe in turn.falls() and not is_back else None
    before = next(
        each.before
        for each, event in turn.events(Settled)
        if set(event.units) == set(settled.units) and _combat(each, *event.units)["joined"]
    )
    teller.scenes.append(
        PlayedScene(scene["name"], turn.number, before, settled, is_won, frozenset(stayed), felled)
    )
    phrase = (
        ("scene_won" if is_won else "scene_lost") if stayed else "scene_left_won" if is_won else "scene_left"
    )
    if way := _at_a_structure(logged, combat):
        phrase = f"{way}_{'won' if is_won else 'lost'}"
    who = "the party" if len(stayed) > 2 else some(map(within, stayed))
    length = scene["round"] > 1 and teller.say("scene_length", rounds=counted(scene["round"], "round"))
    told = paragraph(length or "", teller.say(phrase, who=who, friend=called(friend), foe=called(foe)))
    if beaten := _beaten(turn, settled):
        told = paragraph(told, teller.say("beaten", foes=roll_call([within(name) for name in beaten])))
    return Passage(paragraph(told, scene["outcome"] and f"“{scene['outcome']}”"), logged)


def _beaten(turn: Turn, settled: Settled) -> tuple[str, ...]:
    """Nobody, if the GM overruled the result with which the fight ended."""
    one, other = settled.units
    fights = (f"{one} against {other}, turn ", f"{other} against {one}, turn ")
    winner, beaten = None, tuple[str, ...]()
    for logged in turn.log:
        match event := logged.event:
            case Settled() if set(event.units) == {one, other}:
                winner = event.result.winner
            case FightClosed() if event.fight.startswith(fights) and winner == settled.result.winner:
                beaten = event.beaten
    return beaten
