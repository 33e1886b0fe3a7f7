"""A battle, now and the home page, in Chromium."""

import pytest
from playwright.sync_api import expect

from tests.browser import press, press_first


def dealt(page):
    return page.locator('.dealt[aria-busy="false"]')


@pytest.mark.soak
def test_five_taps_deal_a_battle_whose_parts_can_be_kept(serve, screens):
    app = serve()
    page = screens.gm(app)
    expect(page.get_by_text("New here?")).to_be_visible()
    press_first(page, "A battle, now")
    for choice in ("Moshpit, 1 hour", "Fiends", "A mountain pass", "Desperate"):
        press(page, choice)
    leader, twist = (
        dealt(page).locator("li", has_text=part).locator("strong") for part in ("Leader", "Twist")
    )
    before = leader.first.inner_text(), twist.last.inner_text()
    press(page, "Keep the leader")
    press(page, "Deal again")
    expect(twist.last).not_to_have_text(before[1])
    expect(leader.first).to_have_text(before[0])
    title = dealt(page).locator("h2").inner_text()
    press(page, "Start the battle")
    expect(page.get_by_role("heading", name=title)).to_be_visible()

    page.goto(app.url)
    expect(page.get_by_role("link", name="Go on")).to_contain_text(title)
    expect(page.get_by_text("New here?")).to_have_count(0)
    press_first(page, "A battle, now")
    press(page, "Flashpoints, 1 hour")
    title = dealt(page).locator("h2").inner_text(timeout=120_000)
    press(page, "Open in the editor")
    expect(page.get_by_role("heading", name=title)).to_be_visible()
    expect(page.locator(".pending.fault")).to_have_count(0)


@pytest.mark.soak
def test_battles_and_scenarios_are_searched_and_filtered_together(serve, screens):
    app = serve()
    app.new_battle("cannae"), app.new_battle("the-halcyon-job")
    (app.data / "scenarios").mkdir(exist_ok=True)
    (app.data / "scenarios" / "mine.yaml").write_text("system: moshpit\ntitle: Cannae Again\nminutes: 45\n")
    page = screens.gm(app)
    titles = page.locator("main .card h3")
    expect(page.get_by_text("things to mend")).to_be_visible()
    page.get_by_role("searchbox").fill("CANNAE")
    expect(titles).to_have_text(["Cannae, 216 BC", "Cannae Again", "Cannae, 216 BC"])
    expect(page.locator("a.scenario")).to_contain_text("Levels ")
    page.get_by_label("Length").select_option("An hour or less")
    expect(titles).to_have_text(["Cannae Again"])
    page.get_by_label("System", exact=True).select_option("Flashpoints")
    press(page, "Show everything")
    page.get_by_label("Length").select_option("An hour or less")
    expect(page.get_by_role("region", name="Your battles").locator("h3")).to_have_text(["The Halcyon Job"])
