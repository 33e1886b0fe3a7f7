"""Moving several units the same way."""

import math

from wartable.core.model import Keyword
from wartable.systems.flashpoints.rules.fighting import melees_of
from wartable.systems.flashpoints.rules.hexes import Hex, Hexes
from wartable.systems.flashpoints.rules.movement import Path, Pathfinder
from wartable.systems.flashpoints.rules.state import State
from wartable.systems.flashpoints.rules.units import Unit

_COST_OF_DRIFT = 0.75
"""How much a step sideways counts against a step forward: enough to keep a line in its lanes."""


class Direction(Keyword):
    EAST = "east"
    SOUTHEAST = "southeast"
    SOUTH = "south"
    SOUTHWEST = "southwest"
    WEST = "west"
    NORTHWEST = "northwest"
    NORTH = "north"
    NORTHEAST = "northeast"


_DEGREES = {
    Direction.EAST: 0,
    Direction.SOUTHEAST: 45,
    Direction.SOUTH: 90,
    Direction.SOUTHWEST: 135,
    Direction.WEST: 180,
    Direction.NORTHWEST: 225,
    Direction.NORTH: 270,
    Direction.NORTHEAST: 315,
}


def progress(state: State, direction: Direction, at: Hex) -> tuple[float, float]:
    """How far a hex lies in a direction, and how far to one side. Diagonals follow the hexes' own."""
    degrees, grain = _DEGREES[direction], -15 if state.field.geometry.hexes is Hexes.FLAT else 15
    angle = math.radians(degrees + {45: grain, 135: -grain}.get(degrees % 180, 0))
    x, y = state.field.geometry.centre(at)
    return x * math.cos(angle) + y * math.sin(angle), y * math.cos(angle) - x * math.sin(angle)


def march(state: State, unit: Unit, direction: Direction, most: int) -> Path | None:
    """The move that takes a unit farthest that way. It halts on meeting the enemy, and stays in a melee."""
    start, lane = progress(state, direction, unit.place)
    if any(progress(state, direction, enemy.place)[0] > start + 0.1 for enemy in melees_of(state, unit)):
        return None

    def gain(at: Hex) -> tuple[float, bool]:
        forward, aside = progress(state, direction, at)
        keeps_its_lane = unit.place.row == at.row or unit.place.column == at.column
        return round(forward - start - _COST_OF_DRIFT * abs(aside - lane), 6), keeps_its_lane

    reach = {
        at: path
        for at, path in Pathfinder(state, unit, halt_at_contact=True).reach().items()
        if len(path) <= most
    }
    best = max(reach, key=gain, default=None)
    return reach[best] if best and gain(best)[0] > 0 else None
