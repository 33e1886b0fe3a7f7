"""Rolls that the GM hands to phones."""

import pytest

from tests.web.skirmish import Phone, on_show

WATCH = {"do": "roll", "combat": ["Watch", "Ghouls"]}
MUSTER = {
    "system": "control-points",
    "objectives": [{"name": "Ford", "threshold": 1}, {"name": "Mill", "threshold": 1}],
}


def hand(app, battle, seat, command):
    return app.http.post(f"/app/battles/{battle}/asks", json={"seat": seat, "text": "Go", "command": command})


def asks_of(phone):
    return phone.look()["table"]["asks"]


def answer(phone, ask, *dice):
    return phone.tap({"do": "answer", "ask": ask["id"], "dice": dice}, sizes=ask["sizes"])


@pytest.fixture
def battle(lan):
    battle = on_show(lan)
    lan.do(battle, "next", until="combat")
    return battle


def test_a_handed_roll_is_for_one_phone_tells_its_result_and_lapses_when_the_gm_rolls(lan, battle):
    knight, thief = Phone(lan, "Knight"), Phone(lan, "Thief")
    hand(lan, battle, "Knight", WATCH)
    (ask,) = asks_of(knight)
    assert answer(thief, ask, 1, 4).status_code == 422
    assert "A d4 has no 5" in answer(knight, ask, 1, 5).text
    assert "9 on a d12" in answer(knight, ask, 9, 2).json()["told"][0]
    assert lan.do(battle, "view")["combats"][0]["result"]["dice"] == [9, 2]
    lan.do(battle, "undo")
    hand(lan, battle, "Knight", WATCH)
    hand(lan, battle, "Thief", WATCH)
    assert (len(asks_of(knight)), len(asks_of(thief))) == (0, 1)
    lan.do(battle, "roll")
    assert asks_of(thief) == []


def test_a_handed_roll_follows_a_change_of_die_and_refuses_a_face_of_the_old_one(lan, battle):
    phone = Phone(lan, "Knight")
    hand(lan, battle, "Knight", WATCH)
    (old,) = asks_of(phone)
    lan.do(battle, "set_unit", who="Ghouls", power=8)
    assert (old["sizes"], asks_of(phone)[0]["sizes"]) == ([12, 4], [12, 8])
    assert "d12 and d8" in answer(phone, old, 3, 4).text
    assert lan.do(battle, "view")["combats"][0]["result"] is None


def test_a_roll_goes_only_to_a_seat_that_is_held_and_only_if_it_can_be_made(lan, battle):
    Phone(lan, "Knight")
    assert [hand(lan, battle, seat, WATCH).status_code for seat in ("Thief", "Nobody")] == [422, 422]
    assert hand(lan, battle, "Knight", {"do": "next"}).status_code == 422


def test_a_player_holds_several_rolls_through_a_restart_and_a_new_die(serve):
    app = serve("--lan")
    battle = on_show(app, MUSTER)
    app.do(battle, "lock")
    phone = Phone(app, "Ash")
    for objective in ("Ford", "Mill"):
        hand(app, battle, "Ash", {"do": "roll", "objective": objective})
    app.restart()
    app.do(battle, "announce", die="d4")
    ford, mill = asks_of(phone)
    assert ford["sizes"] == mill["sizes"] == [4]
    assert answer(phone, ford, 3).json()["ok"]
    assert answer(phone, mill, 1).json()["ok"]
    assert [each["margin"] for each in app.do(battle, "view")["objectives"]] == [-4, -2]
