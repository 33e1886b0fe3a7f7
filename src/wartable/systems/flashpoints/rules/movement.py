"""Where a unit or a PC can go (F9, F10, F15, F16, F20-F23, F28, G1, G3, G4)."""

from wartable.core.errors import Refusal
from wartable.core.words import agreeing, count
from wartable.systems.flashpoints.rules.hexes import Hex
from wartable.systems.flashpoints.rules.integer.sieges import GATE_DEPTH
from wartable.systems.flashpoints.rules.move_search import (
    BLOCKED,
    ENTER,
    GO_ON,
    PASS_THROUGH,
    STAY,
    Cells,
    LazyPassages,
    Moves,
    MoveSearch,
)
from wartable.systems.flashpoints.rules.state import State
from wartable.systems.flashpoints.rules.units import Pc, Unit

Path = tuple[Hex, ...]
"""The hexes that a move enters, in order."""


class Pathfinder:
    """Finds the moves and routes of one unit or PC."""

    def __init__(self, state: State, mover: Unit | Pc, *, halt_at_contact: bool = False) -> None:
        self._state, self._field, self._mover = state, state.field, mover
        self._unit = mover if isinstance(mover, Unit) else None
        self._halts_at_contact = bool(self._unit) and (halt_at_contact or state.rules.zones_of_control)
        self._steps = mover.pace(straight=False)
        self._cells, self._passages = Cells(state.field), dict[str, int]()

    def reach(self) -> dict[Hex, Path]:
        """Each hex where this turn's move can end, with a shortest way there."""
        moves = self._this_turn()
        paths = (self._path(moves.way_to(end)) for end in moves.ends)
        return {path[-1]: path for path in paths}

    def path_to(self, to: Hex) -> Path:
        """This turn's move to a hex. Raises a `Refusal` that names what is in the way."""
        self.require_room(to)
        moves = self._this_turn(goal := self._cells.of(to))
        if goal in moves.ends:
            return self._path(moves.way_to(goal))
        raise Refusal(self._why_out_of_reach(to))

    def route(self, to: Hex) -> list[Path]:
        """A quickest way to a hex, a move for each turn, if all others stay put. Empty if none."""
        if to not in self._field:
            return []
        route, end = [], self._cells.of(to)
        turns = list(self._search(self._all_passages()).turns(self._cells.of(self._mover.place), end))
        for moves in reversed(turns) if end in turns[-1].ends else ():
            route.append(self._path(way := moves.way_to(end)))
            end = way[0]
        return route[::-1]

    def free_hexes_beside(self, at: Hex) -> list[Hex]:
        return [
            to
            for to in self._field.beside(at)
            if self._is_free(to) and self._mover.can_enter(self._field[to])
        ]

    def require_room(self, to: Hex) -> None:
        """Refuse a hex where the mover could not stand, however near it were."""
        self._field.require(to)
        if to == self._mover.at:
            raise Refusal(f"{agreeing(self._mover.name, 'is')} already at {to}.")
        if reason := self._what_blocks(to):
            raise Refusal(reason)
        if not self._is_free(to):
            raise Refusal(f"{to} is held by {self._state.holders[to].name}, and a hex has room for one unit.")

    def _this_turn(self, goal: int | None = None) -> Moves:
        passages = LazyPassages(lambda cell: self._passage(self._cells.hex(cell)))
        return next(self._search(passages).turns(self._cells.of(self._mover.place), goal))

    def _search(self, passages: LazyPassages | bytearray) -> MoveSearch:
        depth = self._steps + (GATE_DEPTH if self._unit and self._steps else 0)
        return MoveSearch(self._cells.steps, passages, self._steps, self._mover.pace(straight=True), depth)

    def _path(self, way: list[int]) -> Path:
        return tuple(map(self._cells.hex, way[1:]))

    def _all_passages(self) -> bytearray:
        """By the terrain alone, but where a unit may bear on it."""
        passages = self._cells.filled({symbol: self._passage_of(symbol) for symbol in self._field.legend})
        for at, holder in self._state.holders.items():
            if self._unit or holder.is_structure:
                beside = self._field.beside(at) if self._halts_at_contact and self._is_enemy(holder) else ()
                for each in (at, *beside):
                    passages[self._cells.of(each)] = self._passage(each)
        return passages

    def _passage(self, at: Hex) -> int:
        if at not in self._field:
            return BLOCKED
        holder = self._state.holder(at)
        if not self._halts_at_contact and not (holder and holder.is_structure):
            passage = self._passage_of(self._field.grid[at.row][at.column])
            if holder and self._unit:
                return BLOCKED if self._is_enemy(holder) else passage & ~STAY
            return passage
        if self._what_blocks(at):
            return BLOCKED
        onward = GO_ON | PASS_THROUGH if self._structure_at(at) else 0 if self._what_halts(at) else GO_ON
        return ENTER | onward | STAY * self._is_free(at)

    def _passage_of(self, symbol: str) -> int:
        """For a hex of that terrain, with no unit on it or near it."""
        if symbol not in self._passages:
            terrain, mover = self._field.legend[symbol], self._mover
            is_open = not terrain.hole and mover.can_enter(terrain)
            onward = 0 if mover.is_slowed_by(terrain) else GO_ON
            self._passages[symbol] = ENTER | STAY | onward if is_open else BLOCKED
        return self._passages[symbol]

    def _is_free(self, at: Hex) -> bool:
        return self._unit is None or self._state.holder(at) is None

    def _structure_at(self, at: Hex) -> Unit | None:
        """To PCs, one that is hidden is not there: their reach would give it away."""
        holder = self._state.holder(at)
        return holder if holder and holder.is_structure and (self._unit or not holder.hidden) else None

    def _is_enemy(self, other: Unit) -> bool:
        return (
            self._state.are_enemies(self._unit, other)
            if self._unit
            else not self._state.is_partys(other.side)
        )

    def _what_blocks(self, at: Hex) -> str | None:
        terrain, holder, structure = self._field[at], self._state.holder(at), self._structure_at(at)
        if not structure and not self._mover.can_enter(terrain):
            cure = ": they need a bridge or a ford" if "river" in terrain.kinds else ""
            cure = ": they need ladders" if terrain.fortified and not terrain.impassable else cure
            return f"The {terrain.name} at {at} stops {self._mover.name}{cure}."
        if holder and (self._unit or structure) and self._is_enemy(holder):
            return f"{holder.name} at {at} bars the way to {self._mover.name}."
        return None

    def _what_halts(self, at: Hex) -> str | None:
        if self._structure_at(at):
            return None
        if self._mover.is_slowed_by(self._field[at]):
            return f"The {self._field[at].name} at {at} ends the move of {self._mover.name}."
        if self._unit and self._halts_at_contact and (enemies := self._state.enemies_beside(self._unit, at)):
            return f"{self._mover.name} must stop at {at}, next to {enemies[0].name}."
        return None

    def _why_out_of_reach(self, to: Hex) -> str:
        mover, at = self._mover, self._mover.place
        far, straight = self._field.distance(at, to), mover.pace(straight=True)
        if far <= self._steps or (far <= straight and self._is_in_line(to)):
            for _ in range(far - 1):
                nearer = (each for each in self._field.beside(at) if self._field.distance(each, to) < far)
                if (ahead := next(nearer, None)) is None:
                    break
                at, far = ahead, far - 1
                if reason := self._what_blocks(at) or self._what_halts(at):
                    return reason
            return f"{mover.name} can find no way to {to} this turn."
        charge = f", or {straight} in a straight line" if straight > self._steps else ""
        return f"{to} is {count(far, 'hex', 'hexes')} away, and {mover.name} can move {self._steps}{charge}."

    def _is_in_line(self, to: Hex) -> bool:
        (q, r), (p, s) = map(self._field.geometry.axial, (self._mover.place, to))
        return q == p or r == s or q + r == p + s
