"""The memory that the largest PNG takes: one run, on Linux or macOS."""

import resource
import sys
from time import process_time

from benchmarks.paper import rolling_country
from benchmarks.timing import baseline, median_seconds, show
from tests.support import scenario_from
from wartable.forecast import Sampling
from wartable.paper.downloads import download
from wartable.paper.export_options import ExportOptions, Format

COLUMNS, ROWS, HEX_SIZE = 200, 173, 47
"""They come to 8,154 by 8,155 pixels."""


def peak_megabytes():
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (
        1e6 if sys.platform == "darwin" else 1e6 / 1024
    )


if __name__ == "__main__":
    baseline(process_time)
    sides = [{"name": at, "units": [{"name": at, "type": "pikemen", "at": at}]} for at in ("A5", "A9")]
    grid = list(rolling_country(COLUMNS, ROWS).grid)
    scenario = scenario_from({"system": "flashpoints", "map": {"grid": grid}, "sides": sides})
    before, options = peak_megabytes(), ExportOptions(hex_size=HEX_SIZE)
    seconds = median_seconds(lambda: download(scenario, Format.PNG, options, Sampling()), 1, process_time)
    show(f"{COLUMNS} by {ROWS} hexes, in processor time", seconds)
    print(f"memory: {before:.0f} MB before, and {peak_megabytes():.0f} MB at most, budget 400")
