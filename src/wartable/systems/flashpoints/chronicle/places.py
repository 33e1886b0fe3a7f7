"""What places are called in the middle of a sentence, and how far they are from others."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Iterable
from itertools import count

from wartable.chronicle.prose import within
from wartable.systems.flashpoints.rules.hexes import Geometry, Hex, Hexes, Shifted
from wartable.systems.flashpoints.rules.view_types import PlayersView

_FEATURES = {"forest": "in", "marsh": "in", "hill": "on", "peak": "on", "bridge": "at", "ford": "at"}
_NEAR = 2


def geometry_of(view: PlayersView) -> Geometry:
    return Geometry(Hexes(view["map"]["hexes"]), Shifted(view["map"]["shifted"]))


def where(view: PlayersView, at: Hex) -> str:
    """` near the River Aufidus` or ` on the hill`, or nothing where there is nothing to go by."""
    field, geometry = view["map"], geometry_of(view)
    labels = (each for each in field["labels"] if not each["name"].startswith("To "))  # but signposts
    marks = ((geometry.distance(at, Hex.parse(each["at"])), each["name"]) for each in labels)
    distance, name = min(marks, default=(_NEAR + 1, ""))
    if distance <= _NEAR:
        name = f"the {name}" if name.startswith("River ") else within(name)
        return f" {'near' if distance else 'at'} {name}"
    ground = field["legend"][field["grid"][at.row][at.column]]["name"]
    return f" {_FEATURES[ground]} the {ground}" if ground in _FEATURES else ""


def distance_to_nearest(geometry: Geometry, hexes: Iterable[Hex]) -> Callable[[Hex], int]:
    """How far any hex is from the nearest of these, or 0 if there are none."""
    lines = defaultdict(list)
    for q, r in sorted(map(geometry.axial, hexes)):
        lines[q].append(r)

    def distance(at: Hex) -> int:
        q, r = geometry.axial(at)
        least = None
        for away in count() if lines else ():
            if least is not None and away >= least:
                break
            for across in (away, -away):
                if line := lines.get(q + across):
                    # The nearest of a line is beside the point that lies straight across from the hex.
                    index = bisect_left(line, r - across // 2)
                    for other in line[max(index - 1, 0) : index + 1]:
                        far = max(away, abs(other - r), abs(across + other - r))
                        least = far if least is None else min(least, far)
        return least or 0

    return distance
