"""Abilities, and the parts that they are made of (F9-F18, G1-G3)."""

from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from wartable.core.model import Keyword, Model, Text, Whole, Words
from wartable.core.scenario import Entry
from wartable.core.words import count, listing, squash
from wartable.systems.flashpoints.rules.terrain import Terrain

ANY = "any"
"""Stands for every terrain."""
STRUCTURE = "structure"
"""The word by which a condition knows any structure."""


class CombatKind(Keyword):
    MELEE = "melee"
    SHOOTING = "shooting"


@dataclass(frozen=True, slots=True)
class Situation:
    """What an ability's condition is tested against: a combat, from one unit's side."""

    kind: CombatKind
    enemy_kinds: frozenset[str]
    ground: Terrain
    enemy_ground: Terrain


def names_any(words: tuple[str, ...], kinds: frozenset[str]) -> bool:
    return any(squash(word) in kinds for word in words)


class Condition(Model):
    """Every part that is given must hold. A list holds if any of its words does."""

    against: Words = ()
    """The enemy's tags, type or abilities."""
    not_against: Words = ()
    """Tags, types or abilities that the enemy must not have."""
    standing_on: Words = ()
    """The name or tags of the unit's terrain."""
    enemy_on: Words = ()
    """The name or tags of the enemy's terrain."""
    combat: CombatKind | None = None

    def holds(self, situation: Situation) -> bool:
        return (
            self.combat in (None, situation.kind)
            and (not self.against or names_any(self.against, situation.enemy_kinds))
            and not names_any(self.not_against, situation.enemy_kinds)
            and (not self.standing_on or names_any(self.standing_on, situation.ground.kinds))
            and (not self.enemy_on or names_any(self.enemy_on, situation.enemy_ground.kinds))
        )

    @property
    def in_words(self) -> str:
        parts = {
            " against": self.against,
            " except against": self.not_against,
            " when on": self.standing_on,
            " when the enemy is on": self.enemy_on,
            " in": (self.combat,) if self.combat else (),
        }
        return "".join(f"{lead} {listing(words, 'or')}" for lead, words in parts.items() if words)


class Ability(Entry):
    power: Annotated[Whole, Field(ge=-100, le=100)] = 0
    """Added to the unit's die."""
    inflicts: Annotated[Whole, Field(ge=0, le=1000)] | None = None
    """The Power that a unit loses when this one beats it, in place of 2."""
    gain: Annotated[Whole, Field(ge=0, le=100)] = 0
    """Power won for good by defeating a unit."""
    when: Condition = Field(default_factory=Condition)
    """When `power`, `inflicts` and `gain` apply. All parts must hold; a list does if any word in it does."""
    range: Annotated[Whole, Field(ge=0, le=20)] = 0
    """How many hexes away it can shoot."""
    shoots_structures: bool = False
    """Whether it can shoot at structures."""
    extra_move: Annotated[Whole, Field(ge=0, le=20)] = 0
    """More hexes in each move."""
    straight_line: bool = False
    """Whether `extra_move` needs the whole move to be straight."""
    crosses: Words = ()
    """Impassable or fortified terrain that does not block it, or `any`."""
    climbs: Words = ()
    """Impassable or fortified terrain that it can enter, which ends its move, or `any`."""
    strides: Words = ()
    """Slow terrain that does not slow it, or `any`."""
    advance: bool = False
    """On destroying a unit in melee, it may move into the hex that is left."""
    structure: bool = False
    """Whether it makes a unit a structure (G1)."""
    text: Text = ""
    """What the GM applies by hand."""

    @property
    def in_words(self) -> str:
        when, straight = self.when.in_words, " in a straight line" * self.straight_line
        parts = [
            (self.range, f"Shoots up to {self.range} hexes away."),
            (self.shoots_structures, "Can shoot at structures."),
            (self.power, f"{self.power:+} Power{when}."),
            (self.inflicts is not None, f"A unit that it beats loses {self.inflicts} Power{when}."),
            (self.gain, f"Gains {self.gain} Power by defeating a unit{when}."),
            (self.extra_move, f"Moves {count(self.extra_move, 'more hex', 'more hexes')}{straight}."),
            (self.crosses, f"Crosses {_terrains(self.crosses)}."),
            (self.climbs, f"Climbs onto {_terrains(self.climbs)}, which ends its move."),
            (self.strides, f"Is not slowed by {_terrains(self.strides)}."),
            (self.advance, "May move into the hex of a unit that it destroys in melee."),
            (self.structure, "Never moves, and does no harm. Friends pass through. It leaves rubble."),
            (self.text, self.text),
        ]
        return " ".join(sentence for applies, sentence in parts if applies)


def _terrains(words: tuple[str, ...]) -> str:
    return "any terrain" if ANY in map(squash, words) else listing(words)
