"""The numbers that a table's entries are rolled on, and the dice that head them."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from wartable.core.words import is_many, quote

RANGE = r"(\d{1,4})(?: ?(?:[-‐‑‒–—−~]{1,2}|\.\.|…|to) ?(\d{1,4})|\+| or (?:more|less|higher|lower))?"
_CELL = re.compile(rf"(?i)[(\[#<>≤≥]?=? ?{RANGE}(?:\.0|[-–—=|.):\] ]{{0,2}})")
_LISTED = re.compile(r"(\d{1,3})(?:(?: ?(?:[,/&]|or) ?| )(\d{1,3}))+")
_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_DAY = re.compile(rf"(?i)(\d\d?)-({'|'.join(_MONTHS)})")
_DIE = r"\d{0,2}[dw](?:\d{1,4}|%)(?: ?[-+] ?\w{1,12})?"
is_die_heading = re.compile(
    rf"(?i)(?:(?:dice|die|roll)[: (]*)?{_DIE}\)?(?: roll| result)?|(?:dic?e )?roll|dic?e|range|min|low|from"
).fullmatch


class Numbers(NamedTuple):
    low: int
    high: int


def numbers_in(cell: str) -> Numbers | None:
    """What a cell of a dice column stands for: `3`, `01-10`, `12+`. In `96-00` and `9-0` the last is tens."""
    if day := _DAY.fullmatch(cell):  # a spreadsheet took the range for a date
        cell = f"{day[1]}-{_MONTHS.index(day[2].lower()) + 1}"
    if not (found := _CELL.fullmatch(cell) or _LISTED.fullmatch(cell)):
        return None
    first, last = found.groups()
    return Numbers(*sorted((int(first), int(last) or 10 ** len(last) if last else int(first))))


def flaws_in(numbers: Sequence[Numbers]) -> int:
    """How far they are from a die's faces: their gaps and overlaps, or all of them if they start wrong."""
    ordered = sorted(numbers[:-1] if numbers and numbers[-1] == (0, 0) else numbers)  # a last 00 is 100
    is_d66 = len(ordered) > 1 and ordered[0].low == 11 and ordered[-1].high > 20
    is_d66 &= all(re.fullmatch("[1-6]{4}", f"{low}{high}") for low, high in ordered)
    if not ordered or (ordered[0].low > 2 and (ordered[0].low, ordered[-1].high) != (3, 18) and not is_d66):
        return len(ordered) or 1
    steps = ((before.high, after.low - before.high) for before, after in pairwise(ordered))
    return sum(step != (5 if is_d66 and high % 10 == 6 else 1) for high, step in steps)


def are_rolls(entries: Sequence[tuple[Numbers, str]], has_others: bool = False) -> tuple[bool, list[str]]:
    """Whether the bare numbers before these words are rolls and not counts, and any doubt.

    `has_others`: some entries of the list have no number.
    """
    flaws, steps = flaws_in([numbers for numbers, _ in entries]), len(entries) - 1
    is_die, could_count = steps > 0 and flaws * 2 <= steps, all(_could_count(*entry) for entry in entries)
    if is_die != could_count or steps < 1:
        return is_die, []
    # A few numbers can run on by chance, though hardly several ranges, or in order before capitals.
    is_tidy = list(entries) == sorted(entries) and not all(words[:1].islower() for _, words in entries)
    is_long = steps >= 5 or sum(low < high for (low, high), _ in entries) > 1
    are = (is_tidy or is_long) and flaws * 8 <= steps and not has_others
    read = "rolls, and left out of the names" if are else "counts, and kept as written"
    words = quote(entries[-1][1])
    return are, [f"The numbers, as before {words}, could be rolls or counts. They were read as {read}."]


def _could_count(numbers: Numbers, words: str) -> bool:
    """`2 ogres` and `1 ogre` could be counts; `2 An ogre`, `4 Ogre` and `1 Rats` could not."""
    if re.match(r"(?i)(an?|the|some|two|three|\S*\d\S*) |$", words):
        return False
    return any(map(is_many, words.split()[:3])) if numbers.high > 1 else not is_many(words)
