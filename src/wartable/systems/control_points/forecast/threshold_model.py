"""The choice of thresholds in the GM's ranking as an integer model, together with the teams to meet them."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from math import log
from typing import TYPE_CHECKING

from wartable.systems.control_points.forecast.solver import Solver, TooLarge, new_model
from wartable.systems.control_points.forecast.team_model import SCALE, TeamModel
from wartable.systems.control_points.rules.scenario import MAX_THRESHOLD, Unit
from wartable.systems.control_points.rules.state import State

if TYPE_CHECKING:
    from highspy import highs_linear_expression

Thresholds = dict[str, int]

_ROUNDING = 1e-5
"""How far a goal may fall below its highest value, and count as equal to it."""
_NEAR_ENOUGH = 0.02
"""The share of their sum by which thresholds may miss the best proportions. Proving the best is slow."""


def hardest(state: State, units: Sequence[Unit], chance: float, solver: Solver) -> Thresholds | None:
    """The thresholds of highest sum at which the best teams win all with that chance or more, and above 0."""
    ranked = _RankedThresholds(state, solver)
    log_p_all = ranked.log_p_all(units)
    if chance:
        ranked.model.addConstr(log_p_all >= SCALE * log(chance) - _ROUNDING)
    return ranked.best_by(ranked.total)


def easiest(state: State, units: Sequence[Unit], least_total: int, solver: Solver) -> Thresholds | None:
    """Of the thresholds with that sum or more, those with the best chance of winning all; then the lowest.

    `None` if no thresholds can have that sum.
    """
    ranked = _RankedThresholds(state, solver, least_total)
    if found := ranked.best_by(ranked.log_p_all(units), -ranked.total):
        return found
    without_teams = _RankedThresholds(state, solver, least_total)
    return without_teams.best_by(-without_teams.total)


class _RankedThresholds:
    """A model of thresholds in which equal objectives stay equal, and a harder one stays harder."""

    def __init__(self, state: State, solver: Solver, least_total: int = 0) -> None:
        self._state, self._solver = state, solver
        self.model = model = new_model()
        self._now = {name: state.threshold(name) for name in state.objectives}
        self._new = {now: model.addIntegral(ub=MAX_THRESHOLD) for now in sorted(set(self._now.values()))}
        for lower, higher in pairwise(self._new.values()):
            model.addConstr(higher >= lower + 1)
        self.total = model.qsum(self._new[now] for now in self._now.values())
        model.addConstr(self.total >= least_total)

    def log_p_all(self, units: Sequence[Unit]) -> highs_linear_expression:
        thresholds = {name: self._new[now] for name, now in self._now.items()}
        return TeamModel(self.model, self._state, units).log_p_all(thresholds)

    def best_by(self, *goals: highs_linear_expression) -> Thresholds | None:
        """Each goal settles the ties of the one before, and the GM's proportions settle the last one's."""
        model = self.model
        for goal in goals:
            if (highest := self._solver.maximize(model, goal)) is None:
                return None
            model.addConstr(goal >= highest - _ROUNDING)
        if len(self._new) > 1:
            total = round(model.val(self.total))
            if self._solver.maximize(model, -self._distance(total), gap=total * _NEAR_ENOUGH) is None:
                raise TooLarge  # only rounding errors can have lost the solution
        return {name: round(model.val(self._new[now])) for name, now in self._now.items()}

    def _distance(self, total: int) -> highs_linear_expression:
        """How many points the thresholds are, in all, from the present ones scaled to that sum."""
        model, distances = self.model, []
        for now, objectives in Counter(self._now.values()).items():
            scaled, distance = now * total / sum(self._now.values()), model.addVariable()
            model.addConstr(distance >= self._new[now] - scaled)
            model.addConstr(distance >= scaled - self._new[now])
            distances.append(objectives * distance)
        return model.qsum(distances)
