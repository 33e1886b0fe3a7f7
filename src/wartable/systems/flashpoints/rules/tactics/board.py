"""A battle as lists of whole numbers.

A hex is a cell: its place in a grid of axial coordinates with a blocked border, so that a neighbour is
always the same step away. A way is one of the six directions, and a set of ways is their bits. A team is a
side with its allies. A `Capacity` is the size of a compiled list.
"""

from collections.abc import MutableMapping, Sequence
from typing import Annotated, NamedTuple

from wartable.systems.flashpoints.rules.armies import MAX_PCS, MAX_POWER, MAX_UNITS
from wartable.systems.flashpoints.rules.field import MAX_SIDE
from wartable.systems.flashpoints.rules.integer.dice import HIGH_GROUND
from wartable.systems.flashpoints.rules.orders import MAX_STAGES
from wartable.systems.flashpoints.rules.scenario import MAX_SIDES
from wartable.systems.flashpoints.rules.timetable import MAX_CHANGES
from wartable.systems.flashpoints.rules.victory import MAX_CONDITIONS, MAX_HELD

NOWHERE = 0
OPEN, SLOW, BLOCKED = range(3)
ALL_WAYS = 63
HEX_BITS = 20
HEX = 1 << HEX_BITS
LARGE_MAP_CELLS = 1600
"""A map of about 32 by 32 hexes. On a larger one, it takes too long to keep a route to each hex."""
MOVED, AIMED, RETREATED, OVERRAN, TURN_BEGAN, FOUGHT, ROLLED, POWER_SET, GROUP_MOVED, SCENE_PLAYED = range(10)
HAPPENED, ARRIVED, WITHDREW, TURNED_COAT, TERRAIN_SET = range(10, 15)
"""The kinds of line in the record."""
CLEAR, FRIEND_STAYS, OWN_STRUCTURE, ENEMY_STRUCTURE = range(4)
"""What the routes of the team that is moving must reckon with on a cell."""
EVERY_WAY = 18
"""Where all six ways begin in `onward`."""
LINE = 5
"""The numbers in a line of the record."""

BORDER_ROWS = 2
"""Above the map and below it, so that a cell two steps from any hex is on the board."""
ROWS = MAX_SIDE * 3 // 2 + 1 + 2 * BORDER_ROWS
CELLS = (MAX_SIDE + 2) * ROWS
MOVE_TYPES = 64
GAITS = 4 * MOVE_TYPES
"""A gait is a move type, with whether the mover is too slow to pass a friend, and whether it shoots."""
EFFECTS = 512
TERRAINS = 512
ROUTE_CELLS = 16_000_000
RECORD = 2_000_000


class Capacity(NamedTuple):
    shape: tuple[int, ...]
    bytes: int = 8


ByUnit = Annotated[list[int], Capacity((MAX_UNITS + 1,))]
ByCell = Annotated[list[int], Capacity((CELLS,))]
SmallByCell = Annotated[list[int], Capacity((CELLS,), 2)]
"""For numbers below 32,768, so that more of the map stays in the processor's cache."""
ByRow = Annotated[list[int], Capacity((ROWS,))]
BySide = Annotated[list[int], Capacity((MAX_SIDES,))]
ByEffect = Annotated[list[int], Capacity((EFFECTS,))]
ByStage = Annotated[list[int], Capacity(((MAX_UNITS + MAX_CHANGES) * MAX_STAGES,))]
ByBonus = Annotated[list[int], Capacity((MAX_UNITS,))]
BySlot = Annotated[MutableMapping[int, int], Capacity((CELLS,))]
ByGait = Annotated[MutableMapping[int, int], Capacity((GAITS,))]
ByTerrain = Annotated[list[int], Capacity((TERRAINS,))]
ByAim = Annotated[list[int], Capacity((MAX_CONDITIONS * MAX_HELD,))]
ByGroup = Annotated[list[int], Capacity((MAX_PCS,))]


