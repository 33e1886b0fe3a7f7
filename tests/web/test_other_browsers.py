"""A short run in Firefox and in WebKit, and what a browser that is too old is told."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser import TV, patience
from tests.other_browsers import Firefox, WebKit

pytestmark = pytest.mark.soak
FIND = """new Promise((resolve, reject) => {
  const [selector, words, press, patience] = %s, end = Date.now() + patience;
  const look = () => {
    const found = [...document.querySelectorAll(selector)].find(
      (each) => each.textContent.includes(words) && !each.disabled && each.getBoundingClientRect().width);
    if (found && press) found.click();
    if (found) resolve(true);
    else if (Date.now() > end) reject(new Error(`No ${selector} "${words}" in: ${document.body.innerText}`));
    else setTimeout(look, 100);
  };
  look();
})"""
BROKEN_PICTURES = """Promise.all(
  [...document.images]
    .filter((each) => each.src && each.loading !== "lazy")
    .map((each) => each.decode().catch(() => (each.complete && !each.naturalWidth ? each.src : "")))
).then((sources) => sources.join(""))"""


@pytest.mark.parametrize("kind", [Firefox, WebKit])
def test_every_screen_opens_and_follows_the_battle(kind, serve, tmp_path):
    """It leaves a picture of each screen in its temporary folder, to be looked at."""
    app = serve("--lan")
    (home := tmp_path / "home").mkdir()
    with kind.started(home) as browser:

        def see(selector, words="", press=False, picture=None):
            assert browser.evaluate(FIND % json.dumps([selector, words, press, patience()]))
            if picture:
                assert browser.evaluate(BROKEN_PICTURES) == ""
                (tmp_path / f"{picture}.png").write_bytes(browser.screenshot())

        browser.open(app.link)
        see(".home", "Your First Battle", picture="home")
        for scenario, words in [
            ("night-of-the-barricades", "Night of the Barricades"),
            ("the-halcyon-job", "The Halcyon Job"),
            ("the-drowned-king", "The Drowned King"),
            ("first-battle", "Your First Battle"),
        ]:
            browser.open(f"{app.url}/prepare?scenario={scenario}")
            see("#page", words, picture=f"{scenario}-editor")
            browser.open(f"{app.url}/battle?id={(battle := app.new_battle(scenario))}")
            see("h1", words, picture=f"{scenario}-gm")
            browser.open(f"{app.url}/table/tv")
            see("#page", words, picture=f"{scenario}-tv")

        browser.open(f"{app.url}/battle?id={battle}")
        see("button", "Move all by orders", press=True)
        see("button.go-on", "On to", press=True)
        see("button[aria-label=Undo]")
        view = app.do(battle, "view")
        assert (view["turn"], view["phase"]) != (1, "unit_movement")

        browser.open(app.invitation)
        see("button", view["party"][0]["name"], press=True)
        see(".phone [data-unit]", picture="phone")
        turn = app.do(battle, "end_turn")["turn"]
        see(".phone", f"Turn {turn}")

        browser.open(f"{app.url}/app/battles/{battle}/chronicle?for=players")
        see("h1", "Your First Battle", picture="chronicle")


def test_an_old_tv_is_told_what_to_do(local, screens):
    tv = screens.device(TV)
    tv.add_init_script("delete Array.prototype.toSorted")
    tv.goto(f"{local.url}/table/tv", wait_until="commit")
    expect(tv.get_by_role("heading", level=1)).to_contain_text("too old")
    expect(tv.get_by_text("HDMI")).to_be_visible()
