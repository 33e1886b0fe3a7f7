"""A combat, its scene and its result."""

from dataclasses import dataclass

from wartable.core.model import Keyword
from wartable.systems.flashpoints.rules.abilities import CombatKind

Pair = tuple[str, str]


def pair_of(one: str, other: str) -> Pair:
    """The same key for two units' names, in whichever order they come."""
    return (one, other) if one <= other else (other, one)


@dataclass(frozen=True, slots=True)
class Die:
    size: int
    why: str
    """Where the size came from: `Power 6, +2 high ground`."""


@dataclass(frozen=True, slots=True)
class Bonus:
    """A modifier that the GM grants for this turn."""

    who: str
    by: int
    reason: str
    against: str | None = None


class SettledBy(Keyword):
    DICE = "dice"
    SCENE = "scene"
    GM = "gm"


@dataclass(frozen=True, slots=True)
class Result:
    by: SettledBy
    winner: str | None
    """Nobody, in a tie."""
    dice: tuple[Die, Die]
    faces: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class Scene:
    """Which flashpoint a combat has."""

    enemy: str
    """The side whose table it is on."""
    row: int
    """From 1, as on the die."""


@dataclass(frozen=True)
class Combat:
    units: Pair
    """In shooting, the first is one that aimed."""
    kind: CombatKind
    scene: Scene | None = None
    is_known: bool = False
    """Whether a PC has reached the scene."""
    joined: tuple[str, ...] = ()
    declined: tuple[str, ...] = ()
    helping: str | None = None
    round: int = 0
    """The scene's round counter."""
    draws: int = 0
    """How often its flashpoint has been drawn again."""
    ties: int = 0
    """How many typed ties have left it open."""
    result: Result | None = None
    has_landed: bool = False
    """Whether its loss has been taken."""

    def other(self, name: str) -> str:
        return self.units[1] if name == self.units[0] else self.units[0]

    @property
    def awaits_scene(self) -> bool:
        return bool(self.joined) and self.result is None

    def __str__(self) -> str:
        return f"{self.units[0]} against {self.units[1]}"
