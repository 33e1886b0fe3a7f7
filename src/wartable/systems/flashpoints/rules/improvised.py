"""A small battle made up on the spot for an objective (W2). The armies match, until advantage tips them."""

from collections.abc import Iterator
from itertools import cycle

from wartable.core.links import Force, Part
from wartable.core.words import fold, unused_name
from wartable.systems.flashpoints.rules.armies import Side, UnitEntry
from wartable.systems.flashpoints.rules.field import Map
from wartable.systems.flashpoints.rules.hexes import Hex
from wartable.systems.flashpoints.rules.scenario import FlashpointsScenario
from wartable.systems.flashpoints.rules.units import Emblem
from wartable.systems.flashpoints.rules.victory import Victory, VictoryCondition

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
    lacking = max(_FEWEST - len(friends), 0)
    friends += [Force(name, 1, carries_over=False) for name in _FRIEND_NAMES[:lacking]]
    foes = sorted(part.foes, key=lambda force: -force.cp)
    foes += [Force(f"Enemy {rank}", 1, carries_over=False) for rank in _ENEMY_NAMES]
    powers, taken = [min(4 + 2 * max(friend.cp, 1), 10) for friend in friends], set[str]()

    def line(forces: list[Force], row: int, *emblems: Emblem) -> Iterator[UnitEntry]:
        for force, column, power, emblem in zip(forces, _COLUMNS, powers, cycle(emblems), strict=False):
            name = unused_name(force.name[:190], taken) if fold(force.name) in taken else force.name
            taken.add(fold(name))
            lasts = force.carries_over and name == force.name
            yield UnitEntry(
                name=name, at=Hex(column, row), power=power, speed=2, emblem=emblem, carries_over=lasts
            )

    ours = tuple(line(friends, _OUR_ROW, Emblem.SHIELD, Emblem.SWORDS, Emblem.PIKES))
    theirs = tuple(line(foes, _THEIR_ROW, Emblem.AXE, Emblem.PIKES, Emblem.SWORDS))
    sides = Side(name="The Allies", party=True, units=ours), Side(name="The Enemy", units=theirs)
    conditions = tuple(VictoryCondition(side=side.name, breaks_at=0.4) for side in sides)
    return FlashpointsScenario(
        system="flashpoints",
        title=part.title,
        pitch=part.goal,
        notes=part.notes,
        map=Map(grid=_GRID),
        sides=sides,
        victory=Victory(turn_limit=10, conditions=conditions),
    )
