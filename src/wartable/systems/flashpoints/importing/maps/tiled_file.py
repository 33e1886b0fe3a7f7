"""What Wartable reads of Tiled's files. The JSON form is the model, and XML is put into the same shape."""

from collections.abc import Iterator
from typing import Annotated, Any, Literal, Self
from xml.etree.ElementTree import Element

from pydantic import AliasChoices, BaseModel, BeforeValidator, ConfigDict, Field, ValidationError

from wartable.core.errors import Refusal
from wartable.core.words import quote
from wartable.files.foreign import MAX_OBJECTS

MAX_NESTING = 20
_LISTS = {
    "tileset": "tilesets",
    "tile": "tiles",
    "object": "objects",
    "chunk": "chunks",
    "property": "properties",
    "terrain": "terrains",
    "wangset": "wangsets",
    "wangcolor": "colors",
    "wangtile": "wangtiles",
    **dict.fromkeys(("layer", "objectgroup", "imagelayer", "group"), "layers"),
}


def _listed(key: str, value: str | None = None) -> BeforeValidator:
    """Before Tiled 1.2, JSON had objects where it now has lists."""

    def as_list(old: Any) -> Any:
        if not isinstance(old, dict):
            return old
        return [
            {key: k, **({value: v} if value else v if isinstance(v, dict) else {})} for k, v in old.items()
        ]

    return BeforeValidator(as_list)


class Part(BaseModel):
    model_config = ConfigDict(defer_build=True, allow_inf_nan=False, coerce_numbers_to_str=True)

    @classmethod
    def read(cls, document: Any) -> Self:
        if (
            isinstance(document, Element)
            and sum(e.tag != "tile" or "id" in e.attrib for e in document.iter()) > MAX_OBJECTS
        ):
            raise Refusal(f"It has over {MAX_OBJECTS:,} layers and objects, which is too many to import.")
        try:
            return cls.model_validate(_as_json(document, 0) if isinstance(document, Element) else document)
        except ValidationError as error:
            first = error.errors()[0]
            where = next((part for part in reversed(first["loc"]) if str(part).isalpha()), "map")
            fault = "is missing" if first["type"] == "missing" else "cannot be read"
            raise Refusal(f"Its {quote(where)} {fault}. Save it again from Tiled.") from None


class Property(Part):
    name: str = ""
    value: Any = None


class Tile(Part):
    id: int
    kind: str = Field("", validation_alias=AliasChoices("type", "class"))
    image: str = ""
    properties: Annotated[list[Property], _listed("name", "value")] = []
    terrain: Any = None


class Named(Part):
    name: str = ""


class WangTile(Part):
    tileid: int
    wangid: Any = None


class WangSet(Part):
    colors: list[Named] = []
    wangtiles: list[WangTile] = []


class Tileset(Named):
    firstgid: int = 1
    source: str = ""
    tiles: Annotated[list[Tile], _listed("id")] = []
    terrains: list[Named] = []
    wangsets: list[WangSet] = []


class Thing(Named):
    """An object, placed in pixels."""

    x: float = 0
    y: float = 0
    width: float = 0
    height: float = 0
    gid: int = 0
    visible: bool = True
    text: Any = None


class Chunk(Part):
    x: int = 0
    y: int = 0
    width: int = Field(0, ge=0)
    height: int = Field(0, ge=0)
    data: str | list[int] | None = None


class Layer(Chunk, Named):
    visible: bool = True
    offsetx: float = 0
    offsety: float = 0
    encoding: Literal["csv", "base64", ""] = ""
    compression: Literal["zlib", "gzip", "zstd", ""] = ""
    chunks: list[Chunk] = []
    objects: list[Thing] = []
    image: str = ""
    layers: list["Layer"] = []


class TiledMap(Part):
    staggeraxis: Literal["x", "y"] = "y"
    staggerindex: Literal["odd", "even"] = "odd"
    tilewidth: int = Field(32, gt=0, lt=10**6)
    tileheight: int = Field(32, gt=0, lt=10**6)
    hexsidelength: int = Field(0, ge=0, lt=10**6)
    tilesets: list[Tileset] = []
    layers: list[Layer] = []


def _as_json(element: Element, depth: int) -> dict[str, Any]:
    if depth > MAX_NESTING:
        raise Refusal(f"Its layers are nested more than {MAX_NESTING} deep.")
    part: dict[str, Any] = dict(element.attrib)
    lists: dict[str, list[Any]] = {}
    if element.tag == "chunk":
        part["data"] = _tile_ids(element)
    for child in _children(element):
        if child.tag == "data":
            part |= child.attrib
            lists["chunks"] = [_as_json(chunk, depth + 1) for chunk in child.iterfind("chunk")]
            part["data"] = None if lists["chunks"] else _tile_ids(child)
        elif child.tag == "image":
            part["image"] = child.get("source", "")
        elif child.tag == "text":
            part["text"] = {"text": child.text}
        elif child.tag in _LISTS and element.tag != "chunk":
            lists.setdefault(_LISTS[child.tag], []).append(_as_json(child, depth + 1))
    return part | lists


def _children(element: Element) -> Iterator[Element]:
    for child in element:
        yield from child if child.tag in ("properties", "terraintypes", "wangsets") else [child]


def _tile_ids(element: Element) -> str | list[str]:
    return [tile.get("gid", "0") for tile in element.iterfind("tile")] or element.text or ""
