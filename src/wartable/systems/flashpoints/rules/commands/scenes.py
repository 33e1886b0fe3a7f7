from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from wartable.core.errors import Refusal
from wartable.core.model import Keyword, Name, OneOrMore, Text, Whole
from wartable.core.play import Command, Play
from wartable.core.words import listing
from wartable.foes.commands import PassTurn
from wartable.foes.fight import Wanted
from wartable.foes.keys import FightKeys
from wartable.foes.rules import copy_monsters
from wartable.systems.flashpoints.rules import combats
from wartable.systems.flashpoints.rules.combats import Combat, Result, SettledBy
from wartable.systems.flashpoints.rules.events.scenes import (
    Declined,
    Dressed,
    Joined,
    RoundCounted,
    SceneDrawn,
)
from wartable.systems.flashpoints.rules.fighting import dice_for, scene_hexes
from wartable.systems.flashpoints.rules.fights import fight_id
from wartable.systems.flashpoints.rules.flashpoints import (
    draw_scene,
    enemy_in,
    joined_by,
    may_join,
    partys_unit_in,
)
from wartable.systems.flashpoints.rules.integer.scenes import scene_result
from wartable.systems.flashpoints.rules.phases import Phase
from wartable.systems.flashpoints.rules.resolution import settle
from wartable.systems.flashpoints.rules.state import State
from wartable.systems.flashpoints.rules.units import Pc


def _two_names(names: Any) -> Any:
    if not isinstance(names, list | tuple) or len(names) != 2:
        raise ValueError('name its two units, as ["Pikes", "Riders"].')
    return names


CombatName = Annotated[tuple[Name, Name], BeforeValidator(_two_names)]


class Outcome(Keyword):
    SUCCESS = "success"
    FAILURE = "failure"


def _open_scene(state: State, names: tuple[str, str], *phases: Phase) -> Combat:
    state.require_phase("That is done", *phases or (Phase.SCENES,))
    combat = state.combat(names)
    if combat.result:
        raise Refusal(f"The combat of {listing(combat.units)} already has its result.")
    if combat.scene is None:
        raise Refusal("Shooting has no flashpoints in this battle.")
    return combat


def _require_there(state: State, pc: Pc, combat: Combat) -> None:
    if pc.down:
        raise Refusal(f"{pc.name} is down.")
    if pc.at not in (hexes := scene_hexes(state, combat)):
        raise Refusal(
            f"{pc.name} has not reached that flashpoint, which is at {listing(map(str, hexes), 'or')}."
        )


def _finish(play: Play[State], combat: Combat, outcome: Outcome) -> None:
    if combat.helping is None:
        raise Refusal("No PC has joined that scene.")
    winner = combat.units[scene_result(combat.units.index(combat.helping), outcome is Outcome.SUCCESS)]
    settle(play, combat, Result(SettledBy.SCENE, winner, dice_for(play.state, combat)))


class Join(Command[State], verb="join"):
    """Takes PCs into a scene."""

    combat: CombatName
    who: OneOrMore[Name] = ()
    """Without it, every PC who is there and has not declined."""
    helping: Name | None = None
    """The unit that they help, if not the one on the party's side."""

    def resolve(self, play: Play[State]) -> None:
        state = play.state
        combat = _open_scene(state, self.combat)
        willing = [name for name in may_join(state, combat) if name not in combat.declined]
        names = tuple(dict.fromkeys(state.pc(name).name for name in self.who or willing))
        if not names:
            raise Refusal("No PC at that flashpoint is free to join it.")
        for pc in map(state.pc, names):
            _require_there(state, pc, combat)
            if joined_by(state, pc):
                raise Refusal(f"{pc.name} has already joined a flashpoint this turn.")
        play.emit(Joined(units=combat.units, who=names, helping=self._helping(state, combat)))

    def _helping(self, state: State, combat: Combat) -> str:
        helping = (
            state.unit(self.helping).name if self.helping else combat.helping or partys_unit_in(state, combat)
        )
        if helping is None or helping not in combat.units:
            raise Refusal(f"Say whom the PCs are helping: {listing(combat.units, 'or')}.")
        if combat.helping not in (None, helping):
            raise Refusal(
                f"{listing(combat.joined)} joined to help {combat.helping}, and a scene has one aim."
            )
        return helping


