"""Which of the hexes in its reach a unit likes best.

Most of a forecast's time goes here. Lists are filled by adding 0 or 1 to their length, and a list's best is
the largest `worth * _PLACES - place`, because an `if` that goes either way at random stalls the processor.
"""

from wartable.systems.flashpoints.rules.tactics.board import BLOCKED, MELEE, NOWHERE, SLOW, Board
from wartable.systems.flashpoints.rules.tactics.ground import (
    distance,
    faces_enemy,
    find_reach,
    has_room,
    list_enemies,
    span,
)
from wartable.systems.flashpoints.rules.tactics.matchups import die, is_hopeless
from wartable.systems.flashpoints.rules.tactics.nearest_foe import nearest_foe
from wartable.systems.flashpoints.rules.tactics.random_numbers import bearings
from wartable.systems.flashpoints.rules.tactics.routes import route_to, walk

ATTACK, LAST_RESORT, STALK, DEFEND, TRAVEL, SKIRT = range(6)
"""How a unit takes the enemies on its way to a goal:

ATTACK       it fights any that it has hope against
LAST_RESORT  it fights any
STALK        it fights the one on the goal
DEFEND       it fights any that it can without leaving the goal unguarded
TRAVEL       it fights only those that it cannot get past
SKIRT        it gives them a wide berth
"""
GUARDED = 2
"""How far from its post a guard will go to fight."""
HOPELESS = -1000

_HEX = 1 << 20
"""The worth of being one hex nearer to the goal. Lesser sums break ties."""
_PLACES = 1 << 16
_LOWEST = -(1 << 60)


def prospects(board: Board, unit: int, cell: int) -> int:
    """How good the melees on a cell would be: below half of `HOPELESS` if any is that."""
    worth = 0
    for index in range(list_enemies(board, unit, cell)):
        there = board.near[index]
        enemy = board.holder[there]
        ours, theirs = (
            die(board, unit, cell, enemy, there, MELEE),
            die(board, enemy, there, unit, cell, MELEE),
        )
        worth += min(max(ours - theirs, -8), 8) - 1 + HOPELESS * is_hopeless(ours, theirs)
    return worth


def is_hard_pressed(board: Board, unit: int) -> bool:
    """Whether a unit that faces the enemy would rather be elsewhere."""
    return board.range[unit] > 1 or prospects(board, unit, board.at[unit]) < HOPELESS // 2


def best_spot(board: Board, unit: int, goal: int, heading: int, stance: int) -> int:
    """A place to shoot from, or else a place to fight, or else the nearest to the goal.

    `heading` is the goal as a route knows it.
    """
    spots = _free_spots(board, unit)
    cell = NOWHERE
    if stance < TRAVEL and board.range[unit] > 1:
        cell = _to_shoot(board, unit, spots, goal, stance)
    elif stance < TRAVEL:
        cell = _to_fight(board, unit, spots, goal, stance)
    return _nearest(board, unit, spots, goal, heading, stance) if cell == NOWHERE else cell


def _free_spots(board: Board, unit: int) -> int:
    gait, hostile, first = board.gait[unit], board.hostile[board.team[unit]], bearings(board, unit)
    spots = 1
    for index in range(
        1, find_reach(board, board.at[unit], gait, board.speed[unit], board.charge[unit], hostile, first)
    ):
        board.spots[spots] = board.spots[index]
        spots += board.banner[board.spots[index]] == 0
    return spots


def _to_shoot(board: Board, unit: int, spots: int, goal: int, stance: int) -> int:
    """As far off as its range allows, and from above if it can."""
    quarry = board.at[nearest_foe(board, board.at[unit])] if stance == DEFEND else goal
    best, most = NOWHERE, _LOWEST
    for index in range(spots):
        cell = board.spots[index]
        far = distance(board, cell, quarry)
        worth = 2 * far + (board.height[cell] > board.height[quarry])
        strays = stance == DEFEND and distance(board, cell, goal) > GUARDED
        if far <= board.range[unit] and worth > most and not strays and not faces_enemy(board, unit, cell):
            best, most = cell, worth
    return best


def _to_fight(board: Board, unit: int, spots: int, goal: int, stance: int) -> int:
    leash = 1 if stance == STALK else GUARDED if stance == DEFEND else _PLACES
    fights = 0
    for index in range(spots):
        board.fights[fights] = board.spots[index]
        fights += faces_enemy(board, unit, board.spots[index])
    most = _LOWEST
    for index in range(fights):
        cell = board.fights[index]
        far = distance(board, cell, goal)
        if far <= leash:
            most = max(most, (prospects(board, unit, cell) * _HEX - far) * _PLACES - index)
    least = HOPELESS // 2 * _HEX * _PLACES if stance == ATTACK else _LOWEST
    return board.fights[-most % _PLACES] if most > least else NOWHERE


def _nearest(board: Board, unit: int, spots: int, goal: int, heading: int, stance: int) -> int:
    route, shyness = route_to(board, board.gait[unit], heading), 3 * _HEX if stance == SKIRT else _HEX // 2
    most = _LOWEST
    for index in range(spots):
        cell = board.spots[index]
        worth = (
            -_HEX * walk(board, route, cell)
            - span(board, cell, goal)
            - shyness * faces_enemy(board, unit, cell)
        )
        most = max(most, worth * _PLACES - index)
    return board.spots[-most % _PLACES]


def stride(board: Board, unit: int, goal: int, heading: int) -> int:
    """Where a march ends if each step is to the hex nearest the goal, or `NOWHERE` if it is not so easy."""
    going, hostile = board.going[board.gait[unit]], board.hostile[board.team[unit]]
    route, first, cell = route_to(board, board.gait[unit], heading), bearings(board, unit), board.at[unit]
    for left in range(board.speed[unit], 0, -1):
        most = least = -_HEX * walk(board, route, cell) * _PLACES
        for way in range(6):
            step = cell + board.steps[first + way]
            worth = -_HEX * walk(board, route, step) - span(board, step, goal)
            is_barred = (
                (going[step] == BLOCKED)
                | ((going[step] == SLOW) & (left > 1))
                | ((board.banner[step] != 0) & (left == 1))
            )
            most = max(most, least if is_barred else worth * _PLACES - way)
        cell += board.steps[first + -most % _PLACES]
        if most == least or board.beside[cell] & hostile or board.banner[cell] & hostile:
            return NOWHERE
    return cell


def step_back(board: Board, unit: int, threat: int) -> int:
    """The safest of a unit's hex and those beside it: by fewest enemies, then farthest from a threat."""
    here, first = board.at[unit], bearings(board, unit)
    best, most = here, _LOWEST
    for way in range(-1, 6):
        cell = here if way < 0 else here + board.steps[first + way]
        if way < 0 or has_room(board, unit, cell):
            worth = 2 * span(board, cell, threat) + (board.height[cell] > board.height[threat])
            worth -= _HEX * list_enemies(board, unit, cell)
            if worth > most:
                best, most = cell, worth
    return best
