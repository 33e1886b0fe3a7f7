"""The commands between battles: what carries over, and where the war goes next (W3)."""

from itertools import count

from wartable.core.carry_over import LineChange
from wartable.core.errors import Refusal
from wartable.core.model import Name
from wartable.core.play import Command, Play
from wartable.core.scenario import AnyBattle, packed, require_sound
from wartable.core.words import find, fold
from wartable.systems.war.rules.events import BattleAdded, CarrySet, HeadedFor, Marched
from wartable.systems.war.rules.scenario import Advantage, Battle, Branch
from wartable.systems.war.rules.state import Phase, State

MAX_ADDED = 100


class Carry(LineChange, Command[State], verb="carry"):
    """Changes a line of the carry-over, in only what it gives, or adds a line."""

    def resolve(self, play: Play[State]) -> None:
        state = play.state
        state.require_carrying()
        line = self.line_in(state.ledger, len(state.fought))
        was_kept = line.key not in state.left_out
        keep = was_kept if self.keep is None else self.keep
        if line not in state.ledger or keep != was_kept:
            play.emit(CarrySet(carried=line, keep=keep))


class HeadFor(Command[State], verb="head_for"):
    """Chooses the next battle or an ending, or the advantage, in place of what the result gave."""

    overrides = True
    to: Name | None = None
    advantage: Advantage | None = None

    def resolve(self, play: Play[State]) -> None:
        state = play.state
        heading = before = state.require_carrying()
        name = find(self.to or heading.to, state.places, "battle or ending").name
        if state.has_fought(name):
            raise Refusal(f"{name} has been fought. To fight there again, add it as the next battle.")
        if name != heading.to:
            written = state.roads.get(state.here.name, {}).values()
            heading = next((road for road in written if road.to == name), Branch(to=name))
        if self.advantage is not None:
            heading = heading.but(advantage=self.advantage)
        if heading != before:
            play.emit(HeadedFor(heading=heading))


class NextBattle(Command[State], verb="next_battle"):
    """Adds a battle that the war did not have, and heads for it. It also works once the war is `over`."""

    battle: AnyBattle
    name: Name | None = None

    def resolve(self, play: Play[State]) -> None:
        state = play.state
        if state.phase is Phase.BRIEFING:
            raise Refusal(f"{state.here.name} comes first. Fight it, or undo the march to it.")
        if len(state.places) >= len(state.scenario.places()) + MAX_ADDED:
            raise Refusal(f"Up to {MAX_ADDED} battles can be added to one war.")
        wanted, taken = self.name or self.battle.title, set(map(fold, state.places))
        names = (wanted if number == 1 else f"{wanted[:190]} ({number})" for number in count(1))
        name = next(each for each in names if fold(each) not in taken)
        play.emit(BattleAdded(battle=Battle(name=name, battle=packed(require_sound(self.battle)))))
        play.emit(HeadedFor(heading=Branch(to=name)))


class March(Command[State], verb="march"):
    """Confirms the carry-over, and goes on."""

    def resolve(self, play: Play[State]) -> None:
        play.emit(Marched(road=play.state.require_carrying()))


COMMANDS = (Carry, HeadFor, NextBattle, March)
