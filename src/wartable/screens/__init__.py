"""What each system's screens need from the server. Each system has a `Screen`."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Generic

from wartable.core.catalog import SYSTEMS, package_named
from wartable.core.errors import Location
from wartable.core.play import S
from wartable.core.system import Json
from wartable.screens.jobs import ForecastJobs

if TYPE_CHECKING:  # the forecast worker imports this package, and has no use for a web framework
    from fastapi import APIRouter

    from wartable.foes.fight import Plan
    from wartable.foes.keys import FightKeys

Extra = Mapping[str, object]
"""What a screen is sent besides the view: a `TypedDict` of the system's own."""


def _party_names(view: Any) -> list[str]:
    return [pc["name"] if isinstance(pc, dict) else pc for pc in view.get("party", ())]


@dataclass(frozen=True, kw_only=True)
class Screen(Generic[S]):
    title: str
    blurb: str
    """What the system is for, in a line."""
    played_as: str = ""
    """The words for playing a part of another battle in this system, such as "As a mission"."""
    starter: Callable[[], Json]
    """The draft that a new scenario starts from."""
    cover: Callable[[Any], str] | None = None
    """A scenario's picture on the home page, as an SVG document."""
    dark_cover: Callable[[Any], str] | None = None
    """The same for dark colours, if it differs."""
    gm: Callable[[S], Extra] = lambda state: {}
    """What the GM's screen needs besides the view. It is worked out after every command, so keep it quick."""
    seat: Callable[[S, str], Extra] = lambda state, seat: {}
    """The same for the phone in one seat, or with "" one that plays no PC. No secret may bear on it."""
    seats: Callable[[Any], list[str]] = _party_names
    """The seats that phones can claim, given the players' view."""
    permits: Callable[[Any, str, Json], bool] = lambda view, seat, command: False
    """Whether a seat may send a command, just as it came, given the players' view.

    Permit only commands that name nothing but what is in that view: a refusal may suggest a secret name.
    """
    leaving: Callable[[str], Json | None] = lambda seat: None
    """The command that takes back a seat's say, such as its vote, when its phone leaves it."""
    queries: Mapping[str, Callable[[S, Json], object]] = field(default_factory=dict)
    """What the GM's screen can ask about a battle. They run in threads of their own."""
    draft_queries: Mapping[str, Callable[[Any, Json], object]] = field(default_factory=dict)
    """What the editor can ask about a draft that is a sound scenario, such as its forecast."""
    fight_at: Callable[[Any, Location], tuple["FightKeys", "Plan"] | None] = lambda scenario, at: None
    """The fight at a place in a scenario, if there is one, for the editor to show as it would be fitted."""
    jobs: Mapping[str, Callable[[], ForecastJobs]] = field(default_factory=dict)
    """Its slow forecasts, by the last part of their address. Each is imported when it is first asked for."""
    drawings: Mapping[str, Callable[[Json, bool], object]] = field(default_factory=dict)
    """What any device may have drawn from its own description, given whether it wants dark colours."""
    crop_picture: Callable[[S, str], Callable[[bytes], bytes] | None] = lambda state, name: None
    """If players may see a part of the picture with this name, the function that cuts that part out."""
    routers: tuple["APIRouter", ...] = ()
    """Any routes of its own."""


def screen_for(system: str) -> Screen[Any]:
    return package_named(system).screen()


def screens() -> dict[str, Screen[Any]]:
    return {system: package.screen() for system, package in SYSTEMS.items()}


def is_exactly(command: Json, verb: str, **allowed: Callable[[Any], bool]) -> bool:
    """For `permits`: whether a command has this verb and no other keys than these, each passing its test.

    A key that is left out is tested as `None`.
    """
    keys_fit = command.get("do") == verb and set(command) <= {"do", *allowed}
    return keys_fit and all(passes(command.get(key)) for key, passes in allowed.items())


def anything(value: object) -> bool:
    """For `is_exactly`: a key that the command itself checks, against nothing but what players see."""
    return True
