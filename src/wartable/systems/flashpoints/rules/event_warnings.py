"""Finds the events of a sound scenario that can never happen."""

from collections.abc import Iterator
from functools import cached_property
from itertools import islice

from wartable.core.errors import Fault
from wartable.core.words import find, fold, listing
from wartable.systems.flashpoints.rules.hexes import Hex
from wartable.systems.flashpoints.rules.state import State
from wartable.systems.flashpoints.rules.timetable import Losses, Reaches, ScenarioEvent
from wartable.systems.flashpoints.rules.units import Unit

_CROWD = 7
"""How many of the hexes nearest to its own an arrival is supposed to be pushed to."""


def event_warnings(state: State) -> Iterator[Fault]:
    """`state` is that at the start."""
    outlook = _Outlook(state)
    for number, event in enumerate(state.scenario.events):
        if event.name not in outlook.earliest:
            reason = outlook.earliest_turn(event)
            yield Fault(("events", number, "when"), f"“{event.name}” can never happen: {reason}")


class _Outlook:
    def __init__(self, state: State) -> None:
        self._state, self._events = state, state.scenario.events
        self._brought_by = {each.name: event.name for event in self._events for each in event.arrive}
        self._is_duel = len(state.teams) == 2
        self._reach: dict[str, set[Hex]] = {}
        self._hopeless = {event.name: self._why_hopeless(event) for event in self._events}
        self.earliest: dict[str, int] = {}
        """The first turn in which each event could happen, for those that can."""
        while found := {
            event.name: turn
            for event in self._events
            if event.name not in self.earliest and isinstance(turn := self.earliest_turn(event), int)
        }:
            self.earliest |= found

    def earliest_turn(self, event: ScenarioEvent) -> int | str:
        """Or why there is none, going by the events that are so far known to be possible."""
        when, turn, state = event.when, event.when.turn or 1, self._state
        if reason := self._hopeless[event.name]:
            return reason
        if when.after:
            earlier = state.event(when.after.event)
            if earlier.name not in self.earliest:
                return f"it waits for “{earlier.name}”, which never happens before it."
            wait = when.after.turns or self._events.index(earlier) > self._events.index(event)
            turn = max(turn, self.earliest[earlier.name] + wait)
        if when.destroyed and (bringer := self._brought_by.get(self._unit(when.destroyed).name)):
            if bringer not in self.earliest:
                return f"{when.destroyed} arrives only with “{bringer}”, which never happens before it."
            turn = max(turn, self.earliest[bringer])
        if turn > self._last_turn:
            return f"it is not due until turn {turn}, and the battle ends by turn {self._last_turn}."
        return turn

    @cached_property
    def _last_turn(self) -> int:
        victory = self._state.victory
        lasting = [
            each.survives_until
            for each in victory.conditions
            if each.survives_until and self._is_alone(each.side)
        ]
        return min([victory.turn_limit, *lasting])

    def _unit(self, name: str) -> Unit:
        return find(name, self._state.roster, "unit")

    def _is_alone(self, side: str) -> bool:
        """Whether the battle ends when this side is beaten."""
        return self._is_duel and len(self._state.coalitions[self._state.side(side)]) == 1

    @cached_property
    def _changed(self) -> set[str]:
        """The units that an event can destroy or turn, which the next event sees before victory is judged."""
        names = [name for event in self._events for each in event.power for name in each.who]
        names += [name for event in self._events for each in event.turncoats for name in each.who]
        return {self._unit(name).name for name in names}

    def _why_hopeless(self, event: ScenarioEvent) -> str | None:
        when = event.when
        if when.chance and not when.chance.faces:
            return "its chance is nothing."
        return (
            (when.destroyed and self._why_never_destroyed(self._unit(when.destroyed)))
            or (when.losses and self._why_never_lost(when.losses))
            or (when.reaches and self._why_never_reached(when.reaches))
            or None
        )

    def _why_never_destroyed(self, unit: Unit) -> str | None:
        if unit.name in self._changed:
            return None
        for each in self._events:
            is_at_once = each.when.model_dump(exclude_none=True) in ({}, {"turn": 1})
            if is_at_once and fold(unit.name) in map(fold, each.withdraw):
                return f"{unit.name} withdraws before any fighting."
        is_prize = any(
            fold(each.destroys or "") == fold(unit.name) for each in self._state.victory.conditions
        )
        is_all = self._is_alone(unit.side) and self._troops(unit.side) == [unit]
        return f"the battle ends when {unit.name} is destroyed." if is_prize or is_all else None

    def _why_never_lost(self, losses: Losses) -> str | None:
        side = self._state.side(losses.side)
        if not self._is_alone(side) or any(unit.name in self._changed for unit in self._troops(side)):
            return None
        conditions = (each for each in self._state.victory.conditions if self._state.side(each.side) == side)
        limit = min((each.breaks_at for each in conditions if each.breaks_at), default=1)
        return f"the battle ends when {side} has lost {limit:.0%}." if losses.share >= limit else None

    def _troops(self, side: str) -> list[Unit]:
        """All that it may ever have."""
        turncoats = (each for event in self._events for each in event.turncoats)
        joining = {
            self._unit(name).name for each in turncoats if fold(each.to) == fold(side) for name in each.who
        }
        units = (unit for unit in self._state.roster.values() if unit.side == side or unit.name in joining)
        return [unit for unit in units if not unit.is_structure]

    def _why_never_reached(self, reaches: Reaches) -> str | None:
        side = self._state.side(reaches.side)
        if side not in self._reach:
            self._reach[side] = self._within_reach(side)
        if self._reach[side].isdisjoint(reaches.at):
            return f"no unit of {side} has a way to {listing(map(str, reaches.at), 'or')}."
        return None

    def _within_reach(self, side: str) -> set[Hex]:
        """Supposing that every change of terrain, and every structure's fall, opens a way."""
        state, field = self._state, self._state.field
        opened = {at for event in self._events for each in event.terrain for at in each.at}
        opened |= {at for at, unit in state.holders.items() if unit.is_structure}
        arrivals = {each.name: each for each in state.scenario.arrivals}
        alike: dict[tuple[bool, ...], tuple[Unit, set[Hex]]] = {}
        for unit in (
            each.but(garrison=each.garrison or side in state.muster.garrisons) for each in self._troops(side)
        ):
            starts = alike.setdefault(tuple(map(unit.can_enter, field.legend.values())), (unit, set()))[1]
            hexes = [unit.at] if unit.at else arrivals[unit.name].hexes(field)
            starts.update(islice((at for at in hexes if unit.can_enter(field[at])), _CROWD))
        for unit, reached in alike.values():
            frontier = list(reached)
            while frontier:
                beside = (at for at in field.beside(frontier.pop()) if at not in reached)
                frontier += (found := [at for at in beside if at in opened or unit.can_enter(field[at])])
                reached.update(found)
        return set[Hex]().union(*(reached for _, reached in alike.values()))
