"""Which of its orders a unit is under."""

from wartable.systems.flashpoints.rules.integer.codes import GO_TO, GUARD, HOLD, WAIT
from wartable.systems.flashpoints.rules.tactics.board import Board


def stage_of(board: Board, unit: int) -> int:
    """In this turn."""
    stage = board.first_stage[unit]
    while board.turn >= board.until[stage]:
        stage += 1
    return stage


def stays_put(board: Board, unit: int, stage: int) -> bool:
    verb = board.verb[stage]
    is_posted = verb in (GO_TO, GUARD) and board.at[unit] == board.order_target[stage]
    return verb in (HOLD, WAIT) or is_posted or board.is_structure[unit] != 0
