"""What each system's screens need from the server. Each system has a `Screen`."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, Generic

from fastapi import APIRouter

from wartable.core.catalog import SYSTEMS, package_named
from wartable.core.play import S
from wartable.core.system import Json


def _party_names(view: Json) -> list[str]:
    return [pc["name"] if isinstance(pc, dict) else pc for pc in view.get("party", ())]


@dataclass(frozen=True, kw_only=True)
class Screen(Generic[S]):
    title: str
    blurb: str
    """What the system is for, in a line."""
    starter: Callable[[], Json]
    """The draft that a new scenario starts from."""
    cover: Callable[[Any], str] | None = None
    """A scenario's picture on the home page, as an SVG document."""
    dark_cover: Callable[[Any], str] | None = None
    """The same for dark colours, if it differs."""
    gm: Callable[[S], Json] = lambda state: {}
    """What the GM's screen needs besides the view. It is worked out after every command, so keep it quick."""
    players: Callable[[S], Json] = lambda state: {}
    """The same for the TV and all phones. No secret may bear on it."""
    seat: Callable[[S, str], Json] = lambda state, seat: {}
    """The same for the phone in one seat."""
    seats: Callable[[Json], list[str]] = _party_names
    """The seats that phones can claim, given the players' view."""
    permits: Callable[[Json, str, Json], bool] = lambda view, seat, command: False
    """Whether a seat may send a command, just as it came, given the players' view.

    Permit only commands that name nothing but what is in that view: a refusal may suggest a secret name.
    """
    leaving: Callable[[str], Json | None] = lambda seat: None
    """The command that takes back a seat's say, such as its vote, when its phone leaves it."""
    queries: Mapping[str, Callable[[S, Json], Any]] = field(default_factory=dict)
    """What the GM's screen can ask about a battle. They run in threads of their own."""
    draft_queries: Mapping[str, Callable[[Any, Json], Any]] = field(default_factory=dict)
    """What the editor can ask about a draft that is a sound scenario, such as its forecast."""
    router: APIRouter = field(default_factory=APIRouter)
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
