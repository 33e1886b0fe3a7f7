"""The systems' drawings. They show only what the caller describes, so they can give nothing away."""

from collections.abc import Callable

from fastapi import APIRouter, Response

from wartable.core.system import Json
from wartable.screens import screens
from wartable.screens.replies import Body, as_json
from wartable.web.routes import TheCaller, TheTable

router = APIRouter(prefix="/table")


def _add_route(path: str, draw: Callable[[Json, bool], object]) -> None:
    @router.post(path)
    async def drawing(table: TheTable, caller: TheCaller, body: Body, dark: bool = False) -> Response:
        return await table.player_jobs.take(caller, lambda: as_json(draw(body, dark)))


for _system, _screen in screens().items():
    for _name, _draw in _screen.drawings.items():
        _add_route(f"/{_system}/{_name}", _draw)
