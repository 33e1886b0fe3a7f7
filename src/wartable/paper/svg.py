"""Writing SVG. Only presentation attributes are used, so that browsers and typst draw the same."""

import re
from html import escape

Box = tuple[float, float, float, float]
"""Left, top, width and height."""

SERIF = "Libertinus Serif, Palatino Linotype, Palatino, Times New Roman, serif"
_NOT_XML = re.compile("[\x00-\x1f\ufffe\uffff]")


def tag(name: str, inside: str = "", /, **attributes: object) -> str:
    """An element. `inside` is markup; `stroke_width` is written `stroke-width`; `None` is left out."""
    written = "".join(
        f' {key.replace("_", "-")}="{_value(value)}"'
        for key, value in attributes.items()
        if value is not None
    )
    return f"<{name}{written}>{inside}</{name}>" if inside else f"<{name}{written}/>"


def document(box: Box, inside: str, **attributes: object) -> str:
    view = " ".join(map(_value, box))
    return tag("svg", inside, xmlns="http://www.w3.org/2000/svg", viewBox=view, **attributes)


def text(words: str, at: complex, **attributes: object) -> str:
    return tag("text", escape(_NOT_XML.sub("", words)), x=at.real, y=at.imag, **attributes)


def fill(path: str, color: str, **attributes: object) -> str:
    return tag("path", d=path, fill=color, **attributes) if path else ""


def stroke(path: str, color: str, width: float, **attributes: object) -> str:
    return fill(path, "none", stroke=color, stroke_width=width, **attributes)


def xy(point: complex) -> str:
    """A point of a path, to the nearest unit. Points are complex numbers: x + y * 1j."""
    return f"{round(point.real)} {round(point.imag)}"


def polygon(*points: complex) -> str:
    return f"M{' '.join(map(xy, points))}z"


def disc(centre: complex, radius: float) -> str:
    half = f"a{radius} {radius} 0 1 0"
    return f"M{xy(centre - radius)}{half} {2 * radius} 0{half} {-2 * radius} 0z"


def _value(value: object) -> str:
    return f"{value:.3f}".rstrip("0").rstrip(".") if isinstance(value, float) else escape(str(value))
