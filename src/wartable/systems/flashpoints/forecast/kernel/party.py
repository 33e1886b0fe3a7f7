"""The PCs as groups that make for flashpoints, and win scenes by chance (F28, F29, F31, F32)."""

from wartable.systems.flashpoints.forecast.kernel.arena import CERTAIN, FIRST, SECOND, UNSETTLED, Arena
from wartable.systems.flashpoints.forecast.kernel.combat import can_be_hurt, die_in
from wartable.systems.flashpoints.rules.fighting import LOSS
from wartable.systems.flashpoints.rules.tactics.board import (
    BLOCKED,
    GROUP_MOVED,
    MELEE,
    NOBODY,
    NOWHERE,
    SCENE_PLAYED,
    note,
)
from wartable.systems.flashpoints.rules.tactics.ground import distance, find_reach, reveal, span
from wartable.systems.flashpoints.rules.tactics.random_numbers import FOR_SCENES, draw
from wartable.systems.flashpoints.rules.tactics.routes import route_to, walk
from wartable.systems.flashpoints.rules.units import LEAST_POWER

PER_FACE, LEAST, MOST = 50, 50, 950
"""F32, in thousandths."""
_FAR = 1 << 60


def play_scenes(arena: Arena) -> None:
    for group in range(arena.groups):
        speed = arena.group_speed[group]
        spots = find_reach(arena, arena.group_at[group], arena.group_gait[group], speed, speed, 0, 0)
        best, most, cell = NOBODY, -1, NOWHERE
        for combat in range(arena.combats):
            friend = _friend_in(arena, combat)
            scene = NOWHERE if friend == NOBODY else _scene_in_reach(arena, group, combat)
            if scene != NOWHERE and _urgency(arena, combat, friend) > most:
                best, most, cell = combat, _urgency(arena, combat, friend), scene
        arena.group_at[group] = _towards_the_front(arena, group, spots) if best == NOBODY else cell
        note(arena, GROUP_MOVED, group, arena.group_at[group], 0, 0)
        if best != NOBODY:
            _play(arena, group, best)
        _look_around(arena, arena.group_at[group])


def _friend_in(arena: Arena, combat: int) -> int:
    """The unit that the PCs would help, in a combat that has a scene yet to be played."""
    first, second = arena.first[combat], arena.second[combat]
    is_open = arena.result[combat] == UNSETTLED and (arena.kind[combat] == MELEE or arena.ranged_flashpoints)
    if not is_open or arena.partys[arena.team[first]] == arena.partys[arena.team[second]]:
        return NOBODY
    return first if arena.partys[arena.team[first]] else second


def _scene_in_reach(arena: Arena, group: int, combat: int) -> int:
    for unit in (arena.first[combat], arena.second[combat]):
        cell = arena.at[unit]
        is_reached = arena.seen[cell] == arena.stamp and arena.going[arena.group_gait[group]][cell] != BLOCKED
        if is_reached and can_be_hurt(arena, combat, unit):
            return cell
    return NOWHERE


def _urgency(arena: Arena, combat: int, friend: int) -> int:
    """Players go where the dice are against their side, and where a unit may be destroyed."""
    enemy = arena.first[combat] + arena.second[combat] - friend
    ours, theirs = die_in(arena, combat, friend), die_in(arena, combat, enemy)
    urgency = 100 * theirs // (ours + theirs)
    for unit in (friend, enemy):
        if can_be_hurt(arena, combat, unit):
            urgency += 30 + 20 * (arena.power[unit] - LOSS < LEAST_POWER)
            for condition in range(arena.conditions):
                urgency += 100 * (arena.prey[condition] == unit)
    return urgency


def _play(arena: Arena, group: int, combat: int) -> None:
    friend, chance = _friend_in(arena, combat), arena.skill
    enemy = arena.first[combat] + arena.second[combat] - friend
    if arena.scene_difficulty:
        gap = die_in(arena, combat, friend) - die_in(arena, combat, enemy)
        chance = min(max(chance + PER_FACE * gap, LEAST), MOST)
    winner = friend if draw(arena.luck, FOR_SCENES, group, CERTAIN) < chance else enemy
    arena.result[combat] = FIRST if winner == arena.first[combat] else SECOND
    note(arena, SCENE_PLAYED, winner, friend + enemy - winner, group, combat)


def _towards_the_front(arena: Arena, group: int, spots: int) -> int:
    """The spot nearest to the friendly unit that is closest to the nearest enemy in sight."""
    here = arena.group_at[group]
    goal = _nearest(arena, _nearest(arena, here, 0), 1)
    route, best, least = route_to(arena, arena.group_gait[group], goal), here, _FAR
    for index in range(spots):
        cell = arena.spots[index]
        far = walk(arena, route, cell) << 20 | span(arena, cell, goal)
        if far < least:
            best, least = cell, far
    return best


def _nearest(arena: Arena, cell: int, is_partys: int) -> int:
    best, least = cell, _FAR
    for place in range(arena.fighting):
        unit = arena.queue[place]
        far = span(arena, cell, arena.at[unit])
        if arena.partys[arena.team[unit]] == is_partys and not arena.hidden[unit] and far < least:
            best, least = arena.at[unit], far
    return best


def _look_around(arena: Arena, cell: int) -> None:
    """F4."""
    for place in range(arena.fighting):
        unit = arena.queue[place]
        if arena.hidden[unit] and distance(arena, cell, arena.at[unit]) <= 1:
            reveal(arena, unit)
