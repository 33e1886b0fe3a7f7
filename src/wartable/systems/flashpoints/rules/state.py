"""The state of a battle."""

from collections.abc import Mapping
from dataclasses import dataclass
from dataclasses import field as dataclass_field
from functools import cached_property
from typing import Any, NamedTuple, Self

from wartable.core.errors import Refusal
from wartable.core.immutable import replaced, with_item
from wartable.core.words import find, fold, listing
from wartable.foes.fight import Foes
from wartable.systems.flashpoints.rules.armies import Muster
from wartable.systems.flashpoints.rules.combats import Bonus, Combat, Pair, Scene, pair_of
from wartable.systems.flashpoints.rules.field import Field
from wartable.systems.flashpoints.rules.hexes import Hex
from wartable.systems.flashpoints.rules.house_rules import HouseRules
from wartable.systems.flashpoints.rules.phases import Phase
from wartable.systems.flashpoints.rules.scenario import FlashpointsScenario
from wartable.systems.flashpoints.rules.scenes import Flashpoint, spare_rows
from wartable.systems.flashpoints.rules.timetable import ScenarioEvent
from wartable.systems.flashpoints.rules.units import Pc, Status, Unit
from wartable.systems.flashpoints.rules.victory import Victory


@dataclass(frozen=True)
class ThisTurn:
    """The part of the state that is reset when a turn ends."""

    moved: Mapping[str, Hex] = dataclass_field(default_factory=dict)
    """The units that have moved, and where to."""
    pcs_moved: frozenset[str] = frozenset()
    targets: Mapping[str, str] = dataclass_field(default_factory=dict)
    """Whom each shooter aims at."""
    combats: Mapping[Pair, Combat] = dataclass_field(default_factory=dict)
    bonuses: tuple[Bonus, ...] = ()
    may_retreat: frozenset[str] = frozenset()
    claims: frozenset[tuple[str, Hex]] = frozenset()
    """The hexes that units have earned the right to overrun."""
    fallen: Mapping[str, Hex] = dataclass_field(default_factory=dict)
    """The units destroyed this turn, and where."""
    are_events_judged: bool = False


class RowKey(NamedTuple):
    """Tells a row of a flashpoint table from every other."""

    side: str | None
    """Nobody's, for a row of the scenario's that is played once, so that it is retired from every table."""
    name: str
    with_unit: str | None
    at: tuple[Hex, ...]


class Desertion(NamedTuple):
    """A turncoat, the side that it left, and what it added to that side's starting Power."""

    unit: str
    side: str
    power: int


