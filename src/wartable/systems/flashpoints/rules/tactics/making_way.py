"""Friends give up their hexes to a unit that has no other way on."""

from wartable.systems.flashpoints.rules.integer.codes import GO_TO, GUARD, HOLD, HUNT, NOBODY
from wartable.systems.flashpoints.rules.tactics.board import (
    BLOCKED,
    ENEMY_STRUCTURE,
    MOVED,
    NOWHERE,
    OWN_STRUCTURE,
    Board,
)
from wartable.systems.flashpoints.rules.tactics.ground import (
    distance_squared,
    faces_enemy,
    has_room,
    in_open_melee,
    move_unit,
)
from wartable.systems.flashpoints.rules.tactics.obstacles import gait_of
from wartable.systems.flashpoints.rules.tactics.random_numbers import first_step
from wartable.systems.flashpoints.rules.tactics.reach import find_reach, list_free_spots
from wartable.systems.flashpoints.rules.tactics.routes import route_to, walk
from wartable.systems.flashpoints.rules.tactics.stages import stage_of

MOST_ASKED = 16
"""How many friends are asked to shift, so that one of them has somewhere to go."""
LONGEST_PASSAGE = 8
"""How far a ram will back out of one."""
_FAR = 1 << 60


def make_way(board: Board) -> None:
    """After a team's moves. Only friends who have not moved can still give way."""
    for index in range(board.stalled):
        unit = board.stalled_unit[index]
        friend = NOBODY if board.moved[unit] else _blocker(board, unit, board.stalled_heading[index])
        if friend != NOBODY:
            _shift(board, unit, board.stalled_heading[index], friend, True)


def clear_dead_end(board: Board, ram: int, gate: int) -> None:
    """Before a team's moves. A friend of Speed 1 cannot pass a ram, so the two back out until it has room."""
    friend = _blocker(board, ram, gate)
    if friend == NOBODY or board.charge[friend] != 1:
        return
    here, there, route = board.at[ram], board.at[friend], route_to(board, gait_of(board, ram), gate)
    for index in range(list_free_spots(board, ram, 0)):
        if walk(board, route, board.spots[index]) < walk(board, route, here):
            return
    if _widens(board, friend, there, route, -1):
        return
    if _is_wide(board, friend, there):
        _shift(board, ram, gate, friend, False)
    elif board.passability[board.move_type[friend]][here] != BLOCKED and _widens(
        board, friend, there, route, 1
    ):
        _shift(board, friend, gate, ram, False)


def _is_wide(board: Board, unit: int, cell: int) -> bool:
    """Whether a cell has a third way out, besides the way on and the way back."""
    ways = 0
    for way in range(6):
        beside = cell + board.steps[way]
        is_open = board.passability[board.move_type[unit]][beside] != BLOCKED
        ways += is_open or board.obstacle[beside] == ENEMY_STRUCTURE
    return ways > 2


def _widens(board: Board, unit: int, cell: int, route: int, direction: int) -> bool:
    """Whether a passage has a wide place nearer to the route's goal (-1), or farther from it (1)."""
    for _ in range(LONGEST_PASSAGE):
        last = cell
        for way in range(6):
            beside = last + board.steps[way]
            is_open = board.passability[board.move_type[unit]][beside] != BLOCKED
            far = walk(board, route, beside) if is_open else 0
            if far and direction * (far - walk(board, route, last)) > 0:
                cell = beside
        if cell == last or _is_wide(board, unit, cell):
            return cell != last
    return direction < 0


def _blocker(board: Board, unit: int, heading: int) -> int:
    """The friend, one step away, whose hex the unit should have."""
    here, team = board.at[unit], board.team[unit]
    if not board.speed[unit]:
        return NOBODY
    route = route_to(board, gait_of(board, unit), heading)
    best, least = NOBODY, walk(board, route, here)
    for index in range(
        1, find_reach(board, here, board.move_type[unit], 1, 1, team, first_step(board, unit))
    ):
        cell = board.spots[index]
        friend, far = board.holder[cell], walk(board, route, cell)
        if far < least and _can_shift(board, friend) and _is_in_the_way(board, unit, friend, route):
            best, least = friend, far
    return best


def _can_shift(board: Board, friend: int) -> bool:
    """Not one that is ordered to hold, nor one that holds a hex for the victory."""
    if friend == NOBODY or board.moved[friend] | board.is_structure[friend] | board.hidden[friend]:
        return False
    stage = stage_of(board, friend)
    is_winning = board.seeks_victory[stage] != 0 and _is_posted(board, friend, board.at[friend])
    return board.verb[stage] != HOLD and not is_winning


