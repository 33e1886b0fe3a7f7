"""The longest that a page, a heartbeat and another battle are kept waiting by one battle's long work.

A heartbeat's delay is how much later it comes than it is due. The idle app is the baseline.
"""

import itertools
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from threading import Event

from websockets.sync.client import connect

from benchmarks import line_up
from benchmarks.timing import baseline, show
from tests.browser import App
from wartable.files.draft import draft_of
from wartable.files.scenario_file import parse_scenario
from wartable.web.routes.sockets import HEARTBEAT_SECONDS

BUDGET = 0.3
SOCKETS = 8
"""Opened in turn over one heartbeat, so that no pause as long as the budget can fall between two beats."""


def scenario(count):
    """The two lines, with a PC too far behind them to reach a flashpoint soon."""
    draft = draft_of(parse_scenario(line_up.scenario(240 if count < 240 else count).encode(), "line-up"))
    west, east = ({**side, "units": side["units"][: count // 2]} for side in draft["sides"])
    return draft | {"sides": [west | {"party": True}, east], "party": [{"name": "Ada", "at": "A1"}]}


def longest_wait(request, done):
    longest = 0
    while not done.wait(0.02):
        start = time.perf_counter()
        request()
        longest = max(longest, time.perf_counter() - start)
    return longest


def latest_beat(app, battle, number, done):
    time.sleep(number * HEARTBEAT_SECONDS / SOCKETS)
    address = f"ws://127.0.0.1:{app.port}/app/battles/{battle}/socket"
    with connect(address, proxy=None, max_size=None) as socket:
        beats = [time.perf_counter()]
        while not done.is_set():
            if not socket.recv(60):
                beats.append(time.perf_counter())
    return max((b - a - HEARTBEAT_SECONDS for a, b in itertools.pairwise(beats)), default=0)


def measure(app, what, watched, other, work):
    done, verbs = Event(), itertools.cycle(("next", "undo"))
    app.do(other, "rewind", step=0)
    with ThreadPoolExecutor(SOCKETS + 3) as pool:
        beats = [pool.submit(latest_beat, app, watched, number, done) for number in range(SOCKETS)]
        time.sleep(HEARTBEAT_SECONDS)
        requests = {
            "a page": lambda: app.http.get("/").raise_for_status(),
            "the list of battles": lambda: app.http.get("/api/battles").raise_for_status(),
            "a command in another battle": lambda: app.do(other, next(verbs)),
        }
        waits = {name: pool.submit(longest_wait, request, done) for name, request in requests.items()}
        start = time.perf_counter()
        try:
            reply = work()
            show(what, time.perf_counter() - start)
        finally:
            done.set()
    if reply:
        reply.raise_for_status()
    for name, wait in waits.items():
        show(f"  longest wait for {name}", wait.result(), BUDGET)
    show("  longest delay of a heartbeat", max(beat.result() for beat in beats), BUDGET)


def run(app):
    other = app.new_battle("cannae")
    measure(app, "idle", other, other, lambda: time.sleep(3))
    for count, verb in ((170, "play_out"), (2400, "skip_ahead")):
        path = f"/api/battles/{(battle := app.new_battle(scenario(count)))}"
        app.do(battle, "view")
        command = partial(app.http.post, f"{path}/commands", json={"do": verb}, timeout=600)
        measure(app, f"{verb} with {count} units", battle, other, command)
    app.restart()
    measure(
        app, f"opening that battle of {count} again", other, other, partial(app.http.get, path, timeout=600)
    )


if __name__ == "__main__":
    baseline()
    with tempfile.TemporaryDirectory() as data:
        server = App(data)
        try:
            run(server)
        finally:
            server.stop()
