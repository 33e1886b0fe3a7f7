import subprocess
import sys

from playwright.sync_api import expect

from tests.support import scenario_from
from wartable.library import bundled, cards
from wartable.systems.flashpoints.paper.cover import cover_svg


def test_every_card_has_its_picture_and_forecast_and_the_first_battle_leads(serve, screens):
    page = screens.gm(serve(), covers=True, color_scheme="light")
    shown = page.locator("a.scenario")
    expect(shown).to_have_count(len(bundled()))
    expect(shown.first).to_contain_text("Start with this")
    expect(shown.first).to_contain_text("Your First Battle")
    for card in cards():
        link = page.locator(f'a[href="/prepare?scenario={card["name"]}"]')
        expect(link).to_contain_text(card["pitch"])
        expect(link).to_contain_text(card["forecast"]["line"])
    pictures = "(all) => Promise.all(all.map((img) => ((img.loading = 'eager'), img.decode())))"
    shown.locator("img").evaluate_all(pictures)

    hastings = page.get_by_role("link", name="Hastings")
    expect(hastings).to_contain_text("About 3½ hours")
    expect(hastings.locator(".likelihood i").last).to_be_visible()
    by_day = page.request.get(hastings.locator("img").evaluate("(img) => img.src")).text()
    page.get_by_role("button", name="Dark colours").click()
    expect(page.get_by_role("button", name="Light colours")).to_be_visible()
    assert page.request.get(hastings.locator("img").evaluate("(img) => img.src")).text() != by_day
    hastings.click()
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


def test_the_shelf_is_listed_without_numba():
    script = "import sys; from wartable.web.routes import prepare; prepare.shelf(); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout
    assert "numba" not in loaded.split()
