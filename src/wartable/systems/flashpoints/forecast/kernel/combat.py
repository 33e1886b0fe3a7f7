"""A turn's combats: finding them, rolling them and taking the losses (F25, F26, F33-F38)."""

from wartable.systems.flashpoints.forecast.kernel.arena import (
    BOTH_LOSE,
    FIRST,
    REROLL,
    SECOND,
    TIE,
    UNSETTLED,
    Arena,
)
from wartable.systems.flashpoints.rules.armies import MAX_POWER
from wartable.systems.flashpoints.rules.tactics.board import FOUGHT, MELEE, POWER_SET, ROLLED, SHOOTING, note
from wartable.systems.flashpoints.rules.tactics.follow_orders import claim_on
from wartable.systems.flashpoints.rules.tactics.ground import distance, in_contact, lift, reveal
from wartable.systems.flashpoints.rules.tactics.matchups import applies, die, harm
from wartable.systems.flashpoints.rules.tactics.random_numbers import FOR_DICE, bearings, draw
from wartable.systems.flashpoints.rules.tactics.targets import has_shot
from wartable.systems.flashpoints.rules.units import LEAST_POWER


def find_combats(arena: Arena) -> None:
    arena.combats = 0
    arena.stamp += 1
    for place in range(arena.fighting):
        unit = arena.queue[place]
        here, target, hostile = arena.at[unit], arena.target[unit], arena.hostile[arena.team[unit]]
        if in_contact(arena, unit, here):
            first = bearings(arena, unit) if arena.sequential else 0
            for way in range(6):
                cell = here + arena.steps[first + way]
                is_new = (arena.banner[cell] & hostile != 0) & (arena.seen[cell] != arena.stamp)
                _add(arena, unit, arena.holder[cell], MELEE, is_new)
        elif has_shot(arena, unit, target):
            is_answer = arena.seen[arena.at[target]] == arena.stamp and arena.target[target] == unit
            _add(arena, unit, target, SHOOTING, not (is_answer and has_shot(arena, target, unit)))
        arena.seen[here] = arena.stamp
    for combat in range(arena.combats):
        reveal(arena, arena.first[combat])
        reveal(arena, arena.second[combat])


def _add(arena: Arena, first: int, second: int, kind: int, is_wanted: bool) -> None:
    combat = arena.combats
    arena.first[combat], arena.second[combat] = first, second
    arena.kind[combat], arena.result[combat] = kind, UNSETTLED
    arena.combats += is_wanted


def can_be_hurt(arena: Arena, combat: int, unit: int) -> bool:
    """A shooter is safe from a target that cannot shoot as far."""
    other = arena.second[combat]
    if arena.kind[combat] == MELEE or unit == other:
        return True
    return arena.range[other] >= distance(arena, arena.at[unit], arena.at[other])


def die_in(arena: Arena, combat: int, unit: int) -> int:
    enemy = arena.first[combat] + arena.second[combat] - unit
    return die(arena, unit, arena.at[unit], enemy, arena.at[enemy], arena.kind[combat])


def fight(arena: Arena) -> None:
    """Settle every combat. One at a time, those that scenes have settled come first."""
    for combat in range(arena.combats):
        arena.heat[arena.at[arena.second[combat]]] += 1
        arena.heat[arena.at[arena.first[combat]]] += arena.kind[combat] == MELEE
    for combat in range(arena.combats if arena.sequential else 0):
        if arena.result[combat] != UNSETTLED:
            land(arena, combat, combat + 1)
    for combat in range(arena.combats):
        if arena.result[combat] == UNSETTLED and is_on(arena, combat):
            _roll(arena, combat)
            if arena.sequential:
                land(arena, combat, combat + 1)
    if not arena.sequential:
        land(arena, 0, arena.combats)


def is_on(arena: Arena, combat: int) -> bool:
    """A combat is called off when one of its units is destroyed."""
    return (arena.power[arena.first[combat]] > 0) & (arena.power[arena.second[combat]] > 0)


def _roll(arena: Arena, combat: int) -> None:
    """A unit's luck against an enemy is the same in this turn, whatever else has happened."""
    first, second, luck = arena.first[combat], arena.second[combat], arena.luck
    our_die, their_die = die_in(arena, combat, first), die_in(arena, combat, second)
    note(arena, FOUGHT, first, second, our_die, their_die)
    while True:
        ours = draw(luck, FOR_DICE, first << 12 | second, our_die) + 1
        theirs = draw(luck, FOR_DICE, second << 12 | first, their_die) + 1
        note(arena, ROLLED, first, second, ours, theirs)
        if arena.ties != REROLL or ours != theirs:
            break
        luck += 1
    arena.result[combat] = SECOND * (ours < theirs) + TIE * (ours == theirs)


def land(arena: Arena, start: int, end: int) -> None:
    """Take the losses of some combats together; then destroy, then gain."""
    for combat in range(start, end):
        first, second, result = arena.first[combat], arena.second[combat], arena.result[combat]
        if not is_on(arena, combat):
            return
        both = (result == TIE) & (arena.ties == BOTH_LOSE)
        arena.loss[second] += harm(arena, first, second, arena.kind[combat]) * ((result == FIRST) | both)
        if can_be_hurt(arena, combat, first):
            arena.loss[first] += harm(arena, second, first, arena.kind[combat]) * ((result == SECOND) | both)
    for combat in range(start, end):
        if arena.result[combat] != TIE:
            _reward(arena, combat)
    for combat in range(start, end):
        _change_power(arena, arena.first[combat])
        _change_power(arena, arena.second[combat])


def _is_lost(arena: Arena, unit: int) -> bool:
    return arena.power[unit] - arena.loss[unit] < LEAST_POWER


def _reward(arena: Arena, combat: int) -> None:
    first, second, kind = arena.first[combat], arena.second[combat], arena.kind[combat]
    winner = first + (second - first) * arena.result[combat]
    loser = first + second - winner
    if not can_be_hurt(arena, combat, loser):
        return
    arena.may_retreat[loser] = 1
    if arena.overruns[winner] and kind == MELEE and _is_lost(arena, loser):
        arena.claims[winner] |= claim_on(arena, arena.at[winner], arena.at[loser])
    for index in range(arena.first_effect[winner], arena.first_effect[winner + 1]):
        effect = arena.effects[index]
        if arena.gains[effect] and (arena.gains_by_any_win or _is_lost(arena, loser)):
            earned = applies(arena, effect, arena.at[winner], loser, arena.at[loser], kind)
            arena.gain[winner] += arena.gains[effect] * earned


def _change_power(arena: Arena, unit: int) -> None:
    before = arena.power[unit]
    after = min(before - arena.loss[unit] + arena.gain[unit], MAX_POWER)
    if before and _is_lost(arena, unit):
        after = 0
        lift(arena, unit)
    arena.power[unit] = after
    arena.strength[arena.side[unit]] += after - before
    arena.loss[unit] = arena.gain[unit] = 0
    if arena.recording and after != before:
        note(arena, POWER_SET, unit, after, 0, 0)
