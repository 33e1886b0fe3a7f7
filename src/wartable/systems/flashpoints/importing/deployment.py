"""Somewhere to stand for units that came with no hex."""

import math
from collections.abc import Mapping, Sequence
from typing import Any

from wartable.core.errors import Refusal
from wartable.systems.flashpoints.rules.field import MAX_SIDE, Field, Map
from wartable.systems.flashpoints.rules.hexes import Hex

Sides = Mapping[str, Sequence[Mapping[str, Any]]]
PLACEHOLDER_SIDES: Sides = {
    "Defenders": [{"name": "First company", "type": "pikemen"}],
    "Attackers": [{"name": "First warband", "type": "cavalry"}],
}


def battle_on(ground: dict[str, Any], sides: Sides) -> dict[str, Any]:
    """A scenario's `map` and `sides`."""
    return {"map": ground, "sides": _deployed(sides, Map.model_validate(ground | {"labels": ()}).field())}


def open_field(sides: Sides) -> dict[str, Any]:
    """A map with room for them all, and for every hex that they name."""
    units = [unit for each in sides.values() for unit in each]
    named = [Hex.parse(unit["at"]) for unit in units if "at" in unit]
    side = math.isqrt(4 * len(units))
    columns = max([12, side, *(at.column + 1 for at in named)])
    rows = max([8, side, *(at.row + 1 for at in named)])
    if max(columns, rows) > MAX_SIDE:
        raise Refusal(f"A unit stands beyond the largest map, which is {MAX_SIDE} by {MAX_SIDE} hexes.")
    return {"grid": (" ".join("." * columns) + "\n") * rows}


def _deployed(sides: Sides, field: Field) -> list[dict[str, Any]]:
    """A scenario's `sides`, facing each other across the field. The party is with the first."""
    holders: dict[str, str] = {}
    for unit in (unit for units in sides.values() for unit in units if "at" in unit):
        if holders.setdefault(unit["at"], unit["name"]) != unit["name"]:
            raise Refusal(f"{holders[unit['at']]} and {unit['name']} are both at {unit['at']}. Move one.")
    free, written = set(field) - set(map(Hex.parse, holders)), []
    for number, (name, units) in enumerate(sides.items()):
        spots = iter(_nearest_first(free, field, math.tau * number / len(sides)))
        placed = []
        for unit in units:
            if "at" in unit:
                placed.append(dict(unit))
                continue
            if (at := next(spots, None)) is None:
                raise Refusal("A battle needs at least two hexes.")
            free.remove(at)
            wings = {"abilities": ["flying"]} if field[at].impassable else {}
            placed.append({**unit, **wings, "at": str(at)})
        written.append({"name": name, **({} if number else {"party": True}), "units": placed})
    return written


def _nearest_first(free: set[Hex], field: Field, bearing: float) -> list[Hex]:
    """Passable hexes first, in lines across the way to the middle."""
    outward = complex(-math.cos(bearing), -math.sin(bearing))

    def remoteness(at: Hex) -> tuple[bool, float, Hex]:
        spot = complex((at.column + 0.5) / field.columns - 0.5, (at.row + 0.5) / field.rows - 0.5) / outward
        return field[at].impassable, round(abs(spot.real - 0.3) * 3 + abs(spot.imag), 6), at

    return sorted(free, key=remoteness)
