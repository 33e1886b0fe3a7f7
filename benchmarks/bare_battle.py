"""The baseline for forecasts: the line-up fought in lean plain Python, with next to no rules.

Each unit walks straight at the nearest enemy, neighbours roll, and the loser drops 2 Power. There is no
terrain, ability, retreat, choice of hex or record.
"""

import random
import time

from benchmarks.line_up import FIELDS, SIDES, SPEED, army

TURN_LIMIT = 40


class BareBattle:
    def __init__(self, count):
        columns, rows = FIELDS[count]
        cubes = [(c, r - c // 2, c // 2 - c - r) for c in range(columns) for r in range(rows)]
        self.apart = [
            bytes(max(abs(x - a), abs(y - b), abs(z - c)) for a, b, c in cubes) for x, y, z in cubes
        ]
        self.around = [[there for there, far in enumerate(row) if far == 1] for row in self.apart]
        self.armies = [{c * rows + r: power for c, r, power in army(count, side)} for side in SIDES]
        """Each army is the Power on each hex that it holds."""
        self.chance = random.Random(0).random

    def march(self, own, enemy):
        apart, around = self.apart, self.around
        for start in list(own):
            at, to_go = start, apart[min(enemy, key=apart[start].__getitem__)]
            for _ in range(min(SPEED, to_go[start] - 1)):
                far = to_go[at]
                for step in around[at]:
                    if to_go[step] < far and step not in own and step not in enemy:
                        at = step
                        break
            if at != start:
                own[at] = own.pop(start)

    def clash(self, west, east):
        chance, beaten = self.chance, []
        for at, power in west.items():
            for there in self.around[at]:
                if there in east and (lead := int(chance() * power) - int(chance() * east[there])):
                    beaten.append((east, there) if lead > 0 else (west, at))
        for side, at in beaten:
            if side.get(at, 0) > 4:
                side[at] -= 2
            else:
                side.pop(at, None)

    def fight(self):
        """How many turns it takes."""
        one, other = (dict(each) for each in self.armies)
        turns = 0
        while one and other and turns < TURN_LIMIT:
            self.march(one, other)
            self.march(other, one)
            self.clash(one, other)
            one, other, turns = other, one, turns + 1
        return turns

    def measure(self, seconds):
        """Turns a second, and turns a battle."""
        start, lengths = time.perf_counter(), []
        while time.perf_counter() - start < seconds:
            lengths.append(self.fight())
        return sum(lengths) / (time.perf_counter() - start), sum(lengths) / len(lengths)
