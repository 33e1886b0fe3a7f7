from xml.etree import ElementTree

import pytest
from playwright.sync_api import expect

from tests.sampling import ONE_OF_EACH, sweep
from tests.support import scenario_from
from wartable.library import bundled, cards
from wartable.systems.flashpoints.paper.cover import cover_svg


@pytest.mark.parametrize("name", sweep(bundled(), *ONE_OF_EACH))
def test_a_card_has_a_picture_for_day_and_for_night(local, name):
    for dark in (False, True):
        picture = local.http.get(f"/app/scenarios/{name}/cover.svg", params={"dark": dark}).content
        assert len(ElementTree.fromstring(picture)) > 0


@pytest.mark.parametrize("covers", sweep((False, True), False))
def test_every_card_has_its_pitch_and_forecast_and_the_first_battle_leads(serve, screens, covers):
    page = screens.gm(serve(), covers=covers)
    shown = page.locator("a.scenario")
    expect(shown).to_have_count(len(bundled()))
    expect(shown.first).to_contain_text("Start with this")
    expect(shown.first).to_contain_text("Your First Battle")
    words = dict(shown.evaluate_all("(all) => all.map((link) => [link.search, link.textContent])"))
    for card in cards():
        assert card["pitch"] in words[f"?scenario={card['name']}"]
        assert card["forecast"]["line"] in words[f"?scenario={card['name']}"]
    expect(page.get_by_role("link", name="Hastings")).to_contain_text("About 3½ hours")

    picture = shown.first.locator("img")
    if covers:
        decode = "(all) => Promise.all(all.map((img) => ((img.loading = 'eager'), img.decode())))"
        shown.locator("img").evaluate_all(decode)
    expect(shown.first.locator(".likelihood i").last).to_be_visible()
    by_day = page.request.get(picture.evaluate("(img) => img.src")).text()
    page.get_by_role("button", name="Dark colours").click()
    expect(page.get_by_role("button", name="Light colours")).to_be_visible()
    assert page.request.get(picture.evaluate("(img) => img.src")).text() != by_day
    shown.first.click()
    page.get_by_role("button", name="Start the battle").click()
    expect(page.get_by_text("Move the armies").first).to_be_visible()


def test_a_cover_shows_the_armies_but_no_hidden_unit():
    def cover(*units):
        ours = {"name": "Ours", "units": [{"name": "Pikes", "type": "pikemen", "at": "A1"}]}
        theirs = {"name": "Theirs", "units": [{"name": "Bows", "type": "archers", "at": "C1"}, *units]}
        return cover_svg(
            scenario_from({"system": "flashpoints", "map": {"grid": "...\n..."}, "sides": [ours, theirs]})
        )

    wyrm = {"name": "Wyrm", "type": "dragon", "at": "B2"}
    assert cover() == cover({**wyrm, "hidden": True}) != cover(wyrm)
