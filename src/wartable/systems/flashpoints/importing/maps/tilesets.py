"""Names for Tiled's tiles. There is no standard place for one, so all the usual places are tried."""

import re
from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import PureWindowsPath
from typing import Any

from wartable.core.errors import Refusal
from wartable.core.words import quote, squash
from wartable.files.foreign import ForeignFile
from wartable.systems.flashpoints.importing.maps.guesses import guess
from wartable.systems.flashpoints.importing.maps.packing import parse_xml
from wartable.systems.flashpoints.importing.maps.tiled_file import Named, Tileset

MAX_TILESETS = 50
_NAMING = re.compile(r"terrain|type|name|kind|biome|class")


class TileNames:
    def __init__(self, tilesets: list[Tileset], file: ForeignFile) -> None:
        if len(tilesets) > MAX_TILESETS:
            raise Refusal(f"It has over {MAX_TILESETS} tilesets, which is the most that can be imported.")
        self._tilesets = sorted(tilesets, key=lambda each: each.firstgid)
        self._file = file
        self._hints: dict[int, dict[int, list[str]]] = {}
        self.remarks: list[str] = []

    def of(self, gid: int) -> str:
        index = bisect_right(self._tilesets, gid, key=lambda each: each.firstgid) - 1
        if index < 0:
            return f"tile {gid}"
        tileset = self._tilesets[index]
        if index not in self._hints:
            self._hints[index] = _hints(self._opened(tileset) if tileset.source else tileset)
        hints = self._hints[index].get(gid - tileset.firstgid, [])
        if known := next(filter(guess, hints), None):
            return known.rstrip("0123456789 _-")  # forest_01 and forest_02 need assigning only once
        called = (tileset.name or PureWindowsPath(tileset.source).stem) if len(self._tilesets) > 1 else ""
        # Numbered as Tiled shows it, and marked so that a tileset called 'forest' suggests nothing.
        return hints[0] if hints else f"tile {gid - tileset.firstgid}{called and f' of {called}'}"

    def _opened(self, tileset: Tileset) -> Tileset:
        name = PureWindowsPath(tileset.source).name
        data = self._file.beside(tileset.source) or self._file.beside(name)
        trouble = "did not come with the map. Put it in the map's folder, or drop both together,"
        if data:
            try:
                file = ForeignFile(name, data)
                text = file.text.lstrip()
                return Tileset.read(parse_xml(text) if text.startswith("<") else file.as_json())
            except Refusal:
                trouble = "cannot be read. Save it again from Tiled"
        self.remarks.append(f"The tileset {quote(name)} {trouble} to have its tiles named.")
        return tileset


def _hints(tileset: Tileset) -> dict[int, list[str]]:
    """The words that each tile has, the likeliest to be its name first."""
    hints = defaultdict[int, list[str]](list)
    for tile in tileset.tiles:
        for each in tile.properties:
            if _NAMING.search(squash(each.name)) and isinstance(each.value, str):
                hints[tile.id].append(each.value)
        hints[tile.id] += [tile.kind, *_commonest(tile.terrain, tileset.terrains, first=0)]
        hints[tile.id] += [p.name for p in tile.properties if p.value in (True, "true") and guess(p.name)]
        hints[tile.id].append(PureWindowsPath(tile.image).stem)
    for wang in tileset.wangsets:
        for wang_tile in wang.wangtiles:
            hints[wang_tile.tileid] += _commonest(wang_tile.wangid, wang.colors, first=1)
    return {
        tile: [" ".join(word.split())[:80] for word in words if word.strip()] for tile, words in hints.items()
    }


def _commonest(indexes: Any, terrains: list[Named], first: int) -> Iterator[str]:
    """The terrain that most of a tile's corners and edges are marked with."""
    numbers = map(int, re.findall(r"(?<![\w-])[0-9]{1,3}\b", str(indexes)))
    marks = Counter(number - first for number in numbers if 0 <= number - first < len(terrains))
    yield from (terrains[index].name for index, _ in marks.most_common(1))
