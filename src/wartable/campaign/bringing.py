"""Bringing a campaign's party, cast, armies and foes to a battle, as a war hands on its survivors."""

from typing import Annotated, Self

from pydantic import Field, ValidationError

from wartable.campaign.ledger import line_for
from wartable.campaign.model import MAX_TROOPS, Campaign, Person, Standing
from wartable.core.cast import MAX_BROUGHT, CastMember
from wartable.core.catalog import system_named
from wartable.core.errors import Refusal
from wartable.core.explain import refusal_for
from wartable.core.links import Inheritance
from wartable.core.model import Model, Name
from wartable.core.scenario import Scenario
from wartable.core.words import count, find, fold

_Names = Annotated[tuple[Name, ...], Field(max_length=MAX_TROOPS)]


class Bringing(Model):
    party: bool = False
    cast: _Names = ()
    """Allies, who come face down."""
    troops: _Names = ()
    """Units of any army. The enemy's join the enemy."""
    foes: _Names = ()
    """Those of the cast who return to fight the party."""
    prisoners: bool = False

    @classmethod
    def everyone(cls, campaign: Campaign) -> Self:
        """The party, and as many of its allies as a battle takes, the newest first."""
        allies = [each.name for each in campaign.cast if each.ours and each.fate is Standing.WELL]
        return cls(party=True, cast=tuple(allies[-MAX_BROUGHT:]))


def brought(scenario: Scenario, campaign: Campaign, asked: Bringing) -> tuple[Scenario, list[str]]:
    """The scenario with them and without the campaign's dead, and a sentence for the GM on each change."""
    if len(asked.cast) > MAX_BROUGHT:
        raise Refusal(f"A battle takes up to {MAX_BROUGHT} of the cast. Leave some out.")
    people, troops = (
        {each.name: each for each in campaign.cast},
        {each.name: each for each in campaign.troops},
    )
    cast = [find(name, people, "member of the cast") for name in dict.fromkeys(asked.cast)]
    lines = [line_for(each) for each in campaign.cast if not (each.fate.is_free or each in cast)]
    lines += (line_for(each) for each in campaign.troops if not each.fate.is_free)
    lines += (line_for(find(name, people, "foe").but(ours=False)) for name in asked.foes)
    lines += (line_for(find(name, troops, "unit")) for name in asked.troops)
    carried = (*lines, *(campaign.prisoners if asked.prisoners else ()))
    inheritance = Inheritance(party=campaign.party if asked.party else (), carried=carried)
    try:
        made, changes = system_named(scenario.system).links.inherit(scenario, inheritance)
    except ValidationError as error:
        raise refusal_for(error, Refusal, "One of them cannot be put in this battle. ") from None
    if cast:
        changes.insert(0, f"{count(len(cast), 'card')} of the cast will lie face down.")
    here = {fold(name) for each in cast for name in each.names}
    return made.but(cast=tuple(_card(each, here) for each in cast)), changes


def _card(person: Person, here: set[str]) -> CastMember:
    """With only what a battle can use, so that the scenario's file stays short."""
    ties = tuple(tie for tie in person.ties if fold(tie.to) in here)
    history = tuple(each for each in person.history if each.place)[-5:]
    keys = person.but(ties=ties, history=history).model_dump(
        include=set(CastMember.model_fields), exclude_defaults=True
    )
    return CastMember.model_validate(keys)
