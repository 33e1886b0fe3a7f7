"""Commands with which the GM overrides the rules."""

from collections.abc import Iterable
from typing import Annotated, Any

from pydantic import Field

from wartable.core.errors import Fault, Refusal
from wartable.core.model import Name, OrNone, Whole, Words
from wartable.core.play import Command, Play
from wartable.core.words import fold, listing, quote
from wartable.systems.flashpoints.rules.armies import MAX_PCS, MAX_UNITS, PcEntry, Power, Speed, UnitEntry
from wartable.systems.flashpoints.rules.checks import order_faults
from wartable.systems.flashpoints.rules.combats import Bonus, Result, SettledBy
from wartable.systems.flashpoints.rules.commands.scenes import CombatName
from wartable.systems.flashpoints.rules.events.movement import Revealed
from wartable.systems.flashpoints.rules.events.overrides import (
    Modified,
    PcAdded,
    PcSet,
    RulesSet,
    TerrainSet,
    UnitAdded,
    UnitSet,
)
from wartable.systems.flashpoints.rules.fighting import dice_for
from wartable.systems.flashpoints.rules.flashpoints import fix_combats, learn_scenes
from wartable.systems.flashpoints.rules.hexes import Hex
from wartable.systems.flashpoints.rules.house_rules import HouseRules
from wartable.systems.flashpoints.rules.orders import Orders
from wartable.systems.flashpoints.rules.phases import Phase
from wartable.systems.flashpoints.rules.resolution import leave_rubble, settle
from wartable.systems.flashpoints.rules.state import State
from wartable.systems.flashpoints.rules.units import LEAST_POWER, Load, Status, Unit
from wartable.systems.flashpoints.rules.victory import Turn

NO_REASON = "from the GM"
_WITH_COMBATS = (Phase.PARTY_MOVEMENT, Phase.SCENES, Phase.COMBAT)


class Override(Command[State]):
    overrides = True

    def given(self) -> dict[str, Any]:
        return {part: getattr(self, part) for part in self.model_fields_set - {"who"}}


def follow_up(play: Play[State]) -> None:
    """Combats start and stop as the GM's change requires."""
    if play.state.phase in _WITH_COMBATS:
        fix_combats(play)
    if play.state.phase is Phase.SCENES:
        for pc in play.state.party.values():
            learn_scenes(play, pc)


def _refuse(faults: Iterable[Fault]) -> None:
    if messages := [fault.message for fault in faults]:
        raise Refusal(" ".join(messages))


def _require_room(state: State, unit: Unit) -> None:
    """Terrain does not bind the GM, but a hex still has room for one fighting unit."""
    state.field.require(unit.place)
    holder = state.holders.get(unit.place)
    if unit.is_fighting and holder and holder.name != unit.name:
        raise Refusal(f"{unit.at} is held by {holder.name}. Move them first.")


def _require_sound_orders(state: State, unit: Unit) -> None:
    enemies = {fold(each.name): each.name for each in state.roster.values() if state.are_enemies(unit, each)}
    _refuse(order_faults(unit.orders, state.field, enemies))


def _require_new(name: str, names: Iterable[str], what: str, most: int) -> None:
    known = set(map(fold, names))
    if fold(name) in known:
        raise Refusal(f"There is already a {what} called {quote(name)}.")
    if len(known) >= most:
        raise Refusal(f"A battle may have up to {most:,} {what}s.")


def _with_abilities(state: State, changes: dict[str, Any]) -> dict[str, Any]:
    if "abilities" not in changes:
        return changes
    _refuse(state.muster.ability_faults(changes["abilities"]))
    return {**changes, "abilities": state.muster.abilities_named(changes["abilities"])}


class SetUnit(Override, verb="set_unit"):
    """Changes a unit. Giving `power` brings back one that is out of the fight."""

    who: Name
    side: Name | None = None
    status: Status | None = None
    at: Hex | None = None
    power: Power | None = None
    speed: Speed | None = None
    abilities: Words | None = None
    hidden: bool | None = None
    orders: Orders | None = None

    def resolve(self, play: Play[State]) -> None:
        state = play.state
        before = state.unit(self.who)
        unit = before.but(**_with_abilities(state, self.given()))
        unit = self._matched_to_status(state, unit.but(side=state.side(unit.side)))
        if self.orders:
            _require_sound_orders(state, unit)
        if (
            unit.hidden
            and any(unit.name in key for key in state.now.combats)
            and state.phase is not Phase.OVER
        ):
            raise Refusal(f"This turn's combat puts {unit.name} in plain sight.")
        if unit.but(hidden=before.hidden) != before or unit.hidden > before.hidden:
            play.emit(UnitSet.to(unit.but(hidden=unit.hidden or before.hidden)))
        if before.is_fighting and unit.status is Status.DESTROYED:
            leave_rubble(play, before)
        if unit.hidden < before.hidden:
            play.emit(Revealed(who=unit.name))
        follow_up(play)

    def _matched_to_status(self, state: State, unit: Unit) -> Unit:
        """With the hex and the Power that its status calls for."""
        if self.power and not self.status:
            unit = unit.but(status=Status.FIGHTING)
        if unit.status is Status.FLEEING and unit.is_structure:
            raise Refusal(f"{unit.name} is a structure, and never flees.")
        if unit.status is Status.WITHDRAWN:
            if self.at:
                raise Refusal(
                    f"A unit that has withdrawn has no hex. Make {unit.name} fighting to give it one."
                )
            return unit.but(at=None, power=max(unit.power, LEAST_POWER))
        if unit.status is Status.DESTROYED:
            if self.at or self.power:
                raise Refusal(
                    f"A destroyed unit has no hex and no Power. Make {unit.name} fighting to give it those."
                )
            return unit.but(at=None, power=0)
        if self.power and not unit.is_fighting:
            raise Refusal(f"A fleeing unit has no Power. Make {unit.name} fighting to give it some.")
        unit = unit.but(at=unit.at or state.now.fallen.get(unit.name))
        if unit.at is None:
            raise Refusal(f"Say at which hex {unit.name} will come back.")
        _require_room(state, unit)
        return unit.but(power=max(unit.power, LEAST_POWER) if unit.is_fighting else 0)


