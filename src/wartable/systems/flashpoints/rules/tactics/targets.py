"""Which enemy a unit goes for, and which it shoots at."""

from wartable.systems.flashpoints.rules.tactics.board import AIMED, HUNT, NOBODY, SHOOTING, WAIT, Board, note
from wartable.systems.flashpoints.rules.tactics.ground import distance, in_contact, is_clear_of_enemies
from wartable.systems.flashpoints.rules.tactics.matchups import die, harm, is_outclassed
from wartable.systems.flashpoints.rules.tactics.nearest_foe import nearest_foe
from wartable.systems.flashpoints.rules.tactics.routes import NO_WAY, route_to, short_walk, walk
from wartable.systems.flashpoints.rules.units import LEAST_POWER

DETOUR = 6
"""How many hexes farther a unit will go for a fight that is not hopeless."""
_LOWEST = -(1 << 60)


def stage_of(board: Board, unit: int) -> int:
    """Which of its orders a unit is under in this turn."""
    stage = board.first_stage[unit]
    while board.turn >= board.until[stage]:
        stage += 1
    return stage


def chosen_foe(board: Board, unit: int) -> int:
    """The nearest on foot, unless that is hopeless and another is not much farther."""
    here = board.at[unit]
    best = nearest_foe(board, here)
    far = distance(board, here, board.at[best])
    if board.range[unit] > 1 and far <= board.range[unit] + board.speed[unit]:
        return best
    least = _trouble(board, unit, best)
    for index in range(board.foes if least > far else 0):
        foe, q, r = board.foe[index], board.foe_q[index] - board.q[here], board.foe_r[index] - board.r[here]
        if max(abs(q), abs(r), abs(q + r)) < least:
            trouble = _trouble(board, unit, foe)
            if trouble < least:
                best, least = foe, trouble
    return best


def hopeful_foe(board: Board, unit: int, nearest: int) -> int:
    """For vast country: another foe close by, if the nearest is close and hopeless. Or else NOBODY."""
    here = board.at[unit]
    limit = distance(board, here, board.at[nearest]) + DETOUR
    if board.range[unit] > 1 or limit > 2 * DETOUR or not is_outclassed(board, unit, nearest):
        return NOBODY
    best, least, route = NOBODY, NO_WAY, route_to(board, board.gait[unit], here)
    for index in range(board.foes):
        foe = board.foe[index]
        if distance(board, here, board.at[foe]) <= limit and not is_outclassed(board, unit, foe):
            far = short_walk(board, route, board.at[foe], limit)
            if far < least:
                best, least = foe, far
    return best


def _trouble(board: Board, unit: int, foe: int) -> int:
    far = walk(board, route_to(board, board.gait[unit], board.at[foe]), board.at[unit])
    return far + DETOUR * (board.range[unit] < 2 and is_outclassed(board, unit, foe))


def has_shot(board: Board, unit: int, target: int) -> bool:
    """F12."""
    here = board.at[unit]
    return (
        target != NOBODY
        and board.power[target] > 0
        and board.team[target] != board.team[unit]
        and not in_contact(board, unit, here)
        and distance(board, here, board.at[target]) <= board.range[unit]
    )


def take_aim(board: Board, unit: int) -> None:
    """Aim at the best target in sight, unless the unit has one, or is lying in wait."""
    stage, here = stage_of(board, unit), board.at[unit]
    if has_shot(board, unit, board.target[unit]) or in_contact(board, unit, here):
        return
    if board.verb[stage] == WAIT and board.hidden[unit]:
        return
    reach = board.range[unit]
    if 4 * reach * reach < board.fighting and is_clear_of_enemies(board, unit, reach):
        return  # in a large battle, most shooters need not look through the whole army
    best, most = NOBODY, _LOWEST
    for place in range(board.fighting):
        enemy = board.queue[place]
        if not board.hidden[enemy] and has_shot(board, unit, enemy):
            there = board.at[enemy]
            worth = die(board, unit, here, enemy, there, SHOOTING) - die(
                board, enemy, there, unit, here, SHOOTING
            )
            worth += 4 * (board.range[enemy] < distance(board, here, there))
            worth += 3 * (board.power[enemy] - harm(board, unit, enemy, SHOOTING) < LEAST_POWER)
            worth += 10_000 * (board.verb[stage] == HUNT and board.mark[stage] == enemy)
            if worth > most:
                best, most = enemy, worth
    if best != NOBODY:
        board.target[unit] = best
        note(board, AIMED, unit, best, 0, 0)
