"""Stored battles and pictures: backups, deleting, and taking a battle to another computer."""

import json
from contextlib import suppress
from dataclasses import asdict

from fastapi import APIRouter, Request, Response
from starlette.concurrency import run_in_threadpool

from wartable.copies import import_battle
from wartable.core.system import Json
from wartable.record.errors import NotFound
from wartable.record.pictures import media_type, no_such_picture
from wartable.record.schema import ENDING
from wartable.web.replies import attachment
from wartable.web.routes import TheCaller, TheTable
from wartable.web.routes.api import listed

router = APIRouter()


@router.delete("/app/battles/{battle_id}")
async def delete(table: TheTable, battle_id: str) -> Json:
    table.rooms.close(battle_id)
    table.folder.delete(battle_id)
    table.changed()
    return {"ok": True}


@router.get("/app/deleted")
def deleted(table: TheTable) -> list[Json]:
    return listed(table.folder.deleted())


@router.post("/app/deleted/{battle_id}/undelete")
def undelete(table: TheTable, battle_id: str) -> Json:
    table.folder.undelete(battle_id)
    return {"ok": True}


@router.get("/app/battles/{battle_id}/backups")
def backups(table: TheTable, battle_id: str) -> list[Json]:
    return [asdict(backup) for backup in table.folder.backups(battle_id)]


@router.post("/app/battles/{battle_id}/backups/{backup_id}/restore")
def restore(table: TheTable, battle_id: str, backup_id: str) -> Json:
    return {"id": table.folder.restore(battle_id, backup_id)}


@router.get("/app/battles/{battle_id}/export")
def export(table: TheTable, battle_id: str) -> Response:
    return attachment(table.folder.export(battle_id), battle_id + ENDING)


@router.post("/app/uploads/battle")
async def take_in_battle(table: TheTable, request: Request) -> Json:
    return {"id": await run_in_threadpool(import_battle, table.folder, await request.body())}


@router.post("/app/uploads/picture")
async def take_in_picture(table: TheTable, request: Request) -> Json:
    return {"name": await run_in_threadpool(table.folder.pictures.add, await request.body())}


@router.get("/table/pictures/{name}")
async def picture(table: TheTable, caller: TheCaller, name: str) -> Response:
    """A player gets one only while their view names it, and cannot tell a secret one from none."""
    moment = table.shown()
    if not caller.is_gm and not (moment and json.dumps(name) in json.dumps(moment.for_players)):
        raise no_such_picture(name)
    return Response(
        _picture(table, name), media_type=media_type(name), headers={"Cache-Control": "private, max-age=3600"}
    )


def _picture(table: TheTable, name: str) -> bytes:
    """A battle from another computer has its pictures only in its own file."""
    if shown := table.access.settings.shown:
        with suppress(NotFound):
            return table.rooms.now(shown).referee.file.picture(name)
    return table.folder.pictures.read(name)
