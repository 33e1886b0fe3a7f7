"""Finding room for the names on a screen's map."""

from typing import Annotated

from pydantic import Field

from wartable.core.model import Model
from wartable.core.system import Json
from wartable.screens.replies import read
from wartable.systems.flashpoints.maps.names import Sign, Token, place_names
from wartable.systems.flashpoints.rules.armies import MAX_UNITS

_Length = Annotated[int, Field(ge=-25_000, le=25_000)]
_Signs = Annotated[
    tuple[tuple[Annotated[str, Field(max_length=210)], _Length, _Length], ...],
    Field(max_length=2 * MAX_UNITS),
]


class _Asked(Model):
    units: _Signs
    places: _Signs
    tokens: Annotated[
        tuple[tuple[_Length, _Length, Annotated[int, Field(ge=0, le=100)]], ...],
        Field(max_length=4 * MAX_UNITS),
    ]
    box: tuple[_Length, _Length, Annotated[_Length, Field(ge=100)], _Length]


def plates(described: Json, dark: bool) -> list[dict[str, object] | None]:
    """Those of the units and then those of the places, with `None` where there is no room."""
    asked = read(_Asked, described)
    units, places = (tuple(map(Sign._make, each)) for each in (asked.units, asked.places))
    placed = place_names(units, places, tuple(map(Token._make, asked.tokens)), asked.box)
    return [plate._asdict() if plate else None for plate in (*placed.units, *placed.places)]
