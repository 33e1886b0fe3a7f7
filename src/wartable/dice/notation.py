"""Dice as GMs write them: `2d6+1`, `(1d4+1)x10`, `1d6/2`, `4d6kh3`, `d66`, `2W6`.

Inside a sentence, each expression is rolled whole or left as it is written.
"""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache, reduce
from typing import NamedTuple

from wartable.dice.expression import Expression, number, operation, pool

MAX_DICE = 100
MAX_KEEPING = 20
"""The most dice of which only some are kept."""
MAX_SIDES = 10_000
MAX_NUMBER = 1_000_000
MAX_TERMS = 150

_NUMBER = r"(?:[0-9]{1,3}(?:,[0-9]{3})+(?![0-9])|[0-9]++)"
_DIE = r"([0-9]*+)[dw]([0-9]++|%)(?:(k[hl]?|d[hl])([0-9]*+))?"
_TOKEN = re.compile(rf"{_DIE}|{_NUMBER}|\S", re.IGNORECASE)
_SIGNS = str.maketrans("x×÷\N{MINUS SIGN}\N{EN DASH}", "**/--")
_USUAL_SIDES = (4, 6, 8, 10, 12, 20, 100)
# An en dash between spaces is punctuation; without them it is a word processor's minus.
_SIGN = r"(?: ?[-+\N{MINUS SIGN}] ?|\N{EN DASH})"
_TIMES = r" ?[x×*/÷] ?"
_ATOM = rf"(?:{_DIE}|{_NUMBER}(?!-[^\W\d]|(?:st|nd|rd|th)\b))"
_GROUP = rf"\( ?{_ATOM}(?:(?:{_SIGN}|{_TIMES}){_ATOM})*+ ?\)"
_PRODUCT = rf"(?:{_ATOM}|{_GROUP}(?={_TIMES}[\d(]))(?:{_TIMES}(?:{_ATOM}|{_GROUP}))*+"
_START = rf"(?<![^\W_])(?!(?<=.){_NUMBER}(?: [-+−]|[-+−] )|{_NUMBER} [-−])"
"""The number in `Squad 4 - d6 men` belongs to the words."""
_SUM = re.compile(rf"{_START}{_PRODUCT}(?:{_SIGN}{_PRODUCT})*+", re.IGNORECASE)
_GOES_ON = re.compile(
    r"(?i)[^\W_]|[.,]\d|[+^<>=%]\S|!(?:\w| (?-i:[a-z]))| ?[×*/÷] ?[\w(]| x [\w(]"
    r"|\)+(?:[-+x]| ?[×*/÷] ?| x )[\d(]"
    r"|-(?-i:[A-Z]{3})\b|,? \(?(?:drop|keep|reroll)(?:ping|ing)? (?:the )?(?:low|high|best|worst|\d)"
)
_BEGAN_BEFORE = re.compile(r"(?i)(?:\d[.,]|^\d+ |[½¼¾] ?|[\w)](?:\+| ?[×*÷] ?| x |(?<=[\d)])/)\(*|\d\()$")
_LOOKS_LIKE_DICE = re.compile(r"(?i)(?<![^\W_¼-¾])(?:\d*(?:d[\d%]|w\d+\b)|\d+(?:w\d|df\b))")
_SPAN = r"([0-9]{1,4})(?: ?[-\N{EN DASH}—] ?| to )([0-9]{1,4})"
_RANGE = _SPAN + r"( ?[xX×*] ?[1-9][0-9]{0,2}(?:,?[0-9]{3}|[0-9]{0,2}))?+(?= +[^\W\d])(?! [xX] )"
_LACKS_BRACKETS = re.compile(rf"(?i){_SIGN}{_NUMBER}{_TIMES}{_NUMBER}$")
"""`1d4+1 x10` is 1d4+10 by arithmetic, which its writer will not have meant."""


class BadDice(ValueError):
    """Dice that cannot be rolled. The message says why."""


class PastLimits(BadDice):
    """Dice that are well written, but too many, too large or none at all."""


