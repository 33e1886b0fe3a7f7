"""Runs HiGHS, the integer programming library, so that its answers are proved best and repeatable."""

from __future__ import annotations

from typing import TYPE_CHECKING

from wartable.core.errors import Refusal

if TYPE_CHECKING:
    from highspy import Highs, highs_linear_expression

MAX_WORK = 3_000_000
"""For one forecast: the nodes of each search, times the variables of its model. Seconds would vary."""
_ROOT_NODES = 100
"""What the start of a search counts for."""
_OPTIONS: dict[str, bool | int | float | str] = {
    "output_flag": False,
    "threads": 1,
    "mip_rel_gap": 0.0,
}


class TooLarge(Refusal):
    def __init__(self) -> None:
        super().__init__(
            "This is too large to prove a best assignment for. Use fewer different CP values, fewer ties "
            "and bars, or fewer objectives; or merge small allies into one card."
        )


def new_model() -> Highs:
    from highspy import Highs

    model = Highs()  # type: ignore[no-untyped-call]
    for option, value in _OPTIONS.items():
        model.setOptionValue(option, value)
    return model


class Solver:
    """Solves models until they have used up one limit on work between them."""

    def __init__(self, work: int = MAX_WORK) -> None:
        self._work_left = work

    def maximize(self, model: Highs, goal: highs_linear_expression, gap: float = 0.0) -> float | None:
        """The highest value of `goal`, to within `gap`; `None` if there is no solution. Raises `TooLarge`."""
        from highspy import HighsModelStatus

        nodes = self._work_left // model.numVariables - _ROOT_NODES
        if nodes <= 0:
            raise TooLarge
        model.setOptionValue("mip_max_nodes", nodes)
        model.setOptionValue("mip_abs_gap", gap)
        model.maximize(goal)
        self._work_left -= (model.getInfo().mip_node_count + _ROOT_NODES) * model.numVariables
        if model.getModelStatus() == HighsModelStatus.kInfeasible:
            return None
        if model.getModelStatus() != HighsModelStatus.kOptimal:
            raise TooLarge
        return model.getObjectiveValue()
