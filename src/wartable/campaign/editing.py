"""The changes that the GM makes to a campaign by hand."""

from collections.abc import Iterable
from typing import Annotated, TypeVar

from pydantic import Field

from wartable.campaign.model import MAX_CAST, Campaign, Person, SavedParty, Troop
from wartable.core.cast import CastMember
from wartable.core.model import Model, Name
from wartable.core.words import find, fold

E = TypeVar("E", Person, Troop)


class PersonEdit(Model):
    was: Name | None = None
    """Without it, somebody is added."""
    now: Person | None = None
    """Without it, they are removed."""


class TroopEdit(Model):
    was: Name | None = None
    now: Troop | None = None


class ArmyEdit(Model):
    was: Name
    now: Name | None = None
    """Without it, the army is removed."""


class Edit(Model):
    """It changes only what it gives."""

    name: Name | None = None
    party: SavedParty | None = None
    person: PersonEdit | None = None
    newcomers: Annotated[tuple[Person, ...], Field(max_length=MAX_CAST)] = ()
    """One who is in the cast already has their blanks filled in."""
    troop: TroopEdit | None = None
    army: ArmyEdit | None = None
    release: str | None = None
    """A prisoner's name."""

    def apply(self, campaign: Campaign) -> Campaign:
        cast, troops = _joined(campaign.cast, self.newcomers), campaign.troops
        if edit := self.person:
            cast = _replaced(cast, edit.was, edit.now)
            if edit.was:
                cast = tuple(_retied(each, edit.was, edit.now) for each in cast)
        if self.troop:
            troops = _replaced(troops, self.troop.was, self.troop.now)
        if army := self.army:
            find(army.was, campaign.armies, "army")
            renamed = (each.but(army=army.now) if each.army == army.was else each for each in troops)
            troops = tuple(each for each in renamed if each.army)
        return campaign.but(
            **dict(self.party or {}),
            name=self.name or campaign.name,
            cast=cast,
            troops=troops,
            prisoners=tuple(each for each in campaign.prisoners if each.name != self.release),
        )


def _replaced(entries: tuple[E, ...], was: str | None, now: E | None) -> tuple[E, ...]:
    old = find(was, {each.name: each for each in entries}, "entry") if was else None
    added: tuple[E, ...] = (now,) if now else ()
    at = entries.index(old) if old else len(entries)
    return entries[:at] + added + entries[at + 1 :]


def _retied(person: Person, was: str, now: Person | None) -> Person:
    """A tie follows a new name, and goes with one who is removed."""
    ties = (tie if fold(tie.to) != fold(was) else now and tie.but(to=now.name) for tie in person.ties)
    return person.but(ties=tuple(filter(None, ties)))


def _joined(cast: tuple[Person, ...], newcomers: Iterable[Person]) -> tuple[Person, ...]:
    joined = {fold(each.name): each for each in cast}
    for person in newcomers:
        known = joined.setdefault(fold(person.name), person)
        blanks = {key: getattr(known, key) or getattr(person, key) for key in CastMember.model_fields}
        joined[fold(person.name)] = known.but(**blanks)
    return tuple(joined.values())
