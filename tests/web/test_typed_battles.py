"""Whole battles, played through the screens with typed dice. Screenshots are left in the test's folder."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser import press, press_first
from tests.web.typing_gm import TypingGm


def first_battle(gm, app, screens):
    page = gm.page
    gm.start("Your First Battle")
    phone = screens.phone(app, "Knight")
    page.locator('[data-unit="Militia"] img').click()
    gm.sends(page.locator('.reach[data-hex="D3"]').click)
    press_first(page, "Raiders")
    gm.tap("March west")
    page.locator('[data-unit="Wolf Riders"] img').click()
    press(page, "Change")
    page.get_by_label("Power", exact=True).fill("10")
    gm.tap("Save")
    gm.typed.append(("Wolf Riders", 10))
    gm.go_on()
    page.locator(".sending").first.click()
    page.get_by_role("button", name="Join").first.wait_for()
    gm.sends(press_first, page.get_by_role("region", name="Militia against Axemen"), "Join")

    gm.photograph("fight before the game is said")
    gm.says_the_game()
    press_first(page, "Add a foe")
    page.get_by_role("dialog").get_by_label("Name").fill("Ogre")
    page.get_by_text("Your own numbers").click()
    page.get_by_label("Hit points").fill("40")
    gm.sends(press, page, "Add")
    gm.hurts("Ogre", 21)
    gm.undo()
    gm.typed.pop()
    gm.hurts("Ogre", 12)
    page.keyboard.type("k")
    page.get_by_role("dialog").get_by_label("Name").fill("Mudge")
    gm.tap("Save")
    page.get_by_label("Damage to Mudge").fill("9")
    gm.glances_at_another_tab(app)
    gm.keys("\n")
    gm.typed.append(("Mudge", 9))
    gm.tap("+1 round")
    gm.reloads()
    expect(page.get_by_role("button", name=re.compile("^Mudge, 19 of 40"))).to_be_visible()
    gm.photograph("fight")
    gm.photograph("phone in the fight", phone)
    gm.hurts("Mudge", 25)
    gm.tap(re.compile("^Success"))
    gm.go_on()

    page.get_by_label("Militia, d8").click()
    page.keyboard.type("71")
    gm.photograph("a last face of 1")
    gm.go_on()
    expect(page.locator(".die-face")).to_have_text(["7", "1"])
    gm.undo()
    gm.hand_to("Knight")
    phone.get_by_label("Militia, d8").tap()
    phone.keyboard.type("61")
    gm.photograph("phone with a handed roll", phone)
    gm.photograph("waiting for the phone")
    press_first(phone.locator(".ask"), "Send")
    expect(page.locator(".die-face")).to_have_text(["6", "1"])
    expect(phone.locator(".ask")).to_contain_text("6 on a d8")
    gm.photograph("phone with its result", phone)
    gm.undo()
    expect(phone.locator(".ask")).to_have_count(0)
    gm.sends(press, page, "Redo")
    gm.typed.append(("6 on a d8", "1 on a d10"))
    gm.plays_flashpoints()
    gm.goes_back_and_takes_it_up_again("Militia moved", gm.go_on)
    assert gm.view["winners"] == ["Millbrook"]
    gm.photograph("phone at the end", phone)


def harrowgate(gm, app, screens):
    page = gm.page
    gm.start("The Breach at Harrowgate")
    gm.tap(re.compile("Go in against.*troll"))
    gm.says_the_game()
    gm.hurts("The ram-troll", 14)
    page.get_by_label("Rounds it took").fill("5")
    gm.tap("Defeated")
    gm.undo()
    page.get_by_label("Rounds it took").fill("3")
    gm.glances_at_another_tab(app)
    gm.tap("Evaded")
    gm.typed.append(("Evaded in 3",))
    gm.reloads()
    phone = screens.phone(app, "Ash")
    gm.hand_to("Ash")
    phone.get_by_label("d4").wait_for()
    gm.photograph("phone with a handed roll", phone)
    gm.photograph("waiting for the phone")
    phone.get_by_label("d4").fill("1")
    expect(page.locator(".fight-head")).to_contain_text("skeletons")
    expect(phone.locator(".ask")).to_contain_text("skeletons")
    gm.photograph("phone with its result", phone)
    gm.typed.append(("Rolled 1+3",))
    gm.plays_moshpit(rounds=2)
    gm.photograph("through")
    gm.goes_back_and_takes_it_up_again("Evaded", lambda: gm.tap("Captured"))


def halcyon_job(gm, app, screens):
    page = gm.page
    gm.start("The Halcyon Job")
    phone = screens.phone(app, "Ash")
    page.get_by_label("A new ally").fill("The cook")
    gm.glances_at_another_tab(app)
    gm.sends(press, page, "2 CP")
    gm.typed.append(("The cook", 2))
    gm.makes_teams({"The getaway": ["Gull"], "The gaming floor": ["The cook", "Two-Ton Tilly"]})
    press_first(page, "The cook, 2 CP")
    press(page, "Edit")
    page.get_by_role("dialog").get_by_label("CP", exact=True).fill("3")
    gm.tap("Save")
    gm.typed.append(("The cook", 3))
    page.keyboard.press("Escape")
    gm.makes_teams({"Madame Voss": ["The Contessa"], "The counting room": ["Fennick"]})
    gm.reloads()
    gm.photograph("teams")
    gm.go_on()
    gm.reveals("The counting room", 4)
    gm.undo()
    gm.typed.pop()
    gm.reveals("The counting room", 1)
    gm.hand_to("Ash", page.get_by_role("region", name="The gaming floor", exact=True))
    phone.get_by_label("The gaming floor, d").wait_for()
    gm.photograph("phone with a handed roll", phone)
    gm.photograph("waiting for the phone")
    phone.get_by_label("The gaming floor, d").fill("2")
    expect(page.get_by_role("region", name="The reveal of The gaming floor")).to_be_visible()
    expect(phone.locator(".ask")).to_contain_text("5 CP")
    gm.photograph("phone with its result", phone)
    gm.typed.append(("The gaming floor", "2 on the die"))
    gm.reveals("Madame Voss", 1)
    gm.reveals("The getaway", 4)
    gm.goes_back_and_takes_it_up_again("locked", lambda: gm.tap("Won"))
    assert gm.view["phase"] == "over"


def drowned_king(gm, app, screens):
    gm.start("The Drowned King")
    gm.go_on()
    gm.tap("Won")
    gm.makes_teams(
        {
            "Light the Beacon": ["Lathe Pikes", "Marsh Fowlers", "A cart of lamp oil"],
            "Guard the Barrows": ["Mother Tansy", "The Eel-Wives"],
        }
    )
    gm.go_on()
    for objective, face in (("Light the Beacon", 1), ("Guard the Barrows", 1), ("Drop the Sluices", 2)):
        gm.reveals(objective, face)
    gm.go_on()
    gm.photograph("carry-over")
    gm.go_on()
    gm.go_on()
    assert "Dame Corrin's Riders" not in [unit["name"] for unit in gm.view["units"]]
    gm.tap("Skip ahead")
    figures = len(gm.typed)
    gm.photograph("Eel Ford")
    gm.plays_flashpoints()
    assert len(gm.typed) > figures
    gm.go_on()
    gm.reloads()
    gm.photograph("second carry-over")
    gm.go_on()
    gm.go_on()
    gm.plays_moshpit(rounds=1)
    gm.go_on()
    gm.go_on()
    expect(gm.page.get_by_role("heading", name="The Tide Goes Out")).to_be_visible()


@pytest.mark.soak
@pytest.mark.parametrize("play", [first_battle, harrowgate, halcyon_job, drowned_king])
def test_every_figure_in_the_log_is_what_was_typed(serve, screens, tmp_path_factory, play):
    app = serve("--lan")
    gm = TypingGm(app, screens, tmp_path_factory.mktemp(play.__name__))
    try:
        play(gm, app, screens)
    finally:
        gm.photograph("last")
    gm.checks_the_log()
