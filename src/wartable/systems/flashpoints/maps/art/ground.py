"""Draws the background: the paper, the levels of height, and each terrain's tint."""

from collections import defaultdict
from collections.abc import Iterator

from wartable.paper.svg import Box, fill, polygon, stroke, tag, xy
from wartable.systems.flashpoints.maps.art.paints import mix
from wartable.systems.flashpoints.maps.art.plan import Plan, Spot, chance, corners, wobble
from wartable.systems.flashpoints.rules.terrain import Look

_WASHED = (Look.SAND, Look.RUBBLE, Look.MARSH, Look.FOREST)
_LEVELS = 3
"""Higher ground than this gets no further terrace."""


def paper(plan: Plan, box: Box) -> Iterator[str]:
    """The open ground, unevenly stained."""
    left, top, width, height = box
    yield tag("rect", x=left, y=top, width=width, height=height, fill=plan.theme.paper)
    if not plan.theme.is_stained:
        return
    for number, color in enumerate(("#8fa24e", "#b98f4a")):
        stops = tag("stop", stop_color=color, stop_opacity=0.09 if plan.theme.is_dark else 0.17)
        stops += tag("stop", offset=1, stop_color=color, stop_opacity=0)
        yield tag("radialGradient", stops, id=f"stain{number}")
    for number in range(15):
        x, y = (number % 5 + chance((number, 1))) / 5, (number // 5 + chance((number, 2))) / 3
        size, paint = 0.12 + 0.14 * chance((number, 3)), f"url(#stain{number % 2})"
        yield tag(
            "ellipse", cx=left + x * width, cy=top + y * height, rx=size * width, ry=size * height, fill=paint
        )


def terraces(plan: Plan) -> Iterator[str]:
    """Each level of high or low ground, whatever grows on it, edged with hachures."""
    paint, heights = plan.theme.paint(Look.HILL), _heights(plan)
    if hollows := [spot for spot, height in heights.items() if height < 0]:
        edge = plan.outline(hollows)
        yield fill(edge, mix(plan.theme.paper, paint.ink, 0.2))
        yield _hachures(edge, paint.mark, 12)
    for level in range(1, min(max(heights.values(), default=0), _LEVELS) + 1):
        edge = plan.outline(spot for spot, height in heights.items() if height >= level)
        yield stroke(edge, paint.shade, 22, opacity=0.16)
        yield _hachures(edge, paint.mark, 19)
        yield fill(
            edge, mix(paint.wash, paint.body, (level - 1) / _LEVELS), stroke=paint.mark, stroke_width=1.3
        )


def washes(plan: Plan) -> Iterator[str]:
    theme = plan.theme
    for look in (Look.OPEN, Look.HILL, Look.PEAK):
        for paint, region in plan.regions(look).items():
            if paint != theme.paint(look):
                yield fill(plan.outline(region), paint.wash)
    for paint, region in plan.regions(Look.TOWN, Look.WALL).items():
        yield fill(plan.outline(region), mix(paint.wash, theme.paint(Look.RUBBLE).wash, 0.6), opacity=0.7)
    for paint, region in plan.regions(*_WASHED).items():
        edge = plan.outline(region)
        yield fill(edge, paint.wash, stroke=paint.wash, stroke_width=14, stroke_opacity=0.4)
    for paint, region in plan.regions(Look.SNOW).items():
        snow = paint.body if theme.is_dark else mix(paint.body, "#ffffff", 0.7)
        yield fill(plan.outline(region), snow, stroke=paint.body, stroke_width=7, stroke_opacity=0.6)
    for paint, region in plan.regions(Look.METAL).items():
        yield fill(plan.sharp_outline(region), paint.wash, stroke=paint.mark, stroke_width=3)
    for paint, region in plan.regions(Look.FIRE).items():
        embers = paint.wash if theme.is_grey else mix(paint.ink, paint.shade, 0.35)
        yield fill(plan.outline(region), embers, stroke=paint.body, stroke_width=16, stroke_opacity=0.45)
    for paint, region in plan.regions(Look.CLIFF).items():
        edge = plan.outline(region, rugged=True)
        yield fill(edge, paint.ink, opacity=0.35, transform="translate(4 7)")
        yield fill(edge, paint.body, stroke=paint.ink, stroke_width=3)


def farmland(plan: Plan) -> Iterator[str]:
    """Two plots to a hex, each ploughed its own way."""
    for paint, region in plan.regions(Look.FIELDS).items():
        crops = (
            paint.wash,
            mix(paint.wash, paint.body, 0.6),
            mix(paint.wash, plan.theme.paint(Look.FOREST).wash, 0.45),
        )
        plots, furrows = defaultdict(list), []
        for spot in sorted(region):
            ring = [plan.point(corner) + wobble(corner, 9) for corner in corners(spot)]
            for side in range(int(chance(spot) * 3), 6, 3):
                plot = [ring[side - each] for each in range(4)]
                plots[int(chance(spot, side + 1) * len(crops))].append(polygon(*plot))
                one, two, three, four = plot if side < 3 else (*plot[1:], plot[0])
                count = 5 if side < 3 else 8
                for step in range(1, count):
                    start, end = one + (two - one) * step / count, four + (three - four) * step / count
                    furrows.append(f"M{xy(start * 0.9 + end * 0.1)} {xy(start * 0.1 + end * 0.9)}")
        for crop, each in plots.items():
            yield fill("".join(each), crops[crop], stroke=mix(crops[2], paint.mark, 0.6), stroke_width=1.6)
        yield stroke("".join(furrows), paint.mark, 1.1, stroke_opacity=0.5)


def _heights(plan: Plan) -> dict[Spot, int]:
    """A wall's height is its own, and not the ground's."""
    raised = (spot for spot, terrain in plan.terrain.items() if terrain.height)
    return {spot: plan.terrain[spot].height for spot in raised if plan.look[spot] is not Look.WALL}


def _hachures(edge: str, color: str, length: int) -> str:
    """A wide line, cut into thin slices."""
    return stroke(edge, color, length, stroke_dasharray="1.3 6", stroke_linecap="butt", opacity=0.75)
