"""The map of a dealt battle, and the hexes on which each army may stand."""

from dataclasses import dataclass, field

from wartable.core.system import Json
from wartable.dealing.inputs import Part
from wartable.systems.flashpoints.dealing.sections import SIZES, FieldInputs
from wartable.systems.flashpoints.maps.landscapes import Landscape, landscape, walled_town
from wartable.systems.flashpoints.rules.hexes import Geometry, Hex
from wartable.systems.flashpoints.rules.terrain import stock_legend, stock_terrain

GEOMETRY = Geometry()
_SYMBOLS = {"road": "r", "town": "T", "fields": "w", "ford": ":", "sea": "S", "cliff": "C", "rampart": "R"}
_SYMBOLS |= {"rubble": "b", "sand": "s"}
"""For the terrain that has no stock symbol."""
_MARKS = {
    Landscape.RIVER_CROSSING: "bridge",
    Landscape.HILL: "peak",
    Landscape.SHORE: "town",
}
"""The terrain that is fought over. Elsewhere it is the road."""


@dataclass(frozen=True, kw_only=True)
class Battlefield:
    ground: list[list[str]]
    mark: Hex
    """What is fought over: the gate, if there is one."""
    west: list[Hex]
    """Where the party's side stands, or in a siege the besiegers."""
    east: list[Hex]
    ford: Hex | None = None
    keep: Hex | None = None
    ramparts: list[Hex] = field(default_factory=list)

    def as_map(self) -> Json:
        symbols = {terrain.name: symbol for symbol, terrain in stock_legend().items()} | _SYMBOLS
        used = {name for row in self.ground for name in row}
        return {
            "legend": {symbol: name for name, symbol in _SYMBOLS.items() if name in used},
            "grid": "".join(" ".join(symbols[name] for name in row) + "\n" for row in self.ground),
        }


def spot(at: Hex) -> complex:
    """Where a hex lies on paper."""
    return complex(*GEOMETRY.centre(at))


def battlefield(inputs: FieldInputs) -> Battlefield:
    kind, size, seed = (
        inputs.place_section.landscape,
        SIZES[inputs.minutes],
        inputs.dice(Part.GROUND).randrange(10**6),
    )
    if kind is Landscape.SIEGE:
        town = walled_town(size.columns, size.rows, GEOMETRY, seed)
        outside = [at for at in town.outside if at.column <= town.gate.column]
        return Battlefield(
            ground=town.ground,
            mark=town.gate,
            west=outside,
            east=town.streets,
            keep=town.keep,
            ramparts=town.ramparts,
        )
    rows = landscape(kind, size.columns, size.rows, GEOMETRY, seed)
    ground = {Hex(x, y): name for y, row in enumerate(rows) for x, name in enumerate(row)}
    middle = spot(Hex(size.columns // 2, size.rows // 2))
    marks = (at for at, name in ground.items() if name == _MARKS.get(kind, "road"))
    mark = min(
        marks, key=lambda at: _crossways(spot(at) - middle), default=Hex(size.columns // 2, size.rows // 2)
    )
    closed = {each.name for each in stock_terrain() if each.impassable} | {"bridge", "ford"}
    free = {at for at, name in ground.items() if name not in closed and at != mark}
    return Battlefield(
        ground=rows,
        mark=mark,
        west=[at for at in _reached(free, 0) if at.column <= mark.column],
        east=[at for at in _reached(free, size.columns - 1) if at.column >= mark.column],
        ford=next((at for at, name in ground.items() if name == "ford"), None),
    )


def _crossways(away: complex) -> float:
    """A distance in which east and west count for more, as each army needs room."""
    return abs(complex(3 * away.real, away.imag))


def _reached(free: set[Hex], column: int) -> list[Hex]:
    reached = edge = {at for at in free if at.column == column}
    while edge := {each for at in edge for each in GEOMETRY.around(at)} & free - reached:
        reached = reached | edge
    return sorted(reached)
