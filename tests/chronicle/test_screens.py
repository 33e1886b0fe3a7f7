"""The replay, and the chronicle in the app, in a browser."""

import re
from pathlib import Path

from playwright.sync_api import expect

from tests.browser import LAPTOP
from tests.chronicle.battles import both_forms, ford


def test_the_saved_page_replays_the_battle_and_asks_for_nothing(screens, tmp_path):
    (saved := tmp_path / "ford.html").write_text(both_forms(ford(), "players")[1], encoding="utf-8")
    page, requests, complaints = screens.device(LAPTOP), [], []
    page.on("request", lambda request: request.url.startswith("data:") or requests.append(request.url))
    page.on("console", lambda message: complaints.append(message.text))
    page.goto(saved.as_uri())
    militia = page.get_by_title("Militia")
    start = militia.bounding_box()
    assert page.get_by_alt_text("The map").bounding_box()["width"] > 600
    page.get_by_role("slider").press("End")
    expect(page.locator("#when")).to_have_text("Turn 1: Victory for Town")
    expect(page.locator(".now")).to_contain_text("Town")
    assert militia.bounding_box()["x"] > start["x"] + 40
    page.get_by_role("button", name="Play").click()
    expect(page.locator("#when")).to_contain_text("Before the battle")
    assert militia.bounding_box() == start
    assert (requests, complaints) == ([saved.as_uri()], [])
    expect(page.get_by_role("button", name="What if")).to_have_count(0)


def test_the_gm_adds_a_line_reads_the_chronicle_and_branches_a_what_if(serve, screens):
    app = serve()
    battle = app.new_battle("night-of-the-barricades")
    app.do(battle, "open", opener=app.do(battle, "view")["openers"][0]["name"])
    gm = screens.gm(app, f"/battle?id={battle}")
    gm.get_by_role("button", name="Add a line to the chronicle").wait_for()
    gm.keyboard.press("q")
    gm.get_by_label("What happened").fill("A <b>goose</b> got loose.")
    gm.keyboard.press("Enter")
    expect(gm.get_by_role("dialog")).to_have_count(0)
    app.do(battle, "call", dead=True)
    gm.get_by_role("button", name="The chronicle", exact=True).click()
    with gm.expect_download() as saving:
        gm.get_by_role("link", name="Save as Markdown").click()
    assert saving.value.suggested_filename == "night-of-the-barricades-chronicle-players.md"
    assert "goose" in Path(saving.value.path()).read_text(encoding="utf-8")

    gm.get_by_role("button", name="The GM's edition").click()
    with gm.context.expect_page() as opening:
        gm.get_by_role("link", name="Read and replay").click()
    replay = opening.value
    expect(replay.get_by_text("Mother Ansel is hanged")).to_be_visible()
    replay.get_by_role("slider").press("End")
    replay.on("dialog", lambda dialog: dialog.accept())
    replay.get_by_role("button", name="What if").click()
    expect(replay.get_by_role("heading", level=1)).to_have_text("Night of the Barricades (what if)")

    replay.get_by_role("button", name="Log", exact=True).click()
    replay.get_by_role("button", name="A <b>goose</b> got loose.").click()
    replay.get_by_role("button", name=re.compile("^What if")).click()
    expect(replay.get_by_role("complementary", name="Log")).to_have_count(0)
    assert app.do(replay.url.rpartition("=")[2], "view")["steps"] == 1
    assert app.do(battle, "view")["phase"] == "over"

    gm.goto(app.url)
    gm.get_by_role("button", name="More for Night of the Barricades", exact=True).click()
    gm.get_by_role("button", name=re.compile("^The chronicle")).click()
    expect(gm.get_by_role("link", name="Read and replay")).to_have_attribute("href", re.compile(battle))
