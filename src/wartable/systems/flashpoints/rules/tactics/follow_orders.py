"""What each order makes a unit do, in its move and in the aftermath."""

from wartable.systems.flashpoints.rules.integer.codes import (
    ADVANCE,
    FLANK_LEFT,
    FLANK_RIGHT,
    GIVE_GROUND,
    GO_TO,
    GUARD,
    HUNT,
    NOBODY,
)
from wartable.systems.flashpoints.rules.tactics.aims import can_be_hunted, choose_aims
from wartable.systems.flashpoints.rules.tactics.board import (
    LARGE_MAP_CELLS,
    MOVED,
    NOWHERE,
    OVERRAN,
    RETREATED,
    Board,
)
from wartable.systems.flashpoints.rules.tactics.flanks import flank_goal
from wartable.systems.flashpoints.rules.tactics.ground import (
    distance,
    faces_enemy,
    first_beside,
    has_room,
    move_unit,
    troop_ways,
    would_melee,
)
from wartable.systems.flashpoints.rules.tactics.making_way import clear_dead_end, make_way
from wartable.systems.flashpoints.rules.tactics.matchups import is_outclassed
from wartable.systems.flashpoints.rules.tactics.nearest_foe import list_foes, nearest_foe, nearest_structure
from wartable.systems.flashpoints.rules.tactics.obstacles import gait_of, survey
from wartable.systems.flashpoints.rules.tactics.positions import (
    ATTACK,
    DEFEND,
    GUARDED,
    HOPELESS,
    LAST_RESORT,
    SKIRT,
    STALK,
    TRAVEL,
    best_spot,
    greedy_move,
    is_hard_pressed,
    melee_score,
    step_back,
)
from wartable.systems.flashpoints.rules.tactics.random_numbers import first_step, shuffle_teams
from wartable.systems.flashpoints.rules.tactics.routes import ANY_FOE, NO_WAY, is_open, route_to, walk
from wartable.systems.flashpoints.rules.tactics.stages import stage_of, stays_put
from wartable.systems.flashpoints.rules.tactics.targets import beatable_foe, chosen_foe, is_out_of_reach

TOO_NEAR = 2
"""A unit that gives ground does so before an enemy this near."""


def move_armies(board: Board) -> None:
    """Move every unit that has not moved, one team after another. Chance decides which goes first."""
    shuffle_teams(board)
    for turn in range(board.teams):
        team = board.team_queue[turn]
        if board.aims:
            choose_aims(board, team)
        if board.is_siege:
            _clear_dead_ends(board, team)
        list_foes(board, team)
        survey(board, 1 << team, team)
        board.stalled = 0
        for index in range(board.movers):
            move_unit(board, board.mover[index], _destination(board, board.mover[index]), MOVED)
        make_way(board)


def _clear_dead_ends(board: Board, team: int) -> None:
    for place in range(board.fighting):
        unit = board.queue[place]
        is_ram = board.is_siege_engine[unit] != 0 and board.range[unit] < 2
        if is_ram and board.team[unit] == team and not board.moved[unit]:
            survey(board, 1 << team, team)
            gate = _quarry(board, unit, stage_of(board, unit))
            if gate != NOBODY and board.is_structure[gate]:
                clear_dead_end(board, unit, board.at[gate])


def _quarry(board: Board, unit: int, stage: int) -> int:
    """The unit that it hunts, or for a siege engine the nearest structure. Or else NOBODY."""
    verb, mark = board.verb[stage], board.order_target[stage]
    if verb == HUNT and can_be_hunted(board, unit, mark):
        return mark
    return (
        nearest_structure(board, unit) if board.is_siege_engine[unit] and verb in (ADVANCE, HUNT) else NOBODY
    )


def _destination(board: Board, unit: int) -> int:
    stage, here = stage_of(board, unit), board.at[unit]
    if board.verb[stage] != ADVANCE or board.is_siege:
        cell = _by_order(board, unit, stage)
        if cell != NOWHERE:
            return cell
    if not board.charge[unit] or not board.foes:
        return here
    if faces_enemy(board, unit, here) and not is_hard_pressed(board, unit):
        return here
    return _advance(board, unit)


def _by_order(board: Board, unit: int, stage: int) -> int:
    """Where its order takes a unit, or `NOWHERE` if it is left to advance."""
    verb, mark, here = board.verb[stage], board.order_target[stage], board.at[unit]
    if stays_put(board, unit, stage) or not board.charge[unit]:
        return here
    if verb in (GO_TO, GUARD):
        is_taken = verb == GUARD and board.holder_flag[mark] != 0 and board.foes > 0
        return best_spot(board, unit, mark, mark, DEFEND if is_taken else TRAVEL)
    if not board.foes:
        return here
    if verb == GIVE_GROUND:
        foe = nearest_foe(board, here)
        is_pressed = not board.hidden[foe] and distance(board, here, board.at[foe]) <= TOO_NEAR
        return step_back(board, unit, board.at[foe]) if is_pressed else here
    quarry = _quarry(board, unit, stage)
    if quarry != NOBODY:
        return _stalk(board, unit, quarry)
    if verb in (FLANK_LEFT, FLANK_RIGHT) and not faces_enemy(board, unit, here):
        point = flank_goal(board, unit, 1 if verb == FLANK_RIGHT else -1)
        cell = here if point == NOWHERE else best_spot(board, unit, point, point, SKIRT)
        return NOWHERE if cell == here else cell
    return NOWHERE


