"""An enemy pack and a place, as their files have them. Each may also have a section for each system."""

from collections.abc import Mapping
from typing import Annotated, Any, NamedTuple, Self, TypeVar

from pydantic import Field, model_validator

from wartable.core.model import Keyword, Model, Name, OneOrMore, Text, Whole, Words
from wartable.core.scenario import Entry, Named
from wartable.foes.keys import FoeEntries

MAX_CHOICES = 200
MAX_POWER = 100
T = TypeVar("T")
Choices = Annotated[OneOrMore[T], Field(min_length=1, max_length=MAX_CHOICES)]
"""A list that the dealer chooses from."""
Line = Annotated[Text, Field(max_length=500)]


class Troop(Named):
    power: Annotated[Whole, Field(ge=4, le=MAX_POWER)] = 6
    """Its usual strength, as a die. The dealer may move it to meet the odds."""
    about: Line = ""
    """A line that the players may read."""
    type: Name | None = None
    """On a map, its unit type. `speed`, `abilities`, `tags` and `emblem` are as a unit's too."""
    speed: Name | None = None
    abilities: Words = ()
    tags: Words = ()
    emblem: Name | None = None


class Veteran(NamedTuple):
    """A unit from one of a campaign's armies."""

    name: str
    power: int
    details: Mapping[str, Any]
    """As in a carry-over."""

    def as_troop(self) -> Troop:
        """Its type may be unknown in another battle, so it is kept as a tag."""
        details = self.details
        keys = {
            **{key: details.get(key) for key in ("speed", "emblem", "notes")},
            "abilities": [each["name"] for each in details.get("abilities", ())],
            "tags": list(dict.fromkeys(filter(None, (*details.get("tags", ()), details.get("type"))))),
        }
        given = {key: value for key, value in keys.items() if value or value == 0}
        return Troop.model_validate({"name": self.name, "power": min(self.power, MAX_POWER), **given})


class Leader(Named):
    army: Name | None = None
    """What this leader's side is called. By default, the pack's title."""
    guard: Troop | None = None
    """The unit that the leader is with. By default, the strongest of the troops."""
    wants: Text = ""
    """Why they have come. It opens the pitch."""
    ending: Text = ""
    """What follows if they win."""
    title: Name | None = None
    """What the scene in which the party meets them is called."""
    hook: Text = ""
    """To read aloud at that meeting."""
    success: Text = ""
    failure: Text = ""
    followers: FoeEntries = ()
    """The foes who fight beside them."""


class TwistKind(Keyword):
    AMBUSH = "ambush"
    RELIEF = "relief"
    TURNCOATS = "turncoats"
    FURY = "fury"
    DREAD = "dread"


class Twist(Entry):
    kind: TwistKind
    """`ambush`: foes arrive. `relief`: friends do. `turncoats`: some of the enemy change sides. `fury`: the
    enemy grows stronger. `dread`: the party's side grows weaker.
    """
    who: Troop | None = None
    """Those who arrive, or change sides."""
    read_aloud: Line = ""
    for_the_party: Text = ""
    """What it does to PCs who are caught in it."""

    @model_validator(mode="after")
    def _has_its_troops(self) -> Self:
        if self.who is None and self.kind not in (TwistKind.FURY, TwistKind.DREAD):
            raise ValueError(f"a twist of the kind '{self.kind}' needs 'who'. Name the troops.")
        return self


class Pack(Model):
    """All but `troops` may be left out, and is then taken from the stock pack."""

    title: Name = ""
    """By default, the file's name."""
    about: Line = ""
    """A line for the screen on which it is chosen."""
    troops: Choices[Troop]
    folk: Name = ""
    """A word for its common soldiers, such as `goblins`. It fills `$folk`."""
    color: Name = ""
    """As a side's."""
    leaders: Choices[Leader] = ()
    twists: Choices[Twist] = ()
    sites: Choices[Name] = ()
    """Names for the town that is fought over. One fills `$site`."""
    strongholds: Choices[Name] = ()
    """Names for the enemy's own fortress. One fills `$stronghold`."""
    friends: Choices[Name] = ()
    """Names for the party's side. One fills `$friends`."""
    allies: Choices[Troop] = ()
    """The troops of the party's side."""
    heroes: Choices[Name] = ()
    """The PCs, for a GM who has saved no party."""


class Place(Model):
    title: Name
    about: Line = ""
    called: Choices[Name]
    """Its names, such as `$site Bridge`. One fills `$place`."""
    mark: Name
    """The spot that is fought over, such as `the bridge`. It fills `$mark`."""
