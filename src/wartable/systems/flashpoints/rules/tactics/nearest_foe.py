"""A team's foes, and which of them is nearest to a cell."""

from wartable.systems.flashpoints.rules.integer.codes import NOBODY
from wartable.systems.flashpoints.rules.tactics.board import ENEMY_STRUCTURE, Board
from wartable.systems.flashpoints.rules.tactics.ground import distance_squared

FEW = 150
"""With more foes than this, they are indexed by row. With fewer, looking at them all is quicker."""
_FAR = 1 << 60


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
        cell = board.at[board.foe[index]]
        board.foe_q[index], board.foe_r[index] = board.q[cell], board.r[cell]
    board.foes, board.movers, board.foe_listings = foes, movers, board.foe_listings + 1
    if foes > FEW:
        _index_by_row(board)


def nearest_foe(board: Board, cell: int) -> int:
    """In a straight line. Of two that are as near, the one listed first."""
    q, r, least = board.q[cell], board.r[cell], _FAR
    if board.foes <= FEW:
        for index in range(board.foes):
            least = min(least, _distance_key(board, q, r, index))
    else:
        for gap in range(board.rows):
            if 3 * gap * gap > 4 * (least >> 12):  # no cell so many rows off is as near
                break
            least = min(least, _least_in_row(board, q, r, r - gap), _least_in_row(board, q, r, r + gap))
    return board.foe[least & 0xFFF]


def list_foes_within(board: Board, cell: int, reach: int) -> int:
    """Fill `nearby` with the places in `foe` of those within so many hexes, and say how many."""
    q, r, found = board.q[cell], board.r[cell], 0
    if board.foes <= FEW:
        for index in range(board.foes):
            board.nearby[found] = index
            found += _hexes_to(board, q, r, index) <= reach
        return found
    for row in range(max(r - reach, 0), min(r + reach + 1, board.rows)):
        index = board.row_first[row]
        while index != NOBODY:
            board.nearby[found] = index
            found += _hexes_to(board, q, r, index) <= reach
            index = board.row_next[index]
    return found


def _hexes_to(board: Board, q: int, r: int, index: int) -> int:
    across, down = board.foe_q[index] - q, board.foe_r[index] - r
    return abs(across) + abs(down) + abs(across + down) >> 1


def nearest_structure(board: Board, unit: int) -> int:
    """Of the enemy's that are in sight, or `NOBODY`."""
    best, least = NOBODY, _FAR
    for index in range(board.obstacles):
        cell = board.obstacle_at[index]
        far = distance_squared(board, board.at[unit], cell)
        if board.obstacle[cell] == ENEMY_STRUCTURE and far < least:
            best, least = board.holder[cell], far
    return best


def _distance_key(board: Board, q: int, r: int, index: int) -> int:
    """The square of the distance to a foe, with the foe's place in `foe` in the low bits."""
    across, down = board.foe_q[index] - q, board.foe_r[index] - r
    return (across * (across + down) + down * down) << 12 | index


def _index_by_row(board: Board) -> None:
    for row in range(board.rows):
        board.row_first[row] = NOBODY
    for index in range(board.foes):
        q, row = board.foe_q[index], board.foe_r[index]
        is_alone = board.row_first[row] == NOBODY
        if is_alone or q < board.foe_q[board.row_west[row]]:
            board.row_west[row] = index
        if is_alone or q > board.foe_q[board.row_east[row]]:
            board.row_east[row] = index
        board.row_next[index], board.row_first[row] = board.row_first[row], index


def _least_in_row(board: Board, q: int, r: int, row: int) -> int:
    """From beyond either end of a row's foes, the one at that end is the nearest."""
    if row < 0 or row >= board.rows or board.row_first[row] == NOBODY:
        return _FAR
    twice_abreast = 2 * q + r - row
    if twice_abreast <= 2 * board.foe_q[board.row_west[row]]:
        return _distance_key(board, q, r, board.row_west[row])
    if twice_abreast >= 2 * board.foe_q[board.row_east[row]]:
        return _distance_key(board, q, r, board.row_east[row])
    least, index = _FAR, board.row_first[row]
    while index != NOBODY:
        least, index = min(least, _distance_key(board, q, r, index)), board.row_next[index]
    return least
