"""Where the names of units and places go, for the screens, the replay and paper alike.

No name meets another, a token or a unit's Power: one with no room is shortened, or left out. A unit's name
lies across its counter's foot, or else touches that counter, or the PCs on it, and no other.
Sizes are in the units of the map's picture.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import product
from typing import Literal, NamedTuple
from unicodedata import east_asian_width

from wartable.paper.svg import Box

_UNIT_SIZES = {13: 10.5, 16: 6, 19: 3.5, 22: 1.5, 27: 0}
"""Sizes of type, and what counts against each."""
_WIDEST, _LETTERED_MARGIN = 200, 38
_TALLEST_AT_FOOT = 29
"""A taller plate would reach so far over the counter below as to seem its name."""
_FACE, _FOOT = 40, 29
"""From the middle of a counter to its rim, and to just under its Power."""
_OVER_PCS = 72
"""From the middle of a counter to above the tokens that stand round its top."""
_LETTERS = {"iljI.,'’!:; ": 0.29, "ftr-()[]": 0.39, "mwMW…": 0.88}
"""Widths as shares of the type's size. A screen sets a name smaller if its own typeface is wider."""
_BUCKET, _MOST_IN_A_BUCKET = 200, 80

Towards = Literal["up", "down", "left", "right"]


class Sign(NamedTuple):
    """A name, and the middle of what it names."""

    name: str
    x: float
    y: float


class Token(NamedTuple):
    """A PC, or a combat's number."""

    x: float
    y: float
    radius: float


class Plate(NamedTuple):
    """A name as it is set."""

    lines: tuple[str, ...]
    size: float
    width: float
    height: float
    dx: float = 0
    dy: float = 0
    """From the middle of what it names to its own."""
    towards: Towards = "up"
    """Where its unit is."""


class Placed(NamedTuple):
    """In the order of the signs, with `None` where there is no room."""

    units: list[Plate | None]
    places: list[Plate | None]


_Edges = tuple[float, float, float, float]
"""Left, top, right and bottom."""


