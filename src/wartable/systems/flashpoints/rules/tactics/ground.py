"""Units' places on a board, and the cells that they can reach (F9, F20-F23)."""

from wartable.systems.flashpoints.rules.integer.codes import NOBODY
from wartable.systems.flashpoints.rules.tactics.board import BLOCKED, NOWHERE, SLOW, Board


def distance(board: Board, one: int, other: int) -> int:
    q, r = board.q[one] - board.q[other], board.r[one] - board.r[other]
    return max(abs(q), abs(r), abs(q + r))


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


def reveal(board: Board, unit: int) -> None:
    if board.hidden[unit]:
        _add_to_neighbours(board, board.at[unit], 0, -board.holder_flag[board.at[unit]])
        board.hidden[unit] = 0


def _add_to_neighbours(board: Board, cell: int, flag: int, hidden_flag: int) -> None:
    for way in range(6):
        board.flags_beside[cell + board.steps[way]] += flag
    for way in range(6 if hidden_flag else 0):
        board.hidden_beside[cell + board.steps[way]] += hidden_flag


def in_contact(board: Board, unit: int, cell: int) -> bool:
    """Whether an enemy, seen or not, is next to a cell."""
    return board.flags_beside[cell] & board.hostile[board.team[unit]] != 0


def faces_enemy(board: Board, unit: int, cell: int) -> bool:
    """Whether an enemy that can be seen is next to a cell."""
    return (board.flags_beside[cell] - board.hidden_beside[cell]) & board.hostile[board.team[unit]] != 0


def is_clear_of_enemies(board: Board, unit: int, reach: int) -> bool:
    """True only if no enemy is within so many hexes. One a little farther off may make it false as well."""
    here, around = board.at[unit], 0
    for row in range(1 - reach, reach):
        middle = here + row * board.width
        for cell in range(max(middle + 1 - reach, 0), min(middle + reach, board.cells)):
            around |= board.flags_beside[cell]
    return around & board.hostile[board.team[unit]] == 0


def list_enemies(board: Board, unit: int, cell: int) -> int:
    """Fill `near` with the cells beside this one that have an enemy in sight, and say how many."""
    hostile, found = board.hostile[board.team[unit]], 0
    for way in range(6):
        there = board.near[found] = cell + board.steps[way]
        found += board.holder_flag[there] & hostile != 0
    if board.hidden_beside[cell]:
        every, found = found, 0
        for index in range(every):
            there = board.near[found] = board.near[index]
            found += 1 - board.hidden[board.holder[there]]
    return found


def has_room(board: Board, unit: int, cell: int) -> bool:
    return board.holder_flag[cell] == 0 and board.passability[board.move_type[unit]][cell] != BLOCKED


def find_reach(
    board: Board, start: int, move_type: int, speed: int, charge: int, hostile: int, first_step: int
) -> int:
    """Fill `spots` with the cells in reach, `start` first, and say how many. Friends may hold some."""
    passability, stamp = board.passability[move_type], board.stamp + 1
    halting = hostile if board.zones_of_control else 0
    board.stamp, board.seen[start], board.spots[0] = stamp, stamp, start
    done, found = 0, 1
    for _ in range(speed):
        ring, done = done, found
        for index in range(ring, done):
            source = board.spots[index]
            if index and (passability[source] == SLOW or board.flags_beside[source] & halting):
                continue
            for way in range(6):
                cell = source + board.steps[first_step + way]
                board.spots[found] = cell
                found += (
                    (board.seen[cell] != stamp)
                    & (passability[cell] != BLOCKED)
                    & (board.holder_flag[cell] & hostile == 0)
                )
                board.seen[cell] = stamp
    for way in range(6 if charge > speed else 0):
        cell = start
        for _ in range(charge):
            cell += board.steps[first_step + way]
            if passability[cell] == BLOCKED or board.holder_flag[cell] & hostile:
                break
            board.spots[found] = cell
            found += board.seen[cell] != stamp
            if passability[cell] == SLOW or board.flags_beside[cell] & halting:
                break
    return found
