"""Who gets in, and how much they may send."""

import re
import time

import httpx2
import pytest
from starlette.testclient import TestClient
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from tests.pictures import plain
from tests.web.skirmish import Phone, on_show
from wartable.campaign.store import PRESENT
from wartable.record.data_folder import DataFolder
from wartable.web import guard
from wartable.web.app import ROUTERS, create_app
from wartable.web.routes.pages import GM_PAGES, PLAYERS_PAGES
from wartable.web.table import GameTable

PNG = plain()
FOR_PLAYERS = {
    "/table/tv",
    "/table/phone",
    "/table/tap",
    "/table/seat",
    "/table/log",
    "/table/{screen}/socket",
    "/table/pictures/{name}",
    "/table/portrait",
    "/table/flashpoints/map",
    "/table/flashpoints/names",
    "/table/flashpoints/unit.svg",
    "/table/flashpoints/pc.svg",
    "/table/moshpit/backdrops/{backdrop}.svg",
}
LINKS = {"/gm/{key}", "/join/{invitation}"}


def routes():
    """The method, or `None` for a socket, and the path of every route that there is."""
    found = (route for router in ROUTERS for route in router.routes)
    pages = [("GET", path) for path in (*GM_PAGES, *PLAYERS_PAGES)]
    return pages + [(method, route.path) for route in found for method in getattr(route, "methods", [None])]


def is_turned_away(phone, method, path):
    if method:
        while (status := phone.http.request(method, path).status_code) == 429:
            time.sleep(0.3)  # there are more routes than a phone may ask for at once
        return status == 403
    try:
        with phone.socket(path):
            return False
    except InvalidStatus as refusal:
        return refusal.response.status_code == 403


def test_a_player_is_turned_away_from_every_route_but_their_own(lan):
    battle, phone = on_show(lan), Phone(lan, "Knight")
    open_to_them = {
        path for method, path in routes() if not is_turned_away(phone, method, re.sub("{.*?}", battle, path))
    }
    assert open_to_them - LINKS == FOR_PLAYERS
    assert is_turned_away(phone, "GET", "/api/openapi.json")


def test_a_stranger_is_turned_away_from_the_players_routes_too(lan):
    on_show(lan)
    stranger = Phone(lan)
    stranger.http.cookies.clear()
    for method, path in routes():
        assert path not in FOR_PLAYERS or is_turned_away(stranger, method, re.sub("{.*?}", "tv", path))
    assert is_turned_away(stranger, "GET", "/api/battles")


def test_wrong_secrets_open_nothing(lan):
    invitation = lan.invitation.rpartition("/")[2]
    with httpx2.Client(base_url=lan.url, trust_env=False) as client:
        assert "run out" in client.get("/join/guess").text
        assert client.get(f"/gm/{invitation}").status_code == 403
        assert (
            client.get("/api/battles", headers={"Authorization": f"Bearer {invitation}"}).status_code == 403
        )
        assert not client.cookies


@pytest.mark.parametrize("path", ["/table/../api/battles", "/static/../api/battles", "/static/%2e%2e/app.py"])
def test_no_path_leads_round_the_guard(lan, path):
    reply = Phone(lan).http.get("/", extensions={"target": path.encode()})
    assert reply.status_code in (403, 404)


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "rebound.example"},
        {"Host": "127.0.0.1.rebound.example"},
        {"Host": "192.0.2.1"},
        {"Origin": "http://other.example"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "script"},
        {"Sec-Fetch-Site": "same-site", "Sec-Fetch-Dest": "image"},
    ],
)
def test_other_web_pages_can_neither_read_nor_drive_it(local, headers):
    battle = on_show(local)
    assert local.http.get(f"/api/battles/{battle}", headers=headers).status_code == 403
    assert (
        local.http.post(f"/api/battles/{battle}/commands", json={"do": "next"}, headers=headers).status_code
        == 403
    )
    assert local.do(battle, "view")["step"] == 0


def test_other_web_pages_cannot_open_a_socket(local):
    address = f"ws://127.0.0.1:{local.port}/app/battles/{on_show(local)}/socket"
    with connect(address, origin=local.url, proxy=None) as socket:
        assert "SECRET" in socket.recv(30)
    with pytest.raises(InvalidStatus), connect(address, origin="http://other.example", proxy=None):
        pass


def test_a_socket_takes_no_commands(lan):
    battle = on_show(lan)
    with Phone(lan, "Knight").socket() as socket, pytest.raises(ConnectionClosed):
        socket.send('{"do": "next"}')
        while True:
            socket.recv(30)
    assert lan.do(battle, "view")["step"] == 0


def test_pages_may_load_nothing_from_elsewhere(local):
    assert "default-src 'self'" in local.http.get("/").headers["Content-Security-Policy"]


def test_a_body_past_the_limit_is_refused_whether_or_not_it_says_its_length(lan):
    phone, body = Phone(lan), b" " * (guard.PLAYER.body_bytes + 1)
    assert phone.http.post("/table/tap", content=body).status_code == 413
    assert phone.http.post("/table/tap", content=iter([body])).status_code == 413


def test_even_the_gm_may_send_a_large_body_only_as_an_upload(local):
    body = PNG + bytes(guard.GM.body_bytes)
    assert local.http.post("/app/drafts/check", content=iter([body])).status_code == 413
    assert local.http.post("/app/uploads/picture", content=body).status_code == 200


def test_a_flood_from_one_phone_is_slowed_and_holds_up_nobody_else(tmp_path, monkeypatch):
    monkeypatch.setattr(guard, "monotonic", lambda: 0.0)
    table = GameTable(DataFolder(tmp_path), lan=True)
    app = create_app(table)
    flooder, other = (TestClient(app, base_url="http://127.0.0.1") for _ in range(2))
    for client in (flooder, other):
        client.get(f"/join/{table.access.settings.invitation}", follow_redirects=False)
    statuses = [flooder.get("/table/phone").status_code for _ in range(guard.PLAYER.burst + 1)]
    assert statuses == [200] * guard.PLAYER.burst + [429]
    assert other.get("/table/phone").status_code == 200


def test_a_player_gets_the_casts_portraits_only_of_the_party_on_show(lan):
    picture = lan.http.post("/app/uploads/picture", content=PNG).json()["name"]
    cast = [{"name": name, "portrait": picture} for name in ("knight", "The traitor")]
    lan.http.post(f"/app/uploads/campaigns/{PRESENT}", json={"newcomers": cast})
    on_show(lan)
    phone = Phone(lan)
    assert phone.http.get("/table/portrait?name=Knight").content == PNG
    assert phone.http.get("/table/portrait?name=The traitor").status_code == 204
    lan.http.post("/app/stage", json={"blank": True})
    assert phone.http.get("/table/portrait?name=Knight").status_code == 204


def test_a_player_gets_a_picture_only_while_their_view_names_it(lan):
    name = lan.http.post("/app/uploads/picture", content=PNG).json()["name"]
    on_show(lan)
    phone = Phone(lan)
    assert lan.http.get(f"/table/pictures/{name}").content == PNG
    assert phone.http.get(f"/table/pictures/{name}").status_code == 404
    roster = [{"name": "Nurse", "cp": 1, "portrait": name}]
    on_show(
        lan, {"system": "control-points", "objectives": [{"name": "Gate", "threshold": 1}], "roster": roster}
    )
    assert phone.http.get(f"/table/pictures/{name}").content == PNG
