"""Which enemy a unit goes for, and which it shoots at."""

from wartable.systems.flashpoints.rules.integer.codes import FIRST, HUNT, NOBODY, SHOOTING, WAIT
from wartable.systems.flashpoints.rules.integer.losses import is_destroyed, is_exposed
from wartable.systems.flashpoints.rules.integer.sieges import can_shoot_at
from wartable.systems.flashpoints.rules.tactics.board import AIMED, Board, add_record
from wartable.systems.flashpoints.rules.tactics.ground import (
    distance,
    is_walled_off,
    list_enemies_within,
    melee_ways,
)
from wartable.systems.flashpoints.rules.tactics.matchups import die, inflicted_by, is_outclassed
from wartable.systems.flashpoints.rules.tactics.nearest_foe import list_foes_within
from wartable.systems.flashpoints.rules.tactics.obstacles import gait_of
from wartable.systems.flashpoints.rules.tactics.routes import NO_WAY, route_to, short_walk, walk
from wartable.systems.flashpoints.rules.tactics.stages import stage_of

DETOUR = 6
"""How many hexes farther a unit will go for a fight that is not hopeless."""
_LOWEST = -(1 << 60)
_PLACES = 1 << 12
"""A cost times this, plus a place in a list, is least for the first of the cheapest."""


def is_out_of_reach(board: Board, unit: int, foe: int) -> bool:
    """Whether a foe stands on a rampart, where the unit can neither fight it nor shoot at it."""
    is_safe = board.is_siege != 0 and is_walled_off(board, unit, board.at[foe])
    return is_safe and board.range[unit] < 2 and not board.is_structure[foe]


def chosen_foe(board: Board, unit: int, best: int) -> int:
    """The nearest on foot, unless that is hopeless and another is not much farther.

    `best` is the nearest in a straight line.
    """
    here = board.at[unit]
    far = distance(board, here, board.at[best])
    if board.range[unit] > 1 and far <= board.range[unit] + board.speed[unit]:
        return best
    cost = _attack_cost(board, unit, best)
    least = cost * _PLACES
    for each in range(list_foes_within(board, here, cost - 1) if cost > far else 0):
        index = board.nearby[each]
        foe = board.foe[index]
        if distance(board, here, board.at[foe]) * _PLACES + index < least:
            least = min(least, _attack_cost(board, unit, foe) * _PLACES + index)
    return board.foe[least & _PLACES - 1] if least < cost * _PLACES else best


def beatable_foe(board: Board, unit: int, nearest: int) -> int:
    """On a large map: another foe close by, if the nearest, who is hopeless, is close. Or else NOBODY."""
    here = board.at[unit]
    limit = distance(board, here, board.at[nearest]) + DETOUR
    if board.range[unit] > 1 or limit > 2 * DETOUR:
        return NOBODY
    least, route = NO_WAY * _PLACES, route_to(board, gait_of(board, unit), here)
    for each in range(list_foes_within(board, here, limit)):
        index = board.nearby[each]
        foe = board.foe[index]
        may_be_best = distance(board, here, board.at[foe]) * _PLACES + index < least
        if may_be_best and not is_outclassed(board, unit, foe) and not is_out_of_reach(board, unit, foe):
            far = short_walk(board, route, board.at[foe], min(limit, least // _PLACES))
            least = min(least, far * _PLACES + index)
    return board.foe[least & _PLACES - 1] if least < NO_WAY * _PLACES else NOBODY


def _attack_cost(board: Board, unit: int, foe: int) -> int:
    if is_out_of_reach(board, unit, foe):
        return 2 * NO_WAY
    far = walk(board, route_to(board, gait_of(board, unit), board.at[foe]), board.at[unit])
    return far + DETOUR * (board.range[unit] < 2 and is_outclassed(board, unit, foe))


def has_shot(board: Board, unit: int, target: int) -> bool:
    """F12."""
    here = board.at[unit]
    return (
        target != NOBODY
        and board.power[target] > 0
        and board.team[target] != board.team[unit]
        and distance(board, here, board.at[target]) <= board.range[unit]
        and can_shoot_at(board.shoots_structures[unit], board.is_structure[target])
        and not melee_ways(board, unit, here)
    )


def take_aim(board: Board, unit: int) -> None:
    """Aim at the best target in sight, unless the unit has one, or is lying in wait."""
    stage, here = stage_of(board, unit), board.at[unit]
    if has_shot(board, unit, board.target[unit]) or melee_ways(board, unit, here):
        return
    if board.verb[stage] == WAIT and board.hidden[unit]:
        return
    best, most = NOBODY, _LOWEST
    for index in range(list_enemies_within(board, unit, board.range[unit])):
        enemy = board.nearby[index]
        if not board.hidden[enemy] and has_shot(board, unit, enemy):
            there = board.at[enemy]
            score = die(board, unit, here, enemy, there, SHOOTING) - die(
                board, enemy, there, unit, here, SHOOTING
            )
            score += 4 * (not is_exposed(SHOOTING, FIRST, distance(board, here, there), board.range[enemy]))
            score += 3 * is_destroyed(board.power[enemy], inflicted_by(board, unit, enemy, SHOOTING))
            score += 1000 * board.is_structure[enemy]
            score += 10_000 * (board.verb[stage] == HUNT and board.order_target[stage] == enemy)
            score = score * _PLACES - board.place_in_queue[enemy]
            if score > most:
                best, most = enemy, score
    if best != NOBODY:
        board.target[unit] = best
        add_record(board, AIMED, unit, best, 0, 0)
