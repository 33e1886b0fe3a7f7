"""Who stands where, and where they can go (F9, F20-F23)."""

from wartable.systems.flashpoints.tactics.board import BLOCKED, NOBODY, NOWHERE, SLOW, Board


def distance(board: Board, one: int, other: int) -> int:
    q, r = board.q[one] - board.q[other], board.r[one] - board.r[other]
    return max(abs(q), abs(r), abs(q + r))


def span(board: Board, one: int, other: int) -> int:
    """The square of the distance on paper, which tells straight ahead from off to one side."""
    q, r = board.q[one] - board.q[other], board.r[one] - board.r[other]
    return q * q + q * r + r * r


def put(board: Board, unit: int, cell: int) -> None:
    flag = board.flag[board.team[unit]]
    board.at[unit], board.holder[cell], board.banner[cell] = cell, unit, flag
    for way in range(6):
        board.beside[cell + board.steps[way]] += flag


def lift(board: Board, unit: int) -> None:
    cell, flag = board.at[unit], board.flag[board.team[unit]]
    board.at[unit], board.holder[cell], board.banner[cell] = NOWHERE, NOBODY, 0
    for way in range(6):
        board.beside[cell + board.steps[way]] -= flag


def in_contact(board: Board, unit: int, cell: int) -> bool:
    """Whether an enemy, seen or not, is next to a cell."""
    return board.beside[cell] & board.hostile[board.team[unit]] != 0


def seen_enemy(board: Board, unit: int, cell: int) -> int:
    """The enemy on a cell, unless it is hidden."""
    if board.banner[cell] & board.hostile[board.team[unit]] and not board.hidden[board.holder[cell]]:
        return board.holder[cell]
    return NOBODY


def enemies_beside(board: Board, unit: int, cell: int) -> int:
    """How many that can be seen."""
    enemies = 0
    if in_contact(board, unit, cell):
        for way in range(6):
            enemies += seen_enemy(board, unit, cell + board.steps[way]) != NOBODY
    return enemies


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
                # Adding in place of an `if` spares the processor a guess that it often gets wrong.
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
