"""Stopping the work for a request whose sender has left."""

import asyncio
from collections.abc import AsyncIterator

from fastapi import Depends, Request

from wartable.core.play import monitored
from wartable.web.battle_threads import Cancelled


class _Connection:
    def __init__(self) -> None:
        self._is_closed = False

    async def watch(self, request: Request) -> None:
        while (await request.receive())["type"] != "http.disconnect":
            pass
        self._is_closed = True

    def check_cancelled(self) -> None:
        if self._is_closed:
            raise Cancelled

    def step_ended(self, state: object) -> None:
        pass


async def _watch_connection(request: Request) -> AsyncIterator[None]:
    await request.body()  # which the request keeps, so that watching takes none of it
    connection = _Connection()
    watching = asyncio.create_task(connection.watch(request))
    try:
        with monitored(connection):
            yield
    finally:
        watching.cancel()


STOP_ON_DISCONNECT = Depends(_watch_connection)
"""For a slow route that stores nothing. Its work ends at the next `check_cancelled`, on whichever thread."""
