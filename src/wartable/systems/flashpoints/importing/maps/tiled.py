"""Hex maps from Tiled, as .tmx or as JSON."""

import base64
import re
import struct
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Any

from wartable.core.errors import Refusal
from wartable.core.words import quote
from wartable.files.foreign import ForeignFile
from wartable.systems.flashpoints.importing.maps.foreign_map import (
    MAX_KINDS,
    MAX_SIDE,
    ForeignMap,
    Place,
    hex_under,
    require_size,
)
from wartable.systems.flashpoints.importing.maps.packing import unpack
from wartable.systems.flashpoints.importing.maps.tiled_file import Chunk, Layer, Thing, TiledMap
from wartable.systems.flashpoints.importing.maps.tilesets import TileNames
from wartable.systems.flashpoints.rules.hexes import Geometry, Hex, Hexes, Shifted

MAX_TILES = 2_000_000
"""In all layers together, empty or not."""
_WITHOUT_FLIPS = 0x0FFFFFFF
_SHAPES = {"orthogonal": "a square grid", "isometric": "an isometric grid", "staggered": "an isometric grid"}


def read_tiled(document: Any, file: ForeignFile) -> ForeignMap:
    """`document` is the map's XML element, or its JSON."""
    if (orientation := str(document.get("orientation"))) != "hexagonal":
        raise Refusal(
            f"It is {_SHAPES.get(orientation, 'another grid')}, not a hex map:"
            f" its orientation is {quote(orientation)}, and must be 'hexagonal'."
        )
    source = TiledMap.read(document)
    # Tiled counts columns and rows from 0, so its odd ones are our even ones.
    shifted = Shifted.EVEN if source.staggerindex == "odd" else Shifted.ODD
    found = ForeignMap(
        file.title, Geometry(Hexes.FLAT if source.staggeraxis == "x" else Hexes.POINTY, shifted)
    )
    layers, names = list(_flattened(source.layers, Layer())), TileNames(source.tilesets, file)
    chunks = [
        (layer, chunk) for layer in layers for chunk in (*layer.chunks, layer) if chunk.data is not None
    ]
    if sum(chunk.width * chunk.height for _, chunk in chunks) > MAX_TILES:
        require_size(*max((chunk.width, chunk.height) for _, chunk in chunks))
        raise Refusal(f"Its layers hold over {MAX_TILES:,} tiles, which is the most that can be imported.")
    _paint(found, chunks, names)
    things = [(layer, thing) for layer in layers for thing in layer.objects]
    for layer, thing in things:
        if name := thing.name or (str(thing.text.get("text") or "") if isinstance(thing.text, dict) else ""):
            at = _under(thing, layer, source, found.geometry)
            found.places.append(Place(at, name, hidden=not (layer.visible and thing.visible)))
    found.remarks += names.remarks
    found.drop(len(things) - len(found.places), "objects with no name")
    found.drop(sum(bool(layer.image) for layer in layers), "image layers")
    return found.trimmed()


def _paint(found: ForeignMap, chunks: list[tuple[Layer, Chunk]], names: TileNames) -> None:
    @lru_cache(maxsize=1)  # the layers of a finite map all cover the same hexes
    def hexes(x: int, y: int, width: int, height: int) -> list[Hex]:
        return [Hex(column, row) for row in range(y, y + height) for column in range(x, x + width)]

    kinds: dict[int, str] = {}
    for layer, chunk in chunks:
        ids = [gid & _WITHOUT_FLIPS for gid in _tile_ids(layer, chunk)]
        new = [gid for gid in dict.fromkeys(ids) if gid and gid not in kinds]
        if len(kinds) + len(new) > 10 * MAX_KINDS:
            raise Refusal("The map has too many different tiles to assign.")
        kinds.update((gid, names.of(gid)) for gid in new)
        if len(ids) - ids.count(0) > MAX_SIDE**2:
            require_size(chunk.width, chunk.height)
        if any(ids):
            tiles = zip(hexes(chunk.x, chunk.y, chunk.width, chunk.height), ids, strict=True)
            found.paint_all(((at, kinds[gid]) for at, gid in tiles if gid), secret=not layer.visible)
        if len(found.hexes) > MAX_SIDE**2:
            require_size(max(chunk.width, MAX_SIDE + 1), chunk.height)


def _flattened(layers: list[Layer], group: Layer) -> Iterator[Layer]:
    """From the bottom up. A layer that is hidden, or named for the GM, is the GM's alone with all in it."""
    for layer in layers:
        layer.visible &= group.visible and not re.search(
            r"(?i)(?<![a-z])([gd]m|secrets?)(?![a-z])", layer.name
        )
        layer.offsetx += group.offsetx
        layer.offsety += group.offsety
        yield layer
        yield from _flattened(layer.layers, layer)


def _tile_ids(layer: Layer, chunk: Chunk) -> Sequence[int]:
    size, ids = chunk.width * chunk.height, chunk.data or []
    damaged = Refusal(
        f"The layer {quote(layer.name)} does not hold {chunk.width} by {chunk.height} tiles, as it says."
        " Save it again from Tiled."
    )
    try:
        if isinstance(ids, str) and layer.encoding == "base64":
            packed = base64.b64decode(ids)
            data = unpack(packed, layer.compression, 4 * size) if layer.compression else packed
            return struct.unpack(f"<{size}I", data)
        if isinstance(ids, str):
            ids = list(map(int, ids.replace(",", " ").split()))
    except (ValueError, struct.error):
        raise damaged from None
    if ids and len(ids) != size:
        raise damaged
    return ids


def _under(thing: Thing, layer: Layer, source: TiledMap, geometry: Geometry) -> Hex:
    """A tile that is placed as an object stands on its y, and other objects hang from theirs."""
    x = layer.offsetx + thing.x + (thing.width - source.tilewidth) / 2
    y = layer.offsety + thing.y + ((-thing.height if thing.gid else thing.height) - source.tileheight) / 2
    if geometry.hexes is Hexes.FLAT:
        return hex_under(geometry, x * 2 / (source.tilewidth + source.hexsidelength), y / source.tileheight)
    return hex_under(geometry, x / source.tilewidth, y * 2 / (source.tileheight + source.hexsidelength))
