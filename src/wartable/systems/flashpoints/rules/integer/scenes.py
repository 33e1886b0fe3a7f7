"""Which combats have a scene, whom the PCs help, and what they find (F4, F26, F29, F31)."""

from wartable.systems.flashpoints.rules.integer.codes import FIRST, MELEE, NOBODY, SECOND


def has_scene(kind: int, ranged_flashpoints: int) -> bool:
    return kind == MELEE or ranged_flashpoints != 0


def helped_place(is_first_partys: int, is_second_partys: int) -> int:
    """The place in a combat of the unit that the PCs help, or `NOBODY` if they must choose."""
    return NOBODY if is_first_partys == is_second_partys else FIRST if is_first_partys else SECOND


def scene_result(helped: int, is_success: bool) -> int:
    """The combat's result, given the place of the unit that was helped."""
    return helped if is_success else 1 - helped


def finds_hidden_unit(distance: int) -> bool:
    """Whether a PC who ends a move so far from a hidden unit finds it."""
    return distance <= 1
