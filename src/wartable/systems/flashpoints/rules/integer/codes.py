"""The integers that stand for the rules' keywords."""

from wartable.systems.flashpoints.rules.abilities import CombatKind
from wartable.systems.flashpoints.rules.combats import Combat
from wartable.systems.flashpoints.rules.house_rules import Ties
from wartable.systems.flashpoints.rules.orders import Verb

NOBODY = -1
NO_LIMIT = 1 << 30

FIRST, SECOND, TIE, UNSETTLED = range(4)
"""The result of a combat. `FIRST` and `SECOND` are also its two units' places in it, 0 and 1."""

MELEE, SHOOTING = range(2)
KIND_CODES = {CombatKind.MELEE: MELEE, CombatKind.SHOOTING: SHOOTING}

STALEMATE, REROLL, BOTH_LOSE = range(3)
TIES_CODES = {Ties.STALEMATE: STALEMATE, Ties.REROLL: REROLL, Ties.BOTH_LOSE: BOTH_LOSE}

ADVANCE, HOLD, WAIT, GIVE_GROUND, FLANK_LEFT, FLANK_RIGHT, GO_TO, GUARD, HUNT = range(9)
VERB_CODES = {
    Verb.ADVANCE: ADVANCE,
    Verb.HOLD: HOLD,
    Verb.WAIT: WAIT,
    Verb.GIVE_GROUND: GIVE_GROUND,
    Verb.FLANK_LEFT: FLANK_LEFT,
    Verb.FLANK_RIGHT: FLANK_RIGHT,
    Verb.GO_TO: GO_TO,
    Verb.GUARD: GUARD,
    Verb.HUNT: HUNT,
    Verb.SEEK_VICTORY: ADVANCE,  # until it is given an aim
}


def result_code(combat: Combat) -> int:
    if combat.result is None:
        return UNSETTLED
    return combat.units.index(combat.result.winner) if combat.result.winner else TIE
