"""A turn's combats: finding them, rolling them and taking the losses (F25, F26, F33-F38)."""

from wartable.systems.flashpoints.forecast.kernel.arena import Arena
from wartable.systems.flashpoints.forecast.kernel.changes import set_power
from wartable.systems.flashpoints.rules.integer.codes import (
    FIRST,
    MELEE,
    NOBODY,
    SECOND,
    SHOOTING,
    TIE,
    UNSETTLED,
)
from wartable.systems.flashpoints.rules.integer.dice import roll_result
from wartable.systems.flashpoints.rules.integer.losses import (
    earns_gain,
    earns_overrun,
    is_destroyed,
    is_exposed,
    power_after,
    takes_loss,
)
from wartable.systems.flashpoints.rules.tactics.board import FOUGHT, ROLLED, add_record
from wartable.systems.flashpoints.rules.tactics.follow_orders import claim_on
from wartable.systems.flashpoints.rules.tactics.ground import distance, melee_ways, reveal
from wartable.systems.flashpoints.rules.tactics.matchups import applies, die, inflicted_by
from wartable.systems.flashpoints.rules.tactics.random_numbers import FOR_COMBATS, FOR_DICE, random_below
from wartable.systems.flashpoints.rules.tactics.targets import has_shot


def find_combats(arena: Arena) -> None:
    """Each melee is found from one of its two units, by looking in three of the six ways."""
    combats = 0
    for place in range(arena.fighting if arena.has_shooters else 0):
        unit = arena.queue[place]
        target = arena.target[unit]
        if target != NOBODY and has_shot(arena, unit, target):
            is_answer = arena.place_in_queue[target] < place and arena.target[target] == unit
            arena.first[combats], arena.second[combats] = unit, target
            combats += not (is_answer and has_shot(arena, target, unit))
    shots = combats
    for place in range(arena.fighting):
        unit = arena.queue[place]
        here = arena.at[unit]
        ways = melee_ways(arena, unit, here)
        for way in range(3):
            arena.first[combats], arena.second[combats] = unit, arena.holder[here + arena.steps[way]]
            combats += ways >> way & 1
    arena.combats = combats
    for combat in range(combats):
        arena.kind[combat], arena.result[combat] = SHOOTING if combat < shots else MELEE, UNSETTLED
        reveal(arena, arena.first[combat])
        reveal(arena, arena.second[combat])


def shuffle_combats(arena: Arena) -> None:
    """For when they are fought one at a time."""
    for one in range(arena.combats):
        other = random_below(arena.seed, FOR_COMBATS, one, one + 1)
        arena.first[one], arena.first[other] = arena.first[other], arena.first[one]
        arena.second[one], arena.second[other] = arena.second[other], arena.second[one]
        arena.kind[one], arena.kind[other] = arena.kind[other], arena.kind[one]
        arena.result[one], arena.result[other] = arena.result[other], arena.result[one]


def enemy_in(arena: Arena, combat: int, unit: int) -> int:
    return arena.first[combat] + arena.second[combat] - unit


def can_be_hurt(arena: Arena, combat: int, unit: int) -> bool:
    place = SECOND if unit == arena.second[combat] else FIRST
    enemy = enemy_in(arena, combat, unit)
    far = distance(arena, arena.at[unit], arena.at[enemy])
    return is_exposed(arena.kind[combat], place, far, arena.range[enemy])


def die_in(arena: Arena, combat: int, unit: int) -> int:
    enemy = enemy_in(arena, combat, unit)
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
    """A unit's roll depends only on the turn's seed and its enemy, so that similar battles share dice."""
    first, second, seed = arena.first[combat], arena.second[combat], arena.seed
    our_die, their_die = die_in(arena, combat, first), die_in(arena, combat, second)
    add_record(arena, FOUGHT, first, second, our_die, their_die)
    while True:
        ours = random_below(seed, FOR_DICE, first << 12 | second, our_die) + 1
        theirs = random_below(seed, FOR_DICE, second << 12 | first, their_die) + 1
        add_record(arena, ROLLED, first, second, ours, theirs)
        arena.result[combat] = roll_result(ours, theirs, arena.ties)
        if arena.result[combat] != UNSETTLED:
            return
        seed += 1


def land(arena: Arena, start: int, end: int) -> None:
    """Take the losses of some combats together; then destroy, then gain."""
    defeats = 0
    for combat in range(start, end):
        first, second, result = arena.first[combat], arena.second[combat], arena.result[combat]
        if is_on(arena, combat):
            arena.defeat[defeats], arena.loser[defeats] = combat, second
            defeats += takes_loss(SECOND, result, arena.ties)
            arena.defeat[defeats], arena.loser[defeats] = combat, first
            defeats += takes_loss(FIRST, result, arena.ties) & can_be_hurt(arena, combat, first)
    for index in range(defeats):
        combat, loser = arena.defeat[index], arena.loser[index]
        arena.loss[loser] += inflicted_by(arena, enemy_in(arena, combat, loser), loser, arena.kind[combat])
    for index in range(defeats):
        if arena.result[arena.defeat[index]] != TIE:
            _reward(arena, arena.defeat[index], arena.loser[index])
    for index in range(defeats):
        winner = enemy_in(arena, arena.defeat[index], arena.loser[index])
        _change_power(arena, arena.loser[index])
        if arena.gain[winner]:
            _change_power(arena, winner)


def _reward(arena: Arena, combat: int, loser: int) -> None:
    winner, kind = enemy_in(arena, combat, loser), arena.kind[combat]
    arena.may_retreat[loser] = 1
    is_lost = is_destroyed(arena.power[loser], arena.loss[loser])
    if earns_overrun(arena.overruns[winner], kind, is_lost):
        arena.claims[winner] |= claim_on(arena, arena.at[winner], arena.at[loser])
    for index in range(arena.first_effect[winner], arena.first_effect[winner + 1]):
        effect = arena.effects[index]
        if arena.gains[effect] and earns_gain(arena.gains_by_any_win, is_lost):
            earned = applies(arena, effect, arena.at[winner], loser, arena.at[loser], kind)
            arena.gain[winner] += arena.gains[effect] * earned


def _change_power(arena: Arena, unit: int) -> None:
    set_power(arena, unit, power_after(arena.power[unit], arena.loss[unit], arena.gain[unit]))
    arena.loss[unit] = arena.gain[unit] = 0
