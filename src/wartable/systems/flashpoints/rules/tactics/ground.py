"""Who stands where, and where they can go (F9, F20-F23)."""

from wartable.systems.flashpoints.rules.tactics.board import BLOCKED, NOBODY, NOWHERE, SLOW, Board


def distance(board: Board, one: int, other: int) -> int:
    q, r = board.q[one] - board.q[other], board.r[one] - board.r[other]
    return max(abs(q), abs(r), abs(q + r))


def span(board: Board, one: int, other: int) -> int:
    """The square of the distance on paper, which tells straight ahead from off to one side."""
    q, r = board.q[one] - board.q[other], board.r[one] - board.r[other]
    return q * q + q * r + r * r


def put(board: Board, unit: int, cell: int) -> None:
    board.at[unit], board.holder[cell], board.banner[cell] = cell, unit, board.flag[board.team[unit]]
    _tell_neighbours(board, cell, board.banner[cell], board.banner[cell] * board.hidden[unit])


def lift(board: Board, unit: int) -> None:
    cell = board.at[unit]
    _tell_neighbours(board, cell, -board.banner[cell], -board.banner[cell] * board.hidden[unit])
    board.at[unit], board.holder[cell], board.banner[cell] = NOWHERE, NOBODY, 0


def reveal(board: Board, unit: int) -> None:
    if board.hidden[unit]:
        _tell_neighbours(board, board.at[unit], 0, -board.banner[board.at[unit]])
        board.hidden[unit] = 0


def _tell_neighbours(board: Board, cell: int, beside: int, lurking: int) -> None:
    for way in range(6):
        board.beside[cell + board.steps[way]] += beside
    for way in range(6 if lurking else 0):
        board.lurking[cell + board.steps[way]] += lurking


def in_contact(board: Board, unit: int, cell: int) -> bool:
    """Whether an enemy, seen or not, is next to a cell."""
    return board.beside[cell] & board.hostile[board.team[unit]] != 0


def faces_enemy(board: Board, unit: int, cell: int) -> bool:
    """Whether an enemy that can be seen is next to a cell."""
    return (board.beside[cell] - board.lurking[cell]) & board.hostile[board.team[unit]] != 0


def is_clear_of_enemies(board: Board, unit: int, reach: int) -> bool:
    """True only if no enemy is within so many hexes. One a little farther off may make it false as well."""
    here, around = board.at[unit], 0
    for row in range(1 - reach, reach):
        middle = here + row * board.width
        for cell in range(max(middle + 1 - reach, 0), min(middle + reach, board.cells)):
            around |= board.beside[cell]
    return around & board.hostile[board.team[unit]] == 0


def list_enemies(board: Board, unit: int, cell: int) -> int:
    """Fill `near` with the cells beside this one that have an enemy in sight, and say how many."""
    hostile, found = board.hostile[board.team[unit]], 0
    for way in range(6):
        there = board.near[found] = cell + board.steps[way]
        found += board.banner[there] & hostile != 0
    if board.lurking[cell]:
        every, found = found, 0
        for index in range(every):
            there = board.near[found] = board.near[index]
            found += 1 - board.hidden[board.holder[there]]
    return found


def has_room(board: Board, unit: int, cell: int) -> bool:
    return board.banner[cell] == 0 and board.going[board.gait[unit]][cell] != BLOCKED


def find_reach(
    board: Board, start: int, gait: int, speed: int, charge: int, hostile: int, bearings: int
) -> int:
    """Fill `spots` with the cells in reach, `start` first, and say how many. Friends may hold some."""
    going, stamp = board.going[gait], board.stamp + 1
    halting = hostile if board.zones_of_control else 0
    board.stamp, board.seen[start], board.spots[0] = stamp, stamp, start
    done, found = 0, 1
    for _ in range(speed):
        ring, done = done, found
        for index in range(ring, done):
            source = board.spots[index]
            if index and (going[source] == SLOW or board.beside[source] & halting):
                continue
            for way in range(6):
                cell = source + board.steps[bearings + way]
                board.spots[found] = cell
                found += (
                    (board.seen[cell] != stamp)
                    & (going[cell] != BLOCKED)
                    & (board.banner[cell] & hostile == 0)
                )
                board.seen[cell] = stamp
    for way in range(6 if charge > speed else 0):
        cell = start
        for _ in range(charge):
            cell += board.steps[bearings + way]
            if going[cell] == BLOCKED or board.banner[cell] & hostile:
                break
            board.spots[found] = cell
            found += board.seen[cell] != stamp
            if going[cell] == SLOW or board.beside[cell] & halting:
                break
    return found
