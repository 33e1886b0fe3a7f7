"""A role-playing game, as far as foes need it: budgets by level, and numbers by rank (S1, S3)."""

import re
from bisect import bisect_right
from collections.abc import Mapping, Sequence
from functools import cache, cached_property, lru_cache
from itertools import pairwise
from math import floor
from pathlib import Path
from typing import Annotated, Any, Self

from pydantic import Field, model_validator
from ruamel.yaml import YAML

from wartable.core.model import Model, Name, Text, Whole
from wartable.core.words import match, quote, suggest
from wartable.foes.keys import Danger, Role
from wartable.foes.monsters import ArmorClass, HitPoints, Rank

STORY = "story"
STOCK_GAMES = ("5e", "pf2e", "old-school", STORY)
OWN_GAME_ENDING = ".yaml"
_STEP_PAST_THE_END = 1.5
"""What a budget is multiplied by for each step past deadly, and divided by for each below easy."""
_RANK = re.compile(
    r"(?:cr|hd|level|creature)? *(-?\d{1,3}(?:\.\d{1,3})?)(?:/([1-9]\d?))?(?:d8)? *([-+] *\d\d?)?"
)

Positive = Annotated[float, Field(gt=0, le=10**7)]
Shift = Annotated[Whole, Field(ge=-20, le=20)]
Factor = Annotated[float, Field(gt=0, le=10)]
Bonus = Annotated[Whole, Field(ge=-20, le=100)]


@lru_cache(maxsize=1024)
def rank_value(rank: str | None) -> float | None:
    """`1/4` is 0.25. A hit point more or less, as in `3+1`, is a quarter of a Hit Die."""
    plain = (
        (rank or "").lower().translate({0x2212: "-", 0x2013: "-", 0xBD: "1/2", 0xBC: "1/4", 0x215B: "1/8"})
    )
    if not (found := _RANK.match(plain)):
        return None
    return float(found[1]) / int(found[2] or 1) + int((found[3] or "0").replace(" ", "")) / 4


class LevelRow(Model):
    """What one PC adds to a fight's budget, from this level up to the next that is listed."""

    level: Annotated[Whole, Field(ge=1, le=100)]
    easy: Positive
    fair: Positive
    hard: Positive
    deadly: Positive
    dc: Bonus | None = None
    """Of a check in a fair fight."""
    minion: Rank
    """The highest rank of a minion."""
    minion_hp: HitPoints
    """What a hit or two will fell."""


class RankRow(Model):
    """A soldier of one rank."""

    rank: Rank
    cost: Positive = 1
    """What it takes from the budget, unless the game has `cost_by_difference`."""
    hp: HitPoints
    ac: ArmorClass | None = None
    attack: Bonus | None = None
    attacks: Annotated[Whole, Field(ge=1, le=20)] = 1
    damage: Annotated[float, Field(gt=0, le=500)] | None = None
    """The mean of one attack."""
    dc: Bonus | None = None
    saves: Name | None = None

    @cached_property
    def value(self) -> float:
        return rank_value(self.rank) or 0


class RoleRow(Model):
    """How a role differs from a soldier."""

    weapon: Name = "Attack"
    trick: Text = ""
    """In it, {dc} is the foe's DC, and {blast} is dice for half of its damage in a round."""
    ac: Shift = 0
    attack: Shift = 0
    dc: Shift = 0
    hp: Factor = 1
    damage: Factor = 1


