"""Telling which program a map came from."""

from wartable.core.errors import Refusal
from wartable.files.foreign import MAX_UNPACKED, TOO_BIG_UNPACKED, ForeignFile
from wartable.systems.flashpoints.importing.maps.foreign_map import ForeignMap
from wartable.systems.flashpoints.importing.maps.packing import parse_xml, unpack
from wartable.systems.flashpoints.importing.maps.text_mapper import is_text_mapper, read_text_mapper
from wartable.systems.flashpoints.importing.maps.tiled import read_tiled
from wartable.systems.flashpoints.importing.maps.worldographer import read_worldographer

_A_TILESET = "It is a Tiled tileset, not a map. Import the map, with this file beside it."


def map_in(file: ForeignFile) -> ForeignMap | None:
    """The map, or `None` if the file is of some other kind. Raises `Refusal` for a map that will not do."""
    try:
        return _map_in(file)
    except ValueError:  # a position or a size that is no number
        raise Refusal("A number in the map cannot be read. Save it again from its program.") from None


def _map_in(file: ForeignFile) -> ForeignMap | None:
    if file.is_gzip:
        if len(xml := unpack(file.data, "gzip")) > MAX_UNPACKED:
            raise Refusal(TOO_BIG_UNPACKED)
        return _from_xml(xml, file)
    if file.ending in (".tmx", ".tsx", ".wxx") or file.text.lstrip().startswith(("<?xml", "<map ")):
        return _from_xml(file.text.lstrip(), file)
    if file.is_json:
        document = file.as_json()
        if isinstance(document, dict) and "tilecount" in document:
            raise Refusal(_A_TILESET)
        return (
            read_tiled(document, file) if isinstance(document, dict) and "orientation" in document else None
        )
    return read_text_mapper(file) if is_text_mapper(file.text) else None


def _from_xml(xml: str | bytes, file: ForeignFile) -> ForeignMap:
    root = parse_xml(xml)
    if root.tag == "tileset":
        raise Refusal(_A_TILESET)
    if root.tag != "map":
        raise Refusal("It is XML, but not a map from Tiled or Worldographer.")
    return read_tiled(root, file) if "orientation" in root.attrib else read_worldographer(root, file.title)
