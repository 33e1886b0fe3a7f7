"""The search for moves, on hexes that are numbered so that a step is an addition. It knows no terrain."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field

from wartable.systems.flashpoints.rules.field import Field
from wartable.systems.flashpoints.rules.hexes import DIRECTIONS, Hex, Hexes

BLOCKED, ENTER, STAY, GO_ON, PASS_THROUGH = 0, 1, 2, 4, 8
"""The bits of a hex's passage: what a mover may do there. It can pass through even with no steps left."""


class Cells:
    """A number for each hex of a field, and for each place just off it."""

    def __init__(self, field: Field) -> None:
        self._field, self._is_flat = field, field.geometry.hexes is Hexes.FLAT
        self._shift = (field.columns if self._is_flat else field.rows) // 2 + 2
        self._stride = (field.rows if self._is_flat else field.columns) + self._shift + 2
        self.steps = [q * self._stride + r if self._is_flat else r * self._stride + q for q, r in DIRECTIONS]

    def of(self, at: Hex) -> int:
        q, r = self._field.geometry.axial(at)
        line, along = (q, r) if self._is_flat else (r, q)
        return (line + 1) * self._stride + along + self._shift

    def hex(self, cell: int) -> Hex:
        line, along = cell // self._stride - 1, cell % self._stride - self._shift
        return self._field.geometry.from_axial(*((line, along) if self._is_flat else (along, line)))

    def filled(self, passages: Mapping[str, int]) -> bytearray:
        """The passage of every cell, given that of each of the grid's symbols."""
        grid, table = self._field.grid, {ord(symbol): each for symbol, each in passages.items()}
        lines = list(map("".join, zip(*grid, strict=True))) if self._is_flat else grid
        cells = bytearray((len(lines) + 2) * self._stride)
        for number, line in enumerate(lines):
            first = self.of(Hex(number, 0) if self._is_flat else Hex(0, number))
            cells[first : first + len(line)] = line.translate(table).encode()
        return cells


class LazyPassages(dict[int, int]):
    """For a search that will see little of the field."""

    def __init__(self, passage: Callable[[int], int]) -> None:
        self._passage = passage

    def __missing__(self, cell: int) -> int:
        self[cell] = passage = self._passage(cell)
        return passage


@dataclass(slots=True)
class Moves:
    """One turn's moves from some cells."""

    ends: list[int] = field(default_factory=list)
    came_from: dict[int, int] = field(default_factory=dict)
    charges: dict[int, range] = field(default_factory=dict)
    """The way to each end that only a straight line reaches."""

    def way_to(self, end: int) -> list[int]:
        """From the cell where the move starts."""
        if end in self.charges:
            return list(self.charges[end])
        way = [end]
        while way[-1] in self.came_from:
            way.append(self.came_from[way[-1]])
        return way[::-1]


@dataclass(slots=True)
class MoveSearch:
    steps: list[int]
    passages: LazyPassages | bytearray
    """The search uses it up: a cell where a move has ended is blocked to later turns."""
    speed: int
    straight_speed: int
    depth: int
    """The most steps in a move that passes through cells."""
    _last_entered: dict[int, int] = field(default_factory=dict)
    """The passages of the last turn's cells, which a straight line may cross."""

    def turns(self, start: int, goal: int | None = None) -> Iterator[Moves]:
        """Each turn's moves, to cells that no earlier one could end on, until one reaches the `goal`.

        Those that lie as far off as the goal, or farther, may be left out.
        """
        sources, self.passages[start] = [start], BLOCKED
        while sources:
            yield (moves := self._moves_from(sources, goal))
            sources = [] if goal in moves.ends else moves.ends

    def _moves_from(self, sources: list[int], goal: int | None) -> Moves:
        moves, passages, steps, frontier = Moves(), self.passages, self.steps, sources
        came_from, entered = moves.came_from, dict[int, int]()
        beside_goal = set() if goal is None else {goal - step for step in steps}
        for number in range(1, self.depth + 1):
            is_last_step = not beside_goal.isdisjoint(frontier)
            if goal is not None and is_last_step:
                last = next(cell for cell in frontier if cell in beside_goal)
                frontier, steps = [last], [goal - last]
            ahead, onward = [], (GO_ON | PASS_THROUGH if number < self.speed else PASS_THROUGH)
            for cell in frontier:
                for step in steps:
                    if passages[cell + step]:
                        to = cell + step
                        entered[to] = passage = passages[to]
                        passages[to], came_from[to] = BLOCKED, cell
                        if passage & onward:
                            ahead.append(to)
            frontier = [] if is_last_step else ahead
        if self.straight_speed > self.speed and goal not in came_from:
            self._charge(sources, moves, entered)
        for cell, passage in entered.items():
            if passage & STAY:
                moves.ends.append(cell)
            else:
                passages[cell] = passage
        self._last_entered = entered
        return moves

    def _charge(self, sources: list[int], moves: Moves, entered: dict[int, int]) -> None:
        passages, length, crossable = self.passages, self.straight_speed, self._last_entered
        for source in sources:
            for step in self.steps:
                for cell in range(source + step, source + step * (length + 1), step):
                    if passage := passages[cell]:
                        entered[cell], passages[cell] = passage, BLOCKED
                        moves.charges[cell] = range(source, cell + step, step)
                    if not entered.get(cell, crossable.get(cell, BLOCKED)) & GO_ON:
                        break
