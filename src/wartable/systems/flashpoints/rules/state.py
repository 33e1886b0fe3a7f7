"""The state of a battle."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Self

from wartable.core.errors import Refusal
from wartable.core.words import find, listing
from wartable.foes.fight import Foes
from wartable.systems.flashpoints.rules.armies import Muster
from wartable.systems.flashpoints.rules.combats import Bonus, Combat, Pair, Scene, pair_of
from wartable.systems.flashpoints.rules.field import Field
from wartable.systems.flashpoints.rules.hexes import Hex
from wartable.systems.flashpoints.rules.house_rules import HouseRules
from wartable.systems.flashpoints.rules.phases import Phase
from wartable.systems.flashpoints.rules.scenario import FlashpointsScenario
from wartable.systems.flashpoints.rules.scenes import Flashpoint, dress, stock_table
from wartable.systems.flashpoints.rules.units import Pc, Unit
from wartable.systems.flashpoints.rules.victory import Victory


@dataclass(frozen=True)
class ThisTurn:
    """The part of the state that is reset when a turn ends."""

    moved: frozenset[str] = frozenset()
    pcs_moved: frozenset[str] = frozenset()
    targets: Mapping[str, str] = field(default_factory=dict)
    """Whom each shooter aims at."""
    combats: Mapping[Pair, Combat] = field(default_factory=dict)
    bonuses: tuple[Bonus, ...] = ()
    may_retreat: frozenset[str] = frozenset()
    claims: frozenset[tuple[str, Hex]] = frozenset()
    """The hexes that units have earned the right to overrun."""
    fallen: Mapping[str, Hex] = field(default_factory=dict)
    """The units destroyed this turn, and where."""


@dataclass(frozen=True)
class State:
    scenario: FlashpointsScenario
    muster: Muster
    coalitions: Mapping[str, frozenset[str]]
    """Each side, with itself and its allies."""
    tables: Mapping[str, tuple[Flashpoint, ...]]
    """The flashpoints for combats against each side."""
    field: Field
    rules: HouseRules
    victory: Victory
    units: Mapping[str, Unit]
    party: Mapping[str, Pc]
    foes: Foes
    turn: int = 1
    phase: Phase = Phase.UNIT_MOVEMENT
    now: ThisTurn = ThisTurn()
    last_combats: tuple[Combat, ...] = ()
    """Those of the turn before, whose flashpoints may persist."""
    played: frozenset[str] = frozenset()
    """The flashpoints that the PCs have played, by what they were called."""
    broken: frozenset[str] = frozenset()
    winners: tuple[str, ...] | None = None
    ending: str = ""
    """Why the battle is over."""

    @cached_property
    def holders(self) -> Mapping[Hex, Unit]:
        """The fighting unit on each hex that has one."""
        return {unit.place: unit for unit in self.units.values() if unit.is_fighting}

    @cached_property
    def _held(self) -> Mapping[Hex, Unit]:
        """`holders` in no fixed order, handed on from state to state: a large army's moves make thousands."""
        return self.holders

    def holder(self, at: Hex) -> Unit | None:
        return self._held.get(at)

    @property
    def teams(self) -> list[frozenset[str]]:
        """Each set of allied sides, once."""
        return list(dict.fromkeys(self.coalitions.values()))

    @property
    def known_sides(self) -> list[str]:
        """The sides that the players know of."""
        seen = {unit.side for unit in self.units.values() if not unit.hidden}.union(self.winners or ())
        return [side for side in self.coalitions if side in seen]

    def flashpoint(self, combat: Combat) -> Flashpoint | None:
        return self.flashpoint_of(combat.scene) if combat.scene else None

    def flashpoint_of(self, scene: Scene) -> Flashpoint:
        return self.tables[scene.enemy][scene.row - 1]

    def are_enemies(self, one: Unit, other: Unit) -> bool:
        return other.side not in self.coalitions[one.side]

    def enemies_beside(self, unit: Unit, at: Hex | None = None) -> list[Unit]:
        """The fighting enemies next to a unit, or that would be if it stood `at` another hex."""
        neighbours = map(self._held.get, self.field.geometry.around(at or unit.place))
        return [other for other in neighbours if other and self.are_enemies(unit, other)]

    def is_partys(self, side: str) -> bool:
        """Whether the PCs act for this side or for one of its allies."""
        return any(each.party and each.name in self.coalitions[side] for each in self.scenario.sides)

    def unit(self, name: str) -> Unit:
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

    def but(self, **changes: Any) -> Self:
        state = replace(self, **changes)
        if "units" not in changes and "_held" in vars(self):
            vars(state)["_held"] = self._held
        return state

    def with_now(self, **changes: Any) -> Self:
        return self.but(now=replace(self.now, **changes))

    def with_unit(self, name: str, /, **changes: Any) -> Self:
        before, after = self.units[name], self.units[name].but(**changes)
        state = self.but(units={**self.units, name: after})
        if "_held" in vars(self):
            held = vars(state)["_held"] = dict(self._held)
            if before.is_fighting and held.get(before.place) is before:
                del held[before.place]
            if after.is_fighting:
                held[after.place] = after
        return state

    def with_pc(self, name: str, /, **changes: Any) -> Self:
        return self.but(party={**self.party, name: self.party[name].but(**changes)})

    def with_combat(self, units: Pair, /, **changes: Any) -> Self:
        key = pair_of(*units)
        return self.with_now(combats={**self.now.combats, key: replace(self.now.combats[key], **changes)})


def setup(scenario: FlashpointsScenario) -> State:
    muster, table = scenario.muster(), scenario.flashpoints or stock_table()
    return State(
        scenario=scenario,
        muster=muster,
        coalitions=scenario.coalitions(),
        tables={side.name: dress(side.flashpoints or table, side.dressing) for side in scenario.sides},
        field=scenario.map.field(),
        rules=scenario.house_rules,
        victory=scenario.victory,
        units={entry.name: muster.unit(entry, side.name) for side in scenario.sides for entry in side.units},
        party={entry.name: muster.pc(entry) for entry in scenario.party},
        foes=scenario.foes_at_start(),
    )
