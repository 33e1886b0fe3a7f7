"""What a combat's result costs the loser and earns the winner (F11, F12, F14, F17, F33, F34, F36, G1)."""

from wartable.systems.flashpoints.rules.armies import MAX_POWER
from wartable.systems.flashpoints.rules.integer.codes import BOTH_LOSE, MELEE, SECOND, TIE
from wartable.systems.flashpoints.rules.units import LEAST_POWER

LOSS = 2
USUAL_LOSS = -1
"""What an ability `inflicts` if it leaves the loss as it is. It is below any real value."""


def is_exposed(kind: int, place: int, distance: int, enemy_range: int) -> bool:
    """Whether a unit can be hurt. A shooter, who is `FIRST`, is safe from a target of too short a range."""
    return kind == MELEE or place == SECOND or enemy_range >= distance


def takes_loss(place: int, result: int, ties: int) -> bool:
    return (result == 1 - place) | ((result == TIE) & (ties == BOTH_LOSE))


def loss_size(most_inflicted: int, is_winner_structure: int) -> int:
    """The Power that a defeat costs, given the most that any of the winner's abilities inflicts."""
    return 0 if is_winner_structure else LOSS if most_inflicted == USUAL_LOSS else most_inflicted


def is_destroyed(power: int, loss: int) -> bool:
    return power - loss < LEAST_POWER


def power_after(power: int, loss: int, gain: int) -> int:
    """0 for a unit that is destroyed: a gain comes too late to save it."""
    return 0 if is_destroyed(power, loss) else min(power - loss + gain, MAX_POWER)


def earns_overrun(can_advance: int, kind: int, is_loser_destroyed: bool) -> bool:
    return can_advance != 0 and kind == MELEE and is_loser_destroyed


def earns_gain(gains_by_any_win: int, is_loser_destroyed: bool) -> bool:
    return gains_by_any_win != 0 or is_loser_destroyed
