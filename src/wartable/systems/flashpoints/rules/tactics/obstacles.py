"""The units that routes must reckon with: structures, and friends who stay where they are."""

from wartable.systems.flashpoints.rules.integer.codes import NOBODY
from wartable.systems.flashpoints.rules.tactics.board import (
    BLOCKED,
    CLEAR,
    ENEMY_STRUCTURE,
    FRIEND_STAYS,
    OWN_STRUCTURE,
    SLOW,
    Board,
)
from wartable.systems.flashpoints.rules.tactics.random_numbers import long_hash
from wartable.systems.flashpoints.rules.tactics.stages import stage_of, stays_put

CANNOT_PASS, SHOOTS = 1, 2
"""The low bits of a gait."""


def gait_of(board: Board, unit: int) -> int:
    shoots = board.is_siege != 0 and board.range[unit] > 1
    return board.move_type[unit] << 2 | CANNOT_PASS * (board.speed[unit] < 2) | SHOOTS * shoots


def survey(board: Board, friendly: int, team: int) -> None:
    """Mark the structures of the `friendly` teams (as bits) and of all others, and who stays put in a team.

    Hidden units are left out, or the routes of others would point at them.
    """
    for index in range(board.obstacles):
        board.obstacle[board.obstacle_at[index]] = CLEAR
    board.obstacles, board.surveys = 0, board.surveys + 1
    for place in range(board.fighting if board.has_obstacles else 0):
        unit, kind = board.queue[place], CLEAR
        if board.is_structure[unit]:
            kind = OWN_STRUCTURE if friendly >> board.team[unit] & 1 else ENEMY_STRUCTURE
        elif team != NOBODY and board.team[unit] == team:
            kind = FRIEND_STAYS * (not board.charge[unit] or stays_put(board, unit, stage_of(board, unit)))
        if kind != CLEAR and not board.hidden[unit]:
            board.obstacle[board.at[unit]], board.obstacle_at[board.obstacles] = kind, board.at[unit]
            board.obstacles += 1


def obstacle_for(board: Board, gait: int, cell: int) -> int:
    """A friend is no obstacle to those who can pass through it in one move."""
    kind, passability = board.obstacle[cell], board.passability[gait >> 2]
    if kind != FRIEND_STAYS:
        return kind
    if passability[cell] == BLOCKED:
        return CLEAR
    friends = walls = 0
    for way in range(6):
        friends += board.obstacle[cell + board.steps[way]] == FRIEND_STAYS
        walls += passability[cell + board.steps[way]] == BLOCKED
    is_deep = friends > 0 and friends + walls > 2
    return kind if gait & CANNOT_PASS or passability[cell] == SLOW or is_deep else CLEAR


def obstacles_key(board: Board, gait: int) -> int:
    """A hash of the obstacles that matter to a gait: 0 if none does."""
    if board.gait_survey[gait] != board.surveys:
        key = 0
        for index in range(board.obstacles):
            cell = board.obstacle_at[index]
            kind = obstacle_for(board, gait, cell)
            key ^= 0 if kind == CLEAR else long_hash(4 * cell + kind)
        board.gait_survey[gait], board.gait_key[gait] = board.surveys, key
    return board.gait_key[gait]
