"""Whether anyone has won (F3)."""

from wartable.systems.flashpoints.forecast.kernel.arena import GOING_ON, UNDECIDED, Arena
from wartable.systems.flashpoints.rules.tactics.board import NOBODY, POWER_SET, note
from wartable.systems.flashpoints.rules.tactics.ground import lift


def judge(arena: Arena) -> int:
    """The team that wins with this turn, or UNDECIDED, or GOING_ON. Sets of sides and of teams are bits."""
    breaking = standing = teams = 0
    for side in range(arena.sides):
        if arena.strength[side] and not arena.broken >> side & 1:
            if arena.strength[side] <= arena.breaking_point[side]:
                breaking |= 1 << side
            else:
                standing |= 1 << side
                teams |= 1 << arena.team_of_side[side]
    claims = 0 if teams & (teams - 1) else teams
    lasted = 0
    for condition in range(arena.conditions):
        if _is_met(arena, condition, standing):
            claim = 1 << arena.team_of_side[arena.claimant[condition]]
            if arena.survives_until[condition]:
                lasted |= claim
            else:
                claims |= claim
    claims = claims if claims else lasted
    for team in range(arena.teams):
        if claims == 1 << team:
            return team
    if claims or not standing or arena.turn >= arena.turn_limit:
        return UNDECIDED
    arena.broken |= breaking
    for unit in range(arena.units if breaking else 0):
        if arena.power[unit] and breaking >> arena.side[unit] & 1:
            lift(arena, unit)
            arena.power[unit] = arena.strength[arena.side[unit]] = 0
            note(arena, POWER_SET, unit, 0, 0, 0)
    return GOING_ON


def _is_met(arena: Arena, condition: int, standing: int) -> bool:
    side = arena.claimant[condition]
    if arena.prey[condition] != NOBODY:
        return arena.power[arena.prey[condition]] == 0
    if arena.survives_until[condition] == arena.turn:
        return standing >> side & 1 == 1
    if arena.holds_in_turn[condition] != arena.turn:
        return False
    for index in range(arena.first_held[condition], arena.first_held[condition + 1]):
        unit = arena.holder[arena.held[index]]
        if (
            unit == NOBODY
            or arena.team[unit] != arena.team_of_side[side]
            or not standing >> arena.side[unit] & 1
        ):
            return False
    return True