@lru_cache(maxsize=1024)
def parse(text: str) -> Expression:
    """The expression that is the whole of `text`, which may be a plain number. Raises `BadDice`."""
    return _Parser(text).whole()


class _Parser:
    def __init__(self, text: str) -> None:
        self._shown = repr(" ".join(text.split())[:40])
        self._tokens = [each[0] for each in _TOKEN.finditer(text.lower().translate(_SIGNS))][::-1]
        self._dice = 0
        self._unread = BadDice(
            f"{self._shown} is neither dice nor a whole number. Write it like d4, 2d6+1 or 3."
        )

    def whole(self) -> Expression:
        if len(self._tokens) > 2 * MAX_TERMS or self._tokens.count("(") > 10:
            raise BadDice(f"{self._shown} is too long a sum.")
        self._tokens += ["0"] * (self._tokens[-1:] in (["+"], ["-"]))
        expression = self._sum()
        if self._tokens:
            raise self._unread
        return expression

    def _next(self, *signs: str) -> str | None:
        return self._tokens.pop() if self._tokens and self._tokens[-1] in signs else None

    def _sum(self) -> Expression:
        left = self._product()
        while sign := self._next("+", "-"):
            left = operation(left, sign, self._product())
        return left

    def _product(self) -> Expression:
        left = self._factor()
        while sign := self._next("*", "/"):
            right = self._factor()
            if sign == "/" and (right.sizes or right.lowest < 1):
                raise BadDice(f"{self._shown} can be divided only by a whole number above 0.")
            if not right.sizes and right.lowest < 1:
                raise PastLimits(f"{self._shown} can multiply by 1 to {MAX_NUMBER:,}.")
            left = operation(left, sign, right)
            if max(left.highest, -left.lowest) > MAX_DICE * MAX_SIDES * MAX_NUMBER:
                raise BadDice(f"{self._shown} comes to too much.")
        return left

    def _factor(self) -> Expression:
        token = self._tokens.pop() if self._tokens else ""
        if token == "(":
            inner = self._sum()
            if self._next(")"):
                return inner
        elif die := re.fullmatch(_DIE, token):
            return self._pool(*die.groups())
        elif re.fullmatch(_NUMBER, token):
            return number(
                _whole(token, 0, MAX_NUMBER, f"A number in {self._shown} can be at most {MAX_NUMBER:,}.")
            )
        raise self._unread

    def _pool(self, how_many: str, faces: str, keep: str | None, some: str | None) -> Expression:
        is_digits = faces in ("66", "666")  # a d6 for each digit
        each = len(faces) if is_digits else 1
        most = (MAX_DICE - self._dice) // each
        dice = _whole(how_many or "1", 1, most, f"{self._shown} must have 1 to {MAX_DICE} dice.")
        fault = f"A die has 1 to {MAX_SIDES:,} faces, unlike {self._shown}."
        sides = _whole(faces.replace("%", "100"), 1, MAX_SIDES, fault)
        self._dice += dice * each
        if keep:
            fault = f"{self._shown} must keep some of its dice, which may be up to {MAX_KEEPING} plain ones."
            named = _whole(
                some or "1", 1, dice - (keep[0] == "d") if dice <= MAX_KEEPING and each == 1 else 0, fault
            )
            return pool(dice, sides, dice - named if keep[0] == "d" else named, keep in ("kl", "dh"))
        if not is_digits:
            return pool(dice, sides, dice)
        digits = [operation(pool(1, 6, 1), "*", number(10**place)) for place in reversed(range(each))]
        return reduce(lambda left, right: operation(left, "+", right), digits * dice)


def _whole(digits: str, least: int, most: int, fault: str) -> int:
    if len(digits) > 20 or not least <= (value := int(digits.replace(",", ""))) <= most:
        raise PastLimits(fault)
    return value


class Found(NamedTuple):
    """An expression, and where it stands in a text."""

    start: int
    end: int
    expression: Expression


