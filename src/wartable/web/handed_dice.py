"""Rolls that the GM hands to players. The rules say which dice each takes, so it follows a change of die."""

import secrets
from collections.abc import Sequence
from typing import Annotated, Any, Self

from pydantic import BaseModel, Field

from wartable.core.errors import Refusal
from wartable.core.model import Model, Name
from wartable.core.nest_commands import resolve
from wartable.core.play import Command, WrongNumberOfDice
from wartable.core.requests import read_command
from wartable.core.system import Json
from wartable.core.words import listing
from wartable.web.rooms import Moment

MAX_ASKS = 100


class Handing(Model):
    """What the GM's screen sends to hand a roll over."""

    seat: Name | None = None
    text: Annotated[str, Field(max_length=500)] = ""
    labels: Annotated[tuple[Name, ...], Field(max_length=50)] = ()
    command: dict[str, Any]
    """What to do with the dice."""


class Ask(BaseModel, frozen=True):
    """A roll that waits for a player."""

    id: str
    battle: str
    parts: list[str]
    """The way in to the inner battle that it belongs to."""
    seat: str
    text: str
    labels: tuple[str, ...]
    command: dict[str, Any]
    sizes: tuple[int, ...]

    @classmethod
    def of(cls, handing: Handing, moment: Moment, sizes: tuple[int, ...]) -> Self:
        place = {"battle": moment.id, "parts": moment.parts}
        return cls.model_validate({"id": secrets.token_hex(4), "sizes": sizes, **place, **dict(handing)})

    def is_in(self, moment: Moment) -> bool:
        return (self.battle, self.parts) == (moment.id, moment.parts)

    def is_for(self, moment: Moment, command: Json) -> bool:
        return self.is_in(moment) and self.command == command


def dice_for(moment: Moment, command: Json) -> tuple[int, ...]:
    """The dice that a command would take now: none, if it takes none or would be refused."""
    referee = moment.referee
    try:
        request = read_command(referee.system, {**command, "dice": None})
        if isinstance(request, Command):
            resolve(referee.nest, request.model_copy(update={"dice": ()}), referee.dice)
    except WrongNumberOfDice as wanted:
        return wanted.sizes
    except Refusal:
        pass
    return ()


def require_dice(moment: Moment, command: Json, sizes: Sequence[int]) -> None:
    """Refuse faces that were read off other dice than the roll now takes."""
    if (wanted := dice_for(moment, command)) and wanted != tuple(sizes):
        raise Refusal(f"The dice have just changed. This roll now takes {listing(f'd{n}' for n in wanted)}.")


def still_open(asks: Sequence[Ask], moment: Moment) -> tuple[Ask, ...]:
    """The asks after a change to a battle. Those of a battle around it, or of another, wait as they are."""
    kept = []
    for ask in asks:
        if not ask.is_in(moment):
            if ask.battle != moment.id or ask.parts == moment.parts[: len(ask.parts)]:
                kept.append(ask)
        elif sizes := dice_for(moment, ask.command):
            kept.append(ask.model_copy(update={"sizes": sizes}))
    return tuple(kept)
