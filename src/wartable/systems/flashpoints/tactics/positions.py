"""Which of the hexes in its reach a unit likes best."""

from wartable.systems.flashpoints.tactics.board import MELEE, NOBODY, Board
from wartable.systems.flashpoints.tactics.ground import (
    distance,
    enemies_beside,
    find_reach,
    has_room,
    in_contact,
    seen_enemy,
    span,
)
from wartable.systems.flashpoints.tactics.luck import bearings
from wartable.systems.flashpoints.tactics.matchups import die, is_hopeless
from wartable.systems.flashpoints.tactics.routes import route_to, walk
from wartable.systems.flashpoints.tactics.targets import nearest_foe

ATTACK, LAST_RESORT, STALK, TRAVEL, SKIRT, DEFEND = range(6)
"""How a unit takes the enemies on its way to a goal:

ATTACK       it fights any that it has hope against
LAST_RESORT  it fights any
STALK        it fights the one on the goal
TRAVEL       it fights only those that it cannot get past
SKIRT        it gives them a wide berth
DEFEND       it fights any that it can without leaving the goal unguarded
"""
GUARDED = 2
"""How far from its post a guard will go to fight."""
HOPELESS = -1000

_HEX = 1 << 20
"""The worth of being one hex nearer to the goal. Lesser sums break ties."""
_ACTION = 1 << 40
"""The worth of a fight or a shot, which is more than any march."""
_LOWEST = -(1 << 60)


def prospects(board: Board, unit: int, cell: int) -> int:
    """How good the melees on a cell would be: below half of `HOPELESS` if any is that."""
    worth = 0
    for way in range(6):
        there = cell + board.steps[way]
        enemy = seen_enemy(board, unit, there)
        if enemy != NOBODY:
            ours, theirs = (
                die(board, unit, cell, enemy, there, MELEE),
                die(board, enemy, there, unit, cell, MELEE),
            )
            worth += min(max(ours - theirs, -8), 8) - 1 + HOPELESS * is_hopeless(ours, theirs)
    return worth


def best_spot(board: Board, unit: int, goal: int, stance: int) -> int:
    here = board.at[unit]
    gait, hostile = board.gait[unit], board.hostile[board.team[unit]]
    spots = find_reach(
        board, here, gait, board.speed[unit], board.charge[unit], hostile, bearings(board, unit)
    )
    route = route_to(board, gait, goal)
    shoots = board.range[unit] > 1 and stance != TRAVEL and stance != SKIRT
    quarry = board.at[nearest_foe(board, here)] if shoots and stance == DEFEND else goal
    best, most = here, _LOWEST
    for index in range(spots):
        cell = board.spots[index]
        if index and board.banner[cell]:
            continue
        worth = -_HEX * walk(board, route, cell) - span(board, cell, goal)
        may_act = stance != DEFEND or distance(board, cell, goal) <= GUARDED
        if enemies_beside(board, unit, cell):
            worth += _contact(board, unit, cell, goal, stance if may_act and not shoots else TRAVEL, worth)
        elif shoots and may_act and distance(board, cell, quarry) <= board.range[unit]:
            worth = _ACTION + 2 * distance(board, cell, quarry) + (board.height[cell] > board.height[quarry])
        if worth > most:
            best, most = cell, worth
    return best


def _contact(board: Board, unit: int, cell: int, goal: int, stance: int, nearness: int) -> int:
    """What standing next to the enemy adds to a cell's worth."""
    if stance == SKIRT:
        return -3 * _HEX
    if stance == TRAVEL or (stance == STALK and distance(board, cell, goal) > 1):
        return -_HEX // 2
    worth = prospects(board, unit, cell)
    if stance == ATTACK and worth < HOPELESS // 2:
        return -_HEX // 2
    return _ACTION + worth * _HEX + nearness // _HEX - nearness


def step_back(board: Board, unit: int) -> int:
    """The safest of a unit's hex and the free ones beside it: by fewest enemies, then farthest off."""
    here, first = board.at[unit], bearings(board, unit)
    threat = board.at[nearest_foe(board, here)]
    best, most = here, _LOWEST
    for way in range(-1, 6):
        cell = here if way < 0 else here + board.steps[first + way]
        if way < 0 or has_room(board, unit, cell):
            worth = 2 * span(board, cell, threat) + (board.height[cell] > board.height[threat])
            worth -= _HEX * enemies_beside(board, unit, cell)
            if worth > most:
                best, most = cell, worth
    return best


def is_hard_pressed(board: Board, unit: int) -> bool:
    """Whether a unit is in a melee that it would rather leave."""
    here = board.at[unit]
    return in_contact(board, unit, here) and (
        board.range[unit] > 1 or prospects(board, unit, here) < HOPELESS // 2
    )