class Game(Model):
    name: Name
    title: Name
    credit: Text = ""
    """Where its figures come from."""
    rank_called: Name | None = None
    """Without it, ranks are not shown, and hit points are boxes of harm."""
    cost_called: Name = "XP"
    common_rank: Rank | None = None
    """The highest for goblins, peasants and the like, where a row names them and gives no foes (S6)."""
    cost_by_difference: Annotated[dict[Shift, Positive], Field(max_length=41)] = Field(default_factory=dict)
    """A creature's cost by how far its rank is above the party's mean level."""
    levels: Annotated[tuple[LevelRow, ...], Field(min_length=1, max_length=100)]
    ranks: Annotated[tuple[RankRow, ...], Field(min_length=1, max_length=60)]
    roles: dict[Role, RoleRow] = Field(default_factory=dict)

    @model_validator(mode="after")
    def _in_order(self) -> Self:
        named = (*(row.rank for row in self.ranks), *(row.minion for row in self.levels), self.common_rank)
        for rank in named:
            if rank is not None and rank_value(rank) is None:
                raise ValueError(f"the rank {quote(rank)} is no number. Write it like 3 or 1/2.")
        if any(low.value >= high.value or low.cost > high.cost for low, high in pairwise(self.ranks)):
            raise ValueError("list the ranks from the lowest to the highest, with costs that never fall.")
        if any(low.level >= high.level for low, high in pairwise(self.levels)):
            raise ValueError("list the levels from the lowest to the highest.")
        return self

    @property
    def has_numbers(self) -> bool:
        return self.rank_called is not None

    def at_level(self, level: int) -> LevelRow:
        return next((row for row in reversed(self.levels) if row.level <= level), self.levels[0])

    def budget(self, levels: Sequence[int], step: int) -> float:
        """For PCs of these levels, at a `Danger.step` or at one past either end (S1)."""
        danger = Danger.at(step)
        total: float = sum(getattr(self.at_level(level), danger.value) for level in levels)
        return round(total * _STEP_PAST_THE_END ** (step - danger.step), 6)

    def at_rank(self, value: float) -> RankRow:
        """The highest that is not above it, or else the lowest."""
        return self.ranks[max(bisect_right(self.ranks, value, key=lambda row: row.value) - 1, 0)]

    def nearest_in_hp(self, hp: int) -> RankRow:
        return min(self.ranks, key=lambda row: abs(row.hp - hp))

    def cost(self, value: float, levels: Sequence[int]) -> float:
        """Of one creature whose rank has this value, on the table or off it."""
        if table := self.cost_by_difference:
            difference = value - mean_level(levels)
            listed = min(table, key=lambda each: abs(each - difference))
            return float(table[listed] * 2 ** (min(difference - listed, 40) / 2))
        row = self.at_rank(value)
        return row.cost * value / row.value if min(row.value, value) > 0 else row.cost

    def ranks_for(self, levels: Sequence[int]) -> Sequence[RankRow]:
        """Those that the game prices against such a party."""
        level, table = mean_level(levels), self.cost_by_difference
        return [row for row in self.ranks if row.value - level in table] or self.ranks


def mean_level(levels: Sequence[int]) -> int:
    return floor(sum(levels) / len(levels) + 0.5)


def game_name(typed: str) -> str:
    """A stock game's name in its proper spelling, or that of a GM's own file."""
    if name := match(typed, STOCK_GAMES):
        return name
    if typed.lower().endswith(OWN_GAME_ENDING):
        return typed
    raise ValueError(
        f"{quote(typed)} is not a game that Wartable knows. {suggest(typed, STOCK_GAMES)} "
        f"A game of your own goes by its file's name, such as 'mine{OWN_GAME_ENDING}'."
    )


@cache
def stock_game(name: str) -> Game:
    written = YAML(typ="base").load(Path(__file__).parent / "games" / f"{name}.yaml")
    return Game.model_validate({**written, "name": name})


def own_game(name: str, written: Mapping[str, Any]) -> Game:
    """With `like: 5e` it gives only the keys, and the roles, in which it differs. Raises `ValueError`."""
    keys = {match(key, (*Game.model_fields, "like")) or key: value for key, value in written.items()}
    base: dict[str, Any] = {}
    if (like := keys.pop("like", None)) is not None:
        if (stock := match(str(like), STOCK_GAMES)) is None:
            raise ValueError(f"'like': {suggest(str(like), STOCK_GAMES)}")
        base = stock_game(stock).model_dump(mode="json")
        if isinstance(keys.get("roles"), Mapping):
            keys["roles"] = base["roles"] | keys["roles"]
    return Game.model_validate({**base, "title": name[: -len(OWN_GAME_ENDING)], **keys, "name": name})