class Board:
    # The field
    cells: int
    rows: int
    width: int
    """The cells in a row."""
    q: SmallByCell
    r: SmallByCell
    point: Annotated[list[int], Capacity((CELLS,), 4)]
    """Its place in a grid of twice the width, where the difference of two tells how they lie."""
    centre: int
    gaps: Annotated[Sequence[int], Capacity((4 * CELLS,), 4)]
    """At `centre` plus that difference: the hexes between them times `HEX`, plus the squared distance."""
    terrain: SmallByCell
    height: SmallByCell
    is_fortified: ByTerrain
    terrain_key: int
    """A hash of the changes of terrain so far, which tells their routes apart."""
    steps: Annotated[list[int], Capacity((72,))]
    """The six steps to a neighbour, in each of the twelve orders that turning and mirroring give."""
    lowest_step: Annotated[list[int], Capacity((ALL_WAYS + 1,))]
    """For each set of ways, the step of the lowest."""
    way_count: Annotated[list[int], Capacity((ALL_WAYS + 1,))]
    onward: Annotated[list[int], Capacity((24,))]
    """For each of six ways, the three that lead on from it, in order; and then all six.

    A search that has come by one way need not try the other three, whose cells it saw a step earlier.
    """
    passability: Annotated[list[list[int]], Capacity((MOVE_TYPES, CELLS), 1)]
    """For each move type, whether a cell is OPEN, SLOW or BLOCKED. Like units share a move type."""
    is_all_open: Annotated[list[int], Capacity((MOVE_TYPES,))]
    """For each move type, whether no terrain can ever slow or block it."""
    holder: SmallByCell
    holder_flag: SmallByCell
    """The bit of the holder's team, or 0."""
    enemies_beside: Annotated[list[list[int]], Capacity((MAX_SIDES, CELLS), 2)]
    """For each team, the ways from a cell to enemy troops in sight; and, six bits up, those to any enemy."""

    # The rules
    turn: int
    largest_die: int
    die_sizes: Annotated[list[int], Capacity((MAX_POWER + HIGH_GROUND + 1,))]
    """For each Power, with or without the high ground."""
    zones_of_control: int
    is_siege: int
    """Whether there can be a structure or a rampart."""
    has_obstacles: int
    """Whether there can be a structure, or a unit that stays put."""

    # What the teams must do to win
    aims: int
    aim_team: ByAim
    aim_verb: ByAim
    """`GUARD` for a hex to hold, or `HUNT` for a unit to destroy."""
    aim_target: ByAim
    aim_until: ByAim

    # The teams
    teams: int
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
    is_structure: ByUnit
    shoots_structures: ByUnit
    is_siege_engine: ByUnit
    first_stage: ByUnit
    seeks_victory: ByStage
    """If so, `verb` and `order_target` are chosen afresh in each turn."""
    verb: ByStage
    order_target: ByStage
    """The cell or the unit that an order names."""
    until: ByStage

    # Their abilities that bear on a combat
    has_modifiers: ByUnit
    """Whether an ability or a bonus may change its die."""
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
    place_in_queue: ByUnit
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
    foe_x: ByUnit
    """How far east it is, in half hexes."""
    foe_point: ByUnit
    foes_west: int
    foes_east: int
    row_first: ByRow
    row_next: ByUnit
    """The foes in each row as a chain, when there are many. These are places in `foe`."""
    row_west: ByRow
    row_east: ByRow
    """The foe at each end of a row: its `foe_x`, shifted up, and its place in `foe`."""
    nearby: ByUnit
    """The units, or the places in `foe`, that were last found within some distance."""
    stamp: int
    seen: ByCell
    """Equal to `stamp` for the cells that the latest search visited."""
    spots: ByCell
    came_by: SmallByCell
    """For each of the `spots`, where its ways on begin in `onward`."""
    fights: ByCell
    movers: int
    mover: ByUnit
    may_move: ByUnit
    """In the aftermath."""
    stalled: int
    stalled_unit: ByUnit
    stalled_heading: ByUnit
    """The movers that could get no nearer to their goals, and those goals."""
    chain: ByUnit
    chain_from: ByUnit
    """Friends who might make way, each with the place in `chain` of the one that would take its hex."""
    surveys: int
    obstacles: int
    obstacle_at: ByUnit
    obstacle: SmallByCell
    gait_survey: ByGait
    gait_key: ByGait
    """A hash of the obstacles that matter to a gait, as of its `gait_survey`."""
    searches: int
    searched: ByCell
    """Equal to `searches` for the cells that the latest search for a route has visited."""
    searching: int
    """The slot of that route, whose search can go on from where it stopped, or else NOBODY."""
    frontier: Annotated[list[int], Capacity((2 * CELLS,), 4)]
    """Each is 32 times a cell, plus where its ways on begin in `onward`."""
    frontier_start: int
    frontier_end: int
    """The part of `frontier` that is the search's outermost ring."""
    put_offs: int
    put_off: ByUnit
    """The obstacles that the search has met."""
    route_slots: int
    route_key: BySlot
    route_gait: BySlot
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
    if board.recording:
        _add_line(board, what, a, b, c, d)


def _add_line(board: Board, what: int, a: int, b: int, c: int, d: int) -> None:
    end = board.recorded
    if end + LINE <= RECORD:
        board.record[end] = what
        board.record[end + 1] = a
        board.record[end + 2] = b
        board.record[end + 3] = c
        board.record[end + 4] = d
        board.recorded = end + LINE
