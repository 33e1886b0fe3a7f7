"""A board with all that it takes to fight a battle to its end, over and over."""

from typing import Annotated

from wartable.systems.flashpoints.rules.armies import MAX_UNITS
from wartable.systems.flashpoints.rules.tactics.board import Board, ByCell, ByGroup, BySide, ByUnit, Room

STALEMATE, REROLL, BOTH_LOSE = range(3)
FIRST, SECOND, TIE, UNSETTLED = range(4)
"""Who won a combat."""
MOVING, FIGHTING, CLEARING_UP = range(3)
"""How far a turn has got."""
UNDECIDED, GOING_ON = -1, -2
BATCH = 4096
"""The most battles in one call of the kernel."""
CERTAIN = 1000
"""Chances are in thousandths."""

ByCombat = Annotated[list[int], Room((4 * MAX_UNITS,))]
ByCondition = Annotated[list[int], Room((101,))]
ByRun = Annotated[list[int], Room((BATCH,))]


class Arena(Board):
    # The rules
    ties: int
    sequential: int
    gains_by_any_win: int
    ranged_flashpoints: int
    scene_difficulty: int
    turn_limit: int
    overruns: ByUnit

    # Victory
    sides: int
    side: ByUnit
    team_of_side: BySide
    breaking_point: BySide
    strength: BySide
    broken: int
    """A bit for each side."""
    conditions: int
    claimant: ByCondition
    """The side that wins by the condition."""
    prey: ByCondition
    survives_until: ByCondition
    holds_in_turn: ByCondition
    first_held: ByCondition
    held: Annotated[list[int], Room((100 * 100,))]

    # This turn's combats
    combats: int
    first: ByCombat
    second: ByCombat
    kind: ByCombat
    result: ByCombat
    loss: ByUnit
    gain: ByUnit

    # The party
    partys: BySide
    """Whether the PCs act for a team."""
    favoured: int
    """The team whose chance of victory is meant: the party's, or else the first."""
    groups: int
    skill: int
    group_start: ByGroup
    group_speed: ByGroup
    group_gait: ByGroup
    group_at: ByGroup

    # Where every battle starts
    start_stage: int
    start_turn: int
    start_broken: int
    start_bonuses: int
    start_at: ByUnit
    start_power: ByUnit
    start_hidden: ByUnit
    start_moved: ByUnit
    start_target: ByUnit
    start_may_retreat: ByUnit
    start_claims: ByUnit
    start_combats: int
    start_first: ByCombat
    start_second: ByCombat
    start_kind: ByCombat
    start_result: ByCombat
    supposed_combat: int
    """One of the starting combats, that is to have the `supposed_result`, or else NOBODY."""
    supposed_result: int

    # What came of the battles
    winner: ByRun
    last_turn: ByRun
    lead: ByRun
    """The Power that the favoured team had left, less that of all others."""
    survivals: ByUnit
    heat: ByCell