@lru_cache(maxsize=1024)
def dice_in(text: str) -> tuple[Found, ...]:
    """The expressions in a sentence. `3rd Legion`, `R2D2` and `Squad 4` hold none. Raises `PastLimits`."""
    kept, dice, plain = list[Found](), 0, 0
    for found in _candidates(text):
        size = len(found.expression.sizes)
        plain += size * _is_plain(text[found.start : found.end])
        if plain > MAX_DICE:
            raise PastLimits(f"One text can hold at most {MAX_DICE} dice.")
        if dice + size <= MAX_DICE:
            kept, dice = [*kept, found], dice + size
    return tuple(kept)


def _candidates(text: str) -> Iterator[Found]:
    if (span := re.match(_RANGE, text)) and (dice := range_as_dice(text[: span.end(2)])):
        yield Found(0, span.end(), parse(f"({dice}){span[3] or ''}"))
    for found in _SUM.finditer(text):
        start, end = found.span()
        if not _LOOKS_LIKE_DICE.search(re.sub("[xX]", "*", found[0])) or _is_a_name(found[0]):
            continue
        if _GOES_ON.match(text, end) or _BEGAN_BEFORE.search(text, max(start - 12, 0), start):
            continue
        if _LACKS_BRACKETS.search(found[0]):
            continue
        try:
            yield Found(start, end, parse(found[0]))
        except BadDice as error:
            if isinstance(error, PastLimits) and _is_plain(found[0]):
                raise


def _is_plain(written: str) -> bool:
    """Whether it is dice in the commonest notation, which past the limits are a fault and not only words."""
    return "d" in written.lower() and not re.search(r"(?i)[wk/÷(]|d[hl]|d666?\b|[x×*] ?\d*d", written)


def _is_a_name(written: str) -> bool:
    """`W6` is a German die, but `W2` is more likely a room."""
    return written[0] in "wW" and written[1:].isdecimal() and int(written[1:6]) not in (3, *_USUAL_SIDES)


def range_as_dice(text: str) -> str | None:
    """As old tables mean a range, if the text is one: `2-8` is 2d4, and `2-5` is d4+1."""
    if not (span := re.fullmatch(_SPAN, text.strip())) or not int(span[1]) < int(span[2]) < MAX_SIDES:
        return None
    low, high = int(span[1]), int(span[2])
    if 0 < low <= 20 and high % low == 0 and high // low in _USUAL_SIDES:
        return f"{low}d{high // low}"
    sides = high - low + 1
    return f"d{'0' * (sides in (66, 666))}{sides}{low - 1:+}".removesuffix("+0")  # a plain d66 is two d6


def unrolled_in(text: str) -> list[str]:
    """The words of a sentence that look like dice, or like a further quantity, but will not be rolled."""
    rest = fill_in(text, ["_"] * len(dice_in(text)))
    words = [word for word in rest.split() if _LOOKS_LIKE_DICE.search(word) and not _is_a_name(word)]
    ranges = re.finditer(rf"(?:[,+&]|\b(?:and|with|plus|or|by)) ({_RANGE})", rest)
    multiplied = re.findall(r"^\d+[-\N{EN DASH}]\d+ ?(?:[×*] ?|[xX][ \d])\S*", rest)
    return [*multiplied, *(word.rstrip(".,;:") for word in words), *(each[1] for each in ranges)]


def sizes_in(text: str) -> tuple[int, ...]:
    """Each die in a sentence, in the order of reading."""
    return tuple(size for each in dice_in(text) for size in each.expression.sizes)


def totals_in(text: str, faces: Sequence[int]) -> tuple[int, ...]:
    """What each expression in a sentence comes to, given a face for each die. Never fewer than none."""
    left = iter(faces)
    return tuple(max(each.expression.take(left), 0) for each in dice_in(text))


def fill_in(text: str, totals: Sequence[object]) -> str:
    """The sentence with a number in place of each expression."""
    for (start, end, _), total in reversed(list(zip(dice_in(text), totals, strict=True))):
        text = f"{text[:start]}{total}{text[end:]}"
    return text
