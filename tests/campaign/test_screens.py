"""The cast's way round: from a paste to a battle, the TV and back."""

import pytest
from playwright.sync_api import expect

from tests.browser import press, press_first


@pytest.mark.soak
def test_a_pasted_cast_is_remembered_and_goes_on_to_the_next_battle(serve, screens):
    app = serve("--lan")
    gm = screens.gm(app, "/campaign")
    press(gm, "Paste a list or a sheet")
    gm.get_by_label("Or paste it").fill(
        "Old Tam (2 CP) - a ferryman, aka the Ferryman. Rival of Mirela\nMirela (1 CP)"
    )
    gm.locator("dialog button.primary").last.click()
    press(gm, "Use it")
    expect(gm.locator(".person")).to_have_count(2)

    gm.goto(f"{app.url}/prepare?new=control-points")
    press(gm, "Bring my cast")
    press(gm, "Bring them")
    expect(gm.get_by_role("button", name="2 face down")).to_be_visible()
    press(gm, "Start the battle")
    gm.locator(".cp-table").wait_for()
    tv, phone = screens.tv(app), screens.phone(app, "Ash")
    press(phone, "Remember an ally")
    phone.get_by_label("Their name").fill("ferryman")
    press(phone, "Propose")
    expect(tv.locator(".cp-turning")).to_contain_text("Old Tam")
    assert "Mirela" not in "".join(tv.received + phone.received)

    battle = gm.url.rpartition("=")[2]
    app.do(battle, "assign", who="Old Tam", to="The diversion")
    for objective in app.do(battle, "lock")["objectives"]:
        app.do(battle, "roll", objective=objective["name"])
    press(gm, "Next battle, with these survivors")
    press_first(gm, "A new battle")
    press(gm, "Confirm, and go on")
    press_first(gm, "Moshpit")
    expect(gm.get_by_role("button", name="2 face down")).to_be_visible()
    assert app.http.get("/app/campaigns/present").json()["campaign"]["cast"][0]["history"]
