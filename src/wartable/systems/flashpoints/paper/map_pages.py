"""The map on paper: whole, with its key, or spread over pages at one inch to a hex."""

import math
from collections.abc import Iterator
from dataclasses import replace

from wartable.core.errors import Refusal
from wartable.paper.blocks import Block, aside, heading, picture, side_by_side, strong, together
from wartable.paper.export_options import ExportOptions
from wartable.systems.flashpoints.maps.art.paints import BLACK_AND_WHITE, PAPER, Theme
from wartable.systems.flashpoints.maps.field_map import PITCH, bounds, swatch_svg
from wartable.systems.flashpoints.paper.visible_field import VisibleField
from wartable.systems.flashpoints.rules.terrain import Terrain

MAX_TILES = 100
_SHORT_KEY = 16
_TEXT_MARGINS = 1.2
_OWN_PAGE_MARGINS = (0.8, 1.2)
_TILE_MARGINS = 1.0
_OVERLAP = 0.3
_SMALLEST_HEX = 0.36
"""All in inches. A map whose hexes would be smaller than this under the title gets a page of its own."""


def front(head: Block, visible: VisibleField, options: ExportOptions, later: list[Terrain]) -> list[Block]:
    """The title, the map and its key. After the GM's own picture comes the drawn map that the key fits.

    The key also has the terrain that may appear `later`.
    """
    whole, own_page = _whole(visible, options, with_pieces=True)
    key = _key(visible, options, later)
    if visible.picture:
        ground, _ = _whole(replace(visible, picture=None), options)
        name = heading("The ground, as the rules read it")
        key = [ground, name, key] if own_page else [name, ground, key]
    return [whole, head, key] if own_page else [head, whole, key]


def _whole(visible: VisibleField, options: ExportOptions, *, with_pieces: bool = False) -> tuple[Block, bool]:
    """The map, and whether it takes a page of its own."""
    width, height = (each / PITCH for each in bounds(visible.field)[2:])
    across, down = options.paper.inches
    inches = min((across - _TEXT_MARGINS) / width, down * 0.56 / height, 1)
    if own_page := inches < _SMALLEST_HEX:
        across, down = (down, across) if width > height else (across, down)
        inches = min((across - _OWN_PAGE_MARGINS[0]) / width, (down - _OWN_PAGE_MARGINS[1]) / height)
    size = {"width": width * inches, "height": height * inches}
    drawing = visible.drawing(_theme(visible), with_pieces=with_pieces)
    return {"kind": "map", **drawing, **size, "own_page": own_page}, own_page


def _key(visible: VisibleField, options: ExportOptions, later: list[Terrain]) -> Block:
    used = set("".join(visible.field.grid))
    structures = {unit.type or "structure": unit for unit in visible.units if unit.is_structure}
    drawn = [each for symbol, each in visible.field.legend.items() if symbol in used and not each.hole]
    kinds = dict.fromkeys([*drawn, *later, *[visible.field.rubble] * bool(structures)])
    entries: list[Block] = [
        {
            "kind": "beside",
            "left": picture(swatch_svg(each, _theme(visible)), 10),
            "body": [strong(each.name), aside(each.effects), aside(each.notes if options.is_for_gm else "")],
        }
        for each in kinds
    ]
    entries += [
        {
            "kind": "beside",
            "left": picture(visible.counter(unit), 10),
            "body": [strong(name), aside("friends pass, enemies must break it; leaves rubble")],
        }
        for name, unit in structures.items()
    ]
    return side_by_side(entries, 4) if len(entries) > _SHORT_KEY else together(side_by_side(entries, 4))


def tiles(visible: VisibleField, options: ExportOptions) -> Iterator[Block]:
    """Bare of counters, since the players put their own on it."""
    left, top, width, height = (each / PITCH for each in bounds(visible.field))
    room = [side - _TILE_MARGINS for side in options.paper.inches]

    def pages(across: float, down: float) -> tuple[int, int]:
        columns = math.ceil((width - _OVERLAP) / (across - _OVERLAP))
        return columns, math.ceil((height - _OVERLAP) / (down - _OVERLAP))

    flipped = math.prod(pages(room[1], room[0])) < math.prod(pages(*room))
    columns, rows = pages(*(reversed(room) if flipped else room))
    if columns * rows > MAX_TILES:
        raise Refusal(
            f"With one-inch hexes this map would take {columns * rows} pages, and the most is {MAX_TILES}."
            " Print it whole, or crop it to the battlefield."
        )
    across, down = (width - _OVERLAP) / columns, (height - _OVERLAP) / rows
    for row in range(rows):
        for column in range(columns):
            x, y = left + column * across, top + row * down
            window = (x * PITCH, y * PITCH, (across + _OVERLAP) * PITCH, (down + _OVERLAP) * PITCH)
            yield {
                "kind": "tile",
                **visible.drawing(_theme(visible), window=window),
                "flipped": flipped,
                "width": across + _OVERLAP,
                "height": down + _OVERLAP,
                "body": f"Row {row + 1} of {rows}, sheet {column + 1} of {columns}."
                " Print at 100%, trim to the dashes, and overlap.",
            }


def _theme(visible: VisibleField) -> Theme:
    return BLACK_AND_WHITE if visible.is_grey else PAPER
