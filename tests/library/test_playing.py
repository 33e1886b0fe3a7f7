"""Every bundled scenario is ready to run, and can be played to an end."""

import re
from contextlib import suppress
from itertools import cycle

import pytest

import wartable
from tests.sampling import ONE_OF_EACH, sweep
from tests.support import cli
from wartable.core.errors import Refusal
from wartable.library import bundled


def flashpoints(battle, view):
    """A turn by orders, in which the party makes for the first flashpoint that concerns its side."""
    battle.do({"do": "follow_orders"})
    view = battle.do({"do": "next"})
    ours = {side["name"] for side in view["sides"] if side["party"]}
    friends = {unit["name"] for unit in view["units"] if unit["side"] in ours}
    scenes = [each for each in view["combats"] if each["scene"] and friends & set(each["units"])]
    if scenes:
        with suppress(Refusal):  # they are as near as they can get
            battle.do({"do": "move_party", "to": scenes[0]["flashpoint_at"][0]})
        battle.do({"do": "next"})
        scenes = [each for each in battle.view()["combats"] if each["may_join"]]
    for combat in [each for each in scenes if friends & set(each["units"])][:1]:
        battle.do({"do": "join", "combat": combat["units"]})
        result = ("failure", "success")[view["turn"] % 2]
        battle.do({"do": "scene", "combat": combat["units"], "result": result})
    battle.do({"do": "end_turn"})


def moshpit(battle, view):
    if view["phase"] == "opening":
        battle.do({"do": "open", "opener": view["openers"][0]["name"]})
    elif view["phase"] == "fighting":
        battle.do({"do": "end_encounter", "rounds": 1 if view["encounter"]["event"] else 3})
    else:
        battle.do({"do": "roll"})


def control_points(battle, view):
    objectives = [each["name"] for each in view["objectives"]]
    for unit, objective in zip(view["roster"], cycle(objectives)):
        if unit["status"] == "available":
            battle.do({"do": "send", "who": unit["name"], "to": objective})
    battle.do({"do": "lock"})
    for objective in objectives:
        battle.do({"do": "roll", "objective": objective})


def war(battle, view):
    battle.do({"do": "open_battle" if view["phase"] == "briefing" else "march"})


PLAYERS = {"flashpoints": flashpoints, "moshpit": moshpit, "control-points": control_points, "war": war}


def test_the_shelf_holds_at_least_fourteen():
    assert len(bundled()) >= 14


@pytest.mark.parametrize("name", bundled())
def test_it_is_sound_and_says_what_it_is(name):
    done = cli("check", name)
    assert (done.returncode, done.stderr) == (0, "")
    text = bundled()[name].read_text(encoding="utf-8")
    assert {"pitch", "minutes", "without_the_party", "notes"} <= set(re.findall(r"^(\w+):", text, re.M))
    assert set(re.findall(r"(\w+): \|", text)) <= {"grid"}, "Screens keep line breaks, so fold text with >."


@pytest.mark.parametrize("name", sweep(bundled(), *ONE_OF_EACH))
def test_it_is_played_to_an_end(name):
    battle = wartable.start(name, seed=1)
    for _ in range(80):
        if (view := battle.view())["phase"] not in ("over", "through"):
            PLAYERS[view["system"]](battle, view)
        elif view["within"]:
            battle.do({"do": "come_back"})
        else:
            return
    pytest.fail(f"{name} is still in its phase {view['phase']}.")
