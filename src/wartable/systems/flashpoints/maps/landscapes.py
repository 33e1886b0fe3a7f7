"""Plausible fields, made from a seed. Armies that start in the west and the east can meet on each."""

import cmath
import heapq
import math
import random
from collections.abc import Callable, Iterable
from itertools import pairwise
from typing import NamedTuple

from wartable.core.model import Keyword
from wartable.systems.flashpoints.rules.hexes import Geometry, Hex

MIN_SIDE = 7
_TOLLS = {"forest": 1.5, "marsh": 3, "hill": 1.5, "peak": 5, "river": 12, "wall": 30, "cliff": 30, "sea": 99}
"""How far a road would go round to miss a hex of each."""
_ROADED = {"river": "bridge", "town": "town"}


class Landscape(Keyword):
    RIVER_CROSSING = "river_crossing"
    HILL = "hill"
    PASS = "pass"
    FOREST = "forest"
    STREETS = "streets"
    SHORE = "shore"
    SIEGE = "siege"


class WalledTown(NamedTuple):
    ground: list[list[str]]
    gate: Hex
    """The one gap in the walls."""
    keep: Hex
    ramparts: list[Hex]
    streets: list[Hex]
    """The hexes within the walls, but for the keep."""
    outside: list[Hex]


def landscape(kind: Landscape, columns: int, rows: int, geometry: Geometry, seed: int) -> list[list[str]]:
    """The stock terrain of each hex, row by row."""
    land = _countryside(kind, columns, rows, geometry, seed)
    _MAKERS[kind](land)
    return land.names()


def walled_town(columns: int, rows: int, geometry: Geometry, seed: int) -> WalledTown:
    """The `SIEGE` landscape, with its places."""
    return _siege(_countryside(Landscape.SIEGE, columns, rows, geometry, seed))


def _countryside(kind: Landscape, columns: int, rows: int, geometry: Geometry, seed: int) -> "_Land":
    land = _Land(columns, rows, geometry, random.Random(f"{kind} {seed}"))
    land.patches("forest", 0.13)
    land.patches("hill", 0.05)
    return land


class _Land:
    def __init__(self, columns: int, rows: int, geometry: Geometry, dice: random.Random) -> None:
        self.columns, self.rows, self.geometry, self._dice = columns, rows, geometry, dice
        self.ground = {Hex(column, row): "open" for row in range(rows) for column in range(columns)}
        self.spots = {at: complex(*geometry.centre(at)) for at in self.ground}

    def names(self) -> list[list[str]]:
        return [[self.ground[Hex(column, row)] for column in range(self.columns)] for row in range(self.rows)]

    def between(self, low: float, high: float) -> float:
        return low + (high - low) * self._dice.random()

    def at(self, east: float, south: float) -> Hex:
        """The hex that lies so far across the field, from 0 to 1."""
        return Hex(round(east * (self.columns - 1)), round(south * (self.rows - 1)))

    def beside(self, at: Hex) -> list[Hex]:
        return [each for each in self.geometry.around(at) if each in self.ground]

    def noise(self, size: float = 1) -> dict[Hex, float]:
        """Smooth noise, mostly between -1 and 1, with a longer wavelength on a larger field."""
        length = size * (2.5 + math.sqrt(len(self.ground)) / 4)
        waves = [
            (
                cmath.rect(math.tau / length * self.between(0.5, 1.3), turn + self.between(0, 1)),
                self.between(0, 7),
            )
            for turn in range(6)
        ]
        return {
            at: sum(math.sin((spot * wave).real + phase) for wave, phase in waves) / 3
            for at, spot in self.spots.items()
        }

    def lay(self, terrain: str, hexes: Iterable[Hex]) -> None:
        self.ground.update(dict.fromkeys(hexes, terrain))

    def patches(self, terrain: str, share: float, among: Iterable[Hex] | None = None) -> None:
        free = [at for at in (self.ground if among is None else among) if self.ground[at] == "open"]
        self.lay(terrain, sorted(free, key=self.noise().__getitem__)[: round(share * len(free))])

    def way(self, start: Hex, end: Hex, extra_cost: Callable[[Hex], float]) -> list[Hex]:
        """The cheapest way, where each hex costs 1 plus its `extra_cost`."""
        came_from, waiting = {start: start}, [(0.0, start)]
        while end not in came_from:
            cost, at = heapq.heappop(waiting)
            for step in self.beside(at):
                if step not in came_from:
                    came_from[step] = at
                    heapq.heappush(waiting, (cost + 1 + extra_cost(step), step))
        way = [end]
        while way[-1] != start:
            way.append(came_from[way[-1]])
        return way

    def road(self, *stops: Hex) -> list[Hex]:
        swell, laid = self.noise(), list[Hex]()

        def extra_cost(at: Hex) -> float:
            astray = 12 * (at.row / (self.rows - 1) - 0.5) ** 2
            return _TOLLS.get(self.ground[at], 0) + abs(swell[at]) / 2 + astray

        for start, end in pairwise(stops):
            laid += self.way(start, end, extra_cost)
        self.ground.update({at: _ROADED.get(self.ground[at], "road") for at in laid})
        return laid

    def edge(self, east: float) -> Hex:
        return self.at(east, self.between(0.3, 0.7))

    def village(self, near: Hex) -> None:
        free = [at for at in self.ground if self.ground[at] in ("open", "forest", "hill")]
        free.sort(key=lambda at: abs(self.spots[at] - self.spots[near]))
        houses = 1 + len(self.ground) // 400
        plots = sorted(free, key=lambda at: abs(self.spots[at] - self.spots[free[0]]))[: 4 * houses + 1]
        self.lay("fields", plots)
        self.lay("town", plots[:houses])


