"""Units with no orders of their own share out what their side must do to win."""

from wartable.systems.flashpoints.rules.integer.codes import ADVANCE, GUARD, HUNT, NOBODY
from wartable.systems.flashpoints.rules.tactics.board import BLOCKED, Board
from wartable.systems.flashpoints.rules.tactics.ground import distance
from wartable.systems.flashpoints.rules.tactics.nearest_foe import nearest_structure
from wartable.systems.flashpoints.rules.tactics.obstacles import gait_of, survey
from wartable.systems.flashpoints.rules.tactics.routes import NO_WAY, route_to, walk
from wartable.systems.flashpoints.rules.tactics.stages import stage_of
from wartable.systems.flashpoints.rules.tactics.targets import is_out_of_reach

_FAR = 1 << 60


def choose_aims(board: Board, team: int) -> None:
    """Each hex to hold gets the unit that can be there soonest. The rest hunt, or else guard the nearest."""
    survey(board, 1 << team, NOBODY)
    seekers = 0
    for place in range(board.fighting):
        unit = board.queue[place]
        if board.team[unit] == team and board.seeks_victory[stage_of(board, unit)]:
            _order(board, unit, ADVANCE, NOBODY)
            has_other_work = board.is_siege_engine[unit] != 0 and nearest_structure(board, unit) != NOBODY
            if has_other_work:
                _hunt_structure(board, unit)
            board.chain[seekers] = unit
            seekers += not (has_other_work or board.is_structure[unit])
    for is_filling in range(2 if seekers else 0):
        for aim in range(board.aims):
            if _is_live(board, aim, team) and board.aim_verb[aim] == GUARD:
                _assign(board, board.aim_target[aim], team, seekers, is_filling)
    for index in range(seekers):
        if _is_free(board, board.chain[index]):
            _take_nearest(board, board.chain[index])


def _hunt_structure(board: Board, unit: int) -> None:
    """One that must be destroyed comes before any that is nearer."""
    for aim in range(board.aims):
        target = board.aim_target[aim]
        is_prize = _is_live(board, aim, board.team[unit]) and board.aim_verb[aim] == HUNT
        if is_prize and can_be_hunted(board, unit, target) and board.is_structure[target]:
            _order(board, unit, HUNT, target)


def _order(board: Board, unit: int, verb: int, target: int) -> None:
    stage = stage_of(board, unit)
    board.verb[stage], board.order_target[stage] = verb, target


def _is_free(board: Board, seeker: int) -> bool:
    return board.verb[stage_of(board, seeker)] == ADVANCE


def _is_live(board: Board, aim: int, team: int) -> bool:
    return board.aim_team[aim] == team and board.turn <= board.aim_until[aim]


def _assign(board: Board, cell: int, team: int, seekers: int, is_filling: int) -> None:
    """First those who stand on such a hex keep it; then the hexes that no friend holds are filled."""
    holder = board.holder[cell]
    is_held = holder != NOBODY and board.team[holder] == team
    if is_held and not is_filling and board.seeks_victory[stage_of(board, holder)]:
        _order(board, holder, GUARD, cell)
    best, least = NOBODY, _FAR
    for index in range(seekers if is_filling and not (is_held and not board.hidden[holder]) else 0):
        unit = board.chain[index]
        far = _walk_to(board, unit, cell) if _is_free(board, unit) and board.speed[unit] else NO_WAY
        if far < NO_WAY and 60 * far // board.speed[unit] < least:
            best, least = unit, 60 * far // board.speed[unit]
    if best != NOBODY:
        _order(board, best, GUARD, cell)


def _walk_to(board: Board, unit: int, cell: int) -> int:
    if board.passability[board.move_type[unit]][cell] == BLOCKED:
        return NO_WAY
    return walk(board, route_to(board, gait_of(board, unit), cell), board.at[unit])


def _take_nearest(board: Board, unit: int) -> None:
    team, least = board.team[unit], 2 * NO_WAY
    for aim in range(board.aims):
        target, far = board.aim_target[aim], 2 * NO_WAY
        if not _is_live(board, aim, team):
            continue
        if board.aim_verb[aim] == GUARD:
            far = NO_WAY + _walk_to(board, unit, target)
        elif can_be_hunted(board, unit, target):
            far = distance(board, board.at[unit], board.at[target])
        if far < least:
            least = far
            _order(board, unit, HUNT if far < NO_WAY else GUARD, target)


def can_be_hunted(board: Board, unit: int, quarry: int) -> bool:
    return (
        quarry != NOBODY
        and board.power[quarry] > 0
        and board.team[quarry] != board.team[unit]
        and not board.hidden[quarry]
        and not is_out_of_reach(board, unit, quarry)
    )
