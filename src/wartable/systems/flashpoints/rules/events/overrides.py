from typing import Any, Self

from pydantic import BaseModel

from wartable.core.play import Event, PublicEvent
from wartable.core.words import fold, sentence
from wartable.systems.flashpoints.rules.armies import PcEntry, UnitEntry
from wartable.systems.flashpoints.rules.combats import Bonus
from wartable.systems.flashpoints.rules.events.override_lines import pc_line, rules_line, unit_line
from wartable.systems.flashpoints.rules.hexes import Hex
from wartable.systems.flashpoints.rules.house_rules import HouseRules
from wartable.systems.flashpoints.rules.orders import Orders
from wartable.systems.flashpoints.rules.state import State
from wartable.systems.flashpoints.rules.terrain import Terrain
from wartable.systems.flashpoints.rules.units import Load, Mover, Pc, Status, Unit
from wartable.systems.flashpoints.rules.victory import Victory


def _all_but_the_name(event: BaseModel, state: State) -> dict[str, Any]:
    parts = {part: value for part, value in event if part != "who"}
    return {**parts, "abilities": state.muster.abilities_named(parts["abilities"])}


def _fields_of(mover: Mover, event: type[BaseModel]) -> dict[str, Any]:
    values = {part: getattr(mover, part, None) for part in event.model_fields}
    return {**values, "who": mover.name, "abilities": tuple(each.name for each in mover.abilities)}


class UnitSet(Event[State], stored_as="unit_set"):
    """All about a unit that the GM can change, as it now is."""

    who: str
    side: str
    status: Status
    at: Hex | None
    power: int
    speed: int
    abilities: tuple[str, ...]
    hidden: bool
    orders: Orders

    @classmethod
    def to(cls, unit: Unit) -> Self:
        return cls(**_fields_of(unit, cls))

    def apply(self, state: State) -> State:
        fallen = {name: at for name, at in state.now.fallen.items() if name != self.who}
        return state.with_unit(self.who, **_all_but_the_name(self, state)).with_now(fallen=fallen)

    def line(self, state: State) -> str | None:
        return unit_line(state.units[self.who], self.apply(state).units[self.who])

    def public_line(self, state: State) -> str | None:
        if self.hidden or state.units[self.who].hidden:
            return None
        before = state.units[self.who]
        return unit_line(before, self.apply(state).units[self.who].but(orders=before.orders))


class UnitAdded(Event[State], stored_as="unit_added"):
    side: str
    unit: UnitEntry

    def apply(self, state: State) -> State:
        return state.but(units={**state.units, self.unit.name: state.muster.unit(self.unit, self.side)})

    def line(self, state: State) -> str:
        return f"{self.unit.name} joined {self.side} at {self.unit.at}."

    def public_line(self, state: State) -> str | None:
        return None if self.unit.hidden else self.line(state)


class PcSet(PublicEvent[State], stored_as="pc_set"):
    who: str
    at: Hex | None
    load: Load
    down: bool
    abilities: tuple[str, ...]

    @classmethod
    def to(cls, pc: Pc) -> Self:
        return cls(**_fields_of(pc, cls))

    def apply(self, state: State) -> State:
        return state.with_pc(self.who, **_all_but_the_name(self, state))

    def line(self, state: State) -> str | None:
        return pc_line(state.party[self.who], self.apply(state).party[self.who])


class PcAdded(PublicEvent[State], stored_as="pc_added"):
    pc: PcEntry

    def apply(self, state: State) -> State:
        own = {fold(self.pc.name): self.pc.level} if self.pc.level else {}
        foes = state.foes.but(levels={**state.foes.levels, **own})
        return state.but(party={**state.party, self.pc.name: state.muster.pc(self.pc)}, foes=foes)

    def line(self, state: State) -> str:
        return f"{self.pc.name} joined the party."


class TerrainSet(PublicEvent[State], stored_as="terrain_set"):
    at: Hex
    terrain: Terrain

    def apply(self, state: State) -> State:
        return state.but(field=state.field.with_terrain(self.at, self.terrain))

    def line(self, state: State) -> str:
        return f"The {state.field[self.at].noun} at {self.at} became {self.terrain.noun}."


class Modified(Event[State], stored_as="modified"):
    bonus: Bonus

    def apply(self, state: State) -> State:
        return state.with_now(bonuses=(*state.now.bonuses, self.bonus))

    def line(self, state: State) -> str:
        against = f" against {self.bonus.against}" if self.bonus.against else ""
        return f"{self.bonus.who} got {self.bonus.by:+}{against} this turn: {sentence(self.bonus.reason)}"

    def public_line(self, state: State) -> str | None:
        return None if state.units[self.bonus.who].hidden else self.line(state)


class RulesSet(Event[State], stored_as="rules_set"):
    house_rules: HouseRules
    victory: Victory

    def apply(self, state: State) -> State:
        return state.but(rules=self.house_rules, victory=self.victory)

    def line(self, state: State) -> str:
        return rules_line(state.rules, state.victory, self.house_rules, self.victory)


EVENTS = (UnitSet, UnitAdded, PcSet, PcAdded, TerrainSet, Modified, RulesSet)
