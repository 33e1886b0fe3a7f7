"""Many battles played side by side, for tables with too many unique rows to work out exactly."""

from collections.abc import Mapping

import numpy as np
from numpy.typing import NDArray

from wartable.systems.moshpit.forecast.problem import Problem, Remaining, Start
from wartable.systems.moshpit.rules.table import DIE

_BATCH = 20_000
Wholes = NDArray[np.int64]


def sampled(problem: Problem, runs: Mapping[Start, int], seed: int) -> dict[Start, Remaining]:
    """The odds from each start, from as many battles as `runs` gives it."""
    sampler, starts = _Sampler(problem, list(runs), seed), list(runs)
    ends = np.cumsum(list(runs.values()))
    most = max(start.left for start in starts) * sampler.longest + 1
    rounds, meet = np.zeros((len(starts), most)), np.zeros((len(starts), len(problem.lengths)))
    for first in range(0, ends[-1], _BATCH):
        origin = np.searchsorted(ends, np.arange(first, min(first + _BATCH, ends[-1])), side="right")
        taken, met = sampler.play(origin)
        np.add.at(rounds, (origin, taken), 1)
        present, firsts = np.unique(origin, return_index=True)
        meet[present[:, None], sampler.rows] += np.add.reduceat(met, firsts, dtype=np.int64)
    return {
        start: Remaining(rounds[index] / runs[start], meet[index] / runs[start], runs[start])
        for index, start in enumerate(starts)
    }


class _Sampler:
    """Rows are known here by their order among those within reach."""

    def __init__(self, problem: Problem, starts: list[Start], seed: int) -> None:
        self._random = np.random.default_rng(seed % 2**64)
        _, self.rows = problem.within_reach(starts)
        guesses = [problem.lengths[place] for place in self.rows]
        self.longest = max(max(guess) for guess in guesses)
        lengths = range(1, self.longest + 1)
        # Row n's running chances are laid between n and n + 1, so that one search serves all rows.
        running = np.cumsum([[guess.get(rounds, 0.0) for rounds in lengths] for guess in guesses], axis=1)
        self._cumulative = (running / running[:, -1:] + np.arange(len(guesses))[:, None]).ravel()
        modifiers = [*map(problem.modifier, lengths), *(start.modifier for start in starts)]
        self._slots = np.searchsorted(self.rows, [problem.slots(modifier) for modifier in modifiers])
        self._unique = np.array([problem.table.rows[place].unique for place in self.rows])
        self._standing = np.array([[place not in start.gone for place in self.rows] for start in starts])
        self._left = np.array([start.left for start in starts])

    def play(self, origin: Wholes) -> tuple[Wholes, NDArray[np.bool_]]:
        """The rounds taken and the rows met, for a battle from each of these starts."""
        standing, left, last = self._standing[origin], self._left[origin], self.longest + origin
        taken, met, rows_left = np.zeros_like(origin), np.zeros_like(standing), standing.sum(axis=1)
        for done in range(left.max()):
            who = np.flatnonzero((left > done) & (rows_left > 0))
            slot = self._slots[last[who], self._random.integers(DIE, size=len(who))]
            row = _stand_in_rows(standing, who, slot)
            draw = np.minimum(row + self._random.random(len(who)), np.nextafter(row + 1.0, 0))
            last[who] = np.searchsorted(self._cumulative, draw, side="right") % self.longest
            taken[who] += last[who] + 1
            met[who, row] = True
            standing[who, row] = ~self._unique[row]
            rows_left[who] -= self._unique[row]
        return taken, met


def _stand_in_rows(standing: NDArray[np.bool_], who: Wholes, slot: Wholes) -> Wholes:
    """M16 for many battles at once: the nearest row standing at or below the slot, or else the lowest."""
    row, blocked = slot.copy(), np.flatnonzero(~standing[who, slot])
    while len(blocked):
        row[blocked] -= 1
        off_the_end, blocked = blocked[row[blocked] < 0], blocked[row[blocked] >= 0]
        row[off_the_end] = standing[who[off_the_end]].argmax(axis=1)
        blocked = blocked[~standing[who[blocked], row[blocked]]]
    return row
