"""How far it is on foot: over the bridges, round the marsh where that is quicker, and round obstacles.

The walks to a goal are measured when first asked for, no farther out than is needed, and kept in a slot. What
is kept never changes an answer. A route is the number of its slot, or minus its goal on an open map.
"""

from wartable.systems.flashpoints.rules.tactics.board import (
    BLOCKED,
    CLEAR,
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
    for cell in range(board.cells if board.route_radius[slot] else 0):
        board.routes[slot * board.cells + cell] = 0
    board.route_radius[slot] = 0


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
        if board.route_radius[slot] >= limit:
            return NO_WAY + straight
        _spread(board, slot, min(max(4 * board.route_radius[slot], straight + 8), limit))
    return board.routes[slot * board.cells + cell] - 1


def _spread(board: Board, slot: int, radius: int) -> None:
    """Measure outwards, ring by ring. A slow cell waits for one more ring, as its negative.

    An obstacle waits until there is nowhere else to go, so a route crosses one only if it must.
    """
    gait, base = board.route_gait[slot], slot * board.cells
    passability = board.passability[gait >> 2]
    stamp = board.stamp = board.stamp + 1
    done, found, put_off = 0, _start_at_goal(board, slot), 0
    for far in range(1, radius + 1):
        ring, done = done, found
        for index in range(ring, done):
            source = board.frontier[index]
            if source < 0:
                board.frontier[found] = -source
                found += 1
                continue
            for way in range(6):
                cell = source + board.steps[way]
                if board.seen[cell] != stamp:
                    board.seen[cell], board.routes[base + cell] = stamp, far + 1
                    kind = obstacle_for(board, gait, cell) if board.obstacle[cell] else CLEAR
                    if kind == CLEAR:
                        board.frontier[found] = -cell if passability[cell] == SLOW else cell
                        found += passability[cell] != BLOCKED
                    elif kind == OWN_STRUCTURE:
                        board.frontier[found] = cell
                        found += 1
                    else:
                        board.put_off[put_off] = cell
                        put_off += 1
        if done == found:
            if not put_off:
                radius = NO_WAY
                break
            for index in range(put_off):
                board.frontier[found + index] = board.put_off[index]
            found, put_off = found + put_off, 0
    board.route_radius[slot] = radius


def _start_at_goal(board: Board, slot: int) -> int:
    """Begin `frontier` with the goal, or with every foe that can be fought, and say with how many cells."""
    gait, goal, found = board.route_gait[slot], board.route_goal[slot], 0
    for index in range(board.foes if goal == ANY_FOE else 1):
        cell = board.at[board.foe[index]] if goal == ANY_FOE else goal
        is_safe = board.is_fortified[board.terrain[cell]] and board.passability[gait >> 2][cell] == BLOCKED
        if goal != ANY_FOE or gait & SHOOTS or not is_safe:
            board.frontier[found], board.seen[cell] = cell, board.stamp
            board.routes[slot * board.cells + cell] = 1
            found += 1
    return found
