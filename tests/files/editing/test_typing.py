"""In every editor, what is typed is used or refused aloud, and nothing else changes."""

import pytest
from playwright.sync_api import expect

from tests.browser import press
from tests.files.editing.editor import Editor
from tests.systems.flashpoints.test_editor import SKIRMISH, ground, opened
from wartable.files.scenario_file import read_scenario

COMMENTED = """\
system: flashpoints
title: Commented
map:
  grid: |
    ......
    ......
    ......
abilities:
  - {name: Spears, power: 2, when: {against: [lancers]}}
unit_types:
  - {name: lancers, power: 6, speed: 3}
flashpoints: [{name: Duel}]
sides:
  - name: Ours
    units:
      - {name: First, type: pikemen, at: A1}  # one
      # The second
      - {name: Second, type: pikemen, at: A2}  # two
      - name: Third
        type: pikemen
        at: A3
        tags: [lancers]
        abilities:
          - riverwalk  # swims
          - charge  # runs
    flashpoints: [{name: Duel}]
    dressing: [{name: Duel, title: Our duel}]
  - name: Theirs
    units:
      - {name: Riders, type: lancers, at: F3}
    dressing: [{name: Duel, title: Their duel}]
"""
WAR = """\
system: war
title: The Long War
battles:
  - {name: Ford, battle: raid.yaml, victory: road, defeat: Victory}  # first
  - {name: Road, battle: raid.yaml}  # second
"""
RAID = "system: control-points\ntitle: Raid\nobjectives: [{name: Gate, threshold: 3}]\n"


@pytest.fixture(scope="module")
def app(lan_app):
    return lan_app


def state(page):
    return page.locator(".save-state")


def test_a_name_counts_after_esc_or_a_reload_and_bad_text_stays_until_it_is_mended(app, screens):
    editor = opened(app, screens, SKIRMISH.replace("Skirmish", "Typed"))
    page = editor.page
    page.on("dialog", lambda dialog: dialog.accept())
    editor.tab("Armies")
    editor.tap("B2")
    editor.field("Name").fill("Spears")
    expect(state(page)).to_have_text("Typing…")
    page.keyboard.press("Escape")
    assert "hunt Spears" in editor.file().read_text()
    editor.field("Name").fill("Halberds")
    page.reload()
    expected = SKIRMISH.replace("Skirmish", "Typed").replace("Pikes", "Halberds")
    assert Editor(page).file().read_text() == expected
    editor.press("Change its name")
    page.get_by_role("dialog").get_by_label("Title").fill("Typed again")
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", name="Typed again")).to_be_visible()
    editor.press("Undo")

    editor.tab("Armies")
    editor.tap("B2")
    editor.field("Speed").press_sequentially("2d6")
    editor.press("Start the battle")
    expect(page.locator(".pending")).to_contain_text("“2d6” is not a number")
    expect(state(page)).to_have_text("Not saved")
    expect(editor.field("Speed")).to_have_value("2d6")
    editor.field("Speed").press("Escape")
    assert editor.file().read_text() == expected
    editor.field("Speed").press_sequentially("3")
    editor.field("Speed").press("ArrowUp")
    assert editor.scenario().sides[0].units[0].speed == 4

    editor.tab("Map")
    editor.press("Resize")
    editor.type("Columns", "1o")
    page.mouse.click(5, 300)
    press(page.get_by_role("dialog"), "Resize")
    expect(editor.field("Columns")).to_have_value("1o")
    editor.press("Cancel")

    editor.tab("Forecast")
    page.locator(".board").wait_for(timeout=120_000)
    editor.tab("Map")
    editor.press("Marsh")
    editor.tap("F2")
    assert ground(editor.scenario(), "F1", "F2", "F3") == ["open", "marsh", "open"]


