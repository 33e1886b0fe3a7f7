"""The best teams, by branch and bound: every assignment is either tried, or shown to be no better."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from math import inf

from wartable.forecast.control_points.ceiling import (
    MAX_CELLS,
    Ceiling,
    Counts,
    Stage,
    reachable,
    sizes_to_keep_whole,
)
from wartable.forecast.control_points.effort import STEPS, Effort, TooLarge
from wartable.forecast.control_points.haggling import haggle
from wartable.forecast.control_points.problem import Piece, Problem, Target
from wartable.forecast.control_points.seating import Seats, seat

TOLERANCE = 1e-10
"""Gains that differ by less are the same gain, added up in another order."""

_ROUNDS = ((0, 2_000), (0, 6_000), (40_000, 40_000), (MAX_CELLS, 100_000), (0, 400_000), (0, STEPS))
"""The cells in a table, and the steps to search with it. A rough ceiling is quick, and often enough."""
_ROUNDS_BEFORE_HAGGLING = 3


def solve(problem: Problem, effort: Effort) -> Seats | None:
    """The best seats; `None` if every choice gains minus infinity. Raises `TooLarge`."""
    order = _hardest_to_reach_last(problem)
    has_bars = any(len(piece.may_go) < len(order) for piece in problem.pieces)
    # Under bars either order may be a thousand times quicker than the other, so they take turns.
    orders = [order[::-1], order] if has_bars else [order]
    searches = [_Search(problem.pieces, each, effort) for each in orders]
    for number, (cells, steps) in enumerate(_ROUNDS):
        if has_bars and number == _ROUNDS_BEFORE_HAGGLING:
            # Slower to start, but its ceiling is the only one that knows every bar.
            with suppress(TooLarge), effort.keeping(effort.left // 4):
                return haggle(problem, effort)
        for search in searches:
            search.refine(cells)
            if search.finishes(steps):
                return search.seats
    raise TooLarge


def _hardest_to_reach_last(problem: Problem) -> list[Target]:
    """The order in which the ceiling knows most about bars: it counts who can reach any of the last few."""
    last: list[Target] = []
    rest, unable = list(problem.targets), list(problem.pieces)
    while rest:
        target = min(
            rest, key=lambda each: sum(piece.points for piece in unable if each.name in piece.may_go)
        )
        rest.remove(target)
        last.insert(0, target)
        unable = [piece for piece in unable if target.name not in piece.may_go]
    return last


class _OutOfSteps(Exception):
    pass


class _Search:
    def __init__(self, pieces: Sequence[Piece], targets: Sequence[Target], effort: Effort) -> None:
        self._effort = effort
        self._sizes = sorted({piece.points for piece in pieces}, reverse=True)
        choosiest_first = sorted(pieces, key=lambda piece: len(piece.may_go))
        self._pieces = [[piece for piece in choosiest_first if piece.points == size] for size in self._sizes]
        self._targets = targets
        names = [target.name for target in self._targets]
        self._counts = tuple(map(len, self._pieces))
        self._allowed = [self._able({name}) for name in names]
        self._of_use = [self._able(set(names[index:])) for index in range(len(names) + 1)]
        self._rough = self._fine = self._ceiling(whole=0)
        self._whole = 0
        self._proved: dict[tuple[int, Counts], float] = {}
        """Ceilings lower than the tables', found by searching."""
        self._clashes = 0
        self._stop_at = 0
        self._to_beat = self._gain = -inf
        self.seats: Seats | None = None

    def _able(self, names: set[str]) -> Counts:
        return tuple(sum(not piece.may_go.isdisjoint(names) for piece in kind) for kind in self._pieces)

    def _ceiling(self, whole: int) -> Ceiling:
        stages = list(map(Stage, self._targets, self._allowed, self._of_use))
        return Ceiling(stages, self._sizes, self._counts, whole, self._effort)

    def refine(self, cells: int) -> None:
        whole = sizes_to_keep_whole(self._sizes, self._counts, cells)
        if whole > self._whole:
            self._fine, self._whole = self._ceiling(whole), whole

    def finishes(self, steps: int) -> bool:
        self._stop_at = self._effort.left - steps
        ceiling = self._fine.of(0, self._counts)
        try:
            # The ceiling is usually reached, and looking for nothing less prunes the most.
            for floor in (ceiling - 2 * TOLERANCE, -inf):
                if self._gain + TOLERANCE < ceiling:
                    self._to_beat = max(floor, self._gain + TOLERANCE)
                    self._fill(0, self._counts, 0.0, {})
        except _OutOfSteps:
            return False
        return True

    def _fill(self, index: int, counts: Counts, gain: float, seats: Seats) -> None:
        """Try every team for target `index` that could lead past the gain to beat."""
        if index == len(self._targets):
            self.seats, self._gain, self._to_beat = seats, gain, gain + TOLERANCE
            return
        clashes = self._clashes
        for team, more, ceiling in self._teams(index, counts, gain):
            left = tuple(map(min, map(int.__sub__, counts, team), self._of_use[index + 1]))
            ceiling = min(ceiling, self._proved.get((index + 1, left), inf), self._fine.of(index + 1, left))
            if gain + more + ceiling <= self._to_beat:
                continue
            if (seated := self._seated(index, team, seats)) is None:
                self._clashes += 1
            else:
                self._fill(index + 1, left, gain + more, seated)
        # A clash depends on how the earlier teams were made up, and not just on what they left.
        if clashes == self._clashes:
            self._proved[index, counts] = self._to_beat - gain

    def _teams(self, index: int, counts: Counts, gain: float) -> Iterator[tuple[Counts, float, float]]:
        """Teams with nobody to spare, the most promising total first; each with its gain and a ceiling."""
        target, sizes = self._targets[index], self._sizes
        most = tuple(map(min, counts, self._allowed[index]))
        tails = [1]
        for size, count in zip(reversed(sizes), reversed(most), strict=True):
            tails.insert(0, reachable([size], [count], tails[0]))
        points = sum(map(int.__mul__, sizes, counts))
        totals = []
        for level, need in enumerate(target.needs):
            end = min([need + (sizes[0] if need and sizes else 1), *target.needs[level + 1 : level + 2]])
            self._step(1 + (end - need) // 2)
            for total in range(need, end):
                if tails[0] >> total & 1:
                    ceiling = self._rough.of_points(index + 1, points - total)
                    totals.append((-target.gains[level] - ceiling, total, level, ceiling))
        for _, total, level, ceiling in sorted(totals):
            for team in self._making(total, total - target.needs[level], most, tails):
                if gain + target.gains[level] + ceiling <= self._to_beat:
                    return
                yield team, target.gains[level], ceiling

    def _making(
        self, total: int, spare: int, most: Counts, tails: list[int], kind: int = 0
    ) -> Iterator[Counts]:
        """The ways to make `total` exactly from the sizes from `kind` on, each larger than `spare`."""
        self._step(1)
        if total == 0:
            self._step(4)
            yield (0,) * (len(most) - kind)
        elif (size := self._sizes[kind]) > spare:
            for count in range(min(most[kind], total // size), -1, -1):
                if tails[kind + 1] >> (total - count * size) & 1:
                    for rest in self._making(total - count * size, spare, most, tails, kind + 1):
                        yield (count, *rest)

    def _seated(self, index: int, team: Counts, seats: Seats) -> Seats | None:
        seats, name = dict(seats), self._targets[index].name
        for pieces, count in zip(self._pieces, team, strict=True):
            if not all(seat(pieces, seats, name, self._effort) for _ in range(count)):
                return None
        return seats

    def _step(self, steps: int) -> None:
        self._effort.spend(steps)
        if self._effort.left < self._stop_at:
            raise _OutOfSteps
