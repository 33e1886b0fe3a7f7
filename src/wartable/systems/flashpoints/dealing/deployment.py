"""Choosing each army's troops, and giving them their hexes and their orders."""

from collections.abc import Sequence
from enum import Enum, auto
from itertools import count, cycle

from wartable.core.system import Json
from wartable.core.words import squash
from wartable.dealing.inputs import written
from wartable.dealing.pack import Troop
from wartable.systems.flashpoints.dealing.battlefield import GEOMETRY, Battlefield, spot
from wartable.systems.flashpoints.dealing.sections import PackSection, Size
from wartable.systems.flashpoints.rules.abilities import Ability
from wartable.systems.flashpoints.rules.armies import Muster, UnitEntry, UnitType, with_stock
from wartable.systems.flashpoints.rules.hexes import Hex

_COLUMN = spot(Hex(2, 0)).real / 2


class Arm(Enum):
    FOOT = auto()
    SHOOTERS = auto()
    RIDERS = auto()
    FLIERS = auto()


_MIX = (
    (Arm.FOOT,),
    (Arm.SHOOTERS,),
    (Arm.RIDERS, Arm.FLIERS),
    (Arm.FOOT,),
    tuple(Arm),
    (Arm.FOOT,),
    tuple(Arm),
)
_BESIEGERS = ((Arm.FOOT,), (Arm.SHOOTERS,), (Arm.FOOT, Arm.FLIERS), (Arm.FOOT, Arm.FLIERS, Arm.SHOOTERS))
"""What each next unit of an army should be, if the pack has one."""


def unit_of(troop: Troop) -> Json:
    """Its keys as a unit's, but for its hex and its orders."""
    keys = written(troop, "about", "notes")
    speed = keys.get("speed", None if troop.type else "2")
    return keys | {
        "power": keys.get("power", None if troop.type else troop.power),
        "speed": int(speed) if speed and speed.isdecimal() else speed,
        "notes": troop.notes or troop.about or None,
    }


