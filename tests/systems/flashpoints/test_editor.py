"""Preparing a Flashpoints battle in the app."""

import re

import pytest
from playwright.sync_api import expect

from tests.files.editing.editor import Editor
from wartable.systems.flashpoints.rules.hexes import Hex

SKIRMISH = """\
system: flashpoints
title: Skirmish
map:
  grid: |  # the vale
    ......
    ..f...
    ....h.
    ......
  labels: [{name: Copse, at: C2}]
sides:
  - name: Ours
    party: true
    units:
      - {name: Pikes, type: pikemen, at: B2, orders: guard C2}  # steady
  - name: Theirs
    units:
      - {name: Riders, type: cavalry, at: F3, orders: hunt Pikes}
party: [{name: Ann, at: B2}]
victory:
  conditions:
    - {side: Ours, holds: [E3], turn: 4}
    - {side: Theirs, destroys: Pikes}
"""


@pytest.fixture(scope="module")
def app(local):
    return local


def opened(app, screens, text=SKIRMISH):
    name = app.http.post("/app/drafts/open", params={"name": "skirmish.yaml"}, content=text).json()["name"]
    return Editor(screens.gm(app, f"/prepare?scenario={name}"))


def ground(scenario, *hexes):
    field = scenario.map.field()
    return [field[Hex.parse(at)].name for at in hexes]


def test_a_battle_is_built_from_nothing_and_played(app, screens):
    page = screens.gm(app, "/prepare?new=flashpoints")
    editor = Editor(page)
    editor.press("River")
    editor.drag("G1", "G9")
    editor.press("Ford")
    editor.tap("G5")
    editor.press("Your own")
    editor.type("Name", "Thorns")
    editor.tap("I2")
    editor.press("Add a label")
    editor.tap("G5")
    editor.type("Label 1", "The Wade")

    editor.tab("Troops")
    editor.press("Add an ability", "Nothing")
    editor.type("Name", "Ford Fighter")
    editor.type("Adds to its die", "2")
    page.get_by_text("When the die, the loss and the gain apply").click()
    editor.press("ford", within="Only when on")
    page.get_by_text("+2 Power when on ford.").wait_for()
    editor.press("Add a unit type", "Nothing")
    editor.type("Name", "wardens")
    editor.type("Power", "8")
    editor.press("Ford Fighter", within="Abilities")

    editor.tab("Armies")
    editor.type("Name of the side", "The Vale")
    editor.press("gold", "Muster wardens")
    editor.tap("F4", "F4", "G5")
    editor.field("Order 1").select_option("Hold")
    editor.press("Copy it")
    editor.tap("F7")
    editor.press("Done")
    editor.tap("K4", "H5")

    editor.tab("Scenes")
    editor.press(re.compile("Enemy Champion"))
    editor.type("What the players hear it called", "The Red Rider")
    editor.tab("Victory")
    editor.press("Add a condition")
    editor.field("Kind of condition 1").select_option("wins by holding")
    editor.tap("G5")
    editor.type("Turn of condition 1", "1")
    editor.tab("Story")
    editor.type("Title", "The Wade")
    editor.tab("House rules")
    editor.field("A tie").select_option("is rolled again")
    expect(editor.page.locator(".pending")).to_contain_text("no PCs yet")
    editor.tab("Party")
    editor.press("Add a PC")
    expect(editor.page.locator(".pending")).to_have_text("Ready when you are.")

    scenario = editor.scenario()
    assert editor.file().name == "the-wade.yaml"
    assert ground(scenario, "G1", "G4", "G5", "G9", "H5", "I2") == [
        "river",
        "river",
        "ford",
        "river",
        "open",
        "Thorns",
    ]
    vale, east = scenario.sides
    wardens = [(unit.name, str(unit.at), str(unit.orders)) for unit in vale.units[3:]]
    assert wardens == [("Wardens", "G5", "hold"), ("Wardens 2", "F7", "hold")]
    assert (east.dressing[0].title, scenario.house_rules.ties) == ("The Red Rider", "reroll")

    editor.press("Start the battle")
    page.wait_for_url("**/battle?*")
    editor.press("Let them stand")
    page.locator(".piece.clash").wait_for()
    battle = page.url.partition("id=")[2]
    (combat,) = app.do(battle, "next", until="combat")["combats"]
    assert dict(zip(combat["units"], combat["die_sizes"], strict=True)) == {"Wardens": 10, "East cavalry": 6}
    app.do(battle, "roll", combat=["Wardens", "East cavalry"], dice=[10, 1])
    assert app.do(battle, "end_turn")["winners"] == ["The Vale"]
    expect(page.locator(".ending")).to_contain_text("The Vale")


