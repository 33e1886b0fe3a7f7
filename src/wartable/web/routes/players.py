"""What the players' devices ask for, and the GM's say over them."""

from contextlib import suppress
from functools import partial
from typing import Annotated

from fastapi import APIRouter, Query, Response
from starlette.concurrency import run_in_threadpool

from wartable.core.errors import Refusal
from wartable.core.model import Model, Name
from wartable.referee import players_log
from wartable.screens.replies import Body, as_json, read
from wartable.web.commands import NO_SEAT, Tap, player_tap, script_command
from wartable.web.reply_types import Accepted, PlayerTapReply
from wartable.web.routes import TheCaller, TheTable
from wartable.web.table import GameTable

MOST_LINES = 2000
"""Of the log, for one phone."""

router = APIRouter()


class _Named(Model):
    name: Name | None = None


class _Switches(Model):
    blank: bool | None = None
    control: bool | None = None


@router.post("/table/tap")
async def tap(table: TheTable, caller: TheCaller, body: Body) -> PlayerTapReply:
    tapped, snapshot = read(Tap, body), await table.shown()
    if caller.device is None or snapshot is None:
        raise Refusal(NO_SEAT)
    return await table.battles.run(snapshot.id, partial(player_tap, table, caller.device, tapped))


@router.post("/table/seat")
async def take_seat(table: TheTable, caller: TheCaller, body: Body) -> Accepted:
    name, snapshot = read(_Named, body).name, await table.shown()
    if caller.device is None or snapshot is None:
        raise Refusal("Scan the GM's code, and wait for the battle to start.")
    if name and snapshot.seats and name not in snapshot.seats:
        raise Refusal("Choose one of the party.")
    await _take_back_vote(table, await run_in_threadpool(table.access.seat, caller.device, name))
    return {"ok": True}


@router.get("/table/log")
async def earlier_lines(table: TheTable, lines: Annotated[int, Query(ge=0, le=MOST_LINES)]) -> Response:
    snapshot = await table.shown()
    return as_json(players_log(snapshot.timeline, lines) if snapshot else [])


@router.post("/app/stage")
def set_switches(table: TheTable, body: Body) -> Accepted:
    table.access.change(**read(_Switches, body).model_dump(exclude_none=True))
    return {"ok": True}


@router.post("/app/pointer")
async def point(table: TheTable, body: Body) -> Accepted:
    table.pointer = read(_Named, body).name
    table.watchers.wake()
    return {"ok": True}


@router.delete("/app/devices/{device}")
async def remove_device(table: TheTable, device: str) -> Accepted:
    await _take_back_vote(table, await run_in_threadpool(table.access.remove, device))
    return {"ok": True}


async def _take_back_vote(table: GameTable, seat: str | None) -> None:
    """A phone has one vote, whatever it calls itself, so a vote goes with the seat that is left."""
    if seat and (shown := table.access.settings.shown):
        with suppress(Refusal):
            if command := (await table.battles.snapshot(shown)).screen.leaving(seat):
                await table.battles.run(shown, partial(script_command, table, command))
