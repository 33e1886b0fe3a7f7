"""The pages' addresses, and the links that let people in."""

import re

from fastapi import APIRouter, Request, Response
from fastapi.responses import PlainTextResponse, RedirectResponse

from wartable.paper.device import device_svg
from wartable.screens.replies import svg
from wartable.web.guard import DEVICE_COOKIE, KEY_COOKIE, came_by_tunnel, refuse, remember
from wartable.web.routes import TheCaller, TheTable

PHONE = "/table/phone"
GM_PAGES = ("/", "/prepare", "/battle", "/campaign")
PLAYERS_PAGES = ("/table/tv", PHONE)
_LINK_PREVIEW = re.compile(
    "Discordbot|Slackbot|TelegramBot|Twitterbot|facebookexternalhit|SkypeUriPreview|^WhatsApp/"
)
"""Chat services fetch each link that is pasted into them, and would be taken for players."""

router = APIRouter()


async def device(request: Request) -> Response:
    """It follows from the name alone. It counts as a static file, since a page shows dozens."""
    return svg(
        device_svg(request.query_params.get("name", "")[:200], thing="thing" in request.query_params),
        keep=True,
    )


@router.get("/gm/{key}")
async def let_the_gm_in(table: TheTable, request: Request, key: str, scenario: str = "") -> Response:
    if not table.access.is_key(key):
        return refuse(request, 403, "That is not the GM's link. Use the one that Wartable printed.")
    return _enter(f"/prepare?scenario={scenario}" if scenario else "/", KEY_COOKIE, table.access.settings.key)


@router.get("/join/{invitation}")
def let_a_player_in(table: TheTable, caller: TheCaller, request: Request, invitation: str) -> Response:
    if caller.device:
        return RedirectResponse(PHONE, 303)
    if _LINK_PREVIEW.search(request.headers.get("user-agent", "")):
        return PlainTextResponse("An invitation to a battle in Wartable.")
    secure = came_by_tunnel(request.headers, table.access.settings.tunnel)
    return _enter(PHONE, DEVICE_COOKIE, table.access.admit(invitation), secure=secure)


def _enter(path: str, cookie: str, secret: str, *, secure: bool = False) -> Response:
    """The secret leaves the address bar, where the room could read it."""
    response = RedirectResponse(path, 303)
    remember(response, cookie, secret, secure=secure)
    return response
