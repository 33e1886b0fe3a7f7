"""The changes that the GM makes to a campaign by hand."""

from collections.abc import Iterable
from typing import Annotated

from pydantic import Field

from wartable.campaign.model import MAX_CAST, Campaign, F, Person, SavedParty, Troop
from wartable.core.cast import CastMember
from wartable.core.errors import Refusal
from wartable.core.model import Model, Name
from wartable.core.words import find, fold, quote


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
        campaign = campaign.but(cast=_joined(campaign.cast, self.newcomers))
        for edit in (self.person, self.troop):
            if edit and edit.was and edit.now:
                campaign = _renamed(campaign, edit.was, edit.now.name)
        cast, troops = campaign.cast, campaign.troops
        if person := self.person:
            cast = _replaced(cast, person.was, person.now)
            if person.was and not person.now:
                cast = tuple(_untied(each, person.was) for each in cast)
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


def _renamed(campaign: Campaign, was: str, now: str) -> Campaign:
    names = {fold(each.name): each for each in (*campaign.cast, *campaign.troops)}
    find(was, {each.name: each for each in names.values()}, "entry")
    if fold(now) != fold(was) and fold(now) in names:
        raise Refusal(f"{quote(now)} is in the cast or the armies already. Use another name.")
    return campaign.renamed({fold(was): now})


def _replaced(entries: tuple[F, ...], was: str | None, now: F | None) -> tuple[F, ...]:
    """An entry that has a new name has been given it already."""
    if was is None:
        return (*entries, now) if now else entries
    old = find(now.name if now else was, {each.name: each for each in entries}, "entry")
    at, changed = entries.index(old), (now.but(formerly=old.formerly),) if now else ()
    return (*entries[:at], *changed, *entries[at + 1 :])


def _untied(person: Person, removed: str) -> Person:
    return person.but(ties=tuple(tie for tie in person.ties if fold(tie.to) != fold(removed)))


def _joined(cast: tuple[Person, ...], newcomers: Iterable[Person]) -> tuple[Person, ...]:
    joined = {fold(each.name): each for each in cast}
    for person in newcomers:
        known = joined.setdefault(fold(person.name), person)
        blanks = {key: getattr(known, key) or getattr(person, key) for key in CastMember.model_fields}
        joined[fold(person.name)] = known.but(**blanks)
    return tuple(joined.values())
