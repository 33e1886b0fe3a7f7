"""The geometry for drawing a field: its hexes' points, and the outlines of its regions."""

import math
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from functools import cached_property

from wartable.paper.svg import Box, xy
from wartable.systems.flashpoints.maps.art.paints import Paint, Theme
from wartable.systems.flashpoints.rules.field import Field
from wartable.systems.flashpoints.rules.hexes import Hex, Hexes
from wartable.systems.flashpoints.rules.terrain import Look, Terrain

PITCH = 100
RADIUS = PITCH / math.sqrt(3)

Spot = tuple[int, int]
"""A point of the lattice on which all centres and corners lie: across the staggered lines in half radii,
and along them in half pitches. Whole numbers let neighbours agree on the corners that they share."""

_NEAR = 3
_STEPS = ((3, 1), (0, 2), (-3, 1), (-3, -1), (0, -2), (3, -1))
_CORNERS = ((2, 0), (1, 1), (-1, 1), (-2, 0), (-1, -1), (1, -1))
"""The edge from each corner to the next faces the step of the same number."""


def around(spot: Spot) -> list[Spot]:
    across, along = spot
    return [(across + a, along + b) for a, b in _STEPS]


def corners(spot: Spot) -> list[Spot]:
    across, along = spot
    return [(across + a, along + b) for a, b in _CORNERS]


def chance(spot: Spot, salt: int = 0) -> float:
    """A random number from 0 up to 1, hashed from a spot, so that changing one hex redraws no other."""
    mixed = (spot[0] * 73856093 ^ spot[1] * 19349663 ^ salt * 83492791) & 0xFFFFFFFF
    return (mixed * (mixed ^ 0x9E3779B9) >> 13 & 0xFFFF) / 0x10000


def wobble(spot: Spot, reach: float, salt: int = 0) -> complex:
    return complex(chance(spot, salt + 101) - 0.5, chance(spot, salt + 211) - 0.5) * 2 * reach


def rims(region: Collection[Spot]) -> Iterator[list[Spot]]:
    """The corners along each edge of a region, inner edges included."""
    onward = {}
    for spot in sorted(region):
        for side, beside in enumerate(around(spot)):
            if beside not in region:
                own = corners(spot)
                onward[own[side]] = own[(side + 1) % 6]
    while onward:
        start, corner = onward.popitem()
        rim = [start]
        while corner != start:
            rim.append(corner)
            corner = onward.pop(corner)
        yield rim


class Plan:
    def __init__(self, field: Field, theme: Theme, box: Box) -> None:
        """It takes in the hexes in the `box`, and those near enough to bear on how they are drawn."""
        left, top, width, height = (each / PITCH for each in box)
        self.theme = theme
        self.is_flat = field.geometry.hexes is Hexes.FLAT
        self.terrain: dict[Spot, Terrain] = {}
        self.look: dict[Spot, Look] = {}
        self._by_look: dict[Look, dict[Paint, set[Spot]]] = defaultdict(lambda: defaultdict(set))
        looks = {symbol: each.drawn_as for symbol, each in field.legend.items() if not each.hole}
        by_symbol = defaultdict(list)
        for row, symbols in enumerate(field.grid):
            for column, symbol in enumerate(symbols):
                x, y = field.geometry.centre(Hex(column, row))
                if (
                    symbol in looks
                    and -_NEAR < x - left < width + _NEAR
                    and -_NEAR < y - top < height + _NEAR
                ):
                    spot = (3 * column, round(2 * y)) if self.is_flat else (3 * row, round(2 * x))
                    self.terrain[spot], self.look[spot] = field.legend[symbol], looks[symbol]
                    by_symbol[symbol].append(spot)
        for symbol, spots in by_symbol.items():
            self._by_look[looks[symbol]][self.paint(spots[0])].update(spots)

    def point(self, spot: Spot) -> complex:
        across, along = spot[0] * RADIUS / 2, spot[1] * PITCH / 2
        return complex(across, along) if self.is_flat else complex(along, across)

    def paint(self, spot: Spot) -> Paint:
        return self.theme.paint(self.look[spot], self.terrain[spot].color)

    def regions(self, *looks: Look) -> dict[Paint, set[Spot]]:
        """The hexes of some looks, parted by their paint."""
        found: dict[Paint, set[Spot]] = defaultdict(set)
        for look in looks:
            for paint, spots in self._by_look[look].items():
                found[paint] |= spots
        return found

    def spots(self, *looks: Look) -> set[Spot]:
        return set().union(*self.regions(*looks).values())

    @cached_property
    def edge(self) -> str:
        """The outline of the whole field."""
        return self.sharp_outline(self.terrain)

    def sharp_outline(self, region: Collection[Spot]) -> str:
        loops = ([self.point(corner) for corner in rim] for rim in rims(region))
        return "".join(f"M{' '.join(f'{p.real:.1f} {p.imag:.1f}' for p in loop)}z" for loop in loops)

    def outline(self, region: Iterable[Spot], *, rugged: bool = False) -> str:
        """The outline of a region as a hand would draw it. It runs on past the edge of the field."""
        region = set(region)
        region |= {off for off, shore in self._beyond.items() if 2 * len(shore & region) >= len(shore)}
        return "".join(self._rugged(rim) if rugged else self._rounded(rim) for rim in rims(region))

    @cached_property
    def _beyond(self) -> dict[Spot, set[Spot]]:
        """Each place just off the field, with the hexes beside it."""
        found = defaultdict(set)
        for spot in self.terrain:
            for beside in around(spot):
                if beside not in self.terrain:
                    found[beside].add(spot)
        return found

    def _rounded(self, rim: list[Spot]) -> str:
        exact, ease = [self.point(corner) for corner in rim], 0.18 if len(rim) > 6 else 0
        points = [
            exact[at] * (1 - 2 * ease)
            + (exact[at - 1] + exact[(at + 1) % len(rim)]) * ease
            + wobble(corner, 6)
            for at, corner in enumerate(rim)
        ]
        bends = (
            f"{xy(one)} {xy((one + two) / 2)}"
            for one, two in zip(points, [*points[1:], points[0]], strict=True)
        )
        return f"M{xy((points[-1] + points[0]) / 2)}Q{' '.join(bends)}z"

    def _rugged(self, rim: list[Spot]) -> str:
        points = []
        for at, corner in enumerate(rim):
            last, here = self.point(rim[at - 1]), self.point(corner)
            points += [last + (here - last) * part / 4 + wobble(corner, 7, part) for part in (1, 2, 3)]
        return f"M{' '.join(map(xy, points))}z"
