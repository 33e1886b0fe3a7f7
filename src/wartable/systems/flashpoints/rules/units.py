"""Units and PCs as they stand on the field."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, Self

from wartable.core import outcome
from wartable.core.immutable import replaced
from wartable.core.model import Keyword
from wartable.core.words import squash
from wartable.systems.flashpoints.rules.abilities import ANY, STRUCTURE, Ability, names_any
from wartable.systems.flashpoints.rules.hexes import Hex
from wartable.systems.flashpoints.rules.orders import ADVANCE, Orders
from wartable.systems.flashpoints.rules.terrain import Terrain

LEAST_POWER = outcome.LEAST_POWER


class Status(Keyword):
    FIGHTING = "fighting"
    FLEEING = "fleeing"
    DESTROYED = "destroyed"
    WITHDRAWN = "withdrawn"


class Emblem(Keyword):
    """The sign on a unit's counter."""

    SWORDS = "swords"
    PIKES = "pikes"
    BOW = "bow"
    HORSE = "horse"
    SKULL = "skull"
    LEAF = "leaf"
    WING = "wing"
    SHIELD = "shield"
    AXE = "axe"
    CROWN = "crown"
    FLAME = "flame"
    TOWER = "tower"
    CLAW = "claw"
    WAVE = "wave"
    GEAR = "gear"
    SIGHTS = "sights"
    STAR = "star"
    GATE = "gate"
    RAM = "ram"
    CATAPULT = "catapult"


class Load(Keyword):
    MOUNTED = "mounted"
    LIGHT = "light"
    ENCUMBERED = "encumbered"
    MORBID = "morbid"

    @classmethod
    def parse(cls, typed: object) -> Self:
        """The rulebook's longer words will do too (F28)."""
        longer = {"lightlyencumbered": cls.LIGHT, "morbidlyencumbered": cls.MORBID}
        return super().parse(longer.get(squash(str(typed)), typed))


_SPEED_UNDER = {Load.MOUNTED: 4, Load.LIGHT: 3, Load.ENCUMBERED: 2, Load.MORBID: 1}


@dataclass(frozen=True, kw_only=True)
class Mover:
    """What units and PCs have in common: a place, and abilities that bear on movement."""

    name: str
    at: Hex | None
    abilities: tuple[Ability, ...] = ()
    garrison: bool = False
    """Whether the ramparts are its own."""
    notes: str = ""

    @property
    def place(self) -> Hex:
        """Where it stands, for one that is known to be on the map."""
        assert self.at is not None
        return self.at

    def can_enter(self, terrain: Terrain) -> bool:
        return not self._is_barred_by(terrain) or self._climbs(terrain)

    def is_slowed_by(self, terrain: Terrain) -> bool:
        """For terrain that it can enter."""
        if self._is_barred_by(terrain):
            return True
        return terrain.slow and not any(names_any(a.strides, terrain.kinds | {ANY}) for a in self.abilities)

    def _is_barred_by(self, terrain: Terrain) -> bool:
        bars = terrain.impassable or (terrain.fortified and not self.garrison)
        return bars and not any(names_any(a.crosses, terrain.kinds | {ANY}) for a in self.abilities)

    def _climbs(self, terrain: Terrain) -> bool:
        return any(names_any(a.climbs, terrain.kinds | {ANY}) for a in self.abilities)

    def _extra_move(self, straight: bool) -> int:
        return sum(each.extra_move for each in self.abilities if straight or not each.straight_line)

    def but(self, **changes: Any) -> Self:
        return replaced(self, changes)


@dataclass(frozen=True, kw_only=True)
class Unit(Mover):
    side: str
    power: int
    start_power: int
    speed: int
    type: str | None = None
    tags: tuple[str, ...] = ()
    emblem: Emblem = Emblem.SWORDS
    status: Status = Status.FIGHTING
    hidden: bool = False
    orders: Orders = ADVANCE
    carries_over: bool = True
    locked: bool = False

    def __getstate__(self) -> dict[str, object]:
        """Its fields alone: what is cached need not be sent to the worker."""
        return {name: getattr(self, name) for name in self.__dataclass_fields__}

    def but(self, **changes: Any) -> Self:
        is_same_kind = changes.keys().isdisjoint(("abilities", "tags", "type"))
        return replaced(self, changes, ("is_structure", "range", "climbs", "kinds") if is_same_kind else ())

    @property
    def is_fighting(self) -> bool:
        return self.status is Status.FIGHTING

    @cached_property
    def is_structure(self) -> bool:
        return any(each.structure for each in self.abilities)

    @cached_property
    def range(self) -> int:
        return 0 if self.is_structure else max((each.range for each in self.abilities), default=0)

    @cached_property
    def climbs(self) -> bool:
        return any(each.climbs for each in self.abilities)

    @property
    def shoots_structures(self) -> bool:
        return any(each.shoots_structures for each in self.abilities)

    @property
    def is_siege_engine(self) -> bool:
        """Whether it is made to destroy structures, and so goes for them."""
        return (self.shoots_structures and self.range > 1) or any(
            names_any(each.when.against, frozenset({STRUCTURE})) and (each.power > 0 or each.inflicts)
            for each in self.abilities
        )

    @property
    def can_advance(self) -> bool:
        return not self.is_structure and any(each.advance for each in self.abilities)

    @cached_property
    def kinds(self) -> frozenset[str]:
        """The words by which an ability's condition matches it, squashed."""
        words = (*self.tags, self.type or "", *(each.name for each in self.abilities))
        return frozenset(map(squash, (*words, *[STRUCTURE] * self.is_structure)))

    def pace(self, *, straight: bool) -> int:
        """The hexes in one move."""
        return 0 if self.is_structure else self.speed + self._extra_move(straight)

    def can_enter(self, terrain: Terrain) -> bool:
        """A structure stands anywhere: a gate in a wall, or a drawbridge on a moat."""
        return self.is_structure or super().can_enter(terrain)


@dataclass(frozen=True, kw_only=True)
class Pc(Mover):
    load: Load = Load.LIGHT
    down: bool = False

    @property
    def speed(self) -> int:
        return _SPEED_UNDER[self.load]

    @property
    def can_act(self) -> bool:
        return self.at is not None and not self.down

    def pace(self, *, straight: bool) -> int:
        """The hexes in one move."""
        return self.speed + self._extra_move(straight)

    def _climbs(self, terrain: Terrain) -> bool:
        """G4."""
        return (terrain.fortified and not terrain.impassable) or super()._climbs(terrain)
