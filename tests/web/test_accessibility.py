"""No kind of page has a fault that axe-core calls serious. The focus is never lost.

An ordinary run sees the main pages either dark or light, and a soak sees all of them both ways.
"""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser import press
from tests.sampling import sweep

AXE = Axe()
THEMES = ("light", "dark")
# What takes each battle to its busiest screen, and something that is then drawn for the GM.
BATTLES = {
    "first-battle": (["skip_ahead"], ".combat"),
    "breach-at-harrowgate": ([], ".way"),
    "the-halcyon-job": ([], ".cp-chance"),
    "the-drowned-king": ([], ".war-place"),
}


def faults(page):
    if not page.evaluate("Boolean(window.axe)"):
        page.evaluate(AXE.axe_script)
    found = page.evaluate("async () => (await axe.run({resultTypes: ['violations']})).violations")
    return [
        f"{page.url}: {node['html'][:120]}: {node['failureSummary']}"
        for rule in found
        for node in rule["nodes"]
        if node["impact"] in ("serious", "critical")
    ]


def test_the_check_sees_a_nameless_button_and_text_that_is_lost_in_the_dark(lan_app, screens):
    page = screens.gm(lan_app, "/battle?id=none", color_scheme="dark")
    page.get_by_role("heading", name="That did not open").wait_for()
    page.evaluate("""document.querySelector("h1").style.color = "#333";
        document.querySelector("main").append(document.createElement("button"))""")
    nameless, lost = faults(page)
    assert ": <button>" in nameless
    assert ": <h1" in lost


def test_a_page_follows_its_device_into_the_dark_until_somebody_chooses(lan_app, screens):
    page = screens.gm(lan_app)
    page.get_by_role("button", name="Dark colours").wait_for()
    page.emulate_media(color_scheme="dark", reduced_motion="no-preference")
    page.locator("html[data-theme=dark][data-still=false]").wait_for()
    press(page, "Light colours")
    page.emulate_media(reduced_motion="reduce")
    expect(page.locator("html[data-still=true]")).to_have_attribute("data-theme", "light")


@pytest.mark.parametrize("theme", sweep(THEMES, "dark"))
def test_the_home_page_and_its_import_dialog(lan_app, screens, theme):
    lan_app.new_battle("first-battle")
    page = screens.gm(lan_app, color_scheme=theme)
    page.locator(".stored").first.wait_for()
    page.get_by_role("link", name="Cannae").wait_for()
    found = faults(page)
    press(page, "Import")
    page.get_by_label("Or paste it").wait_for()
    assert found + faults(page) == []


@pytest.mark.parametrize("scenario", sweep(BATTLES, "first-battle"))
@pytest.mark.parametrize("theme", sweep(THEMES, "light"))
def test_a_systems_editor_and_its_screens_for_the_gm_the_tv_and_a_phone(lan, screens, scenario, theme):
    verbs, drawn = BATTLES[scenario]
    gm = screens.gm(lan, f"/prepare?scenario={scenario}")
    gm.emulate_media(color_scheme=theme)
    gm.get_by_text("Ready when you are").wait_for()
    found = faults(gm)
    battle = lan.new_battle(scenario)
    for verb in verbs:
        lan.do(battle, verb)
    gm.goto(f"{lan.url}/battle?id={battle}")
    gm.locator(drawn).first.wait_for()
    found += faults(gm)
    party = lan.do(battle, "view").get("party")
    player = screens.phone(lan, party[0]["name"] if party else "Ann")
    player.emulate_media(color_scheme=theme)
    found += faults(player)
    player.set_viewport_size({"width": 1920, "height": 1080})
    player.goto(f"{lan.url}/table/tv")
    player.locator(".tv").wait_for()
    assert found + faults(player) == []


@pytest.mark.soak
@pytest.mark.parametrize("theme", THEMES)
def test_the_log_the_dialogs_of_a_battle_and_its_chronicle(lan_app, screens, theme):
    battle = lan_app.new_battle("first-battle")
    lan_app.do(battle, "play_out")
    page = screens.gm(lan_app, f"/battle?id={battle}", color_scheme=theme)
    found = []
    for button, drawn in (("Log", ".log-line"), ("Players", ".qr-code"), ("More", ".menu")):
        press(page, button)
        page.locator(drawn).first.wait_for()
        found += faults(page)
        page.keyboard.press("Escape")
    page.goto(f"{lan_app.url}/app/battles/{battle}/chronicle?for=players")
    page.get_by_role("slider").wait_for()
    assert found + faults(page) == []


def test_the_focus_stays_near_a_button_that_its_command_takes_away(lan_app, screens):
    page = screens.gm(lan_app, f"/battle?id={lan_app.new_battle('first-battle')}")
    page.get_by_role("button", name="Skip ahead").press("Enter")
    expect(page.get_by_role("button", name="Skip ahead")).to_have_count(0)
    expect(page.locator(".bottom-bar:focus-within")).to_have_count(1)
    page.get_by_role("button", name="Undo").press("Enter")
    expect(page.get_by_role("button", name="Undo")).to_be_disabled()
    expect(page.locator(".top-bar:focus-within")).to_have_count(1)
