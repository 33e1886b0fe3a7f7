"""What a battle is dealt from: the GM's request, the pack, the place, and dice that follow from the seed."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from random import Random
from string import Template
from typing import Annotated, Any, Generic, TypeVar

from pydantic import Field

from wartable.core.model import Keyword, Model, Name, Whole
from wartable.core.scenario import Entry
from wartable.core.system import Json
from wartable.core.words import capital, fold, unused_name
from wartable.dealing.pack import Leader, Pack, Place, Troop, Twist, Veteran

T = TypeVar("T")
PackSection = TypeVar("PackSection", bound=Model)
PlaceSection = TypeVar("PlaceSection", bound=Model)
_SENTENCE_START = re.compile(r"(?:^|[.?!] +|\n)$")


class Part(Keyword):
    """What can be kept while the rest is dealt again."""

    LEADER = "leader"
    GOAL = "goal"
    GROUND = "ground"
    FORCES = "forces"
    TWIST = "twist"


class DealRequest(Model):
    system: Name
    against: Name
    """A pack's name."""
    where: Name | None = None
    """A place's name. Without it, the seed chooses."""
    odds: Annotated[float, Field(gt=0, lt=1)] | None = None
    minutes: Annotated[Whole, Field(ge=1, le=10_000)] | None = None
    seed: Whole
    kept: dict[Part, Whole] = {}  # noqa: RUF012
    """For each part that is kept, the seed that dealt it."""


@dataclass(frozen=True, kw_only=True)
class CampaignInputs:
    """What a GM's campaign means for a deal."""

    bring: Callable[[Json], Json] = dict
    """Gives a draft with the GM's own party and cast in it."""
    has_cast: bool = False
    veterans: tuple[Veteran, ...] = ()
    """They take the field before any of the pack's allies, at the Power that they have."""
    gone: frozenset[str] = frozenset()
    """The folded names of the dead and the captured."""

    def applied_to(self, pack: Pack) -> Pack:
        """Without the gone, or a second copy of a veteran. A list of which none would be left stays whole."""
        taken = self.gone | {fold(each.name) for each in self.veterans}

        def is_left(entry: Entry | None) -> bool:
            return entry is None or fold(entry.name) not in taken

        leaders = (each if is_left(each.guard) else each.but(guard=None) for each in pack.leaders)
        return pack.but(
            leaders=tuple(filter(is_left, leaders)) or pack.leaders,
            troops=tuple(filter(is_left, pack.troops)) or pack.troops,
            allies=tuple(filter(is_left, pack.allies)) or pack.allies,
            twists=tuple(each for each in pack.twists if is_left(each.who)) or pack.twists,
        )


def rotated(options: Sequence[T], key: str, seed: int) -> T:
    """Seeds that follow one another go through all the options, and never give the same one twice running."""
    size = len(options)
    if size < 3:
        return options[(seed + Random(key).randrange(2)) % size]
    before, order = (Random(f"{key} {seed // size - back}").sample(range(size), size) for back in (1, 0))
    if order[0] == before[-1]:
        order[:2] = order[1::-1]
    return options[order[seed % size]]


