"""The map as a picture, and what to type into a virtual tabletop so that its grid fits."""

import math

from wartable.core.errors import Refusal
from wartable.paper import typeset
from wartable.paper.export_options import ExportOptions
from wartable.systems.flashpoints.maps.art.lettering import centre
from wartable.systems.flashpoints.maps.art.paints import BLACK_AND_WHITE, NIGHT, PARCHMENT, Theme
from wartable.systems.flashpoints.maps.field_map import PITCH, bounds, embedded
from wartable.systems.flashpoints.paper.visible_field import VisibleField
from wartable.systems.flashpoints.rules.field import Field
from wartable.systems.flashpoints.rules.hexes import Hex, Hexes
from wartable.systems.flashpoints.rules.state import State

MAX_PIXELS = 8192
"""Along either side. Many graphics cards hold no larger picture."""
_USUAL_HEX = 140
_USUAL_PIXELS = 5000
_ROLL20_HEX = 70
_ROLL20_LEGACY = {Hexes.FLAT: (69.585, 79.689), Hexes.POINTY: (75.199, 66.966)}
"""How far apart columns and rows lie in Roll20's Legacy engine, which stretches its hexes."""


def svg(state: State, options: ExportOptions) -> tuple[bytes, list[str]]:
    return VisibleField.of(state, options).svg(_theme(options), with_pieces=options.units).encode(), []


def png(state: State, options: ExportOptions) -> tuple[bytes, list[str]]:
    visible, tight = VisibleField.of(state, options), not options.margins
    width, height = (each / PITCH for each in bounds(visible.field, tight=tight)[2:])
    size = options.hex_size or min(_USUAL_HEX, int(_USUAL_PIXELS / max(width, height)))
    if size > (largest := int(MAX_PIXELS / max(width, height))):
        raise Refusal(
            f"A picture may be up to {MAX_PIXELS:,} pixels along a side."
            f" Choose a hex size of {largest} or less for this map."
        )
    drawing = visible.drawing(_theme(options), with_pieces=options.units, tight=tight)
    under = embedded(*visible.picture) if visible.picture else ""
    data = typeset.png(drawing["svg"], width * size, height * size, under)
    return data, tabletop_settings(visible.field, size) if tight else []


def tabletop_settings(field: Field, size: int) -> list[str]:
    """For a picture that is cropped to its hexes, which are `size` pixels across their flats."""
    left, top, width, height = (each / PITCH for each in bounds(field, tight=True))
    a1 = centre(field, Hex(0, 0)) / PITCH - complex(left, top)
    flat = field.geometry.hexes is Hexes.FLAT
    is_odd = (a1.imag if flat else a1.real) > 0.75

    def pixels(across: float, down: float) -> str:
        return f"{round(width * across)} by {round(height * down)} pixels"

    def in_roll20(across: float, down: float) -> str:
        step = f"{down / 2:.0f} pixels down from" if flat else f"{across / 2:.0f} pixels to the right of"
        return f"{pixels(across, down)}, {step if is_odd else 'in'} the page's top left corner"

    across, down = _ROLL20_LEGACY[field.geometry.hexes]
    stagger = math.sqrt(3) / 2
    legacy = (across / stagger, down) if flat else (across, down / stagger)
    return [
        f"Foundry VTT: grid type Hexagonal {'Columns' if flat else 'Rows'}, {'Odd' if is_odd else 'Even'};"
        f" grid size {size}; scene {pixels(size, size)}; padding 0.",
        f"Roll20: grid type Hex ({'H' if flat else 'V'}). Put the picture on the map layer at"
        f" {in_roll20(_ROLL20_HEX, _ROLL20_HEX)}. In the Legacy engine: {in_roll20(*legacy)}.",
        f"Owlbear Rodeo: grid type Hex {'Horizontal' if flat else 'Vertical'}; {size} pixels to a cell."
        f" Line the grid up with the centre of A1, {a1.real * size:.0f} pixels from the left and"
        f" {a1.imag * size:.0f} from the top.",
        "These settings were worked out from each program's geometry, and have not been tried in them.",
    ]


def _theme(options: ExportOptions) -> Theme:
    return BLACK_AND_WHITE if options.black_and_white else NIGHT if options.dark else PARCHMENT
