"""A war's map as a picture, for paper and for the shelf."""

from itertools import pairwise
from textwrap import wrap

from wartable.core.system import Json
from wartable.sheets.art.svg import SERIF, document, stroke, tag, text, xy

_COLUMN, _ROW = 190, 96
_WIDTH, _HEIGHT = 132, 62
_INK, _PAPER, _PLAQUE = "#2a2118", "#ebe1cb", "#fffbf1"
_TONES = {"victory": "#2a6638", "draw": "#85520a", "defeat": "#a52a1f"}
_DASHES = {"draw": "2 6", "defeat": "9 6"}


def chart_svg(chart: Json, *, grey: bool = False, as_cover: bool = False) -> str:
    """Roads are solid after a victory, dotted after a draw and dashed after a defeat."""
    width, height, tones = chart["columns"] * _COLUMN, chart["rows"] * _ROW, {} if grey else _TONES

    def at(point: list[float]) -> complex:
        return complex((point[0] + 0.5) * _COLUMN, point[1] * _ROW + height / 2)

    drawn = []
    for road in chart["roads"]:
        results = road["results"]
        result = None if len(results) % 3 == 0 else "victory" if "victory" in results else results[-1]
        path = _curve(list(map(at, road["points"])))
        drawn.append(
            stroke(path, tones.get(result or "", _INK), 2.5, stroke_dasharray=_DASHES.get(result or ""))
        )
    drawn += [_place(each, at(each["point"]), tones.get(each["result"], _INK)) for each in chart["places"]]
    margin = max(width * 0.53 - height, 0) / 2 if as_cover else 0
    box = (0, -margin, width, height + 2 * margin)
    ground = tag("rect", y=box[1], width=width, height=box[3], fill=_PAPER) if as_cover else ""
    return document(box, ground + "".join(drawn), font_family=SERIF, text_anchor="middle")


def _curve(points: list[complex]) -> str:
    edge = _WIDTH / 2
    bends = (
        f"L{xy(start + edge)}C{xy(start + _COLUMN / 2)} {xy(end - _COLUMN / 2)} {xy(end - edge)}L{xy(end)}"
        for start, end in pairwise(points)
    )
    return f"M{xy(points[0])}{''.join(bends)}"


def _place(place: Json, centre: complex, tone: str) -> str:
    corner = centre - complex(_WIDTH, _HEIGHT) / 2
    shape = {"width": _WIDTH, "height": _HEIGHT, "rx": 6 if place["system"] else _HEIGHT // 2}
    lines = wrap(place["name"], 15, max_lines=3, placeholder="…")
    top = centre + (5.5 - 8.5 * (len(lines) - 1)) * 1j
    return tag(
        "rect", x=corner.real, y=corner.imag, **shape, fill=_PLAQUE, stroke=tone, stroke_width=2
    ) + "".join(
        text(line, top + 17j * row, font_size=16, font_weight=700, fill=_INK)
        for row, line in enumerate(lines)
    )
