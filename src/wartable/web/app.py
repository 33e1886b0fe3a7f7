"""The app put together: the whole of it for the GM's port, and the players' part for theirs."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import APIRouter, FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import RedirectResponse
from starlette.exceptions import HTTPException

from wartable.core.errors import Refusal, ScenarioError, Unreadable
from wartable.core.explain import explain
from wartable.record.errors import NotFound, Overtaken, RecordError
from wartable.screens import screens
from wartable.version import VERSION
from wartable.web.battle_threads import Cancelled
from wartable.web.guard import PLAYERS_PATHS, Guard, TooLarge, refuse
from wartable.web.listeners import Listeners
from wartable.web.player_jobs import TooMany
from wartable.web.routes import (
    api,
    battle,
    bestiary,
    campaigns,
    chronicle,
    dealing,
    downloads,
    drawings,
    files,
    forecasts,
    imports,
    joining,
    pages,
    players,
    prepare,
    sockets,
    storage,
)
from wartable.web.static_files import StaticFiles
from wartable.web.table import GameTable

_MODULES = (
    *(api, pages, forecasts, sockets, storage, battle, chronicle, players, joining, campaigns, prepare),
    *(files, dealing, downloads, drawings, imports, bestiary),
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


def create_app(table: GameTable, listeners: Listeners | None = None) -> FastAPI:
    """For the GM's port. Without `listeners` it can be called only in this process."""
    # FastAPI's own documentation pages load their scripts from the internet.
    app = FastAPI(
        title="Wartable",
        version=VERSION,
        openapi_url="/api/openapi.json",
        docs_url=None,
        redoc_url=None,
        lifespan=_closing,
    )
    app.state.listeners = listeners
    _set_up(app, table, is_gms_port=True)
    for router in ROUTERS:
        app.include_router(router, include_in_schema=router is api.router)
    return app


def create_players_app(table: GameTable) -> FastAPI:
    """For the players' port. The GM's routes are not in it at all."""
    app = FastAPI(openapi_url=None, redirect_slashes=False)
    _set_up(app, table, is_gms_port=False)
    routes = (route for router in ROUTERS for route in router.routes)
    theirs = [route for route in routes if getattr(route, "path", "").startswith(PLAYERS_PATHS)]
    app.include_router(APIRouter(routes=theirs))
    app.add_route("/", lambda request: RedirectResponse(pages.PHONE, 303))
    return app


def _set_up(app: FastAPI, table: GameTable, *, is_gms_port: bool) -> None:
    """What both ports have. Routes are tried in order, so the many static files come first."""
    app.state.table = table
    static = StaticFiles()
    app.add_route("/static/@{version}/{address:path}", static.file)
    app.add_route("/static/device.svg", pages.device)
    app.add_route("/static/{address:path}", static.file)
    for path in (*pages.PLAYERS_PAGES, *(pages.GM_PAGES if is_gms_port else ())):
        app.add_route(path, static.page)
    for kind in (Refusal, RequestValidationError, HTTPException):
        app.add_exception_handler(kind, _explain)
    app.add_middleware(Guard, access=table.access, is_gms_port=is_gms_port)


@asynccontextmanager
async def _closing(app: FastAPI) -> AsyncIterator[None]:
    yield
    if app.state.listeners:
        await app.state.listeners.shut_to_players()
    await app.state.table.battles.close_all()


async def _explain(request: Request, error: Exception) -> Response:
    if isinstance(error, HTTPException):
        reply = refuse(request, error.status_code, f"{error.detail}.")
        reply.headers.update(error.headers or {})
        return reply
    if isinstance(error, RequestValidationError):
        return refuse(request, 400, " ".join(explain({"input": None, **each}) for each in error.errors()))  # type: ignore[typeddict-item]
    status = next(status for kind, status in _STATUS.items() if isinstance(error, kind))
    if isinstance(error, ScenarioError):
        return refuse(request, status, str(error), faults=error.faults)
    is_for_script = request.url.path.startswith("/api/")
    on_screen = error.on_screen if isinstance(error, Refusal) and not is_for_script else ""
    return refuse(request, status, on_screen or str(error))
