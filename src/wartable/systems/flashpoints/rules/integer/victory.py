"""Which sides break, and who wins, at the end of a turn (F3, E3, E4). Sets of sides and of teams are bits."""

from typing import Annotated

from wartable.systems.flashpoints.rules.integer.codes import NOBODY
from wartable.systems.flashpoints.rules.tactics.board import BySide, ByUnit, Capacity, SmallByCell
from wartable.systems.flashpoints.rules.victory import MAX_CONDITIONS, MAX_HELD

UNDECIDED, GOING_ON = -1, -2
WHOLE = 10**12
"""A share of a side's Power is so many parts of this."""

ByCondition = Annotated[list[int], Capacity((MAX_CONDITIONS + 1,))]


class VictoryTable:
    """All that victory depends on. A team is a side with its allies."""

    turn: int
    turn_limit: int
    power: ByUnit
    is_away: ByUnit
    """Whether a unit has yet to arrive, or has withdrawn. Its `power` is then 0."""
    side: ByUnit
    holder: SmallByCell

    teams: int
    sides: int
    team_of_side: BySide
    strength: BySide
    """The Power of a side's units, with those that withdrew and without its structures."""
    full_strength: BySide
    """What that would be if it had lost nothing."""
    withdrawn: BySide
    """The part of its `strength` that has left the field."""
    breaks_at: BySide
    broken: int
    awaited: int
    """The sides whose first troops have yet to arrive."""

    conditions: int
    condition_side: ByCondition
    destroys: ByCondition
    survives_until: ByCondition
    holds_in_turn: ByCondition
    first_held: ByCondition
    held: Annotated[list[int], Capacity((MAX_CONDITIONS * MAX_HELD,))]
    """The cells of every condition in a row, each condition's starting at its `first_held`."""

    # Written by `judge`
    breaking: int
    standing: int
    """The sides that have troops on the field or are awaited, and are neither broken nor breaking."""
    winning: int
    """The teams that have a claim to victory. If there are several, nobody wins."""
    condition_met: BySide
    """For each of those teams, the condition that it met. Not written for one that met none."""


def strength_left(full_strength: int, share_lost: int) -> int:
    """The Power at or below which a side has lost a share. The margin is for shares such as two thirds."""
    return (full_strength * (WHOLE - share_lost) + 1000) // WHOLE


def is_lost(table: VictoryTable, unit: int) -> bool:
    """Whether a unit was destroyed or fled."""
    return table.power[unit] == 0 and table.is_away[unit] == 0


def judge(table: VictoryTable) -> int:
    """The team that wins with this turn, or `UNDECIDED`, or `GOING_ON`."""
    table.breaking = table.standing = teams = 0
    for side in range(table.sides):
        has_troops = table.strength[side] > table.withdrawn[side] and not table.broken >> side & 1
        if has_troops and table.strength[side] <= strength_left(
            table.full_strength[side], table.breaks_at[side]
        ):
            table.breaking |= 1 << side
        elif has_troops or table.awaited >> side & 1:
            table.standing |= 1 << side
            teams |= 1 << table.team_of_side[side]
    table.winning = 0 if teams & (teams - 1) else teams
    # Lasting out counts only if nobody wins otherwise: a town whose keep falls at dawn has not lasted.
    for by_lasting in range(2):
        for condition in range(0 if by_lasting and table.winning else table.conditions):
            if (table.survives_until[condition] != 0) == by_lasting and _is_met(table, condition):
                team = table.team_of_side[table.condition_side[condition]]
                table.winning |= 1 << team
                table.condition_met[team] = condition
    for team in range(table.teams):
        if table.winning == 1 << team:
            return team
    return UNDECIDED if table.winning or not table.standing or table.turn >= table.turn_limit else GOING_ON


def beaten_sides(table: VictoryTable) -> int:
    """After `judge`: the sides that broke, or that have lost along with all their allies."""
    teams, beaten = 0, table.broken | table.breaking
    for side in range(table.sides):
        teams |= (table.standing >> side & 1) << table.team_of_side[side]
    for side in range(table.sides):
        beaten |= (1 - (teams >> table.team_of_side[side] & 1)) << side
    return beaten


def _is_met(table: VictoryTable, condition: int) -> bool:
    side = table.condition_side[condition]
    if table.destroys[condition] != NOBODY:
        return is_lost(table, table.destroys[condition])
    if table.survives_until[condition] == table.turn:
        return table.standing >> side & 1 == 1
    if table.holds_in_turn[condition] != table.turn:
        return False
    for index in range(table.first_held[condition], table.first_held[condition + 1]):
        unit = table.holder[table.held[index]]
        if unit == NOBODY or not table.standing >> table.side[unit] & 1:
            return False
        if table.team_of_side[table.side[unit]] != table.team_of_side[side]:
            return False
    return True
