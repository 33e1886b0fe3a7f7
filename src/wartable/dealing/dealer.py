"""What a system offers in order to be dealt, and dealing by it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Generic, NamedTuple

from pydantic import ValidationError

from wartable.core.catalog import SYSTEMS, package_named
from wartable.core.errors import Refusal, ScenarioError
from wartable.core.explain import explain_all
from wartable.core.system import Json
from wartable.core.words import find, fold, listing
from wartable.dealing.inputs import (
    CampaignInputs,
    DealInputs,
    DealRequest,
    PackSection,
    Part,
    PlaceSection,
    rotated,
)
from wartable.dealing.pack import Veteran
from wartable.dealing.pack_files import pack_paths, place_paths, read_pack, read_place
from wartable.dealing.view_types import Deal, DealtPart
from wartable.files.draft import scenario_from_draft

MOODS = ("Hopeful", "In the balance", "Desperate", "Forlorn")
"""How desperate a battle is. Each dealer has a chance for each."""
_NO_CAMPAIGN = CampaignInputs()


class Progress(NamedTuple):
    """For a dealer that may take a while."""

    tell: Callable[[str], None]
    """Takes a notice of why it is slow."""
    checkpoint: Callable[[], None]
    """Called often. It raises if the deal is no longer wanted."""


@dataclass(frozen=True, kw_only=True)
class Dealt:
    draft: Json
    """With its blanks filled."""
    chance: float
    parts: Mapping[Part, tuple[str, str]]
    """A heading and a line or two for each part, besides the leader and the twist. They may hold blanks."""


@dataclass(frozen=True, kw_only=True)
class Dealer(Generic[PackSection, PlaceSection]):
    pack_section: type[PackSection]
    """Its section of a pack. The stock pack gives the keys that a pack leaves out."""
    place_section: type[PlaceSection]
    deal: Callable[[DealInputs[PackSection, PlaceSection], Progress], Dealt]
    lengths: tuple[int, ...]
    """The minutes that its battles can take. The second is the usual one."""
    odds: tuple[float, float, float, float]
    """For each of the `MOODS`. The second is the usual one."""
    chance_of: str
    """What the odds are of, to follow a percentage."""
    of_army: Callable[[Sequence[Veteran]], Json] = lambda units: {}
    """The keys that its section needs for a campaign's units, in a pack or in a deal."""
    is_slow: bool = False
    """Whether the app must run it in the forecasts' own process."""


def dealers() -> dict[str, Dealer[Any, Any]]:
    return {name: package.dealer() for name, package in SYSTEMS.items() if package.dealer}


def dealer_for(system: str) -> Dealer[Any, Any]:
    if dealer := package_named(system).dealer:
        return dealer()
    able = listing((name for name, package in SYSTEMS.items() if package.dealer), "or")
    raise Refusal(f"A {package_named(system).name} cannot be dealt. Choose {able}.")


def inputs_for(
    request: DealRequest, data_folder: Path | None, campaign: CampaignInputs = _NO_CAMPAIGN
) -> DealInputs[Any, Any]:
    dealer, system, places = dealer_for(request.system), package_named(request.system).name, place_paths()
    pack, pack_section = read_pack(
        find(request.against, pack_paths(data_folder), "pack"), system, dealer.pack_section
    )
    where = request.where or rotated(list(places), pack.title, request.kept.get(Part.GROUND, request.seed))
    place, place_section = read_place(find(where, places, "place"), system, dealer.place_section)
    return DealInputs(
        request=request.but(system=system, where=find(where, places, "place").stem),
        odds=request.odds or dealer.odds[1],
        minutes=min(dealer.lengths, key=lambda each: abs(each - (request.minutes or dealer.lengths[1]))),
        pack=campaign.applied_to(pack),
        place=place,
        pack_section=_with_more(pack_section, dealer.of_army(campaign.veterans)),
        place_section=place_section,
        campaign=campaign,
    )


def _with_more(section: PackSection, lists: Json) -> PackSection:
    """With more entries in its lists. Its own stand, where two have one name."""
    more = type(section).model_validate(lists)
    joined = {key: {fold(e.name): e for e in (*getattr(more, key), *getattr(section, key))} for key in lists}
    return section.but(**{key: tuple(entries.values()) for key, entries in joined.items()})


def deal(
    inputs: DealInputs[Any, Any],
    tell: Callable[[str], None] = lambda notice: None,
    checkpoint: Callable[[], None] = lambda: None,
) -> Deal:
    dealer, leader, twist = dealer_for(inputs.request.system), inputs.leader, inputs.twist
    try:
        dealt = dealer.deal(inputs, Progress(tell, checkpoint))
        scenario_from_draft(dealt.draft)
    except (ScenarioError, ValidationError) as error:
        faults = explain_all(error) if isinstance(error, ValidationError) else error
        raise Refusal(
            f"The pack {inputs.pack.title} gives a battle with faults. Mend its file.\n{faults}"
        ) from None
    parts = {
        Part.LEADER: ("$leader", leader.notes),
        Part.TWIST: (twist.name, twist.read_aloud),
        **dealt.parts,
    }
    return {
        "draft": _without_gaps(dealt.draft),
        "where": str(inputs.request.where),
        "chance": dealt.chance,
        "chance_of": dealer.chance_of,
        "parts": [_part(inputs, part, *parts[part]) for part in Part if part in parts],
    }


def _part(inputs: DealInputs[Any, Any], part: Part, heading: str, text: str) -> DealtPart:
    return {
        "part": part,
        "seed": inputs.seed(part),
        "heading": inputs.filled(heading),
        "text": inputs.filled(text),
    }


def _without_gaps(value: Any) -> Any:
    """A dealer leaves a key empty where there is nothing to say."""
    if isinstance(value, dict):
        return {key: _without_gaps(each) for key, each in value.items() if each not in (None, "")}
    return list(map(_without_gaps, value)) if isinstance(value, list) else value
