"""Dice and numbers joined by arithmetic: their totals, and the exact odds of each."""

import operator
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import product
from math import comb

_OPERATORS: dict[str, Callable[[int, int], int]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": lambda total, by: -(-total // by),  # rounded up, so that d6/2 is a d3
}


@dataclass(frozen=True, slots=True)
class Expression:
    """By itself, a plain number."""

    lowest: int
    highest: int
    sizes: tuple[int, ...] = ()
    """Its dice, in the order of reading."""

    @property
    def spread(self) -> int:
        """The widest range of totals in any part of it, with which the work of `ways` grows."""
        return self.highest - self.lowest

    def total(self, faces: Sequence[int]) -> int:
        return self.take(iter(faces))

    def take(self, faces: Iterator[int]) -> int:
        """Its total, from as many of the faces as it has dice."""
        return self.lowest

    def ways(self) -> dict[int, int]:
        """In how many ways each total comes up. Bound the `spread` first."""
        return {self.lowest: 1}


@dataclass(frozen=True, slots=True, kw_only=True)
class Pool(Expression):
    """Dice of one size, of which the `kept` highest or lowest are added up."""

    kept: int
    keeps_lowest: bool

    def take(self, faces: Iterator[int]) -> int:
        return sum(sorted((next(faces) for _ in self.sizes), reverse=not self.keeps_lowest)[: self.kept])

    def ways(self) -> dict[int, int]:
        dice, sides = len(self.sizes), self.sizes[0]
        if self.kept == dice:
            ways, die = {0: 1}, dict.fromkeys(range(1, sides + 1), 1)
            for _ in range(dice):
                ways = _joined(ways, "+", die)
            return ways
        # Face by face from the best: how many dice show it, until those that are kept are all placed.
        done, partial = Counter[int](), Counter({(0, 0): 1})
        for worse in reversed(range(sides)):
            face, before, partial = sides - worse if self.keeps_lowest else worse + 1, partial, Counter()
            for (placed, total), number in before.items():
                for showing in range(dice - placed + 1):
                    orders = number * comb(dice - placed, showing)
                    if placed + showing < self.kept:
                        partial[placed + showing, total + showing * face] += orders
                    else:
                        done[total + (self.kept - placed) * face] += orders * worse ** (
                            dice - placed - showing
                        )
        return dict(+done)


@dataclass(frozen=True, slots=True, kw_only=True)
class Operation(Expression):
    left: Expression
    sign: str
    right: Expression

    @property
    def spread(self) -> int:
        return max(self.highest - self.lowest, self.left.spread, self.right.spread)

    def take(self, faces: Iterator[int]) -> int:
        return _OPERATORS[self.sign](self.left.take(faces), self.right.take(faces))

    def ways(self) -> dict[int, int]:
        return _joined(self.left.ways(), self.sign, self.right.ways())


def number(value: int) -> Expression:
    return Expression(value, value)


def pool(dice: int, sides: int, kept: int, keeps_lowest: bool = False) -> Expression:
    return Pool(kept, kept * sides, (sides,) * dice, kept=kept, keeps_lowest=keeps_lowest)


def operation(left: Expression, sign: str, right: Expression) -> Expression:
    """`sign` is one of `+-*/`. A divisor must be above nought."""
    ends = [
        _OPERATORS[sign](a, b) for a in (left.lowest, left.highest) for b in (right.lowest, right.highest)
    ]
    return Operation(min(ends), max(ends), left.sizes + right.sizes, left=left, sign=sign, right=right)


def _joined(left: dict[int, int], sign: str, right: dict[int, int]) -> dict[int, int]:
    ways = Counter[int]()
    for (one, of_one), (other, of_other) in product(left.items(), right.items()):
        ways[_OPERATORS[sign](one, other)] += of_one * of_other
    return dict(ways)
