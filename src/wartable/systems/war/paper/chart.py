"""A war's map as a picture, for paper and for the shelf."""

from itertools import pairwise
from textwrap import wrap
from typing import NamedTuple

from wartable.paper.svg import SERIF, document, stroke, tag, text, xy
from wartable.systems.war.rules.view_types import Chart, ChartPlace

_COLUMN, _ROW = 190, 96
_WIDTH, _HEIGHT = 132, 62
_DASHES = {"draw": "2 6", "defeat": "9 6"}


class _Palette(NamedTuple):
    ink: str
    ground: str
    plaque: str
    tones: dict[str, str]
    """Of each result."""


_LIGHT = _Palette(
    "#2a2118", "#ebe1cb", "#fffbf1", {"victory": "#2a6638", "draw": "#85520a", "defeat": "#a52a1f"}
)
_DARK = _Palette(
    "#eee6d5", "#131519", "#262a33", {"victory": "#7cc78e", "draw": "#eab45f", "defeat": "#f28c7f"}
)
_GREY = _Palette("#000000", "#ffffff", "#ffffff", {})


def chart_svg(chart: Chart, *, grey: bool = False, dark: bool = False, as_cover: bool = False) -> str:
    """Roads are solid after a victory, dotted after a draw and dashed after a defeat."""
    width, height = chart["columns"] * _COLUMN, chart["rows"] * _ROW
    palette = _GREY if grey else _DARK if dark else _LIGHT

    def at(point: list[float]) -> complex:
        return complex((point[0] + 0.5) * _COLUMN, point[1] * _ROW + height / 2)

    drawn = []
    for road in chart["roads"]:
        results = road["results"]
        result = "" if len(results) % 3 == 0 else "victory" if "victory" in results else results[-1]
        path = _curve(list(map(at, road["points"])))
        tone = palette.tones.get(result, palette.ink)
        drawn.append(stroke(path, tone, 2.5, stroke_dasharray=_DASHES.get(result)))
    drawn += [_place(each, at(each["point"]), palette) for each in chart["places"]]
    margin = max(width * 0.53 - height, 0) / 2 if as_cover else 0
    box = (0, -margin, width, height + 2 * margin)
    ground = tag("rect", y=box[1], width=width, height=box[3], fill=palette.ground) if as_cover else ""
    return document(box, ground + "".join(drawn), font_family=SERIF, text_anchor="middle")


def _curve(points: list[complex]) -> str:
    edge = _WIDTH / 2
    bends = (
        f"L{xy(start + edge)}C{xy(start + _COLUMN / 2)} {xy(end - _COLUMN / 2)} {xy(end - edge)}L{xy(end)}"
        for start, end in pairwise(points)
    )
    return f"M{xy(points[0])}{''.join(bends)}"


def _place(place: ChartPlace, centre: complex, palette: _Palette) -> str:
    corner = centre - complex(_WIDTH, _HEIGHT) / 2
    shape = {"width": _WIDTH, "height": _HEIGHT, "rx": 6 if place["system"] else _HEIGHT // 2}
    lines = wrap(place["name"], 15, max_lines=3, placeholder="…")
    top = centre + (5.5 - 8.5 * (len(lines) - 1)) * 1j
    tone = palette.tones.get(place["result"] or "", palette.ink)
    plaque = tag(
        "rect", x=corner.real, y=corner.imag, **shape, fill=palette.plaque, stroke=tone, stroke_width=2
    )
    face = {"font_size": 16, "font_weight": 700, "fill": palette.ink}
    return plaque + "".join(text(line, top + 17j * row, **face) for row, line in enumerate(lines))
