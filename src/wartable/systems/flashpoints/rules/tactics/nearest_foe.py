"""A team's foes, and which of them is nearest to a cell."""

from wartable.systems.flashpoints.rules.integer.codes import NOBODY
from wartable.systems.flashpoints.rules.tactics.board import ENEMY_STRUCTURE, HEX, Board
from wartable.systems.flashpoints.rules.tactics.ground import distance_squared

FEW = 40
"""With more foes than this, they are indexed by row. With fewer, looking at them all is quicker."""
_FAR = 1 << 60
_PLACE_BITS = 12
_PLACES = 1 << _PLACE_BITS
"""A number times this, plus a place in `foe`, sorts by the number first."""
_NO_END = _PLACES * _PLACES


def list_foes(board: Board, team: int) -> None:
    """List a team's movers, and its foes: the troops in sight, or else hidden ones, or else structures."""
    foes = movers = 0
    for last_rank in range(4):
        movers = 0
        for place in range(board.fighting):
            unit = board.foe[foes] = board.mover[movers] = board.queue[place]
            foes += (board.team[unit] != team) & (
                board.hidden[unit] + 2 * board.is_structure[unit] <= last_rank
            )
            movers += (board.team[unit] == team) & (board.moved[unit] == 0)
        if foes:
            break
    for index in range(foes):
        board.foe_point[index] = board.point[board.at[board.foe[index]]]
    board.foes, board.movers, board.foe_listings = foes, movers, board.foe_listings + 1
    if foes > FEW:
        _index_by_row(board)


def _gap_to_foe(board: Board, cell: int, index: int) -> int:
    return board.gaps[board.centre + board.point[cell] - board.foe_point[index]]


def _east(board: Board, cell: int) -> int:
    """In half hexes."""
    return 2 * board.q[cell] + board.r[cell]


def nearest_foe(board: Board, cell: int) -> int:
    """In a straight line. Of two that are as near, the one listed first."""
    least = _FAR
    if board.foes <= FEW:
        for index in range(board.foes):
            least = min(least, (_gap_to_foe(board, cell, index) & HEX - 1) * _PLACES + index)
    else:
        x, r = _east(board, cell), board.r[cell]
        least_across = max(board.foes_west - x, x - board.foes_east, 0)
        for gap in range(board.rows):
            if _distance_key(least_across, gap, 0) > least:
                break
            north, south = max(r - gap, 0), min(r + gap, board.rows - 1)
            least = min(least, _least_in_row(board, x, north, gap), _least_in_row(board, x, south, gap))
    return board.foe[least & _PLACES - 1]


def list_foes_within(board: Board, cell: int, reach: int) -> int:
    """Fill `nearby` with the places in `foe` of those within so many hexes, and say how many."""
    x, r, found = _east(board, cell), board.r[cell], 0
    if board.foes <= FEW:
        for index in range(board.foes):
            board.nearby[found] = index
            found += _gap_to_foe(board, cell, index) < (reach + 1) * HEX
        return found
    for row in range(max(r - reach, 0), min(r + reach + 1, board.rows)):
        index = board.row_first[row]
        while index != NOBODY:
            board.nearby[found] = index
            found += abs(board.foe_x[index] - x) + abs(row - r) <= 2 * reach
            index = board.row_next[index]
    return found


def nearest_structure(board: Board, unit: int) -> int:
    """Of the enemy's that are in sight, or `NOBODY`."""
    best, least = NOBODY, _FAR
    for index in range(board.obstacles):
        cell = board.obstacle_at[index]
        far = distance_squared(board, board.at[unit], cell)
        if board.obstacle[cell] == ENEMY_STRUCTURE and far < least:
            best, least = board.holder[cell], far
    return best


def _distance_key(half_hexes_across: int, rows_down: int, index: int) -> int:
    """Sorts by the distance in a straight line, and then by a place in `foe`."""
    return (half_hexes_across * half_hexes_across + 3 * rows_down * rows_down) * _PLACES + index


def _index_by_row(board: Board) -> None:
    for row in range(board.rows):
        board.row_first[row], board.row_west[row], board.row_east[row] = NOBODY, _NO_END, -_NO_END
    board.foes_west, board.foes_east = _NO_END, 0
    for index in range(board.foes):
        cell = board.at[board.foe[index]]
        x = board.foe_x[index] = _east(board, cell)
        row = board.r[cell]
        board.foes_west, board.foes_east = min(board.foes_west, x), max(board.foes_east, x)
        board.row_west[row] = min(board.row_west[row], x * _PLACES + index)
        board.row_east[row] = max(board.row_east[row], x * _PLACES + index)
        board.row_next[index], board.row_first[row] = board.row_first[row], index


def _least_in_row(board: Board, x: int, row: int, gap: int) -> int:
    """From beyond either end of a row's foes, the one at that end is the nearest."""
    west, east = board.row_west[row], board.row_east[row]
    if (west < x * _PLACES) & (x * _PLACES < east):
        least, index = _FAR, board.row_first[row]
        while index != NOBODY:
            least, index = (
                min(least, _distance_key(board.foe_x[index] - x, gap, index)),
                board.row_next[index],
            )
        return least
    end = west if x * _PLACES <= west else east
    return _distance_key((end >> _PLACE_BITS) - x, gap, end & _PLACES - 1)
