"""When an event of the timetable is due (E1-E3)."""

from typing import Annotated

from wartable.systems.flashpoints.rules.integer.codes import NOBODY
from wartable.systems.flashpoints.rules.integer.victory import VictoryTable, is_lost, strength_left
from wartable.systems.flashpoints.rules.tactics.board import ByUnit, Capacity
from wartable.systems.flashpoints.rules.timetable import MAX_EVENTS
from wartable.systems.flashpoints.rules.victory import MAX_HELD

ByEvent = Annotated[list[int], Capacity((MAX_EVENTS + 1,))]


class EventTable(VictoryTable):
    """All that events depend on. A part that a `when` lacks is `NOBODY`."""

    is_structure: ByUnit
    beaten: int
    """The sides to which no relief comes."""

    events: int
    happened: ByEvent
    """The turn, or 0."""
    from_turn: ByEvent
    after_event: ByEvent
    after_turns: ByEvent
    when_lost: ByEvent
    losing_side: ByEvent
    lost_share: ByEvent
    reaching_side: ByEvent
    first_reached: ByEvent
    reached: Annotated[list[int], Capacity((MAX_EVENTS * MAX_HELD,))]
    """The cells of every event in a row, each event's starting at its `first_reached`."""
    relieves: ByEvent
    """The sides to which it brings units."""


def is_due(table: EventTable, event: int) -> bool:
    """Whether it happens as this turn begins, if its `chance` comes up."""
    if table.happened[event] or table.turn < table.from_turn[event]:
        return False
    if table.relieves[event] and table.relieves[event] & table.beaten == table.relieves[event]:
        return False
    earlier, unit, side = table.after_event[event], table.when_lost[event], table.losing_side[event]
    if earlier != NOBODY and not 0 < table.happened[earlier] <= table.turn - table.after_turns[event]:
        return False
    if unit != NOBODY and not is_lost(table, unit):
        return False
    if side != NOBODY and not _has_lost(table, side, table.lost_share[event]):
        return False
    return table.reaching_side[event] == NOBODY or _is_reached(table, event)


def _has_lost(table: EventTable, side: int, share: int) -> bool:
    full = table.full_strength[side]
    return full > 0 and table.strength[side] <= strength_left(full, share)


def _is_reached(table: EventTable, event: int) -> bool:
    for index in range(table.first_reached[event], table.first_reached[event + 1]):
        unit = table.holder[table.reached[index]]
        if unit != NOBODY and table.side[unit] == table.reaching_side[event] and not table.is_structure[unit]:
            return True
    return False
