"""The processor time that the app spends on a download or a chronicle after the GM has left."""

import statistics
import tempfile
import time
from contextlib import suppress

import httpx2

from benchmarks import varied_battle
from benchmarks.timing import baseline, show
from tests.browser import App
from wartable.files.draft import draft_of
from wartable.files.scenario_file import parse_scenario

PATIENCE, WATCHED = 0.25, 1.5
"""How many seconds the GM waits before leaving, and how many after that are counted."""


def spent_after(app, leave):
    times = []
    for _ in range(3):
        leave()
        before = sum(app.process.cpu_times()[:2])
        time.sleep(WATCHED)
        times.append(sum(app.process.cpu_times()[:2]) - before)
    return statistics.median(times)


def main(app):
    draft = draft_of(parse_scenario(varied_battle.text(240).encode(), "line-up"))
    battle = app.new_battle(draft)
    app.do(battle, "play_out")
    app.http.get(f"/app/battles/{battle}/chronicle?for=gm&save=md", timeout=300)  # which loads the kernel

    def leaving(method, path, body=None):
        def leave():
            with suppress(httpx2.ReadTimeout):
                status = app.http.request(method, path, json=body, timeout=PATIENCE).status_code
                print(f"It was answered before the GM left, with {status}.")

        return leave

    for what, leave in {
        "nothing asked for": lambda: None,
        "the GM's chronicle": leaving("GET", f"/app/battles/{battle}/chronicle?for=gm"),
        "the GM's sheets": leaving("POST", "/app/downloads/make", {"draft": draft, "format": "pdf"}),
        "the forecast's CSV": leaving("POST", "/app/downloads/make", {"draft": draft, "format": "csv"}),
    }.items():
        show(f"240 units, {what}: in the next {WATCHED} s", spent_after(app, leave), 0.3)


if __name__ == "__main__":
    baseline()
    with tempfile.TemporaryDirectory() as data:
        running = App(data)
        try:
            main(running)
        finally:
            running.stop()
