"""What the GM's battle screen asks for."""

from fastapi import APIRouter, Response
from starlette.concurrency import run_in_threadpool

from wartable.core.errors import Refusal
from wartable.core.system import Json
from wartable.core.words import find
from wartable.screens.replies import Body, as_json, read
from wartable.web.handed_dice import Handing
from wartable.web.routes import TheTable
from wartable.web.table import Tap

router = APIRouter(prefix="/app/battles/{battle_id}")


@router.post("/show")
async def show(table: TheTable, battle_id: str, glance: bool = False) -> Json:
    """A `glance` leaves the players with the battle that they have, if the GM still has that open too."""
    table.rooms.now(battle_id)
    if not (glance and table.gm_has_open(table.access.settings.shown)):
        table.show(battle_id)
    return {"ok": True}


@router.post("/tap")
async def tap(table: TheTable, battle_id: str, body: Body) -> Json:
    return table.gm_taps(battle_id, read(Tap, body))


@router.post("/asks")
async def hand_over(table: TheTable, battle_id: str, body: Body) -> Json:
    table.hand_over(battle_id, read(Handing, body))
    return {"ok": True}


@router.get("/around/{depth}")
async def around(table: TheTable, battle_id: str, depth: int) -> Response:
    """The GM's view of a battle around the one that is being played. The outermost is 0."""
    outer = table.rooms.now(battle_id).referee.nest.outer
    if not 0 <= depth < len(outer):
        raise Refusal("The party has left that battle.")
    level = outer[depth]
    about = level.scenario.model_dump(include={"system", "title", "notes", "without_the_party"})
    return as_json(
        {**level.system.gm_view(level.state), **about, "pending": level.system.pending(level.state).text}
    )


@router.post("/query/{name}")
async def query(table: TheTable, battle_id: str, name: str, body: Body) -> Response:
    moment = table.rooms.now(battle_id)
    answer = find(name, moment.screen.queries, "query")
    return as_json(await run_in_threadpool(answer, moment.referee.state, body))
