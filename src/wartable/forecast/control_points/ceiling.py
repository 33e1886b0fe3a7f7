"""The most that the objectives still to be filled could gain from the pieces still in hand.

It is the exact answer to an easier problem, so never too low. In that problem the largest few sizes of
piece stay whole, the rest melt into a pool of single points, and a bar only limits how many pieces an
objective, or all that follow it, can draw on. With CP of 1 to 3 and no bars, it is the very answer.
"""

from collections.abc import Iterator, Sequence
from math import inf, prod
from typing import NamedTuple

import numpy as np

from wartable.forecast.control_points.effort import CELLS_A_STEP, Effort, TooLarge
from wartable.forecast.control_points.problem import Target

Counts = tuple[int, ...]
"""A number of pieces of each size, largest size first."""

MAX_CELLS = 400_000


def reachable(sizes: Sequence[int], counts: Sequence[int], sums: int = 1) -> int:
    """The totals that some of the pieces make, as a set of bits."""
    for size, count in zip(sizes, counts, strict=True):
        for _ in range(count):
            sums |= sums << size
    return sums


def rounded_up(need: int, sums: int) -> int | None:
    """The least of the totals in `sums` that meets `need`."""
    above = sums >> max(need, 0)
    return max(need, 0) + (above & -above).bit_length() - 1 if above else None


class Stage(NamedTuple):
    target: Target
    allowed: Counts
    """The pieces that may go to it."""
    of_use: Counts
    """The pieces that may go to it or to a later one."""


class Ceiling:
    def __init__(
        self, stages: Sequence[Stage], sizes: Sequence[int], counts: Counts, whole: int, effort: Effort
    ) -> None:
        """The first `whole` sizes stay whole."""
        self._sizes, self._whole = sizes, whole
        shape = tuple(most + 1 for most in self._cell(counts))
        if prod(shape) > MAX_CELLS:
            raise TooLarge
        self._tables = [np.zeros(shape)]
        for target, most, of_use in reversed(stages):
            later, table = self._tables[0], np.full(shape, -inf)
            for cost, gain in self._ways(target, most):
                effort.spend(4 + table.size // CELLS_A_STEP)
                richer = table[tuple(slice(spent, None) for spent in cost)]
                left = later[tuple(slice(length - spent) for spent, length in zip(cost, shape, strict=True))]
                np.maximum(richer, left + gain, out=richer)
            caps = zip(shape, self._cell(of_use), strict=True)
            self._tables.insert(0, table[np.ix_(*(np.arange(length).clip(max=cap) for length, cap in caps))])

    def of(self, index: int, counts: Counts) -> float:
        """For the targets from `index` on."""
        return float(self._tables[index][self._cell(counts)])

    def of_points(self, index: int, points: int) -> float:
        """The same, for a ceiling in which no size stays whole."""
        return float(self._tables[index][points])

    def _cell(self, counts: Counts) -> Counts:
        whole = self._whole
        return (*counts[:whole], sum(map(int.__mul__, self._sizes[whole:], counts[whole:])))

    def _ways(self, target: Target, most: Counts) -> Iterator[tuple[Counts, float]]:
        """Each way to reach one of the target's levels with nothing to spare: its cost, and its gain."""
        pool = reachable(self._sizes[self._whole :], most[self._whole :])
        for taken, points in self._handfuls(most, target.needs[-1]):
            ways = {}
            for need, gain in list(zip(target.needs, target.gains, strict=True))[target.level(points) :]:
                if (topping := rounded_up(need - points, pool)) is not None and gain > -inf:
                    ways[topping] = gain
            yield from (((*taken, topping), gain) for topping, gain in ways.items())

    def _handfuls(self, most: Counts, enough: int) -> list[tuple[Counts, int]]:
        """The choices of whole pieces that stop once they have `enough`, each with its points."""
        handfuls: list[tuple[Counts, int]] = [((), 0)]
        for size, limit in zip(self._sizes[: self._whole], most, strict=False):
            handfuls = [
                ((*taken, count), points + count * size)
                for taken, points in handfuls
                for count in range(min(limit, max(-((points - enough) // size), 0)) + 1)
            ]
        return handfuls


def sizes_to_keep_whole(sizes: Sequence[int], counts: Counts, cells: int) -> int:
    """As many as give tables of that many cells at most."""

    def table(whole: int) -> int:
        pool = sum(size * count for size, count in zip(sizes[whole:], counts[whole:], strict=True))
        return prod(count + 1 for count in counts[:whole]) * (pool + 1)

    return max((whole for whole in range(len(sizes) + 1) if table(whole) <= cells), default=0)
