"""The types of the routes' replies."""

from typing import NotRequired, Required

from typing_extensions import TypedDict

from wartable.core.errors import Location
from wartable.library import ScenarioCard


class Accepted(TypedDict):
    ok: bool


class TapReply(Accepted):
    stamp: str
    warning: str | None


class PlayerTapReply(Accepted):
    stamp: str
    told: list[str]
    """The lines that the players' log has gained by the tap."""


class NewId(TypedDict):
    id: str
    """Of the battle that was made."""


class NewName(TypedDict):
    name: str
    """What the file or picture now goes by."""


class BundledScenario(TypedDict):
    name: str
    system: str
    title: str


class ListedBattle(TypedDict, total=False):
    """It has either an `error` or the fields of a summary."""

    id: Required[str]
    error: str
    system: str
    title: str
    progress: str
    is_over: bool
    updated: float
    minutes: int | None


class DeletedBattle(ListedBattle):
    deleted: float


class FilePlace(TypedDict):
    name: str
    path: str
    version: str
    """Changes with the file's contents. A save names the one that it replaces."""


class FileCard(TypedDict):
    """One of the GM's own scenario files."""

    name: str
    title: str
    path: str
    can_delete: bool
    updated: float
    system: NotRequired[str | None]
    pitch: NotRequired[str]
    minutes: NotRequired[int | None]
    error: NotRequired[str]
    """Why not even those could be read."""


class FileFaults(TypedDict):
    faults: int
    error: NotRequired[str]
    """Why it cannot be opened at all."""


class DraftFault(TypedDict):
    at: Location
    message: str


class SystemCard(TypedDict):
    title: str
    blurb: str
    is_war: bool


class ShelfContents(TypedDict):
    systems: dict[str, SystemCard]
    scenarios: list[ScenarioCard]


class DownloadOffer(TypedDict):
    formats: list[str]
    roll_tables: list[str]


class ChatPost(TypedDict):
    picture: str
    """A PNG, in Base64."""
    words: str
    has_map: bool
    """Whether the battle has a map for a virtual tabletop too."""


class Invitation(TypedDict):
    link: str
    network: str
    """The name of the adapter that it leads to, or `Tunnel`. It is empty on no network."""
    port: int
    """The players' port, at which a tunnel must point."""
    code: str
    """Its QR code, as a data address."""
