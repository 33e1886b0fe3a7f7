from collections.abc import Sequence

from wartable.core.errors import Refusal
from wartable.core.model import Faces, Name
from wartable.core.play import Command, Play
from wartable.core.words import listing
from wartable.systems.flashpoints.rules.commands.scenes import CombatName
from wartable.systems.flashpoints.rules.events.combat import Fled, Overran, Retreated
from wartable.systems.flashpoints.rules.fighting import dice_for
from wartable.systems.flashpoints.rules.hexes import Hex
from wartable.systems.flashpoints.rules.movement import Pathfinder
from wartable.systems.flashpoints.rules.phases import Phase
from wartable.systems.flashpoints.rules.resolution import (
    flights,
    overruns,
    retreats,
    roll,
    roll_the_rest,
    safest,
)
from wartable.systems.flashpoints.rules.state import State
from wartable.systems.flashpoints.rules.units import Status, Unit


class Roll(Command[State], verb="roll"):
    """Rolls a combat."""

    combat: CombatName | None = None
    """Without it, every combat that has no result."""
    dice: Faces = None
    """The faces rolled at the table, in the order of the names given."""

    def resolve(self, play: Play[State]) -> None:
        state = play.state
        state.require_phase("Combats are rolled", Phase.COMBAT)
        if self.combat is None:
            if self.dice is not None:
                raise Refusal("Say which combat those dice are for.")
            roll_the_rest(play)
            if not play.events:
                raise Refusal("Every combat has its result.")
            return
        combat, typed = state.combat(self.combat), self.dice
        if combat.result:
            raise Refusal(f"The combat of {listing(combat.units)} already has its result.")
        if typed is not None and state.unit(self.combat[0]).name != combat.units[0]:
            typed = play.roll([die.size for die in reversed(dice_for(state, combat))], "", typed)[::-1]
        roll(play, combat, typed)


def _unit_in_aftermath(state: State, name: str) -> Unit:
    state.require_phase("Units retreat, overrun and flee", Phase.AFTERMATH)
    if (unit := state.unit(name)).is_structure:
        raise Refusal(f"{unit.name} is a structure, and never moves.")
    return unit


def _require_among(state: State, unit: Unit, to: Hex, hexes: Sequence[Hex], verb: str) -> None:
    if to not in hexes:
        Pathfinder(state, unit).require_room(to)
        choice = f"only {listing(map(str, hexes), 'or')} will do" if hexes else "no hex is open to them"
        raise Refusal(f"{unit.name} cannot {verb} {to}: {choice}.")


class Retreat(Command[State], verb="retreat"):
    """Moves a beaten unit one hex (F38)."""

    who: Name
    to: Hex

    def resolve(self, play: Play[State]) -> None:
        unit = _unit_in_aftermath(play.state, self.who)
        if not unit.is_fighting or unit.name not in play.state.now.may_retreat:
            raise Refusal(f"{unit.name} may not retreat: that takes a defeat this turn, and is done once.")
        _require_among(play.state, unit, self.to, retreats(play.state, unit), "retreat to")
        play.emit(Retreated(who=unit.name, to=self.to))


class FallBack(Command[State], verb="fall_back"):
    """Retreats every beaten unit, or every one of a side, to its safest hex."""

    side: Name | None = None

    def resolve(self, play: Play[State]) -> None:
        play.state.require_phase("Units retreat", Phase.AFTERMATH)
        side = self.side and play.state.side(self.side)
        for unit in play.state.holders.values():
            if side in (None, unit.side) and (hexes := retreats(play.state, unit)):
                play.emit(Retreated(who=unit.name, to=safest(play.state, unit, hexes)))
        if not play.events:
            raise Refusal("No beaten unit has anywhere to fall back to.")


class Overrun(Command[State], verb="overrun"):
    """Moves a unit into the hex of one that it destroyed (F11)."""

    who: Name
    to: Hex

    def resolve(self, play: Play[State]) -> None:
        unit = _unit_in_aftermath(play.state, self.who)
        if not unit.is_fighting or all(name != unit.name for name, _ in play.state.now.claims):
            raise Refusal(f"{unit.name} may not overrun: that takes Overrun, and a unit destroyed in melee.")
        _require_among(play.state, unit, self.to, overruns(play.state, unit), "overrun")
        play.emit(Overran(who=unit.name, to=self.to))


class Flee(Command[State], verb="flee"):
    """Leaves a destroyed unit on the map as fugitives (F39)."""

    who: Name
    to: Hex

    def resolve(self, play: Play[State]) -> None:
        unit = _unit_in_aftermath(play.state, self.who)
        if unit.status is not Status.DESTROYED or unit.name not in play.state.now.fallen:
            raise Refusal(f"{unit.name} may not flee: only a unit destroyed this turn leaves fugitives.")
        _require_among(play.state, unit, self.to, flights(play.state, unit), "flee to")
        play.emit(Fled(who=unit.name, to=self.to))


COMMANDS = (Roll, Retreat, FallBack, Overrun, Flee)
