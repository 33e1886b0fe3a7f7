"""The home page with 500 battles and 500 scenarios, and the taps and seconds of A battle, now."""

import shutil
import statistics
import tempfile
import time
from pathlib import Path

from playwright.sync_api import sync_playwright

from benchmarks.timing import baseline, show
from tests.browser import CHROMIUM, App, Screens, press
from wartable.library import bundled

EACH = 500

# A task posted from an animation frame runs once that frame has been painted.
WATCH = """new MutationObserver((changes, watcher) => {
  if (!document.querySelector('[aria-label="Your battles"] .stored')) return;
  if (!document.querySelector('[aria-label="Your scenarios"] .stored')) return;
  watcher.disconnect();
  requestAnimationFrame(() => setTimeout(() => (window.upAt = performance.now())));
}).observe(document, { childList: true, subtree: true })"""


def fill(app):
    """With copies of the bundled battles, which are larger than most of a GM's own."""
    paths = list(bundled().values())
    stored = [app.data / "battles" / f"{app.new_battle(path.stem)}.wartable" for path in paths]
    (app.data / "scenarios").mkdir(exist_ok=True)
    for number in range(EACH):
        text = (
            paths[number % len(paths)].read_text("utf-8").replace("\ntitle: ", f"\ntitle: No. {number} ", 1)
        )
        (app.data / "scenarios" / f"own-{number}.yaml").write_text(text, "utf-8")
        if number >= len(stored):
            shutil.copy(stored[number % len(stored)], app.data / "battles" / f"copy-{number}.wartable")


def seconds_to_open(page):
    page.reload()
    return page.wait_for_function("() => window.upAt").json_value() / 1000


def seconds_to_deal(page, button):
    start = time.perf_counter()
    press(page, button)
    page.locator('.dealt[aria-busy="false"] h2').wait_for(timeout=120_000)
    return time.perf_counter() - start


def main():
    baseline()
    folder = Path(tempfile.mkdtemp())
    app = App(folder)
    try:
        fill(app)
        with sync_playwright() as playwright:
            screens = Screens(playwright.chromium.launch(executable_path=CHROMIUM))
            page = screens.gm(app, covers=True)
            page.add_init_script(WATCH)
            firsts = []
            for _ in range(3):
                app.restart()
                firsts.append(seconds_to_open(page))
            show(
                f"home page, {EACH} battles and {EACH} scenarios, just started",
                statistics.median(firsts),
                0.5,
            )
            show("the same, again", statistics.median(seconds_to_open(page) for _ in range(5)), 0.5)
            start = time.perf_counter()
            page.get_by_role("button", name="A battle, now").click()
            page.locator('.dealt[aria-busy="false"] h2').wait_for(timeout=120_000)
            show("A battle, now: the first deal, with the kernel to load", time.perf_counter() - start, 3)
            for length in (
                "Flashpoints, 1 hour",
                "Flashpoints, 4 hours",
                "Moshpit, 2 hours",
                "Control Points, 1 hour",
            ):
                seconds_to_deal(page, length)
                times = [seconds_to_deal(page, "Deal again") for _ in range(5)]
                show(f"deal again: {length}", statistics.median(times), 3)
            screens.close()
    finally:
        app.stop()
        shutil.rmtree(folder)


if __name__ == "__main__":
    main()