class AddUnit(Override, UnitEntry, verb="add_unit"):
    """Brings reinforcements. It takes a unit's keys."""

    side: Name

    def resolve(self, play: Play[State]) -> None:
        state, side = play.state, play.state.side(self.side)
        entry = UnitEntry.model_validate(self.model_dump(exclude={"side"}, mode="json"))
        _require_new(entry.name, state.roster, "unit", MAX_UNITS)
        _refuse(state.muster.unit_faults(entry))
        _require_room(state, state.muster.unit(entry, side))
        _require_sound_orders(state, state.muster.unit(entry, side))
        play.emit(UnitAdded(side=side, unit=entry))
        follow_up(play)


class SetPc(Override, verb="set_pc"):
    """Changes a PC."""

    who: Name
    at: OrNone[Hex] = None
    """`none` takes the PC off the map."""
    load: Load | None = None
    down: bool | None = None
    abilities: Words | None = None

    def resolve(self, play: Play[State]) -> None:
        before = play.state.pc(self.who)
        pc = before.but(**_with_abilities(play.state, self.given()))
        if self.at:
            play.state.field.require(self.at)
        if pc != before:
            play.emit(PcSet.to(pc))
            follow_up(play)


class AddPc(Override, PcEntry, verb="add_pc"):
    """Adds a PC. It takes a PC's keys."""

    def resolve(self, play: Play[State]) -> None:
        _require_new(self.name, play.state.party, "PC", MAX_PCS)
        _refuse(play.state.muster.ability_faults(self.abilities))
        if self.at:
            play.state.field.require(self.at)
        play.emit(PcAdded(pc=PcEntry.model_validate(self.model_dump(mode="json"))))
        follow_up(play)


class SetTerrain(Override, verb="set_terrain"):
    """Changes the terrain of a hex."""

    at: Hex
    terrain: Name
    """Its name, or its symbol."""

    def resolve(self, play: Play[State]) -> None:
        state = play.state
        if not state.field.spans(self.at):
            state.field.require(self.at)
        terrain = state.field.terrain_named(self.terrain)
        there = [each.name for each in (*state.units.values(), *state.party.values()) if each.at == self.at]
        if terrain.hole and there:
            raise Refusal(f"Move {listing(there)} off {self.at} first.")
        if terrain != state.field[self.at]:
            play.emit(TerrainSet(at=self.at, terrain=terrain))


class Modify(Override, verb="modify"):
    """Changes a unit's die for this turn: in one `combat`, or in all of them."""

    who: Name
    by: Annotated[Whole, Field(ge=-100, le=100)]
    reason: Name = NO_REASON
    combat: CombatName | None = None

    def resolve(self, play: Play[State]) -> None:
        state = play.state
        state.require_phase("Dice are modified", Phase.UNIT_MOVEMENT, *_WITH_COMBATS)
        who, combat = state.unit(self.who).name, self.combat and state.combat(self.combat)
        if combat and (who not in combat.units or combat.result):
            raise Refusal(f"No die is left for {who} to roll in the combat of {listing(combat.units)}.")
        play.emit(Modified(bonus=Bonus(who, self.by, self.reason, combat.other(who) if combat else None)))


class Decide(Override, verb="decide"):
    """Says who won a combat, or that it was a tie, until its losses have landed."""

    combat: CombatName
    winner: Name | None = None

    def resolve(self, play: Play[State]) -> None:
        state = play.state
        state.require_phase("Combats are decided", Phase.SCENES, Phase.COMBAT)
        combat, winner = state.combat(self.combat), self.winner and state.unit(self.winner).name
        if combat.has_landed:
            raise Refusal("That combat's losses have been taken. Undo it, or set the units' Power.")
        if winner and winner not in combat.units:
            raise Refusal(f"The winner must be {listing(combat.units, 'or')}.")
        settle(play, combat, Result(SettledBy.GM, winner, dice_for(state, combat)))


class SetRules(Override, HouseRules, verb="set_rules"):
    """Changes any house rules, or the turn limit, from now on. `"largest_die": "none"` lifts the cap."""

    turn_limit: Turn | None = None

    def resolve(self, play: Play[State]) -> None:
        state, given = play.state, self.given()
        victory = state.victory.but(turn_limit=given.pop("turn_limit", state.victory.turn_limit))
        if (rules := state.rules.but(**given)) != state.rules or victory != state.victory:
            play.emit(RulesSet(house_rules=rules, victory=victory))


COMMANDS = (SetUnit, AddUnit, SetPc, AddPc, SetTerrain, Modify, Decide, SetRules)
