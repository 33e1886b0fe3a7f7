"""Battles from their start to their end (F24)."""

from wartable.systems.flashpoints.forecast.kernel.arena import CLEARING_UP, GOING_ON, MOVING, Arena
from wartable.systems.flashpoints.forecast.kernel.combat import fight, find_combats
from wartable.systems.flashpoints.forecast.kernel.party import play_scenes
from wartable.systems.flashpoints.forecast.kernel.victory import judge
from wartable.systems.flashpoints.rules.tactics.board import NOBODY, NOWHERE, TURN_BEGAN, note
from wartable.systems.flashpoints.rules.tactics.follow_orders import move_armies, settle_aftermath
from wartable.systems.flashpoints.rules.tactics.ground import lift, put
from wartable.systems.flashpoints.rules.tactics.random_numbers import (
    FOR_COMBATS,
    close_ranks,
    draw,
    mix,
    shuffle_units,
)
from wartable.systems.flashpoints.rules.tactics.targets import take_aim


def play_battles(arena: Arena, seed: int, first: int, count: int) -> None:
    """Play some of the battles that a seed gives. Each depends on its own number, and on no other battle."""
    for run in range(count):
        arena.winner[run] = _play(arena, mix(mix(seed, first + run), seed))
        arena.last_turn[run], arena.lead[run] = arena.turn, 0
        for unit in range(arena.units):
            arena.survivals[unit] += arena.power[unit] > 0
            arena.lead[run] += arena.power[unit] * (1 if arena.team[unit] == arena.favoured else -1)


def _play(arena: Arena, luck: int) -> int:
    _draw_up(arena, luck)
    stage = arena.start_stage
    while True:
        arena.luck = mix(luck, -1 - arena.turn)
        note(arena, TURN_BEGAN, arena.turn, 0, 0, 0)
        if stage == MOVING:
            move_armies(arena)
            for place in range(arena.fighting):
                if arena.range[arena.queue[place]] > 1:
                    take_aim(arena, arena.queue[place])
            find_combats(arena)
        if stage != CLEARING_UP:
            play_scenes(arena)
            fight(arena)
            close_ranks(arena)
        settle_aftermath(arena)
        winner = judge(arena)
        if winner != GOING_ON:
            return winner
        if arena.broken:
            close_ranks(arena)
        for place in range(arena.fighting):
            arena.moved[arena.queue[place]], arena.target[arena.queue[place]] = 0, NOBODY
        arena.turn, arena.bonuses, stage = arena.turn + 1, 0, MOVING


def _draw_up(arena: Arena, luck: int) -> None:
    arena.turn, arena.broken, arena.bonuses = arena.start_turn, arena.start_broken, arena.start_bonuses
    for side in range(arena.sides):
        arena.strength[side] = 0
    for unit in range(arena.units):
        if arena.at[unit] != NOWHERE:
            lift(arena, unit)
    for unit in range(arena.units):
        arena.power[unit], arena.hidden[unit] = arena.start_power[unit], arena.start_hidden[unit]
        arena.moved[unit], arena.target[unit] = arena.start_moved[unit], arena.start_target[unit]
        arena.may_retreat[unit], arena.claims[unit] = arena.start_may_retreat[unit], arena.start_claims[unit]
        arena.strength[arena.side[unit]] += arena.power[unit]
        if arena.power[unit]:
            put(arena, unit, arena.start_at[unit])
    for group in range(arena.groups):
        arena.group_at[group] = arena.group_start[group]
    shuffle_units(arena, luck)
    _restore_combats(arena, luck)


def _restore_combats(arena: Arena, luck: int) -> None:
    """Those of a turn under way, shuffled in case they are fought one at a time."""
    arena.combats = arena.start_combats
    for combat in range(arena.combats):
        place = draw(luck, FOR_COMBATS, combat, combat + 1)
        arena.first[combat], arena.first[place] = arena.first[place], arena.start_first[combat]
        arena.second[combat], arena.second[place] = arena.second[place], arena.start_second[combat]
        arena.kind[combat], arena.kind[place] = arena.kind[place], arena.start_kind[combat]
        result = arena.supposed_result if combat == arena.supposed_combat else arena.start_result[combat]
        arena.result[combat], arena.result[place] = arena.result[place], result