def _stalk(board: Board, unit: int, quarry: int) -> int:
    here, there = board.at[unit], board.at[quarry]
    is_upon_it = (
        board.range[unit] < 2 and distance(board, here, there) == 1 and would_melee(board, unit, here, there)
    )
    return here if is_upon_it else best_spot(board, unit, there, there, STALK)


def _advance(board: Board, unit: int) -> int:
    """On a large map, a whole army shares one route, which leads to whichever foe is nearest on foot."""
    here, speed, gait = board.at[unit], board.speed[unit], gait_of(board, unit)
    foe = nearest_foe(board, here)
    heading, is_hopeless, is_straight = board.at[foe], is_outclassed(board, unit, foe), is_open(board, gait)
    if board.cells > LARGE_MAP_CELLS and not is_straight:
        other = beatable_foe(board, unit, foe) if is_hopeless else NOBODY
        foe, heading = (foe, ANY_FOE) if other == NOBODY else (other, board.at[other])
        is_hopeless &= other == NOBODY
    elif is_hopeless or not is_straight:
        foe = chosen_foe(board, unit, foe)
        heading, is_hopeless = board.at[foe], is_outclassed(board, unit, foe)
    if is_out_of_reach(board, unit, foe) and (
        heading != ANY_FOE or walk(board, route_to(board, gait, heading), here) >= NO_WAY
    ):
        gate = nearest_structure(board, unit)
        return here if gate == NOBODY else _stalk(board, unit, gate)
    goal = board.at[foe]
    is_far = distance(board, here, goal) > speed + max(board.range[unit], 1)
    if is_far and speed == board.charge[unit]:
        cell = greedy_move(board, unit, goal, route_to(board, gait, heading))
        if cell != NOWHERE:
            return cell
    return best_spot(board, unit, goal, heading, LAST_RESORT if is_hopeless else ATTACK)


def settle_aftermath(board: Board) -> None:
    """Each unit that may retreat or overrun does so, if its orders allow it and it would gain by it."""
    for team in range(board.teams if board.aims else 0):
        choose_aims(board, team)
    movers = 0
    for place in range(board.fighting):
        unit = board.may_move[movers] = board.queue[place]
        movers += board.may_retreat[unit] | board.claims[unit] != 0
    for index in range(movers):
        unit = board.may_move[index]
        stage, here = stage_of(board, unit), board.at[unit]
        if not stays_put(board, unit, stage):
            if board.may_retreat[unit] and _would_retreat(board, unit, stage):
                move_unit(board, unit, step_back(board, unit, _threat_to(board, unit)), RETREATED)
            if board.claims[unit] and board.at[unit] == here and board.verb[stage] != GIVE_GROUND:
                move_unit(board, unit, _best_claim(board, unit, stage), OVERRAN)
        board.may_retreat[unit] = board.claims[unit] = 0


def _threat_to(board: Board, unit: int) -> int:
    """The cell of the nearest enemy. Of several neighbours it is the first in the queue."""
    here = board.at[unit]
    ways, first = troop_ways(board, unit, here), board.fighting
    if ways and not (board.is_siege and ways & ways - 1):
        while ways:
            first = min(first, board.place_in_queue[board.holder[first_beside(board, here, ways)]])
            ways &= ways - 1
        return board.at[board.queue[first]]
    list_foes(board, board.team[unit])
    return board.at[nearest_foe(board, here)] if board.foes else here


def _would_retreat(board: Board, unit: int, stage: int) -> bool:
    verb = board.verb[stage]
    is_free_to = verb in (ADVANCE, FLANK_LEFT, FLANK_RIGHT)
    return verb == GIVE_GROUND or (
        is_free_to and faces_enemy(board, unit, board.at[unit]) and is_hard_pressed(board, unit)
    )


def _best_claim(board: Board, unit: int, stage: int) -> int:
    """The hex to overrun: not into a hopeless fight, nor away from a post. Or else the unit's own."""
    here, first, post = board.at[unit], first_step(board, unit), board.order_target[stage]
    has_post = board.verb[stage] in (GO_TO, GUARD)
    best, most = here, HOPELESS // 2
    for way in range(6):
        cell = here + board.steps[first + way]
        strays = has_post and distance(board, cell, post) > max(GUARDED, distance(board, here, post))
        if board.claims[unit] & claim_on(board, here, cell) and has_room(board, unit, cell) and not strays:
            score = melee_score(board, unit, cell)
            if score > most:
                best, most = cell, score
    return best


def claim_on(board: Board, here: int, cell: int) -> int:
    """The bit of `claims` that stands for a cell, or 0 if it is not next to `here`."""
    for way in range(6):
        if here + board.steps[way] == cell:
            return 1 << way
    return 0
