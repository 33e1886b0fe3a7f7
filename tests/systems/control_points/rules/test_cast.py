"""Cards that lie face down until they are remembered, and the prompts that use their past."""

import json
import re
from base64 import b64decode
from xml.etree import ElementTree

import pytest

from tests.pictures import opened, plain
from tests.support import ScriptedBattle, mentions
from wartable.paper.device import device_svg
from wartable.paper.export_options import ExportOptions
from wartable.systems.control_points.paper.cards import ally_cards

FORD = {"battle": "The Ford", "place": "The weir", "won": False}
CAST = [
    {
        "name": "Old Tam",
        "cp": 2,
        "about": "A ferryman.",
        "also_called": ["The Ferryman"],
        "ties": [{"how": "rival of", "to": "Miréla"}],
    },
    {"name": "Miréla", "also_called": ["Red"], "history": [FORD]},
    {
        "name": "Bors",
        "also_called": ["Red"],
        "history": [FORD],
        "ties": [{"how": "son of", "to": "The Baron"}, {"how": "twin of", "to": "Miréla", "secret": True}],
    },
    {"name": "The Baron", "about": "A lover of falcons.", "also_called": ["The Grey Fox"]},
]


def battle(cast=CAST):
    objectives = [{"name": "The mill", "threshold": 2}]
    return ScriptedBattle(
        {"system": "control-points", "objectives": objectives, "roster": ["Wren"], "cast": cast}
    )


@pytest.mark.parametrize("name", ["old tam", "ferryman", "THE FERRYMAN!"])
def test_a_card_turns_over_by_any_name_that_it_shows(name):
    table = battle()
    assert "Tam" not in json.dumps(table.view("players"))
    table.propose(name=name, by="Ash")
    view = table.view("players")
    assert [(each["name"], each["cp"]) for each in view["roster"]] == [("Wren", 1), ("Old Tam", 2)]
    assert (view["remembered"], view["proposals"]) == ([{"name": "Old Tam", "by": "Ash"}], [])
    assert "Mir" not in json.dumps(view)


@pytest.mark.parametrize(
    ("name", "meant"),
    [
        ("Red", ["Miréla", "Bors"]),
        ("Mirella", ["Miréla"]),
        ("grey fox", ["The Baron"]),
        ("him with the falcons", ["The Baron"]),
    ],
)
def test_a_half_remembered_name_or_an_alias_is_for_the_gm_to_rule_on(name, meant):
    table, twin = battle(), battle(["Somebody else"])
    for each in (table, twin):
        each.propose(name=name, by="Ash")
    assert table.view("players") == twin.view("players")
    assert table.view()["proposals"][0]["might_be"] == meant
    table.add_ally(name=meant[0], answers=name)
    assert (table.view()["remembered"], table.view()["proposals"]) == ([{"name": meant[0], "by": "Ash"}], [])


def test_an_alias_can_have_a_card_of_its_own():
    table = battle()
    table.propose(name="The Grey Fox")
    table.add_ally(name="The Grey Fox", cp=2)
    assert "Baron" not in json.dumps(table.view("players"))


def test_a_renamed_card_keeps_its_ties_and_leaves_none_face_down():
    table = battle()
    for name in ("Old Tam", "Miréla"):
        table.add_ally(name=name)
        table.assign(who=name, to="The mill")
    for taken in ("wren", "Bors"):
        assert mentions(table.refuses("revise_ally", who="Miréla", name=taken), taken.title())
    view = table.revise_ally(who="Miréla", name="Queen Mira")
    assert [each["name"] for each in view["expected_roster"]] == ["Bors", "The Baron"]
    table.lock()
    assert mentions(table.roll(objective="The mill")["objectives"][0]["prompt"], "rival of", "Queen Mira")
    assert mentions(table.refuses("revise_ally", who="Old Tam", name="Tam"), "revealed")


def test_no_refusal_or_suggestion_gives_a_card_away():
    def refusals(table):
        heard = [
            table.refuses("assign", who=who, to="The mill") for who in ("Old Tam", "Old Tom", "Ferryman")
        ]
        for number in range(30):
            table.propose(name=f"Stranger {number}")
        heard.append(table.refuses("propose", name="Old Tam"))
        table.lock()
        return [*heard, table.refuses("propose", name="Old Tam")]

    assert refusals(battle()) == refusals(battle(["Somebody else"]))


def test_prompts_use_ties_then_shared_history_and_name_nobody_who_is_face_down():
    table = battle()
    for name in ("Old Tam", "Miréla", "Bors"):
        table.add_ally(name=name)
    for name in ("Wren", "Old Tam", "Miréla", "Bors"):
        table.assign(who=name, to="The mill")
    table.lock()
    table.roll(objective="The mill")
    prompts = []
    for _ in range(6):
        prompts.append(table.view("players")["objectives"][0]["prompt"])
        table.new_prompt(objective="The mill")
    assert mentions(prompts[0], "Old Tam", "rival of", "Miréla")
    assert all(word in prompts[1] for word in ("Miréla", "Bors", "The weir"))
    assert ["The weir" in each for each in prompts[2:]] == [True, True, False, False]
    assert "Baron" not in json.dumps(table.view("players")) and "twin" not in str(prompts)


def test_devices_differ_by_name_and_hold_none_of_it():
    devices = {device_svg(f"<Guard {number}>") for number in range(25)}
    assert len(devices) == 25
    assert all(ElementTree.fromstring(each).tag.endswith("svg") and "Guard" not in each for each in devices)
    assert device_svg("The Eel-Wives") == device_svg("eel wives") != device_svg("eel wives", thing=True)


@pytest.mark.parametrize("is_grey", [False, True])
def test_a_printed_card_bears_its_portrait(is_grey):
    cards = battle([{"name": "Wren", "portrait": "wren.png"}]).view()["roster"]
    options = ExportOptions(pictures={"wren.png": plain(size=(30, 60))}.get, black_and_white=is_grey)
    picture = opened(b64decode(re.search(r"base64,([\w+/=]+)", str(ally_cards(cards, options)))[1]))
    red, green, _ = picture.getpixel((9, 9))
    assert (picture.width == picture.height, red == green) == (True, is_grey)
    assert "base64" not in str(ally_cards(cards, ExportOptions()))


def test_the_gm_is_told_when_the_teams_cannot_win_without_those_who_lie_face_down():
    table = battle()
    assert mentions(table.assign(who="Wren", to="The mill")["pending"]["text"], "5 CP", "face down")
    assert "face down" not in table.set_thresholds(thresholds={"The mill": 0})["pending"]["text"]
