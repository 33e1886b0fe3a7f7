"""A full table on loopback: the GM, a TV and 12 phones, through 5,000 commands and 500 reconnections.

Each screen is a socket, so the times run from sending a command until the last socket has its result.
"""

import itertools
import statistics
import tempfile
import time
from contextlib import ExitStack

from websockets.sync.client import connect

from benchmarks.timing import baseline, show
from tests.browser import App
from tests.web.skirmish import Phone

COMMANDS, RECONNECTIONS, SAMPLE = 5000, 500, 300


class Screen:
    def __init__(self, open_socket):
        self._open_socket, self._stack = open_socket, ExitStack()
        self.reconnect()

    def reconnect(self):
        self._stack.close()
        self._socket = self._stack.enter_context(self._open_socket())
        self._socket.recv(30)

    def wait_for(self, text):
        while text not in self._socket.recv(30):
            pass


def seat_the_table(app, battle):
    for number in range(len(app.do(battle, "view")["party"]), 12):
        app.do(battle, "add_pc", name=f"PC {number}", at="I2")
    address = f"ws://127.0.0.1:{app.port}/app/battles/{battle}/socket"
    key = {"Authorization": app.http.headers["Authorization"]}
    gm = Screen(lambda: connect(address, additional_headers=key, proxy=None))
    tv = Phone(app)
    phones = [Screen(Phone(app, pc["name"]).socket) for pc in app.do(battle, "view")["party"]]
    return [gm, Screen(lambda: tv.socket("/table/tv/socket")), *phones]


def run(app):
    battle = app.new_battle("cannae")
    app.http.post(f"/app/battles/{battle}/show")
    screens = seat_the_table(app, battle)
    for side, direction in (("Rome", "south"), ("Carthage", "north")):
        app.do(battle, "march", side=side, direction=direction)
    app.do(battle, "next")  # the busiest phase: combats to show, and each PC's reach
    times, memory, sleepers = [], [], itertools.cycle(screens[2:])
    for number in range(COMMANDS):
        start = time.perf_counter()
        app.do(battle, "set_unit", who="Triarii", power=(power := 100 + number % 800))
        for screen in screens:
            screen.wait_for(f'"power": {power}, "start_power": 6')
        times.append(time.perf_counter() - start)
        if number % (COMMANDS // RECONNECTIONS) == 0:
            next(sleepers).reconnect()
        if number + 1 in (SAMPLE, COMMANDS):
            memory.append(app.megabytes)
    for name, sample in ((f"first {SAMPLE}", times[:SAMPLE]), (f"last {SAMPLE}", times[-SAMPLE:])):
        show(f"on all 14 screens, {name} commands: median", statistics.median(sample))
        show(
            f"on all 14 screens, {name} commands: 95th percentile",
            statistics.quantiles(sample, n=20)[-1],
            0.25,
        )
    print(f"memory: {memory[0]:.0f} MB after {SAMPLE} commands, {memory[1]:.0f} MB after {COMMANDS}")


if __name__ == "__main__":
    baseline()
    with tempfile.TemporaryDirectory() as data:
        server = App(data, "--lan")
        try:
            run(server)
        finally:
            server.stop()
