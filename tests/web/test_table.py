"""Phones at the table."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.web.skirmish import Phone, on_show

STEP = {"do": "move", "who": "Knight", "to": "B2"}
PIT = {"system": "moshpit", "objective": "The gate", "openers": ["Ogre", "Levies"], "table": ["Rats"]}


@pytest.fixture
def battle(lan):
    """At the party's move, with a combat between Watch and Ghouls."""
    battle = on_show(lan)
    lan.do(battle, "next")
    return battle


def test_a_seat_is_one_phones(lan, battle):
    Phone(lan, "Knight")
    second = Phone(lan)
    assert "Another phone" in second.http.post("/table/seat", json={"name": "Knight"}).text
    assert "one of the party" in second.http.post("/table/seat", json={"name": "Pikes"}).text
    assert "Take a seat" in second.tap(STEP).text


@pytest.mark.parametrize(
    "command",
    [
        {"do": "move", "who": "Thief", "to": "B2"},
        {"do": "move", "who": "Knight", "WHO": "Thief", "to": "B2"},
        {"do": "move", "Do": "set_pc", "who": "Knight", "to": "B2"},
        {"do": "join", "who": "Knight", "combat": ["SECRET rider", "Watch"]},
        {"do": "join", "who": "Knight", "combat": ["Watch", "Ghouls"], "helping": "SECRET rider"},
        {"do": "view", "as": "gm"},
        {"do": "undo"},
        {"do": "next"},
    ],
)
def test_a_phone_acts_only_for_its_own_pc_and_learns_nothing_by_trying(lan, battle, command):
    assert Phone(lan, "Knight").tap(command).json() == {"ok": False, "error": "Only the GM can do that."}
    assert lan.do(battle, "view")["step"] == 1


def test_a_tap_sent_twice_is_carried_out_once(lan, battle):
    phone = Phone(lan, "Knight")
    seen = phone.look()["stamp"]
    assert phone.tap(STEP, seen, "one tap").json()["ok"]
    lan.do(battle, "undo")
    assert phone.tap(STEP, seen, "one tap").json()["ok"]
    assert lan.do(battle, "view")["step"] == 1


def test_players_who_move_their_own_pcs_at_once_both_move(lan, battle):
    phones = {name: Phone(lan, name) for name in ("Knight", "Thief")}
    seen = phones["Knight"].look()["stamp"]
    with ThreadPoolExecutor() as pool:
        replies = pool.map(lambda name: phones[name].tap({**STEP, "who": name}, seen), phones)
    assert [reply.status_code for reply in replies] == [200, 200]
    assert [pc["at"] for pc in lan.do(battle, "view")["party"]] == ["B2", "B2"]


def test_a_move_that_was_meant_for_an_earlier_turn_is_refused(lan, battle):
    phone = Phone(lan, "Knight")
    seen = phone.look()["stamp"]
    lan.do(battle, "set_unit", who="Ghouls", power=100)
    lan.do(battle, "next", until="party_movement")
    assert phone.tap(STEP, seen).status_code == 409


def test_twelve_votes_at_once_all_count_and_refuse_no_tap_of_the_gms(lan):
    battle = on_show(lan, PIT)
    phones = {name: Phone(lan, name) for name in "ABCDEFGHIJKL"}
    seen = phones["A"].look()["stamp"]
    with ThreadPoolExecutor() as pool:
        pool.map(lambda name: phones[name].tap({"do": "prefer", "who": name, "opener": "Ogre"}, seen), phones)
    assert sorted(lan.do(battle, "view")["openers"][0]["preferred_by"]) == list(phones)
    tap = {"command": {"do": "open", "opener": "Ogre"}, "seen": "0", "id": "after the votes"}
    assert lan.http.post(f"/app/battles/{battle}/tap", json=tap).json()["ok"]


