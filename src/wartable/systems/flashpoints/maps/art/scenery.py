"""Which stamps stand on each kind of ground, and where."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from wartable.paper.svg import fill, xy
from wartable.systems.flashpoints.maps.art import stamps
from wartable.systems.flashpoints.maps.art.paints import Paint
from wartable.systems.flashpoints.maps.art.plan import Plan, chance, wobble
from wartable.systems.flashpoints.maps.art.stamps import Pen, Stamp
from wartable.systems.flashpoints.maps.art.waters import is_broad
from wartable.systems.flashpoints.rules.terrain import Look

_BAND = 25
"""Stamps whose feet lie in one strip of this depth share their paths. Strips are drawn back to front."""
_LARGE = 1200
"""On a field of more hexes than this, stamps are fewer, larger and plainer."""


class Scatter(NamedTuple):
    kinds: tuple[Stamp, ...]
    places: tuple[complex, ...]
    """Their feet, from the centre of the hex. The first three cover it by themselves."""
    wobble: float = 5
    share: float = 1
    """How many of the places are taken."""
    sizes: tuple[float, ...] = (0.9, 1, 1.12)


_GROVE = (-17 - 14j, 33 + 14j, -16 + 45j, 18 - 16j, -33 + 16j, 0 + 15j, 19 + 45j)
_SCATTERS = {
    Look.OPEN: Scatter((stamps.TUFT,), (-12 - 12j, 14 + 18j), wobble=16, share=0.22),
    Look.FOREST: Scatter((stamps.OAK, stamps.OAK, stamps.FIR), _GROVE, wobble=4),
    Look.MARSH: Scatter(
        (stamps.REEDS, stamps.REEDS, stamps.POOL), (-14 - 16j, 24 + 8j, -4 + 33j, -24 + 9j, 17 - 20j)
    ),
    Look.HILL: Scatter((stamps.KNOLL, stamps.RIDGE), (-7 - 4j, 7 + 27j), wobble=7, sizes=(0.85, 0.95, 1.05)),
    Look.PEAK: Scatter((stamps.MOUNTAIN,), (0 + 26j,), sizes=(0.95, 1.05, 1.15)),
    Look.SEA: Scatter((stamps.WAVE,), (-6 - 12j, 6 + 18j), wobble=9, share=0.4),
    Look.RIVER: Scatter((stamps.WAVE,), (0j,), wobble=12, share=0.6, sizes=(0.7, 0.85)),
    Look.CLIFF: Scatter((stamps.CRAG,), (0 - 4j, -19 + 22j, 17 + 32j)),
    Look.TOWN: Scatter(
        (stamps.COTTAGE,) * 4 + (stamps.STEEPLE,),
        (-15 - 13j, 24 + 14j, 0 + 38j, 19 - 14j, -22 + 15j),
        wobble=3,
    ),
    Look.RUBBLE: Scatter(
        (stamps.STONE, stamps.BLOCK),
        tuple(each * 0.85 - 6j for each in _GROVE),
        wobble=7,
        sizes=(0.6, 0.85, 1.15),
    ),
    Look.SAND: Scatter((stamps.DUNE,), (-8 - 12j, 8 + 22j), wobble=7, share=0.8),
    Look.SNOW: Scatter((stamps.DRIFT, stamps.FLAKE), (-2 - 20j, -20 + 12j, 19 + 22j)),
    Look.METAL: Scatter((stamps.PLATE,), (0j,), wobble=0, sizes=(1,)),
    Look.FIRE: Scatter((stamps.FLAME,), (0j, -22 + 24j, 20 + 30j), sizes=(0.85, 1, 1.2)),
}


def scenery(plan: Plan) -> Iterator[str]:
    strips: dict[tuple[int, Paint, Stamp], list[tuple[str, float]]] = defaultdict(list)
    wet = plan.spots(Look.RIVER, Look.SEA)
    narrows = {spot for spot in plan.spots(Look.RIVER) if not is_broad(spot, wet)}
    for look, scatter in _SCATTERS.items():
        most = 3 if len(plan.terrain) > _LARGE else len(scatter.places)
        places = scatter.places[:most]
        growth = 1.35 if len(places) < len(scatter.places) else 1
        for paint, region in plan.regions(look).items():
            for spot in sorted(region - narrows):
                for salt, place in enumerate(places):
                    if (roll := chance(spot, salt) / scatter.share) < 1:
                        foot = plan.point(spot) + place + wobble(spot, scatter.wobble, salt)
                        stamp = scatter.kinds[int(roll * len(scatter.kinds))]
                        size = scatter.sizes[int(roll * 1000) % len(scatter.sizes)] * growth
                        strips[int(foot.imag // _BAND), paint, stamp].append((xy(foot), size))
    for (_, paint, stamp), feet in sorted(strips.items(), key=lambda strip: strip[0][0]):
        for pen, path in _plainer(stamp) if len(plan.terrain) > _LARGE else stamp:
            yield _drawn("".join([f"M{foot}{_scaled(path, size)}" for foot, size in feet]), pen, paint)


def _plainer(stamp: Stamp) -> Stamp:
    fine = (stamps.DARK, stamps.GLINT, stamps.MARK)
    return stamp if len(stamp) < 3 else tuple(part for part in stamp if part[0] not in fine)


def _drawn(path: str, pen: Pen, paint: Paint) -> str:
    inside = getattr(paint, pen.fill) if pen.fill else "none"
    if pen.line is None:
        return fill(path, inside)
    return fill(path, inside, stroke=getattr(paint, pen.line), stroke_width=pen.width)


@cache
def _scaled(path: str, size: float) -> str:
    return re.sub(r"[\d.]+", lambda number: f"{round(float(number[0]) * size, 1):g}", path)