class _Crowd:
    """Boxes, kept by neighbourhood so that a great battle costs no more for each unit than a small one."""

    def __init__(self, boxes: Iterable[_Edges] = ()) -> None:
        self._buckets: dict[tuple[int, int], list[_Edges]] = defaultdict(list)
        for box in boxes:
            self.add(box)

    def _under(self, box: _Edges) -> Iterator[list[_Edges]]:
        for column in range(int(box[0] // _BUCKET), int(box[2] // _BUCKET) + 1):
            for row in range(int(box[1] // _BUCKET), int(box[3] // _BUCKET) + 1):
                yield self._buckets[column, row]

    def add(self, box: _Edges) -> None:
        for bucket in self._under(box):
            if len(bucket) < _MOST_IN_A_BUCKET:
                bucket.append(box)

    def remove(self, box: _Edges) -> None:
        for bucket in self._under(box):
            if box in bucket:
                bucket.remove(box)

    def meets(self, box: _Edges, but: _Edges | None = None) -> bool:
        left, top, right, bottom = box
        for bucket in self._under(box):
            for other in bucket:
                if (
                    other[0] < right
                    and left < other[2]
                    and other[1] < bottom
                    and top < other[3]
                    and other != but
                ):
                    return True
        return False


@lru_cache(maxsize=16)
def place_names(
    units: tuple[Sign, ...], places: tuple[Sign, ...], tokens: tuple[Token, ...], box: Box
) -> Placed:
    """Units' names start small and grow by turns, so that the first do not take the room of the last."""
    left, top, width, height = box
    faces = _Crowd(_square(x, y, _FACE) for _, x, y in units)
    taken = _Crowd((x - 30, y - 22, x + 30, y + _FOOT - 1) for _, x, y in units)
    standing = _Crowd(_square(*token) for token in tokens)
    for token in tokens:
        taken.add(_square(*token))

    def is_free(edges: _Edges) -> bool:
        is_inside = (
            left <= edges[0] and edges[2] <= left + width and top <= edges[1] and edges[3] <= top + height
        )
        return is_inside and not taken.meets(edges)

    def is_plainly_its_own(unit: Sign, plate: Plate) -> bool:
        if plate.towards == "up" and not plate.dx and plate.height <= _TALLEST_AT_FOOT:
            return True
        edges, own = _edges(unit, plate), _square(unit.x, unit.y, _FACE)
        gap = (unit.x - _FACE / 2, edges[3], unit.x + _FACE / 2, edges[3] + _FACE / 2)
        if edges[3] < own[1] and not standing.meets(gap):
            return False
        above = (unit.x - 1, edges[1] - _FACE / 2, unit.x + 1, edges[1])
        is_at_anothers_foot = plate.towards == "down" and faces.meets(above, own)
        return not is_at_anothers_foot and not faces.meets(edges, own)

    plates: list[Plate | None] = [None] * len(units)
    costs = [float("inf")] * len(units)

    def grow(size: int) -> None:
        for index, unit in enumerate(units):
            old = plates[index]
            if size > min(_UNIT_SIZES) and (not old or old.size < size - 6):
                continue  # it had no room for the last sizes
            if old:
                taken.remove(_edges(unit, old))
            for cost, plate in _unit_plates(unit.name, size):
                if cost >= costs[index]:
                    break
                if is_free(_edges(unit, plate)) and is_plainly_its_own(unit, plate):
                    plates[index], costs[index] = plate, cost
                    break
            if new := plates[index]:
                taken.add(_edges(unit, new))

    def settle(place: Sign) -> Plate | None:
        for plate in _place_plates(place, box):
            edges = _edges(place, plate)
            if edges[1] > top + _LETTERED_MARGIN and is_free(edges) and not faces.meets(edges):
                taken.add(edges)
                return plate
        return None

    sizes = list(_UNIT_SIZES)
    for size in sizes[:2]:
        grow(size)
    settled = [settle(place) for place in places]
    for size in sizes[2:]:
        grow(size)
    return Placed(plates, settled)


def _square(x: float, y: float, half: float) -> _Edges:
    return x - half, y - half, x + half, y + half


def _edges(sign: Sign, plate: Plate) -> _Edges:
    x, y, across, down = sign.x + plate.dx, sign.y + plate.dy, plate.width / 2, plate.height / 2
    return x - across, y - down, x + across, y + down


def _width(line: str) -> float:
    def of(letter: str) -> float:
        usual = 1.0 if east_asian_width(letter) in "WF" else 0.7 if letter.isupper() else 0.57
        return next((width for letters, width in _LETTERS.items() if letter in letters), usual)

    return sum(map(of, line))


@lru_cache(maxsize=4096)
def _settings(name: str) -> Sequence[tuple[tuple[str, ...], float]]:
    """On one line, and on the two that are most even; each with its width."""
    words = name.split(" ")
    splits = [(" ".join(words[:at]), " ".join(words[at:])) for at in range(1, len(words))]
    even = sorted(splits, key=lambda lines: max(map(_width, lines)))[:1]
    return [(lines, max(map(_width, lines))) for lines in [(name,), *even]]


@lru_cache(maxsize=4096)
def _unit_plates(name: str, size: int) -> Sequence[tuple[float, Plate]]:
    """The ways to set a unit's name, each with what counts against it. The best is first."""
    found = []
    for lines, ems in _settings(name):
        width, height = round(ems * size + 8), len(lines) * size + 3
        if width > _WIDEST and size > min(_UNIT_SIZES):
            continue
        under, beside, slide = _FOOT + height / 2, _FACE - 2 + width / 2, max(width / 2 - 24, 0)
        spots: list[tuple[float, float, float, Towards]] = [
            (0, 0, under, "up"),
            (2.6, slide, under, "up"),
            (2.6, -slide, under, "up"),
            (3, 0, -under - 7, "down"),
            (3.4, beside, 4, "left"),
            (3.4, -beside, 4, "right"),
            (5.2, slide, -under - 7, "down"),
            (5.2, -slide, -under - 7, "down"),
            (9, 0, -_OVER_PCS - height / 2, "down"),
        ]
        against = _UNIT_SIZES[size] + width / 80 + len(lines) / 2
        found += [(against + cost, Plate(lines, size, width, height, *spot)) for cost, *spot in spots]  # type: ignore[arg-type]
    if size == min(_UNIT_SIZES):
        for letters in range(min(len(name) - 1, 12), 1, -1):
            short = f"{name.removeprefix('The ')[:letters].rstrip()}…"
            plate = Plate(
                (short,), size, round(_width(short) * size + 8), size + 3, 0, _FOOT + (size + 3) / 2
            )
            found.append((100 - letters, plate))
    return sorted(found)


def _place_plates(place: Sign, box: Box) -> Iterator[Plate]:
    """Along the foot of its hex if it can be, or else ever smaller and farther off."""
    left, _, room, _ = box
    usual = min(max(room / 62, 23), 40)
    for heights in ((36, 0, -36, 62, -62), (84, -84, 112, -112)):
        for size, (lines, ems) in product((usual, usual * 0.8), _settings(place.name)):
            fitted = min(size, (room - 8) / max(ems, 1))
            width, height = ems * fitted + 4, len(lines) * fitted + 2
            for dx, dy in product((0, width / 3, -width / 3, width / 2 + 42, -width / 2 - 42), heights):
                x = min(max(place.x + dx, left + width / 2 + 1), left + room - width / 2 - 1)
                yield Plate(lines, fitted, width, height, x - place.x, dy)
