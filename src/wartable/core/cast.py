"""The people and things that the players have met, as a battle takes them."""

import re
import unicodedata
from collections.abc import Iterator
from typing import Annotated

from pydantic import AfterValidator, Field

from wartable.core.model import Model, Name, OneOrMore, Text, Whole
from wartable.core.words import fold

MAX_BROUGHT = 200
MAX_HISTORY = 100
MAX_CP = 1000

_SECRET = re.compile(
    r"(?i)\b(?:secretly|in secret|secret(?: identity)?(?= ?[:)\]])|secret \w+ (?:of|to)"
    r"|spoilers?|[gd]m(?: only| notes?)?(?= ?[:)\]])"
    r"|(?:players|pcs|party|they) (?:do not|do(?:es)?n['’]t|does not) know|unknown to the|unbeknown(?:st)?)\b"
)

CP = Annotated[Whole, Field(ge=0, le=MAX_CP)]
Blurb = Annotated[str, Field(max_length=500), AfterValidator(str.strip)]
Portrait = Annotated[str, Field(max_length=200)]


class Tie(Model):
    how: Annotated[Name, Field(max_length=60)]
    """Such as `rival of`. The players may hear it once both are in one team."""
    to: Name
    secret: bool = False
    """If so, they never do."""


class Service(Model):
    """A part that was taken in an earlier battle."""

    battle: Name
    place: Name | None = None
    """The objective, if it had one."""
    won: bool | None = None


History = Annotated[tuple[Service, ...], Field(max_length=MAX_HISTORY)]


class CastMember(Model):
    name: Name
    also_called: Annotated[OneOrMore[Name], Field(max_length=20)] = ()
    """Other names by which a player may remember them. For one that is not on the card, the GM is asked."""
    cp: CP = 1
    about: Blurb = ""
    """A line for the card, which the players read."""
    portrait: Portrait = ""
    """The name of a picture for the card."""
    resource: bool = False
    """A thing, not a person."""
    notes: Text = ""
    ties: Annotated[OneOrMore[Tie], Field(max_length=30)] = ()
    history: History = ()

    @classmethod
    def shorthand(cls, value: object) -> object:
        return {"name": value} if isinstance(value, str) else value

    @property
    def names(self) -> tuple[str, ...]:
        return self.name, *self.also_called

    def ties_to(self, other: "CastMember") -> Iterator[Tie]:
        """Those that the players may hear of."""
        names = set(map(name_words, other.names))
        return (tie for tie in self.ties if not tie.secret and name_words(tie.to) in names)


def without_secrets(line: str) -> tuple[str, str]:
    """What a card may show of a line from the GM's notes, and the rest from where it turns secret."""
    if not (mark := _SECRET.search(line)):
        return line, ""
    is_afterthought = re.search(r"(?i)\b(?:but|though|which|and)( the)? $", line[: mark.start()])
    breaks = re.finditer(r"\. " if is_afterthought else r"[,;.] | [-–—] | ?[(\[]", line[: mark.start()])
    cut = max((each.start() for each in breaks), default=0)
    return line[:cut], line[cut:].lstrip(",;.-–— ")


def name_words(name: str) -> tuple[str, ...]:
    """What matters in a name that is typed from memory: not case, accents, punctuation or an article."""
    bare = re.sub(r"[\u0300-\u036f'’]", "", unicodedata.normalize("NFKD", fold(name)))
    words = "".join(" " if unicodedata.category(c)[0] == "P" else c for c in bare).split() or [bare]
    return tuple(words[1:] if words[1:] and words[0] in ("the", "a", "an") else words)
