"""Scores the hexes in a unit's reach, and picks the best.

Most of a forecast's time goes here. Lists are filled by adding 0 or 1 to their length, and a list's best is
the largest `score * _PLACES - place`, because an `if` that goes either way at random stalls the processor.
"""

from wartable.systems.flashpoints.rules.integer.codes import MELEE, NOBODY
from wartable.systems.flashpoints.rules.integer.sieges import can_shoot_at
from wartable.systems.flashpoints.rules.tactics.board import HEX, NOWHERE, OPEN, Board
from wartable.systems.flashpoints.rules.tactics.ground import (
    distance,
    distance_squared,
    faces_enemy,
    first_beside,
    gap,
    has_room,
    in_open_melee,
    troop_ways,
)
from wartable.systems.flashpoints.rules.tactics.matchups import die, is_hopeless
from wartable.systems.flashpoints.rules.tactics.nearest_foe import nearest_foe
from wartable.systems.flashpoints.rules.tactics.obstacles import gait_of
from wartable.systems.flashpoints.rules.tactics.random_numbers import first_step
from wartable.systems.flashpoints.rules.tactics.reach import list_free_spots
from wartable.systems.flashpoints.rules.tactics.routes import route_to, walk

ATTACK, LAST_RESORT, STALK, DEFEND, TRAVEL, SKIRT = range(6)
"""How a unit treats the enemies on its way to a goal:

ATTACK       it fights any, unless the fight is hopeless
LAST_RESORT  it fights any
STALK        it fights the one on the goal
DEFEND       it fights any that it can without leaving the goal unguarded
TRAVEL       it fights only those that it cannot get past
SKIRT        it keeps away from them
"""
GUARDED = 2
"""How far from its post a guard will go to fight."""
HOPELESS = -1000

_PLACES = 1 << 16
_LOWEST = -(1 << 60)


def melee_score(board: Board, unit: int, cell: int) -> int:
    """How good the melees on a cell would be: below half of `HOPELESS` if any is that."""
    score, ways = 0, troop_ways(board, unit, cell)
    while ways:
        there, ways = first_beside(board, cell, ways), ways & ways - 1
        enemy = board.holder[there]
        ours, theirs = (
            die(board, unit, cell, enemy, there, MELEE),
            die(board, enemy, there, unit, cell, MELEE),
        )
        score += min(max(ours - theirs, -8), 8) - 1 + HOPELESS * is_hopeless(ours, theirs)
    return score


def is_hard_pressed(board: Board, unit: int) -> bool:
    """Whether a unit next to the enemy should leave: it is a shooter, or its fight is hopeless."""
    return board.range[unit] > 1 or melee_score(board, unit, board.at[unit]) < HOPELESS // 2


def best_spot(board: Board, unit: int, goal: int, heading: int, stance: int) -> int:
    """A place to shoot from, or else a place to fight, or else the nearest to the goal.

    `heading` is the goal to give to `route_to`: the same cell, or `ANY_FOE`.
    """
    spots, cell = list_free_spots(board, unit, first_step(board, unit)), NOWHERE
    if stance < TRAVEL and board.range[unit] > 1:
        cell = _to_shoot(board, unit, spots, goal, stance)
    elif stance < TRAVEL:
        cell = _to_fight(board, unit, spots, goal, stance)
    if cell == NOWHERE:
        cell = _nearest(board, unit, spots, goal, heading, stance)
        if cell == board.at[unit] and stance != SKIRT:
            board.stalled_unit[board.stalled], board.stalled_heading[board.stalled] = unit, heading
            board.stalled += 1
    return cell


def _to_shoot(board: Board, unit: int, spots: int, goal: int, stance: int) -> int:
    """As far off as its range allows, from above if it can, and best of all from a rampart."""
    target = board.at[nearest_foe(board, board.at[unit])] if stance == DEFEND else goal
    best, most, foe = NOWHERE, _LOWEST, board.holder[target]
    if foe != NOBODY and not can_shoot_at(board.shoots_structures[unit], board.is_structure[foe]):
        return NOWHERE
    for index in range(spots):
        cell = board.spots[index]
        far = distance(board, cell, target)
        score = 2 * far + (board.height[cell] > board.height[target])
        score += 100 * board.is_fortified[board.terrain[cell]]
        strays = stance == DEFEND and distance(board, cell, goal) > GUARDED
        if far <= board.range[unit] and score > most and not strays and not in_open_melee(board, unit, cell):
            best, most = cell, score
    return best


