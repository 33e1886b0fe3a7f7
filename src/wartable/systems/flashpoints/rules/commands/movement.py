from typing import Annotated

from pydantic import Field

from wartable.core.errors import Refusal
from wartable.core.model import Name, OneOrMore, Whole
from wartable.core.play import Command, Play
from wartable.core.words import agreeing, fold
from wartable.systems.flashpoints.rules.events.movement import Aimed, Moved, PcMoved
from wartable.systems.flashpoints.rules.fighting import targets_for, why_no_shot
from wartable.systems.flashpoints.rules.flashpoints import look_around
from wartable.systems.flashpoints.rules.hexes import Hex
from wartable.systems.flashpoints.rules.marching import Direction, march, progress
from wartable.systems.flashpoints.rules.movement import Path, Pathfinder
from wartable.systems.flashpoints.rules.phases import Phase
from wartable.systems.flashpoints.rules.state import State
from wartable.systems.flashpoints.rules.units import Pc, Status, Unit


def require_free_to_move(state: State, mover: Unit | Pc) -> None:
    if isinstance(mover, Unit):
        state.require_phase("Units move", Phase.UNIT_MOVEMENT)
        if mover.at is None:
            fate = "withdrawn" if mover.status is Status.WITHDRAWN else "been destroyed"
            raise Refusal(f"{agreeing(mover.name, 'has')} {fate}.")
        if mover.is_structure:
            raise Refusal(f"{mover.name} is a structure, and never moves.")
    else:
        state.require_phase("PCs move", Phase.PARTY_MOVEMENT)
        if not mover.can_act:
            raise Refusal(f"{mover.name} is {'down' if mover.down else 'not on the map yet'}.")
    if mover.name in (state.now.moved if isinstance(mover, Unit) else state.now.pcs_moved):
        raise Refusal(f"{agreeing(mover.name, 'has')} already moved this turn.")


def _move_pc(play: Play[State], pc: Pc, path: Path) -> None:
    play.emit(PcMoved(who=pc.name, path=path))
    look_around(play, play.state.party[pc.name])


class Move(Command[State], verb="move"):
    """Moves a unit, or in `party_movement` a PC."""

    who: Name
    to: Hex

    def resolve(self, play: Play[State]) -> None:
        mover = self._mover(play.state)
        require_free_to_move(play.state, mover)
        path = Pathfinder(play.state, mover).path_to(self.to)
        if isinstance(mover, Pc):
            _move_pc(play, mover, path)
        else:
            play.emit(Moved(who=mover.name, path=path))

    def _mover(self, state: State) -> Unit | Pc:
        """A PC and a unit may share a name: the phase tells which is meant."""
        is_pc, is_unit = (fold(self.who) in map(fold, names) for names in (state.party, state.units))
        means_pc = is_pc if is_pc != is_unit else state.phase is Phase.PARTY_MOVEMENT
        return state.pc(self.who) if means_pc else state.unit(self.who)


class March(Command[State], verb="march"):
    """Moves some units (`who`), or else a `side`, in one direction. Each halts on meeting the enemy."""

    direction: Direction
    who: OneOrMore[Name] = ()
    side: Name | None = None
    hexes: Annotated[Whole, Field(ge=1)] = 100
    """The most that any of them moves, to keep a line together."""

    def resolve(self, play: Play[State]) -> None:
        state = play.state
        state.require_phase("Units move", Phase.UNIT_MOVEMENT)
        if bool(self.who) == bool(self.side):
            raise Refusal("Say who marches: either some units, or a side.")
        side = self.side and state.side(self.side)
        names = {state.unit(name).name for name in self.who}
        units = [u for u in state.holders.values() if u.name in names or u.side == side]
        # The foremost go first, to make room for those behind.
        for unit in sorted(units, key=lambda unit: -progress(state, self.direction, unit.place)[0]):
            if unit.name not in state.now.moved and (
                path := march(play.state, unit, self.direction, self.hexes)
            ):
                play.emit(Moved(who=unit.name, path=path))
        if not play.events:
            raise Refusal(
                f"None of them can go {self.direction}: they have moved, or something is in the way."
            )


class MoveParty(Command[State], verb="move_party"):
    """Takes each PC who has not moved as far towards a hex as they can go."""

    to: Hex
    who: OneOrMore[Name] = ()

    def resolve(self, play: Play[State]) -> None:
        state = play.state
        state.require_phase("PCs move", Phase.PARTY_MOVEMENT)
        state.field.require(self.to)
        routes: dict[object, list[Path]] = {}
        for pc in {pc.name: pc for pc in map(state.pc, self.who or state.party)}.values():
            if pc.can_act and pc.name not in state.now.pcs_moved:
                if (alike := (pc.at, pc.load, *(each.name for each in pc.abilities))) not in routes:
                    routes[alike] = Pathfinder(state, pc).route(self.to)
                for path in routes[alike][:1]:
                    _move_pc(play, pc, path)
        if not play.events:
            raise Refusal(f"Nobody who has yet to move can get any nearer to {self.to}.")


class Shoot(Command[State], verb="shoot"):
    """Aims a unit at a target."""

    who: Name
    target: Name | None
    """Null, to hold fire after all."""

    def resolve(self, play: Play[State]) -> None:
        state = play.state
        state.require_phase("Units take aim", Phase.UNIT_MOVEMENT)
        shooter, target = state.unit(self.who), state.unit(self.target) if self.target else None
        if target and (reason := why_no_shot(state, shooter, target)):
            raise Refusal(reason)
        if state.now.targets.get(shooter.name) == (name := target.name if target else None):
            raise Refusal(f"{agreeing(shooter.name, 'is')} already aiming at {name or 'nobody'}.")
        play.emit(Aimed(who=shooter.name, target=name))


class Volley(Command[State], verb="volley"):
    """Aims each idle shooter at the weakest enemy in range. Hidden units are left out."""

    def resolve(self, play: Play[State]) -> None:
        state = play.state
        state.require_phase("Units take aim", Phase.UNIT_MOVEMENT)
        for shooter in state.holders.values():
            targets = {unit.name: unit for unit in targets_for(state, shooter) if not unit.hidden}
            if targets and not shooter.hidden and state.now.targets.get(shooter.name) not in targets:
                play.emit(Aimed(who=shooter.name, target=min(targets, key=lambda name: targets[name].power)))
        if not play.events:
            raise Refusal("No unit in plain sight is waiting for a target.")


COMMANDS = (Move, March, MoveParty, Shoot, Volley)