def test_painting_renaming_and_resizing_reach_all_that_they_should_and_no_further(app, screens):
    editor = opened(app, screens)
    editor.tab("Map")
    editor.press("Wall")
    editor.tap("A1")
    assert editor.file().read_text() == SKIRMISH.replace("    ......", "    #.....", 1)

    editor.tab("Armies")
    editor.tap("B2")
    editor.type("Name", "Riders")
    expect(editor.page.locator(".pending")).to_contain_text("is taken")
    editor.type("Name", "Spears")
    editor.tab("Map")
    editor.press("Resize")
    editor.type("Columns", "9")
    editor.type("Rows", "6")
    editor.page.get_by_role("dialog").get_by_role("button", name="Resize").click()

    scenario = editor.scenario()
    assert (scenario.map.shifted, ground(scenario, "B2", "D3", "F4")) == ("odd", ["wall", "forest", "hill"])
    text = editor.file().read_text()
    for line in (
        "{name: Spears, type: pikemen, at: C3, orders: guard D3}  # steady",
        "{name: Riders, type: cavalry, at: G4, orders: hunt Spears}",
        "labels: [{name: Copse, at: D3}]",
        "party: [{name: Ann, at: C3}]",
        "holds: [F4]",
        "destroys: Spears",
        "grid: |  # the vale",
    ):
        assert line in text

    editor.press("Siege", re.compile("Only the ground"))
    editor.page.get_by_text("Press again for another").wait_for()
    expect(editor.page.get_by_role("heading", name="9 by 7 hexes")).to_be_visible()
    assert "rampart" in ground(editor.scenario(), *map(str, editor.scenario().map.field()))
    for _ in range(4):
        editor.press("Undo")
    assert editor.file().read_text() == SKIRMISH


def test_a_misshapen_file_says_what_to_mend_and_a_draft_with_faults_is_drawn_and_painted(app, screens):
    text = "system: flashpoints\nmap: big\nsides: two\n"
    name = app.http.post("/app/drafts/open", params={"name": "odd.yaml"}, content=text).json()["name"]
    page = screens.gm(app, f"/prepare?scenario={name}")
    expect(page.locator(".notice")).to_contain_text("must be a list")

    faulty = SKIRMISH.replace("type: cavalry, at: F3", "type: camels, at: yonder").replace("..f...", "..?..")
    (app.data / "scenarios" / name).write_text(faulty)
    editor = Editor(page)
    expect(editor.page.locator(".piece.unit")).to_have_count(1)
    editor.tab("Map")
    editor.tap("C2")
    editor.press(re.compile("to mend"))
    editor.page.get_by_role("listitem").filter(has_text="yonder").get_by_role("button", name="Show").click()
    editor.tap("F1")
    editor.field("Type").select_option("cavalry")
    expect(editor.page.get_by_text("Ready when you are.")).to_be_visible()
    assert ground(editor.scenario(), "C2", "F2") == ["forest", "open"]

    editor.tab("Map")
    editor.press("Marsh", "Fill")
    page.locator(".board").focus()
    for key in ("ArrowUp", "Enter"):
        page.keyboard.press(key)
    assert ground(editor.scenario(), "A1", "F4", "C2", "E3") == ["marsh", "marsh", "forest", "hill"]


def test_imports_join_the_draft_and_the_odds_follow_it(app, screens):
    editor = opened(app, screens, SKIRMISH.partition("victory:")[0])

    def bring(button, text):
        editor.press(button)
        editor.field("Or paste it").fill(text)
        editor.press("Preview", "Use it")

    editor.tab("Armies")
    bring(
        "Import armies", "side,name,type\n" + "theirs,Riders,dragon\nTheirs,Smoke,dragon\nTheirs,Ash,dragon"
    )
    odds = editor.page.locator(".live-odds")
    expect(odds).to_contain_text(re.compile(r"Ours (0|<1|\d)%"), timeout=120_000)
    editor.tap("B2")
    editor.type("Power", "200")
    expect(odds).to_contain_text(re.compile(r"Ours (100|>99|9\d)%"))

    editor.tab("Scenes")
    editor.press("The table itself")
    bring("Import a table", "1. Ambush\n2. Duel")
    editor.page.get_by_role("heading", name="Your table").wait_for()
    editor.tab("Map")
    bring("Import a map", "0101 forest\n0102 forest\n0201 forest\n0202 water\n0301 hill\n0302 hill")
    editor.page.get_by_role("heading", name="3 by 2 hexes").wait_for()
    scenario = editor.scenario()
    assert [unit.name for unit in scenario.sides[1].units] == ["Riders", "Riders 2", "Smoke", "Ash"]
    assert [row.name for row in scenario.flashpoints] == ["Ambush", "Duel"]
