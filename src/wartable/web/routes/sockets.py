"""Each screen's socket. It only ever pushes the whole of what that screen shows, so a screen that has been
away catches up by connecting again. Commands come by HTTP; a socket that says anything is closed.
"""

import asyncio
import json
from collections.abc import Awaitable, Callable
from contextlib import suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect

from wartable.core.errors import Refusal
from wartable.web import messages
from wartable.web.access import REMOVED
from wartable.web.guard import key_of
from wartable.web.message_types import Working
from wartable.web.routes import TheCaller, TheTable
from wartable.web.table import GameTable
from wartable.web.watchers import Watcher

MAX_SCREENS_ON_A_DEVICE = 8
HEARTBEAT_SECONDS = 2
"""A screen that hears nothing for a few of these knows that its connection is lost."""
_SECONDS_TO_SIGN_IN = 0.5

_Message = Callable[[], Awaitable[str]]

router = APIRouter()


@router.websocket("/app/battles/{battle_id}/socket")
async def gm_socket(socket: WebSocket, table: TheTable, battle_id: str) -> None:
    await _serve(socket, table, Watcher(battle=battle_id), lambda: messages.for_gm(table, battle_id))


@router.websocket("/table/{screen}/socket")
async def players_socket(socket: WebSocket, table: TheTable, caller: TheCaller, screen: str) -> None:
    device = caller.device

    async def message() -> str:
        text = await (
            messages.for_phone(table, device or "") if screen == "phone" else messages.for_tv(table)
        )
        if not caller.is_gm and device not in table.access.settings.devices:
            raise Refusal(REMOVED)
        return text

    if device and table.watchers.count_on(device) >= MAX_SCREENS_ON_A_DEVICE:
        await socket.close(1008)
    else:
        await _serve(socket, table, Watcher(device=device), message)


async def _serve(socket: WebSocket, table: GameTable, watcher: Watcher, message: _Message) -> None:
    await socket.accept()
    with table.watchers.including(watcher):
        jobs = _push(socket, table, watcher, message), _heartbeat(socket, watcher), socket.receive()
        tasks = [asyncio.create_task(job) for job in jobs]
        try:
            await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        finally:
            for task in tasks:
                task.cancel()


async def _push(socket: WebSocket, table: GameTable, watcher: Watcher, message: _Message) -> None:
    """A slow screen holds up nobody, and skips to the latest. What has not changed is not sent again."""
    last, last_progress = None, None
    with suppress(WebSocketDisconnect, RuntimeError):
        while await watcher.signal.wait():
            watcher.signal.clear()
            if not _is_still_let_in(socket, table):
                # The reply that gives the GM's browser the secret must reach it before it connects again.
                await asyncio.sleep(_SECONDS_TO_SIGN_IN)
                return
            try:
                text = await message()
            except Refusal as refusal:
                await socket.send_text(json.dumps({"error": str(refusal)}))
                return
            if text != last:
                await socket.send_text(last := text)
            if watcher.battle and (progress := table.battles.progress(watcher.battle)) != last_progress:
                await socket.send_text(json.dumps(Working(working=(last_progress := progress))))


def _is_still_let_in(socket: WebSocket, table: GameTable) -> bool:
    """Since it opened, players may have been shut out, or the GM's secret become needed."""
    return table.access.is_gm(key_of(socket)) if socket.state.caller.is_gm else table.access.players_can_join


async def _heartbeat(socket: WebSocket, watcher: Watcher) -> None:
    """It waits for no battle. Each beat also has the screen's battle checked against its file."""
    with suppress(WebSocketDisconnect, RuntimeError):
        while True:
            await asyncio.sleep(HEARTBEAT_SECONDS)
            await socket.send_text("")
            watcher.signal.set()
