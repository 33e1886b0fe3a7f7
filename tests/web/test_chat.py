"""What "Copy for chat" gives, and the map of a battle as it stands."""

import io
import json
from base64 import b64decode

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser import press
from tests.web.skirmish import SKIRMISH, on_show

MISSION = {
    "system": "control-points",
    "house_rules": {"thresholds": "hidden"},
    "objectives": [{"name": "Gate", "threshold": 3, "notes": "SECRET"}],
    "roster": [{"name": "@everyone", "cp": 1, "notes": "SECRET"}],
}
PIT = {
    "system": "moshpit",
    "objective": "The keep",
    "openers": [{"name": "The gate", "notes": "SECRET"}],
    "table": ["Rats", "SECRET ogre"],
}
TWINS = [
    (SKIRMISH, {'"G5"': '"G3"', '"A5"': '"B5"'}, {"do": "move", "who": "Pikes", "to": "B2"}),
    (MISSION, {'"threshold": 3': '"threshold": 9'}, {"do": "assign", "who": "@everyone", "to": "Gate"}),
    (PIT, {'"Rats"': '"Bats"'}, {"do": "open", "opener": "The gate"}),
]
"""A scenario, changes to its secrets, and a command that the players can see."""


def post(app, battle):
    return app.http.get(f"/app/battles/{battle}/chat").raise_for_status().json()


@pytest.mark.parametrize(("scenario", "changes", "command"), TWINS, ids=lambda each: each.get("system", ""))
def test_it_follows_the_battle_and_no_secret_bears_on_it(local, scenario, changes, command):
    text = json.dumps(scenario).replace("SECRET", "Hushed")
    for old, new in changes.items():
        assert old in text
        text = text.replace(old, new)
    battle, twin = local.new_battle(scenario), local.new_battle(json.loads(text))
    start = post(local, battle)
    for each in (battle, twin):
        local.http.post(f"/api/battles/{each}/commands", json=command).raise_for_status()
    now = post(local, battle)
    assert now == post(local, twin)
    assert now["picture"] != start["picture"]
    assert now["words"] != start["words"]
    assert "@everyone" not in now["words"]


def test_a_war_between_battles_has_a_picture_but_no_map(local):
    name = next(each["name"] for each in local.http.get("/api/scenarios").json() if each["system"] == "war")
    battle = local.new_battle(name)
    assert Image.open(io.BytesIO(b64decode(post(local, battle)["picture"]))).width == 1400
    assert "has no map" in local.http.post(f"/app/battles/{battle}/map", json={"format": "png"}).text


def test_the_present_map_has_the_armies_where_play_has_left_them(local):
    def drawn(battle):
        asked = {"format": "svg", "options": {"units": True}}
        return b64decode(local.http.post(f"/app/battles/{battle}/map", json=asked).json()["base64"])

    battle = local.new_battle(SKIRMISH)
    local.do(battle, "move", who="Pikes", to="B2")
    begun_there = local.new_battle(json.loads(json.dumps(SKIRMISH).replace('"B1"', '"B2"')))
    assert drawn(battle) == drawn(begun_there)
    assert b"SECRET" not in drawn(battle)

    local.do(battle, "next", until="combat")
    local.do(battle, "roll", combat=["Watch", "Ghouls"], dice=[12, 1])
    before = drawn(battle).count(b"<svg")
    local.do(battle, "next")
    assert drawn(battle).count(b"<svg") < before


def test_the_gm_copies_the_picture_and_the_words_and_downloads_the_map(local, screens):
    battle = on_show(local)
    local.do(battle, "move", who="Pikes", to="B2")
    gm = screens.gm(local, f"/battle?id={battle}", permissions=["clipboard-read", "clipboard-write"])
    press(gm, "More")
    gm.get_by_role("button", name="Copy for chat").click()
    press(gm, "Copy the picture")
    expect(gm.get_by_text("Copied.")).to_be_visible()
    assert gm.evaluate("async () => (await navigator.clipboard.read())[0].types") == ["image/png"]
    press(gm, "Copy the words")
    assert "B2" in gm.evaluate("navigator.clipboard.readText()")
    press(gm, "The map for a virtual tabletop")
    with gm.expect_download() as download:
        press(gm, "Download PNG")
    assert download.value.suggested_filename.endswith("turn-1-players.png")
    expect(gm.get_by_text("grid size")).to_be_visible()
