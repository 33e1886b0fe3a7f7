"""What the GM waits for: the app's start, and a tap on the map. Also the server's memory."""

import statistics
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from benchmarks import line_up
from benchmarks.timing import baseline, median_seconds, show
from tests.browser import CHROMIUM, App, Screens
from tests.support import scenario_from
from wartable.files.draft import draft_of

# From the click until the frame after the page has changed as it should.
TIME_A_TAP = """async ([target, result]) => {
    const element = document.querySelector(target), box = element.getBoundingClientRect();
    const middle = {clientX: box.x + box.width / 2, clientY: box.y + box.height / 2};
    const start = performance.now();
    element.dispatchEvent(new MouseEvent("click", {bubbles: true, ...middle}));
    await new Promise((resolve) => {
        const look = () => document.querySelector(result) && (watcher.disconnect(), resolve());
        const watcher = new MutationObserver(look);
        watcher.observe(document.body, {subtree: true, childList: true, attributes: true});
    });
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    return (performance.now() - start) / 1000;
}"""


def time_start(screens, data):
    page = screens.device((1366, 768))

    def start():
        app = App(tempfile.mkdtemp(dir=data))
        page.goto(app.url)
        page.locator(".scenario").first.wait_for()
        app.stop()

    show("from the command to a home page with its shelf", median_seconds(start), 3)


def time_taps(screens, app, what, scenario, marches, budget):
    battle = app.new_battle(scenario)
    page = screens.gm(app, f"/battle?id={battle}")
    page.locator(".unit").first.wait_for()
    times = {"select a unit": [], "move it": [], "go on to the combats": []}

    def tap(name, target, result):
        page.wait_for_timeout(250)
        times[name].append(page.evaluate(TIME_A_TAP, [target, result]))

    for unit in app.do(battle, "view")["units"][:7]:
        piece = f'[data-unit="{unit["name"]}"]'
        page.keyboard.press("Escape")
        tap("select a unit", f"{piece} img", ".reach")
        to = page.locator(".reach").first.get_attribute("data-hex")
        tap("move it", ".reach", f'{piece}[data-at="{to}"]')
    app.do(battle, "rewind", step=0)
    for _ in range(9):
        for side, direction in marches:
            app.http.post(
                f"/api/battles/{battle}/commands", json={"do": "march", "side": side, "direction": direction}
            )
        if combats := app.do(battle, "next")["combats"]:
            break
        app.do(battle, "end_turn")
    for _ in range(7):
        app.do(battle, "undo")
        page.locator(".combat").first.wait_for(state="detached")
        tap("go on to the combats", ".go-on", ".combat")
    for name, each in times.items():
        show(f"{what}, {len(combats)} combats: {name}", statistics.median(each), budget)
    page.close()


def main():
    baseline()
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as data:
        screens = Screens(playwright.chromium.launch(executable_path=CHROMIUM))
        time_start(screens, data)
        app = App(Path(data))
        try:
            time_taps(screens, app, "Cannae", "cannae", [("Rome", "south"), ("Carthage", "north")], 0.1)
            large = draft_of(scenario_from(line_up.scenario(240)))
            time_taps(screens, app, "240 units", large, [("West", "east"), ("East", "west")], 0.1)
            print(f"the server's memory: {app.megabytes:.0f} MB, budget 200")
        finally:
            app.stop()


if __name__ == "__main__":
    main()
