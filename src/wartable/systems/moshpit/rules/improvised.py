"""A Moshpit made up on the spot, for a scene (W1) or an objective (W2)."""

import re
from itertools import cycle
from typing import TypeVar

from wartable.core.links import Part
from wartable.dice.notation import dice_in
from wartable.foes.keys import FoeEntry, Role, SetPiece
from wartable.systems.moshpit.rules.scenario import Foe, Moshpit

_SCENE = {"round_divisor": 3, "deadline": 7}
"""An opener of up to three rounds leaves one more encounter, and a slower one leaves two."""
_OBJECTIVE = {"round_divisor": 2, "deadline": 10}
_ENEMY = "the enemy"
F = TypeVar("F", bound=Foe)


def improvise(part: Part) -> Moshpit:
    enemy = re.sub(r"^The ", "the ", _plain(part.enemy))
    among = "" if enemy == _ENEMY else f" from {enemy}"
    foes = (foe for foe in part.foes if foe.carries_over and _plain(foe.name) == foe.name)
    named = [foe.name for foe in sorted(foes, key=lambda foe: foe.cp)[-3:]]
    rows: list[dict[str, str | bool]] = [
        {"name": f"d3+1 stragglers{among}", "rounds": "d2", "read_aloud": "They had hoped to be overlooked."},
        {"name": f"d4+1 fighters{among}", "rounds": "d3"},
        {"name": "A wall of smoke", "event": True},
        {"name": f"d3+1 veterans{among}", "rounds": "d3+1", "read_aloud": "These ones do not shout."},
        {"name": f"An officer and d3+1 guards{among}", "rounds": "d3+2"},
    ]
    if not part.is_scene:
        rows[4:] = [{"name": name, "rounds": "d3+2", "unique": True} for name in named] or rows[4:]
    openers = [
        {
            "name": "d4+2 fighters in the front rank",
            "rounds": "d2+2",
            "read_aloud": "The short way is through the thick of them, and they have seen you.",
            "notes": "Ordinary troops, shoulder to shoulder. Hard to slip past, but sure to break.",
        },
        {
            "name": "d2+1 pickets on the flank",
            "rounds": "d6",
            "read_aloud": "The line thins towards its end, where a few sharp eyes have been posted.",
            "notes": "Few, but alert. Stealth or a bluff can end this in a round, and a botch drags on.",
        },
    ]
    made = Moshpit.model_validate(
        {
            "system": "moshpit",
            "title": part.title,
            "objective": part.goal[:1000].strip() or part.title,
            "final_scene": part.notes,
            "openers": openers,
            "table": list({str(row["name"]).casefold(): row for row in rows}.values()),
            "house_rules": _SCENE if part.is_scene else _OBJECTIVE,
        }
    )
    troops = _troops_of(SetPiece(**part.inheritance.fight)) if part.inheritance.fight else []
    return made.but(openers=_manned(made.openers, troops), table=_manned(made.table, troops))


def _troops_of(scene: SetPiece) -> list[FoeEntry]:
    """Those of a scene's foes who can come in any number."""
    return [
        each
        for each in scene.foes or ()
        if not (
            each.is_unique or each.role is Role.BOSS or each.count == "1" or each.hp or each.rank or each.like
        )
    ]


def _manned(entries: tuple[F, ...], troops: list[FoeEntry]) -> tuple[F, ...]:
    """Each that begins with dice is so many of the scene's own troops (S7)."""
    kinds = cycle(troops)
    return tuple(
        each.but(foes=(next(kinds).but(count=each.name[: dice[0].end], from_round=1),))
        if troops and (dice := dice_in(each.name)) and dice[0].start == 0
        else each
        for each in entries
    )


def _plain(name: str) -> str:
    """A name that could be read as dice, such as `D6 Company`, must not be rolled."""
    try:
        return _ENEMY if dice_in(name) else name
    except ValueError:
        return _ENEMY
