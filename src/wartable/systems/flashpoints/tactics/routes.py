"""How far it is on foot: over the bridges, and round the marsh where that is quicker.

The walks to a goal are measured when first asked for, no farther out than is needed, and kept. What is kept
never changes an answer.
"""

from wartable.systems.flashpoints.tactics.board import BLOCKED, SLOW, Board
from wartable.systems.flashpoints.tactics.ground import distance

NO_WAY = 30_000


def route_to(board: Board, gait: int, goal: int) -> int:
    """The slot for the walks to a goal. It is good until the next call."""
    key = gait * board.cells + goal
    slot = key if key < board.route_slots else key % board.route_slots
    if board.route_key[slot] != key:
        if board.route_key[slot]:
            for cell in range(board.cells):
                board.routes[slot * board.cells + cell] = 0
        board.route_key[slot], board.route_radius[slot] = key, 0
    return slot


def walk(board: Board, slot: int, cell: int) -> int:
    """The hexes from a cell to the goal, slow ones counting double. Or `NO_WAY` plus the distance."""
    known = board.routes[slot * board.cells + cell]
    return known - 1 if known else measure(board, slot, cell)


def measure(board: Board, slot: int, cell: int) -> int:
    gait, goal = divmod(board.route_key[slot], board.cells)
    while board.route_radius[slot] < NO_WAY:
        _spread(board, slot, gait, goal, max(2 * board.route_radius[slot], distance(board, cell, goal) + 4))
        if board.routes[slot * board.cells + cell]:
            return board.routes[slot * board.cells + cell] - 1
    return NO_WAY + distance(board, cell, goal)


def _spread(board: Board, slot: int, gait: int, goal: int, radius: int) -> None:
    """Measure outwards, ring by ring. A slow cell waits for one more ring, as its negative."""
    going, base, stamp = board.going[gait], slot * board.cells, board.stamp + 1
    board.stamp, board.seen[goal], board.frontier[0], board.routes[base + goal] = stamp, stamp, goal, 1
    done, found = 0, 1
    for far in range(1, min(radius, NO_WAY) + 1):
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
                    board.frontier[found] = -cell if going[cell] == SLOW else cell
                    found += going[cell] != BLOCKED
        if done == found:
            radius = NO_WAY
            break
    board.route_radius[slot] = radius
