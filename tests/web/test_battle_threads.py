"""A battle that is busy holds up nothing else, and a long command can be followed and cancelled."""

import json
import os
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from threading import Event

import pytest
from fastapi.testclient import TestClient
from playwright.sync_api import expect

from tests.browser import LAPTOP, press
from tests.web.skirmish import SKIRMISH
from wartable.record.battle_file import BattleFile
from wartable.record.data_folder import DataFolder
from wartable.referee import Referee
from wartable.web import battle_threads
from wartable.web.app import create_app
from wartable.web.battle_threads import OpenBattle
from wartable.web.routes import sockets
from wartable.web.snapshot import Snapshot
from wartable.web.table import GameTable


class Gate:
    """Holds a thread just after its first call of a function, if `when` says so, until it is opened."""

    def __init__(self, monkeypatch, owner, name, when=lambda *arguments: True):
        self.reached, self.opened, real = Event(), Event(), getattr(owner, name)

        def held(*arguments, **more):
            result = real(*arguments, **more)
            if not self.reached.is_set() and when(*arguments):
                self.reached.set()
                assert self.opened.wait(30)
            return result

        monkeypatch.setattr(owner, name, held)


class Client:
    def __init__(self, http, folder, pool):
        self.http, self.folder, self.pool = http, folder, pool

    def new_battle(self):
        return self.http.post("/api/battles", json={"scenario": SKIRMISH, "seed": 1}).json()["id"]

    def view(self, battle):
        return self.http.get(f"/api/battles/{battle}").json()["view"]

    def do(self, battle, verb):
        return self.http.post(f"/api/battles/{battle}/commands", json={"do": verb})

    def begin(self, battle, verb, gate):
        reply = self.pool.submit(self.do, battle, verb)
        assert gate.reached.wait(30)
        return reply

    def socket(self, path):
        return self.http.websocket_connect(f"ws://127.0.0.1{path}")


@pytest.fixture
def client(tmp_path, monkeypatch):
    monkeypatch.setattr(sockets, "HEARTBEAT_SECONDS", 0.01)
    folder = DataFolder(tmp_path)
    http = TestClient(create_app(GameTable(folder)), base_url="http://127.0.0.1")
    with http, ThreadPoolExecutor() as pool:
        yield Client(http, folder, pool)


def next_message(socket):
    for _ in range(3000):
        if text := socket.receive_text():
            return json.loads(text)
    raise AssertionError("Only heartbeats came.")


@pytest.mark.parametrize(
    ("owner", "name"), [(OpenBattle, "step_ended"), (BattleFile, "append"), (Snapshot, "of")]
)
def test_pages_heartbeats_and_other_battles_go_on_while_one_is_busy(client, monkeypatch, owner, name):
    busy, other = client.new_battle(), client.new_battle()
    before = client.view(busy)
    gate = Gate(monkeypatch, owner, name)
    reply = client.begin(busy, "play_out", gate)
    assert client.http.get("/").status_code == 200
    assert client.do(other, "next").json()["view"]["step"] == 1
    assert client.view(busy) == before
    with client.socket(f"/app/battles/{busy}/socket") as socket:
        assert next_message(socket)["view"] == before
        assert "" in [socket.receive_text(), socket.receive_text()]
    gate.opened.set()
    assert reply.result().json()["view"]["phase"] == "over"


def test_a_slow_replay_or_a_slow_disk_holds_up_no_page_and_no_other_battle(client, monkeypatch):
    slow, other = client.new_battle(), client.new_battle()
    client.http.post(f"/app/battles/{other}/show")
    replay = Gate(monkeypatch, Referee, "_replay")
    opening = client.pool.submit(client.view, slow)
    assert replay.reached.wait(30)
    sync = Gate(monkeypatch, os, "fsync")
    blanking = client.pool.submit(client.http.post, "/app/stage", json={"blank": True})
    assert sync.reached.wait(30)
    with client.socket("/table/tv/socket") as socket:
        assert next_message(socket) == {"view": None}
    assert client.do(other, "next").json()["ok"]
    replay.opened.set()
    sync.opened.set()
    assert (opening.result()["step"], blanking.result().status_code) == (0, 200)


