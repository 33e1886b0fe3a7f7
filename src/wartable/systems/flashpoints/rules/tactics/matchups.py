"""Looks up on a board the abilities and modifiers that apply to one unit against another."""

from wartable.systems.flashpoints.rules.integer.codes import MELEE
from wartable.systems.flashpoints.rules.integer.dice import die_size, high_ground
from wartable.systems.flashpoints.rules.integer.losses import USUAL_LOSS, loss_size
from wartable.systems.flashpoints.rules.tactics.board import Board


def applies(board: Board, effect: int, cell: int, enemy: int, enemy_cell: int, kind: int) -> int:
    return (
        board.fits_combat[effect][kind]
        & board.fits_enemy[effect][enemy]
        & board.fits_ground[effect][board.terrain[cell]]
        & board.fits_enemy_ground[effect][board.terrain[enemy_cell]]
    )


def die(board: Board, unit: int, cell: int, enemy: int, enemy_cell: int, kind: int) -> int:
    modifiers = high_ground(board.height[cell], board.height[enemy_cell])
    if not board.has_modifiers[unit]:
        return board.die_sizes[board.power[unit] + modifiers]
    modifiers += _modifiers(board, unit, cell, enemy, enemy_cell, kind)
    return die_size(board.power[unit], modifiers, board.largest_die)


def _modifiers(board: Board, unit: int, cell: int, enemy: int, enemy_cell: int, kind: int) -> int:
    total = 0
    for index in range(board.first_effect[unit], board.first_effect[unit + 1]):
        if applies(board, board.effects[index], cell, enemy, enemy_cell, kind):
            total += board.adds[board.effects[index]]
    for index in range(board.bonuses):
        against = board.bonus_against[index]
        if board.bonus_for[index] == unit and (against < 0 or against == enemy):
            total += board.bonus[index]
    return total


def inflicted_by(board: Board, winner: int, loser: int, kind: int) -> int:
    """The Power that a defeat costs, if the loser can be hurt."""
    most = USUAL_LOSS
    for index in range(board.first_effect[winner], board.first_effect[winner + 1]):
        effect = board.effects[index]
        if applies(board, effect, board.at[winner], loser, board.at[loser], kind):
            most = max(most, board.inflicts[effect])
    return loss_size(most, board.is_structure[winner])


def is_hopeless(ours: int, theirs: int) -> bool:
    """Against a die of twice the size, fewer than one roll in four is won."""
    return theirs >= 2 * ours


def is_outclassed(board: Board, unit: int, enemy: int) -> bool:
    here, there = board.at[unit], board.at[enemy]
    return is_hopeless(
        die(board, unit, here, enemy, there, MELEE), die(board, enemy, there, unit, here, MELEE)
    )
