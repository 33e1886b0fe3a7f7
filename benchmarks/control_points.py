"""How long the best assignments take: both aims together, on random battles with tight thresholds."""

import statistics
from functools import partial
from random import Random

from benchmarks.timing import baseline, median_seconds, show
from wartable.forecast import Sampling, report
from wartable.forecast.control_points.best import best
from wartable.forecast.control_points.effort import Effort
from wartable.formats.scenario_file import read_scenario
from wartable.systems.control_points.scenario import ControlPoints
from wartable.systems.control_points.state import setup

BATTLES = 40


def random_battle(rng, units, objectives, top_cp):
    """A quarter of its units are tied to, or barred from, an objective."""
    names = [f"Objective {n}" for n in range(objectives)]
    roster = [{"name": f"Unit {n}", "cp": rng.randint(1, top_cp)} for n in range(units)]
    for unit in roster[::4]:
        unit[rng.choice(["tied_to", "barred_from"])] = rng.choice(names)
    share = sum(unit["cp"] for unit in roster) / objectives * rng.uniform(0.5, 1.2)
    targets = [
        {"name": name, "threshold": round(share * rng.uniform(0.4, 1.4)), "worth": rng.randint(1, 3)}
        for name in names
    ]
    return setup(ControlPoints(system="control-points", objectives=targets, roster=roster))


def assign(state):
    best(state, list(state.units.values()), Effort())


def main():
    baseline()
    for units, objectives, top_cp, budget in (
        (20, 5, 3, 0.1),
        (20, 5, 100, 0.1),
        (60, 12, 3, 2),
        (200, 30, 3, None),
    ):
        states = [random_battle(Random(seed), units, objectives, top_cp) for seed in range(BATTLES)]
        times = [median_seconds(partial(assign, state), runs=3) for state in states]
        size = f"{units} units of 1 to {top_cp} CP, {objectives} objectives"
        show(f"{size}: median of {BATTLES}", statistics.median(times), budget)
        show(f"{size}: slowest", max(times), budget)
    siege = read_scenario("the-last-night-of-harrowmere")
    show(
        "the whole forecast of Harrowmere, with the tuner", median_seconds(lambda: report(siege, Sampling()))
    )


if __name__ == "__main__":
    main()