@dataclass(frozen=True, kw_only=True)
class DealInputs(Generic[PackSection, PlaceSection]):
    request: DealRequest
    odds: float
    minutes: int
    """One of the dealer's lengths."""
    pack: Pack
    place: Place
    pack_section: PackSection
    """The pack's section for this system."""
    place_section: PlaceSection
    campaign: CampaignInputs

    def seed(self, part: Part) -> int:
        return self.request.kept.get(part, self.request.seed)

    def dice(self, part: Part, purpose: str = "") -> Random:
        return Random(f"{self.pack.title} {part} {purpose} {self.seed(part)}")

    def pick(self, part: Part, options: Sequence[T], purpose: str = "") -> T:
        return rotated(options, f"{self.pack.title} {part} {purpose}", self.seed(part))

    def shuffled(self, part: Part, options: Sequence[T], purpose: str = "") -> list[T]:
        return self.dice(part, purpose).sample(options, len(options))

    @cached_property
    def leader(self) -> Leader:
        return self.pick(Part.LEADER, self.pack.leaders)

    @cached_property
    def twist(self) -> Twist:
        return self.pick(Part.TWIST, self.pack.twists)

    @cached_property
    def guard(self) -> Troop:
        return self.leader.guard or max(self.pack.troops, key=lambda troop: troop.power)

    def troops(self, number: int) -> list[Troop]:
        """So many of the enemy's, besides the leader's guard."""
        others = [each for each in self.pack.troops if each != self.guard] or [self.guard]
        return _enough(self.shuffled(Part.FORCES, others, "troops"), number, [self.guard])

    @cached_property
    def veterans(self) -> list[Troop]:
        """Their own words have no blanks to fill."""
        troops = (each.as_troop() for each in self.campaign.veterans)
        return [e.but(name=e.name.replace("$", "$$"), notes=e.notes.replace("$", "$$")) for e in troops]

    def allies(self, number: int) -> list[Troop]:
        """So many of the pack's, besides the veterans."""
        taken = (self.guard, *self.pack.troops, *self.veterans)
        return _enough(self.shuffled(Part.FORCES, self.pack.allies, "allies"), number, taken)

    @cached_property
    def _blanks(self) -> dict[str, str]:
        pack = self.pack
        names = {
            "leader": self.leader.name,
            "enemy": self.leader.army or pack.title,
            "folk": pack.folk,
            "site": self.pick(Part.GROUND, pack.sites, "site"),
            "stronghold": self.pick(Part.GROUND, pack.strongholds, "stronghold"),
            "friends": self.pick(Part.FORCES, pack.friends, "friends"),
            "place": self.pick(Part.GROUND, self.place.called, "place"),
            "mark": self.place.mark,
        }
        return {blank: Template(name).safe_substitute(names) for blank, name in names.items()}

    def filled(self, value: Any) -> Any:
        """Text, or JSON that holds text, with its blanks filled."""
        if isinstance(value, dict):
            return {key: self.filled(each) for key, each in value.items()}
        if isinstance(value, list | tuple):
            return [self.filled(each) for each in value]
        return Template.pattern.sub(self._filling, value) if isinstance(value, str) else value

    def _filling(self, blank: re.Match[str]) -> str:
        words = self._blanks.get(blank["named"] or blank["braced"], blank["escaped"] or blank[0])
        opens_a_sentence = _SENTENCE_START.search(blank.string[max(blank.start() - 4, 0) : blank.start()])
        return capital(words) if opens_a_sentence else words

    def story(self, titles: Sequence[str], pitch: str, ending: str) -> Json:
        """The keys that open any scenario, given the words of its goal."""
        return {
            "format": 1,
            "system": self.request.system,
            "title": self.pick(Part.GOAL, titles, "title"),
            "pitch": joined(self.leader.wants, pitch),
            "minutes": self.minutes,
            "without_the_party": joined(ending, self.leader.ending),
        }

    def leader_and_followers(self) -> list[Json]:
        """The foes of the fight in which the party meets the leader."""
        return [{"name": "$leader", "role": "boss"}, *map(written, self.leader.followers)]


def joined(*sentences: str) -> str:
    return " ".join(filter(None, sentences))


def written(entry: Model, *without: str) -> Json:
    """An entry's keys, as its file gave them."""
    keys = entry.model_dump(mode="json", exclude_unset=True, exclude=set(without))
    return {key: keys[key] for key in sorted(keys, key=lambda key: (key != "name", key == "notes"))}


def _enough(troops: Sequence[Troop], number: int, taken: Sequence[Troop]) -> list[Troop]:
    """A short list is gone through again, under numbered names."""
    names, chosen = {fold(each.name) for each in taken}, []
    for place in range(number):
        troop = troops[place % len(troops)]
        chosen.append(troop.but(name=unused_name(troop.name, names)))
        names.add(fold(chosen[-1].name))
    return chosen
