"""A ceiling that knows every tie and bar, from an easier problem in which teams may be sent in fractions.

Put a price on each piece, and let each target buy the team that profits it most, whoever else wants those
pieces. The profits and the prices add up to a ceiling, whatever the prices are. The simplex method, fed with
the teams that are bought (column generation), only finds the prices that make it lowest. So its rounding
errors can cost time, but never a better assignment.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from wartable.forecast.control_points.effort import CELLS_A_STEP, Effort

Numbers = NDArray[np.float64]
Flags = NDArray[np.bool_]

_TINY = 1e-11
_KEPT = 3
"""The teams remembered for each row."""


class Terms(NamedTuple):
    """The part of the problem that is being looked into."""

    may_go: Flags
    """By piece and target."""
    gains: Numbers
    """By target, and the points that it is sent; minus infinity for a total that it may not buy."""


class Market:
    """A row for each piece, then for each target. A column is a team for a target, or a piece left idle."""

    def __init__(self, points: list[int], terms: Terms, forfeit: float, effort: Effort) -> None:
        """`forfeit` is what a team that breaks the terms gains: too little for it to be kept."""
        self._points, self._forfeit, self._effort = points, forfeit, effort
        self._pieces, targets = terms.may_go.shape
        rows = self._pieces + targets
        self._teams = np.eye(rows)
        self._targets = np.arange(rows) - self._pieces
        """Below 0 for an idle piece."""
        self._totals = np.zeros(rows, dtype=np.intp)
        self._basis = np.arange(rows)
        self._inverse: Numbers = np.eye(rows)
        # Slightly uneven, so that the simplex never goes round in a circle.
        self._shares = 1 + 1e-7 * np.random.default_rng(0).random(rows)

    def ceiling(self, terms: Terms, to_beat: float, lowest: float) -> float:
        """The lowest under these terms, or the first that is no more than `to_beat`. One is known already."""
        self._forget()
        self._inverse = np.linalg.inv(self._teams[self._basis].T).astype(float)
        gains = self._gains(terms)
        while True:
            if (duals := self._trade(gains, lowest)) is None:
                return lowest
            prices = duals[: self._pieces].clip(min=0)
            profits, totals, taken = self._shop(terms, prices)
            lowest = min(lowest, prices.sum() + profits.sum())
            keen = np.flatnonzero(profits > duals[self._pieces :] + 10 * _TINY)
            if lowest <= to_beat or not len(keen):
                return float(lowest)
            teams = [self._team(target, totals[target], taken) for target in keen.tolist()]
            self._teams = np.vstack([self._teams, *teams])
            self._targets = np.append(self._targets, keen)
            self._totals = np.append(self._totals, totals[keen])
            gains = np.append(gains, terms.gains[keen, totals[keen]])

    def mixture(self, terms: Terms) -> tuple[Numbers, Numbers]:
        """How much of each piece goes to each target, and how much of each total each target buys."""
        sent, bought = np.zeros(terms.may_go.shape), np.zeros(terms.gains.shape)
        is_sound = self._gains(terms) > self._forfeit
        for column, share in zip(self._basis, self._shares, strict=True):
            if (target := self._targets[column]) >= 0 and is_sound[column] and share > 1e-5:
                sent[:, target] += share * self._teams[column, : self._pieces]
                bought[target, self._totals[column]] += share
        return sent, bought

    def _forget(self) -> None:
        """All but the latest teams and those in use. Any that is wanted again will be bought again."""
        rows, columns = len(self._basis), np.arange(len(self._teams))
        kept = np.union1d(self._basis, [*columns[:rows], *columns[-_KEPT * rows :]])
        self._teams, self._targets, self._totals = self._teams[kept], self._targets[kept], self._totals[kept]
        self._basis = np.searchsorted(kept, self._basis)

    def _gains(self, terms: Terms) -> Numbers:
        self._effort.spend(20 + self._teams.size // CELLS_A_STEP)
        targets = self._targets.clip(min=0)
        is_barred = (self._teams[:, : self._pieces] > terms.may_go.T[targets]).any(axis=1)
        gains = np.where(is_barred, -np.inf, terms.gains[targets, self._totals]).clip(min=self._forfeit)
        return np.where(self._targets < 0, 0, gains)

    def _trade(self, gains: Numbers, ceiling: float) -> Numbers | None:
        """The simplex method, over the teams so far: what each row is worth, unless `ceiling` is reached."""
        while True:
            self._effort.spend(20 + (self._teams.size // 4 + self._inverse.size) // CELLS_A_STEP)
            duals: Numbers = gains[self._basis] @ self._inverse
            if gains[self._basis] @ self._shares >= ceiling and duals.sum() >= ceiling - _TINY:
                return None
            margins = gains - self._teams @ duals
            margins[self._basis] = 0
            if margins[entering := margins.argmax()] <= _TINY:
                return duals
            change = self._inverse @ self._teams[entering]
            falling = np.flatnonzero(change > 1e-7)
            row = falling[(self._shares[falling] / change[falling]).argmin()]
            pivot, share = self._inverse[row] / change[row], self._shares[row] / change[row]
            self._inverse -= np.outer(change, pivot)
            self._shares -= change * share
            self._inverse[row], self._shares[row], self._basis[row] = pivot, share, entering

    def _shop(self, terms: Terms, prices: Numbers) -> tuple[Numbers, NDArray[np.intp], list[Flags]]:
        """Each target's best profit and the total that gives it, by a knapsack table for all at once."""
        self._effort.spend(self._pieces * (6 + terms.gains.size // CELLS_A_STEP))
        asked, totals = np.where(terms.may_go, prices[:, None], np.inf), np.arange(terms.gains.shape[1])
        cheapest = np.full(terms.gains.shape, np.inf)
        cheapest[:, 0], taken = 0, []
        for points, price in zip(self._points, asked, strict=True):
            with_it = cheapest[:, np.maximum(totals - points, 0)] + price[:, None]
            taken.append(with_it < cheapest)
            cheapest = np.minimum(cheapest, with_it)
        profits = terms.gains - cheapest
        return profits.max(axis=1), profits.argmax(axis=1), taken

    def _team(self, target: int, total: int, taken: list[Flags]) -> Numbers:
        team = np.zeros(len(self._basis))
        team[self._pieces + target] = 1
        for piece in reversed(range(self._pieces)):
            if total > 0 and taken[piece][target, total]:
                team[piece], total = 1, total - self._points[piece]
        return team
