"""Changes of Power and of terrain, whatever their cause (F36, G1)."""

from wartable.systems.flashpoints.forecast.kernel.arena import Arena
from wartable.systems.flashpoints.rules.tactics.board import POWER_SET, TERRAIN_SET, add_record
from wartable.systems.flashpoints.rules.tactics.ground import remove_unit
from wartable.systems.flashpoints.rules.tactics.random_numbers import long_hash


def set_power(arena: Arena, unit: int, after: int) -> None:
    before = arena.power[unit]
    if after != before:
        arena.power[unit] = after
        arena.strength[arena.side[unit]] += (after - before) * (1 - arena.is_structure[unit])
        add_record(arena, POWER_SET, unit, after, 0, 0)
        if not after:
            _destroy(arena, unit)


def _destroy(arena: Arena, unit: int) -> None:
    if arena.is_structure[unit]:
        change_terrain(arena, arena.at[unit], arena.rubble)
    remove_unit(arena, unit)


def change_terrain(arena: Arena, cell: int, terrain: int) -> None:
    arena.changed_cell[arena.changed_cells], arena.changed_from[arena.changed_cells] = (
        cell,
        arena.terrain[cell],
    )
    arena.changed_cells += 1
    _lay(arena, cell, terrain)
    add_record(arena, TERRAIN_SET, cell, terrain, 0, 0)


def restore_terrain(arena: Arena) -> None:
    for index in range(arena.changed_cells - 1, -1, -1):
        _lay(arena, arena.changed_cell[index], arena.changed_from[index])
    arena.changed_cells = 0


def _lay(arena: Arena, cell: int, terrain: int) -> None:
    # Negative, so that no obstacle has the same hash.
    arena.terrain_key ^= long_hash(-1 - (cell << 9 | arena.terrain[cell])) ^ long_hash(
        -1 - (cell << 9 | terrain)
    )
    arena.terrain[cell], arena.height[cell] = terrain, arena.height_of[terrain]
    for move_type in range(arena.move_types):
        arena.passability[move_type][cell] = arena.passability_of[move_type][terrain]
