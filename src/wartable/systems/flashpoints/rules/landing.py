"""Where a unit arrives: on a hex or an edge, or else as near to it as it can (E3)."""

from collections.abc import Iterator
from math import dist
from typing import Annotated

from pydantic import PlainSerializer, PlainValidator

from wartable.core.model import Keyword
from wartable.core.words import match, quote, squash
from wartable.systems.flashpoints.rules.field import Field
from wartable.systems.flashpoints.rules.hexes import DIRECTIONS, Hex


class Edge(Keyword):
    NORTH = "north"
    EAST = "east"
    SOUTH = "south"
    WEST = "west"


def _hex_or_edge(typed: object) -> Hex | Edge:
    if edge := match(squash(str(typed)).removeprefix("the").removesuffix("edge"), Edge):
        return Edge(edge)
    try:
        return Hex.parse(typed)
    except ValueError:
        raise ValueError(
            f"{quote(typed)} is not a hex or an edge. Write a hex, as C4, or north, east, south or west."
        ) from None


HexOrEdge = Annotated[
    Hex | Edge,
    PlainValidator(_hex_or_edge, json_schema_input_type=Hex | Edge),
    PlainSerializer(str, return_type=str, when_used="json"),
]


def hexes_from(field: Field, place: Hex | Edge) -> Iterator[Hex]:
    """Every hex of the field, the nearest first."""
    hexes = _around(field, place) if isinstance(place, Hex) else _inwards(field, place)
    return (at for at in hexes if at in field)


def _around(field: Field, start: Hex) -> Iterator[Hex]:
    """Of those that are as near, the farthest from the middle of the field comes first."""
    geometry = field.geometry
    (left, top), (right, bottom) = map(geometry.centre, (Hex(0, 0), Hex(field.columns - 1, field.rows - 1)))
    middle, (q, r) = ((left + right) / 2, (top + bottom) / 2), geometry.axial(start)
    yield start
    for far in range(1, field.columns + field.rows):
        ring = (
            geometry.from_axial(q + far * out[0] + step * along[0], r + far * out[1] + step * along[1])
            for out, along in zip(DIRECTIONS, DIRECTIONS[2:] + DIRECTIONS[:2], strict=True)
            for step in range(far)
        )
        yield from sorted(ring, key=lambda at: -round(dist(geometry.centre(at), middle), 6))


def _inwards(field: Field, edge: Edge) -> Iterator[Hex]:
    """Line by line, and along each from its middle."""
    is_column = edge in (Edge.EAST, Edge.WEST)
    lines, length = (field.columns, field.rows) if is_column else (field.rows, field.columns)
    along = sorted(range(length), key=lambda place: abs(2 * place + 1 - length))
    for line in range(lines) if edge in (Edge.NORTH, Edge.WEST) else reversed(range(lines)):
        yield from (Hex(line, place) if is_column else Hex(place, line) for place in along)
