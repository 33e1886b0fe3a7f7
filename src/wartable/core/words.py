"""Matching the words that people type, and putting words together."""

import difflib
import math
import re
import unicodedata
from collections.abc import Collection, Iterable, Mapping
from functools import lru_cache
from typing import TypeVar

from wartable.core.errors import Refusal

T = TypeVar("T")
_MOST_LISTED = 12
_STOPS = (".", "!", "?", "…", ".”", "!”", "?”", '."', '!"', '?"')

_PLURALS = {"is": "are", "has": "have", "goes": "go", "was": "were"}
_MANY = re.compile(
    r"(.* )?(\S*[^aiosu'’\s]s|\S+men|men|\S*folk|people|children|\S+ii)|.* and .*", re.IGNORECASE
)
_ONE = re.compile(
    r"(an?|sir|dame|lord|lady|king|queen|prince|princess|captain|sergeant|doctor|dr|mr|mrs|miss|brother|sister"
    r"|father|mother|aunt|uncle)\b(?!.*['’]s )(?!.* and ).*"
    r"|(.* )?(\S*kins|james|charles|miles|giles|agnes|jones|holmes|achilles|hercules|xerxes|carmen|news)",
    re.IGNORECASE,
)


@lru_cache(maxsize=4096)
def squash(keyword: str) -> str:
    """A keyword without what does not matter in it: letter case, spaces, `-` and `_`."""
    return re.sub(r"[\s_-]+", "", fold(keyword))


def one_line(text: str) -> str:
    """Without control characters, line breaks or runs of spaces."""
    return " ".join("".join(c for c in text if c >= " " or c.isspace()).split())


def fold(name: str) -> str:
    """A name without what does not matter in it: letter case and runs of spaces."""
    return unicodedata.normalize("NFC", " ".join(name.split())).casefold()


def unused_name(name: str, taken: Collection[str]) -> str:
    """`name`, or else `name 2`, `name 3` and so on: the first that is not among the folded names `taken`."""
    names = (f"{name} {number}" if number > 1 else name for number in range(1, len(taken) + 2))
    return next(each for each in names if fold(each) not in taken)


def match(keyword: str, known: Iterable[str]) -> str | None:
    """The one of `known` that `keyword` spells."""
    wanted = squash(keyword)
    return next((word for word in known if squash(word) == wanted), None)


def nearest(word: str, known: Iterable[str], cutoff: float = 0.6) -> str | None:
    """The one of `known` that `word` is most likely a slip for."""
    spellings = {squash(each): each for each in known}
    close = difflib.get_close_matches(squash(word[:80]), spellings, n=1, cutoff=cutoff)
    return spellings[close[0]] if close else None


def suggest(word: str, known: Collection[str]) -> str:
    """A sentence that suggests what to type in place of a word that is not among the `known`."""
    if close := nearest(word, known):
        return f"Did you mean {quote(close)}?"
    if not known:
        return "There are none to choose from."
    if len(known) > _MOST_LISTED:
        return f"The nearest is {quote(nearest(word, known, cutoff=0) or '')}."
    return f"Use {listing(map(quote, known), 'or')}."


def find(name: str, among: Mapping[str, T], what: str) -> T:
    """The entry that a command names, in any letter case."""
    if name in among:
        return among[name]
    wanted = fold(name)
    for known, entry in among.items():
        if fold(known) == wanted:
            return entry
    raise Refusal(f"There is no {what} called {quote(name)}. {suggest(name, among)}")


def quote(value: object) -> str:
    """Somebody's text, cut to a short line that is safe to print."""
    text = "".join(c if c.isprintable() else " " for c in str(value)[:61])
    return f"'{text[:60]}...'" if len(text) > 60 else f"'{text}'"


def listing(words: Iterable[str], conjunction: str = "and") -> str:
    """`a, b and c`."""
    *most, last = list(words) or [""]
    return f"{', '.join(most)} {conjunction} {last}" if most else last


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def sentence(text: str) -> str:
    """Somebody's text, with a full stop unless it has its own."""
    return text if not text or text.endswith(_STOPS) else f"{text}."


def count(number: int, noun: str, plural: str | None = None) -> str:
    """`1 hex`, `2 hexes`."""
    return f"{number} {noun if number == 1 else plural or noun + 's'}"


@lru_cache(maxsize=4096)
def is_many(name: str) -> bool:
    """Whether a name is a plural, as a guess from its spelling."""
    head = re.split(r",| (?:of|from|in|with|at|on|who|that) ", name[:200])[0]
    return bool(_MANY.fullmatch(head) and not _ONE.fullmatch(head))


def agreeing(name: str, verb: str) -> str:
    """A name with a verb that is given in the singular: `Sir Bors goes`, `The Eel-Wives go`."""
    return f"{name} {_PLURALS.get(verb, verb.removesuffix('s')) if is_many(name) else verb}"


def out_by(margin: float) -> str:
    """A chance's margin of error: `2 in 100`."""
    return f"{max(math.ceil(100 * margin), 1)} in 100"


def percent(chance: float) -> str:
    """Never rounded to nothing or to certainty."""
    if 0 < chance < 0.005:
        return "<1%"
    return ">99%" if 0.995 <= chance < 1 else f"{chance:.0%}"
