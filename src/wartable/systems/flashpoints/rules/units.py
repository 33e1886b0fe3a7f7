"""Units and PCs as they stand on the field."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Self

from wartable.core import outcome
from wartable.core.model import Keyword
from wartable.core.words import squash
from wartable.systems.flashpoints.rules.abilities import ANY, Ability, names_any
from wartable.systems.flashpoints.rules.hexes import Hex
from wartable.systems.flashpoints.rules.orders import ADVANCE, Orders
from wartable.systems.flashpoints.rules.terrain import Terrain

LEAST_POWER = outcome.LEAST_POWER


class Status(Keyword):
    FIGHTING = "fighting"
    FLEEING = "fleeing"
    DESTROYED = "destroyed"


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
    notes: str = ""

    @property
    def place(self) -> Hex:
        """Where it stands, for one that is known to be on the map."""
        assert self.at is not None
        return self.at

    def can_enter(self, terrain: Terrain) -> bool:
        return not terrain.impassable or any(
            names_any(a.crosses, terrain.kinds | {ANY}) for a in self.abilities
        )

    def is_slowed_by(self, terrain: Terrain) -> bool:
        return terrain.slow and not any(names_any(a.strides, terrain.kinds | {ANY}) for a in self.abilities)

    def extra_move(self, *, straight: bool) -> int:
        return sum(each.extra_move for each in self.abilities if straight or not each.straight_line)

    def but(self, **changes: Any) -> Self:
        return replace(self, **changes)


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

    @property
    def is_fighting(self) -> bool:
        return self.status is Status.FIGHTING

    @cached_property
    def range(self) -> int:
        return max((each.range for each in self.abilities), default=0)

    @property
    def can_advance(self) -> bool:
        return any(each.advance for each in self.abilities)

    @cached_property
    def kinds(self) -> frozenset[str]:
        """The words by which an ability's condition matches it, squashed."""
        return frozenset(map(squash, (*self.tags, self.type or "", *(each.name for each in self.abilities))))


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
