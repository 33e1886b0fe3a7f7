"""The numbers that a table's entries are rolled on, and the dice that head them."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

RANGE = r"(\d{1,4})(?: ?(?:[-‐‑‒–—−~]{1,2}|\.\.|…|to) ?(\d{1,4})|(\+| or (?:more|less|higher|lower)))?"
_CELL = re.compile(rf"[<>≤≥]?=? ?{RANGE}(?:\.0|[.):-])?", re.IGNORECASE)
_LISTED = re.compile(r"(\d{1,3})(?: ?(?:[,/&]|or) ?(\d{1,3}))+")
_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_DAY = re.compile(rf"(\d\d?)-({'|'.join(_MONTHS)})", re.IGNORECASE)
_DIE = r"\d{0,2}[dw](?:\d{1,4}|%)(?: ?[-+] ?\w{1,12})?"
_DIE_HEADING = re.compile(
    rf"(?:(?:dice|die|roll)[: (]*)?{_DIE}\)?(?: roll| result)?|(?:dice |die )?roll|dice|die|range", re.I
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


def is_numbering(numbers: Sequence[Numbers]) -> bool:
    """Whether they count the entries off, as against how many goblins there are in each."""
    steps = [after.low - before.high for before, after in pairwise(sorted(numbers))]
    rising = sum(after.low > before.low for before, after in pairwise(numbers))
    if not steps:
        return bool(numbers) and numbers[0].low == 1
    if any(each.low < each.high for each in numbers) and rising == len(steps):
        return True
    return rising * 3 >= len(steps) * 2 and sum(step <= 1 for step in steps) * 3 >= len(steps) * 2


def is_die_heading(cell: str) -> bool:
    """`d6`, `dice: 1d%`, `Roll`."""
    return bool(_DIE_HEADING.fullmatch(cell))
