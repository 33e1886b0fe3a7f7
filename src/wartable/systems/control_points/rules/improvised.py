"""A mission for allies, made up on the spot for a scene (W1)."""

from wartable.core.links import Part
from wartable.core.words import fold
from wartable.systems.control_points.rules.scenario import ControlPoints

_VOLUNTEERS = {"A grizzled sergeant": 2, "A local guide": 1, "Volunteers": 2, "A bugler": 1}
_SPARE = 6
"""Split evenly over two objectives on a d4, this wins both 9 times in 16."""
_DIVERSION = "Keep the enemy busy"


def improvise(part: Part) -> ControlPoints:
    cards = {fold(name): {"name": name, "cp": cp} for name, cp in _VOLUNTEERS.items()}
    lent = {f"Picked from {friend.name}"[:200]: friend.cp + 1 for friend in part.friends[:3]}
    cards |= {fold(name): {"name": name, "cp": cp} for name, cp in lent.items()}
    needed = sum(_VOLUNTEERS.values()) + sum(lent.values()) - _SPARE
    task = part.title if fold(part.title) != fold(_DIVERSION) else "The task itself"
    return ControlPoints.model_validate(
        {
            "system": "control-points",
            "title": part.title,
            "notes": "Both objectives must be won. The players may think of other allies who are near.",
            "die": "d4",
            "objectives": [
                {
                    "name": task,
                    "about": part.goal[:500],
                    "threshold": needed - needed // 3,
                    "notes": part.notes,
                },
                {"name": _DIVERSION, "about": f"Draw off {part.enemy}.", "threshold": needed // 3},
            ],
            "roster": [card | {"carries_over": False} for card in cards.values()],
        }
    )