def test_of_players_who_move_cards_at_once_only_a_second_on_one_card_must_look_again(lan):
    objectives = [{"name": name, "threshold": 1} for name in ("Ford", "Mill")]
    battle = on_show(lan, {"system": "control-points", "objectives": objectives, "roster": ["Elk", "Fox"]})
    phone = Phone(lan, "Ash")
    seen = phone.look()["stamp"]
    moves = [("Elk", "Ford"), ("Fox", "Ford"), ("Elk", "Mill")]
    replies = [phone.tap({"do": "assign", "who": who, "to": to}, seen) for who, to in moves]
    assert [reply.status_code for reply in replies] == [200, 200, 409]
    lock = {"command": {"do": "lock"}, "seen": "0", "id": "unseen teams"}
    assert lan.http.post(f"/app/battles/{battle}/tap", json=lock).status_code == 409


def test_the_gm_too_must_have_seen_what_they_act_on(lan, battle):
    tap = {"command": {"do": "next"}, "seen": "0", "id": "stale"}
    assert lan.http.post(f"/app/battles/{battle}/tap", json=tap).status_code == 409


def test_the_gms_undo_and_redo_pass_over_the_players_votes(lan):
    battle = on_show(lan, PIT)
    lan.do(battle, "open", opener="Ogre")
    lan.do(battle, "end_encounter", rounds=2, how="fell_back")
    for name in ("Ash", "Bryn"):
        assert Phone(lan, name).tap({"do": "prefer", "who": name, "opener": "Levies"}).json()["ok"]
    before = lan.do(battle, "view")

    def press(verb, seen):
        tap = {"command": {"do": verb}, "seen": seen, "id": f"{verb} past votes"}
        return lan.http.post(f"/app/battles/{battle}/tap", json=tap).json()["stamp"]

    seen = press("undo", str(before["steps"]))
    assert lan.do(battle, "view")["phase"] == "fighting"
    press("redo", seen)
    assert lan.do(battle, "view") == before


def test_a_secret_move_sends_the_players_nothing_at_all(lan):
    battle = on_show(lan)
    with Phone(lan, "Knight").socket() as socket:
        socket.recv(30)
        lan.do(battle, "move", who="SECRET riders", to="G4")
        lan.do(battle, "move", who="Pikes", to="C1")
        while not (text := socket.recv(30)):
            pass
    assert [line["text"] for line in json.loads(text)["view"]["log"]] == ["Pikes moved from B1 to C1."]


def test_a_hidden_unit_leaves_no_gap_in_a_pcs_reach(lan, battle):
    lan.do(battle, "set_unit", who="SECRET riders", at="A3")
    assert {"A3", "A5"} <= set(Phone(lan, "Knight").look()["mine"]["reach"])


def test_the_gm_can_turn_the_phones_off_and_blank_them(lan, battle):
    phone = Phone(lan, "Knight")
    lan.http.post("/app/stage", json={"control": False})
    assert "The GM is running things" in phone.tap(STEP).text
    lan.http.post("/app/stage", json={"blank": True})
    assert phone.look() == {"view": None}


def test_a_removed_phone_is_cut_off_and_its_invitation_is_void(lan, battle):
    phone, invitation = Phone(lan, "Knight"), lan.invitation
    (device,) = json.loads((lan.data / "table.json").read_text())["devices"]
    with phone.socket() as socket:
        socket.recv(30)
        lan.http.delete(f"/app/devices/{device}")
        assert "removed" in next(text for text in socket if text)
    assert phone.tap(STEP, "any").status_code == 403
    assert "run out" in phone.http.get(invitation).text


def test_a_phone_that_changes_its_name_takes_its_vote_back(lan):
    battle = on_show(lan, PIT)
    phone = Phone(lan)
    for name in ("Ash", "Bryn"):
        phone.http.post("/table/seat", json={"name": name})
        phone.tap({"do": "prefer", "who": name, "opener": "Ogre"})
    assert lan.do(battle, "view")["openers"][0]["preferred_by"] == ["Bryn"]
