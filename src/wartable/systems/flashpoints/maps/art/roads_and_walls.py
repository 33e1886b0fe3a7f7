"""Draws roads, bridges, fords, walls and ramparts."""

from collections.abc import Iterator

from wartable.paper.svg import disc, fill, polygon, stroke, xy
from wartable.systems.flashpoints.maps.art.courses import CROSSINGS, Course, spans
from wartable.systems.flashpoints.maps.art.paints import Paint, mix
from wartable.systems.flashpoints.maps.art.plan import Plan, Spot, chance, wobble
from wartable.systems.flashpoints.rules.terrain import Look


def roads(plan: Plan) -> Iterator[str]:
    ends = spans(plan)
    spots = plan.spots(Look.ROAD, *CROSSINGS)
    course = Course(plan, spots, outlets=plan.spots(Look.TOWN), meander=5, single_file=True)
    lines = [(paint, course.line(region, ends)) for paint, region in plan.regions(Look.ROAD).items()]
    yield from (
        stroke(line, paint.mark, 20, stroke_dasharray="26 5 12 4", stroke_linecap="butt")
        for paint, line in lines
    )
    for paint, line in lines:
        yield stroke(line, paint.shade if plan.theme.is_dark else mix(paint.wash, paint.body, 0.25), 17)


def crossings(plan: Plan) -> Iterator[str]:
    ends = spans(plan)
    for paint, region in plan.regions(Look.FORD).items():
        shoals, stones = "", ""
        for spot in sorted(region):
            one, other = ends[spot]
            way = (other - one) / abs(other - one)
            shoals += f"M{xy(one + way * 18)}L{xy(other - way * 18)}"
            for step in range(7):
                at = one + way * (14 + 12 * step + (8j if step % 2 else -8j)) + wobble(spot, 2, step)
                stones += disc(at, 5 + round(chance(spot, step) * 2))
        yield stroke(shoals, paint.body, 46, opacity=0.7)
        yield fill(stones, paint.light, stroke=paint.ink, stroke_width=1.6)
    for paint, region in plan.regions(Look.BRIDGE).items():
        decks, middles, rails = "", "", ""
        for one, other in (ends[spot] for spot in sorted(region)):
            way = (other - one) / abs(other - one)
            decks += polygon(one + way * 19j, other + way * 19j, other - way * 19j, one - way * 19j)
            middles += f"M{xy(one)}L{xy(other)}"
            for side in (1j * way, -1j * way):
                rail = (
                    one + side * 26,
                    one + side * 19 + way * 9,
                    other + side * 19 - way * 9,
                    other + side * 26,
                )
                rails += f"M{' '.join(map(xy, rail))}"
        yield fill(decks, "#000000", opacity=0.3, transform="translate(4 8)")
        yield fill(decks, mix(paint.body, paint.light, 0.45))
        yield stroke(middles, paint.shade, 38, stroke_dasharray="1.4 7", stroke_linecap="butt")
        yield stroke(rails, paint.ink, 7)
        yield stroke(rails, paint.body, 3)


def walls(plan: Plan) -> Iterator[str]:
    """A rampart is a wall that is broad enough to stand on, and paved."""
    spots = plan.spots(Look.WALL)
    course = Course(plan, spots, outlets=plan.spots(Look.CLIFF))
    for paint, region in plan.regions(Look.WALL).items():
        ramparts = {spot for spot in region if plan.terrain[spot].fortified}
        yield from _wall(course, region - ramparts, paint, 18)
        yield from _wall(course, ramparts, paint, 46, is_paved=True)


def _wall(
    course: Course, spots: set[Spot], paint: Paint, walk: int, *, is_paved: bool = False
) -> Iterator[str]:
    """`walk` is the width between its parapets. A rampart has a tower where it meets a plain wall."""
    ends = {spot for spot in spots if is_paved and (set(course.links[spot]) - spots) & course.knots.keys()}
    sites = [course.knots[spot] for spot in sorted(spots) if spot in ends or _has_tower(course, spot)]
    line, keeps = course.line(spots), course.pools(spots)
    radius, top = 17 + walk // 2, mix(paint.body, paint.light, 0.35)
    towers = "".join(disc(site, radius) for site in sites)
    caps = "butt" if is_paved else None
    yield stroke(line, "#000000", walk + 22, opacity=0.22, transform="translate(5 8)", stroke_linecap=caps)
    yield stroke(line, paint.ink, walk + 20, stroke_linecap=caps)
    yield stroke(line, paint.shade, walk + 15, stroke_linecap=caps)
    yield stroke(line, paint.light, walk + 15, stroke_dasharray="8 6", stroke_linecap="butt")
    yield stroke(line, paint.ink, walk + 3, stroke_linecap=caps)
    yield stroke(line, top, walk, stroke_linecap=caps)
    if is_paved:
        yield stroke(line, paint.shade, walk, stroke_dasharray="1.3 15", stroke_linecap="butt", opacity=0.6)
    yield fill(keeps, top, stroke=top, stroke_width=walk)
    yield fill(towers, paint.ink, stroke=paint.ink, stroke_width=12)
    yield stroke(towers, paint.shade, 7)
    yield stroke(towers, paint.light, 7, stroke_dasharray="9.6 6.7", stroke_linecap="butt")
    yield fill("".join(disc(site, radius - 5) for site in sites), top)


def _has_tower(course: Course, spot: Spot) -> bool:
    """Every end has one. Elsewhere no two stand side by side, and corners come first."""
    links = course.links[spot]
    rivals = [each for each in (spot, *links) if each in course.links and len(course.links[each]) < 4]
    first = min(
        rivals,
        default=None,
        key=lambda each: (len(course.links[each]) > 1, course.is_narrow(each), chance(each)),
    )
    return len(links) < 2 or first == spot
