"""The kernel's memory: a board, with the rules, the starting state and the results of many battles."""

from typing import Annotated

from wartable.systems.flashpoints.rules.armies import MAX_UNITS
from wartable.systems.flashpoints.rules.integer.victory import VictoryTable
from wartable.systems.flashpoints.rules.tactics.board import Board, ByCell, ByGroup, BySide, ByUnit, Capacity

MOVING, FIGHTING, AFTERMATH = range(3)
"""How far a turn has got."""
BATCH = 4096
"""The most battles in one call of the kernel."""
CERTAIN = 1000
"""Chances are in thousandths."""

ByCombat = Annotated[list[int], Capacity((4 * MAX_UNITS,))]
ByRun = Annotated[list[int], Capacity((BATCH,))]


class Arena(Board, VictoryTable):
    # The rules
    ties: int
    sequential: int
    gains_by_any_win: int
    ranged_flashpoints: int
    scene_difficulty: int
    overruns: ByUnit

    # This turn's combats
    combats: int
    first: ByCombat
    second: ByCombat
    kind: ByCombat
    result: ByCombat
    loss: ByUnit
    gain: ByUnit

    # The party
    is_partys: BySide
    """Whether the PCs act for a team."""
    favoured: int
    """The team whose chance of victory is meant: the party's, or else the first."""
    groups: int
    skill: int
    group_start: ByGroup
    group_speed: ByGroup
    group_move_type: ByGroup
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

    # The results of the battles
    winner: ByRun
    last_turn: ByRun
    lead: ByRun
    """The Power that the favoured team had left, less that of all others."""
    survivals: ByUnit
    heat: ByCell
