"""Where a unit or a PC can go (F9, F10, F15, F16, F20-F23, F28, G1, G3, G4)."""

from collections.abc import Iterator

from wartable.core.errors import Refusal
from wartable.core.words import count
from wartable.systems.flashpoints.rules.hexes import DIRECTIONS, Hex
from wartable.systems.flashpoints.rules.integer.sieges import GATE_DEPTH
from wartable.systems.flashpoints.rules.state import State
from wartable.systems.flashpoints.rules.units import Pc, Unit

Path = tuple[Hex, ...]
"""The hexes that a move enters, in order."""


class Pathfinder:
    """Finds the moves and routes of one unit or PC."""

    def __init__(self, state: State, mover: Unit | Pc, *, halt_at_contact: bool = False) -> None:
        self._state, self._field, self._mover = state, state.field, mover
        self._unit = mover if isinstance(mover, Unit) else None
        self._halts_at_contact = halt_at_contact or state.rules.zones_of_control
        self._steps = mover.pace(straight=False)

    def reach(self) -> dict[Hex, Path]:
        """Each hex where this turn's move can end, with a shortest way there."""
        return {at: path for at, (_, path) in self._moves_from([self._mover.place]).items()}

    def path_to(self, to: Hex) -> Path:
        """This turn's move to a hex. Raises a `Refusal` that names what is in the way."""
        self.require_room(to)
        if move := self._moves_from([self._mover.place], to).get(to):
            return move[1]
        raise Refusal(self._why_out_of_reach(to))

    def route(self, to: Hex) -> list[Path]:
        """A quickest way to a hex, a move for each turn, if all others stay put. Empty if none."""
        start = self._mover.place
        legs: dict[Hex, tuple[Hex, Path]] = {}
        frontier = [start]
        while frontier and to not in legs:
            further = {
                at: leg for at, leg in self._moves_from(frontier).items() if at not in legs and at != start
            }
            legs.update(further)
            frontier = list(further)
        route = []
        while to in legs:
            to, path = legs[to]
            route.append(path)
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
            raise Refusal(f"{self._mover.name} is already at {to}.")
        if reason := self._what_blocks(to):
            raise Refusal(reason)
        if not self._is_free(to):
            raise Refusal(f"{self._state.holders[to].name} holds {to}, and a hex has room for one unit.")

    def _moves_from(self, sources: list[Hex], goal: Hex | None = None) -> dict[Hex, tuple[Hex, Path]]:
        """Each hex where one move from any of the `sources` can end, with its source and a shortest way.

        Those that lie farther off than the `goal` may be left out.
        """
        moves: dict[Hex, tuple[Hex, Path]] = {}
        seen, frontier = set(sources), [(source, Path()) for source in sources]
        for step in range(1, self._steps + 1 + (GATE_DEPTH if self._unit and self._steps else 0)):
            ahead = []
            for source, path in frontier:
                for at in self._field.geometry.around(path[-1] if path else source):
                    if at in seen or at not in self._field or self._what_blocks(at):
                        continue
                    seen.add(at)
                    moves[at] = source, (*path, at)
                    if (step < self._steps and not self._what_halts(at)) or self._structure_at(at):
                        ahead.append(moves[at])
            frontier = [] if goal in moves else ahead
        for source in sources:
            for path in self._straight_lines(source):
                moves.setdefault(path[-1], (source, path))
        return {at: move for at, move in moves.items() if self._is_free(at)}

    def _straight_lines(self, start: Hex) -> Iterator[Path]:
        length = self._mover.pace(straight=True)
        for direction in DIRECTIONS if length > self._steps else ():
            at, path = start, Path()
            for _ in range(length):
                at = self._field.geometry.step(at, direction)
                if at not in self._field or self._what_blocks(at):
                    break
                yield (path := (*path, at))
                if self._what_halts(at):
                    break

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
