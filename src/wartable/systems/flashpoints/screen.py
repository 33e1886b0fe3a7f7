"""What the Flashpoints screens need from the server."""

from collections.abc import Callable
from functools import lru_cache, partial
from typing import Annotated

from fastapi import APIRouter, Query, Response
from typing_extensions import TypedDict

from wartable.core.errors import Location
from wartable.core.model import Color, Model, Name
from wartable.core.system import Json
from wartable.foes.fight import Plan
from wartable.foes.keys import FightKeys
from wartable.screens import Screen, is_exactly
from wartable.screens.jobs import ForecastJobs
from wartable.screens.replies import read, svg
from wartable.systems.flashpoints import editor_routes, placing
from wartable.systems.flashpoints.maps.counters import pc_svg, unit_svg
from wartable.systems.flashpoints.maps.field_map import PITCH, bounds, field_svg
from wartable.systems.flashpoints.maps.own_picture import cut_to_field
from wartable.systems.flashpoints.paper.cover import cover_svg
from wartable.systems.flashpoints.rules.field import Map
from wartable.systems.flashpoints.rules.fighting import targets_for
from wartable.systems.flashpoints.rules.fights import plan_of
from wartable.systems.flashpoints.rules.hexes import Hex
from wartable.systems.flashpoints.rules.movement import Pathfinder
from wartable.systems.flashpoints.rules.phases import Phase
from wartable.systems.flashpoints.rules.resolution import flights, overruns, retreats
from wartable.systems.flashpoints.rules.scenario import FlashpointsScenario
from wartable.systems.flashpoints.rules.scenes import dress, stock_table
from wartable.systems.flashpoints.rules.state import State, setup
from wartable.systems.flashpoints.rules.terrain import stock_terrain
from wartable.systems.flashpoints.rules.units import Emblem, Pc
from wartable.systems.flashpoints.rules.views import gm_view


class GmExtra(TypedDict):
    """What the GM's screen needs besides the view."""

    targets: dict[str, list[str]]
    """For each unit that can shoot, the units in its range."""
    steps: dict[str, dict[str, str]]
    """For each unit that can move in the aftermath, the command that takes it to each hex."""
    reach: dict[str, list[str]]
    """The hexes that each PC can move to."""
    abilities: dict[str, str]
    """What each ability does, in words."""


class SeatExtra(TypedDict):
    """What one phone needs besides the view."""

    reach: list[str]
    """The hexes that its PC can move to."""


class MapDrawing(TypedDict):
    svg: str
    bounds: tuple[float, float, float, float]
    """Left, top, width and height, in the drawing's units."""
    pitch: float
    """The distance between the centres of two hexes that touch."""


class FormChoices(TypedDict):
    """What the GM's forms choose from. Types and rows are as a scenario writes them."""

    types: list[Json]
    terrain: dict[str, str]
    """What each terrain does, in words."""
    tables: dict[str, list[Json]]
    """Each side's flashpoints."""


class EventInWords(TypedDict):
    name: str
    words: str
    """What it waits for, and what it does."""
    warning: str | None
    """Says why it can never happen."""


router = APIRouter(prefix="/table/flashpoints")
"""These draw only what the caller describes, so they can give nothing away."""


def _draw_map(described: Json, dark: bool) -> MapDrawing:
    return _map_drawing(read(Map, described).model_dump_json(), dark)


@lru_cache(maxsize=4)
def _map_drawing(map_json: str, dark: bool) -> MapDrawing:
    drawn = Map.model_validate_json(map_json)
    field = drawn.field()
    picture = field_svg(field, drawn.labels, dark=dark, grid_only=bool(drawn.picture))
    return {"svg": picture, "bounds": bounds(field), "pitch": PITCH}


def _crop_picture(state: State, name: str) -> Callable[[bytes], bytes] | None:
    if (own := state.scenario.map.picture) and own.name == name:
        return partial(cut_to_field, picture=own, field=state.field, transparent=True)
    return None


@router.get("/unit.svg")
async def draw_unit(
    power: Annotated[int, Query(ge=0, le=9999)],
    color: Color,
    pattern: Annotated[int, Query(ge=0, le=11)],
    emblem: Emblem,
    fleeing: bool = False,
    climbs: bool = False,
    on_rampart: bool = False,
    structure_of: Annotated[int | None, Query(ge=0, le=9999)] = None,
) -> Response:
    marks = {"fleeing": fleeing, "climbs": climbs, "on_rampart": on_rampart}
    return svg(unit_svg(power, color, pattern, emblem, structure_of=structure_of, **marks), keep=True)


@router.get("/pc.svg")
async def draw_pc(name: Name, down: bool = False) -> Response:
    return svg(pc_svg(name, down=down), keep=True)


def _reach_of(state: State, pc: Pc) -> list[str]:
    can_move = state.phase is Phase.PARTY_MOVEMENT and pc.can_act and pc.name not in state.now.pcs_moved
    return list(map(str, Pathfinder(state, pc).reach())) if can_move else []


def _for_seat(state: State, seat: str) -> SeatExtra:
    return {"reach": _reach_of(state, state.party[seat]) if seat in state.party else []}


