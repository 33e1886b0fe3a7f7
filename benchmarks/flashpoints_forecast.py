"""The Flashpoints forecast: its speed beside a bare battle's, its swings, its start and its memory."""

import os
import subprocess
import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import psutil

from benchmarks import line_up
from benchmarks.bare_battle import BareBattle
from benchmarks.timing import baseline, median_seconds, show
from wartable.files.scenario_file import parse_scenario, read_scenario
from wartable.forecast import Sampling
from wartable.referee import Referee
from wartable.systems.flashpoints.forecast import forecast
from wartable.systems.flashpoints.forecast.engine import fastest
from wartable.systems.flashpoints.forecast.sampler import Sampler
from wartable.systems.flashpoints.forecast.swings import refine

RUNS = {24: 100_000, 240: 8000}
FORECAST = [sys.executable, "-m", "wartable", "forecast"]


def turns_a_second(count):
    scenario, bare = parse_scenario(line_up.scenario(count).encode(), "line-up"), BareBattle(count)
    rounds = []
    for seed in range(5):
        slow, bare_length = bare.measure(1.5)
        figures = forecast(scenario, Sampling(RUNS[count], seed))
        fast = figures["runs"] * figures["mean_turns"] / figures["seconds"]
        rounds.append((fast / slow, fast, figures["mean_turns"], slow, bare_length))
    ratio, fast, length, slow, bare_length = map(median, zip(*rounds, strict=True))
    print(
        f"{count} units on {fastest().cores} cores: {ratio:.1f} times the bare battle."
        f" {fast:,.0f} turns/s and {length:.1f} turns a battle, against {slow:,.0f} and {bare_length:.1f}"
    )


def across_a_river(count):
    """The open line-ups need no routes. Here a river parts the armies, with a bridge every ten rows."""
    columns, rows = line_up.FIELDS[count]
    scenario = parse_scenario(line_up.scenario(count).encode(), "line-up")
    grid = [("..f" + ("~" if row % 10 else "=") + "..h").center(columns, ".") for row in range(rows)]
    figures = forecast(scenario.but(map=scenario.map.but(grid="\n".join(grid))), Sampling(RUNS[count] // 10))
    speed = figures["runs"] * figures["mean_turns"] / figures["seconds"]
    print(
        f"{count} units across a river: {speed:,.0f} turns/s and {figures['mean_turns']:.1f} turns a battle"
    )


def swings():
    """At the turn of Cannae that has the most flashpoints."""
    referee, states = Referee.start(read_scenario("cannae"), seed=1), []
    while referee.do({"do": "skip_ahead"})["view"]["phase"] != "over":
        states.append(referee.state)
    state = max(states, key=lambda state: len(state.now.combats))

    def known_to(margin):
        return next(
            each for each in refine(Sampler(state)) if max(s["margin"] for s in each["swings"]) <= margin
        )

    for points, budget in ((5, 1), (2, 6)):
        what = f"Cannae: the swings of {len(state.now.combats)} flashpoints to +/-{points} points"
        show(what, median_seconds(lambda points=points: known_to(points / 100)), budget)


def starts():
    with TemporaryDirectory() as cache:

        def run():
            environment = os.environ | {"NUMBA_CACHE_DIR": cache}
            subprocess.run(
                [*FORECAST, "cannae", "--runs", "1"], env=environment, capture_output=True, check=True
            )

        show("wartable forecast, the first time (compiles)", median_seconds(run, 1), 30)
        show("wartable forecast, every later time", median_seconds(run), 2)


def memory(runs):
    with TemporaryDirectory() as folder:
        (file := Path(folder, "line-up.yaml")).write_text(line_up.scenario(240))
        process = psutil.Popen(
            [*FORECAST, file, "--runs", str(runs)], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
        )
        most = 0
        while process.poll() is None:
            most = max(most, process.memory_info().rss)
            time.sleep(0.05)
    print(f"240 units, {runs:,} battles: at most {most / 1e6:.0f} MB  budget 500 MB")


if __name__ == "__main__":
    baseline()
    for count in RUNS:
        turns_a_second(count)
        across_a_river(count)
    swings()
    starts()
    for runs in (2000, 40_000):
        memory(runs)
