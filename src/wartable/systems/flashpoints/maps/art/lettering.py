"""The words on the map: column letters, row numbers and the names of places."""

from collections.abc import Sequence

from wartable.paper.svg import SERIF, Box, tag, text
from wartable.systems.flashpoints.maps.art.paints import Theme
from wartable.systems.flashpoints.maps.art.plan import PITCH
from wartable.systems.flashpoints.rules.field import Field, Label
from wartable.systems.flashpoints.rules.hexes import Hex, column_letters

MARGIN = 44
_LETTER_WIDTH = 0.52
"""As a share of the type's size. It errs on the wide side, since the typeface is the reader's."""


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


def place_names(field: Field, labels: Sequence[Label], box: Box, theme: Theme) -> str:
    """Names lie along the foot of their hex, clear of a counter's number. Secret ones are in brackets."""
    left, top, width, height = box
    size = min(max(width / 62, 23), 40)
    halos, names = "", ""
    for label in labels:
        name = f"[{label.name}]" if label.hidden else label.name
        fitted = min(size, width / (len(name) * _LETTER_WIDTH))
        half, at = len(name) * fitted * _LETTER_WIDTH / 2, centre(field, label.at)
        at = complex(min(max(at.real, left + half), left + width - half), min(at.imag + 46, top + height - 8))
        halos += text(name, at, font_size=fitted)
        names += text(name, at, font_size=fitted, fill=theme.secret if label.hidden else theme.ink)
    if not names:
        return ""
    halo = theme.margin if theme.is_dark else theme.paper
    behind = tag("g", halos, fill=halo, stroke=halo, stroke_width=size / 4, opacity=0.88)
    return _set(behind + names, size, font_style="italic")


def _is_near(at: complex, box: Box) -> bool:
    left, top, width, height = box
    return -PITCH < at.real - left < width + PITCH and -PITCH < at.imag - top < height + PITCH


def _set(words: str, size: float, **attributes: object) -> str:
    return tag(
        "g", words, font_family=SERIF, font_size=size, font_weight="bold", text_anchor="middle", **attributes
    )
