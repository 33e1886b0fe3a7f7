"""Players at home: the guards of both ports in this process, and in the soak run a real proxy."""

import json
import shutil
import socket
import subprocess
from contextlib import contextmanager
from types import SimpleNamespace

import httpx2
import pytest
from playwright.sync_api import expect
from starlette.testclient import TestClient
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from tests.browser import LAPTOP, press
from tests.pictures import plain
from tests.web.skirmish import on_show
from wartable.core.errors import Refusal
from wartable.record.data_folder import DataFolder
from wartable.web import guard
from wartable.web.addresses import tunnel_origin
from wartable.web.app import create_app, create_players_app
from wartable.web.table import GameTable

TUNNEL = "https://game.example.org"
PROXY = ("127.0.0.1", 50000)


@pytest.fixture(scope="module")
def apps(tmp_path_factory):
    table = GameTable(DataFolder(tmp_path_factory.mktemp("data")))
    table.access.let_players_in(True)
    return table, create_app(table), create_players_app(table)


@pytest.fixture
def ports(apps):
    """`gm` has just pasted the tunnel's address. `visitor` makes a browser that comes through it."""
    table, gms, players = apps
    table.access.set_tunnel(None)
    gm = TestClient(gms, base_url="http://127.0.0.1:8216", follow_redirects=False)
    gm.put("/app/tunnel", json={"address": TUNNEL}).raise_for_status()

    def visitor(url=TUNNEL, address="203.0.113.1", peer=PROXY):
        headers = {"X-Forwarded-For": address, "X-Forwarded-Proto": "https"}
        return TestClient(players, base_url=url, headers=headers, client=peer, follow_redirects=False)

    settings = table.access.settings
    return SimpleNamespace(
        access=table.access, gm=gm, visitor=visitor, key=settings.key, join=f"/join/{settings.invitation}"
    )


@pytest.mark.parametrize(
    ("pasted", "origin"),
    [
        ("game.example.org", TUNNEL),
        (" HTTPS://Game.Example.org:443/\n", TUNNEL),
        ("|  https://game.example.org     |", TUNNEL),
        ("https://game.example.org:8443", f"{TUNNEL}:8443"),
        ("https://würfel.example", "https://xn--wrfel-kva.example"),
    ],
)
def test_an_address_is_taken_as_people_paste_it(pasted, origin):
    assert tunnel_origin(pasted) == origin


@pytest.mark.parametrize(
    "pasted", ["", "my tunnel", "http://127.0.0.1:8217", f"{TUNNEL}/war", "https://me:pw@game.example.org"]
)
def test_an_address_that_could_not_work_is_refused(pasted):
    with pytest.raises(Refusal):
        tunnel_origin(pasted)


@pytest.mark.parametrize("host", [TUNNEL, "https://127.0.0.1:8217"])
def test_a_player_joins_whether_or_not_the_proxy_keeps_the_host(ports, host):
    visitor = ports.visitor(host)
    assert visitor.get("/table/phone").status_code == 403
    joined = visitor.get(ports.join)
    assert joined.headers["location"] == visitor.get("/").headers["location"] == "/table/phone"
    assert {"Secure", "HttpOnly"} <= set(joined.headers["set-cookie"].split("; "))
    address = f"{host.replace('http', 'ws')}/table/phone/socket"
    with visitor.websocket_connect(address, headers={"Origin": TUNNEL}) as line:
        assert line.receive_json() == {"view": None}
    for other in ("https://other.example", "http://game.example.org", "null"):
        assert visitor.get("/table/log?lines=1", headers={"Origin": other}).status_code == 403
    assert "private" in visitor.get("/table/log?lines=1").headers["cache-control"]


def test_a_phone_in_the_room_still_gets_a_cookie_that_it_can_send(ports):
    phone = ports.visitor("http://192.168.1.5:8217")
    phone.headers.clear()
    assert "Secure" not in phone.get(ports.join).headers["set-cookie"]


def test_the_players_port_knows_no_other_name(ports):
    assert "does not know this address" in ports.visitor("https://other.example").get(ports.join).text


def test_nothing_on_the_players_port_is_the_gm(ports):
    name = ports.gm.post("/app/uploads/picture", content=plain()).json()["name"]
    for tunnel in (TUNNEL, None):
        ports.access.set_tunnel(tunnel)
        visitor = ports.visitor("http://127.0.0.1:8216")
        visitor.headers = {"Authorization": f"Bearer {ports.key}"}
        visitor.cookies.set(guard.KEY_COOKIE, ports.key)
        visitor.get(ports.join)
        assert visitor.get("/table/phone").status_code == 200
        assert visitor.get("/api/battles").status_code == visitor.post("/app/quit").status_code == 403
        assert visitor.get(f"/gm/{ports.key}").status_code == 404
        assert visitor.get(f"/table/pictures/{name}").status_code == 404


@pytest.mark.parametrize(
    "header",
    [
        "Forwarded",
        "Via",
        "X-Forwarded-For",
        "X-Forwarded-Host",
        "X-Real-IP",
        "CF-Ray",
        "Tailscale-User-Login",
        "Host",
    ],
)
def test_a_tunnel_at_the_gms_port_is_refused_even_with_the_secret(ports, header):
    for tunnel in (TUNNEL, None):
        ports.access.set_tunnel(tunnel)
        assert ports.gm.get("/api/battles").status_code == 200
        assert ports.gm.get("/api/battles", headers={header: "game.example.org"}).status_code == 403


