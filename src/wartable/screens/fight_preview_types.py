"""What an editor is told of a fight that is being written."""

from typing_extensions import TypedDict

from wartable.markdown_tree import MarkdownNode


class RankRange(TypedDict):
    """The ranks that a fight can afford, as the bestiary's search takes them."""

    lowest: float
    highest: float


class BandPreview(TypedDict):
    """What one entry of `foes` comes to."""

    name: str
    role: str
    count: int
    """Dice are at their mean."""
    written_count: str | None
    """The number or dice that the GM gave, in the entry or in the text of its row."""
    is_common: bool
    """Whether it was made up as one of a kind that is never mighty (S6)."""
    rank: str | None
    ac: int | None
    hp: int
    boxes: bool
    """Whether its hit points are boxes of harm."""
    source: str
    """Where its numbers come from: fitted, own or bestiary."""
    attack: str | None
    """Its first, in a few words."""
    text: list[MarkdownNode | str]
    fits: RankRange | None
    """For a monster in its place. Null in a game with no numbers."""


class TrackPreview(TypedDict):
    successes: int
    failures: int
    dc: int | None


class FightPreview(TypedDict):
    game: str
    rank_called: str | None
    meant: str
    """The danger that it is fitted for."""
    danger: str | None
    """What it really is (S4), if it has foes."""
    danger_reason: str
    remarks: list[str]
    bands: list[BandPreview]
    """One for each entry, in their order."""
    track: TrackPreview | None
    fits: RankRange | None
    """For one more monster. Null in a game with no numbers."""
