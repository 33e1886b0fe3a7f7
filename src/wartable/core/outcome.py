"""What comes of a battle, in words that every system shares. These values are stored in users' files."""

from collections.abc import Iterable
from typing import Annotated, Any

from pydantic import Field

from wartable.core.model import Keyword, Model, Name, Whole
from wartable.core.words import fold

LEAST_POWER = 4


class Result(Keyword):
    """From the party's side."""

    VICTORY = "victory"
    DRAW = "draw"
    DEFEAT = "defeat"


class Kind(Keyword):
    UNIT = "unit"
    ALLY = "ally"
    PRISONER = "prisoner"
    GONE = "gone"
    """Destroyed, dead or lost to the cause: whatever bears this name is left out of later battles."""


class Member(Model):
    """A PC, as they go from one battle to another."""

    name: Name
    load: Name | None = None

    @classmethod
    def shorthand(cls, value: Any) -> Any:
        return {"name": value} if isinstance(value, str) else value


class Carried(Model):
    """Something that outlasts its battle (W3)."""

    name: Annotated[str, Field(min_length=1, max_length=2000)]
    kind: Kind
    value: Annotated[Whole, Field(ge=0, le=10**12)] = 0
    """A unit's Power, an ally's CP, or a prisoner's ransom."""
    ours: bool = True
    why: str = ""
    secret: bool = False
    """Whether the players have yet to learn of it."""
    details: dict[str, Any] = Field(default_factory=dict)
    """What the system that it came from needs, to put it in another battle."""

    @property
    def key(self) -> tuple[bool, str]:
        """One name is one thing, except that a foe can be both out of the war and on the prisoners' list."""
        return self.kind is Kind.PRISONER, fold(self.name)

    @property
    def cp(self) -> int:
        """What it is worth as a card."""
        return cp_for(self.value) if self.kind is Kind.UNIT else self.value


class Outcome(Model):
    result: Result
    words: str
    """What happened, in a sentence that players may read."""
    carried: tuple[Carried, ...] = ()
    released: tuple[str, ...] = ()
    """The prisoners who are no longer held."""
    party: tuple[Member, ...] = ()


def cp_for(power: int) -> int:
    """A unit's worth as a card: 1 up to Power 7, then 2, and 3 from Power 10."""
    return min(max(power // 2 - 2, 1), 3)


def merged(earlier: Iterable[Carried], later: Iterable[Carried]) -> tuple[Carried, ...]:
    """The latest word on each name. A unit that has served as a card is still a unit."""
    ledger = {each.key: each for each in earlier}
    for each in later:
        if not (each.kind is Kind.ALLY and each.key in ledger and ledger[each.key].kind is Kind.UNIT):
            ledger[each.key] = each
    return tuple(ledger.values())