def _to_fight(board: Board, unit: int, spots: int, goal: int, stance: int) -> int:
    max_distance = 1 if stance == STALK else GUARDED if stance == DEFEND else _PLACES
    fights = 0
    for index in range(spots):
        board.fights[fights] = board.spots[index]
        fights += faces_enemy(board, unit, board.spots[index])
    most = _LOWEST
    for index in range(fights):
        cell = board.fights[index]
        far = distance(board, cell, goal)
        if far <= max_distance:
            most = max(most, (melee_score(board, unit, cell) * HEX - far) * _PLACES - index)
    least = HOPELESS // 2 * HEX * _PLACES if stance == ATTACK else _LOWEST
    return board.fights[-most & _PLACES - 1] if most > least else NOWHERE


def _nearest(board: Board, unit: int, spots: int, goal: int, heading: int, stance: int) -> int:
    route, contact_penalty = (
        route_to(board, gait_of(board, unit), heading),
        3 * HEX if stance == SKIRT else HEX // 2,
    )
    most = _LOWEST
    for index in range(spots):
        cell = board.spots[index]
        score = _nearness(board, route, cell, goal) - contact_penalty * faces_enemy(board, unit, cell)
        most = max(most, score * _PLACES - index)
    return board.spots[-most & _PLACES - 1]


def _nearness(board: Board, route: int, cell: int, goal: int) -> int:
    """On foot, and then in a straight line. One hex nearer scores `HEX`, and lesser sums break ties."""
    if route < 0:
        return -gap(board, cell, goal)
    return -HEX * walk(board, route, cell) - distance_squared(board, cell, goal)


def greedy_move(board: Board, unit: int, goal: int, route: int) -> int:
    """Where a march ends if each step is to the hex nearest the goal, or `NOWHERE` if it is not so easy."""
    cell, enemies = board.at[unit], board.enemies_beside[board.team[unit]]
    if enemies[cell]:
        return NOWHERE
    for left in range(board.speed[unit], 0, -1):
        step = cell + board.steps[_way_towards(board, cell, goal, board.seed >> unit % 32 & 1)]
        strays = route >= 0 and walk(board, route, step) >= walk(board, route, cell)
        cell = (
            _step_aside(board, unit, cell, goal, route, left)
            if strays or _is_barred(board, unit, step, left)
            else step
        )
        if cell == NOWHERE or enemies[cell]:
            return NOWHERE
    return cell


def _way_towards(board: Board, cell: int, goal: int, lean: int) -> int:
    """The way that points most nearly at the goal. `lean`, 0 or 1, chooses between two that point as well."""
    q, r = board.q[goal] - board.q[cell], board.r[goal] - board.r[cell]
    is_back = q + 2 * r + lean <= 0
    return 3 * is_back + ((r - q + lean > 0) ^ is_back) + ((2 * q + r + lean <= 0) ^ is_back)


def _is_barred(board: Board, unit: int, cell: int, steps_left: int) -> bool:
    """A march goes on only from open ground, and ends only where there is room."""
    if steps_left > 1:
        return board.passability[board.move_type[unit]][cell] != OPEN
    return not has_room(board, unit, cell)


def _step_aside(board: Board, unit: int, cell: int, goal: int, route: int, steps_left: int) -> int:
    """The best of the steps that get nearer on foot, or `NOWHERE`."""
    first = first_step(board, unit)
    most = least = -HEX * walk(board, route, cell) * _PLACES
    for way in range(6):
        step = cell + board.steps[first + way]
        score = _nearness(board, route, step, goal) * _PLACES - way
        most = max(most, score + _LOWEST * _is_barred(board, unit, step, steps_left))
    return NOWHERE if most == least else cell + board.steps[first + (-most & _PLACES - 1)]


def step_back(board: Board, unit: int, threat: int) -> int:
    """The safest of a unit's hex and those beside it: by fewest enemies, then farthest from a threat."""
    here, first = board.at[unit], first_step(board, unit)
    best, most = here, _LOWEST
    for way in range(-1, 6):
        cell = here if way < 0 else here + board.steps[first + way]
        if way < 0 or has_room(board, unit, cell):
            score = 2 * distance_squared(board, cell, threat) + (board.height[cell] > board.height[threat])
            score -= HEX * board.way_count[troop_ways(board, unit, cell)]
            if score > most:
                best, most = cell, score
    return best
