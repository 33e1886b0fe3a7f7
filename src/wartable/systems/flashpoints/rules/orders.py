"""What a unit does when the computer moves it, as a GM writes it: `wait until turn 3 then flank left`."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Self

from pydantic_core import CoreSchema, core_schema

from wartable.core.model import Keyword
from wartable.core.words import nearest, quote
from wartable.systems.flashpoints.rules.hexes import Hex
from wartable.systems.flashpoints.rules.victory import MAX_TURNS
from wartable.systems.flashpoints.rules.written import written_as

MAX_STAGES = 6
MAX_LETTERS = 1500


class Verb(Keyword):
    ADVANCE = "advance"
    HOLD = "hold"
    WAIT = "wait"
    GIVE_GROUND = "give ground"
    FLANK_LEFT = "flank left"
    FLANK_RIGHT = "flank right"
    GO_TO = "go to"
    GUARD = "guard"
    HUNT = "hunt"
    SEEK_VICTORY = "seek victory"


_CHOICES = (
    "advance, hold, wait until turn 3, give ground, flank left or right, go to C4, guard C4, hunt"
    " or seek victory"
)
_VERBS = {verb: re.compile(verb.replace(" ", "[ _-]?") + r"(?:$|[ :_]+(.*))", re.IGNORECASE) for verb in Verb}
_UNTIL = re.compile(
    r"[ _](?:until|till)[ _:]*(?:turn)?[ _:]*([0-9]{1,9})(?:$|[ ,;.]+(?:and )?(?:then:? )?)", re.I
)


@dataclass(frozen=True, slots=True)
class Order:
    verb: Verb
    at: Hex | None = None
    unit: str | None = None
    until: int | None = None
    """The turn in which the next order takes over."""

    def __str__(self) -> str:
        parts = (self.verb, self.at, self.unit, self.until and f"until turn {self.until}")
        return " ".join(str(part) for part in parts if part)

    @classmethod
    def parse(cls, text: str, until: int | None) -> Self:
        for verb, pattern in _VERBS.items():
            if found := pattern.fullmatch(text):
                return cls._of(verb, found[1] or "", until)
        close = nearest(text, list(Verb)) or nearest(text.partition(" ")[0], list(Verb))
        cure = f"Did you mean {quote(close)}?" if close else f"Use {_CHOICES}."
        raise ValueError(f"{quote(text)} is not an order. {cure}")

    @classmethod
    def _of(cls, verb: Verb, rest: str, until: int | None) -> Self:
        if verb is Verb.HUNT:
            if not rest:
                raise ValueError("say which unit to hunt, as 'hunt Old Guard'.")
            return cls(verb, unit=rest, until=until)
        if re.search(r"\bthen\b", rest, re.IGNORECASE):
            raise ValueError("say when one order gives way to the next, as 'hold until turn 3 then advance'.")
        if verb in (Verb.GO_TO, Verb.GUARD):
            if not rest:
                raise ValueError(f"say which hex, as '{verb} C4'.")
            return cls(verb, at=Hex.parse(rest), until=until)
        if verb is Verb.WAIT and (rest or not until):
            raise ValueError("say how long to wait, as 'wait until turn 3'.")
        if rest:
            cure = f"To keep a hex, write 'guard {rest[:8]}'." if verb is Verb.HOLD else f"Use {_CHOICES}."
            raise ValueError(f"{quote(verb)} cannot be followed by {quote(rest)}. {cure}")
        return cls(verb, until=until)


@dataclass(frozen=True, slots=True)
class Orders:
    """One order after another. The last has no end."""

    stages: tuple[Order, ...] = (Order(Verb.ADVANCE),)

    def __str__(self) -> str:
        return " then ".join(map(str, self.stages))

    @classmethod
    def parse(cls, typed: object) -> "Orders":
        if isinstance(typed, Orders):
            return typed
        text = " ".join(_as_text(typed).split())
        if len(text) > MAX_LETTERS:
            raise ValueError(f"orders may be up to {MAX_LETTERS:,} letters long. Shorten them.")
        stages = tuple(_stages(text))
        ends = [order.until for order in stages if order.until is not None]
        if len(stages) > MAX_STAGES:
            raise ValueError(f"a unit may have up to {MAX_STAGES} orders, one after another. Drop some.")
        if ends != sorted(set(ends)):
            raise ValueError("each order must last until a later turn than the one before it.")
        return cls(stages)

    @classmethod
    def __get_pydantic_core_schema__(cls, source: object, handler: object) -> CoreSchema:
        return written_as(cls.parse, core_schema.list_schema(), core_schema.dict_schema())


ADVANCE = Orders()
SEEK_VICTORY = Orders((Order(Verb.SEEK_VICTORY),))


def _as_text(typed: object) -> str:
    """A list is one order after another, and `{guard: C4}` is `guard C4`."""
    if isinstance(typed, list | tuple):
        return " then ".join(map(_as_text, typed))
    if isinstance(typed, Mapping):
        parts = sorted(typed.items(), key=lambda part: str(part[0]).lower().startswith("until"))
        return " ".join(
            str(value) if key in ("order", "at", "unit") else f"{key} {value}"
            for key, value in parts
            if value is not None
        )
    return str(typed)


def _stages(text: str) -> Iterator[Order]:
    while found := _UNTIL.search(text):
        if not 1 <= (until := int(found[1])) <= MAX_TURNS:
            raise ValueError(f"there is no turn {until}: turns run from 1 to {MAX_TURNS:,}.")
        yield Order.parse(text[: found.start()].rstrip(",:"), until)
        text = text[found.end() :] or Verb.ADVANCE
    yield Order.parse(text, None)