@pytest.mark.parametrize("stage", ["Playing", "Writing the log"])
def test_only_the_gm_sees_progress_and_cancelling_changes_nothing(client, monkeypatch, stage):
    battle = client.new_battle()
    client.http.post(f"/app/battles/{battle}/show")
    client.do(battle, "next")
    client.do(battle, "undo")
    before, stored = client.view(battle), client.folder.export(battle)
    gate = Gate(monkeypatch, OpenBattle, "step_ended", lambda battle, state: stage in battle.progress)
    with client.socket("/table/tv/socket") as tv:
        next_message(tv)
        reply = client.begin(battle, "play_out", gate)
        with client.socket(f"/app/battles/{battle}/socket") as gm:
            next_message(gm)
            assert next_message(gm)["working"].startswith(f"{stage}: Turn 1")
            client.http.post(f"/app/battles/{battle}/cancel")
            gate.opened.set()
            assert next_message(gm) == {"working": None}
        assert reply.result().status_code == 409
        assert (client.view(battle), client.folder.export(battle)) == (before, stored)
        assert client.do(battle, "redo").json()["view"]["phase"] == "party_movement"
        assert next_message(tv)["view"]["phase"] == "party_movement"


def test_a_cancel_that_comes_once_the_command_is_stored_undoes_nothing(client, monkeypatch):
    battle, gate = client.new_battle(), Gate(monkeypatch, BattleFile, "append")
    reply = client.begin(battle, "play_out", gate)
    client.http.post(f"/app/battles/{battle}/cancel")
    gate.opened.set()
    assert reply.result().json()["view"]["phase"] == client.view(battle)["phase"] == "over"
    assert client.do(battle, "undo").json()["ok"]


def test_taps_that_arrive_together_are_each_checked_against_what_the_one_before_left(client):
    battle = client.new_battle()

    def tap(id):
        body = {"command": {"do": "next"}, "seen": "0", "id": id}
        return client.http.post(f"/app/battles/{battle}/tap", json=body).status_code

    assert sorted(client.pool.map(tap, "aaabbb")) == [200] * 3 + [409] * 3
    assert client.view(battle)["step"] == 1


def test_an_open_screen_learns_of_another_programs_command_and_of_a_deletion(client):
    battle = client.new_battle()
    with client.socket(f"/app/battles/{battle}/socket") as socket:
        next_message(socket)
        with closing(Referee.open(client.folder.battle(battle))) as other:
            other.do({"do": "next"})
        assert next_message(socket)["view"]["step"] == 1
        client.http.delete(f"/app/battles/{battle}")
        assert "no stored battle" in next_message(socket)["error"]


def test_a_busy_battle_is_not_closed_to_make_room(client, monkeypatch):
    monkeypatch.setattr(battle_threads, "MOST_OPEN", 1)
    busy, gate = client.new_battle(), Gate(monkeypatch, OpenBattle, "step_ended")
    reply = client.begin(busy, "play_out", gate)
    assert [client.do(client.new_battle(), "next").status_code for _ in range(2)] == [200, 200]
    gate.opened.set()
    assert reply.result().json()["view"]["phase"] == "over"


def test_the_gms_screen_shows_progress_over_the_battle_and_offers_to_cancel(local, screens):
    battle, page, relays = local.new_battle(SKIRMISH), screens.device(LAPTOP), []
    page.route_web_socket("**/socket", lambda relay: (relays.append(relay), relay.connect_to_server()))
    page.goto(f"{local.url}/battle?id={battle}")
    expect(page.locator(".go-on")).to_be_visible()
    relays[-1].send(json.dumps({"working": "Playing: Turn 7"}))
    expect(page.locator(".offline")).to_contain_text("Turn 7")
    expect(page.locator(".go-on")).to_be_visible()
    with page.expect_response(f"**/{battle}/cancel") as cancel:
        press(page, "Cancel")
    assert cancel.value.ok
    relays[-1].send(json.dumps({"working": None}))
    expect(page.locator(".offline")).to_have_count(0)
