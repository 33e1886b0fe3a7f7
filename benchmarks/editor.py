"""A brush stroke on 60 by 46 hexes with 240 units, from the pointer's event to the frame that shows it."""

import statistics
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from benchmarks.timing import baseline, median_seconds, show
from tests.browser import CHROMIUM, App, Screens
from tests.files.editing.editor import Editor
from wartable.files.editing.opening import draft_in
from wartable.files.editing.saving import saved
from wartable.systems.flashpoints.maps.landscapes import Landscape, landscape
from wartable.systems.flashpoints.rules.hexes import Geometry, Hex

COLUMNS, ROWS = 60, 46

# A task posted from an animation frame runs once that frame has been painted.
WATCH = """() => {
  window.lags = [];
  const wet = () => [...document.querySelectorAll(".wet path")].map((path) => path.getAttribute("d")).join();
  for (const type of ["pointerdown", "pointermove"]) {
    addEventListener(type, (event) => {
      const before = wet();
      requestAnimationFrame(() => {
        const channel = new MessageChannel();
        channel.port1.onmessage = () => wet() !== before && lags.push(performance.now() - event.timeStamp);
        channel.port2.postMessage(null);
      });
    }, true);
  }
}"""


def large_battle():
    names = landscape(Landscape.RIVER_CROSSING, COLUMNS, ROWS, Geometry(), 1)
    symbols = {name: chr(ord("A") + index) for index, name in enumerate(sorted(set().union(*names)))}

    def army(name, columns):
        hexes = [Hex(column, row) for column in columns for row in range(3, 43)]
        units = [{"name": f"{name} {at}", "type": "pikemen", "at": str(at)} for at in hexes]
        return {"name": name, "units": units}

    grid = "".join(" ".join(symbols[name] for name in row) + "\n" for row in names)
    return {
        "system": "flashpoints",
        "title": "Large",
        "map": {"grid": grid, "legend": {symbol: name for name, symbol in symbols.items()}},
        "sides": [army("West", range(3, 6)), army("East", range(54, 57))],
    }


def strokes(editor):
    page = editor.page
    editor.tab("Map")
    editor.press("Snow", "Show the whole map")
    page.wait_for_timeout(3000)
    page.evaluate(WATCH)
    for row in range(4, 44, 5):
        picture = page.locator("img.terrain").get_attribute("src")
        page.mouse.move(*editor.where(str(Hex(10, row))))
        page.mouse.down()
        for column in range(11, 31):
            page.mouse.move(*editor.where(str(Hex(column, row))))
            page.wait_for_timeout(16)
        page.mouse.up()
        page.locator(f'img.terrain:not([src="{picture}"])').wait_for()
    return sorted(lag / 1000 for lag in page.evaluate("lags"))


def main():
    baseline()
    draft = large_battle()
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        app = App(Path(folder))
        try:
            name = app.http.post("/app/files", json={"draft": draft}).json()["name"]
            screens = Screens(playwright.chromium.launch(executable_path=CHROMIUM))
            lags = strokes(Editor(screens.gm(app, f"/prepare?scenario={name}")))
        finally:
            app.stop()
    show(f"a brush stroke shows: the median of {len(lags)} moves", statistics.median(lags), 0.05)
    show("a brush stroke shows: 19 moves in 20", lags[len(lags) * 19 // 20])
    text, minutes = saved("", draft), iter(range(100))
    show(
        "saving it into its file's text",
        median_seconds(lambda: saved(text, draft_in(text) | {"minutes": next(minutes) + 1})),
    )


if __name__ == "__main__":
    main()
