"""The exact odds, worked backwards from the objective, one encounter at a time.

Between encounters all that matters is how many are left, how long the last one took, and which unique rows
are gone. So what lies ahead with `k` left follows from what lies ahead with `k - 1`, by two matrix products.
Each unique row can double the work, which is why it is counted first.
"""

from collections.abc import Collection

import numpy as np
from threadpoolctl import threadpool_limits  # type: ignore[import-untyped]

from wartable.systems.moshpit.forecast.problem import Chances, Problem, Remaining, Start
from wartable.systems.moshpit.rules.table import DIE

MAX_WORK = 300_000_000
"""Numbers written in all, past which sampling is the quicker way."""
_MAX_AT_ONCE = 12_000_000
_WORK_OF_A_LOOKUP = 600
"""What finding one row in plain Python costs, in numbers written."""


class _Tables:
    """Each state of the table that play can bring about, as the set of rows that are gone.

    They are numbered in the order found, so the first `needed[k]` are those that matter with `k` left.
    """

    def __init__(self, problem: Problem, slots: list[int]) -> None:
        self._table, self._slots = problem.table, slots
        self.numbers: dict[frozenset[int], int] = {}
        self.needed: dict[int, int] = {}
        self.met: list[list[int]] = []
        """For each state and slot, the row met; past the last row when none is left."""
        self.after: list[list[int]] = []
        """For each state and slot, the state once that row is defeated."""

    def explore(self, starts: Collection[Start], most: int) -> bool:
        """Returns whether they were all found without looking into more than `most`."""
        for left in range(max(start.left for start in starts), -1, -1):
            for start in starts:
                if start.left == left:
                    self._number(start.gone)
            self.needed[left] = len(self.numbers)
            if left and len(self.numbers) > most:
                return False
            for gone in list(self.numbers)[len(self.met) :] if left else ():
                self._look_into(gone)
        return True

    def _look_into(self, gone: frozenset[int]) -> None:
        rows, here = self._table.rows, self.numbers[gone]
        met = [self._table.standing_in_for(slot, gone) for slot in self._slots]
        self.met.append([len(rows) if place is None else place for place in met])
        self.after.append(
            [
                self._number(gone | {place}) if place is not None and rows[place].unique else here
                for place in met
            ]
        )

    def _number(self, gone: frozenset[int]) -> int:
        return self.numbers.setdefault(gone, len(self.numbers))


# The products are small. Shared among threads on a busy machine, they take many times as long.
@threadpool_limits.wrap(limits=1, user_api="blas")  # type: ignore[untyped-decorator]
def exact(
    problem: Problem, starts: Collection[Start], max_work: int = MAX_WORK
) -> dict[Start, Remaining] | None:
    """The odds from each start, or None if unique rows make that more work than `max_work`."""
    slots, rows = problem.within_reach(starts)
    tables = _Tables(problem, slots)
    if not tables.explore(starts, max(max_work // (_WORK_OF_A_LOOKUP * len(slots)), 1)):
        return None
    # One more row stands for meeting nobody, which takes no rounds.
    lengths = sorted({0, *(rounds for place in rows for rounds in problem.lengths[place])})
    guesses = [*(problem.lengths[place] for place in rows), {0: 1.0}]
    takes = np.array([[guess.get(rounds, 0.0) for rounds in lengths] for guess in guesses])
    deepest, width = max(tables.needed), len(guesses) + len(slots) + 2 * len(lengths)
    work = [tables.needed[k - 1] * width * (k * lengths[-1] + len(guesses)) for k in range(1, deepest + 1)]
    if len(tables.numbers) > 1 and (sum(work) > max_work or max(work, default=0) > _MAX_AT_ONCE):
        return None

    def faces(modifier: int) -> Chances:
        pointed = problem.slots(modifier)
        return np.array([pointed.count(slot) / DIE for slot in slots])

    points = np.array([faces(problem.modifier(rounds or lengths[1])) for rounds in lengths])
    met, after = np.searchsorted(rows, tables.met), np.array(tables.after)
    own = np.arange(len(guesses))
    found = {
        start: Remaining(np.ones(1), np.zeros(len(problem.lengths))) for start in starts if not start.left
    }
    # Both are by state of the table, then by the length of the last fight.
    further = np.ones((tables.needed[0], len(lengths), 1))
    meet = np.zeros((tables.needed[0], len(lengths), len(guesses)))
    for left in range(1, deepest + 1):
        slot_leads_to = after[: tables.needed[left]], met[: tables.needed[left]]
        further_by_slot = (takes @ _with_own_rounds(further, lengths))[slot_leads_to]
        meet_by_row = takes @ meet
        meet_by_row[:, own, own] = 1
        meet_by_slot = meet_by_row[slot_leads_to]
        for start in starts:
            if start.left == left:
                table, chances = tables.numbers[start.gone], faces(start.modifier)
                of_rows = np.zeros(len(problem.lengths))
                of_rows[rows] = (chances @ meet_by_slot[table])[:-1]
                found[start] = Remaining(chances @ further_by_slot[table], of_rows)
        further, meet = _trimmed(points @ further_by_slot), points @ meet_by_slot
    return found


def _with_own_rounds(further: Chances, lengths: list[int]) -> Chances:
    """From the rounds after a fight of each length, to the rounds with that fight included."""
    tables, _, span = further.shape
    shifted = np.zeros((tables, len(lengths), span + lengths[-1]))
    for index, rounds in enumerate(lengths):
        shifted[:, index, rounds : rounds + span] = further[:, index]
    return shifted


def _trimmed(further: Chances) -> Chances:
    """Without the far tail, which is below anything that the arithmetic can tell from nothing."""
    return further[:, :, : np.flatnonzero(further.max(axis=(0, 1)) > 1e-30)[-1] + 1]
