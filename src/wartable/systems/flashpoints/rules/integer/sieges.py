"""Who can fight across a rampart, and who can shoot at a structure (G1-G3)."""

GATE_DEPTH = 2
"""Through how many of its side's structures, one behind another, a unit goes on when its Speed is spent."""


def have_melee(structures: int, is_either_walled_off: bool) -> bool:
    """For two adjacent enemies, of which so many are structures.

    One is walled off if it stands on a rampart that the other could not enter.
    """
    return structures == 1 or (structures == 0 and not is_either_walled_off)


def can_shoot_at(shoots_structures: int, is_target_structure: int) -> bool:
    return shoots_structures != 0 or is_target_structure == 0
