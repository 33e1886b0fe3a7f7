"""A Moshpit made up on the spot, for a scene (W1) or an objective (W2)."""

from wartable.core.links import Part
from wartable.core.system import Json
from wartable.dice.notation import dice_in
from wartable.systems.moshpit.scenario import Moshpit

_SCENE = {"round_divisor": 3, "deadline": 7}
"""An opener of up to three rounds leaves one more encounter, and a slower one leaves two."""
_OBJECTIVE = {"round_divisor": 2, "deadline": 10}


def improvise(part: Part) -> Moshpit:
    enemy = _plain(part.enemy)
    named = [_plain(foe.name) for foe in sorted(part.foes, key=lambda foe: foe.cp)[-3:]]
    rows: list[Json] = [
        {
            "name": f"d4 stragglers of {enemy}",
            "rounds": "d2",
            "read_aloud": "They had hoped to be overlooked.",
        },
        {"name": f"d4+1 of the rank and file of {enemy}", "rounds": "d3"},
        {"name": "A loose horse, a falling banner, a wall of smoke", "event": True},
        {"name": f"d4 veterans of {enemy}", "rounds": "d3+1", "read_aloud": "These ones do not shout."},
        {"name": f"An officer of {enemy}, with d4 guards", "rounds": "d3+2"},
    ]
    if not part.is_scene:
        rows[4:] = [{"name": name, "rounds": "d3+2", "unique": True} for name in named] or rows[4:]
    openers = [
        {
            "name": "Straight in, through d4+2 of the front rank",
            "rounds": "d3+1",
            "read_aloud": "The short way is through a wall of shields, and it has seen you.",
            "notes": "Ordinary troops, shoulder to shoulder. Hard to slip past, and quick to break.",
        },
        {
            "name": "Round the edge, past a sergeant and d2 pickets",
            "rounds": "d4",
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
            "table": list({row["name"].casefold(): row for row in rows}.values()),
            "house_rules": _SCENE if part.is_scene else _OBJECTIVE,
        }
    )


def _plain(name: str) -> str:
    """A name that could be read as dice, such as `D6 Company`, must not be rolled."""
    try:
        return "the enemy" if dice_in(name) else name
    except ValueError:
        return "the enemy"
