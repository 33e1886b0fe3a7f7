"""Thresholds that give the feel that the GM wants, beside those that the rule of thumb gives (C10).

Both assume that the players find the whole expected roster, and assign it as well as it can be.
"""

from collections.abc import Mapping, Sequence
from math import floor

from wartable.systems.control_points.forecast.best import Aim, best_for
from wartable.systems.control_points.forecast.figure_types import Proposal, ThresholdOdds, Tuning
from wartable.systems.control_points.forecast.solver import Solver
from wartable.systems.control_points.forecast.threshold_model import easiest, hardest
from wartable.systems.control_points.rules.feel import HARD_CHOICES, SUCCESS_LIKELY
from wartable.systems.control_points.rules.scenario import MAX_THRESHOLD, Status, Unit
from wartable.systems.control_points.rules.state import State

LIKELY = 0.7
"""The least chance of winning everything that makes success likely."""
HARD = 0.2
"""The most that leaves the choices hard."""
NEAR = 0.1
"""How near to a chance that the GM has named is near enough."""
_OVER_HARD = HARD * (1 + 1e-6)
"""The least chance that the solver can tell from `HARD`."""


def expected_units(state: State) -> list[Unit]:
    units = [*state.units.values(), *state.still_expected]
    return [unit for unit in units if unit.status is not Status.UNAVAILABLE]


def rescaled(thresholds: Mapping[str, int], total: float) -> dict[str, int]:
    """Thresholds in proportion that add up to about `total`. Equals stay equal; the harder stays harder."""
    weights = thresholds if any(thresholds.values()) else dict.fromkeys(thresholds, 1)
    whole, new, most = sum(weights.values()), {}, MAX_THRESHOLD
    for rank, weight in reversed(list(enumerate(sorted(set(weights.values()))))):
        new[weight] = max(rank, min(most, floor(weight * total / whole + 0.5)))
        most = new[weight] - 1
    return {name: new[weight] for name, weight in weights.items()}


class Tuner:
    def __init__(self, state: State, solver: Solver) -> None:
        self._state, self._solver = state, solver
        self._units = expected_units(state)
        self._roster_cp = sum(unit.cp for unit in self._units)
        self._now = {name: state.threshold(name) for name in state.objectives}
        self._known: dict[tuple[Aim, tuple[int, ...]], float] = {}

    def tuning(self, feels: Sequence[str]) -> Tuning:
        total = sum(self._now.values())
        says = SUCCESS_LIKELY if total < self._roster_cp else HARD_CHOICES
        return {
            "roster_cp": self._roster_cp,
            "rule_of_thumb": says,
            **self._figures(self._now),
            "proposals": [self._propose(feel) for feel in feels],
        }

    def _propose(self, feel: str) -> Proposal:
        thresholds, reached = self._tuned(feel)
        # The rule of thumb has no word for a number, so it gets the nearer of its own two.
        likely = feel == SUCCESS_LIKELY or (feel != HARD_CHOICES and _chance(feel) >= 0.5)
        by_thumb = rescaled(self._now, self._roster_cp * 9 // 10 if likely else self._roster_cp)
        return {
            "feel": feel,
            "reached": reached,
            **self._figures(thresholds),
            "opposition": self._opposition(thresholds),
            "by_rule_of_thumb": self._figures(by_thumb),
        }

    def _tuned(self, feel: str) -> tuple[dict[str, int], bool]:
        """The thresholds, and whether they give the feel."""
        state, units, solver, wanted = self._state, self._units, self._solver, _chance(feel)
        reaching = hardest(state, units, _OVER_HARD if feel == HARD_CHOICES else wanted, solver)
        if reaching is None:
            candidates = [rescaled(self._now, 0)]
        elif feel == SUCCESS_LIKELY:
            candidates = [reaching]
        else:
            harder = easiest(state, units, sum(reaching.values()) + 1, solver) or reaching
            candidates = [harder] if feel == HARD_CHOICES else [reaching, harder]
        thresholds = min(candidates, key=lambda each: abs(self._best(each, Aim.SWEEP) - wanted))
        chance = self._best(thresholds, Aim.SWEEP)
        reached = {SUCCESS_LIKELY: chance >= wanted, HARD_CHOICES: chance <= wanted}
        return thresholds, reached.get(feel, round(abs(chance - wanted), 9) <= NEAR)

    def _figures(self, thresholds: dict[str, int]) -> ThresholdOdds:
        worth, p_all = (self._best(thresholds, aim) for aim in Aim)
        return {"thresholds": thresholds, "expected_worth": worth, "p_all": p_all}

    def _best(self, thresholds: dict[str, int], aim: Aim) -> float:
        key = (aim, tuple(thresholds.values()))
        if key not in self._known:
            objectives = {
                name: each.but(threshold=thresholds[name]) for name, each in self._state.objectives.items()
            }
            self._known[key] = best_for(
                self._state.but(objectives=objectives), self._units, aim, self._solver
            )[0]
        return self._known[key]

    def _opposition(self, thresholds: dict[str, int]) -> dict[str, list[int]]:
        return {
            name: shared_out(thresholds[name], [foe.cp for foe in objective.opposition])
            for name, objective in self._state.objectives.items()
            if objective.opposition
        }


def _chance(feel: str) -> float:
    return {SUCCESS_LIKELY: LIKELY, HARD_CHOICES: HARD}.get(feel) or float(feel.removesuffix("%")) / 100


def shared_out(total: int, shares: Sequence[int]) -> list[int]:
    """New CP for the opposition that add up to `total`, in proportion, by the largest remainders."""
    shares = shares if any(shares) else [1] * len(shares)
    whole = sum(shares)
    new = [share * total // whole for share in shares]
    for index in sorted(range(len(new)), key=lambda at: -(shares[at] * total % whole))[: total - sum(new)]:
        new[index] += 1
    return new
