"""The PCs as groups that make for flashpoints, and win scenes by chance (F28, F29, F31, F32)."""

from wartable.systems.flashpoints.forecast.kernel.arena import CERTAIN, Arena
from wartable.systems.flashpoints.forecast.kernel.combat import can_be_hurt, die_in, enemy_in
from wartable.systems.flashpoints.rules.armies import MAX_UNITS
from wartable.systems.flashpoints.rules.integer.codes import FIRST, MELEE, NOBODY, SECOND, UNSETTLED
from wartable.systems.flashpoints.rules.integer.losses import LOSS, is_destroyed
from wartable.systems.flashpoints.rules.integer.scenes import (
    finds_hidden_unit,
    has_scene,
    helped_place,
    scene_result,
)
from wartable.systems.flashpoints.rules.tactics.board import (
    GROUP_MOVED,
    NOWHERE,
    SCENE_PLAYED,
    add_record,
)
from wartable.systems.flashpoints.rules.tactics.ground import distance, distance_squared, reveal
from wartable.systems.flashpoints.rules.tactics.obstacles import survey
from wartable.systems.flashpoints.rules.tactics.random_numbers import FOR_SCENES, random_below
from wartable.systems.flashpoints.rules.tactics.reach import find_reach
from wartable.systems.flashpoints.rules.tactics.routes import route_to, walk

PER_FACE, LEAST, MOST = 50, 50, 950
"""F32, in thousandths."""
_FAR = 1 << 60


def play_scenes(arena: Arena) -> None:
    for group in range(arena.groups):
        speed = arena.group_speed[group]
        survey(arena, arena.partys_teams, NOBODY)
        spots = find_reach(
            arena, arena.group_at[group], arena.group_move_type[group], speed, speed, NOBODY, 0
        )
        best, most, cell = NOBODY, -1, NOWHERE
        for combat in range(arena.combats):
            friend = _friend_in(arena, combat)
            scene = NOWHERE if friend == NOBODY else _scene_in_reach(arena, spots, combat)
            if scene != NOWHERE and _urgency(arena, combat, friend) > most:
                best, most, cell = combat, _urgency(arena, combat, friend), scene
        arena.group_at[group] = _towards_the_front(arena, group, spots) if best == NOBODY else cell
        add_record(arena, GROUP_MOVED, group, arena.group_at[group], 0, 0)
        if best != NOBODY:
            _play(arena, group, best)
        _look_around(arena, arena.group_at[group])


def _friend_in(arena: Arena, combat: int) -> int:
    """The unit that the PCs would help, in a combat that has a scene yet to be played."""
    first, second = arena.first[combat], arena.second[combat]
    if arena.result[combat] != UNSETTLED or not has_scene(arena.kind[combat], arena.ranged_flashpoints):
        return NOBODY
    place = helped_place(arena.is_partys[arena.team[first]], arena.is_partys[arena.team[second]])
    return NOBODY if place == NOBODY else first if place == FIRST else second


def _scene_in_reach(arena: Arena, spots: int, combat: int) -> int:
    """Of a melee's two hexes, that of the unit earlier in the queue, so that no direction is favoured."""
    first, second = arena.first[combat], arena.second[combat]
    if arena.kind[combat] == MELEE and arena.place_in_queue[second] < arena.place_in_queue[first]:
        first, second = second, first
    for unit in (first, second):
        cell = arena.at[unit]
        if arena.seen[cell] == arena.stamp and can_be_hurt(arena, combat, unit):
            for index in range(spots):
                if arena.spots[index] == cell:
                    return cell
    return NOWHERE


def _urgency(arena: Arena, combat: int, friend: int) -> int:
    """Players go where the dice are against their side, and where a unit may be destroyed."""
    enemy = enemy_in(arena, combat, friend)
    ours, theirs = die_in(arena, combat, friend), die_in(arena, combat, enemy)
    urgency = 100 * theirs // (ours + theirs)
    for unit in (friend, enemy):
        if can_be_hurt(arena, combat, unit):
            urgency += 30 + 20 * is_destroyed(arena.power[unit], LOSS)
            for condition in range(arena.conditions):
                urgency += 100 * (arena.destroys[condition] == unit)
    return urgency * (MAX_UNITS + 1) + arena.place_in_queue[friend]  # the queue breaks ties by chance


def _play(arena: Arena, group: int, combat: int) -> None:
    friend, chance = _friend_in(arena, combat), arena.skill
    enemy = enemy_in(arena, combat, friend)
    if arena.scene_difficulty:
        gap = die_in(arena, combat, friend) - die_in(arena, combat, enemy)
        chance = min(max(chance + PER_FACE * gap, LEAST), MOST)
    helped = FIRST if friend == arena.first[combat] else SECOND
    arena.result[combat] = scene_result(helped, random_below(arena.seed, FOR_SCENES, group, CERTAIN) < chance)
    winner = friend if arena.result[combat] == helped else enemy
    add_record(arena, SCENE_PLAYED, winner, friend + enemy - winner, group, combat)


def _towards_the_front(arena: Arena, group: int, spots: int) -> int:
    """The spot nearest to the friendly unit that is closest to the nearest enemy in sight."""
    here = arena.group_at[group]
    goal = _nearest(arena, _nearest(arena, here, 0), 1)
    route, best, least = route_to(arena, arena.group_move_type[group] << 2, goal), here, _FAR
    for index in range(spots):
        cell = arena.spots[index]
        far = walk(arena, route, cell) << 20 | distance_squared(arena, cell, goal)
        if far < least:
            best, least = cell, far
    return best


def _nearest(arena: Arena, cell: int, is_partys: int) -> int:
    best, least = cell, _FAR
    for place in range(arena.fighting):
        unit = arena.queue[place]
        far = distance_squared(arena, cell, arena.at[unit])
        if arena.is_partys[arena.team[unit]] == is_partys and not arena.hidden[unit] and far < least:
            best, least = arena.at[unit], far
    return best


def _look_around(arena: Arena, cell: int) -> None:
    for place in range(arena.fighting):
        unit = arena.queue[place]
        if arena.hidden[unit] and finds_hidden_unit(distance(arena, cell, arena.at[unit])):
            reveal(arena, unit)
