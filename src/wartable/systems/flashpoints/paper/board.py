"""The field as the players see it now, with a key to the counters."""

from collections.abc import Iterator

from wartable.core.system import Audience
from wartable.core.words import listing
from wartable.paper.blocks import Block, aside, heading, paragraph, picture, side_by_side, strong
from wartable.paper.export_options import ExportOptions
from wartable.paper.svg import Box
from wartable.systems.flashpoints.maps.art.lettering import centre
from wartable.systems.flashpoints.maps.art.paints import PARCHMENT
from wartable.systems.flashpoints.maps.field_map import PITCH, bounds
from wartable.systems.flashpoints.paper.visible_field import VisibleField
from wartable.systems.flashpoints.rules.state import State

_WIDEST, _TALLEST = 7.25, 6.5
"""In inches."""
_MOST_HEXES = 36
"""Along a side. Of a larger map, only the part round the counters is drawn."""
_HEXES_AROUND = 5
_MOST_LISTED = 24


def board(state: State, options: ExportOptions) -> Block:
    visible = VisibleField.of(state, options.but(audience=Audience.PLAYERS))
    window = _window(visible)
    scale = min(_WIDEST / window[2], _TALLEST / window[3])
    drawing = visible.drawing(PARCHMENT, with_pieces=True, window=window)
    return [
        {
            "kind": "map",
            **drawing,
            "width": window[2] * scale,
            "height": window[3] * scale,
            "own_page": False,
        },
        paragraph(listing(f"{pc.name} at {pc.at}" for pc in visible.party if pc.at), "The party:"),
        list(_armies(visible)),
    ]


def _window(visible: VisibleField) -> Box:
    left, top, width, height = whole = bounds(visible.field)
    places = [centre(visible.field, each.at) for each in (*visible.units, *visible.party) if each.at]
    if max(width, height) <= _MOST_HEXES * PITCH or not places:
        return whole
    xs, ys, around = [at.real for at in places], [at.imag for at in places], _HEXES_AROUND * PITCH
    x, y = max(min(xs) - around, left), max(min(ys) - around, top)
    return x, y, min(max(xs) + around, left + width) - x, min(max(ys) + around, top + height) - y


def _armies(visible: VisibleField) -> Iterator[Block]:
    for side in visible.side_styles:
        if not (units := [unit for unit in visible.units if unit.side == side]):
            continue
        entries = (
            {
                "kind": "beside",
                "left": picture(visible.counter(unit), 8),
                "body": [strong(unit.name), f" {unit.at}", ", fleeing" * (not unit.is_fighting)],
            }
            for unit in units[:_MOST_LISTED]
        )
        more = len(units) - _MOST_LISTED
        yield [heading(side), side_by_side(entries, 4), aside(f"And {more} more." * (more > 0))]
