"""The choice of teams as an integer model: how many units of each kind go to each objective."""

from __future__ import annotations

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import pairwise
from math import log
from typing import TYPE_CHECKING

from wartable.systems.control_points.rules.die import additions
from wartable.systems.control_points.rules.scenario import Unit
from wartable.systems.control_points.rules.state import State

if TYPE_CHECKING:
    from highspy import Highs, highs_linear_expression, highs_var

SCALE = 1000
"""HiGHS overlooks differences of a millionth. Figures are multiplied by this to make that a billionth."""

Kind = tuple[int, tuple[str, ...]]


def kind_of(state: State, unit: Unit) -> Kind:
    """A unit's CP, and the objectives that it may go to. Units of one kind are interchangeable."""
    return unit.cp, tuple(name for name in state.objectives if not unit.objection(name))


class TeamModel:
    """Adds the teams to a model. Call one of `expected_worth` and `log_p_all` for a figure to maximize."""

    def __init__(self, model: Highs, state: State, units: Sequence[Unit]) -> None:
        self._model, self._state = model, state
        self._units = defaultdict[Kind, list[Unit]](list)
        for unit in units:
            self._units[kind_of(state, unit)].append(unit)
        self._sent: dict[str, dict[Kind, highs_var]] = {name: {} for name in state.objectives}
        for kind, alike in self._units.items():
            for name in kind[1]:
                self._sent[name][kind] = model.addIntegral(ub=len(alike))
            model.addConstr(model.qsum(self._sent[name][kind] for name in kind[1]) <= len(alike))

    def expected_worth(self) -> highs_linear_expression:
        """The expected worth, scaled so that the objective of most worth counts for `SCALE`."""
        model, state, gains = self._model, self._state, []
        most = max(objective.worth for objective in state.objectives.values()) or 1
        for name, objective in state.objectives.items():
            may_win, before = model.addBinary(), 0.0
            for is_beaten, chance in self._faces(name, may_win, state.threshold(name) * may_win):
                gains.append(objective.worth / most * SCALE * (chance - before) * is_beaten)
                before = chance
        return model.qsum(gains)

    def log_p_all(self, thresholds: Mapping[str, int | highs_var]) -> highs_linear_expression:
        """`SCALE` times the logarithm of the chance of winning all. A chance of 0 is no solution."""
        model, gains = self._model, []
        for name, threshold in thresholds.items():
            may_win, before = model.addIntegral(lb=1, ub=1), 1.0
            for is_beaten, chance in self._faces(name, may_win, threshold):
                gains.append(SCALE * log(chance / before) * is_beaten)
                before = chance
        return model.qsum(gains)

    def teams(self) -> dict[str, list[Unit]]:
        """The teams in the model's solution."""
        values = self._model.getSolution().col_value
        waiting = {kind: iter(alike) for kind, alike in self._units.items()}
        return {
            name: [
                next(waiting[kind]) for kind, count in sent.items() for _ in range(round(values[count.index]))
            ]
            for name, sent in self._sent.items()
        }

    def _faces(
        self, objective: str, may_win: highs_var, threshold: int | highs_var | highs_linear_expression
    ) -> list[tuple[highs_var, float]]:
        """For each face of the die, lowest first: whether the team beats it, and the chance if it does.

        `may_win` stands for the lowest. It costs the threshold and that face, less the bonus, and each
        further face costs its rise over the last.
        """
        model, sent = self._model, self._sent[objective]
        die = sorted(additions(self._state.die_for(objective)))
        faces = sorted(set(die))
        beaten = [may_win, *(model.addBinary() for _ in faces[1:])]
        for lower, higher in pairwise(beaten):
            model.addConstr(higher <= lower)
        rises = [after - before for before, after in pairwise([self._state.bonus(objective), *faces])]
        cost = model.qsum(rise * each for rise, each in zip(rises, beaten, strict=True)) + threshold
        model.addConstr(model.qsum(cp * count for (cp, _), count in sent.items()) >= cost)
        model.addConstr(model.qsum(sent.values()) >= may_win)  # an objective with no team fails (C4)
        return [(each, bisect_right(die, face) / len(die)) for each, face in zip(beaten, faces, strict=True)]