class Decline(Command[State], verb="decline"):
    """Keeps a PC out of a scene, or takes them out of it. It fails when the last of them leaves."""

    combat: CombatName
    who: Name

    def resolve(self, play: Play[State]) -> None:
        combat, pc = _open_scene(play.state, self.combat), play.state.pc(self.who)
        if pc.name not in combat.joined:
            _require_there(play.state, pc, combat)
        if pc.name in combat.declined:
            raise Refusal(f"{pc.name} is already out of that scene.")
        play.emit(Declined(units=combat.units, who=pc.name))
        if combat.joined and set(combat.joined) <= {*combat.declined, pc.name}:
            _finish(play, combat, Outcome.FAILURE)


class Scene(Command[State], verb="scene"):
    """Gives a scene its result."""

    combat: CombatName
    result: Outcome

    def resolve(self, play: Play[State]) -> None:
        _finish(play, _open_scene(play.state, self.combat), self.result)


class CountRound(Command[State], verb="count_round"):
    """Counts a round of a scene."""

    combat: CombatName
    round: Annotated[Whole, Field(ge=0, le=1000)] | None = None
    """Sets the count. Without it, one more."""

    def resolve(self, play: Play[State]) -> None:
        combat = _open_scene(play.state, self.combat)
        if (number := combat.round + 1 if self.round is None else self.round) != combat.round:
            play.emit(RoundCounted(units=combat.units, round=number))


class NextTurn(PassTurn[State], verb="next_turn"):
    """Passes the turn in a scene's fight. Passing the last counts the round."""

    def count_round(self, play: Play[State], fight: str) -> None:
        combat = next(each for each in play.state.now.combats.values() if fight_id(play.state, each) == fight)
        CountRound(combat=combat.units).resolve(play)


class PickScene(Command[State], verb="pick_scene"):
    """Picks or rerolls a combat's flashpoint. Also allowed in `scenes`."""

    combat: CombatName
    row: Whole | None = None
    """A row of its table, picked or rolled by hand. Without it, the program rolls again."""

    def resolve(self, play: Play[State]) -> None:
        combat = _open_scene(play.state, self.combat, Phase.PARTY_MOVEMENT, Phase.SCENES)
        if self.row is None:
            scene = draw_scene(play, combat)
        else:
            enemy = enemy_in(play.state, combat)
            scene = combats.Scene(enemy, *play.roll([len(play.state.tables[enemy])], "", [self.row]))
        play.emit(SceneDrawn(units=combat.units, scene=scene))


class Dress(Command[State], FightKeys, verb="dress"):
    """Rewrites parts of a flashpoint, for every combat against a side from now on."""

    side: Name
    row: Whole
    title: Name | None = None
    hook: Text | None = None
    goal: Text | None = None
    success: Text | None = None
    failure: Text | None = None
    notes: Text | None = None
    rounds: Annotated[Whole, Field(ge=0, le=1000)] | None = None

    def resolve(self, play: Play[State]) -> None:
        side = play.state.side(self.side)
        table = play.state.tables[side]
        if not 1 <= self.row <= len(table):
            raise Refusal(f"The table has no row {self.row}: it runs from 1 to {len(table)}.")
        parts = {part: value for part, value in self if value is not None and part not in ("side", "row")}
        dressed = table[self.row - 1].but(**parts)
        if dressed != table[self.row - 1]:
            play.emit(Dressed(enemy=side, row=self.row, flashpoint=dressed))
            copy_monsters(play, (name for foe in self.foes or () for name in Wanted.of(foe).bestiary_names))


COMMANDS = (Join, Decline, Scene, CountRound, NextTurn, PickScene, Dress)
