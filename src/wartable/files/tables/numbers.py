"""The numbers that a table's entries are rolled on, and the dice that head them."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from wartable.core.words import is_many, quote

RANGE = r"(\d{1,4})(?: ?(?:[-‐‑‒–—−~]{1,2}|\.\.|…|to) ?(\d{1,4})|(\+| or (?:more|less|higher|lower)))?"
_CELL = re.compile(rf"[<>≤≥]?=? ?{RANGE}(?:\.0|[.):-])?", re.IGNORECASE)
_LISTED = re.compile(r"(\d{1,3})(?:(?: ?(?:[,/&]|or) ?| )(\d{1,3}))+")
_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_DAY = re.compile(rf"(\d\d?)-({'|'.join(_MONTHS)})", re.IGNORECASE)
_DIE = r"\d{0,2}[dw](?:\d{1,4}|%)(?: ?[-+] ?\w{1,12})?"
_DIE_HEADING = re.compile(
    rf"(?:(?:dice|die|roll)[: (]*)?{_DIE}\)?(?: roll| result)?|(?:dice |die )?roll|dice|die|range"
    "|min|low|from",
    re.I,
)


class Numbers(NamedTuple):
    low: int
    high: int

    def __str__(self) -> str:
        return str(self.low) if self.low == self.high else f"{self.low}–{self.high}"


def between(low: str, high: str | None) -> Numbers:
    """On percentile dice 00 is 100, and on a d10 the 0 that ends a range is 10."""
    first = 100 if low == "00" and not high else int(low)
    last = first if not high else int(high) or 10 ** len(high)
    return Numbers(min(first, last), max(first, last))


def numbers_in(cell: str) -> Numbers | None:
    """What a cell of a dice column stands for: `3`, `01-10`, `96-00`, `12+`."""
    if found := _CELL.fullmatch(cell) or _LISTED.fullmatch(cell):
        return between(found[1], found[2])
    if found := _DAY.fullmatch(cell):  # a spreadsheet took the range for a date
        return between(found[1], str(_MONTHS.index(found[2].lower()) + 1))
    return None


def with_zeros_placed(numbers: Sequence[Numbers | None]) -> list[Numbers | None]:
    """A 00 at the top of a table is nought, and a 0 at the bottom is the die's highest face."""
    placed = list(numbers)
    if len(placed) > 1 and placed[0] == (100, 100) and placed[1] and placed[1].low == 1:
        placed[0] = Numbers(0, 0)
    if len(placed) > 1 and placed[-1] == (0, 0) and placed[-2] and placed[-2].high in (9, 99):
        placed[-1] = Numbers(placed[-2].high + 1, placed[-2].high + 1)
    return placed


def flaws_in(numbers: Sequence[Numbers]) -> int:
    """How far they are from a die's faces: their gaps and overlaps, or all of them if they start wrong."""
    ordered = sorted(numbers)
    is_d66 = len(ordered) > 1 and ordered[0].low == 11 and ordered[-1].high > 20
    is_d66 &= all(re.fullmatch("[1-6]{4}", f"{low}{high}") for low, high in ordered)
    if not ordered or (ordered[0].low > 2 and (ordered[0].low, ordered[-1].high) != (3, 18) and not is_d66):
        return len(ordered) or 1
    steps = ((before.high, after.low - before.high) for before, after in pairwise(ordered))
    return sum(step != (5 if is_d66 and high % 10 == 6 else 1) for high, step in steps)


def are_rolls(entries: Sequence[tuple[Numbers, str]], has_others: bool = False) -> tuple[bool, str | None]:
    """Whether the bare numbers before these words are rolls and not counts, and the doubt if there is one.

    `has_others`: some entries of the list have no number.
    """
    flaws, steps = flaws_in([numbers for numbers, _ in entries]), len(entries) - 1
    could_count = all(_could_count(*entry) for entry in entries)
    if steps < 1 or (flaws * 2 > steps and could_count):
        return False, None
    if flaws * 2 <= steps and not could_count:
        return True, None
    is_short = steps < 5 or list(entries) != sorted(entries)
    widths = {high - low for (low, high), _ in entries}
    is_prose = all(words[:1].islower() for _, words in entries) and (
        widths == {0} or len(widths) > steps == 1
    )
    are = not (has_others or flaws * 8 > steps or (is_short and is_prose))
    example = quote(" ".join(map(str, entries[-1])))
    return are, f"The numbers, as in {example}, could be rolls or counts. They were read as " + (
        "rolls, and left out of the names." if are else "counts, and kept as written."
    )


def _could_count(numbers: Numbers, words: str) -> bool:
    """`2 ogres` and `1 ogre` could be counts; `2 An ogre`, `4 Ogre` and `1 Rats` could not."""
    if re.match(r"(?i)(an?|the|some|two|three|\S*\d\S*) |$", words):
        return False
    return any(map(is_many, words.split()[:3])) if numbers.high > 1 else not is_many(words)


def is_die_heading(cell: str) -> bool:
    """`d6`, `dice: 1d%`, `Roll`."""
    return bool(_DIE_HEADING.fullmatch(cell))
