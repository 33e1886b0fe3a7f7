"""Reading a command, and the commands that mean the same in every system."""

import json
from collections.abc import Mapping
from typing import Annotated, Any

from pydantic import Field, ValidationError

from wartable.core.errors import Unreadable
from wartable.core.explain import refusal_for
from wartable.core.model import Whole
from wartable.core.narration import Narrate
from wartable.core.nest_commands import NEST_COMMANDS
from wartable.core.play import Request
from wartable.core.system import Audience, System
from wartable.core.words import match, quote, suggest

MAX_COMMAND_BYTES = 200_000
LOG_LINES = 40


class View(Request, verb="view"):
    """Changes nothing, and gives the view."""

    audience: Audience = Field(Audience.GM, alias="as")
    lines: Annotated[Whole, Field(ge=0)] = LOG_LINES
    """How many of the log's last lines to include; 40 by default."""


class Undo(Request, verb="undo"):
    """Takes back the last command that changed the battle, whole. If players had seen it, the reply has a
    `warning`.
    """


class Redo(Request, verb="redo"):
    """Does an undone command again."""


class Rewind(Request, verb="rewind"):
    """Goes back or forward to a step of the log. A command is one step, except that one which plays several
    phases makes a step of each.
    """

    step: Annotated[Whole, Field(ge=0)]
    """The last step to keep, as the log numbers them; 0 is the start."""


class TakeUp(Request, verb="take_up"):
    """Goes to the end of a line of play that was set aside, and sets the present one aside."""

    id: Whole


class NewDice(Request, verb="new_dice"):
    """An undone roll comes up the same when it is made again, until this is sent."""


COMMON: Mapping[str, type[Request]] = {
    kind.verb: kind for kind in (View, Undo, Redo, Rewind, TakeUp, NewDice, Narrate, *NEST_COMMANDS)
}


def decode(data: bytes) -> Any:
    """The JSON value in a line or a request's body."""
    if len(data) > MAX_COMMAND_BYTES:
        raise Unreadable(f"That is too long: a command may be up to {MAX_COMMAND_BYTES:,} bytes.")
    try:
        return json.loads(data)
    except (ValueError, RecursionError):
        raise Unreadable('That is not JSON. A command looks like {"do": "view"}.') from None


def read_command(system: System[Any], command: object) -> Request:
    """The command that `{"do": VERB, ...}` stands for."""
    key = match("do", map(str, command)) if isinstance(command, Mapping) else None
    if not isinstance(command, Mapping) or not isinstance(command.get(key), str):
        raise Unreadable('A command needs a verb, like {"do": "view"}.')
    verbs = {**COMMON, **system.verbs}
    if (verb := match(command[key], verbs)) is None:
        raise Unreadable(f"There is no command {quote(command[key])}. {suggest(command[key], verbs)}")
    try:
        return verbs[verb].model_validate({name: value for name, value in command.items() if name != key})
    except ValidationError as error:
        raise refusal_for(error) from None
