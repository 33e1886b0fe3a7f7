"""Building a siege by tapping, and playing it."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser import press, press_first
from tests.files.editing.editor import Editor
from tests.systems.flashpoints import field
from tests.systems.flashpoints.test_editor import SKIRMISH, opened


@pytest.fixture(scope="module")
def app(local):
    return local


COUNT_TAPS = """{
  const add = (taps) => (sessionStorage.taps = Number(sessionStorage.taps ?? 0) + taps);
  addEventListener("click", () => add(1), true);
  addEventListener("change", ({ target }) => add(target.matches("select") ? 2 : +!target.checked), true);
}"""
"""A choice from a list is two taps, and a field that is typed in is one."""

LATE_RELIEF = """\
system: flashpoints
title: Late
map: {grid: "....\\n....\\n"}
sides:
  - {name: Ours, party: true, units: [{name: Few, power: 6, speed: 1, at: A1, locked: true}]}
  - {name: Theirs, units: [{name: Many, power: 12, speed: 1, at: B1, locked: true}]}
events:
  - {name: Wings, when: {turn: 3}, arrive: [{side: Ours, name: Wyrm, type: dragon, power: 20, at: C1}]}
"""


def tap_unit(page, name):
    page.locator(f'.unit[data-unit="{name}"] img').click()


def build_siege(screens, app):
    page = screens.gm(app)
    page.add_init_script(COUNT_TAPS)
    page.evaluate(COUNT_TAPS)
    page.get_by_role("link", name="Make your own: Flashpoints").click()
    editor = Editor(page)
    editor.press("Siege", re.compile("The party defends"))
    page.locator('[data-unit="The Gate"]').wait_for()
    editor.tab("Events")
    editor.press("Add an event: Relief")
    editor.tap("A2", "A3")
    editor.type("Name of the event", "The baron comes")
    editor.type("To read aloud when it happens", "Horns, in the west.")
    editor.field("The players see its name and a countdown").check()
    editor.press("Add an event: A sortie")
    tap_unit(page, "Knights")
    editor.field("Order 1").select_option("Hunt")
    editor.tab("Party")
    editor.press("Add a PC")
    expect(page.locator(".pending")).to_have_text("Ready when you are.")
    return editor


def test_a_siege_is_built_in_under_50_taps_and_its_events_are_played(app, screens):
    editor = build_siege(screens, app)
    page, scenario = editor.page, editor.scenario()
    relief, sortie = scenario.events
    assert (relief.when.turn, [(each.side, str(each.at)) for each in relief.arrive]) == (
        4,
        [("Town", "A2"), ("Town", "A3")],
    )
    assert [(each.who, str(each.orders)) for each in sortie.orders] == [(("Knights",), "hunt Ram")]
    placed = [row for row in scenario.table_for(scenario.sides[1]) if row.is_placed]
    assert {row.with_unit for row in placed if row.foes and row.hook} == {"Ram", "Ladder Party"}
    press(page, "Start the battle")
    page.locator("details.timetable").wait_for()
    assert int(page.evaluate("sessionStorage.taps")) == 17

    tv = screens.player(app, (960, 540))
    expect(tv.locator(".countdowns")).to_contain_text("in 3 turns")
    page.locator("details.timetable summary").click()
    press(page.get_by_role("region", name="The baron comes"), "Put it off a turn")
    expect(tv.locator(".countdowns")).to_contain_text("in 4 turns")
    press(page.get_by_role("region", name="A sortie"), "Cancel it")
    expect(page.get_by_role("region", name="A sortie")).to_contain_text("Cancelled")
    assert not [text for text in tv.received if "A sortie" in text or "Horns, in" in text]
    press(page.get_by_role("region", name="The baron comes"), "Bring it on now")
    expect(tv.locator(".moment")).to_contain_text("Horns, in the west.")
    expect(tv.locator(".moment .portraits img")).to_have_count(2)
    expect(page.locator(".happening")).to_contain_text("Horns, in the west.")

    dawn = {"name": "Dawn", "when": {"turn": 1}, "read_aloud": "A cock crows."}
    wins = [{"side": "Blue", "holds": ["B1"], "turn": 1}]
    battle = app.new_battle(field.scenario("....", {"Ours": "A1"}, {"Foe": "D1"}, events=[dawn], wins=wins))
    page.goto(f"{app.url}/battle?id={battle}")
    expect(tv.locator(".moment")).to_contain_text("A cock crows.")
    expect(page.locator(".aim")).to_have_attribute("data-hex", "B1")
    expect(page.locator(".lesson")).to_contain_text("holding B1")


@pytest.mark.soak
def test_every_part_of_an_event_is_tapped_in_and_follows_renames_and_removals(app, screens):
    editor = opened(
        app,
        screens,
        SKIRMISH.replace(
            "  - name: Theirs\n", "      - {name: Bows, type: archers, at: A1}\n  - name: Theirs\n"
        ),
    )
    page = editor.page
    editor.tab("Events")
    editor.press("Add an event: Relief")
    editor.field("The side that they join").select_option("Theirs")
    editor.press("Bring dragon")
    editor.tap("F1")
    editor.field("Where Dragon arrives").select_option("from the north")
    editor.press("Add an event: A fall")
    tap_unit(page, "Riders")
    for part in ("turn", "after", "losses", "chance", "reaches"):
        editor.field("And only").select_option(part)
    editor.tap("C3", "C4", "C3")
    editor.type("Share lost", "25")
    editor.type("Chance", "50%")
    for effect, name in (
        ("orders", "Dragon"),
        ("power", "Bows"),
        ("withdraw", "Pikes"),
        ("turncoats", "Bows"),
    ):
        editor.field("Then").select_option(effect)
        tap_unit(page, name)
    editor.field("Then").select_option("terrain")
    editor.tap("E1")
    editor.field("New terrain 1").select_option("river")

    editor.press(re.compile("^Relief"))
    editor.type("Name of the event", "Wings")
    editor.press("Change Dragon")
    editor.type("Name", "Wyrm")
    editor.tab("Scenes")
    press_first(page, "Enemy Champion")
    editor.press("Tap the unit whose scene it is.")
    tap_unit(page, "Wyrm")
    editor.press("Tap the hexes where it is played.")
    editor.tap("B4", "C4")
    editor.field("Kind of combat").select_option("melees only")
    editor.field("Only once").check()
    editor.tab("Armies")
    editor.tap("F3")
    editor.type("Name", "Raiders")
    editor.type("Name of the side", "Horde")
    editor.tab("Map")
    editor.press("Resize")
    editor.type("Columns", "8")
    press(page.get_by_role("dialog"), "Resize")

    scenario = editor.scenario()
    wings, fall = (each.model_dump(mode="json", exclude_defaults=True) for each in scenario.events)
    assert wings["arrive"] == [{"name": "Wyrm", "type": "dragon", "at": "north", "side": "Horde"}]
    assert fall == {
        "name": "New event",
        "when": {
            "turn": 2,
            "destroyed": "Raiders",
            "chance": "1 in 2",
            "after": {"event": "Wings"},
            "reaches": {"side": "Horde", "at": ["D4"]},
            "losses": {"side": "Horde", "share": 0.25},
        },
        "orders": [{"who": ["Wyrm"], "orders": "advance"}],
        "power": [{"who": ["Bows"], "by": -2}],
        "terrain": [{"at": ["F1"], "becomes": "river"}],
        "withdraw": ["Pikes"],
        "turncoats": [{"who": ["Bows"], "to": "Horde"}],
    }
    (row,) = scenario.sides[1].dressing
    assert (row.with_unit, list(map(str, row.at)), row.once, row.combat) == (
        "Wyrm",
        ["C4", "D4"],
        True,
        "melee",
    )

    editor.tab("Armies")
    tap_unit(page, "Bows")
    editor.press("Remove it")
    fall = editor.scenario().events[1]
    assert (fall.power, fall.turncoats, fall.withdraw) == ((), (), ("Pikes",))
    editor.tab("Events")
    editor.press(re.compile("^Wings"))
    editor.type("Turn", "99")
    expect(page.locator(".pending")).to_contain_text("can never happen")
    editor.press("Remove")
    expect(page.locator(".toast")).to_contain_text("New event")
    expect(page.locator(".pending.fault")).to_be_visible()


@pytest.mark.soak
def test_the_forecast_shows_events_and_the_tuner_moves_an_arrival(app, screens):
    editor = opened(app, screens, LATE_RELIEF)
    page = editor.page
    editor.tab("Forecast")
    expect(page.locator(".event-chances")).to_contain_text("about turn 3", timeout=90_000)
    expect(page.locator(".survivors:not(.event-chances)").first).to_contain_text("Wyrm")
    editor.type("The chance to aim for, in percent", "1")
    editor.press("Find changes")
    expect(page.locator(".proposal").first).to_contain_text("in turn 4, not 3", timeout=60_000)
    press_first(page, "Apply")
    assert editor.scenario().events[0].when.turn == 4
