"""The cells that a mover can reach (F9, F20-F23, G1, G4)."""

from wartable.systems.flashpoints.rules.integer.codes import NOBODY
from wartable.systems.flashpoints.rules.integer.sieges import GATE_DEPTH
from wartable.systems.flashpoints.rules.tactics.board import BLOCKED, ENEMY_STRUCTURE, EVERY_WAY, SLOW, Board
from wartable.systems.flashpoints.rules.tactics.ground import has_room


def find_reach(
    board: Board, start: int, move_type: int, speed: int, charge: int, team: int, first_step: int
) -> int:
    """Fill `spots` with the cells in reach, `start` first, and say how many. Friends may hold some.

    The team of PCs is NOBODY: they pass through all troops, and go by the structures last surveyed.
    """
    passability, stamp, is_siege = board.passability[move_type], board.stamp + 1, board.is_siege
    hostile, enemies = 0 if team == NOBODY else ~(1 << team), board.enemies_beside[max(team, 0)]
    halting = -1 if hostile and board.zones_of_control else 0
    board.stamp, board.seen[start], board.spots[0], board.came_by[0] = stamp, stamp, start, EVERY_WAY
    done, found = 0, 1
    for step in range(speed + GATE_DEPTH if is_siege and hostile and speed else speed):
        ring, done = done, found
        for index in range(ring, done):
            source = board.spots[index]
            halts = step >= speed or passability[source] == SLOW or enemies[source] & halting != 0
            if index and halts and not (is_siege and _has_structure(board, source, hostile)):
                continue
            onward = board.came_by[index]
            for turn in range(3 if index else 6):
                way = board.onward[onward + turn]
                cell = source + board.steps[first_step + way]
                is_open = passability[cell] & BLOCKED | board.holder_flag[cell] & hostile == 0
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
            if passability[cell] == SLOW or enemies[cell] & halting:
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
    if board.speed[unit] == board.charge[unit] == 2 and not board.is_siege:
        return _list_within_two(board, unit, first_step)
    move_type, team, spots = board.move_type[unit], board.team[unit], 1
    reach = find_reach(
        board, board.at[unit], move_type, board.speed[unit], board.charge[unit], team, first_step
    )
    for index in range(1, reach):
        board.spots[spots] = board.spots[index]
        spots += board.holder_flag[board.spots[index]] == 0
    return spots


def _list_within_two(board: Board, unit: int, first_step: int) -> int:
    """Most troops have Speed 2, which needs no search: each farther cell lies beyond one or two near ones."""
    here, team, passability = board.at[unit], board.team[unit], board.passability[board.move_type[unit]]
    board.spots[0], spots, stopped = here, 1, 0
    for way in range(6):
        cell = board.spots[spots] = here + board.steps[first_step + way]
        spots += has_room(board, unit, cell)
        stopped |= (passability[cell] | board.holder_flag[cell] & ~(1 << team) != 0) << way
    for way in range(6 if board.zones_of_control else 0):
        stopped |= (board.enemies_beside[team][here + board.steps[first_step + way]] != 0) << way
    for way in range(6):
        following, step = (way + 1) % 6, board.steps[first_step + way]
        ahead = board.spots[spots] = here + 2 * step
        spots += has_room(board, unit, ahead) & ~stopped >> way
        between = board.spots[spots] = here + step + board.steps[first_step + following]
        spots += has_room(board, unit, between) & ~(stopped >> way & stopped >> following)
    return spots
