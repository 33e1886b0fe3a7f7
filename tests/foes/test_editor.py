"""Foes in the editors, and the game and levels on the start page."""

import base64
import json

import pytest
from playwright.sync_api import expect

from tests.browser import press, press_first
from wartable.files.scenario_file import read_scenario

MOSHPIT = {
    "system": "moshpit",
    "title": "The gate",
    "objective": "Get in.",
    "game": "5e",
    "level": 6,
    "openers": [{"name": "A bosun and 2d4 marines"}],
    "table": [
        {"name": "d4+1 goblins"},
        {"name": "A volley", "event": True},
        {"name": "The warden", "danger": "easy", "foes": [{"name": "Warden", "count": 1, "rank": 12}]},
    ],
}
FILE = """\
system: moshpit
title: The gate
objective: Get in.
openers: [A porter]
table:
  - name: The watch
    foes:
      - Sentry  # half asleep
      - {name: Hound, count: 2}  # on a chain
      - name: Sergeant  # knows the password
        role: boss
  - d4+1 goblins
"""


def add_wolves(app):
    blocks = (("Dire Wolf", 37, 1), ("Wolf God", 400, 24))
    text = "".join(f"## {n}\nArmor Class 14\nHit Points {hp}\nChallenge {cr}\n\n" for n, hp, cr in blocks)
    files = [{"name": "wolves.md", "data": base64.b64encode(text.encode()).decode()}]
    assert app.http.post("/app/uploads/bestiary", json={"files": files}).json()["found"] == 2


def preview(app, draft, *at):
    return app.http.post("/app/drafts/fight", json={"draft": draft, "at": at})


def test_a_preview_says_what_rows_come_to(local):
    opener, goblins, volley, warden = (
        preview(local, MOSHPIT, *at).json() for at in (("openers", 0), *(("table", n) for n in range(3)))
    )
    assert [(each["name"], each["written_count"]) for each in opener["bands"]] == [
        ("Bosun", "1"),
        ("Marines", "2d4"),
    ]
    assert (goblins["meant"], goblins["bands"][0]["is_common"]) == ("easy", True)
    assert (volley["bands"], volley["danger"]) == ([], None)
    assert (warden["meant"], warden["danger"]) == ("easy", "beyond deadly")
    assert goblins["fits"]["highest"] == 4  # 1,100 XP of 1,200


def test_a_preview_is_the_fight_that_is_played(local):
    draft = {**MOSHPIT, "party": ["Ada", {"name": "Bo", "level": 9}], "openers": ["Pikemen and an ogre"]}
    shown = preview(local, draft, "openers", 0).json()
    (fight,) = local.do(local.new_battle(draft), "open", opener="Pikemen and an ogre")["fights"]
    assert shown["danger"] == fight["danger"]
    assert [(b["rank"], b["ac"], b["hp"]) for b in shown["bands"] for _ in range(b["count"])] == [
        (foe["rank"], foe["ac"], foe["hp"]) for foe in fight["foes"]
    ]


@pytest.mark.parametrize("at", [("table", 3), ("table", -1), ("final_fight",), ("title",), ()])
def test_there_is_no_preview_where_there_is_no_fight(local, at):
    assert preview(local, MOSHPIT, *at).status_code == 404


def test_editing_foes_keeps_the_files_comments(serve, screens, tmp_path):
    (path := tmp_path / "data/scenarios/gate.yaml").parent.mkdir(parents=True)
    path.write_text(FILE)
    add_wolves(app := serve())
    page = screens.gm(app, "/prepare?scenario=gate.yaml")
    press(page, "More about row 2")
    foes = page.get_by_role("region", name="Foes")
    expect(foes).to_contain_text("2 × Hound")
    expect(foes.get_by_role("combobox")).to_have_count(0)
    press_first(foes, "Foes")
    foes.get_by_label("Game").select_option("5e")
    foes.get_by_label("Level").fill("6")
    press(foes, "Remove foe 2")
    foes.get_by_label("Name of foe 1").fill("Lookout")
    foes.get_by_label("Role of foe 1").select_option("archer")
    foes.get_by_label("Add a foe").fill("d3 wolves")
    offered = foes.get_by_role("listbox").locator(".offer span")
    expect(offered).to_have_text(["Dire Wolf"])
    press(foes, "Show 1 that does not fit")
    offered.get_by_text("Wolf God").click()
    expect(foes.locator(".danger")).to_have_text("beyond deadly")
    expect(foes).to_contain_text("400 hp")

    press(page, "More about row 3")
    press(foes, "Change these")
    expect(foes.get_by_label("Count of foe 1")).to_have_value("d4+1")
    expect(page.locator(".save-state")).to_have_text("Saved")
    watch, goblins = read_scenario(path).table
    assert [(each.name, each.role, each.count) for each in (*watch.foes, *goblins.foes)] == [
        ("Lookout", "archer", None),
        ("Sergeant", "boss", None),
        ("Wolf God", "soldier", "d3"),
        ("Goblins", "minion", "d4+1"),
    ]
    comments = {line.partition("# ")[2]: line for line in path.read_text().splitlines()}
    assert "Sergeant" in comments["knows the password"]
    assert "half asleep" in comments
    assert "on a chain" not in comments


@pytest.mark.soak
def test_dressing_a_scene_and_bringing_the_partys_game(serve, screens):
    app = serve()
    saved = {"party": [{"name": "Ada"}, {"name": "Bo", "level": 8}], "game": "pf2e", "level": 6}
    app.http.put("/app/party", json=saved)
    page = screens.gm(app, "/prepare?new=flashpoints")
    press(page, "Party")
    press_first(page, "Bring my party")
    expect(page.get_by_label("Level of PC 2")).to_have_value("8")
    page.get_by_label("Level", exact=True).fill("7")
    with page.expect_response(lambda response: response.request.method == "PUT"):
        press(page, "Remember them as my party")
    assert app.http.get("/app/party").json() == saved | {"level": 7}

    press(page, "Scenes")
    press_first(page, "Enemy Champion")
    foes = page.get_by_role("region", name="Foes")
    press_first(foes, "Foes")
    foes.get_by_label("Name of foe 1").fill("Grukk")
    foes.get_by_label("Won by").select_option("track")
    foes.get_by_label("Successes").fill("5")
    expect(foes).to_contain_text("2 PCs of level 8")
    expect(page.locator(".save-state")).to_have_text("Saved")
    (path,) = (app.data / "scenarios").glob("*.yaml")
    (dressed,) = read_scenario(path).sides[1].dressing
    assert [(each.name, each.role) for each in dressed.foes] == [("Grukk", "boss")]
    assert (dressed.win, dressed.track.successes) == ("track", 5)


@pytest.mark.soak
def test_a_battle_within_a_war_has_the_wars_game_and_party(serve, screens, tmp_path):
    (path := tmp_path / "data/scenarios/war.yaml").parent.mkdir(parents=True)
    battle = {key: value for key, value in MOSHPIT.items() if key not in ("game", "level")}
    war = {"system": "war", "title": "W", "game": "pf2e", "level": 9, "party": ["Ada", "Bo", "Cy"]}
    path.write_text(json.dumps(war | {"battles": [{"name": "Gate", "battle": battle}]}))
    page = screens.gm(serve(), "/prepare?scenario=war.yaml")
    press(page, "Edit")
    press(page, "More about row 2")
    foes = page.get_by_role("region", name="Foes")
    press_first(foes, "Foes")
    expect(foes).to_contain_text("3 PCs of level 9")
    expect(foes.locator(".fitted-line")).to_contain_text("Level")
