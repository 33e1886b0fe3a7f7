"""What a scenario says of a fight: its foes, its danger, and how it is won."""

from functools import lru_cache
from typing import Annotated, Any

from pydantic import AfterValidator, Field

from wartable.core.model import Keyword, Model, Name, OneOrMore, Text, Whole
from wartable.core.outcome import Lasting
from wartable.core.scenario import Named
from wartable.core.words import quote
from wartable.dice.expression import Expression
from wartable.dice.notation import parse, range_as_dice
from wartable.foes.monsters import ArmorClass, HitPoints, Rank

_MOST_DICE = 10
MAX_ENTRIES = 20
MAX_CREATURES = 200
"""In one fight."""


class Danger(Keyword):
    EASY = "easy"
    FAIR = "fair"
    HARD = "hard"
    DEADLY = "deadly"

    @property
    def step(self) -> int:
        """0 for easy, up to 3."""
        return list(Danger).index(self)

    @classmethod
    def at(cls, step: int) -> "Danger":
        """A step past either end is that end."""
        return list(cls)[min(max(step, 0), len(cls) - 1)]


class Role(Keyword):
    MINION = "minion"
    SOLDIER = "soldier"
    BRUTE = "brute"
    ARCHER = "archer"
    CASTER = "caster"
    BOSS = "boss"


class Win(Keyword):
    """What meets a fight's goal."""

    ALL = "all"
    BOSS = "boss"
    HALF = "half"
    HOLD = "hold"
    TRACK = "track"


def _sound_count(count: str) -> str:
    if meant := range_as_dice(count):
        raise ValueError(f"write the range {quote(count)} as dice: {meant}.")
    if not 1 <= parse(count).highest <= MAX_CREATURES:
        raise ValueError(f"a count runs from 1 to {MAX_CREATURES}, unlike {quote(count)}.")
    return count.strip()


def count_before(word: str, *, is_plural: bool) -> str | None:
    """The count that a word gives to the name that follows it, if it gives one."""
    if not is_plural:
        return "1" if word.lower() in ("a", "an", "1") else None
    try:
        return _sound_count(range_as_dice(word) or word)
    except ValueError:
        return None


@lru_cache(maxsize=256)
def mean_count(dice: Expression) -> float:
    """Exact for any count that a fight can hold. A roll below nought brings nobody."""
    if dice.spread > MAX_CREATURES or len(dice.sizes) > _MOST_DICE:
        return (dice.lowest + dice.highest) / 2
    ways = dice.ways()
    return sum(max(total, 0) * number for total, number in ways.items()) / sum(ways.values())


Count = Annotated[str, Field(max_length=100), AfterValidator(_sound_count)]
Round = Annotated[Whole, Field(ge=1, le=1000)]


class FoeEntry(Named, Lasting):
    """Creatures of one kind. What it leaves out is taken from the bestiary, or fitted to the party."""

    role: Role = Role.SOLDIER
    count: Count | None = None
    """A number, or dice. Without it, as many as fit."""
    like: Name | None = None
    """The bestiary's entry, if it is not the one of this name."""
    from_round: Round = 1
    """The round in which they arrive."""
    unique: bool | None = None
    """Once beaten, another takes its part. By default a lone boss is (S7)."""
    hp: HitPoints | None = None
    ac: ArmorClass | None = None
    rank: Rank | None = None
    """A challenge rating such as 1/4, a Pathfinder level, or Hit Dice."""
    text: Text = ""
    """Its attacks and the like, as Markdown."""

    @property
    def is_unique(self) -> bool:
        return self.role is Role.BOSS and self.count in (None, "1") if self.unique is None else self.unique


FoeEntries = Annotated[OneOrMore[FoeEntry], Field(max_length=MAX_ENTRIES)]


class Track(Model):
    """So many successes before so many failures. It may be written as the first number alone."""

    successes: Annotated[Whole, Field(ge=1, le=20)] = 3
    failures: Annotated[Whole, Field(ge=1, le=20)] = 3
    dc: Annotated[Whole, Field(ge=1, le=100)] | None = None
    """In place of the one that fits the game, the level and the danger."""

    @classmethod
    def shorthand(cls, value: Any) -> Any:
        return {"successes": value} if isinstance(value, str | int) else value


class FightKeys(Model):
    """The keys of anything that can be fought: a flashpoint, an opener, a row."""

    danger: Danger | None = None
    """By default fair. A Moshpit's rows rise from easy to deadly."""
    foes: FoeEntries | None = None
    """Without the key they are made up to suit. An empty list means that there are none."""
    track: Track | None = None
    """For a goal that is reached by checks."""
    win: Win | None = None
    """When success is offered: with all, the boss or half down, when the clock runs out, or by the track."""

    @property
    def track_in_use(self) -> Track | None:
        """`win: track` needs no `track`, and any other `win` overrides one."""
        return (self.track or Track()) if self.win is Win.TRACK else None if self.win else self.track


class SetPiece(FightKeys, Named):
    """A fight at a fixed point of a battle."""

    read_aloud: Text = ""
