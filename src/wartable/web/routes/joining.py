"""The GM's say over the app itself: letting players join, the tunnel, Quit, and the desktop icon."""

from typing import Annotated

import segno
from fastapi import APIRouter, Depends, Request, Response
from pydantic import Field

from wartable.core.model import Model
from wartable.screens.replies import Body, read
from wartable.web.access import Settings
from wartable.web.addresses import Address, local_addresses, tunnel_origin
from wartable.web.desktop_icon import put_on_desktop
from wartable.web.guard import KEY_COOKIE, remember
from wartable.web.listeners import Listeners
from wartable.web.reply_types import Accepted, Invitation
from wartable.web.routes import TheTable

router = APIRouter(prefix="/app")


async def _listeners(request: Request) -> Listeners:
    listeners: Listeners = request.app.state.listeners
    return listeners


TheListeners = Annotated[Listeners, Depends(_listeners)]


class _Tunnel(Model):
    address: Annotated[str, Field(max_length=500)]


@router.put("/joining")
async def let_players_join(listeners: TheListeners) -> Accepted:
    await listeners.open_to_players()
    return {"ok": True}


@router.delete("/joining")
async def shut_players_out(listeners: TheListeners) -> Accepted:
    await listeners.shut_to_players()
    return {"ok": True}


@router.get("/invitation")
def invitation(table: TheTable, listeners: TheListeners) -> list[Invitation]:
    """The link for the players, and its QR code, at each address by which they can come."""
    settings, port = table.access.settings, listeners.players_port
    return [
        {"link": link, "network": network, "port": port, "code": segno.make(link).svg_data_uri(light="#fff")}
        for link, network in invitation_links(settings, port)
        if table.access.players_can_join
    ]


@router.put("/tunnel")
def set_tunnel(table: TheTable, body: Body, response: Response) -> Accepted:
    """From now on the GM needs the secret, so the browser that asked is given it."""
    table.access.set_tunnel(tunnel_origin(read(_Tunnel, body).address))
    remember(response, KEY_COOKIE, table.access.settings.key)
    return {"ok": True}


@router.delete("/tunnel")
def forget_tunnel(table: TheTable) -> Accepted:
    table.access.set_tunnel(None)
    return {"ok": True}


@router.post("/quit")
async def quit_app(listeners: TheListeners) -> Accepted:
    """As Ctrl-C does: each open battle is closed, and backed up if it has changed."""
    listeners.quit()
    return {"ok": True}


@router.put("/desktop-icon")
def put_an_icon_on_the_desktop(table: TheTable) -> Accepted:
    put_on_desktop(table.folder.path)
    return {"ok": True}


def invitation_links(settings: Settings, port: int) -> list[Address]:
    """The likeliest first, and the tunnel's last."""
    local = local_addresses(port) or [Address(f"http://127.0.0.1:{port}", "")]
    tunnel = [Address(settings.tunnel, "Tunnel")] if settings.tunnel else []
    return [Address(f"{origin}/join/{settings.invitation}", name) for origin, name in local + tunnel]
