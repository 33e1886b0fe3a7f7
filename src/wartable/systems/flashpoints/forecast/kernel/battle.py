"""Battles from their start to their end (F24)."""

from wartable.systems.flashpoints.forecast.kernel.arena import AFTERMATH, BEGINNING, MOVING, Arena
from wartable.systems.flashpoints.forecast.kernel.changes import restore_terrain, set_power
from wartable.systems.flashpoints.forecast.kernel.combat import fight, find_combats, shuffle_combats
from wartable.systems.flashpoints.forecast.kernel.events import judge_events
from wartable.systems.flashpoints.forecast.kernel.party import play_scenes
from wartable.systems.flashpoints.rules.integer.codes import NOBODY
from wartable.systems.flashpoints.rules.integer.victory import GOING_ON, beaten_sides, judge
from wartable.systems.flashpoints.rules.tactics.board import NOWHERE, TURN_BEGAN, add_record
from wartable.systems.flashpoints.rules.tactics.follow_orders import move_armies, settle_aftermath
from wartable.systems.flashpoints.rules.tactics.ground import place_unit, remove_unit
from wartable.systems.flashpoints.rules.tactics.random_numbers import (
    mix,
    prune_queue,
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
            arena.withdrawals[unit] += arena.has_withdrawn[unit]
            arena.lead[run] += arena.power[unit] * (1 if arena.team[unit] == arena.favoured else -1)
        for event in range(arena.events):
            arena.event_turns[event * arena.turns + arena.happened[event]] += 1


def _play(arena: Arena, battle_seed: int) -> int:
    _reset(arena, battle_seed)
    stage = arena.start_stage
    while True:
        arena.seed = mix(battle_seed, -1 - arena.turn)
        add_record(arena, TURN_BEGAN, arena.turn, 0, 0, 0)
        if stage == BEGINNING and arena.events:
            judge_events(arena)
        if stage <= MOVING:
            move_armies(arena)
            for place in range(arena.fighting if arena.has_shooters else 0):
                if arena.range[arena.queue[place]] > 1:
                    take_aim(arena, arena.queue[place])
            find_combats(arena)
        if stage != AFTERMATH:
            if arena.sequential:
                shuffle_combats(arena)
            if arena.groups:
                play_scenes(arena)
            fight(arena)
            prune_queue(arena)
        settle_aftermath(arena)
        winner = judge(arena)
        if winner != GOING_ON:
            return winner
        if arena.events:
            arena.beaten = beaten_sides(arena)
        if arena.breaking:
            _rout(arena)
        for place in range(arena.fighting):
            arena.moved[arena.queue[place]], arena.target[arena.queue[place]] = 0, NOBODY
        arena.turn, arena.bonuses, stage = arena.turn + 1, 0, BEGINNING


def _rout(arena: Arena) -> None:
    """Take the troops of the sides that have just broken off the field."""
    arena.broken |= arena.breaking
    for unit in range(arena.units):
        if arena.breaking >> arena.side[unit] & 1 and not arena.is_structure[unit]:
            set_power(arena, unit, 0)
    prune_queue(arena)


def _reset(arena: Arena, battle_seed: int) -> None:
    arena.turn, arena.broken, arena.bonuses = arena.start_turn, arena.start_broken, arena.start_bonuses
    arena.awaited, arena.beaten = arena.start_awaited, arena.start_broken
    restore_terrain(arena)
    for event in range(arena.events):
        arena.happened[event] = arena.start_happened[event]
    for side in range(arena.sides):
        arena.strength[side] = arena.withdrawn[side] = arena.start_withdrawn[side]
        arena.full_strength[side] = arena.start_full_strength[side]
    for unit in range(arena.units):
        if arena.at[unit] != NOWHERE:
            remove_unit(arena, unit)
    for unit in range(arena.units):
        _reset_unit(arena, unit)
    for group in range(arena.groups):
        arena.group_at[group] = arena.group_start[group]
    shuffle_units(arena, battle_seed)
    _restore_combats(arena)


def _reset_unit(arena: Arena, unit: int) -> None:
    side = arena.side[unit] = arena.start_side[unit]
    arena.team[unit], arena.move_type[unit] = arena.team_of_side[side], arena.start_move_type[unit]
    arena.is_away[unit], arena.has_withdrawn[unit] = (
        arena.start_is_away[unit],
        arena.start_has_withdrawn[unit],
    )
    arena.away_power[unit] = arena.start_power[unit]
    arena.power[unit] = arena.start_power[unit] * (1 - arena.is_away[unit])
    arena.hidden[unit], arena.first_stage[unit] = arena.start_hidden[unit], arena.start_first_stage[unit]
    arena.moved[unit], arena.target[unit] = arena.start_moved[unit], arena.start_target[unit]
    arena.may_retreat[unit], arena.claims[unit] = arena.start_may_retreat[unit], arena.start_claims[unit]
    arena.strength[side] += arena.power[unit] * (1 - arena.is_structure[unit])
    if arena.power[unit]:
        place_unit(arena, unit, arena.start_at[unit])


def _restore_combats(arena: Arena) -> None:
    """Those of a turn under way."""
    arena.combats = arena.start_combats
    for combat in range(arena.combats):
        arena.first[combat], arena.second[combat] = arena.start_first[combat], arena.start_second[combat]
        arena.kind[combat], arena.result[combat] = arena.start_kind[combat], arena.start_result[combat]
    if arena.supposed_combat != NOBODY:
        arena.result[arena.supposed_combat] = arena.supposed_result
