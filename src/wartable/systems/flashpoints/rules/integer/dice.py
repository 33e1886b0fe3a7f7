"""The size of a unit's die, and the result of a roll (F7, F19, F33-F35)."""

from wartable.systems.flashpoints.rules.integer.codes import FIRST, REROLL, SECOND, TIE, UNSETTLED

HIGH_GROUND = 2
SMALLEST_DIE = 2


def high_ground(height: int, enemy_height: int) -> int:
    return HIGH_GROUND * (height > enemy_height)


def die_size(power: int, modifiers: int, largest_die: int) -> int:
    return min(max(power + modifiers, SMALLEST_DIE), largest_die)


def roll_result(first_face: int, second_face: int, ties: int) -> int:
    """`UNSETTLED` if the dice must be rolled again."""
    tie = UNSETTLED if ties == REROLL else TIE
    return tie if first_face == second_face else FIRST if first_face > second_face else SECOND
