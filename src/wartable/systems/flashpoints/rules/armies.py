"""Sides, units and PCs as a scenario writes them, and the `Unit` or `Pc` that each becomes."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Annotated, TypeVar

from pydantic import BeforeValidator, Field

from wartable.core.errors import Fault, Location
from wartable.core.model import Color, Name, Whole, Words
from wartable.core.outcome import Lasting
from wartable.core.scenario import Entry
from wartable.core.words import listing, quote, squash, suggest
from wartable.foes.scenario import Pc as AnyPc
from wartable.systems.flashpoints.rules.abilities import Ability
from wartable.systems.flashpoints.rules.hexes import Hex
from wartable.systems.flashpoints.rules.house_rules import die_as_number
from wartable.systems.flashpoints.rules.orders import ADVANCE, Orders
from wartable.systems.flashpoints.rules.scenes import FlashpointTable
from wartable.systems.flashpoints.rules.stock import stock
from wartable.systems.flashpoints.rules.units import LEAST_POWER, Emblem, Load, Pc, Unit

MAX_UNITS = 3000
MAX_PCS = 50
MAX_POWER = 1000
E = TypeVar("E", bound=Entry)


def _word_as_speed(speed: object) -> object:
    return {"slow": 1, "standard": 2, "fast": 3}.get(squash(str(speed)), speed)


Power = Annotated[Whole, Field(ge=LEAST_POWER, le=MAX_POWER), BeforeValidator(die_as_number)]
Speed = Annotated[Whole, Field(ge=0, le=20), BeforeValidator(_word_as_speed)]


class UnitType(Entry):
    power: Power
    """The size of its die."""
    speed: Speed
    """Hexes per turn: a number, `slow`, `standard` or `fast`."""
    abilities: Words = ()
    tags: Words = ()
    """Words by which other units' abilities can know it, such as `cavalry`."""
    emblem: Emblem | None = None


class UnitEntry(Lasting, Entry):
    type: Name | None = None
    """A stock type (F8), or one of `unit_types`."""
    at: Hex
    power: Power | None = None
    """The size of its die, in place of its type's. Required without a type."""
    speed: Speed | None = None
    """Hexes per turn, in place of its type's, or `slow`, `standard` or `fast`. Required without a type."""
    abilities: Words = ()
    """Added to its type's."""
    tags: Words = ()
    """Added to its type's."""
    emblem: Emblem | None = None
    hidden: bool = False
    """Kept off the players' screens until they find it (F4)."""
    locked: bool = False
    """Whether the tuner must leave it alone."""
    orders: Orders | None = None
    """What it does when the computer moves it: `seek victory` (the default), `advance`, `hold`,
    `wait until turn 3`,
    `give ground`, `flank left`, `flank right`, `go to C4`, `guard C4` or `hunt Wyrm`. Chain them as
    `hold until turn 3 then advance`."""


class PcEntry(AnyPc):
    load: Load = Load.LIGHT
    """How far the PC moves (F28)."""
    at: Hex | None = None
    """Without a hex, the PC waits off the map for the GM to place them."""
    abilities: Words = ()


class Side(Entry):
    party: bool = False
    """Whether the PCs act for it."""
    allies: Words = ()
    """Sides that it does not fight. An ally's ally is an ally."""
    color: Color | None = None
    """blue, red, gold, green, purple, teal, orange, black, pink, brown, grey, white, or a code such as
    `'#336699'`."""
    garrison: bool = False
    """Whether the ramparts are its own, so that its units can enter them (G3)."""
    units: Annotated[tuple[UnitEntry, ...], Field(max_length=MAX_UNITS)] = ()
    """Those on the field at the start. There may be none, if an event brings some."""
    flashpoints: FlashpointTable = ()
    """The table for combats against this side, in place of the scenario's."""
    dressing: FlashpointTable = ()
    """Changes to single flashpoints, found by name, for combats against this side."""


def with_stock(own: Iterable[E], kind: type[E], key: str) -> tuple[E, ...]:
    """The stock entries and a scenario's own, which replace any of the same name."""
    return tuple({squash(entry.name): entry for entry in (*_stock_entries(kind, key), *own)}.values())


@cache
def _stock_entries(kind: type[E], key: str) -> tuple[E, ...]:
    return tuple(map(kind.model_validate, stock("armies")[key]))


@dataclass(frozen=True)
class Muster:
    """The abilities and unit types that a battle knows, by their squashed names."""

    abilities: Mapping[str, Ability]
    types: Mapping[str, UnitType]
    garrisons: frozenset[str] = frozenset()
    is_party_garrison: bool = False
    usual_orders: Orders = ADVANCE
    """Those of a unit that has none of its own."""

    def unit(self, entry: UnitEntry, side: str) -> Unit:
        """What `entry` describes, passing over whatever `unit_faults` finds."""
        kind = self.types.get(squash(entry.type or "")) or UnitType(name="none", power=LEAST_POWER, speed=0)
        abilities = self.abilities_named((*kind.abilities, *entry.abilities))
        shoots = any(each.range for each in abilities)
        return Unit(
            name=entry.name,
            side=side,
            at=entry.at,
            type=kind.name if entry.type else None,
            power=entry.power or kind.power,
            start_power=entry.power or kind.power,
            speed=kind.speed if entry.speed is None else entry.speed,
            abilities=abilities,
            tags=tuple(dict.fromkeys((*kind.tags, *entry.tags))),
            emblem=entry.emblem or kind.emblem or (Emblem.BOW if shoots else Emblem.SWORDS),
            hidden=entry.hidden,
            orders=entry.orders or self.usual_orders,
            garrison=side in self.garrisons,
            locked=entry.locked,
            carries_over=entry.carries_over,
            notes=entry.notes or kind.notes,
        )

    def pc(self, entry: PcEntry) -> Pc:
        abilities = self.abilities_named(entry.abilities)
        return Pc(
            name=entry.name,
            at=entry.at,
            load=entry.load,
            abilities=abilities,
            garrison=self.is_party_garrison,
            notes=entry.notes,
        )

    def abilities_named(self, names: Iterable[str]) -> tuple[Ability, ...]:
        return tuple(
            self.abilities[key] for key in dict.fromkeys(map(squash, names)) if key in self.abilities
        )

    def unit_faults(self, entry: UnitEntry, where: Location = ()) -> Iterator[Fault]:
        if entry.type is not None and squash(entry.type) not in self.types:
            cure = suggest(entry.type, [each.name for each in self.types.values()])
            yield Fault(
                (*where, "type"), f"{quote(entry.type)} is not a unit type. {cure}", missing=entry.type
            )
        lacking = [key for key, value in (("power", entry.power), ("speed", entry.speed)) if value is None]
        if entry.type is None and lacking:
            yield Fault(where, f"{entry.name} has no type. Give it a type, or its {listing(lacking)}.")
        yield from self.ability_faults(entry.abilities, where)

    def ability_faults(self, names: Iterable[str], where: Location = ()) -> Iterator[Fault]:
        for index, name in enumerate(names):
            if squash(name) not in self.abilities:
                cure = suggest(
                    name, [each.name.lower().replace(" ", "_") for each in self.abilities.values()]
                )
                yield Fault(
                    (*where, "abilities", index), f"{quote(name)} is not an ability. {cure}", missing=name
                )
