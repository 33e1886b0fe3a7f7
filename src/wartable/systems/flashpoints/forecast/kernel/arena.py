"""The kernel's memory: a board, with the rules, the starting state and the results of many battles."""

from typing import Annotated

from wartable.systems.flashpoints.rules.armies import MAX_UNITS
from wartable.systems.flashpoints.rules.integer.events import ByEvent, EventTable
from wartable.systems.flashpoints.rules.tactics.board import (
    MOVE_TYPES,
    TERRAINS,
    Board,
    ByCell,
    ByGroup,
    BySide,
    ByTerrain,
    ByUnit,
    Capacity,
)
from wartable.systems.flashpoints.rules.timetable import MAX_CHANGES, MAX_EVENTS
from wartable.systems.flashpoints.rules.victory import MAX_TURNS

BEGINNING, MOVING, FIGHTING, AFTERMATH = range(4)
"""How far a turn has got."""
SET_TERRAIN, ARRIVE, WITHDRAW, TURN_COAT, ADD_POWER, GIVE_ORDERS = range(6)
"""The changes that an event makes."""
LANDINGS = 2_000_000
BATCH = 4096
"""The most battles in one call of the kernel."""
CERTAIN = 1000
"""Chances are in thousandths."""

ByCombat = Annotated[list[int], Capacity((4 * MAX_UNITS,))]
ByDefeat = Annotated[list[int], Capacity((8 * MAX_UNITS + 1,))]
ByChange = Annotated[list[int], Capacity((MAX_CHANGES + 1,))]
ByRun = Annotated[list[int], Capacity((BATCH,))]


class Arena(Board, EventTable):
    # The rules
    ties: int
    sequential: int
    gains_by_any_win: int
    ranged_flashpoints: int
    scene_difficulty: int
    has_shooters: int
    overruns: ByUnit

    # The events
    chance_faces: ByEvent
    chance_die: ByEvent
    first_change: ByEvent
    change: ByChange
    change_subject: ByChange
    """The unit, or the cell."""
    change_value: ByChange
    """The terrain, the side, the Power to add, or the first stage of the orders."""
    change_move_type: ByChange
    """A turncoat's, on its new side."""
    first_landing: ByChange
    landings: Annotated[list[int], Capacity((LANDINGS,), 4)]
    """The cells where each arrival may appear, best first, each one's starting at its `first_landing`."""
    has_withdrawn: ByUnit
    away_power: ByUnit
    """The Power of a unit that `is_away`."""

    # Terrain that changes
    rubble: int
    height_of: ByTerrain
    passability_of: Annotated[list[list[int]], Capacity((MOVE_TYPES, TERRAINS), 1)]
    move_types: int
    changed_cells: int
    changed_cell: Annotated[list[int], Capacity((MAX_CHANGES + MAX_UNITS,))]
    changed_from: Annotated[list[int], Capacity((MAX_CHANGES + MAX_UNITS,))]
    """The changes so far in this battle, to take back before the next."""

    # This turn's combats
    combats: int
    first: ByCombat
    second: ByCombat
    kind: ByCombat
    result: ByCombat
    defeat: ByDefeat
    loser: ByDefeat
    """The combats whose losses are being taken, and the unit that takes each. A tie may be listed twice."""
    loss: ByUnit
    gain: ByUnit

    # The party
    is_partys: BySide
    """Whether the PCs act for a team."""
    partys_teams: int
    """The same, as bits."""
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
    start_awaited: int
    start_happened: ByEvent
    start_full_strength: BySide
    start_withdrawn: BySide
    start_at: ByUnit
    start_power: ByUnit
    """With that of units that are away."""
    start_is_away: ByUnit
    start_has_withdrawn: ByUnit
    start_side: ByUnit
    start_move_type: ByUnit
    start_first_stage: ByUnit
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
    withdrawals: ByUnit
    turns: int
    event_turns: Annotated[list[int], Capacity((MAX_EVENTS * (MAX_TURNS + 2),))]
    """For each event, how often it happened in each of so many `turns`. Turn 0 stands for never."""
    heat: ByCell