def test_the_gms_secret_is_needed_from_when_a_tunnel_is_set_until_it_is_forgotten(ports, apps):
    bare = TestClient(apps[1], base_url="http://127.0.0.1:8216", follow_redirects=False)
    assert bare.get("/api/battles").status_code == 403
    assert GameTable(apps[0].folder).access.is_gm(None) is False
    assert bare.get("/api/battles", headers={"Authorization": f"Bearer {ports.key}"}).status_code == 200
    ports.gm.delete("/app/tunnel")
    assert bare.get("/api/battles").status_code == 200
    assert bare.get("/gm/guess").status_code == 403


def test_a_socket_that_was_open_without_the_secret_is_closed_by_a_tunnel(serve):
    app = serve()
    with connect(f"ws://127.0.0.1:{app.port}/app/battles/{on_show(app)}/socket", proxy=None) as line:
        app.http.put("/app/tunnel", json={"address": TUNNEL})
        with pytest.raises(ConnectionClosed):
            for _ in range(5):
                line.recv(30)


def test_one_visitor_cannot_use_up_the_requests_of_the_others(ports, monkeypatch):
    now = guard.monotonic()
    monkeypatch.setattr(guard, "monotonic", lambda: now)

    def statuses(made_up, peer):
        """Each request claims another address."""
        each = (ports.visitor(address=made_up.format(n), peer=peer) for n in range(guard.STRANGER.burst + 1))
        return [visitor.get("/").status_code for visitor in each]

    assert statuses("10.0.0.{}, 203.0.113.7", PROXY)[-2:] == [303, 429]
    assert statuses("10.0.0.{}", ("192.168.1.9", 1))[-2:] == [303, 429]
    assert ports.visitor(address="203.0.113.8").get(ports.join).status_code == 303


def test_a_chats_preview_of_the_link_is_not_a_player(ports):
    before = ports.access.settings.devices
    agent = "Mozilla/5.0 (compatible; Discordbot/2.0; +https://discordapp.com)"
    assert ports.visitor().get(ports.join, headers={"User-Agent": agent}).status_code == 200
    assert ports.access.settings.devices == before


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


@contextmanager
def caddy(folder, sites):
    """On loopback, with certificates of its own. `sites` has what each port does."""
    options = "admin off\nskip_install_trust\nauto_https disable_redirects\ndefault_bind 127.0.0.1"
    blocks = (f"https://localhost:{port} {{\ntls internal\n{does}\n}}" for port, does in sites.items())
    (folder / "Caddyfile").write_text("\n".join(["{", options, "}", *blocks]))
    home = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(folder))
    command = [shutil.which("caddy"), "run"]
    with subprocess.Popen(command, cwd=folder, env=home, stderr=subprocess.PIPE, text=True) as process:
        try:
            assert any("certificate obtained" in line for line in process.stderr)
            yield
        finally:
            process.kill()


@pytest.mark.soak
@pytest.mark.skipif(not shutil.which("caddy"), reason="needs Caddy")
def test_a_player_plays_through_a_real_proxy(serve, screens, tmp_path):
    app = serve()
    battle = on_show(app)
    app.do(battle, "next")
    gm = screens.gm(app, f"/battle?id={battle}")
    press(gm, "Players")
    press(gm, "Let players join")
    press(gm, "At home")
    target = gm.locator(".steps code").inner_text()
    right, wrong, disguised = free_port(), free_port(), free_port()
    changes = [
        "Host {upstream_hostport}",
        "-Via",
        "-X-Forwarded-For",
        "-X-Forwarded-Host",
        "-X-Forwarded-Proto",
    ]
    hiding = "".join(f"header_up {each}\n" for each in changes)
    sites = {
        right: f"reverse_proxy {target}",
        wrong: f"reverse_proxy {app.url}",
        disguised: f"reverse_proxy {app.url} {{\n{hiding}}}",
    }

    def as_visitor(port):
        with httpx2.Client(verify=False, trust_env=False) as http:
            return http.get(f"https://localhost:{port}/api/battles")

    with caddy(tmp_path, sites):
        gm.get_by_label("Paste its address").fill(f"localhost:{right}/")
        press(gm, "Use this address")
        link = gm.locator(".steps .invitation").inner_text()
        assert link.startswith(f"https://localhost:{right}/join/")
        refusals = [as_visitor(port) for port in sites]
        assert [each.status_code for each in refusals] == [403] * 3
        assert "GM's own port" in refusals[1].text
        assert "link that Wartable printed" in refusals[2].text

        player = screens.device(LAPTOP, ignore_https_errors=True)
        received = []
        player.on("websocket", lambda line: line.on("framereceived", lambda text: received.append(text)))
        player.goto(link)
        press(player, "Knight")
        expect(player.get_by_text("Your move")).to_be_visible()
        expect(player.locator(".on-phone .board")).to_be_visible()
        expect(gm.locator("li", has_text="Knight")).to_contain_text("here")
        assert [each["secure"] for each in player.context.cookies()] == [True]

        press(gm, "Shut players out")
        expect(player.get_by_text("Looking for Wartable").first).to_be_visible()
        app.restart()
        assert "/gm/" in app.link
        app.http.put("/app/joining")
        app.do(battle, "next")
        expect(player.get_by_text("The scenes are being played")).to_be_visible()
        expect(player.frame_locator("iframe").locator(".tv .board")).to_be_visible()
    assert received
    assert "SECRET" not in json.dumps(received)
