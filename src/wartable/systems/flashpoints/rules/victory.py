"""How a battle is won, as a scenario writes it (F3)."""

from typing import Annotated, Self

from pydantic import BeforeValidator, Field, model_validator

from wartable.core.model import Model, Name, OneOrMore, Text, Whole
from wartable.core.words import listing
from wartable.systems.flashpoints.rules.hexes import Hex

TURN_LIMIT = 40
MAX_TURNS = 1000
MAX_CONDITIONS = 100
MAX_HELD = 100
Turn = Annotated[Whole, Field(ge=1, le=MAX_TURNS)]


def _as_share(share: object) -> object:
    """`40%`, `40` and `0.4` are the same share."""
    text = str(share).strip()
    try:
        number = float(text.removesuffix("%").replace(",", "."))
    except ValueError:
        raise ValueError("it must be a share of the side's Power, such as 40%.") from None
    return number / 100 if text.endswith("%") or number > 1 else number


Share = Annotated[float, Field(gt=0, le=1), BeforeValidator(_as_share)]
SomeHexes = Annotated[OneOrMore[Hex], Field(max_length=MAX_HELD)]


class VictoryCondition(Model):
    """One more way for a side to win, or to lose."""

    side: Name
    breaks_at: Share | None = None
    """The side breaks once it has lost this share of its starting Power, such as `40%`."""
    holds: SomeHexes = ()
    """It wins if it or its allies stand on all of these hexes at the end of `turn`."""
    turn: Turn | None = None
    """Goes with `holds`."""
    destroys: Name | None = None
    """It wins when this unit is destroyed or flees."""
    survives_until: Turn | None = None
    """It wins if it is still fighting at the end of this turn."""
    notes: Text = ""

    @model_validator(mode="after")
    def _is_one_condition(self) -> Self:
        if sum(map(bool, (self.breaks_at, self.holds, self.destroys, self.survives_until))) != 1:
            raise ValueError("give it just one of breaks_at, holds, destroys and survives_until.")
        if bool(self.holds) != bool(self.turn):
            raise ValueError("the hexes that a side holds and the turn go together. Give both.")
        return self

    @property
    def in_words(self) -> str:
        if self.breaks_at:
            return f"{self.side} will break on losing {self.breaks_at:.0%} of all Power."
        if hexes := listing(map(str, self.holds)):
            return f"{self.side} can win by holding {hexes} at the end of turn {self.turn}."
        if self.destroys:
            return f"{self.side} can win by destroying {self.destroys}."
        return f"{self.side} can win by lasting to the end of turn {self.survives_until}."


class Victory(Model):
    turn_limit: Turn = TURN_LIMIT
    """The battle is undecided if nobody has won by the end of this turn."""
    conditions: Annotated[tuple[VictoryCondition, ...], Field(max_length=MAX_CONDITIONS)] = ()
    """Each names a `side`, and has one of `breaks_at`, `holds`, `destroys` and `survives_until`."""
