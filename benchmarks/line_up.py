"""Two lines of plain units on an open field. `python -m benchmarks.line_up 240` prints it as a scenario."""

import sys
from itertools import cycle, product

from wartable.systems.flashpoints.rules.hexes import Hex

FIELDS = {24: (20, 14), 240: (60, 46), 800: (110, 84), 2400: (190, 146)}
"""Columns and rows, for each number of units."""
POWERS = (6, 8, 6, 10)
SPEED = 2
SIDES = ("West", "East")


def army(count, side):
    """Each unit's column and row, from 0, and its Power. The front ranks are nine hexes apart."""
    columns, rows = FIELDS[count]
    ranks = range(columns // 2 - 5, -1, -1) if side == "West" else range(columns // 2 + 4, columns)
    places = list(product(ranks, range(1, rows - 1)))[: count // 2]
    return [(column, row, power) for (column, row), power in zip(places, cycle(POWERS))]


def scenario(count):
    columns, rows = FIELDS[count]
    text = f"system: flashpoints\ntitle: Two lines of {count // 2}\nmap:\n  grid: |\n"
    text += f"    {'.' * columns}\n" * rows + "sides:\n"
    for side in SIDES:
        text += f"  - name: {side}\n    units:\n"
        for number, (column, row, power) in enumerate(army(count, side)):
            at = Hex(column, row)
            text += f"      - {{name: {side} {number}, power: {power}, speed: {SPEED}, at: '{at}'}}\n"
    return text


if __name__ == "__main__":
    print(scenario(int(sys.argv[1])), end="")