def _river_crossing(land: _Land) -> None:
    """A river from north to south, with a bridge on the road and a ford well away from it."""
    phase, bends, middle = land.between(0, 7), land.between(4, 8), (land.columns - 1) / 2

    def course(row: int) -> float:
        return middle + min(land.columns / 9, land.rows / 6) * math.sin(phase + bends * row / land.rows)

    source, mouth = (Hex(round(course(row)), row) for row in (0, land.rows - 1))
    river = land.way(source, mouth, lambda at: (at.column - course(at.row)) ** 2)
    land.lay("river", river)
    land.patches("marsh", 0.25, dict.fromkeys(each for at in river for each in land.beside(at)))
    bridge = next(at for at in land.road(land.edge(0), land.edge(1)) if at in river)
    shallows = [at for at in river[1:-1] if land.ground[at] == "river"]
    land.lay("ford", [max(shallows, key=lambda at: abs(at.row - bridge.row) * land.between(0.5, 1))])
    land.village(bridge)


def _hill(land: _Land) -> None:
    """One height that commands the field."""
    top, swell = land.spots[land.at(land.between(0.45, 0.65), land.between(0.35, 0.65))], land.noise()
    lie = cmath.rect(1, land.between(-0.7, 0.7))

    def depth(at: Hex) -> float:
        away = (land.spots[at] - top) * lie
        return math.hypot(away.real * 1.4, away.imag) * (1 + swell[at] / 4)

    slopes = sorted(land.ground, key=depth)[: len(land.ground) // 6]
    land.lay("hill", slopes)
    land.lay("peak", slopes[: len(slopes) // 6])
    land.patches("marsh", 0.03)
    road = land.road(land.edge(0), land.edge(1))
    land.village(road[len(road) * 5 // 6])


def _pass(land: _Land) -> None:
    """A ridge from north to south, with a road through it and one goat track over it."""
    gap, swell = land.at(0.5, land.between(0.35, 0.65)), land.noise()
    for at in land.ground:
        height = abs(at.row - gap.row) / land.rows + 0.45
        depth = abs(at.column - gap.column) / max(land.columns / 6, 1.8) / height * (1 + swell[at] / 4)
        if depth < 1.7:
            land.ground[at] = "cliff" if depth < 0.75 else "peak" if depth < 1.1 else "hill"
    land.lay(
        "open", [at for at in land.ground if abs(land.spots[at] - land.spots[gap]) < 0.6 + land.rows / 20]
    )
    track = land.at(0, 0.1 if gap.row > land.rows / 2 else 0.9).row
    land.lay("peak", [at for at in land.ground if at.row == track and land.ground[at] == "cliff"])
    land.road(land.edge(0), gap, land.edge(1))


def _forest(land: _Land) -> None:
    """Thick woods, with a clearing where the road meets a track."""
    clearing = land.at(0.5, land.between(0.4, 0.6))
    land.patches("forest", 0.55)
    land.patches("marsh", 0.12)
    land.lay("open", land.beside(clearing))
    land.road(land.edge(0), clearing, land.edge(1))
    track = land.at(land.between(0.2, 0.8), round(land.between(0, 1)))
    land.lay("road", land.way(clearing, track, lambda at: land.between(0, 1)))


def _streets(land: _Land) -> None:
    """A town that fills the field, with a square where its main streets cross."""
    square, swell = land.at(0.5, land.between(0.4, 0.6)), land.noise()
    outskirts = max(land.columns, land.rows) * 0.42
    built = [at for at in land.ground if abs(land.spots[at] - land.spots[square]) < outskirts + swell[at]]
    land.lay("open", built)
    land.patches("rubble", 0.08, built)
    land.patches("town", 0.9, built)
    rows = range(square.row % 3, land.rows, 3)
    columns = range(square.column % 4, land.columns, 4)
    land.lay("road", [at for at in land.ground if at.row == square.row or at.column == square.column])
    land.lay("road", [at for at in built if at.row in rows or at.column in columns])
    land.lay("open", [at for at in land.beside(square) if land.ground[at] != "road"])


def _shore(land: _Land) -> None:
    """The sea along the south, a beach, and a harbour village on the coast road."""
    phase, bends = land.between(0, 7), land.between(4, 8)
    for at in land.ground:
        tide = land.rows * (0.76 + 0.09 * math.sin(phase + bends * at.column / land.columns))
        if at.row > tide - 1.5:
            land.ground[at] = "sea" if at.row > tide else "sand"
    quay = max(at for at in land.ground if at.column == land.columns // 2 and land.ground[at] != "sea")
    harbour = quay._replace(row=quay.row - 1)
    land.lay("town", [quay, harbour])
    land.road(land.at(0, land.between(0.2, 0.45)), harbour, land.at(1, land.between(0.2, 0.45)))


def _siege(land: _Land) -> WalledTown:
    """A town in the east, with ramparts and a gateway to the west and plain walls behind."""
    radius = 3 if min(land.columns - 3, land.rows) >= 8 else 2
    keep = land.at(0.7, land.between(0.45, 0.55))
    keep = keep._replace(column=min(max(keep.column, radius + 8), land.columns - 2))
    rings = {at: land.geometry.distance(at, keep) for at in land.ground}
    walls = [at for at in rings if rings[at] == radius]
    gate = min(
        walls, key=lambda at: abs(land.spots[at] - land.spots[keep] + radius - land.between(-0.1, 0.1) * 1j)
    )
    streets = [at for at in rings if 0 < rings[at] < radius]
    land.lay("open", [at for at in rings if rings[at] <= radius + 1])
    land.lay("open", [at for at in rings if rings[at] <= radius + 4 and land.ground[at] == "forest"])
    land.patches("fields", 0.25, [at for at in rings if radius + 1 < rings[at] <= 2 * radius + 1])
    land.lay("wall", [at for at in walls if at != gate])
    land.road(land.edge(0), gate, keep)
    land.patches("town", 0.6, streets)
    land.lay("town", [keep])
    ramparts = [at for at in walls if at != gate and land.spots[at].real < land.spots[keep].real + 0.1]
    land.lay("rampart", ramparts)
    return WalledTown(land.names(), gate, keep, ramparts, streets, [at for at in rings if rings[at] > radius])


_MAKERS: dict[Landscape, Callable[[_Land], object]] = {
    Landscape.RIVER_CROSSING: _river_crossing,
    Landscape.HILL: _hill,
    Landscape.PASS: _pass,
    Landscape.FOREST: _forest,
    Landscape.STREETS: _streets,
    Landscape.SHORE: _shore,
    Landscape.SIEGE: _siege,
}
