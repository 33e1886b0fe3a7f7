"""Units' places on a board, and the cells that they can reach (F9, F20-F23, G1, G3, G4)."""

from wartable.systems.flashpoints.rules.integer.codes import NOBODY
from wartable.systems.flashpoints.rules.integer.sieges import GATE_DEPTH, have_melee
from wartable.systems.flashpoints.rules.tactics.board import (
    BLOCKED,
    ENEMY_STRUCTURE,
    EVERY_WAY,
    NOWHERE,
    SLOW,
    Board,
    add_record,
)


def distance(board: Board, one: int, other: int) -> int:
    q, r = board.q[one] - board.q[other], board.r[one] - board.r[other]
    return abs(q) + abs(r) + abs(q + r) >> 1


def distance_squared(board: Board, one: int, other: int) -> int:
    """Euclidean, so that of two cells at the same hex distance the one straight ahead is nearer."""
    q, r = board.q[one] - board.q[other], board.r[one] - board.r[other]
    return q * q + q * r + r * r


def place_unit(board: Board, unit: int, cell: int) -> None:
    board.at[unit], board.holder[cell], board.holder_flag[cell] = cell, unit, board.flag[board.team[unit]]
    _add_to_neighbours(board, cell, board.holder_flag[cell], board.holder_flag[cell] * board.hidden[unit])


def remove_unit(board: Board, unit: int) -> None:
    cell = board.at[unit]
    _add_to_neighbours(board, cell, -board.holder_flag[cell], -board.holder_flag[cell] * board.hidden[unit])
    board.at[unit], board.holder[cell], board.holder_flag[cell] = NOWHERE, NOBODY, 0


def move_unit(board: Board, unit: int, cell: int, how: int) -> None:
    if cell != board.at[unit]:
        remove_unit(board, unit)
        place_unit(board, unit, cell)
        board.moved[unit] = 1
        add_record(board, how, unit, cell, 0, 0)


def reveal(board: Board, unit: int) -> None:
    if board.hidden[unit]:
        _add_to_neighbours(board, board.at[unit], 0, -board.holder_flag[board.at[unit]])
        board.hidden[unit] = 0


def _add_to_neighbours(board: Board, cell: int, flag: int, hidden_flag: int) -> None:
    for way in range(6):
        board.flags_beside[cell + board.steps[way]] += flag
    for way in range(6 if hidden_flag else 0):
        board.hidden_beside[cell + board.steps[way]] += hidden_flag


def is_walled_off(board: Board, unit: int, cell: int) -> bool:
    """Whether a cell is a rampart that the unit could not enter."""
    return (
        board.is_fortified[board.terrain[cell]] != 0
        and board.passability[board.move_type[unit]][cell] == BLOCKED
    )


def would_melee(board: Board, unit: int, cell: int, there: int) -> bool:
    """Whether a unit on a cell has a melee with the enemy who is beside it, `there`."""
    enemy = board.holder[there]
    return have_melee(
        board.is_structure[unit] + board.is_structure[enemy],
        is_walled_off(board, unit, there) or is_walled_off(board, enemy, cell),
    )


def in_melee(board: Board, unit: int, cell: int, in_sight: int) -> bool:
    """Whether a unit on a cell has a melee with any enemy, or with any that is `in_sight`."""
    hostile = board.hostile[board.team[unit]]
    is_beside = (board.flags_beside[cell] - in_sight * board.hidden_beside[cell]) & hostile != 0
    if not (is_beside and board.is_siege):
        return is_beside
    for way in range(6):
        there = cell + board.steps[way]
        is_counted = (
            board.holder_flag[there] & hostile != 0 and not in_sight & board.hidden[board.holder[there]]
        )
        if is_counted and would_melee(board, unit, cell, there):
            return True
    return False


def faces_enemy(board: Board, unit: int, cell: int) -> bool:
    """Whether a unit on a cell has a melee with troops that can be seen."""
    is_beside = (board.flags_beside[cell] - board.hidden_beside[cell]) & board.hostile[board.team[unit]] != 0
    return list_enemies(board, unit, cell) > 0 if board.is_siege and is_beside else is_beside


