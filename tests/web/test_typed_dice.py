"""A face that shows in a dice box is used, or refused aloud."""

import pytest
from playwright.sync_api import expect

from tests.browser import press, press_first


def line(name, column):
    units = [{"name": f"{name} {row}", "power": 10, "speed": 2, "at": f"{column}{row}"} for row in (1, 4)]
    return {"name": name, "units": units}


TWO_MELEES = {
    "system": "flashpoints",
    "map": {"grid": [".."] * 4},
    "sides": [line("Red", "A"), line("Blue", "B")],
}


@pytest.fixture
def gm(local, screens, request):
    battle = local.new_battle(TWO_MELEES)
    local.do(battle, "next", until="combat")
    page = screens.gm(local, f"/battle?id={battle}", once=hasattr(request, "param"))
    page.do = lambda verb, **fields: local.do(battle, verb, **fields)
    page.dice = lambda: [each["result"] and each["result"]["dice"] for each in page.do("view")["combats"]]
    page.get_by_label("Red 1, d10").click()
    return page


def test_every_face_counts_whichever_button_ends_it_and_however_fast_it_is_typed(gm):
    gm.keyboard.type("71")
    press_first(gm, "Roll all 2")
    expect(gm.locator(".go-on")).to_contain_text("Count the losses")
    assert gm.dice()[0] == [7, 1]

    gm.do("rewind", step=1)
    gm.get_by_label("Red 1, d10").click()
    gm.keyboard.type("21")
    press(gm.get_by_label("Red 1 against Blue 1"), "Roll")
    gm.get_by_label("Red 4, d10").click()
    gm.keyboard.type("1 1")
    press_first(gm, "Roll it")
    expect(gm.locator(".go-on")).to_contain_text("Count the losses")
    assert gm.dice() == [[2, 1], [1, 1]]
    expect(gm.locator(".toast.refusal")).to_have_count(0)

    gm.do("rewind", step=1)
    gm.get_by_label("Red 1, d10").click()
    gm.keyboard.type("53010")
    expect(gm.locator(".go-on")).to_contain_text("Count the losses")
    assert gm.dice() == [[5, 3], [10, 10]]


def test_half_a_roll_outlasts_a_redraw_stops_the_big_button_and_is_dropped_only_aloud(gm):
    gm.keyboard.type("7")
    gm.do("roll", combat=["Red 4", "Blue 4"], dice=[2, 3])
    press_first(gm, "Roll it")
    expect(gm.locator(".toast.refusal")).to_contain_text("7")
    expect(gm.get_by_label("Red 1, d10")).to_have_value("7")
    assert gm.dice() == [None, [2, 3]]
    gm.do("set_unit", who="Red 1", power=6)
    expect(gm.locator(".toast.warning")).to_contain_text("7")


@pytest.mark.parametrize("gm", ["with a clock"], indirect=True)
def test_a_double_click_on_roll_all_does_not_count_the_losses(gm):
    box = gm.locator(".go-on").bounding_box()
    spot = box["x"] + box["width"] - 30, box["y"] + 10
    gm.clock.install()
    gm.clock.pause_at(gm.evaluate("Date.now()") / 1000 + 0.5)
    gm.mouse.click(*spot)
    expect(gm.locator(".go-on")).to_contain_text("Count the losses")
    gm.clock.run_for(200)
    gm.mouse.click(*spot)
    gm.clock.resume()
    press(gm, "Undo")
    expect(gm.locator(".go-on")).to_contain_text("Roll all 2")
    assert gm.do("view")["steps"] == 2


def test_the_log_says_where_going_back_lands_and_offers_what_was_set_aside(gm):
    end = gm.do("play_out")
    press(gm, "Log")
    gm.locator(".log-line", has_text=f"Turn {end['turn']} began").click()
    press_first(gm, "Go back to just before this")
    expect(gm.locator(".progress")).to_have_text(f"Turn {end['turn'] - 1}")
    expect(gm.get_by_role("button", name="undone step")).to_be_in_viewport()
    gm.locator(".log-line").first.click()
    expect(gm.get_by_role("button", name="Go back to just before this")).to_contain_text("this is before")
    gm.keyboard.press("Escape")
    gm.locator(".go-on").click()
    expect(gm.locator(".toast.warning")).to_contain_text("set aside")
    press_first(gm, "Take up")
    expect(gm.locator(".ending")).to_be_visible()
