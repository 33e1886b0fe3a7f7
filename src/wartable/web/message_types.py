"""The types of what the battle screens' sockets send."""

from collections.abc import Mapping
from typing import Any

from typing_extensions import TypedDict


class BattleShown(TypedDict):
    view: Mapping[str, Any]
    progress: str
    """How far the battle has got, such as `Turn 3`."""
    stamp: str
    """Changes whenever the view does. A tap sends it back, to say what its sender had seen."""


class GmBattleShown(BattleShown):
    extra: Mapping[str, Any]
    """What the system's `Screen` adds for the GM."""
    is_over: bool
    """Whether the outermost battle is over."""
    is_war: bool
    played_as: dict[str, str]
    """For each system, the words for playing a part of this battle in it."""


class Device(TypedDict):
    id: str
    seat: str | None
    connected: bool


class GmAsk(TypedDict):
    """A roll that has been handed to a player."""

    seat: str
    command: dict[str, Any]


class TvTable(TypedDict):
    pointer: str | None
    """What the GM is pointing at."""


class GmTable(TvTable):
    players_can_join: bool
    tunnel: str | None
    """The address by which players at home come."""
    blank: bool
    """Whether the players' screens are blanked."""
    control: bool
    """Whether the phones may send commands."""
    devices: list[Device]
    is_shown: bool
    """Whether the TV and the phones follow this battle."""
    seated: list[str]
    """The seats of this battle that a phone holds."""
    asks: list[GmAsk]


class Seat(TypedDict):
    name: str
    taken: bool


class PhoneAsk(TypedDict):
    """A roll that waits for this phone."""

    id: str
    text: str
    sizes: tuple[int, ...]
    labels: tuple[str, ...]
    """What each die is rolled for."""


class PhoneTable(TvTable):
    control: bool
    """Whether the phones may send commands."""
    seats: list[Seat]
    asks: list[PhoneAsk]


class GmPart(TypedDict):
    table: GmTable


class TvPart(TypedDict):
    table: TvTable


class PhonePart(TypedDict):
    table: PhoneTable
    seat: str | None
    mine: Mapping[str, Any]
    """What the system's `Screen` adds for this seat."""
    onlooker: str | None
    """The phone's PC, if they are not in this battle but in one around it."""


class GmShown(GmBattleShown, GmPart):
    """What the GM's socket sends."""


class TvShown(BattleShown, TvPart):
    """What the TV's socket sends. With no battle on show, it sends a null `view` and nothing else."""


class PhoneShown(BattleShown, PhonePart):
    """What a phone's socket sends. With no battle on show, it sends a null `view` and nothing else."""


class Working(TypedDict):
    """What the GM's socket alone sends during a long command."""

    working: str | None
    """How far the command has got, or null once it has ended."""