def list_enemies_within(board: Board, unit: int, reach: int) -> int:
    """Fill `nearby` with the enemies within so many hexes, and perhaps a few more, and say how many."""
    here, hostile, found = board.at[unit], board.hostile[board.team[unit]], 0
    if 4 * reach * reach >= board.fighting:
        for place in range(board.fighting):
            other = board.nearby[found] = board.queue[place]
            found += (board.team[other] != board.team[unit]) & (
                distance(board, here, board.at[other]) <= reach
            )
        return found
    west, east = max(board.q[here] - reach, 0), min(board.q[here] + reach + 1, board.width)
    for row in range(max(board.r[here] - reach, 0), min(board.r[here] + reach + 1, board.rows)):
        for cell in range(row * board.width + west, row * board.width + east):
            board.nearby[found] = board.holder[cell]
            found += board.holder_flag[cell] & hostile != 0
    return found


def list_enemies(board: Board, unit: int, cell: int) -> int:
    """Fill `near` with the cells beside this one whose troops in sight it would fight, and say how many."""
    hostile, found = board.hostile[board.team[unit]], 0
    for way in range(6):
        there = board.near[found] = cell + board.steps[way]
        found += board.holder_flag[there] & hostile != 0
    if board.hidden_beside[cell] | board.is_siege:
        every, found = found, 0
        for index in range(every):
            there = board.near[found] = board.near[index]
            enemy = board.holder[there]
            found += not (board.hidden[enemy] | board.is_structure[enemy]) and would_melee(
                board, unit, cell, there
            )
    return found


def has_room(board: Board, unit: int, cell: int) -> bool:
    return board.holder_flag[cell] == 0 and board.passability[board.move_type[unit]][cell] != BLOCKED


def find_reach(
    board: Board, start: int, move_type: int, speed: int, charge: int, hostile: int, first_step: int
) -> int:
    """Fill `spots` with the cells in reach, `start` first, and say how many. Friends may hold some.

    PCs have no `hostile` teams, and go by the structures that were last surveyed.
    """
    passability, stamp = board.passability[move_type], board.stamp + 1
    halting, is_siege = hostile if board.zones_of_control else 0, board.is_siege
    board.stamp, board.seen[start], board.spots[0], board.came_by[0] = stamp, stamp, start, EVERY_WAY
    done, found = 0, 1
    for step in range(speed + GATE_DEPTH if is_siege and hostile and speed else speed):
        ring, done = done, found
        for index in range(ring, done):
            source = board.spots[index]
            halts = step >= speed or passability[source] == SLOW or board.flags_beside[source] & halting != 0
            if index and halts and not (is_siege and _has_structure(board, source, hostile)):
                continue
            onward = board.came_by[index]
            for turn in range(3 if index else 6):
                way = board.onward[onward + turn]
                cell = source + board.steps[first_step + way]
                is_open = (passability[cell] != BLOCKED) & (board.holder_flag[cell] & hostile == 0)
                if is_siege and _has_structure(board, cell, hostile):
                    is_open = _lets_through(board, cell, hostile)
                board.spots[found], board.came_by[found] = cell, 3 * way
                found += (board.seen[cell] != stamp) & is_open
                board.seen[cell] = stamp
    for way in range(6 if charge > speed else 0):
        cell = start
        for _ in range(charge):
            cell += board.steps[first_step + way]
            if board.holder_flag[cell] & hostile:
                break
            if is_siege and _has_structure(board, cell, hostile):
                continue
            if passability[cell] == BLOCKED:
                break
            board.spots[found] = cell
            found += board.seen[cell] != stamp
            if passability[cell] == SLOW or board.flags_beside[cell] & halting:
                break
    return found


def _has_structure(board: Board, cell: int, hostile: int) -> bool:
    """To PCs, one that is hidden is not there."""
    unit = board.holder[cell]
    return unit != NOBODY and board.is_structure[unit] != 0 and (hostile != 0 or board.hidden[unit] == 0)


def _lets_through(board: Board, cell: int, hostile: int) -> bool:
    return board.holder_flag[cell] & hostile == 0 if hostile else board.obstacle[cell] != ENEMY_STRUCTURE


def list_free_spots(board: Board, unit: int, first_step: int) -> int:
    """Fill `spots` with a unit's own cell and those where its move can end, and say how many."""
    move_type, hostile, spots = board.move_type[unit], board.hostile[board.team[unit]], 1
    reach = find_reach(
        board, board.at[unit], move_type, board.speed[unit], board.charge[unit], hostile, first_step
    )
    for index in range(1, reach):
        board.spots[spots] = board.spots[index]
        spots += board.holder_flag[board.spots[index]] == 0
    return spots
