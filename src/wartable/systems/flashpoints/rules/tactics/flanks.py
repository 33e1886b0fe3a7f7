"""Going round the end of the enemy's line. Left and right are an army's own, as it faced at the start."""

from wartable.systems.flashpoints.rules.tactics.board import BLOCKED, NOWHERE, Board
from wartable.systems.flashpoints.rules.tactics.ground import distance

CLEARANCE = 2
"""How wide of the last enemy in the line a unit aims."""


def _forward(board: Board, team: int, cell: int) -> int:
    q, r = board.front_q[team], board.front_r[team]
    return board.q[cell] * (2 * q + r) + board.r[cell] * (q + 2 * r)


def _outward(board: Board, team: int, cell: int, hand: int) -> int:
    """How far out a cell lies, to the right for a `hand` of 1 and to the left for -1."""
    return hand * (board.front_q[team] * board.r[cell] - board.front_r[team] * board.q[cell])


def flank_goal(board: Board, unit: int, hand: int) -> int:
    """The cell beyond the end of the enemy's line, or `NOWHERE` once the unit is round and should close."""
    team, here = board.team[unit], board.at[unit]
    end = board.at[board.foe[0]]
    for index in range(1, board.foes):
        end = _outer(board, team, end, board.at[board.foe[index]], hand)
    if _forward(board, team, here) >= _forward(board, team, end):
        return NOWHERE
    point = end
    for _ in range(CLEARANCE):
        source = point
        for way in range(6):
            if board.passability[board.move_type[unit]][source + board.steps[way]] != BLOCKED:
                point = _outer(board, team, point, source + board.steps[way], hand)
    return point if distance(board, here, point) > 1 else NOWHERE


def _outer(board: Board, team: int, one: int, other: int, hand: int) -> int:
    """Of two cells, the farther out, or else the farther forward."""
    lead = _outward(board, team, other, hand) - _outward(board, team, one, hand)
    return (
        other
        if lead > 0 or (lead == 0 and _forward(board, team, other) > _forward(board, team, one))
        else one
    )
