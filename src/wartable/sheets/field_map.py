"""The field as an SVG picture, for screen, export and paper alike."""

import math
from collections.abc import Sequence
from html import escape

from wartable.systems.flashpoints.field import Field, Label
from wartable.systems.flashpoints.hexes import Hex, Hexes

PITCH = 100
"""The distance between neighbours' centres. A hex's centre is `Geometry.centre` times this."""
MARGIN = 44
_GROUND = {"forest": "#7f9f62", "river": "#86b4c8", "sea": "#86b4c8", "hill": "#d2b478", "open": "#efe3c2"}


def bounds(field: Field) -> tuple[float, float, float, float]:
    """The picture's `viewBox`: left, top, width and height."""
    half, radius = PITCH / 2, PITCH / math.sqrt(3)
    across, down = (radius, half) if field.geometry.hexes is Hexes.FLAT else (half, radius)
    rim = [Hex(c, r) for c in range(field.columns) for r in (0, field.rows - 1)]
    rim += [Hex(c, r) for r in range(field.rows) for c in (0, field.columns - 1)]
    xs, ys = zip(*map(field.geometry.centre, rim), strict=True)
    left, top = min(xs) * PITCH - across - MARGIN, min(ys) * PITCH - down - MARGIN
    return left, top, max(xs) * PITCH + across + MARGIN - left, max(ys) * PITCH + down + MARGIN - top


def field_svg(field: Field, labels: Sequence[Label] = (), *, dark: bool = False) -> str:
    """A whole SVG document."""
    start, radius = (0 if field.geometry.hexes is Hexes.FLAT else 30), PITCH / math.sqrt(3)
    angles = [math.radians(start + 60 * each) for each in range(6)]
    parts = []
    for at in field:
        x, y = (each * PITCH for each in field.geometry.centre(at))
        points = " ".join(f"{x + radius * math.cos(a):.1f},{y + radius * math.sin(a):.1f}" for a in angles)
        fill = _GROUND.get(field[at].drawn_as.value, "#b0a48c")
        parts.append(f'<polygon points="{points}" fill="{fill}" stroke="#554" opacity="{1 - dark / 2}"/>')
    for label in labels:
        x, y = (each * PITCH for each in field.geometry.centre(label.at))
        parts.append(f'<text x="{x}" y="{y}" text-anchor="middle">{escape(label.name)}</text>')
    box = " ".join(map(str, bounds(field)))
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{box}">{"".join(parts)}</svg>'
