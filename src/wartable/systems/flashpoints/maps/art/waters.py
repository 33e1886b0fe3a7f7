"""Rivers and seas."""

from collections import defaultdict
from collections.abc import Iterator

from wartable.paper.svg import fill, stroke
from wartable.systems.flashpoints.maps.art.courses import CROSSINGS, Course
from wartable.systems.flashpoints.maps.art.paints import Paint, mix
from wartable.systems.flashpoints.maps.art.plan import Plan, Spot, around
from wartable.systems.flashpoints.rules.terrain import Look

_WIDTH = 52
"""A river fills most of its hex, since it bars the whole of it."""


def waters(plan: Plan) -> Iterator[str]:
    """Bank, shallows and depths are each laid for all waters at once, so that they flow together."""
    rivers, seas = plan.regions(Look.RIVER), plan.regions(Look.SEA)
    for paint, crossings in _under_crossings(plan, Look.RIVER, set()).items():
        rivers[paint] |= crossings
    flowing = set[Spot]().union(*rivers.values())
    for paint, crossings in _under_crossings(plan, Look.SEA, flowing).items():
        seas[paint] |= crossings
    # Two courses, which wander apart and together, make a river that swells and narrows.
    outlets, pinned = plan.spots(Look.SEA), plan.spots(*CROSSINGS)
    course, twin = (
        Course(plan, flowing, outlets=outlets, pinned=pinned, meander=13, salt=salt) for salt in (1, 2)
    )
    wet = flowing.union(*seas.values())
    for paint, spots in rivers.items():
        seas[paint] |= {spot for spot in spots if is_broad(spot, wet)}
    lines = {paint: course.line(spots) + twin.line(spots) for paint, spots in rivers.items()}
    coasts = {paint: plan.outline(spots) for paint, spots in seas.items()}
    for tone, spread in ((_damp, 18), (_bank, 4), (_shallows, 0)):
        yield from (stroke(line, tone(paint), _WIDTH + spread) for paint, line in lines.items())
        yield from (stroke(coast, tone(paint), 8 + spread) for paint, coast in coasts.items())
    for paint, coast in coasts.items():
        yield fill(coast, paint.body, stroke=_shallows(paint), stroke_width=8)
    yield from (stroke(line, paint.body, _WIDTH - 16) for paint, line in lines.items())
    for paint, spots in rivers.items():
        current = course.line(filter(course.is_narrow, spots))
        for shift, dashes in (("translate(-7 -5)", "0 12 30 200"), ("translate(7 6)", "0 50 22 200")):
            yield stroke(
                current, paint.light, 1.8, stroke_dasharray=dashes, stroke_linecap="butt", transform=shift
            )


def is_broad(spot: Spot, wet: set[Spot]) -> bool:
    """Where three hexes of water touch, a river has shores like a lake's."""
    ring = around(spot)
    return any(ring[side - 1] in wet and ring[side] in wet for side in range(6))


def _under_crossings(plan: Plan, water: Look, taken: set[Spot]) -> dict[Paint, set[Spot]]:
    """The bridges and fords that such water reaches, by its paint."""
    found, dry = defaultdict(set), plan.spots(*CROSSINGS) - taken
    reached = [
        (each, plan.paint(each))
        for spot in sorted(dry)
        for each in around(spot)
        if plan.look.get(each) is water
    ]
    while reached:
        spot, paint = reached.pop()
        for each in dry.intersection(around(spot)):
            dry.remove(each)
            found[paint].add(each)
            reached.append((each, paint))
    return found


def _damp(paint: Paint) -> str:
    return paint.wash


def _bank(paint: Paint) -> str:
    return paint.ink


def _shallows(paint: Paint) -> str:
    return mix(paint.body, paint.light, 0.55)
