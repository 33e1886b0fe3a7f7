"""A bestiary's entry, and finding the one that a foe's name means."""

from collections.abc import Iterable
from typing import Annotated

from pydantic import AfterValidator, Field

from wartable.core.model import Model, Name, Whole
from wartable.core.words import fold, one_line
from wartable.foes.names import name_key

MAX_HP = 1_000_000
MAX_STAT_BLOCK = 100_000

HitPoints = Annotated[Whole, Field(ge=1, le=MAX_HP)]
ArmorClass = Annotated[Whole, Field(ge=-20, le=100)]
Rank = Annotated[str, Field(max_length=40), AfterValidator(one_line)]
StatBlock = Annotated[str, Field(max_length=MAX_STAT_BLOCK), AfterValidator(str.strip)]


class Monster(Model):
    """A creature from the GM's bestiary. A battle keeps its own copy of those that it uses."""

    name: Name
    hp: HitPoints
    ac: ArmorClass | None = None
    """Ascending."""
    rank: Rank | None = None
    """A challenge rating such as `1/4`, a Pathfinder level, or Hit Dice such as `3+1`."""
    text: StatBlock = ""
    """The rest of its stat block, as Markdown."""
    game: Name | None = None
    """`5e`, `pf2e` or `old-school`, if its source says."""


class MonsterIndex:
    """Monsters by name, in the singular or the plural."""

    def __init__(self, monsters: Iterable[Monster]) -> None:
        self._by_key: dict[str, list[Monster]] = {}
        for monster in monsters:
            self._by_key.setdefault(name_key(monster.name), []).append(monster)

    def namesakes(self, name: str) -> list[Monster]:
        return self._by_key.get(name_key(name), [])

    def find(self, name: str, game: str | None = None) -> Monster | None:
        """Of several, one of that game; then one spelt just so; then the last added."""
        return max(
            reversed(self.namesakes(name)),
            key=lambda each: (each.game == game, each.game is None, fold(each.name) == fold(name)),
            default=None,
        )