class Deployment:
    """The defenders stand about the mark, and the attackers a march away. Reserves wait behind both."""

    def __init__(self, field: Battlefield, section: PackSection, size: Size, *, west_defends: bool) -> None:
        self._field, self._size = field, size
        self._muster = Muster(
            {squash(each.name): each for each in with_stock(section.abilities, Ability, "abilities")},
            {squash(each.name): each for each in with_stock(section.unit_types, UnitType, "unit_types")},
        )
        self._within, self._without = (field.west, field.east) if west_defends else (field.east, field.west)
        self._forward = _COLUMN if west_defends else -_COLUMN
        """One column towards the attackers."""
        self._taken: set[Hex] = set()
        self._defended = {field.mark}

    def arm_of(self, troop: Troop) -> Arm:
        unit = self._muster.unit(UnitEntry.model_validate({**unit_of(troop), "at": "A1"}), "")
        if any(each.range for each in unit.abilities):
            return Arm.SHOOTERS
        if any("any" in each.crosses for each in unit.abilities):
            return Arm.FLIERS
        return Arm.RIDERS if unit.speed > 2 or "cavalry" in unit.tags else Arm.FOOT

    def mixed(self, troops: Sequence[Troop], number: int, *, attacks: bool) -> list[Troop]:
        """The first of `troops` that make a rounded army."""
        left, chosen = list(troops), list[Troop]()
        for _, arms in zip(range(number), cycle(_BESIEGERS if attacks and self._field.keep else _MIX)):
            chosen.append(next((each for each in left if self.arm_of(each) in arms), left[0]))
            left.remove(chosen[-1])
        return chosen

    def prize(self, unit: Json, *, is_near: bool) -> Json:
        """What the attackers have come for: behind the mark, or in the keep."""
        if self._field.keep and not is_near:
            return self._defending(unit, [self._field.keep], 0) | {"orders": "hold"}
        return self._defending(unit, self._within, -self._forward * (1 if is_near else 2)) | {
            "orders": "hold"
        }

    def gate(self, unit: Json) -> Json:
        return self._defending(unit, [self._field.mark], 0)

    def defenders(self, troops: Sequence[Troop], ram: str) -> list[Json]:
        """`ram` is the quarry of a sortie."""
        places, units = {arm: count() for arm in Arm}, []
        for number, troop in enumerate(troops):
            arm, unit = self.arm_of(troop), unit_of(troop)
            joins = self._size.turn_to_join(number, len(troops))
            if self._field.keep:
                units.append(self._on_the_walls(unit, arm, next(places[arm]), ram))
            elif joins > 1:
                unit = self._defending(unit, self._within, -4 * self._forward + _abreast(number) * 0.5j)
                units.append(unit | {"orders": f"wait until turn {joins} then guard {self._field.mark}"})
            else:
                units.append(self._in_the_field(unit, arm, next(places[arm])))
        return units

    def attackers(self, troops: Sequence[Troop]) -> list[Json]:
        places, units = {arm: count() for arm in Arm}, []
        for number, troop in enumerate(troops):
            arm, unit = self.arm_of(troop), unit_of(troop)
            joins = self._size.turn_to_join(number, len(troops))
            place = next(places[Arm.RIDERS if arm is Arm.FLIERS else arm])
            if arm is Arm.FOOT and self._field.keep and troop.type != "ram":
                unit["abilities"] = list(dict.fromkeys((*troop.abilities, "Ladders")))
            if joins > 1:
                unit["orders"] = f"wait until turn {joins} then seek victory"
            aside = {Arm.FOOT: _abreast(place), Arm.SHOOTERS: _abreast(place + 1)}.get(
                arm, 2.5 * (-1) ** place
            )
            gap = 2 if troop.type == "ram" else self._size.gap + (arm is not Arm.FOOT or joins > 1)
            units.append(self._attacking(unit, self._forward * gap + aside * 1j))
        return units

    def flank(self, north: bool) -> Hex:
        """Where latecomers arrive: at the edge of the field, beside the attackers."""
        wanted = spot(self._field.mark) + 2 * self._forward + (-9j if north else 9j)
        return min(
            (at for at in self._without if at not in self._taken), key=lambda at: abs(spot(at) - wanted)
        )

    def _in_the_field(self, unit: Json, arm: Arm, place: int) -> Json:
        mark = self._field.mark
        if arm is Arm.SHOOTERS:
            unit = self._defending(unit, self._within, -self._forward + _abreast(place + 1) * 1j)
            return unit | {"orders": f"guard {unit['at']}"}
        if arm is not Arm.FOOT and (ford := self._field.ford):
            return self._defending(unit, self._within, spot(ford) - spot(mark)) | {"orders": f"guard {ford}"}
        if arm is not Arm.FOOT:
            unit = self._defending(unit, self._within, -2 * self._forward + 2j * (-1) ** place)
            return unit | {"orders": "wait until turn 2 then advance"}
        return self._defending(unit, [mark, *self._within], _abreast(place) * 1j) | {
            "orders": f"guard {mark}"
        }

    def _on_the_walls(self, unit: Json, arm: Arm, place: int, ram: str) -> Json:
        field = self._field
        if arm in (Arm.RIDERS, Arm.FLIERS):
            unit = self._defending(unit, self._within, -2 * self._forward + 1j)
            return unit | {"orders": f"wait until turn 2 then hunt {ram}"}
        if arm is Arm.FOOT and place % 2 == 0:
            unit = self._defending(unit, self._within, -self._forward)
            return unit | {
                "orders": f"guard {unit['at'] if place == 0 or field.keep in self._taken else field.keep}"
            }
        return self._defending(unit, field.ramparts, 1j if arm is Arm.FOOT else -1j) | {"orders": "hold"}

    def _defending(self, unit: Json, among: Sequence[Hex], offset: complex) -> Json:
        at = self._take(
            [*among] if set(among) - self._taken else [*self._within, *self._field.ramparts], offset
        )
        self._defended.add(at)
        return unit | {"at": str(at)}

    def _attacking(self, unit: Json, offset: complex) -> Json:
        clear = [
            at for at in self._without if all(GEOMETRY.distance(at, each) > 1 for each in self._defended)
        ]
        return unit | {"at": str(self._take(clear if set(clear) - self._taken else self._without, offset))}

    def _take(self, among: Sequence[Hex], offset: complex) -> Hex:
        wanted = spot(self._field.mark) + offset
        at = min(
            (at for at in among if at not in self._taken), key=lambda at: round(abs(spot(at) - wanted), 6)
        )
        self._taken.add(at)
        return at


def _abreast(place: int) -> int:
    """0, -1, 1, -2, 2 and so on."""
    return (place + 1) // 2 * (-1 if place % 2 else 1)
