"""How far it is on foot: over the bridges, round the marsh where that is quicker, and round obstacles.

The walks to a goal are measured when first asked for, no farther out than is needed, and kept in a slot. What
is kept never changes an answer. A route is the number of its slot, or minus its goal on an open map.
"""

from wartable.systems.flashpoints.rules.integer.codes import NOBODY
from wartable.systems.flashpoints.rules.tactics.board import (
    BLOCKED,
    CLEAR,
    EVERY_WAY,
    GAITS,
    NOWHERE,
    OWN_STRUCTURE,
    SLOW,
    Board,
)
from wartable.systems.flashpoints.rules.tactics.ground import distance
from wartable.systems.flashpoints.rules.tactics.obstacles import SHOOTS, obstacle_for, obstacles_key

NO_WAY = 30_000
ANY_FOE = NOWHERE
"""As a goal, the nearest of the foes last listed."""


def is_open(board: Board, gait: int) -> bool:
    """Whether every walk is a straight line."""
    return board.is_all_open[gait >> 2] != 0 and not (board.obstacles and obstacles_key(board, gait))


def route_to(board: Board, gait: int, goal: int) -> int:
    """The route to a goal. It is valid until the next call."""
    return -goal if is_open(board, gait) else _slot_for(board, gait, goal)


def _slot_for(board: Board, gait: int, goal: int) -> int:
    key = (gait >> 2) * board.cells + goal ^ board.terrain_key
    if board.obstacles:
        key ^= obstacles_key(board, gait)
    slot = key if key < board.route_slots else key % board.route_slots
    if goal == ANY_FOE:
        key = -(board.foe_listings * GAITS + gait)
        slot = gait % board.route_slots
    if board.route_key[slot] != key:
        _clear(board, slot)
        board.route_key[slot], board.route_goal[slot] = key, goal
    board.route_gait[slot] = gait
    return slot


def _clear(board: Board, slot: int) -> None:
    goal, radius, base = board.route_goal[slot], board.route_radius[slot], slot * board.cells
    span = board.cells if goal == ANY_FOE else radius * board.width
    for cell in range(max(goal - span, 0), min(goal + span + 1, board.cells) if radius else 0):
        board.routes[base + cell] = 0
    board.route_radius[slot] = 0
    if board.searching == slot:
        board.searching = NOBODY


def walk(board: Board, route: int, cell: int) -> int:
    """The hexes from a cell to the goal, slow ones counting double. At least `NO_WAY`, if there is none."""
    if route < 0:
        return distance(board, cell, -route)
    known = board.routes[route * board.cells + cell]
    return known - 1 if known else _measure(board, route, cell, NO_WAY)


def short_walk(board: Board, route: int, cell: int, limit: int) -> int:
    """Like `walk`, but all that is farther than the limit is `NO_WAY`, and is not measured."""
    far = _measure(board, route, cell, limit)
    return far if far <= limit else NO_WAY


def _measure(board: Board, slot: int, cell: int, limit: int) -> int:
    goal = board.route_goal[slot]
    straight = 0 if goal == ANY_FOE else distance(board, cell, goal)
    while not board.routes[slot * board.cells + cell]:
        radius = board.route_radius[slot]
        if radius >= limit:
            return NO_WAY + straight
        if board.searching != slot:
            _start_at_goal(board, slot)
            radius *= 2  # so that a search which is often interrupted is not often begun again
        _spread(board, slot, min(max(radius, straight) + 1, limit))
    return board.routes[slot * board.cells + cell] - 1


def _spread(board: Board, slot: int, radius: int) -> None:
    """Measure outwards, ring by ring. A slow cell waits for one more ring, as its negative.

    An obstacle waits until there is nowhere else to go, so a route crosses one only if it must.
    """
    gait, base = board.route_gait[slot], slot * board.cells
    passability = board.passability[gait >> 2]
    stamp, done, found, put_off = board.searches, board.frontier_start, board.frontier_end, board.put_offs
    for far in range(board.route_radius[slot] + 1, radius + 1):
        ring, done = done, found
        for index in range(ring, done):
            entry = board.frontier[index]
            if entry < 0:
                board.frontier[found] = -entry
                found += 1
                continue
            for turn in range(3):
                way = board.onward[(entry & 31) + turn]
                cell = (entry >> 5) + board.steps[way]
                if board.searched[cell] != stamp:
                    board.searched[cell], board.routes[base + cell] = stamp, far + 1
                    kind = obstacle_for(board, gait, cell) if board.obstacle[cell] else CLEAR
                    new = cell << 5 | 3 * way
                    if kind == CLEAR:
                        board.frontier[found] = -new if passability[cell] == SLOW else new
                        found += passability[cell] != BLOCKED
                    elif kind == OWN_STRUCTURE:
                        board.frontier[found] = new
                        found += 1
                    else:
                        board.put_off[put_off] = new
                        put_off += 1
        if done == found:
            if not put_off:
                radius = NO_WAY
                break
            for index in range(put_off):
                board.frontier[found + index] = board.put_off[index]
            found, put_off = found + put_off, 0
    board.route_radius[slot] = radius
    board.frontier_start, board.frontier_end, board.put_offs = done, found, put_off


def _start_at_goal(board: Board, slot: int) -> None:
    """Begin a search at the goal, or at every foe that can be fought."""
    gait, goal, found = board.route_gait[slot], board.route_goal[slot], 0
    board.searching, board.searches = slot, board.searches + 1
    for index in range(board.foes if goal == ANY_FOE else 1):
        cell = board.at[board.foe[index]] if goal == ANY_FOE else goal
        is_safe = board.is_fortified[board.terrain[cell]] and board.passability[gait >> 2][cell] == BLOCKED
        if goal != ANY_FOE or gait & SHOOTS or not is_safe:
            board.searched[cell], board.routes[slot * board.cells + cell] = board.searches, 1
            board.frontier[found], board.frontier[found + 1] = (
                cell << 5 | EVERY_WAY,
                cell << 5 | EVERY_WAY + 3,
            )
            found += 2
    board.frontier_start = board.put_offs = board.route_radius[slot] = 0
    board.frontier_end = found
