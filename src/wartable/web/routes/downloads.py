"""What the "Print and export" and "Copy for chat" dialogs ask for."""

from base64 import b64encode
from typing import Any

from fastapi import APIRouter, Response
from pydantic import Field
from starlette.concurrency import run_in_threadpool

from wartable.core.model import Model
from wartable.files.draft import scenario_from_draft
from wartable.foes.scenario import ScenarioWithFoes
from wartable.forecast import Sampling
from wartable.gm_files import reference_in, with_saved_game
from wartable.paper import chat
from wartable.paper.downloads import Download, download, formats_for, present_map, roll_tables
from wartable.paper.export_options import ExportOptions, Format
from wartable.referee import players_log
from wartable.screens.replies import Body, as_json, read
from wartable.web.disconnects import STOP_ON_DISCONNECT
from wartable.web.reply_types import ChatPost, DownloadOffer
from wartable.web.routes import TheTable

router = APIRouter(prefix="/app", dependencies=[STOP_ON_DISCONNECT])


class _FileRequest(Model):
    format: Format
    options: ExportOptions = Field(default_factory=ExportOptions)


class _DownloadRequest(_FileRequest):
    draft: Any


@router.post("/downloads/offer")
def offer(table: TheTable, body: Body) -> DownloadOffer:
    scenario = scenario_from_draft(body, table.shelf.folders)
    return {"formats": [*formats_for(scenario)], "roll_tables": list(roll_tables(scenario))}


@router.post("/downloads/make")
def make(table: TheTable, body: Body) -> Response:
    asked = read(_DownloadRequest, body)
    scenario = scenario_from_draft(asked.draft, table.shelf.folders)
    assert isinstance(scenario, ScenarioWithFoes)
    folder = table.folder
    options = asked.options.but(pictures=folder.pictures.find, reference=lambda: reference_in(folder.path))
    return _as_reply(download(with_saved_game(scenario, folder), asked.format, options, Sampling()))


@router.post("/battles/{battle_id}/map")
async def make_present_map(table: TheTable, battle_id: str, body: Body) -> Response:
    asked, level = read(_FileRequest, body), (await table.battles.snapshot(battle_id)).nest.inner
    options = asked.options.but(pictures=table.folder.pictures.find)
    return _as_reply(await run_in_threadpool(present_map, level, asked.format, options))


@router.get("/battles/{battle_id}/chat")
async def make_chat_post(table: TheTable, battle_id: str) -> ChatPost:
    snapshot = await table.battles.snapshot(battle_id)
    level, options = snapshot.nest.inner, ExportOptions(pictures=table.folder.pictures.find)
    return {
        "picture": b64encode(await run_in_threadpool(chat.chat_picture, level, options)).decode(),
        "words": chat.chat_words(
            level, [line["text"] for line in players_log(snapshot.timeline, chat.LINES)]
        ),
        "has_map": Format.PNG in formats_for(level.scenario),
    }


def _as_reply(made: Download) -> Response:
    """The file comes inside JSON, since its advice is too long for a header."""
    data = b64encode(made.data).decode()
    return as_json({"name": made.name, "type": made.media_type, "advice": made.advice, "base64": data})
