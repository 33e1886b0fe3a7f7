"""What the players' devices ask for, and the GM's say over them."""

from typing import Annotated

import ifaddr
import segno
from fastapi import APIRouter, Query, Request, Response

from wartable.core.errors import Refusal
from wartable.core.model import Model, Name
from wartable.core.system import Json
from wartable.screens.replies import Body, as_json, read
from wartable.web.routes import TheCaller, TheTable
from wartable.web.table import Tap

MOST_LINES = 2000
"""Of the log, for one phone."""

router = APIRouter()


class _Seat(Model):
    name: Name | None = None


class _Stage(Model):
    blank: bool | None = None
    control: bool | None = None


@router.post("/table/tap")
async def tap(table: TheTable, caller: TheCaller, body: Body) -> Json:
    return table.player_taps(caller.device, read(Tap, body))


@router.post("/table/seat")
async def take_seat(table: TheTable, caller: TheCaller, body: Body) -> Json:
    name, moment = read(_Seat, body).name, table.shown()
    if caller.device is None or moment is None:
        raise Refusal("Scan the GM's code, and wait for the battle to start.")
    if name and (seats := table.seats(moment)) and name not in seats:
        raise Refusal("Choose one of the party.")
    table.seat(caller.device, name)
    return {"ok": True}


@router.get("/table/log")
async def earlier_lines(table: TheTable, lines: Annotated[int, Query(ge=0, le=MOST_LINES)]) -> Response:
    moment = table.shown()
    return as_json(moment.referee.players_log(lines) if moment else [])


@router.get("/app/invitation")
async def invitation(table: TheTable, request: Request) -> list[Json]:
    """The link for the players, and its QR code, at each address that this computer has."""
    links = invitation_links(request.scope["server"][1], table.access.settings.invitation)
    return [
        {"link": link, "code": segno.make(link).svg_data_uri(light="#fff")}
        for link in links
        if table.access.lan
    ]


@router.post("/app/stage")
async def set_stage(table: TheTable, body: Body) -> Json:
    table.access.change(**read(_Stage, body).model_dump(exclude_none=True))
    table.changed()
    return {"ok": True}


@router.post("/app/pointer")
async def point(table: TheTable, body: Body) -> Json:
    table.pointer = read(_Seat, body).name
    table.changed()
    return {"ok": True}


@router.delete("/app/devices/{device}")
async def remove_device(table: TheTable, device: str) -> Json:
    table.remove(device)
    return {"ok": True}


def invitation_links(port: int, secret: str) -> list[str]:
    """Those on a home network first, since that is where the phones most likely are."""
    found = [each.ip for adapter in ifaddr.get_adapters() for each in adapter.ips if isinstance(each.ip, str)]
    usable = [address for address in found if not address.startswith(("127.", "169.254."))] or ["127.0.0.1"]
    usable.sort(key=lambda address: (not address.startswith("192.168."), not address.startswith("10.")))
    return [f"http://{address}:{port}/join/{secret}" for address in usable]
