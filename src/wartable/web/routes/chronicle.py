"""A battle's chronicle, and its branching into a "what if"."""

from contextlib import closing
from typing import Annotated, Literal
from urllib.parse import quote

from fastapi import APIRouter, Query, Response
from fastapi.responses import HTMLResponse
from starlette.concurrency import run_in_threadpool

from wartable.chronicle import History, as_markdown, as_page, chronicle, file_name
from wartable.chronicle.story import Chronicle
from wartable.copies import what_if
from wartable.core.system import Audience
from wartable.core.timeline import Timeline
from wartable.record.battle_file import BattleFile
from wartable.record.data_folder import DataFolder
from wartable.screens.replies import attachment
from wartable.web.disconnects import STOP_ON_DISCONNECT
from wartable.web.reply_types import NewId
from wartable.web.routes import TheTable

router = APIRouter(prefix="/app/battles/{battle_id}")


@router.get("/chronicle", dependencies=[STOP_ON_DISCONNECT])
async def tell(
    table: TheTable,
    battle_id: str,
    audience: Annotated[Audience, Query(alias="for")],
    save: Literal["md", "html"] | None = None,
) -> Response:
    timeline = (await table.battles.snapshot(battle_id)).timeline
    return await run_in_threadpool(_told, table.folder, battle_id, timeline, audience, save)


def _told(
    folder: DataFolder, battle_id: str, timeline: Timeline, audience: Audience, save: str | None
) -> Response:
    with closing(BattleFile(folder.battle(battle_id))) as file:
        story = chronicle(History.of(timeline, file.pictures()), audience)
    return as_reply(
        story, save, f"/app/battles/{quote(battle_id, safe='')}/what-if" if story.is_for_gm else None
    )


def as_reply(story: Chronicle, save: str | None, what_if: str | None = None) -> Response:
    if save:
        text = as_markdown(story) if save == "md" else as_page(story).html
        return attachment(text, file_name(story, f".{save}"))
    page = as_page(story, what_if)
    # In place of the app's own policy, which allows no script within a page.
    return HTMLResponse(
        page.html, headers={"Content-Security-Policy": f"{page.policy}; frame-ancestors 'none'"}
    )


@router.post("/what-if/{step}")
def branch(table: TheTable, battle_id: str, step: int) -> NewId:
    return {"id": what_if(table.folder, battle_id, step)}
