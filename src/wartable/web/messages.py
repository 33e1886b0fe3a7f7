"""The JSON that each kind of screen is sent. The big part comes ready made in the battle's snapshot."""

import json

from wartable.core.system import Audience
from wartable.web.message_types import Device, GmPart, PhonePart, TvPart
from wartable.web.table import GameTable

_NO_BATTLE = json.dumps({"view": None})


async def for_gm(table: GameTable, battle_id: str) -> str:
    snapshot = await table.battles.snapshot(battle_id)
    settings, can_join = table.access.settings, table.access.players_can_join
    devices: list[Device] = [
        {"id": device, "seat": seat, "connected": bool(table.watchers.count_on(device))}
        for device, seat in settings.devices.items()
    ]
    part: GmPart = {
        "table": {
            "players_can_join": can_join,
            "tunnel": settings.tunnel,
            "blank": settings.blank,
            "control": settings.control,
            "devices": devices,
            "is_shown": battle_id == settings.shown,
            "pointer": table.pointer,
            "seated": settings.seated(snapshot) if can_join else [],
            "asks": [{"seat": ask.seat, "command": ask.command} for ask in settings.asks_in(snapshot)],
        }
    }
    return _joined(snapshot.serialised[Audience.GM], part)


async def for_tv(table: GameTable) -> str:
    if (snapshot := await table.shown()) is None:
        return _NO_BATTLE
    part: TvPart = {"table": {"pointer": table.pointer}}
    return _joined(snapshot.serialised[Audience.PLAYERS], part)


async def for_phone(table: GameTable, device: str) -> str:
    if (snapshot := await table.shown()) is None:
        return _NO_BATTLE
    settings, extras = table.access.settings, snapshot.seat_extras
    seat, held = settings.seat_of(device, snapshot), settings.devices.get(device)
    part: PhonePart = {
        "table": {
            "pointer": table.pointer,
            "control": settings.control,
            "seats": [{"name": name, "taken": name in settings.devices.values()} for name in snapshot.seats],
            "asks": [
                {"id": ask.id, "text": ask.text, "sizes": ask.sizes, "labels": ask.labels}
                for ask in settings.asks_in(snapshot)
                if ask.seat == seat
            ],
        },
        "seat": seat,
        "mine": extras.get(seat, extras[""]) if seat else {},
        "onlooker": held if not seat and held in snapshot.outer_seats else None,
    }
    return _joined(snapshot.serialised[Audience.PLAYERS], part)


def _joined(serialised: str, part: GmPart | TvPart | PhonePart) -> str:
    """A JSON object with more keys added, without serialising it again."""
    return f"{serialised[:-1]}, {json.dumps(part)[1:]}"
