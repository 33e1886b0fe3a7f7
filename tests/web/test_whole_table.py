"""A GM, a TV and two phones at one Flashpoints battle, in browsers."""

from playwright.sync_api import expect

from tests.browser import press, press_first
from tests.web.skirmish import MARKUP, SKIRMISH


def test_a_whole_battle_is_played_from_four_screens_and_no_secret_reaches_a_player(serve, screens):
    app = serve("--lan")
    battle = app.new_battle(SKIRMISH)
    gm = screens.gm(app, f"/battle?id={battle}")
    expect(gm.locator('[data-unit="SECRET riders"]')).to_be_visible()
    tv, knight, thief = screens.tv(app), screens.phone(app, "Knight"), screens.phone(app, "Thief")
    everyone, asked_for, alerts = (gm, tv, knight, thief), [], []
    for page in everyone:
        page.on("request", lambda request: asked_for.append(request.url.removeprefix("blob:")))
        page.on("dialog", alerts.append)

    app.do(battle, "move", who="SECRET riders", to="G4")
    app.do(battle, "move", who="Pikes", to="D1")
    expect(gm.locator('[data-unit="Pikes"]')).to_have_attribute("data-at", "D1")
    press_first(gm, "On to the party")
    expect(tv.locator(".moment")).to_contain_text("2 clashes")
    expect(knight.locator('.reach[data-hex="D1"]')).to_be_visible()
    assert "Hold the Well" not in "".join(tv.received + knight.received)

    knight.locator('[data-unit="Pikes"] img').tap()
    press_first(knight, "Move to D1")
    expect(knight.get_by_text("They want the water.")).to_be_visible()
    expect(thief.locator('[data-pc="Knight"]')).to_have_attribute("data-at", "D1")
    thief.locator('[data-unit="Pikes"] img').tap()
    press_first(thief, "Move to D1")
    expect(gm.get_by_text("The party has moved.")).to_be_visible()
    press_first(gm, "On to the scenes")

    expect(knight.get_by_role("button", name="Join")).to_be_visible()
    app.restart()
    for page in everyone:
        expect(page.locator(".offline")).to_have_count(0)
    press_first(thief, "Stay out")
    expect(gm.get_by_text("Staying out: Thief")).to_be_visible()
    expect(knight.get_by_role("button", name="Knight")).to_be_visible()
    press_first(knight, "Join")
    expect(tv.locator(".tv-fight")).to_contain_text("Knight for Pikes")
    press_first(gm, "Success")
    press_first(gm, "On to combat")

    press_first(gm, "Ask a player to roll")
    gm.get_by_role("dialog").get_by_role("button", name="Thief").click()
    thief.get_by_label("Watch, d12").tap()
    thief.keyboard.type("112")
    expect(gm.locator(".die-face")).to_have_text(["11", "2"])
    expect(thief.locator(".ask")).to_contain_text("11 on a d12")
    press_first(gm, "Count the losses")
    press_first(gm, "End the turn")
    for page in (gm, tv, knight):
        expect(page.get_by_text("Victory to Town").first).to_be_visible()

    for page in (tv, knight, thief):
        received = "".join(page.received)
        assert "Ghouls" in received
        assert "SECRET" not in received
        assert app.link.rpartition("/")[2] not in received + str(page.context.cookies())
    for page in everyone:
        expect(page.get_by_role("heading", level=1)).to_have_text(f"Skirmish {MARKUP}")
        assert page.locator('img[src="x"]').count() == 0
    assert not alerts
    assert asked_for
    assert all(url.startswith(app.url) for url in asked_for)


def test_the_gm_previews_points_and_blanks_and_a_glance_elsewhere_does_not_move_the_tv(local, screens):
    gm = screens.gm(local, f"/battle?id={local.new_battle(SKIRMISH)}")
    with gm.expect_popup() as opened:
        press_first(gm, "Open the TV")
    tv = opened.value
    gm.locator('[data-unit="Pikes"] img').click()
    press_first(gm, "Point at it on the TV")
    expect(tv.locator('.pointer[data-hex="B1"]')).to_be_visible()
    press(gm, "Players")
    expect(gm.frame_locator(".preview").locator(".unit")).to_have_count(4)
    gm.get_by_label("Blank the TV").click()
    expect(tv.locator(".curtain")).to_be_visible()
    expect(gm.get_by_label("Blank the TV")).to_be_checked()
    gm.get_by_label("Blank the TV").click()
    expect(tv.locator(".unit")).to_have_count(4)
    press(gm, "Close")

    title = tv.get_by_role("heading", level=1)
    other = screens.gm(local, f"/battle?id={local.new_battle({**SKIRMISH, 'title': 'Second'})}")
    expect(other.get_by_role("button", name="Show this one")).to_be_visible()
    expect(title).to_contain_text("Skirmish")
    for page, name in ((other, "Second"), (gm, "Skirmish")):
        page.locator(".go-on").click()
        expect(title).to_contain_text(name)
