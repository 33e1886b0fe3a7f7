"""A battle as lists of whole numbers.

A hex is a cell: its place in a grid of axial coordinates with a blocked border, so that a neighbour is
always the same step away. A team is a side with its allies. A `Capacity` is the size of a compiled list.
"""

from collections.abc import MutableMapping
from typing import Annotated, NamedTuple

from wartable.systems.flashpoints.rules.armies import MAX_PCS, MAX_UNITS
from wartable.systems.flashpoints.rules.field import MAX_SIDE
from wartable.systems.flashpoints.rules.orders import MAX_STAGES
from wartable.systems.flashpoints.rules.scenario import MAX_SIDES

NOWHERE = 0
OPEN, SLOW, BLOCKED = range(3)
OPEN_MAP, ROUGH_MAP, LARGE_MAP = range(3)
"""How a move type finds the map: all open, with obstacles, or also too large to keep a route to each hex."""
MOVED, AIMED, RETREATED, OVERRAN, TURN_BEGAN, FOUGHT, ROLLED, POWER_SET, GROUP_MOVED, SCENE_PLAYED = range(10)
"""The kinds of line in the record."""
LINE = 5
"""The numbers in a line of the record."""

ROWS = MAX_SIDE * 3 // 2 + 3
CELLS = (MAX_SIDE + 2) * ROWS
MOVE_TYPES = 64
EFFECTS = 512
TERRAINS = 512
ROUTE_CELLS = 16_000_000
RECORD = 2_000_000


class Capacity(NamedTuple):
    shape: tuple[int, ...]
    bytes: int = 8


ByUnit = Annotated[list[int], Capacity((MAX_UNITS + 1,))]
ByCell = Annotated[list[int], Capacity((CELLS,))]
ByRow = Annotated[list[int], Capacity((ROWS,))]
BySide = Annotated[list[int], Capacity((MAX_SIDES,))]
ByEffect = Annotated[list[int], Capacity((EFFECTS,))]
ByStage = Annotated[list[int], Capacity((MAX_UNITS * MAX_STAGES,))]
ByBonus = Annotated[list[int], Capacity((MAX_UNITS,))]
BySlot = Annotated[MutableMapping[int, int], Capacity((CELLS,))]
ByGroup = Annotated[list[int], Capacity((MAX_PCS,))]


class Board:
    # The field
    cells: int
    rows: int
    width: int
    """The cells in a row."""
    q: ByCell
    r: ByCell
    terrain: ByCell
    height: ByCell
    steps: Annotated[list[int], Capacity((72,))]
    """The six steps to a neighbour, in each of the twelve orders that turning and mirroring give."""
    passability: Annotated[list[list[int]], Capacity((MOVE_TYPES, CELLS), 1)]
    """For each move type, whether a cell is OPEN, SLOW or BLOCKED. Like units share a move type."""
    map_kind: Annotated[list[int], Capacity((MOVE_TYPES,))]
    holder: ByCell
    holder_flag: ByCell
    """The flag of the holder's team, or 0."""
    flags_beside: ByCell
    """The sum of `holder_flag` over the six cells around."""
    hidden_beside: ByCell
    """The part of that sum that comes from hidden units."""

    # The rules
    turn: int
    largest_die: int
    zones_of_control: int

    # The teams
    teams: int
    flag: BySide
    """Each team counts in four bits of its own."""
    hostile: BySide
    """The bits of all the other teams."""
    front_q: BySide
    front_r: BySide
    """The way that a team faced when it was drawn up."""

    # The units
    units: int
    team: ByUnit
    at: ByUnit
    power: ByUnit
    """0, for one that is not fighting."""
    move_type: ByUnit
    speed: ByUnit
    charge: ByUnit
    """Its speed in a straight line."""
    range: ByUnit
    hidden: ByUnit
    first_stage: ByUnit
    verb: ByStage
    order_target: ByStage
    """The cell or the unit that an order names."""
    until: ByStage

    # Their abilities that bear on a combat
    first_effect: ByUnit
    effects: Annotated[list[int], Capacity((MAX_UNITS * 20,))]
    """Every unit's in a row, each unit's starting at its `first_effect`."""
    adds: ByEffect
    inflicts: ByEffect
    gains: ByEffect
    fits_combat: Annotated[list[list[int]], Capacity((EFFECTS, 2), 1)]
    fits_enemy: Annotated[list[list[int]], Capacity((EFFECTS, MAX_UNITS), 1)]
    fits_ground: Annotated[list[list[int]], Capacity((EFFECTS, TERRAINS), 1)]
    fits_enemy_ground: Annotated[list[list[int]], Capacity((EFFECTS, TERRAINS), 1)]

    # This turn
    seed: int
    fighting: int
    queue: ByUnit
    """Begins with the `fighting` units, in the order in which they act."""
    team_queue: BySide
    moved: ByUnit
    target: ByUnit
    may_retreat: ByUnit
    claims: ByUnit
    """A bit for each of the first six `steps` that the unit may overrun."""
    bonuses: int
    bonus_for: ByBonus
    bonus_against: ByBonus
    bonus: ByBonus

    # Scratch space
    foe_listings: int
    foes: int
    foe: ByUnit
    foe_q: Annotated[list[int], Capacity((MAX_UNITS,), 4)]
    foe_r: Annotated[list[int], Capacity((MAX_UNITS,), 4)]
    row_first: ByRow
    row_next: ByUnit
    """The foes in each row as a chain, when there are many. These are places in `foe`."""
    row_west: ByRow
    row_east: ByRow
    stamp: int
    seen: ByCell
    """Equal to `stamp` for the cells that the latest search visited."""
    spots: ByCell
    fights: ByCell
    near: Annotated[list[int], Capacity((6,))]
    movers: int
    mover: ByUnit
    frontier: Annotated[list[int], Capacity((2 * CELLS,))]
    route_slots: int
    route_key: BySlot
    route_move_type: BySlot
    route_goal: BySlot
    route_radius: BySlot

    # The record of what happened, and the cache of routes
    recording: int
    recorded: int
    record: Annotated[MutableMapping[int, int], Capacity((RECORD,), 4)]
    routes: Annotated[MutableMapping[int, int], Capacity((ROUTE_CELLS,), 2)]
    """For each slot, one more than the walk from every cell to some goal, or 0 where that is not known."""


def add_record(board: Board, what: int, a: int, b: int, c: int, d: int) -> None:
    """Add a line to the record, if one is being kept and has room."""
    if board.recording and board.recorded + LINE <= RECORD:
        end = board.recorded
        board.record[end] = what
        board.record[end + 1] = a
        board.record[end + 2] = b
        board.record[end + 3] = c
        board.record[end + 4] = d
        board.recorded = end + LINE
