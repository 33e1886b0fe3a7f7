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
from wartable.core.words import find, listing
from wartable.dealing.hand import Company, Hand, InPack, InPlace, Part, Wishes, rotated
from wartable.dealing.reading import pack_paths, place_paths, read_pack, read_place
from wartable.dealing.view_types import Deal, DealtPart
from wartable.files.draft import scenario_from_draft

MOODS = ("Hopeful", "In the balance", "Desperate", "Forlorn")
"""How desperate a battle is. Each dealer has a chance for each."""
_NOBODY = Company()


class Waiting(NamedTuple):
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
class Dealer(Generic[InPack, InPlace]):
    in_pack: type[InPack]
    """Its section of a pack. The stock pack gives the keys that a pack leaves out."""
    in_place: type[InPlace]
    deal: Callable[[Hand[InPack, InPlace], Waiting], Dealt]
    lengths: tuple[int, ...]
    """The minutes that its battles can take. The second is the usual one."""
    odds: tuple[float, float, float, float]
    """For each of the `MOODS`. The second is the usual one."""
    chance_of: str
    """What the odds are of, to follow a percentage."""
    of_army: Callable[[Sequence[Json]], Json] = lambda units: {}
    """Its section for an army that is saved as a pack, given the details of its units."""
    is_slow: bool = False
    """Whether the app must run it in the forecasts' own process."""


def dealers() -> dict[str, Dealer[Any, Any]]:
    return {name: package.dealer() for name, package in SYSTEMS.items() if package.dealer}


def dealer_for(system: str) -> Dealer[Any, Any]:
    if dealer := package_named(system).dealer:
        return dealer()
    able = listing((name for name, package in SYSTEMS.items() if package.dealer), "or")
    raise Refusal(f"A {package_named(system).name} cannot be dealt. Choose {able}.")


def hand_for(wishes: Wishes, data_folder: Path | None, company: Company = _NOBODY) -> Hand[Any, Any]:
    dealer, system, places = dealer_for(wishes.system), package_named(wishes.system).name, place_paths()
    pack, in_pack = read_pack(find(wishes.against, pack_paths(data_folder), "pack"), system, dealer.in_pack)
    where = wishes.where or rotated(list(places), pack.title, wishes.kept.get(Part.GROUND, wishes.seed))
    place, in_place = read_place(find(where, places, "place"), system, dealer.in_place)
    return Hand(
        wishes=wishes.but(system=system, where=find(where, places, "place").stem),
        odds=wishes.odds or dealer.odds[1],
        minutes=min(dealer.lengths, key=lambda each: abs(each - (wishes.minutes or dealer.lengths[1]))),
        pack=pack.but(
            **{key: company.remaining(getattr(pack, key)) for key in ("leaders", "troops", "allies")}
        ),
        place=place,
        in_pack=in_pack,
        in_place=in_place,
        company=company,
    )


def deal(
    hand: Hand[Any, Any],
    tell: Callable[[str], None] = lambda notice: None,
    checkpoint: Callable[[], None] = lambda: None,
) -> Deal:
    dealer, leader, twist = dealer_for(hand.wishes.system), hand.leader, hand.twist
    try:
        dealt = dealer.deal(hand, Waiting(tell, checkpoint))
        scenario_from_draft(dealt.draft)
    except (ScenarioError, ValidationError) as error:
        faults = explain_all(error) if isinstance(error, ValidationError) else error
        raise Refusal(
            f"The pack {hand.pack.title} gives a battle with faults. Mend its file.\n{faults}"
        ) from None
    parts = {
        Part.LEADER: ("$leader", leader.notes),
        Part.TWIST: (twist.name, twist.read_aloud),
        **dealt.parts,
    }
    return {
        "draft": _without_gaps(dealt.draft),
        "where": str(hand.wishes.where),
        "chance": dealt.chance,
        "chance_of": dealer.chance_of,
        "parts": [_part(hand, part, *parts[part]) for part in Part if part in parts],
    }


def _part(hand: Hand[Any, Any], part: Part, heading: str, text: str) -> DealtPart:
    return {"part": part, "seed": hand.seed(part), "heading": hand.filled(heading), "text": hand.filled(text)}


def _without_gaps(value: Any) -> Any:
    """A dealer leaves a key empty where there is nothing to say."""
    if isinstance(value, dict):
        return {key: _without_gaps(each) for key, each in value.items() if each not in (None, "")}
    return list(map(_without_gaps, value)) if isinstance(value, list) else value
