"""What the GM's battle screen asks for."""

from functools import partial

from fastapi import APIRouter, Response
from starlette.concurrency import run_in_threadpool

from wartable.core.errors import Refusal
from wartable.core.nest import Level
from wartable.core.words import find
from wartable.screens.replies import Body, as_json, read
from wartable.web import commands
from wartable.web.handed_dice import Handing
from wartable.web.reply_types import Accepted, TapReply
from wartable.web.routes import TheTable, forecasts

router = APIRouter(prefix="/app/battles/{battle_id}")


@router.post("/show")
async def show(table: TheTable, battle_id: str, glance: bool = False) -> Accepted:
    """A `glance` leaves the players with the battle that they have, if the GM still has that open too."""
    await table.battles.snapshot(battle_id)
    if not (glance and table.watchers.gm_has_open(table.access.settings.shown)):
        await run_in_threadpool(table.show, battle_id)
    return {"ok": True}


@router.post("/tap")
async def tap(table: TheTable, battle_id: str, body: Body) -> TapReply:
    forecasts.queue.pause()
    return await table.battles.run(battle_id, partial(commands.gm_tap, table, read(commands.Tap, body)))


@router.post("/cancel")
async def cancel(table: TheTable, battle_id: str) -> Accepted:
    """Stop the command that is running. Its own reply says whether that came in time."""
    table.battles.cancel(battle_id)
    return {"ok": True}


@router.post("/asks")
async def hand_over(table: TheTable, battle_id: str, body: Body) -> Accepted:
    await table.battles.run(battle_id, partial(commands.hand_over, table, read(Handing, body)))
    return {"ok": True}


@router.get("/around/{depth}")
async def around(table: TheTable, battle_id: str, depth: int) -> Response:
    """The GM's view of a battle around the one that is being played. The outermost is 0."""
    outer = (await table.battles.snapshot(battle_id)).nest.outer
    if not 0 <= depth < len(outer):
        raise Refusal("The party has left that battle.")
    return await run_in_threadpool(_outer_view, outer[depth])


def _outer_view(level: Level) -> Response:
    about = level.scenario.model_dump(include={"system", "title", "notes", "without_the_party"})
    return as_json(
        {**level.system.gm_view(level.state), **about, "pending": level.system.pending(level.state).text}
    )


@router.post("/query/{name}")
async def query(table: TheTable, battle_id: str, name: str, body: Body) -> Response:
    snapshot = await table.battles.snapshot(battle_id)
    answer = find(name, snapshot.screen.queries, "query")
    return await run_in_threadpool(lambda: as_json(answer(snapshot.nest.inner.state, body)))
