"""A campaign, as its file has it. These keys are in users' files."""

from collections import defaultdict
from collections.abc import Mapping
from typing import Annotated, Any, Self, TypeVar

from pydantic import AfterValidator, Field, model_validator

from wartable.core.carry_over import MAX_WORTH
from wartable.core.cast import Blurb, CastMember, History
from wartable.core.model import Keyword, Model, Name, Whole
from wartable.core.outcome import LEAST_POWER, MAX_MEMBERS, Carried, Member, PcLevel, Result
from wartable.core.renaming import MAX_FORMER
from wartable.core.words import fold, quote
from wartable.foes.game import game_name

FORMAT = 1
MAX_CAST = 2000
MAX_TROOPS = 5000
MAX_PRISONERS = 1000
MAX_BATTLES = 5000
FIRST_NAME = "Our campaign"


class Fate(Keyword):
    WELL = "well"
    """With the party or, of a foe, at large."""
    AWAY = "away"
    """Fled, estranged or busy elsewhere."""
    CAPTURED = "captured"
    GONE = "gone"
    """Dead or destroyed."""

    @property
    def is_free(self) -> bool:
        return self in (Fate.WELL, Fate.AWAY)


class Combatant(Model):
    """What a member of the cast and a unit have in common."""

    name: Name
    ours: bool = True
    fate: Fate = Fate.WELL
    became: Blurb = ""
    """What has become of them, in words."""
    history: History = ()
    formerly: Annotated[tuple[Name, ...], Field(max_length=MAX_FORMER)] = ()
    """The names that they have had, by which battles may still know them."""


F = TypeVar("F", bound=Combatant)


class Person(CastMember, Combatant):
    """One of the cast."""


class Troop(Combatant):
    """A unit of an army. The battles that it has won are its honours."""

    army: Name
    power: Annotated[Whole, Field(ge=LEAST_POWER, le=MAX_WORTH)] = LEAST_POWER
    secret: bool = False
    """Whether it is hidden from the players."""
    details: dict[str, Any] = Field(default_factory=dict)
    """As in a carry-over."""


class Fought(Model):
    """A battle whose result has been taken into the campaign."""

    id: str
    title: Name
    result: Result
    words: str


class SavedParty(Model):
    party: Annotated[tuple[Member, ...], Field(max_length=MAX_MEMBERS)] = ()
    game: Annotated[Name, AfterValidator(game_name)] | None = None
    level: PcLevel | None = None
    """Of those who have none of their own."""


class Campaign(SavedParty):
    format: int = FORMAT
    name: Name = FIRST_NAME
    cast: Annotated[tuple[Person, ...], Field(max_length=MAX_CAST)] = ()
    troops: Annotated[tuple[Troop, ...], Field(max_length=MAX_TROOPS)] = ()
    prisoners: Annotated[tuple[Carried, ...], Field(max_length=MAX_PRISONERS)] = ()
    fought: Annotated[tuple[Fought, ...], Field(max_length=MAX_BATTLES)] = ()
    battles: tuple[str, ...] = ()
    """The ids of its battles. One that no campaign lists is the present campaign's."""

    @model_validator(mode="after")
    def _names_differ(self) -> Self:
        for entries, where in (
            (self.cast, "the cast"),
            (self.troops, "the armies"),
            (self.party, "the party"),
        ):
            seen = set[str]()
            for name in (each.name for each in entries):
                if fold(name) in seen:
                    raise ValueError(f"{quote(name)} is in {where} already. Use another name.")
                seen.add(fold(name))
        return self

    def renamed(self, names: Mapping[str, str]) -> Self:
        """Given new names by folded old ones. Ties follow, and a card and a unit of one name stay one."""

        def follow(entry: F) -> F:
            name = names.get(fold(entry.name), entry.name)
            former = (each for each in (*entry.formerly, entry.name) if fold(each) != fold(name))
            return entry.but(name=name, formerly=tuple(former)[-MAX_FORMER:])

        def retied(person: Person) -> Person:
            return person.but(ties=tuple(tie.but(to=names.get(fold(tie.to), tie.to)) for tie in person.ties))

        return self.but(
            cast=tuple(retied(follow(each)) for each in self.cast), troops=tuple(map(follow, self.troops))
        )

    @property
    def armies(self) -> dict[str, list[Troop]]:
        armies = defaultdict(list)
        for troop in self.troops:
            armies[troop.army].append(troop)
        return dict(armies)
