"""Each screen's socket. It only ever pushes the whole of what that screen shows, so a screen that has been
away catches up by connecting again. Commands come by HTTP; a socket that says anything is closed.
"""

import asyncio
import json
from collections.abc import Callable
from contextlib import suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect

from wartable.core.errors import Refusal
from wartable.core.system import Json
from wartable.web.guard import REMOVED
from wartable.web.routes import TheCaller, TheTable
from wartable.web.table import GameTable, Watcher

MAX_SCREENS_ON_A_DEVICE = 8
HEARTBEAT_SECONDS = 2
"""A screen that hears nothing for a few of these knows that its line is dead."""

router = APIRouter()


@router.websocket("/app/battles/{battle_id}/socket")
async def gm_socket(socket: WebSocket, table: TheTable, battle_id: str) -> None:
    await _serve(socket, table, Watcher(battle=battle_id), lambda: table.for_gm(battle_id))


@router.websocket("/table/{screen}/socket")
async def players_socket(socket: WebSocket, table: TheTable, caller: TheCaller, screen: str) -> None:
    device = caller.device

    def payload() -> Json:
        if not caller.is_gm and device not in table.access.settings.devices:
            raise Refusal(REMOVED)
        return table.for_phone(device or "") if screen == "phone" else table.for_tv()

    if device and table.screens_open_on(device) >= MAX_SCREENS_ON_A_DEVICE:
        await socket.close(1008)
    else:
        await _serve(socket, table, Watcher(device=device), payload)


async def _serve(socket: WebSocket, table: GameTable, watcher: Watcher, payload: Callable[[], Json]) -> None:
    await socket.accept()
    with table.watching(watcher) as signal:
        tasks = [asyncio.create_task(_push(socket, signal, payload)), asyncio.create_task(socket.receive())]
        try:
            await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        finally:
            for task in tasks:
                task.cancel()


async def _push(socket: WebSocket, signal: asyncio.Event, payload: Callable[[], Json]) -> None:
    """A slow screen holds up nobody, and skips to the latest. What has not changed is not sent again."""
    clock, last = asyncio.get_running_loop(), None
    beat = clock.time() + HEARTBEAT_SECONDS
    with suppress(WebSocketDisconnect, RuntimeError):
        while True:
            with suppress(TimeoutError):
                async with asyncio.timeout_at(beat):
                    await signal.wait()
            signal.clear()
            try:
                shown = payload()
            except Refusal as refusal:
                await socket.send_text(json.dumps({"error": str(refusal)}))
                return
            if shown != last:
                await socket.send_text(json.dumps(last := shown))
            if clock.time() >= beat:
                await socket.send_text("")
                beat = clock.time() + HEARTBEAT_SECONDS
