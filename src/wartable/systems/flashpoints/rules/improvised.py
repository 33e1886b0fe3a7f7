"""A small battle made up on the spot for an objective (W2). The armies match, until advantage tips them."""

from itertools import cycle

from wartable.core.links import Force, Part
from wartable.core.system import Json
from wartable.core.words import fold
from wartable.systems.flashpoints.rules.hexes import Hex
from wartable.systems.flashpoints.rules.scenario import FlashpointsScenario

_GRID = """
    f f . . . . . . . f f
    f . . . h . . . . . f
    . . . . . . . f . . .
    . . m . . . . f . h .
    . h . f . . . . m . .
    . . . f . . . . . . .
    f . . . . . h . . . f
    f f . . . . . . . f f
"""
_COLUMNS = (5, 4, 6, 3, 7, 2, 8)
"""From the middle outwards, counted from 0."""
_OUR_ROW, _THEIR_ROW = 6, 1
_FEWEST = 3
_FRIEND_NAMES = ("Volunteers", "Camp Followers")
_ENEMY_NAMES = ("Guard", "Spears", "Veterans", "Reserve", "Skirmishers", "Levies", "Rearguard")


def improvise(part: Part) -> FlashpointsScenario:
    friends = sorted(part.friends, key=lambda force: -force.cp)[: len(_COLUMNS)]
    friends += [Force(name, 1, carries_over=False) for name in _FRIEND_NAMES][
        : max(_FEWEST - len(friends), 0)
    ]
    foes = sorted(part.foes, key=lambda force: -force.cp)
    foes += [Force(f"Enemy {rank}", 1, carries_over=False) for rank in _ENEMY_NAMES]
    powers, taken = [min(4 + 2 * max(friend.cp, 1), 10) for friend in friends], set[str]()

    def line(forces: list[Force], row: int, emblems: tuple[str, ...]) -> list[Json]:
        return [
            named(force) | {"at": Hex(column, row), "power": power, "speed": 2, "emblem": emblem}
            for force, column, power, emblem in zip(forces, _COLUMNS, powers, cycle(emblems), strict=False)
        ]

    def named(force: Force) -> Json:
        name = unused(force.name)
        return {"name": name, "carries_over": force.carries_over and name == force.name}

    def unused(name: str) -> str:
        while fold(name) in taken:
            name = f"{name[:190]} {len(taken)}" if name[-1].isalpha() else f"{len(taken)} {name[:190]}"
        taken.add(fold(name))
        return name

    ours = line(friends, _OUR_ROW, ("shield", "swords", "pikes"))
    theirs = line(foes, _THEIR_ROW, ("axe", "pikes", "swords"))
    sides: list[Json] = [
        {"name": "The Allies", "party": True, "units": ours},
        {"name": "The Enemy", "units": theirs},
    ]
    return FlashpointsScenario.model_validate(
        {
            "system": "flashpoints",
            "title": part.title,
            "pitch": part.goal,
            "notes": part.notes,
            "map": {"grid": _GRID},
            "sides": sides,
            "victory": {
                "turn_limit": 10,
                "conditions": [{"side": side["name"], "breaks_at": "40%"} for side in sides],
            },
        }
    )
