"""The forecast of a war, whose time should grow with its battles and whose memory should not."""

from functools import partial

import psutil

from benchmarks.timing import baseline, median_seconds, show
from wartable.files.draft import scenario_from_draft
from wartable.files.scenario_file import read_scenario
from wartable.forecast import Sampling, report

BATTLES = ("the-halcyon-job", "breach-at-harrowgate", "first-battle")


def war_of(length):
    battles = [{"name": f"Battle {n}", "battle": BATTLES[n % len(BATTLES)]} for n in range(length)]
    return scenario_from_draft({"system": "war", "battles": battles})


def main():
    baseline()
    report(war_of(3), Sampling())  # which loads the kernel
    wars = {
        "The Drowned King": read_scenario("the-drowned-king"),
        "3 battles": war_of(3),
        "30 battles": war_of(30),
    }
    for what, war in wars.items():
        seconds = median_seconds(partial(report, war, Sampling()), runs=3)
        show(f"{what} ({psutil.Process().memory_info().rss / 1e6:.0f} MB afterwards)", seconds)


if __name__ == "__main__":
    main()
