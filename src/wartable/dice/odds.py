"""The exact odds of one die against another."""

from fractions import Fraction
from typing import NamedTuple


class Odds(NamedTuple):
    """The chances of an opposed roll, for the first die."""

    win: Fraction
    tie: Fraction
    loss: Fraction

    def with_ties_rerolled(self) -> "Odds":
        decided = self.win + self.loss
        return Odds(self.win / decided, Fraction(0), self.loss / decided)

    def as_floats(self) -> dict[str, float]:
        return {outcome: float(chance) for outcome, chance in self._asdict().items()}


def opposed(ours: int, theirs: int) -> Odds:
    """The odds that a die of `ours` faces rolls above, the same as, or below one of `theirs`."""
    shared, rolls = min(ours, theirs), ours * theirs
    # Among the faces that both dice have, each wins equally often; a face that only one has always wins.
    wins = shared * (shared - 1) // 2 + (ours - shared) * theirs
    return Odds(Fraction(wins, rolls), Fraction(shared, rolls), Fraction(rolls - wins - shared, rolls))
