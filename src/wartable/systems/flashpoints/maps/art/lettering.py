"""The words on the map: column letters, row numbers and the names of places and units."""

from collections.abc import Sequence
from typing import NamedTuple

from wartable.paper.svg import SERIF, Box, fill, polygon, tag, text
from wartable.systems.flashpoints.maps.art.paints import Theme
from wartable.systems.flashpoints.maps.art.plan import PITCH
from wartable.systems.flashpoints.maps.names import Plate, Sign, Token, place_names
from wartable.systems.flashpoints.rules.field import Field, Label
from wartable.systems.flashpoints.rules.hexes import Hex, column_letters

MARGIN = 44
_TOWARDS = {"up": -1j, "down": 1j, "left": -1, "right": 1}


class Standing(NamedTuple):
    """What stands on the field: the units to name, each one's colour, and what else no name may cover."""

    units: tuple[Sign, ...] = ()
    colors: tuple[str, ...] = ()
    tokens: tuple[Token, ...] = ()


NOBODY = Standing()


def centre(field: Field, at: Hex) -> complex:
    return complex(*field.geometry.centre(at)) * PITCH


def margins(field: Field, whole: Box, shown: Box, theme: Theme) -> str:
    """Each letter and number stands in line with the nearest hex that it names."""
    left, top, width, height = whole
    inset, words = MARGIN / 2 + 3, []
    for column in range(field.columns):
        for row, y in ((0, top + inset), (field.rows - 1, top + height - inset)):
            words.append((column_letters(column), complex(centre(field, Hex(column, row)).real, y + 8)))
    for row in range(field.rows):
        for column, x in ((0, left + inset), (field.columns - 1, left + width - inset)):
            words.append((str(row + 1), complex(x, centre(field, Hex(column, row)).imag + 8)))
    seen = (text(word, at) for word, at in words if _is_near(at, shown))
    return _set("".join(seen), 24, fill=theme.ink, fill_opacity=0.8)


def names(field: Field, labels: Sequence[Label], standing: Standing, box: Box, theme: Theme) -> str:
    """The secret places' are in brackets."""
    spots = [centre(field, label.at) for label in labels]
    places = tuple(
        Sign(f"[{label.name}]" if label.hidden else label.name, at.real, at.imag)
        for label, at in zip(labels, spots, strict=True)
    )
    placed = place_names(standing.units, places, standing.tokens, box)
    halo, drawn = theme.margin if theme.is_dark else theme.paper, ""
    for label, at, plate in zip(labels, spots, placed.places, strict=True):
        if plate:
            words = _lines(plate, at + complex(plate.dx, plate.dy))
            behind = tag("g", words, fill=halo, stroke=halo, stroke_width=plate.size / 2.6, opacity=0.92)
            ink = theme.secret if label.hidden else theme.ink
            drawn += _set(behind + words, plate.size, font_style="italic", fill=ink)
    for (_, x, y), color, plate in zip(standing.units, standing.colors, placed.units, strict=True):
        if plate:
            drawn += unit_name(plate, complex(x + plate.dx, y + plate.dy), color)
    return drawn


def unit_name(plate: Plate, middle: complex, color: str) -> str:
    """A plate that is edged in its side's colour, and points at its unit."""
    width, height, towards = plate.width, plate.height, _TOWARDS[plate.towards]
    edge = middle + (towards * width / 2 if towards.real else towards * height / 2 - plate.dx)
    corner = middle - complex(width, height) / 2
    # Across a counter's foot, a dark point would spoil the Power.
    ink = "#fffbf1" if plate.towards == "up" else "#181818"
    point = fill(polygon(edge + towards * 8, edge + towards * 8j, edge - towards * 8j), ink)
    shape = {"x": corner.real, "y": corner.imag, "width": width, "height": height, "rx": 5}
    ground = tag("rect", **shape, fill="#fffbf1", stroke=color, stroke_width=2)
    return point + ground + _set(_lines(plate, middle), plate.size, fill="#181818")


def _lines(plate: Plate, middle: complex) -> str:
    first = middle + 1j * plate.size * (0.8 - len(plate.lines) / 2)
    return "".join(text(line, first + 1j * plate.size * row) for row, line in enumerate(plate.lines))


def _is_near(at: complex, box: Box) -> bool:
    left, top, width, height = box
    return -PITCH < at.real - left < width + PITCH and -PITCH < at.imag - top < height + PITCH


def _set(words: str, size: float, **attributes: object) -> str:
    return tag(
        "g", words, font_family=SERIF, font_size=size, font_weight="bold", text_anchor="middle", **attributes
    )
