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
from wartable.web.snapshot import Snapshot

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
    def of(cls, handing: Handing, snapshot: Snapshot, sizes: tuple[int, ...]) -> Self:
        place = {"battle": snapshot.id, "parts": snapshot.parts}
        return cls.model_validate({"id": secrets.token_hex(4), "sizes": sizes, **place, **dict(handing)})

    def is_in(self, snapshot: Snapshot) -> bool:
        return (self.battle, self.parts) == (snapshot.id, snapshot.parts)

    def is_for(self, snapshot: Snapshot, command: Json) -> bool:
        return self.is_in(snapshot) and self.command == command


def dice_for(snapshot: Snapshot, command: Json) -> tuple[int, ...]:
    """The dice that a command would take now: none, if it takes none or would be refused."""
    try:
        request = read_command(snapshot.nest.inner.system, {**command, "dice": None})
        if isinstance(request, Command):
            resolve(snapshot.nest, request.model_copy(update={"dice": ()}), snapshot.dice)
    except WrongNumberOfDice as wanted:
        return wanted.sizes
    except Refusal:
        pass
    return ()


def require_dice(snapshot: Snapshot, command: Json, sizes: Sequence[int]) -> None:
    """Refuse faces that were read off other dice than the roll now takes."""
    if (wanted := dice_for(snapshot, command)) and wanted != tuple(sizes):
        raise Refusal(f"The dice have just changed. This roll now takes {listing(f'd{n}' for n in wanted)}.")


def still_open(asks: Sequence[Ask], snapshot: Snapshot) -> list[Ask]:
    """A record's asks after a change to it. Those of a battle around the innermost wait as they are."""
    kept = []
    for ask in asks:
        if not ask.is_in(snapshot):
            if ask.parts == snapshot.parts[: len(ask.parts)]:
                kept.append(ask)
        elif sizes := dice_for(snapshot, ask.command):
            kept.append(ask.model_copy(update={"sizes": sizes}))
    return kept