def _is_posted(board: Board, unit: int, cell: int) -> bool:
    stage = stage_of(board, unit)
    return board.verb[stage] in (GO_TO, GUARD) and board.order_target[stage] == cell


def _is_in_the_way(board: Board, unit: int, friend: int, route: int) -> bool:
    """Whether the unit would do more from the friend's hex than the friend does."""
    cell = board.at[friend]
    far = walk(board, route, cell)
    if _is_posted(board, unit, cell):
        return not _is_posted(board, friend, cell) and not in_open_melee(board, friend, cell)
    is_ram = board.is_siege_engine[unit] > board.is_siege_engine[friend] and board.range[unit] < 2
    is_fighting = faces_enemy(board, friend, cell)
    if is_ram and (not is_fighting or _is_beside_structure(board, cell)):
        return True
    verb = board.verb[stage_of(board, unit)]
    wants_the_same = is_fighting or (board.range[unit] > 1 and board.range[friend] > 1)
    if wants_the_same and not (verb in (GO_TO, GUARD) or (verb == HUNT and board.range[unit] < 2)):
        return False
    for way in range(6):
        onward = cell + board.steps[way]
        if walk(board, route, onward) < far:
            if board.obstacle[onward] == OWN_STRUCTURE and _has_exit(board, unit, onward, route):
                return True
            ahead = board.holder[onward]
            is_queue = _is_idle(board, unit, friend) and _is_idle(board, unit, ahead)
            if has_room(board, unit, onward) or (is_queue and not _is_posted(board, unit, onward)):
                return True
    return False


def _is_beside_structure(board: Board, cell: int) -> bool:
    structures = 0
    for way in range(6):
        structures += board.obstacle[cell + board.steps[way]] == ENEMY_STRUCTURE
    return structures > 0


def _has_exit(board: Board, unit: int, gate: int, route: int) -> bool:
    for way in range(6):
        cell = gate + board.steps[way]
        if has_room(board, unit, cell) and walk(board, route, cell) < walk(board, route, gate):
            return True
    return False


def _is_idle(board: Board, unit: int, other: int) -> bool:
    """Whether a friend stands back by choice, where the unit would go on."""
    if not _can_shift(board, other) or board.team[other] != board.team[unit]:
        return False
    is_shooting = board.range[other] > 1 and board.range[unit] < 2
    return (is_shooting or board.obstacle[board.at[other]] != 0) and not in_open_melee(
        board, other, board.at[other]
    )


def _shift(board: Board, unit: int, heading: int, friend: int, may_go_on: bool) -> None:
    """Find the shortest chain of friends, each within a move of the next, whose last can reach a free hex."""
    board.chain[0], board.chain_from[0], asked = friend, NOBODY, 1
    for place in range(MOST_ASKED):
        if place == asked:
            return
        last = board.chain[place]
        cell = _aside(board, last, route_to(board, gait_of(board, unit), heading), may_go_on or place > 0)
        if cell != NOWHERE:
            while place != NOBODY:
                left = board.at[board.chain[place]]
                move_unit(board, board.chain[place], cell, MOVED)
                place, cell = board.chain_from[place], left
            move_unit(board, unit, cell, MOVED)
            return
        move_type, team = board.move_type[last], board.team[last]
        reach = find_reach(board, board.at[last], move_type, board.speed[last], board.charge[last], team, 0)
        for index in range(1, reach):
            other = board.holder[board.spots[index]]
            is_new = other != unit and asked < MOST_ASKED and _can_shift(board, other)
            for earlier in range(asked):
                is_new = is_new and board.chain[earlier] != other
            if is_new and not faces_enemy(board, other, board.at[other]):
                board.chain[asked], board.chain_from[asked] = other, place
                asked += 1


def _aside(board: Board, friend: int, route: int, may_go_on: bool) -> int:
    """The free hex in a friend's reach that is off the route if any is, then out of a melee, then nearest."""
    here, best, least = board.at[friend], NOWHERE, _FAR
    for index in range(1, list_free_spots(board, friend, first_step(board, friend))):
        cell = board.spots[index]
        is_onward = walk(board, route, cell) < walk(board, route, here)
        cost = (
            2000 * is_onward + 1000 * faces_enemy(board, friend, cell) + distance_squared(board, here, cell)
        )
        if cost < least and (may_go_on or not is_onward):
            best, least = cell, cost
    return best
