"""The players' port, which the GM opens and shuts; starting the app again; and Quit."""

import json
import mimetypes
import socket
from contextlib import ExitStack
from urllib.parse import urlsplit

import httpx2
import ifaddr
import psutil
import pytest
from playwright.sync_api import expect
from starlette.testclient import TestClient
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from tests.browser import LAPTOP, PHONE, press
from tests.web.skirmish import Phone, on_show
from wartable.core.errors import Refusal
from wartable.record.data_folder import DataFolder
from wartable.web import server
from wartable.web.addresses import local_addresses
from wartable.web.app import create_app
from wartable.web.listeners import MAX_CONNECTIONS
from wartable.web.table import GameTable


def listening(app):
    sockets = psutil.Process(app.process.pid).net_connections()
    return {tuple(each.laddr) for each in sockets if each.status == "LISTEN"}


def invitation(app):
    """The port that the code names, and the link to it on loopback."""
    link = urlsplit(app.http.get("/app/invitation").json()[0]["link"])
    return link.port, f"http://127.0.0.1:{link.port}{link.path}"


def test_the_players_port_is_open_only_while_the_gm_says_so(serve):
    app = serve()
    on_show(app)
    alone = {("127.0.0.1", app.port)}
    assert (listening(app), app.http.get("/app/invitation").json()) == (alone, [])
    for _ in range(2):
        app.http.put("/app/joining").raise_for_status()
    port, link = invitation(app)
    assert listening(app) == {*alone, ("0.0.0.0", port)}

    with httpx2.Client(base_url=f"http://127.0.0.1:{port}", trust_env=False) as phone:
        phone.get(link)
        phone.post("/table/seat", json={"name": "Knight"}).raise_for_status()
        assert phone.get("/api/battles").status_code == 403
        cookie = {"Cookie": f"wartable-device={phone.cookies['wartable-device']}"}

    def line():
        return connect(f"ws://127.0.0.1:{port}/table/phone/socket", additional_headers=cookie, proxy=None)

    with line() as open_line, pytest.raises(ConnectionClosed):
        app.http.delete("/app/joining").raise_for_status()
        for _ in range(10):
            open_line.recv(30)
    assert listening(app) == alone
    assert app.http.get("/table/tv").status_code == 200

    app.http.put("/app/joining")
    with line() as again:
        assert json.loads(again.recv(30))["seat"] == "Knight"
    app.restart()
    assert listening(app) == alone


def test_with_lan_both_ports_are_open_and_shutting_keeps_players_from_both(serve):
    app = serve("--lan")
    on_show(app)
    assert listening(app) == {("0.0.0.0", app.port), ("0.0.0.0", invitation(app)[0])}
    phone = Phone(app, "Knight")
    with phone.socket() as line, pytest.raises(ConnectionClosed):
        app.http.delete("/app/joining")
        for _ in range(10):
            line.recv(30)
    assert phone.http.get("/table/log?lines=1").status_code == 503


@pytest.mark.soak
def test_idle_connections_past_the_limit_are_dropped_and_leave_the_gm_room(serve):
    app = serve()
    app.http.put("/app/joining")
    port, link = invitation(app)
    with ExitStack() as stack:
        for _ in range(MAX_CONNECTIONS + 1):
            last = stack.enter_context(socket.create_connection(("127.0.0.1", port), 30))
        assert last.recv(1) == b""
        assert httpx2.get(app.url, trust_env=False).status_code == 200
    app.http.get("/")
    assert httpx2.get(link, trust_env=False).status_code == 303


def test_the_gm_lets_a_laptop_in_by_a_button_and_then_quits(serve, screens):
    app = serve()
    battle = on_show(app)
    gm = screens.gm(app, f"/battle?id={battle}")
    press(gm, "Players")
    press(gm, "Let players join")
    expect(gm.get_by_role("button", name="Shut players out")).to_be_visible()

    player = screens.device(LAPTOP)
    player.goto(invitation(app)[1])
    press(player, "Knight")
    expect(player.frame_locator("iframe").locator(".tv .board")).to_be_visible()
    app.do(battle, "next")
    expect(player.get_by_text("Your move")).to_be_visible()
    player.set_viewport_size({"width": PHONE[0], "height": PHONE[1]})
    expect(player.locator("iframe")).to_have_count(0)

    press(gm, "Shut players out")
    expect(player.get_by_text("Looking for Wartable")).to_be_visible()
    press(gm, "Close")
    press(gm, "Let players in")
    expect(player.get_by_text("Looking for Wartable")).to_have_count(0)

    app.do(battle, "next")
    now = app.do(battle, "end_turn")["turn"]
    press(gm, "More")
    press(gm, "Quit Wartable")
    press(gm, "Quit")
    expect(gm.get_by_role("heading", name="Wartable has stopped")).to_be_visible()
    assert app.output.read().count("Traceback") == 0
    assert DataFolder(app.data).backups(battle)[0].progress == f"Turn {now}"


def test_a_second_start_opens_the_running_copy(local, lan, monkeypatch):
    opened = []
    monkeypatch.setattr(server.webbrowser, "open", opened.append)
    for app in (local, lan):
        server.run(None, port=None, lan=False, data=app.data, browser=True)
    assert opened == [local.link, lan.link]


@pytest.mark.parametrize(
    ("wish", "named"),
    [({"lan": True}, "--lan"), ({"port": 1}, "port 1"), ({"file": "first-battle"}, "first-battle")],
)
def test_a_second_start_says_what_the_running_copy_cannot_give(local, wish, named):
    with pytest.raises(Refusal, match=f"already running.*{named}.*{local.url}"):
        server.run(**{"file": None, "port": None, "lan": False, **wish}, data=local.data, browser=False)


def test_media_types_do_not_depend_on_the_computers_registry(tmp_path):
    right = {"main.js": "text/javascript", "css/pages.css": "text/css", "icon.svg": "image/svg+xml"}
    right["index.html"] = "text/html"
    for name in right:
        mimetypes.add_type("text/plain", name[name.index(".") :])
    http = TestClient(create_app(GameTable(DataFolder(tmp_path))), base_url="http://127.0.0.1")
    assert {
        name: http.get(f"/static/{name}").headers["content-type"].split(";")[0] for name in right
    } == right


@pytest.mark.parametrize(
    "adapters",
    [
        {"Intel(R) Wi-Fi 6 AX201": "10.0.0.23", "VirtualBox Host-Only Ethernet Adapter": "192.168.56.1"},
        {"Realtek 8822CE Wireless LAN": "172.20.10.2", "Hyper-V Virtual Ethernet Adapter": "192.168.80.5"},
        {"Microsoft Wi-Fi Direct Virtual Adapter #2": "192.168.137.1", "Realtek PCIe GbE": "10.1.2.3"},
        {"en0": "10.0.1.7", "bridge100": "192.168.64.1", "utun4": "100.101.102.103"},
        {"wlp3s0": "10.42.0.1", "virbr0": "192.168.122.1", "docker0": "172.17.0.1"},
        {"eth0": "10.0.0.9", "unheard-of0": "192.168.99.1"},
    ],
)
def test_the_first_code_is_for_the_network_that_phones_are_on(adapters, monkeypatch):
    """Each case names that one first, and the computer lists it last."""
    listed = [("lo", "127.0.0.1"), ("unplugged", "169.254.3.4"), *reversed(adapters.items())]
    found = [ifaddr.Adapter(name, name, [ifaddr.IP(address, 24, name)]) for name, address in listed]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)
    addresses = local_addresses(8217)
    assert addresses[0].url == f"http://{next(iter(adapters.values()))}:8217"
    assert len(addresses) == len(adapters)
