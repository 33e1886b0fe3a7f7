"""Stored battles and pictures: backups, deleting, and taking a battle to another computer."""

from contextlib import suppress
from functools import lru_cache

from fastapi import APIRouter, Request, Response
from starlette.concurrency import run_in_threadpool

from wartable.campaign.store import Campaigns
from wartable.copies import import_battle
from wartable.core.errors import Refusal
from wartable.core.images import fitted, is_oversize, media_type, size_of
from wartable.core.system import Audience
from wartable.core.words import fold
from wartable.record.data_folder import Backup, DataFolder
from wartable.record.pictures import KEPT_BYTES, no_such_picture
from wartable.record.schema import ENDING
from wartable.screens.replies import attachment
from wartable.web.reply_types import Accepted, DeletedBattle, NewId, NewName
from wartable.web.routes import TheCaller, TheTable
from wartable.web.routes.api import listed

router = APIRouter()


@router.delete("/app/battles/{battle_id}")
async def delete(table: TheTable, battle_id: str) -> Accepted:
    await table.battles.delete(battle_id)
    return {"ok": True}


@router.get("/app/deleted")
def deleted(table: TheTable) -> list[DeletedBattle]:
    """The last deleted first."""
    times = table.folder.deletion_times()
    dated: list[DeletedBattle] = [
        {**each, "deleted": times.get(each["id"], 0)} for each in listed(table.folder.deleted())
    ]
    return sorted(dated, key=lambda each: -each["deleted"])


@router.delete("/app/deleted/{battle_id}")
def erase(table: TheTable, battle_id: str) -> Accepted:
    table.folder.erase(battle_id)
    return {"ok": True}


@router.post("/app/deleted/{battle_id}/undelete")
def undelete(table: TheTable, battle_id: str) -> Accepted:
    table.folder.undelete(battle_id)
    return {"ok": True}


@router.get("/app/battles/{battle_id}/backups")
def backups(table: TheTable, battle_id: str) -> list[Backup]:
    return table.folder.backups(battle_id)


@router.post("/app/battles/{battle_id}/backups/{backup_id}/restore")
def restore(table: TheTable, battle_id: str, backup_id: str) -> NewId:
    return {"id": table.folder.restore(battle_id, backup_id)}


@router.get("/app/battles/{battle_id}/export")
def export(table: TheTable, battle_id: str) -> Response:
    return attachment(table.folder.export(battle_id), battle_id + ENDING)


@router.post("/app/uploads/battle")
async def take_in_battle(table: TheTable, request: Request) -> NewId:
    return {"id": await run_in_threadpool(import_battle, table.folder, await request.body())}


@router.post("/app/uploads/picture")
async def take_in_picture(table: TheTable, request: Request) -> NewName:
    return {"name": await run_in_threadpool(table.folder.pictures.add, await request.body())}


@router.get("/table/pictures/{name}")
async def picture(table: TheTable, caller: TheCaller, name: str, shown: str | None = None) -> Response:
    """A player gets only the portraits in their view and what their map shows, and cannot tell a secret
    picture from none. So does a TV on the GM's own computer, which says that the picture is to be `shown`.
    """
    if shown is not None or not caller.is_gm:
        snapshot = await table.shown()
        if snapshot and (crop := snapshot.screen.crop_picture(snapshot.nest.inner.state, name)):
            data = await table.player_jobs.take(caller, lambda: crop(table.folder.picture(name)))
            return Response(data, media_type=media_type(data))
        if not snapshot or not await run_in_threadpool(_has_portrait, snapshot.views[Audience.PLAYERS], name):
            raise no_such_picture(name)
    data = await run_in_threadpool(lambda: _scaled_if_oversize(table.folder.picture(name)))
    return Response(data, media_type=media_type(data), headers={"Cache-Control": "private, max-age=3600"})


@router.get("/table/portrait")
async def portrait_of_pc(table: TheTable, caller: TheCaller, name: str) -> Response:
    """The cast's picture of that name, or nothing. A player gets only those of the party that they see."""
    if caller.is_gm or ((snapshot := await table.shown()) and name in snapshot.seats):
        with suppress(Refusal):
            if data := await run_in_threadpool(_cast_portrait, table.folder, name):
                return Response(data, media_type=media_type(data))
    return Response(status_code=204)


def _cast_portrait(folder: DataFolder, name: str) -> bytes | None:
    ours = {fold(each.name): each.portrait for each in Campaigns(folder).present().cast if each.ours}
    return _scaled_if_oversize(folder.picture(own)) if (own := ours.get(fold(name))) else None


def _has_portrait(part: object, name: str) -> bool:
    """Other text in a view does not count, since a player can choose some of it."""
    if isinstance(part, dict):
        return part.get("portrait") == name or _has_portrait(list(part.values()), name)
    return isinstance(part, list | tuple) and any(_has_portrait(each, name) for each in part)


def _scaled_if_oversize(data: bytes) -> bytes:
    """A battle's file may hold a picture of any size."""
    return _scaled(data) if is_oversize(size_of(data)) else data


@lru_cache(maxsize=4)
def _scaled(data: bytes) -> bytes:
    return fitted(data, KEPT_BYTES)
