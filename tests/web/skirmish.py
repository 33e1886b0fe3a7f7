"""A small Flashpoints battle whose secrets are marked, and ways to act at its table."""

import itertools
import json

import httpx2
from websockets.sync.client import connect

MARKUP = "<img src=x onerror=alert(1)>"

SKIRMISH = {
    "system": "flashpoints",
    "title": f"Skirmish {MARKUP}",
    "without_the_party": "SECRET ending",
    "notes": "SECRET notes",
    "map": {
        "grid": [".......", ".......", ".......", ".......", "......f"],
        "labels": [{"name": "SECRET door", "at": "A5", "hidden": True}, {"name": MARKUP, "at": "F1"}],
    },
    "sides": [
        {
            "name": "Town",
            "party": True,
            "notes": "SECRET plan",
            "units": [
                {"name": "Pikes", "type": "pikemen", "at": "B1", "notes": "SECRET doubt"},
                {"name": "Watch", "power": 12, "speed": 2, "at": "C4"},
            ],
        },
        {
            "name": "Host",
            "units": [
                {"name": MARKUP, "power": 4, "speed": 2, "at": "E1", "orders": "hold"},
                {"name": "Ghouls", "power": 4, "speed": 2, "at": "D4"},
                {"name": "SECRET riders", "type": "cavalry", "at": "G5", "hidden": True},
            ],
        },
    ],
    "party": [
        {"name": "Knight", "load": "mounted", "at": "A1", "notes": "SECRET oath"},
        {"name": "Thief", "at": "A1"},
    ],
    "flashpoints": [{"name": "Hold the Well", "hook": "They want the water.", "notes": "SECRET statistics"}],
    "victory": {"conditions": [{"side": "Host", "breaks_at": "50%"}]},
}

_ids = itertools.count()


def on_show(app, scenario=SKIRMISH):
    battle = app.new_battle(scenario)
    app.http.post(f"/app/battles/{battle}/show").raise_for_status()
    return battle


class Phone:
    """A player's device, without a browser."""

    def __init__(self, app, seat=None):
        self.app = app
        self.http = httpx2.Client(base_url=app.url, trust_env=False, timeout=30)
        self.http.get(app.invitation)
        if seat:
            self.http.post("/table/seat", json={"name": seat}).raise_for_status()

    def socket(self, path="/table/phone/socket"):
        cookie = "; ".join(f"{name}={value}" for name, value in self.http.cookies.items())
        return connect(
            f"ws://127.0.0.1:{self.app.port}{path}", additional_headers={"Cookie": cookie}, proxy=None
        )

    def look(self):
        with self.socket() as socket:
            return json.loads(socket.recv(30))

    def tap(self, command, seen=None, id=None, sizes=None):
        body = {"command": command, "seen": seen or self.look()["stamp"], "id": id or f"tap {next(_ids)}"}
        return self.http.post("/table/tap", json={**body, "sizes": sizes})
