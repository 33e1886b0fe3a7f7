"""Units' places on a board, and the enemies beside them (F25, G1, G3)."""

from wartable.systems.flashpoints.rules.integer.codes import NOBODY
from wartable.systems.flashpoints.rules.integer.sieges import have_melee
from wartable.systems.flashpoints.rules.tactics.board import (
    ALL_WAYS,
    BLOCKED,
    HEX,
    HEX_BITS,
    NOWHERE,
    Board,
    add_record,
)


def gap(board: Board, one: int, other: int) -> int:
    """Sorts by `distance`, and then by `distance_squared`."""
    return board.gaps[board.centre + board.point[one] - board.point[other]]


def distance(board: Board, one: int, other: int) -> int:
    return gap(board, one, other) >> HEX_BITS


def distance_squared(board: Board, one: int, other: int) -> int:
    """Euclidean, so that of two cells at the same hex distance the one straight ahead is nearer."""
    return gap(board, one, other) & HEX - 1


def place_unit(board: Board, unit: int, cell: int) -> None:
    board.at[unit], board.holder[cell], board.holder_flag[cell] = cell, unit, 1 << board.team[unit]
    _toggle_beside(board, unit, cell)


def remove_unit(board: Board, unit: int) -> None:
    cell = board.at[unit]
    board.at[unit], board.holder[cell], board.holder_flag[cell] = NOWHERE, NOBODY, 0
    _toggle_beside(board, unit, cell)


def move_unit(board: Board, unit: int, cell: int, how: int) -> None:
    if cell != board.at[unit]:
        remove_unit(board, unit)
        place_unit(board, unit, cell)
        board.moved[unit] = 1
        add_record(board, how, unit, cell, 0, 0)


def reveal(board: Board, unit: int) -> None:
    if board.hidden[unit]:
        _toggle_beside(board, unit, board.at[unit])
        board.hidden[unit] = 0
        _toggle_beside(board, unit, board.at[unit])


def _toggle_beside(board: Board, unit: int, cell: int) -> None:
    """Enter a unit in its enemies' `enemies_beside`, or take it out."""
    bits, team = 65 - (board.hidden[unit] | board.is_structure[unit]), board.team[unit]
    _toggle_ways(board, int(team == 0), cell, bits)
    if board.teams > 2:
        _toggle_for_the_rest(board, team, cell, bits)


def _toggle_for_the_rest(board: Board, team: int, cell: int, bits: int) -> None:
    for other in range(2, board.teams):
        _toggle_ways(board, other - (other <= team), cell, bits)


def _toggle_ways(board: Board, team: int, cell: int, bits: int) -> None:
    """Each of the six neighbours, in the order of the `steps` that lead from them to the cell."""
    beside, above, below = board.enemies_beside[team], cell - board.width, cell + board.width
    beside[cell - 1] ^= bits
    beside[above] ^= bits << 1
    beside[above + 1] ^= bits << 2
    beside[cell + 1] ^= bits << 3
    beside[below] ^= bits << 4
    beside[below - 1] ^= bits << 5


def first_beside(board: Board, cell: int, ways: int) -> int:
    """The cell that the lowest of some ways leads to. `ways &= ways - 1` leaves the rest."""
    return cell + board.lowest_step[ways]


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


def melee_ways(board: Board, unit: int, cell: int) -> int:
    """The ways in which a unit on a cell would have a melee, with any enemy at all."""
    ways = board.enemies_beside[board.team[unit]][cell] >> 6
    return _in_siege(board, unit, cell, ways) if board.is_siege and ways else ways


def troop_ways(board: Board, unit: int, cell: int) -> int:
    """The ways in which a unit on a cell would have a melee with troops that can be seen."""
    ways = board.enemies_beside[board.team[unit]][cell] & ALL_WAYS
    return _in_siege(board, unit, cell, ways) if board.is_siege and ways else ways


def _in_siege(board: Board, unit: int, cell: int, ways: int) -> int:
    melees = 0
    while ways:
        melees |= (ways & -ways) * would_melee(board, unit, cell, first_beside(board, cell, ways))
        ways &= ways - 1
    return melees


def faces_enemy(board: Board, unit: int, cell: int) -> bool:
    return troop_ways(board, unit, cell) != 0


def in_open_melee(board: Board, unit: int, cell: int) -> bool:
    """Whether a unit on a cell has a melee with troops or a structure that can be seen."""
    ways = melee_ways(board, unit, cell)
    while ways and board.hidden[board.holder[first_beside(board, cell, ways)]]:
        ways &= ways - 1
    return ways != 0


def list_enemies_within(board: Board, unit: int, reach: int) -> int:
    """Fill `nearby` with the enemies within so many hexes, and perhaps a few more, and say how many."""
    here, hostile, found = board.at[unit], ~(1 << board.team[unit]), 0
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


def has_room(board: Board, unit: int, cell: int) -> bool:
    return BLOCKED * board.holder_flag[cell] + board.passability[board.move_type[unit]][cell] < BLOCKED
