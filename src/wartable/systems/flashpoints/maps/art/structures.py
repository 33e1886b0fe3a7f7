"""Gates, other structures, ladders and battlements, for counters that are 100 across."""

from wartable.paper.svg import fill, stroke

STONE, _SHADE, _INK = "#c9c9c9", "#898989", "#181818"

GATEHOUSE = "M-46 40V-44h8v7h7v-7h8v14h6v-7h8v7h5v-7h8v7h5v-7h8v7h6v-14h8v7h7v-7h8V40z"
DOORS = "M-27 40V0A27 23 0 0 1 27 0V40z"
BLOCK = "M-46 40V-40h20v9h16v-9h20v9h16v-9h20V40z"
PANEL = "M-25-23H25V33H-25z"

_JOINTS = "M-46-20h20M26-20h20M-46 0h19M27 0h19M-46 20h19M27 20h19M-37-20V0M37-20V0M-35 20v20M35 20v20"
_CRACKS = (
    "M-34-38l5 13-8 9 7 12-4 9M-29-25l11 3 5 9M46 6l-11 4-3 11-9 3",
    "M33-38l-6 12 8 8-7 13M27-26l-11 6-2 8M-46 14l12 5 4 10 10 2",
    "M2-36l-6 10 7 7M46-14l-9 5M-46-8l9-3M30 40l4-10 8-4",
)
_FALLEN = ("", "M-49 45l3-11 11-2 6 7-2 6zM-27 46l3-7 8 1 2 6z", "M22 46l3-9 10-5 12 4 2 10zM8 47l3-6h7l2 6z")


def masonry(outline: str) -> str:
    joints = stroke(_JOINTS, _SHADE, 1.8, stroke_linecap="butt")
    return fill(outline, STONE) + joints + stroke(outline, _INK, 3)


def damage(lost: float) -> str:
    """More cracks and fallen stones for each quarter of its Power that a structure has `lost`."""
    stages = min(int(lost * 4) + 1, len(_CRACKS)) if lost > 0 else 0
    fallen = fill("".join(_FALLEN[:stages]), _SHADE, stroke=_INK, stroke_width=2)
    return stroke("".join(_CRACKS[:stages]), _INK, 3.4) + fallen


def ladder() -> str:
    """It leans on a die's right."""
    rungs = "".join(f"M{28 + step * 1.6:.1f} {-30 + step * 12}h13" for step in range(6))
    lines = f"M27-38 37 38M40-38 47 38{rungs}"
    return stroke(lines, _INK, 6.5) + stroke(lines, "#f0f0f0", 3)


def battlements() -> str:
    """They stand before a unit that is on a rampart."""
    outline = "M-38 48V30h12v8h9v-4h12v4h10v-4h12v4h9v-8h12V48z"
    return fill(outline, STONE, stroke=_INK, stroke_width=2.6)