def _for_gm(state: State) -> GmExtra:
    units = state.units.values()
    targets = {u.name: targets_for(state, u) for u in units} if state.phase is Phase.UNIT_MOVEMENT else {}
    steps = {
        unit.name: {
            str(at): verb
            for verb, hexes in (("retreat", retreats), ("overrun", overruns), ("flee", flights))
            for at in hexes(state, unit)
        }
        for unit in (units if state.phase is Phase.AFTERMATH else ())
    }
    return {
        "targets": {name: [unit.name for unit in each] for name, each in targets.items() if each},
        "steps": {name: each for name, each in steps.items() if each},
        "reach": {pc.name: _reach_of(state, pc) for pc in state.party.values()},
        "abilities": {each.name: each.in_words for each in state.muster.abilities.values()},
    }


class _MoveQuery(Model):
    who: Name
    is_pc: bool = False
    to: Hex | None = None


def _pathfinder(state: State, query: _MoveQuery) -> Pathfinder | None:
    mover = state.pc(query.who) if query.is_pc else state.unit(query.who)
    return Pathfinder(state, mover) if mover.at else None


def _reach(state: State, asked: Json) -> list[str]:
    paths = _pathfinder(state, read(_MoveQuery, asked))
    return list(map(str, paths.reach())) if paths else []


def _route(state: State, asked: Json) -> list[list[str]]:
    """The moves that lead to a hex. Where there are none, the refusal that a move there would meet."""
    query = read(_MoveQuery, asked)
    if not (paths := _pathfinder(state, query)) or not query.to:
        return []
    paths.require_room(query.to)
    return [list(map(str, leg)) for leg in paths.route(query.to) or [paths.path_to(query.to)]]


def _choices(state: State, asked: Json) -> FormChoices:
    terrain = {each.name: each.effects for each in (*state.field.legend.values(), *stock_terrain())}
    return {
        "types": [each.model_dump(mode="json") for each in state.muster.types.values()],
        "terrain": terrain,
        "tables": {
            side: [row.model_dump(mode="json") for row in table] for side, table in state.tables.items()
        },
    }


def _events(scenario: FlashpointsScenario, asked: Json) -> list[EventInWords]:
    warnings = {each.location[:2]: each.message for each in scenario.warnings()}
    return [
        {
            "name": event.name,
            "words": " ".join([f"{event.when.in_words}.", *(each.in_words for each in event.changes)]),
            "warning": warnings.get(("events", number)),
        }
        for number, event in enumerate(scenario.events)
    ]


def _permits(view: Json, seat: str, command: Json) -> bool:
    def is_seat(who: object) -> bool:
        return who == seat

    combat = next((each for each in view["combats"] if each["units"] == command.get("combat")), None)
    if combat is None:
        # In any other phase the name could be taken for a unit's.
        return view["phase"] == Phase.PARTY_MOVEMENT and is_exactly(command, "move", who=is_seat, to=bool)
    helping = [None, *combat["units"]]
    return is_exactly(command, "decline", who=is_seat, combat=bool) or is_exactly(
        command, "join", who=is_seat, combat=bool, helping=helping.__contains__
    )


def _starter() -> Json:
    def army(name: str, column: str, *types: str) -> Json:
        units = [
            {"name": f"{name} {kind}", "type": kind, "at": f"{column}{row}"}
            for row, kind in enumerate(types, 4)
        ]
        return {"name": name, "units": units}

    troops = ("cavalry", "pikemen", "archers")
    return {
        "system": "flashpoints",
        "title": "A new battle",
        "map": {"grid": "\n".join([" ".join("." * 14)] * 9)},
        "sides": [army("West", "D", *troops) | {"party": True}, army("East", "K", *troops)],
    }


def _fight_at(scenario: FlashpointsScenario, at: Location) -> tuple[FightKeys, Plan] | None:
    """A row of a table. In a side's `dressing` the number is that of the row which is dressed."""
    table, enemy = scenario.flashpoints or stock_table(), ""
    match at:
        case ["flashpoints", int(row)]:
            pass
        case ["sides", int(index), "flashpoints" | "dressing" as key, int(row)] if (
            0 <= index < len(scenario.sides)
        ):
            side = scenario.sides[index]
            table = dress(side.flashpoints or table, side.dressing if key == "dressing" else ())
            enemy = side.units[0].name if side.units else ""
        case _:
            return None
    return (table[row], plan_of(table[row], enemy)) if 0 <= row < len(table) else None


def _jobs() -> ForecastJobs:
    from wartable.systems.flashpoints.forecast.jobs import JOBS

    return JOBS


SCREEN = Screen[State](
    title="Flashpoints",
    blurb="Armies meet on a hex map, and the party swings the clashes that it can reach.",
    played_as="As a battle",
    starter=_starter,
    cover=cover_svg,
    dark_cover=lambda scenario: cover_svg(scenario, dark=True),
    gm=_for_gm,
    seat=_for_seat,
    permits=_permits,
    queries={"reach": _reach, "route": _route, "choices": _choices},
    fight_at=_fight_at,
    draft_queries={"view": lambda scenario, asked: gm_view(setup(scenario)), "events": _events},
    jobs={"forecast": _jobs},
    drawings={"map": _draw_map, "names": placing.plates},
    crop_picture=_crop_picture,
    routers=(router, editor_routes.router),
)
