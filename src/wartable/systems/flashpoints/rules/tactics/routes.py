"""How far it is on foot: over the bridges, and round the marsh where that is quicker.

The walks to a goal are measured when first asked for, no farther out than is needed, and kept in a slot. What
is kept never changes an answer. A route is the number of its slot, or minus its goal on an open map.
"""

from wartable.systems.flashpoints.rules.tactics.board import (
    BLOCKED,
    MOVE_TYPES,
    NOWHERE,
    OPEN_MAP,
    SLOW,
    Board,
)
from wartable.systems.flashpoints.rules.tactics.ground import distance

NO_WAY = 30_000
ANY_FOE = NOWHERE
"""As a goal, the nearest of the foes last listed."""


def route_to(board: Board, move_type: int, goal: int) -> int:
    """The route to a goal. It is valid until the next call."""
    if board.map_kind[move_type] == OPEN_MAP:
        return -goal
    place = move_type * board.cells + goal
    slot = place if place < board.route_slots else place % board.route_slots
    key = -(board.foe_listings * MOVE_TYPES + move_type) if goal == ANY_FOE else place
    if board.route_key[slot] != key:
        _clear(board, slot)
        board.route_key[slot], board.route_move_type[slot], board.route_goal[slot] = key, move_type, goal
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
    """Measure outwards, ring by ring. A slow cell waits for one more ring, as its negative."""
    passability, goal, base = (
        board.passability[board.route_move_type[slot]],
        board.route_goal[slot],
        slot * board.cells,
    )
    stamp = board.stamp = board.stamp + 1
    done, found = 0, board.foes if goal == ANY_FOE else 1
    for index in range(found):
        cell = board.frontier[index] = board.at[board.foe[index]] if goal == ANY_FOE else goal
        board.seen[cell], board.routes[base + cell] = stamp, 1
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
                    board.frontier[found] = -cell if passability[cell] == SLOW else cell
                    found += passability[cell] != BLOCKED
        if done == found:
            radius = NO_WAY
            break
    board.route_radius[slot] = radius
