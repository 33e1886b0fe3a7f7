"""Bringing a campaign's party, cast, armies and foes to a battle, as a war hands on its survivors."""

from typing import Annotated, Any, Self

from pydantic import Field, ValidationError

from wartable.campaign.identity import marked_as_brought, renamed_since_brought
from wartable.campaign.ledger import line_for
from wartable.campaign.model import MAX_TROOPS, Campaign, Fate, Person
from wartable.core.cast import MAX_BROUGHT, CastMember
from wartable.core.catalog import system_named
from wartable.core.errors import Refusal
from wartable.core.explain import refusal_for
from wartable.core.links import Inheritance
from wartable.core.model import Model, Name
from wartable.core.renaming import as_written, former_names
from wartable.core.scenario import Scenario
from wartable.core.system import Json
from wartable.core.words import count, find, fold
from wartable.files.draft import draft_of

_Names = Annotated[tuple[Name, ...], Field(max_length=MAX_TROOPS)]


class BringRequest(Model):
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
        """The party, its prisoners, and as many of its newest allies as a battle takes."""
        allies = [each.name for each in campaign.cast if each.ours and each.fate is Fate.WELL]
        return cls(party=True, prisoners=True, cast=tuple(allies[-MAX_BROUGHT:]))


def brought(scenario: Scenario, campaign: Campaign, asked: BringRequest) -> tuple[Scenario, list[str]]:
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
    renamed = renamed_since_brought(scenario)
    lines = [
        line.but(name=next((renamed[n] for n in (line.name, *former_names(line)) if n in renamed), line.name))
        for line in as_written(lines, scenario)
    ]
    carried = (*lines, *(campaign.prisoners if asked.prisoners else ()))
    inheritance = Inheritance(party=campaign.party if asked.party else (), carried=carried)
    try:
        made, changes = system_named(scenario.system).links.inherit(scenario, inheritance)
    except ValidationError as error:
        raise refusal_for(error, Refusal, "One of them cannot be put in this battle. ") from None
    if cast:
        changes.insert(0, f"{count(len(cast), 'card')} of the cast will lie face down.")
    written = as_written([line_for(each) for each in cast], scenario.but(cast=()))
    here = {fold(name) for each in cast for name in each.names}
    cards = (_card(each, line.name, here) for each, line in zip(cast, written, strict=True))
    made = marked_as_brought(made, {fold(line.name) for line in lines})
    return made.but(cast=tuple(cards)), changes


def _card(person: Person, name: str, here: set[str]) -> CastMember:
    """With only what a battle can use, so that the scenario's file stays short."""
    card = person.but(
        name=name,
        also_called=tuple(each for each in dict.fromkeys((*person.names, *person.formerly)) if each != name)[
            :20
        ],
        ties=tuple(tie for tie in person.ties if fold(tie.to) in here and not tie.secret),
        history=tuple(each for each in person.history if each.place)[-5:],
    )
    return CastMember.model_validate(
        card.model_dump(include={*CastMember.model_fields}, exclude_defaults=True)
    )


def changed_keys(draft: Json, before: Scenario, after: Scenario) -> Json:
    """The draft of `before`, changed only where `after` differs, so that a named battle stays a name."""

    def rewritten(written: Any, old: Any, new: Any, whole: Any) -> Any:
        if old == new:
            return written
        if isinstance(written, dict) and isinstance(old, dict) and isinstance(new, dict):
            changed = (key for key in whole if old.get(key) != new[key])
            return written | {k: rewritten(written.get(k), old.get(k), new[k], whole[k]) for k in changed}
        if all(isinstance(each, list) for each in (written, old, new)) and _names(old) == _names(new):
            return list(map(rewritten, written, old, new, whole))
        return whole

    old, new = (each.model_dump(mode="json") for each in (before, after))
    return dict(rewritten(draft, old, new, draft_of(after)))


def _names(entries: list[Any]) -> list[object]:
    return [each.get("name") if isinstance(each, dict) else each for each in entries]
