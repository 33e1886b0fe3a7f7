"""What a rule system offers to the rest of Wartable."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any, Generic

from wartable.core.links import Links
from wartable.core.model import Keyword
from wartable.core.narration import Narrated
from wartable.core.play import Command, Event, Play, Request, S
from wartable.core.scenario import Scenario

if TYPE_CHECKING:
    from wartable.foes.rules import FightRules

Json = dict[str, Any]
"""JSON whose shape is not known, such as input that has not been validated."""


class Audience(Keyword):
    GM = "gm"
    PLAYERS = "players"


@dataclass(frozen=True, slots=True)
class Pending:
    """What is waiting on whom, and the one obvious way on, if there is one."""

    text: str
    button: str | None = None
    command: Request | None = None


@dataclass(frozen=True)
class System(Generic[S]):
    """A rule system, as pure functions of an immutable state `S`."""

    name: str
    scenario: type[Scenario]
    setup: Callable[[Any], S]
    """The state in which a scenario of this system starts."""
    commands: tuple[type[Command[S]], ...]
    events: tuple[type[Event[S]], ...]
    pending: Callable[[S], Pending]
    gm_view: Callable[[S], Mapping[str, Any]]
    """Returns a `TypedDict`, as `players_view` does. The referee adds the fields in `view_types`."""
    players_view: Callable[[S], Mapping[str, Any]]
    """Built from a list of what players may see, never by taking things out of the GM's view."""
    progress: Callable[[S], str]
    """How far the battle has got, in a few words that players may read: `Turn 3`."""
    is_over: Callable[[S], bool]
    links: Links[S]
    fights: "FightRules[Any]"
    opening: Callable[[Play[S]], None] = lambda play: None
    """What happens as a battle begins, before any command. Its first event must say `is_opening`."""
    pack: Callable[[Any], Scenario] = lambda scenario: scenario
    """The scenario with a copy of all the stock data that it uses, as the record keeps it."""

    @cached_property
    def verbs(self) -> Mapping[str, type[Command[S]]]:
        return {command.verb: command for command in self.commands}

    @cached_property
    def _event_kinds(self) -> Mapping[str, type[Event[S]]]:
        return {event.stored_as: event for event in self.events} | {Narrated.stored_as: Narrated}

    def read_event(self, name: str, fields: Json) -> Event[S]:
        event: Event[S] = self._event_kinds[name].__pydantic_validator__.validate_python(fields)
        return event
