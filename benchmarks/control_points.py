"""How long the best assignments take: both aims together, on random battles with tight thresholds."""

import statistics
from functools import partial
from random import Random

from benchmarks.timing import baseline, median_seconds, show
from wartable.files.scenario_file import read_scenario
from wartable.forecast import Sampling, report
from wartable.systems.control_points.forecast import tuning
from wartable.systems.control_points.forecast.best import best
from wartable.systems.control_points.forecast.solver import Solver, TooLarge
from wartable.systems.control_points.rules.scenario import ControlPoints
from wartable.systems.control_points.rules.state import setup

BATTLES = 20


def random_battle(rng, units, objectives, top_cp, is_tangled):
    """A quarter of its units have a tie or a bar; or if it is tangled, all have up to three."""
    names = [f"Objective {n}" for n in range(objectives)]
    roster = [{"name": f"Unit {n}", "cp": rng.randint(1, top_cp)} for n in range(units)]
    for unit in roster[:: 1 if is_tangled else 4]:
        unit[rng.choice(["tied_to", "barred_from"])] = rng.sample(
            names, rng.randint(1, 3) if is_tangled else 1
        )
    share = sum(unit["cp"] for unit in roster) / objectives * rng.uniform(0.5, 1.2)
    targets = [
        {"name": name, "threshold": round(share * rng.uniform(0.4, 1.4)), "worth": rng.randint(1, 3)}
        for name in names
    ]
    return setup(ControlPoints(system="control-points", objectives=targets, roster=roster))


def assign(state, too_large):
    try:
        best(state, list(state.units.values()), Solver())
    except TooLarge:
        too_large.add(id(state))


def main():
    baseline()
    for units, objectives, top_cp, is_tangled, budget in (
        (20, 5, 3, False, 0.1),
        (20, 5, 100, False, None),
        (60, 12, 3, False, 2),
        (60, 12, 3, True, 2),
        (200, 30, 3, False, None),
        (200, 30, 3, True, None),
    ):
        states = [
            random_battle(Random(seed), units, objectives, top_cp, is_tangled) for seed in range(BATTLES)
        ]
        too_large = set()
        times = [median_seconds(partial(assign, state, too_large), runs=1) for state in states]
        size = f"{units} {'tied ' * is_tangled}units of 1 to {top_cp} CP, {objectives} objectives"
        show(f"{size}: median of {BATTLES}", statistics.median(times), budget)
        show(f"{size}: slowest", max(times), budget)
        if too_large:
            print(f"{size}: {len(too_large)} were too large")
    for top_cp, budget in ((3, 1), (100, None)):
        states = [random_battle(Random(seed), 20, 5, top_cp, False) for seed in range(BATTLES)]
        times = [median_seconds(partial(tuning, state, "hard choices"), runs=1) for state in states]
        size = f"the tuner, for 20 units of 1 to {top_cp} CP"
        show(f"{size}: median of {BATTLES}", statistics.median(times), budget)
        show(f"{size}: slowest", max(times), budget)
    siege = read_scenario("the-last-night-of-harrowmere")
    show(
        "the whole forecast of Harrowmere, with the tuner", median_seconds(lambda: report(siege, Sampling()))
    )


if __name__ == "__main__":
    main()
