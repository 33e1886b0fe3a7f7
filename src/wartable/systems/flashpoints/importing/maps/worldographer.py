"""Maps from Worldographer and Hexographer II."""

import re
from xml.etree.ElementTree import Element

from wartable.core.errors import Refusal
from wartable.core.words import quote
from wartable.files.tables.clean_text import MAX_CELL, from_html
from wartable.systems.flashpoints.importing.maps.foreign_map import ForeignMap, Place, hex_under, require_size
from wartable.systems.flashpoints.rules.hexes import Geometry, Hex, Hexes

_HEX = 300
"""Things are placed in units of 300 to a hex, whatever size the hexes are shown at."""
_ORIENTATIONS = {"COLUMNS": Hexes.FLAT, "ROWS": Hexes.POINTY}


def read_worldographer(root: Element, title: str) -> ForeignMap:
    tiles, orientation = root.find("tiles"), root.get("hexOrientation", "")
    if tiles is None or root.get("type", "").endswith("CONFIG"):
        raise Refusal("It is a Worldographer file of icons or settings, with no map in it.")
    if orientation not in _ORIENTATIONS:
        raise Refusal(f"It is a square grid, not a hex map: its hexOrientation is {quote(orientation)}.")
    reader = _Reader(root, tiles, ForeignMap(title, Geometry(_ORIENTATIONS[orientation])))
    reader.terrain()
    reader.features()
    reader.shapes()
    reader.notes()
    reader.found.drop(len(root.findall("tiles")) - 1, "closer views of the map")
    reader.found.drop(reader.elsewhere, "things placed on another view of the map")
    return reader.found.trimmed()


class _Reader:
    def __init__(self, root: Element, tiles: Element, found: ForeignMap) -> None:
        self._root, self._tiles, self.found = root, tiles, found
        self._unseen = {e.get("name") for e in root.iterfind("maplayer") if e.get("isVisible") == "false"}
        self.elsewhere = 0

    def terrain(self) -> None:
        fields = (self._root.findtext("terrainmap") or "").strip().split("\t")
        names = dict(zip(fields[1::2], map(_plain, fields[::2]), strict=False))
        columns, rows = int(self._tiles.get("tilesWide", "")), int(self._tiles.get("tilesHigh", ""))
        require_size(columns, rows)
        # Each <tilerow> is a column.
        lines = [(each.text or "").strip().splitlines() for each in self._tiles.iterfind("tilerow")]
        if len(lines) != columns or any(len(each) != rows for each in lines):
            raise Refusal(f"It does not hold {columns} by {rows} hexes, as it says. Save it again.")
        for column, hexes in enumerate(lines):
            for row, line in enumerate(hexes):
                number, _, _, gm_only, *_ = line.split()
                kind = names.get(number) or f"terrain {number[:10]}"
                self.found.paint(Hex(column, row), kind, secret=gm_only in ("1", "true"))
        for layer in self._root.iterfind("extraTerrain/mapLayer"):
            for extra in layer:
                left, top = map(float, extra.get("location", "").split(","))
                secret = extra.get("gmOnly") == "true" or layer.get("name") in self._unseen
                self._paint(self._at(left + _HEX / 2, top + _HEX / 2), _plain(extra.get("name", "")), secret)

    def features(self) -> None:
        for feature in self._root.iterfind("features/feature"):
            if (at := self._location(feature.find("location"))) is None:
                continue
            kind, secret = _plain(feature.get("type", "")), self._is_secret(feature)
            label = feature.find("label")
            name = "" if label is None else _words(label)
            if secret:
                self.found.places.append(Place(at, name or kind, hidden=True, notes=name and kind))
                continue
            self._paint(at, kind, secret=False)
            if label is not None and name:
                self.found.places.append(Place(at, name, self._is_secret(label)))
        for label in self._root.iterfind("labels/label"):
            if (at := self._location(label.find("location"))) and (name := _words(label)):
                self.found.places.append(Place(at, name, self._is_secret(label)))

    def shapes(self) -> None:
        """Those tagged as rivers or roads are followed from point to point."""
        others, level = 0, self._tiles.get("viewLevel")
        for shape in self._root.iterfind("shapes/shape"):
            kind = re.search(r"river|road|trail", shape.get("tags", "").lower())
            if not kind or shape.get("currentShapeViewLevel", level) != level:
                others += 1
                continue
            strokes: list[list[Hex]] = [[]]
            for point in shape.iterfind("p"):
                strokes += [[]] * (point.get("type") == "m")
                strokes[-1].append(self._at(float(point.get("x", "")), float(point.get("y", ""))))
            for stroke in strokes:
                self.found.trace(stroke, f"{kind[0]} path", self._is_secret(shape))
        self.found.drop(others, "drawn shapes that are not tagged as river or road")

    def notes(self) -> None:
        for note in self._root.iterfind("notes/note"):
            if at := self._location(note if "x" in note.attrib else note.find("location")):
                text = from_html((note.findtext("notetext") or "")[:MAX_CELL])
                self.found.places.append(Place(at, note.get("title") or "Note", hidden=True, notes=text))

    def _paint(self, at: Hex, kind: str, secret: bool) -> None:
        if at in self.found.hexes and kind not in ("", "Blank"):
            self.found.paint(at, kind, secret)

    def _is_secret(self, thing: Element) -> bool:
        return thing.get("isGMOnly") == "true" or thing.get("mapLayer") in self._unseen

    def _location(self, location: Element | None) -> Hex | None:
        if location is None or location.get("viewLevel") not in (None, self._tiles.get("viewLevel")):
            self.elsewhere += 1
            return None
        return self._at(float(location.get("x", "")), float(location.get("y", "")))

    def _at(self, x: float, y: float) -> Hex:
        across, down = (x - _HEX / 2) / _HEX, (y - _HEX / 2) / _HEX
        if self.found.geometry.hexes is Hexes.FLAT:
            return hex_under(self.found.geometry, across / 0.75, down)
        return hex_under(self.found.geometry, across, down / 0.75)


def _plain(name: str) -> str:
    """Without the icon set that the 2025 edition puts first."""
    return " ".join(name.rpartition("/")[2].split())[:80]


def _words(label: Element) -> str:
    return " ".join("".join(label.itertext()).split())
