"""Puts on an `Arena` what a scenario's events do."""

from collections.abc import Iterator

from wartable.systems.flashpoints.forecast.kernel.arena import (
    ADD_POWER,
    ARRIVE,
    GIVE_ORDERS,
    SET_TERRAIN,
    TURN_COAT,
    WITHDRAW,
    Arena,
)
from wartable.systems.flashpoints.rules.state import State
from wartable.systems.flashpoints.rules.tactics.layout import Layout
from wartable.systems.flashpoints.rules.terrain import Terrain
from wartable.systems.flashpoints.rules.timetable import (
    Arrival,
    Change,
    NewOrders,
    NewTerrain,
    PowerShift,
    Turncoat,
    Withdrawal,
)

Row = tuple[int, int, int, int]
"""A change's kind, subject, value and move type."""


def terrain_to_come(state: State) -> list[Terrain]:
    made = [
        state.field.terrain_named(each.becomes) for event in state.scenario.events for each in event.terrain
    ]
    return made + [state.field.rubble] * any(unit.is_structure for unit in state.roster.values())


def lay_out_events(layout: Layout, arena: Arena) -> None:
    state, events, rows = layout.state, layout.state.scenario.events, list[Row]()
    arena.chance_faces = [event.when.chance.faces if event.when.chance else 1 for event in events]
    arena.chance_die = [event.when.chance.die if event.when.chance else 1 for event in events]
    arena.first_change, arena.first_landing, arena.landings = [0], [0], []
    most_taken = arena.units + sum(len(each.at) for event in events for each in event.terrain)
    for event in events:
        for change in () if event.name in state.happened else event.changes:
            for row in _rows(layout, change):
                rows.append(row)
                if isinstance(change, Arrival):
                    arena.landings += _landings(layout, change, most_taken)
                arena.first_landing.append(len(arena.landings))
        arena.first_change.append(len(rows))
    arena.change, arena.change_subject, arena.change_value, arena.change_move_type = (
        [row[part] for row in rows] for part in range(4)
    )


def _rows(layout: Layout, change: Change) -> Iterator[Row]:
    state = layout.state
    if isinstance(change, NewTerrain):
        terrain = layout.terrains.index(state.field.terrain_named(change.becomes))
        yield from ((SET_TERRAIN, layout.cell(at), terrain, 0) for at in change.at)
    elif isinstance(change, Arrival):
        yield ARRIVE, layout.numbers[change.name], 0, 0
    else:
        yield from (_row(layout, change, layout.number_of(name)) for name in change.who)


def _row(layout: Layout, change: NewOrders | PowerShift | Withdrawal | Turncoat, unit: int) -> Row:
    state = layout.state
    match change:
        case NewOrders():
            return GIVE_ORDERS, unit, layout.add_orders(change.orders), 0
        case PowerShift():
            return ADD_POWER, unit, change.by, 0
        case Withdrawal():
            return WITHDRAW, unit, 0, 0
        case Turncoat():
            side = state.side(change.to)
            turned = layout.units[unit].but(garrison=side in state.muster.garrisons)
            return TURN_COAT, unit, list(state.coalitions).index(side), layout.move_type_of(turned)


def _landings(layout: Layout, arrival: Arrival, most_taken: int) -> Iterator[int]:
    """Its hexes, until there are more that it can enter than units and changes of terrain could take."""
    field, unit = layout.state.field, layout.units[layout.numbers[arrival.name]]
    for at in arrival.hexes(field):
        yield layout.cell(at)
        most_taken -= unit.can_enter(field[at])
        if most_taken < 0:
            return
