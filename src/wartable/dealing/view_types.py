"""What the screen of A battle, now is sent."""

from typing_extensions import TypedDict

from wartable.core.system import Json
from wartable.dealing.inputs import Part


class DealtPart(TypedDict):
    part: Part
    seed: int
    """Give it in `kept` to keep this part."""
    heading: str
    text: str


class Deal(TypedDict):
    draft: Json
    """An ordinary scenario."""
    where: str
    """The place's name."""
    chance: float
    chance_of: str
    parts: list[DealtPart]


class DealChoice(TypedDict):
    """A pack or a place."""

    name: str
    title: str
    about: str


class DealtSystem(TypedDict):
    name: str
    title: str
    blurb: str
    lengths: list[int]
    """In minutes."""
    odds: list[float]
    """For each mood."""


class DealChoices(TypedDict):
    packs: list[DealChoice]
    places: list[DealChoice]
    moods: list[str]
    systems: list[DealtSystem]
    has_cast: bool
    """Whether the present campaign has allies or troops to bring."""


class DealtPicture(TypedDict):
    svg: str