@dataclass(frozen=True)
class State:
    scenario: FlashpointsScenario
    muster: Muster
    coalitions: Mapping[str, frozenset[str]]
    """Each side, with itself and its allies."""
    tables: Mapping[str, tuple[Flashpoint, ...]]
    """The flashpoints for combats against each side."""
    own_rows: Mapping[str, int]
    """How many rows of each table are the scenario's. The rest are for when none of those can be rolled."""
    field: Field
    rules: HouseRules
    victory: Victory
    units: Mapping[str, Unit]
    arrivals: Mapping[str, Unit]
    """The units that events bring, as they are while they wait off the field."""
    party: Mapping[str, Pc]
    foes: Foes
    turn: int = 1
    phase: Phase = Phase.UNIT_MOVEMENT
    now: ThisTurn = ThisTurn()
    last_combats: Mapping[Pair, Combat] = dataclass_field(default_factory=dict)
    """Those of the turn before, whose flashpoints may persist."""
    played: frozenset[str] = frozenset()
    """The flashpoints that the PCs have played, by what they were called."""
    rows_played: frozenset[RowKey] = frozenset()
    happened: Mapping[str, int] = dataclass_field(default_factory=dict)
    """The turn of each event that has happened."""
    untold: frozenset[str] = frozenset()
    """Those of them that found none of their units fighting, and of which the players know nothing."""
    put_off: Mapping[str, int] = dataclass_field(default_factory=dict)
    """The turn before which an event must not happen, by the GM's say."""
    cancelled: frozenset[str] = frozenset()
    desertions: tuple[Desertion, ...] = ()
    broken: frozenset[str] = frozenset()
    winners: tuple[str, ...] | None = None
    ending: str = ""
    """Why the battle is over."""

    @cached_property
    def holders(self) -> Mapping[Hex, Unit]:
        """The fighting unit on each hex that has one."""
        return {unit.place: unit for unit in self.units.values() if unit.is_fighting}

    @cached_property
    def _held(self) -> Mapping[Hex, Unit | None]:
        """`holders` in no fixed order, handed on from state to state: a large army's moves make thousands."""
        return self.holders

    @cached_property
    def numbers(self) -> Mapping[str, int]:
        """Each unit's place among the `units`."""
        return {name: number for number, name in enumerate(self.units)}

    def holder(self, at: Hex) -> Unit | None:
        return self._held.get(at)

    @property
    def yet_to_arrive(self) -> list[Unit]:
        return [unit for name, unit in self.arrivals.items() if name not in self.units]

    @cached_property
    def roster(self) -> Mapping[str, Unit]:
        """The units in the battle, and then those that have yet to arrive."""
        return {**self.units, **{unit.name: unit for unit in self.yet_to_arrive}}

    @property
    def teams(self) -> list[frozenset[str]]:
        """Each set of allied sides, once."""
        return list(dict.fromkeys(self.coalitions.values()))

    @property
    def known_sides(self) -> list[str]:
        """The sides that the players know of."""
        seen = {unit.side for unit in self.units.values() if not unit.hidden}.union(self.winners or ())
        seen |= {each.side for each in self.desertions if not self.units[each.unit].hidden}
        return [side for side in self.coalitions if side in seen]

    def flashpoint(self, combat: Combat) -> Flashpoint | None:
        return self.flashpoint_of(combat.scene) if combat.scene else None

    def flashpoint_of(self, scene: Scene) -> Flashpoint:
        return self.tables[scene.enemy][scene.row - 1]

    def key_of(self, scene: Scene) -> RowKey:
        row = self.flashpoint_of(scene)
        is_shared = any(
            each.name == row.name and (each.once or each.is_placed) for each in self.scenario.flashpoints
        )
        return RowKey(None if is_shared else scene.enemy, row.name, row.with_unit, row.at)

    def are_enemies(self, one: Unit, other: Unit) -> bool:
        return other.side not in self.coalitions[one.side]

    def enemies_beside(self, unit: Unit, at: Hex | None = None) -> list[Unit]:
        """The fighting enemies next to a unit, or that would be if it stood `at` another hex."""
        neighbours = map(self._held.get, self.field.geometry.around(at or unit.place))
        return [other for other in neighbours if other and self.are_enemies(unit, other)]

    def is_partys(self, side: str) -> bool:
        """Whether the PCs act for this side or for one of its allies."""
        return not self.coalitions[side].isdisjoint(self._party_sides)

    @cached_property
    def _party_sides(self) -> list[str]:
        return [each.name for each in self.scenario.sides if each.party]

    def event(self, name: str) -> ScenarioEvent:
        return find(name, self._events, "event")

    @cached_property
    def _events(self) -> Mapping[str, ScenarioEvent]:
        return {event.name: event for event in self.scenario.events}

    def unit(self, name: str) -> Unit:
        if name not in self.units and (late := [u for u in self.yet_to_arrive if fold(u.name) == fold(name)]):
            raise Refusal(f"An event brings {late[0].name}. Bring it on first.")
        return find(name, self.units, "unit")

    def pc(self, name: str) -> Pc:
        return find(name, self.party, "PC")

    def side(self, name: str) -> str:
        return find(name, {side: side for side in self.coalitions}, "side")

    def combat(self, names: tuple[str, str]) -> Combat:
        one, other = (self.unit(name).name for name in names)
        if combat := self.now.combats.get(pair_of(one, other)):
            return combat
        raise Refusal(f"There is no combat between {one} and {other} this turn.")

    def require_phase(self, what: str, *phases: Phase) -> None:
        if self.phase is Phase.OVER and Phase.OVER not in phases:
            raise Refusal("The battle is over. Undo, or play on, to go further.")
        if self.phase not in phases:
            when = listing((phase.in_words for phase in phases), "or")
            raise Refusal(f"{what} in the {when} phase, and this is the {self.phase.in_words} phase.")

    def __getstate__(self) -> dict[str, object]:
        """Its fields alone: what is cached need not be sent to the worker."""
        return {name: getattr(self, name) for name in self.__dataclass_fields__}

    def but(self, **changes: Any) -> Self:
        return replaced(self, changes, keeping=() if "units" in changes else ("_held",))

    def with_now(self, **changes: Any) -> Self:
        return replaced(self, {"now": replaced(self.now, changes)}, keeping=("_held", "holders"))

    def with_unit(self, name: str, /, **changes: Any) -> Self:
        if "side" in changes:
            changes["garrison"] = changes["side"] in self.muster.garrisons
        after = (before := self.units[name]).but(**changes)
        state = replaced(self, {"units": with_item(self.units, name, after)})
        if "_held" in vars(self):
            held = self._held
            if before.is_fighting and held.get(before.place) is before:
                held = with_item(held, before.place, None)
            vars(state)["_held"] = with_item(held, after.place, after) if after.is_fighting else held
        return state

    def with_pc(self, name: str, /, **changes: Any) -> Self:
        return self.but(party={**self.party, name: self.party[name].but(**changes)})

    def with_combat(self, units: Pair, /, **changes: Any) -> Self:
        key = pair_of(*units)
        return self.with_now(
            combats=with_item(self.now.combats, key, replaced(self.now.combats[key], changes))
        )


def setup(scenario: FlashpointsScenario) -> State:
    muster, sides = scenario.muster(), {fold(side.name): side.name for side in scenario.sides}
    tables = {side.name: scenario.table_for(side) for side in scenario.sides}
    return State(
        scenario=scenario,
        muster=muster,
        coalitions=scenario.coalitions(),
        tables={side: table + spare_rows(table) for side, table in tables.items()},
        own_rows={side: len(table) for side, table in tables.items()},
        field=scenario.map.field(),
        rules=scenario.house_rules,
        victory=scenario.victory,
        units={entry.name: muster.unit(entry, side.name) for side in scenario.sides for entry in side.units},
        arrivals={
            entry.name: muster.unit(entry, sides[fold(entry.side)]).but(at=None, status=Status.WITHDRAWN)
            for entry in scenario.arrivals
        },
        party={entry.name: muster.pc(entry) for entry in scenario.party},
        foes=scenario.foes_at_start(),
    )
