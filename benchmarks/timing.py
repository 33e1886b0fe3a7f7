"""Timing on a noisy machine: medians, beside a baseline taken in the same run."""

import statistics
import time


def median_seconds(job, runs=5, clock=time.perf_counter):
    times = []
    for _ in range(runs):
        start = clock()
        job()
        times.append(clock() - start)
    return statistics.median(times)


def baseline(clock=time.perf_counter):
    """Print how long a fixed piece of plain Python takes here and now."""
    seconds = median_seconds(lambda: sum(n * n for n in range(10**6)), clock=clock)
    show("baseline: summing a million squares", seconds)


def show(what, seconds, budget=None):
    verdict = (
        "" if budget is None else f"  budget {budget * 1000:g} ms{'' if seconds < budget else '  MISSED'}"
    )
    print(f"{what:64}{seconds * 1000:9.1f} ms{verdict}", flush=True)
