"""The app, put together."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException

from wartable.core.catalog import SYSTEMS
from wartable.core.errors import Refusal, ScenarioError, Unreadable
from wartable.core.explain import explain
from wartable.record.errors import NotFound, Overtaken, RecordError
from wartable.screens import screens
from wartable.web.battle_threads import Cancelled
from wartable.web.guard import Guard, TooLarge, refuse
from wartable.web.player_jobs import TooMany
from wartable.web.routes import (
    api,
    battle,
    chronicle,
    downloads,
    drawings,
    files,
    forecasts,
    imports,
    pages,
    players,
    prepare,
    sockets,
    storage,
)
from wartable.web.table import GameTable

_MODULES = (
    api,
    pages,
    forecasts,
    sockets,
    storage,
    battle,
    chronicle,
    players,
    prepare,
    files,
    downloads,
    drawings,
    imports,
)
ROUTERS = (
    *(each.router for each in _MODULES),
    *(router for each in screens().values() for router in each.routers),
)
_STATUS = {
    Unreadable: 400,
    NotFound: 404,
    Overtaken: 409,
    Cancelled: 409,
    TooLarge: 413,
    TooMany: 429,
    RecordError: 507,
    Refusal: 422,
}


def create_app(table: GameTable) -> FastAPI:
    # FastAPI's own documentation pages load their scripts from the internet.
    app = FastAPI(
        title="Wartable",
        version=version("wartable"),
        openapi_url="/api/openapi.json",
        docs_url=None,
        redoc_url=None,
        lifespan=_closing_battles,
    )
    app.state.table = table
    for router in ROUTERS:
        app.include_router(router, include_in_schema=router is api.router)
    for package in SYSTEMS.values():
        app.mount(f"/static/systems/{package.folder.name}", StaticFiles(directory=package.folder / "static"))
    app.mount("/static", StaticFiles(directory=pages.STATIC))
    for kind in (Refusal, RequestValidationError, HTTPException):
        app.add_exception_handler(kind, _explain)
    app.add_middleware(Guard, access=table.access)
    return app


@asynccontextmanager
async def _closing_battles(app: FastAPI) -> AsyncIterator[None]:
    yield
    await app.state.table.battles.close_all()


async def _explain(request: Request, error: Exception) -> Response:
    if isinstance(error, HTTPException):
        reply = refuse(request, error.status_code, f"{error.detail}.")
        reply.headers.update(error.headers or {})
        return reply
    if isinstance(error, RequestValidationError):
        return refuse(request, 400, " ".join(explain({"input": None, **each}) for each in error.errors()))  # type: ignore[typeddict-item]
    status = next(status for kind, status in _STATUS.items() if isinstance(error, kind))
    return refuse(
        request, status, str(error), **({"faults": error.faults} if isinstance(error, ScenarioError) else {})
    )
