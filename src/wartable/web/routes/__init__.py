"""The routes. Those under /api are public and documented; all others belong to the app's own screens."""

from typing import Annotated

from fastapi import Depends
from starlette.requests import HTTPConnection

from wartable.web.access import Caller
from wartable.web.table import GameTable


async def _table(connection: HTTPConnection) -> GameTable:
    table: GameTable = connection.app.state.table
    return table


async def _caller(connection: HTTPConnection) -> Caller:
    caller: Caller = connection.state.caller
    return caller


TheTable = Annotated[GameTable, Depends(_table)]
TheCaller = Annotated[Caller, Depends(_caller)]
