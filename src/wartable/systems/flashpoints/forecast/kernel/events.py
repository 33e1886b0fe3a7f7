"""The events that are due as a turn begins, and the changes that they make (E1-E4)."""

from wartable.systems.flashpoints.forecast.kernel.arena import (
    ADD_POWER,
    ARRIVE,
    GIVE_ORDERS,
    SET_TERRAIN,
    WITHDRAW,
    Arena,
)
from wartable.systems.flashpoints.forecast.kernel.changes import change_terrain, set_power
from wartable.systems.flashpoints.rules.integer.events import is_due
from wartable.systems.flashpoints.rules.integer.losses import power_after
from wartable.systems.flashpoints.rules.tactics.board import (
    ARRIVED,
    HAPPENED,
    TURNED_COAT,
    WITHDREW,
    add_record,
)
from wartable.systems.flashpoints.rules.tactics.ground import has_room, place_unit, remove_unit
from wartable.systems.flashpoints.rules.tactics.random_numbers import (
    FOR_ARRIVALS,
    FOR_EVENTS,
    prune_queue,
    random_below,
)


def judge_events(arena: Arena) -> None:
    for event in range(arena.events):
        if is_due(arena, event) and _comes_up(arena, event):
            arena.happened[event] = arena.turn
            add_record(arena, HAPPENED, event, 0, 0, 0)
            for change in range(arena.first_change[event], arena.first_change[event + 1]):
                _make(arena, change)
            prune_queue(arena)


def _comes_up(arena: Arena, event: int) -> bool:
    return random_below(arena.seed, FOR_EVENTS, event, arena.chance_die[event]) < arena.chance_faces[event]


def _make(arena: Arena, change: int) -> None:
    kind, subject, value = arena.change[change], arena.change_subject[change], arena.change_value[change]
    if kind == SET_TERRAIN:
        change_terrain(arena, subject, value)
    elif kind == ARRIVE:
        _arrive(arena, subject, change)
    elif not arena.power[subject]:
        return
    elif kind == ADD_POWER:
        set_power(arena, subject, power_after(arena.power[subject], max(-value, 0), max(value, 0)))
    elif kind == GIVE_ORDERS:
        arena.first_stage[subject] = value
    elif kind == WITHDRAW:
        _withdraw(arena, subject)
    elif arena.side[subject] != value and not arena.beaten >> value & 1:
        _turn_coat(arena, subject, value, arena.change_move_type[change])


def _arrive(arena: Arena, unit: int, change: int) -> None:
    if arena.beaten >> arena.side[unit] & 1:
        return
    for index in range(arena.first_landing[change], arena.first_landing[change + 1]):
        cell = arena.landings[index]
        if has_room(arena, unit, cell):
            arena.power[unit], arena.is_away[unit] = arena.away_power[unit], 0
            _join(arena, unit, cell)
            place = random_below(arena.seed, FOR_ARRIVALS, unit, arena.fighting + 1)
            arena.queue[arena.fighting] = arena.queue[place]
            arena.queue[place] = unit
            arena.fighting += 1
            add_record(arena, ARRIVED, unit, cell, arena.power[unit], 0)
            return


def _join(arena: Arena, unit: int, cell: int) -> None:
    side = arena.side[unit]
    place_unit(arena, unit, cell)
    if not arena.is_structure[unit]:
        arena.strength[side] += arena.power[unit]
        arena.full_strength[side] += arena.power[unit]
        arena.awaited &= ~(1 << side)


def _withdraw(arena: Arena, unit: int) -> None:
    remove_unit(arena, unit)
    arena.withdrawn[arena.side[unit]] += arena.power[unit] * (1 - arena.is_structure[unit])
    arena.away_power[unit], arena.power[unit] = arena.power[unit], 0
    arena.is_away[unit] = arena.has_withdrawn[unit] = 1
    add_record(arena, WITHDREW, unit, 0, 0, 0)


def _turn_coat(arena: Arena, unit: int, side: int, move_type: int) -> None:
    cell = arena.at[unit]
    remove_unit(arena, unit)
    arena.strength[arena.side[unit]] -= arena.power[unit] * (1 - arena.is_structure[unit])
    arena.side[unit], arena.team[unit], arena.move_type[unit] = side, arena.team_of_side[side], move_type
    _join(arena, unit, cell)
    add_record(arena, TURNED_COAT, unit, side, 0, 0)
