"""What the Flashpoints editor asks for. None of it needs a sound scenario."""

from typing import Annotated

from fastapi import APIRouter, Response
from pydantic import Field as Limits
from pydantic import ValidationError
from typing_extensions import TypedDict

from wartable.core.model import COLORS, Color, Model, Whole
from wartable.core.system import Json
from wartable.screens.replies import Body, read, svg
from wartable.systems.flashpoints.maps.art.paints import NIGHT, PARCHMENT
from wartable.systems.flashpoints.maps.field_map import swatch_svg
from wartable.systems.flashpoints.maps.landscapes import MIN_SIDE, Landscape, landscape
from wartable.systems.flashpoints.maps.siege import Siege, siege
from wartable.systems.flashpoints.rules.abilities import Ability
from wartable.systems.flashpoints.rules.armies import UnitType, with_stock
from wartable.systems.flashpoints.rules.field import MAX_SIDE
from wartable.systems.flashpoints.rules.hexes import Geometry, Hexes, Shifted
from wartable.systems.flashpoints.rules.scenario import MAX_SIDES
from wartable.systems.flashpoints.rules.scenes import stock_table
from wartable.systems.flashpoints.rules.terrain import Look, Terrain, stock_legend, stock_terrain
from wartable.systems.flashpoints.rules.units import Emblem

router = APIRouter(prefix="/app/flashpoints")


class _FieldRequest(Model):
    columns: Annotated[Whole, Limits(ge=MIN_SIDE, le=MAX_SIDE)]
    rows: Annotated[Whole, Limits(ge=MIN_SIDE, le=MAX_SIDE)]
    hexes: Hexes = Hexes.FLAT
    shifted: Shifted = Shifted.EVEN
    seed: Whole


class _LandscapeRequest(_FieldRequest):
    kind: Landscape


class _SiegeRequest(_FieldRequest):
    party_defends: bool


class _Abilities(Model):
    abilities: Annotated[tuple[object, ...], Limits(max_length=500)] = ()


class EditorLimits(TypedDict):
    map: int
    landscape: int
    sides: int


class Stock(TypedDict):
    """The stock data. Entries are as a GM would write them."""

    terrain: list[Json]
    legend: dict[str, str]
    looks: dict[str, list[str]]
    """Each look's colour, in the light theme and the dark."""
    abilities: list[Json]
    ability_words: dict[str, str]
    unit_types: list[Json]
    flashpoints: list[Json]
    emblems: list[Emblem]
    colors: dict[str, str]
    limits: EditorLimits


def _written(entry: Model) -> Json:
    """As a GM would write it, with the notes last."""
    keys = entry.model_dump(mode="json", exclude_unset=True)
    return dict(sorted(keys.items(), key=lambda pair: pair[0] == "notes"))


@router.get("/stock", response_model=None)
def stock() -> Stock:
    abilities = with_stock((), Ability, "abilities")
    return {
        "terrain": list(map(_written, stock_terrain())),
        "legend": {symbol: each.name for symbol, each in stock_legend().items()},
        "looks": {look: [theme.paint(look).body for theme in (PARCHMENT, NIGHT)] for look in Look},
        "abilities": list(map(_written, abilities)),
        "ability_words": {each.name: each.in_words for each in abilities},
        "unit_types": list(map(_written, with_stock((), UnitType, "unit_types"))),
        "flashpoints": list(map(_written, stock_table())),
        "emblems": list(Emblem),
        "colors": COLORS,
        "limits": {"map": MAX_SIDE, "landscape": MIN_SIDE, "sides": MAX_SIDES},
    }


@router.post("/landscape")
def generate(body: Body) -> list[list[str]]:
    asked = read(_LandscapeRequest, body)
    return landscape(asked.kind, asked.columns, asked.rows, Geometry(asked.hexes, asked.shifted), asked.seed)


@router.post("/siege", response_model=None)
def generate_siege(body: Body) -> Siege:
    asked = read(_SiegeRequest, body)
    geometry = Geometry(asked.hexes, asked.shifted)
    return siege(asked.columns, asked.rows, geometry, asked.seed, party_defends=asked.party_defends)


@router.post("/abilities")
def abilities_in_words(body: Body) -> list[str | None]:
    def words(written: object) -> str | None:
        try:
            return Ability.model_validate(written).in_words
        except ValidationError:
            return None

    return list(map(words, read(_Abilities, body).abilities))


@router.get("/swatch.svg")
def swatch(look: Look, color: Color | None = None, fortified: bool = False, dark: bool = False) -> Response:
    terrain = Terrain(name="swatch", look=look, fortified=fortified).but(color=color)
    return svg(swatch_svg(terrain, NIGHT if dark else PARCHMENT), keep=True)
