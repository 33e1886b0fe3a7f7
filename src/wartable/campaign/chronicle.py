"""One chronicle for a whole campaign."""

from collections.abc import Iterable, Mapping, Sequence

from wartable.campaign.model import Campaign, Fate, Person, Troop
from wartable.chronicle.story import Chapter, Chronicle, Passage, SummarySection
from wartable.core.errors import Refusal
from wartable.core.outcome import Result
from wartable.core.words import capital, count, listing, sentence


def campaign_chronicle(campaign: Campaign, stories: Mapping[str, Chronicle], *, is_for_gm: bool) -> Chronicle:
    """`stories` has those of its battles that are still stored, by id.

    The players' edition names only allies who have served, since the rest may yet be remembered.
    """
    if not stories:
        raise Refusal(
            "The chronicle tells of the battles that you have taken into the campaign. There are none."
        )
    chapters = [
        Chapter(f"Battle {number}", each.title, [Passage("" if story else each.words, inner=story)])
        for number, each in enumerate(campaign.fought, 1)
        for story in [stories.get(each.id)]
    ]
    won = sum(each.result is Result.VICTORY for each in campaign.fought)
    cast = [each for each in campaign.cast if is_for_gm or (each.ours and each.history)]
    armies = {name: own for name, troops in campaign.armies.items() if (own := _told(troops, is_for_gm))}
    groups: list[tuple[str, Sequence[Person | Troop]]] = [("The cast", cast), *armies.items()]
    sections = (
        SummarySection(heading, [(each.name, _record(each, is_for_gm)) for each in entries])
        for heading, entries in groups
        if entries
    )
    result, system = (
        f"{count(len(chapters), 'battle')} so far, and {won} won.",
        next(iter(stories.values())).system,
    )
    return Chronicle(system, campaign.name, is_for_gm, result, chapters, list(sections))


def _told(troops: Iterable[Troop], is_for_gm: bool) -> list[Troop]:
    return [each for each in troops if is_for_gm or (each.ours and each.history and not each.secret)]


def _record(entry: Person | Troop, is_for_gm: bool) -> str:
    """What the GM has written of a fate may be a secret."""
    won = listing(dict.fromkeys(f"“{each.place or each.battle}”" for each in entry.history if each.won))
    lost = listing(dict.fromkeys(f"“{each.place or each.battle}”" for each in entry.history if not each.won))
    parts = (
        entry.about if isinstance(entry, Person) else f"Power {entry.power}" * (entry.fate is Fate.WELL),
        won and f"Won at {won}",
        lost and f"Fought at {lost}",
        entry.became * is_for_gm,
    )
    return " ".join(sentence(capital(each)) for each in parts if each)