def test_comments_follow_their_entries_and_a_rename_reaches_only_what_it_means(app, screens):
    editor = opened(app, screens, COMMENTED)
    editor.tab("Armies")
    editor.tap("A1")
    editor.press("Remove it")
    editor.tap("A2")
    editor.type("Name", "Turncoats")
    editor.tap("C2")
    editor.page.get_by_text("Side, emblem, tags and notes").click()
    editor.field("Side").select_option("Theirs")
    editor.press("Copy it")
    editor.tap("D2")
    editor.press("Done")
    editor.page.locator(".piece.unit[data-at=A3]").click()
    editor.press("Riverwalk", "Flying", within="Abilities")
    text = editor.file().read_text()
    assert (
        "at: F3}\n      # The second\n      - {name: Turncoats, type: pikemen, at: C2}  # two\n"
        "      - {name: Turncoats 2, type: pikemen, at: D2}\n"
    ) in text
    assert "abilities:\n          - charge  # runs\n          - Flying\n" in text
    assert "# one" not in text

    editor.tab("Scenes")
    editor.press("Against Ours")
    editor.page.get_by_role("region", name="Your table").get_by_role("button", name="Duel").click()
    editor.type("Name", "Joust")
    editor.tab("Troops")
    editor.page.locator(".fold-head", has_text="Power 6").click()
    editor.type("Name", "uhlans")
    scenario = editor.scenario()
    assert [side.dressing[0].name for side in scenario.sides] == ["Joust", "Duel"]
    assert scenario.sides[1].units[0].type == "uhlans"
    assert scenario.abilities[0].when.against == ("lancers", "uhlans")


def test_a_wars_branches_follow_a_whole_name_and_its_battle_is_not_deleted_unasked(app, screens):
    folder = app.data / "scenarios"
    folder.mkdir(exist_ok=True)
    (folder / "raid.yaml").write_text(RAID)
    (path := folder / "long-war.yaml").write_text(WAR)
    page = screens.gm(app, "/prepare?scenario=long-war.yaml")
    name = page.get_by_label("Name of battle 2")
    name.fill("")
    name.press_sequentially("Victory")
    name.press("Enter")
    expect(state(page)).to_have_text("Not saved")
    name.press_sequentially(" Road")
    name.press("Enter")
    expect(state(page)).to_have_text("Saved")
    ford = read_scenario(path).battles[0]
    assert (ford.victory.to, ford.defeat.to) == ("Victory Road", "Victory")
    assert path.read_text().endswith("{name: Victory Road, battle: raid.yaml}  # second\n")

    page = screens.gm(app)
    press(page, "More for Raid")
    press(page, "Delete")
    expect(page.get_by_role("dialog")).to_contain_text("The Long War")
    press(page, "Keep it")
    assert (folder / "raid.yaml").exists()
    assert app.http.get("/app/files/long-war.yaml/used-by").json() == []


def test_a_change_that_a_reload_finds_unsaved_is_kept_even_if_the_file_has_moved_on(app, screens):
    (app.data / "scenarios").mkdir(exist_ok=True)
    (path := app.data / "scenarios" / "reloaded.yaml").write_text(text := RAID.replace("Raid", "Reloaded"))
    page = screens.gm(app, "/prepare?scenario=reloaded.yaml")
    page.on("dialog", lambda dialog: dialog.accept())
    page.get_by_label("Title", exact=True).wait_for()
    page.get_by_label("Name of objective 1").fill("Postern")
    page.route(
        "**/app/files/*", lambda route: route.abort() if route.request.method == "PUT" else route.fallback()
    )
    path.write_text(text + "notes: newer\n")
    page.reload()
    expect(page.get_by_label("Name of objective 1")).to_have_value("Postern")
    page.get_by_role("button", name="Overwrite it with mine").wait_for()
    assert "newer" in path.read_text()


def test_a_new_battle_outlasts_a_reload_and_a_double_click_removes_one_entry(app, screens):
    page = screens.gm(app, "/prepare?new=control-points")
    page.on("dialog", lambda dialog: dialog.accept())
    page.get_by_label("Title", exact=True).fill("Reloaded at once")
    page.reload()
    expect(page.get_by_label("Title", exact=True)).to_have_value("Reloaded at once")
    page.get_by_role("button", name="Remove objective 2").dblclick(delay=40)
    expect(page.get_by_label("Name of objective 2")).to_have_value("The diversion")
