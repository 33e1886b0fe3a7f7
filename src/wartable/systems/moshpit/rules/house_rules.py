"""The switches of a Moshpit (M10 to M14)."""

import math
import re
from fractions import Fraction
from typing import Annotated, Self

from pydantic import AfterValidator, Field

from wartable.core.model import Keyword, Model, OrNone, Whole
from wartable.core.words import quote, squash

MAX_CLOCK = 100_000
_SPELLINGS = {"yes": "true", "on": "true", "no": "false", "off": "false", "none": "false"}


class TougherChoice(Keyword):
    NO = "false"
    YES = "true"
    PER_ROW = "per_row"

    @classmethod
    def parse(cls, typed: object) -> Self:
        return super().parse(_SPELLINGS.get(squash(str(typed)), typed))


class RoadAppliesTo(Keyword):
    COUNT = "count"
    TOUGHNESS = "toughness"
    BOTH = "both"


def chance_on_a_die(chance: str) -> tuple[int, int]:
    """The highest face that hits, and the die: `1 in 6` is (1, 6), and `25%` is (25, 100)."""
    typed = squash(chance.replace("-", " ", 2) if chance[:1] != "-" else "")
    hits, sides = 0, 0
    if found := re.fullmatch(r"([0-9]{1,4})(?:in|/|ind|ond)([0-9]{1,4})", typed):
        hits, sides = int(found[1]), int(found[2])
    elif found := re.fullmatch(r"([0-9]{1,3})%", typed):
        hits, sides = int(found[1]), 100
    elif found := re.fullmatch(r"0?\.([0-9]{1,3})", typed):
        hits, sides = int(found[1].ljust(2, "0")), max(10 ** len(found[1]), 100)
    if not 1 <= hits <= sides:
        raise ValueError(f"{quote(chance)} is not a chance. Write it like 1 in 6 or 25%, or write none.")
    return hits, sides


def _tidy_chance(chance: str) -> str:
    hits, sides = chance_on_a_die(chance)
    return f"{hits}%" if sides == 100 else f"{hits} in {sides}"


Chance = Annotated[str, Field(max_length=40), AfterValidator(_tidy_chance)]
Deadline = OrNone[Annotated[Whole, Field(ge=1, le=MAX_CLOCK)]]


class HouseRules(Model):
    tougher_choice: TougherChoice = TougherChoice.NO
    """Whether the PCs may take a tougher row than the one rolled, to get through sooner (M10)."""
    round_divisor: Annotated[float, Field(ge=1, le=100)] = 1
    """For slower games: rounds are divided by this, rounding up, before they count (M11)."""
    road_applies_to: RoadAppliesTo = RoadAppliesTo.COUNT
    """What an opener's road is added to: the count of encounters, every roll, or both (M12)."""
    deadline: Deadline = None
    """The round by whose end the objective must be reached (M13)."""
    stray_fire: OrNone[Chance] = None
    """The chance each round that something lands on a PC: `1 in 6`, `1/6`, `25%` or `0.25` (M14)."""

    def pace(self, rounds: int) -> int:
        """What a fight's real rounds count for (M11)."""
        return math.ceil(rounds / Fraction(str(self.round_divisor)))

    def road_on_count(self, road: int) -> int:
        return 0 if self.road_applies_to is RoadAppliesTo.TOUGHNESS else road

    def road_on_roll(self, road: int) -> int:
        return 0 if self.road_applies_to is RoadAppliesTo.COUNT else road

    def modifier(self, rounds: int, road: int) -> int:
        """What is added to the d4 after a fight of so many rounds (M5)."""
        return self.pace(rounds) + self.road_on_roll(road)

    def count(self, rounds: int, road: int, extra: int) -> int:
        """How many encounters follow an opener of so many rounds (M4)."""
        return max(self.pace(rounds) + self.road_on_count(road) + extra, 1)
