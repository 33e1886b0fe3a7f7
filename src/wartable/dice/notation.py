"""Dice as GMs write them: an expression such as `2d6+1`, alone or inside a sentence."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

MAX_DICE = 100
MAX_SIDES = 10_000
MAX_NUMBER = 1_000_000

_NUMBER = r"(?:[0-9]{1,3}(?:,[0-9]{3})+(?![0-9])|[0-9]+)"
_DIE = rf"([0-9]*)d([0-9]+|%)(?: ?[x×*] ?({_NUMBER}))?"
# An en dash between spaces is punctuation; without them it is a word processor's minus.
_SIGN = r"(?: ?[-+\N{MINUS SIGN}] ?|\N{EN DASH})"
_TERM = re.compile(rf"({_SIGN})?(?:{_DIE}|({_NUMBER}))", re.IGNORECASE)
_ALONE = re.compile(rf"{_SIGN}?(?:{_DIE}|{_NUMBER})(?:{_SIGN}(?:{_DIE}|{_NUMBER}))*", re.IGNORECASE)
_IN_TEXT = re.compile(
    rf"(?<![^\W_])(?:[0-9]+\+)?{_DIE}(?:{_SIGN}(?:{_DIE}|{_NUMBER}(?!-[^\W\d])))*(?![^\W_])", re.IGNORECASE
)


class BadDice(ValueError):
    """Dice that cannot be rolled. The message says why."""


class Die(NamedTuple):
    sides: int
    times: int
    """What its face is multiplied by: -1 for a die that is taken away."""


@dataclass(frozen=True, slots=True)
class Expression:
    """Some dice and a number, added up."""

    dice: tuple[Die, ...]
    plus: int

    @property
    def sizes(self) -> tuple[int, ...]:
        return tuple(die.sides for die in self.dice)

    @property
    def lowest(self) -> int:
        return self.plus + sum(min(times, times * sides) for sides, times in self.dice)

    @property
    def highest(self) -> int:
        return self.plus + sum(max(times, times * sides) for sides, times in self.dice)

    def total(self, faces: Sequence[int]) -> int:
        return self.plus + sum(face * die.times for face, die in zip(faces, self.dice, strict=True))

    def ways(self) -> dict[int, int]:
        """In how many ways each total comes up. The work grows with the range of totals: bound it first."""
        ways = Counter({self.plus: 1})
        for sides, times in self.dice:
            before, ways = ways, Counter()
            for total, number in before.items():
                for face in range(1, sides + 1):
                    ways[total + face * times] += number
        return dict(ways)


class Found(NamedTuple):
    """An expression, and where it stands in a text."""

    start: int
    end: int
    expression: Expression


@lru_cache(maxsize=1024)
def parse(text: str) -> Expression:
    """The expression that is the whole of `text`: `d6`, `2D4 - 1`, `d%`, `d6x10`, `3`. Raises `BadDice`."""
    text = " ".join(text.split())
    if not _ALONE.fullmatch(text):
        raise BadDice(f"{text[:40]!r} is neither dice nor a whole number. Write it like d4, 2d6+1 or 3.")
    dice, plus, shown = list[Die](), 0, repr(text[:40])
    for mark, number, sides, times, constant in _TERM.findall(text):
        sign = 1 if mark.strip() in ("", "+") else -1
        if constant:
            plus += sign * _whole(constant, 0, MAX_NUMBER, f"{shown} can add at most {MAX_NUMBER:,}.")
            continue
        how_many = _whole(number or "1", 1, MAX_DICE - len(dice), f"{shown} must have 1 to {MAX_DICE} dice.")
        faces = _whole(
            sides.replace("%", "100"), 1, MAX_SIDES, f"A die has 1 to {MAX_SIDES:,} faces, unlike {shown}."
        )
        factor = _whole(times or "1", 1, MAX_NUMBER, f"{shown} can multiply by 1 to {MAX_NUMBER:,}.")
        dice += [Die(faces, sign * factor)] * how_many
    return Expression(tuple(dice), plus)


def dice_in(text: str) -> tuple[Found, ...]:
    """The expressions in a sentence. `3rd Legion`, `R2D2` and `Squad 4` hold none. Raises `BadDice`."""
    found = tuple(Found(*each.span(), parse(each[0])) for each in _IN_TEXT.finditer(text))
    if sum(len(each.expression.dice) for each in found) > MAX_DICE:
        raise BadDice(f"One text can hold at most {MAX_DICE} dice.")
    return found


def sizes_in(text: str) -> tuple[int, ...]:
    """Each die in a sentence, in the order of reading."""
    return tuple(size for each in dice_in(text) for size in each.expression.sizes)


def totals_in(text: str, faces: Sequence[int]) -> tuple[int, ...]:
    """What each expression in a sentence comes to, given a face for each die. Never fewer than none."""
    left = iter(faces)
    return tuple(max(dice.total([next(left) for _ in dice.dice]), 0) for _, _, dice in dice_in(text))


def fill_in(text: str, totals: Sequence[int]) -> str:
    """The sentence with a number in place of each expression."""
    for (start, end, _), total in reversed(list(zip(dice_in(text), totals, strict=True))):
        text = f"{text[:start]}{total}{text[end:]}"
    return text


def _whole(digits: str, least: int, most: int, fault: str) -> int:
    if len(digits) > 20 or not least <= (number := int(digits.replace(",", ""))) <= most:
        raise BadDice(fault)
    return number
