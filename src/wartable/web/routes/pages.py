"""The pages, which are all one empty shell, and the links that let people in."""

from pathlib import Path

from fastapi import APIRouter, Request, Response
from fastapi.responses import FileResponse, RedirectResponse

from wartable.web.guard import DEVICE_COOKIE, KEY_COOKIE, refuse
from wartable.web.routes import TheCaller, TheTable

STATIC = Path(__file__).parent.parent / "static"
_A_YEAR = 365 * 24 * 60 * 60

router = APIRouter()


@router.get("/")
@router.get("/prepare")
@router.get("/battle")
@router.get("/table/tv")
@router.get("/table/phone")
async def page() -> Response:
    return FileResponse(STATIC / "index.html")


@router.get("/gm/{key}")
async def let_the_gm_in(table: TheTable, request: Request, key: str, scenario: str = "") -> Response:
    if not table.access.identify(key, None).is_gm:
        return refuse(request, 403, "That is not the GM's link. Use the one that Wartable printed.")
    return _enter(f"/prepare?scenario={scenario}" if scenario else "/", KEY_COOKIE, table.access.settings.key)


@router.get("/join/{invitation}")
def let_a_player_in(table: TheTable, caller: TheCaller, invitation: str) -> Response:
    if caller.device:
        return RedirectResponse("/table/phone", 303)
    return _enter("/table/phone", DEVICE_COOKIE, table.access.admit(invitation))


def _enter(path: str, cookie: str, secret: str) -> Response:
    """The secret goes from the address bar, where the room could read it, to where no script can."""
    response = RedirectResponse(path, 303)
    response.set_cookie(cookie, secret, max_age=_A_YEAR, httponly=True, samesite="lax")
    return response
