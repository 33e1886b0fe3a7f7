"""Drawing the map, and printing: `python -m benchmarks.paper`."""

import math
import subprocess
import sys
import tempfile
from pathlib import Path

from benchmarks.timing import baseline, median_seconds, show
from wartable.systems.flashpoints.maps.field_map import field_svg
from wartable.systems.flashpoints.rules.field import Map


def rolling_country(columns, rows):
    """About half of it is woods and hills, and a river winds through."""

    def symbol(column, row):
        if abs(column - columns / 2 - 4 * math.sin(row / 6)) < 1:
            return "=" if row % 11 == 5 else "~"
        level = math.sin(column / 4 + math.sin(row / 3)) + math.cos(row / 5 + math.sin(column / 6))
        return "f" if level > 0.7 else "^" if level < -1.6 else "h" if level < -0.9 else "."

    return Map(
        grid=["".join(symbol(column, row) for column in range(columns)) for row in range(rows)]
    ).field()


def command(*arguments, out, budget=None):
    """The whole command, from starting Python to the file on disk."""
    with tempfile.TemporaryDirectory() as folder:
        line = [sys.executable, "-m", "wartable", *arguments, "-o", Path(folder, out)]
        seconds = median_seconds(lambda: subprocess.run(line, check=True, capture_output=True))
    show(f"wartable {' '.join(arguments)} -o {out}", seconds, budget)


def main():
    baseline()
    for size in ((15, 11), (60, 46), (120, 120)):
        field = rolling_country(*size)
        show(
            f"the map as SVG, {size[0]} by {size[1]} hexes",
            median_seconds(lambda field=field: field_svg(field)),
        )
    command("print", "cannae", out="gm.pdf", budget=3)
    command("print", "cannae", "--for", "players", "--tiled", out="players.pdf", budget=3)
    command("print", "breach-at-harrowgate", out="gm.pdf")
    command("print", "the-halcyon-job", out="gm.pdf")
    command("export", "cannae", out="map.png")


if __name__ == "__main__":
    main()
