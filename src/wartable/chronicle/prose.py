"""Making sentences.

A name may be one or many ("Velites", "Hannibal's Centre"), so every phrase is in the past tense, no name is
the subject of "was" or "were", and none is called "it" or "they".
"""

import re
import tomllib
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path
from zlib import crc32

from wartable.core.words import capital, count, listing, sentence

_NUMBERS = "no one two three four five six seven eight nine ten eleven twelve".split()  # noqa: SIM905
_ORDINALS = ("First", "Second", "Third", "Fourth", "Fifth", "Sixth", "Seventh", "Eighth", "Ninth", "Tenth")


@cache
def read_phrases(path: Path) -> dict[str, list[str]]:
    return tomllib.loads(path.read_text(encoding="utf-8"))


class Phrasebook:
    """Gives the wordings of each key in turn, so that none repeats until all have been used."""

    def __init__(self, beside: str, title: str) -> None:
        """Reads the `phrases.toml` that lies `beside` a module. The title picks the first wording."""
        self._phrases, self._title = read_phrases(Path(beside).with_name("phrases.toml")), title
        self._used = Counter[str]()

    def __call__(self, key: str, /, **words: object) -> str:
        """A phrase with its blanks filled. `{Who}` is `{who}` with a capital."""
        wordings = self._phrases[key]
        phrase = wordings[(crc32(f"{self._title}{key}".encode()) + self._used[key]) % len(wordings)]
        self._used[key] += 1

        def fill(blank: re.Match[str]) -> str:
            word = str(words[blank[1].lower()])
            word = capital(word) if blank[1][0].isupper() else word
            return (sentence(word) or ".") if blank[2] else word

        return re.sub(r"\{(\w+)\}(\.)?", fill, phrase)


def within(name: str) -> str:
    """A name in the middle of a sentence, where "The janitor" is "the janitor"."""
    return name[0].lower() + name[1:] if re.match(r"The \S|An? [a-z]", name) else name


def paragraph(*sentences: str | None) -> str:
    return " ".join(filter(None, sentences))


def number(value: int) -> str:
    return _NUMBERS[value] if 0 <= value < len(_NUMBERS) else f"{value:,}"


def counted(value: int, noun: str, plural: str | None = None) -> str:
    """`three rounds`."""
    return f"{number(value)} {count(value, noun, plural).partition(' ')[2]}"


def in_words(text: str) -> str:
    """`3 looters` is `three looters`. `Company 9` is left alone."""
    return re.sub(
        r"(?<!\S)[1-9]\d?(?= [a-z])|(?<= of )[1-9]\d?$", lambda digits: number(int(digits[0])), text
    )


def as_a_task(text: str) -> str:
    """An order in the middle of a sentence: `Cross the city` is `cross the city`."""
    is_order = re.match(r"[A-Z][a-z]+ (the|an?|to|up|down|in|into|out|off|through|across|your|them) ", text)
    return text[0].lower() + text[1:] if is_order else within(text)


def ordinal(place: int, noun: str) -> str:
    return f"{_ORDINALS[place - 1]} {noun}" if place <= len(_ORDINALS) else f"{capital(noun)} {place}"


def times(value: int) -> str:
    return {1: "once", 2: "twice"}.get(value, f"{number(value)} times")


def some(names: Iterable[str], most: int = 4) -> str:
    """A list that stays short enough to read."""
    names = list(names)
    if len(names) > most:
        names[most - 1 :] = [f"{number(len(names) - most + 1)} others"]
    return listing(names)


def span(noun: str, values: Sequence[int]) -> str:
    """`Turn 3`, `Turns 3 to 5`."""
    return f"{noun} {values[0]}" if values[0] == values[-1] else f"{noun}s {values[0]} to {values[-1]}"
