"""A hex map as another program had it, with its terrain still under that program's names."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from wartable.core.errors import Refusal
from wartable.systems.flashpoints.rules.hexes import Geometry, Hex, Hexes, Shifted

MAX_SIDE = 500
MAX_KINDS = 2000
MAX_DEPTH = 8
"""The most kinds of terrain kept for one hex. Deeper ones would not show."""
MAX_PATH_STEPS = 100_000

Stack = tuple[str, ...]
"""The kinds of terrain in one hex, from the bottom up."""


class Place(NamedTuple):
    at: Hex
    name: str
    hidden: bool = False
    notes: str = ""


@dataclass
class ForeignMap:
    title: str
    geometry: Geometry
    hexes: dict[Hex, Stack] = field(default_factory=dict)
    """What the players may see. A hex that is missing is a hole."""
    secrets: dict[Hex, Stack] = field(default_factory=dict)
    """Terrain that the source keeps for the GM alone."""
    places: list[Place] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)
    """What was dropped, and what else the GM should be told."""
    _path_steps: int = 0

    @property
    def corner(self) -> Hex:
        """The last column and row."""
        return Hex(max(at.column for at in self.hexes), max(at.row for at in self.hexes))

    def paint(self, at: Hex, kind: str, secret: bool = False) -> None:
        self.paint_all([(at, kind)], secret)

    def paint_all(self, kinds: Iterable[tuple[Hex, str]], secret: bool = False) -> None:
        layer = self.secrets if secret else self.hexes
        for at, kind in kinds:
            layer[at] = _on_top(layer.get(at, ()), kind)
            if secret:
                self.hexes.setdefault(at, ())

    def trace(self, points: Iterable[Hex], kind: str, secret: bool = False) -> bool:
        """Paint a river or a road from point to point, where there are hexes under it. False if nowhere."""
        legs = list(pairwise(points))
        self._path_steps += sum(self.geometry.distance(*leg) + 1 for leg in legs)
        if self._path_steps > MAX_PATH_STEPS:
            raise Refusal(f"Its rivers and roads run for over {MAX_PATH_STEPS:,} hexes. Draw fewer.")
        under = [(at, kind) for leg in legs for at in self._between(*leg) if at in self.hexes]
        self.paint_all(under, secret)
        return bool(under)

    def _between(self, at: Hex, end: Hex) -> Iterator[Hex]:
        """Each step is to the neighbour nearest the end by column and row numbers, as Text Mapper draws."""
        yield at
        while at != end:
            around = self.geometry.around(at)
            at = min(around[3:] + around[:3], key=lambda to: (end[0] - to[0]) ** 2 + (end[1] - to[1]) ** 2)
            yield at

    def drop(self, number: int, what: str) -> None:
        if number:
            self.remarks.append(f"Left out: {what} ({number}).")

    def kinds(self) -> Counter[str]:
        """In how many hexes each kind of terrain is."""
        kinds = Counter[str]()
        for stack, number in Counter([*self.hexes.values(), *self.secrets.values()]).items():
            kinds.update(dict.fromkeys(stack, number))
        return kinds

    def trimmed(self) -> "ForeignMap":
        """Cut to the box around its hexes, which is how each reader hands it over."""
        if not self.hexes:
            raise Refusal("The map has no painted hexes.")
        first = Hex(min(at.column for at in self.hexes), min(at.row for at in self.hexes))
        last = self.corner
        require_size(last.column - first.column + 1, last.row - first.row + 1)
        if len(self.kinds()) > MAX_KINDS:
            raise Refusal(f"The map has over {MAX_KINDS:,} kinds of terrain, which is too many to assign.")
        trimmed = self.cropped(first, last)
        trimmed.drop(len(self.places) - len(trimmed.places), "names and notes that lie off the map")
        return trimmed

    def cropped(self, first: Hex, last: Hex) -> "ForeignMap":
        """The part from `first` to `last`, in which every hex keeps its neighbours."""
        columns, rows = range(first.column, last.column + 1), range(first.row, last.row + 1)

        def moved(layer: dict[Hex, Stack]) -> dict[Hex, Stack]:
            if first == (0, 0):
                return {at: stack for at, stack in layer.items() if at[0] in columns and at[1] in rows}
            return {
                Hex(column - first.column, row - first.row): stack
                for (column, row), stack in layer.items()
                if column in columns and row in rows
            }

        geometry = self.geometry
        if (first.column if geometry.hexes is Hexes.FLAT else first.row) % 2:
            other = Shifted.ODD if geometry.shifted is Shifted.EVEN else Shifted.EVEN
            geometry = replace(geometry, shifted=other)
        places = [
            place._replace(at=Hex(place.at.column - first.column, place.at.row - first.row))
            for place in self.places
            if place.at.column in columns and place.at.row in rows
        ]
        return ForeignMap(
            self.title, geometry, moved(self.hexes), moved(self.secrets), places, [*self.remarks]
        )


@lru_cache(maxsize=4096)
def _on_top(below: Stack, kind: str) -> Stack:
    return (*[each for each in below[1 - MAX_DEPTH :] if each != kind], kind)


def require_size(columns: int, rows: int) -> None:
    if max(columns, rows) > MAX_SIDE:
        raise Refusal(
            f"The map is {columns:,} by {rows:,} hexes, and up to {MAX_SIDE} by {MAX_SIDE} can be imported."
            " Cut it down in the program that made it."
        )


def hex_under(geometry: Geometry, across: float, down: float) -> Hex:
    """The hex at a point that is so many columns and rows from the centre of A1."""
    if not abs(across) + abs(down) < 1e6:
        raise ValueError("a point lies far off the map")
    line = 3**0.5 / 2
    x, y = (across * line, down) if geometry.hexes is Hexes.FLAT else (across, down * line)
    near = Hex(round(across), round(down))

    def distance(at: Hex) -> float:
        centre = geometry.centre(at)
        return (centre[0] - x) ** 2 + (centre[1] - y) ** 2

    return min([near, *geometry.around(near)], key=distance)
