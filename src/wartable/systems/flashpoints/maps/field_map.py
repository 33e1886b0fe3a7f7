"""The field as an SVG picture, for screen, export and paper alike."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from wartable.core.images import data_url
from wartable.paper.svg import Box, document, fill, stroke, tag
from wartable.systems.flashpoints.maps.art import ground, roads_and_walls
from wartable.systems.flashpoints.maps.art.lettering import MARGIN, NOBODY, Standing, centre, margins, names
from wartable.systems.flashpoints.maps.art.paints import NIGHT, PARCHMENT, Theme
from wartable.systems.flashpoints.maps.art.plan import PITCH, RADIUS, Plan, corners
from wartable.systems.flashpoints.maps.art.scenery import scenery
from wartable.systems.flashpoints.maps.art.waters import waters
from wartable.systems.flashpoints.rules.field import Field, Label, Picture
from wartable.systems.flashpoints.rules.hexes import Geometry, Hex, Hexes
from wartable.systems.flashpoints.rules.terrain import Look, Terrain, stock_legend

__all__ = ["PITCH", "bounds", "embedded", "field_svg", "swatch_svg"]

_LAYERS = (
    ground.terraces,
    ground.farmland,
    ground.washes,
    roads_and_walls.roads,
    waters,
    roads_and_walls.crossings,
    roads_and_walls.walls,
    scenery,
)
_ABOVE_AND_BELOW = {Look.BRIDGE: "~", Look.FORD: "~", Look.RIVER: "?", Look.ROAD: "?", Look.WALL: "?"}
"""Of a swatch: a river, or more of the same."""


def bounds(field: Field, *, tight: bool = False) -> Box:
    """The picture's `viewBox`: left, top, width and height. A `tight` one has no margins.

    A hex's centre is `Geometry.centre` times `PITCH`.
    """
    columns, rows = range(field.columns), range(field.rows)
    outermost = [
        centre(field, Hex(column, row))
        for column in (*columns[:2], *columns[-2:])
        for row in (*rows[:2], *rows[-2:])
    ]
    xs, ys = [each.real for each in outermost], [each.imag for each in outermost]
    halves = (RADIUS, PITCH / 2) if field.geometry.hexes is Hexes.FLAT else (PITCH / 2, RADIUS)
    across, down = (half + (0 if tight else MARGIN) for half in halves)
    return min(xs) - across, min(ys) - down, max(xs) - min(xs) + 2 * across, max(ys) - min(ys) + 2 * down


def field_svg(
    field: Field,
    labels: Sequence[Label] = (),
    *,
    dark: bool = False,
    grid_only: bool = False,
    theme: Theme | None = None,
    tight: bool = False,
    window: Box | None = None,
    pieces: str = "",
    standing: Standing = NOBODY,
    under: str | None = None,
) -> str:
    """A whole SVG document, with the names of the `labels`, and of the units that are `standing`.

    `grid_only` leaves the ground clear, to lie over a picture. A `theme` overrules `dark`. A `window` is the
    only part to draw. `pieces` is markup to stand on the field, and `under` to lie in place of its terrain.
    """
    theme, whole = theme or (NIGHT if dark else PARCHMENT), bounds(field, tight=tight)
    box = window or whole
    plan = Plan(field, theme, box)
    if grid_only or under is not None:
        parts = [] if under is None else [under and _cut_to(box, under, theme), _margin(plan, box)]
        parts += [tag("g", _grid(plan, theme.paper, 4), opacity=0.35), _grid(plan, theme.ink, 1.2, 0.7)]
    else:
        parts = [*_land(plan, box), _grid(plan, theme.ink, 1.3, 0.24 if theme.is_stained else 0.5)]
    parts.append(stroke(plan.edge, theme.ink, 2.4, stroke_opacity=0.45 if theme.is_dark else 0.8))
    parts += [
        "" if tight else margins(field, whole, box, theme),
        pieces,
        names(field, labels, standing, whole, theme),
    ]
    return document(box, "".join(parts), stroke_linecap="round", stroke_linejoin="round")


def swatch_svg(terrain: Terrain, theme: Theme) -> str:
    """The middle hex of a small field, with the neighbours that it needs to look like itself."""
    line = _ABOVE_AND_BELOW.get(terrain.drawn_as, ".")
    field = Field(Geometry(), (f".{line}.", ".?.", f".{line}."), {**stock_legend(), "?": terrain})
    at = centre(field, Hex(1, 1))
    return field_svg(field, theme=theme, tight=True, window=(at.real - 59, at.imag - 54, 118, 108))


def embedded(picture: Picture, data: bytes) -> str:
    """The GM's own picture, to lie `under` a field. It is as high as its own shape makes it."""
    x, y, width = (each * PITCH for each in (picture.x, picture.y, picture.width))
    return tag(
        "image", href=data_url(data), x=x, y=y, width=width, height=20 * width, preserveAspectRatio="xMinYMin"
    )


def _cut_to(box: Box, under: str, theme: Theme) -> str:
    """A picture may fall short of the field, or reach beyond it into the browser's window."""
    place = dict(zip(("x", "y", "width", "height"), box, strict=True))
    return document(box, tag("rect", **place, fill=theme.paper) + under, **place)


def _land(plan: Plan, box: Box) -> Iterator[str]:
    yield from ground.paper(plan, box)
    for layer in _LAYERS:
        yield from layer(plan)
    yield _margin(plan, box)


def _margin(plan: Plan, box: Box) -> str:
    """It is laid over whatever has spilt off the field, which is quicker to draw than a clip."""
    left, top, width, height = box
    page = f"M{left - 2:.0f} {top - 2:.0f}h{width + 4:.0f}v{height + 4:.0f}H{left - 2:.0f}z"
    return fill(page + plan.edge, plan.theme.margin, fill_rule="evenodd")


def _grid(plan: Plan, color: str, width: float, opacity: float = 1) -> str:
    """Three sides of each hex: its neighbours, or the field's edge, give the rest."""
    first, *rest = (plan.point(corner) for corner in corners((0, 0))[:4])
    steps = (to - start for start, to in zip([first, *rest], rest, strict=False))
    sides = "l" + " ".join(f"{step.real:.1f} {step.imag:.1f}" for step in steps)
    lines = defaultdict(list)
    for spot in plan.terrain:
        start = plan.point(spot) + first
        lines[spot[0]].append(f"M{start.real:.1f} {start.imag:.1f}{sides}")
    return "".join(stroke("".join(line), color, width, stroke_opacity=opacity) for line in lines.values())
