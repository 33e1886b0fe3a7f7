"""What the screens are told of the bestiary."""

from typing_extensions import TypedDict

from wartable.markdown_tree import MarkdownNode


class EntrySummary(TypedDict):
    id: int
    name: str
    hp: int
    ac: int | None
    rank: str | None
    game: str | None
    kind: str
    """Such as `Small humanoid, neutral evil`, or empty."""
    file: str
    """The name of the file that it came from, or empty if it was pasted."""


class SearchResults(TypedDict):
    entries: list[EntrySummary]
    """The best matches first, up to the limit."""
    matches: int
    total: int
    """How many entries the bestiary has."""


class EntryText(TypedDict):
    markdown: list[MarkdownNode | str]


class BestiaryBackup(TypedDict):
    id: str
    time: float
    monsters: int


class AddingReport(TypedDict):
    found: int
    """How many stat blocks there were, whether or not they could be read."""
    summary: str
    first: str | None
    """The name of the first monster that was read."""
    remarks: list[str]
    """What the GM should know of the monsters that were stored."""
    unread: list[str]
    """Each creature or file that was left out, and why."""
