"""A Moshpit made up on the spot, for a scene (W1) or an objective (W2)."""

import re

from wartable.core.links import Part
from wartable.dice.notation import dice_in
from wartable.systems.moshpit.rules.scenario import Moshpit

_SCENE = {"round_divisor": 3, "deadline": 7}
"""An opener of up to three rounds leaves one more encounter, and a slower one leaves two."""
_OBJECTIVE = {"round_divisor": 2, "deadline": 10}
_ENEMY = "the enemy"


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
    return Moshpit.model_validate(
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


def _plain(name: str) -> str:
    """A name that could be read as dice, such as `D6 Company`, must not be rolled."""
    try:
        return _ENEMY if dice_in(name) else name
    except ValueError:
        return _ENEMY
