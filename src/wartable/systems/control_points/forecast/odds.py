"""The exact odds of the teams as they stand. Success means C7 alone, until the GM has ruled."""

from collections import Counter
from collections.abc import Iterable
from fractions import Fraction
from math import prod

from wartable.systems.control_points.forecast.figure_types import Odds
from wartable.systems.control_points.rules.results import BANDS, Result
from wartable.systems.control_points.rules.state import State


def band_chances(state: State, objective: str) -> dict[Result, Fraction]:
    """The chance of each band. A revealed objective is certain, and a costly success counts as won."""
    if reveal := state.reveals.get(objective):
        bands = [Result.SUCCESS if reveal.result.is_won else reveal.result]
    else:
        cp, has_team = state.cp(objective), bool(state.team(objective))
        bands = [state.bands.suggest(cp - final, has_team) for final in state.final_thresholds(objective)]
    times = Counter(bands)
    return {band: Fraction(times[band], len(bands)) for band in BANDS}


def how_many_won(chances: Iterable[Fraction]) -> list[Fraction]:
    """The chance of winning exactly 0, 1, 2... objectives, given the chance of each."""
    spread = [Fraction(1)]
    for chance in chances:
        ways = zip([*spread, Fraction(0)], [Fraction(0), *spread], strict=True)
        spread = [lost * (1 - chance) + won * chance for lost, won in ways]
    return spread


def odds(state: State) -> Odds:
    bands = {name: band_chances(state, name) for name in state.objectives}
    success = {name: chances[Result.SUCCESS] for name, chances in bands.items()}
    worth = sum(Fraction(state.objectives[name].worth) * chance for name, chance in success.items())
    return {
        "p_success": {name: float(chance) for name, chance in success.items()},
        "p_all": float(prod(success.values())),
        "expected_worth": float(worth),
        "p_won": [float(chance) for chance in how_many_won(success.values())],
        "p_band": {
            name: {band.value: float(chance) for band, chance in chances.items()}
            for name, chances in bands.items()
        },
    }


def cp_for_sweep(state: State) -> int:
    """The CP that make every objective certain, if they can be shared out in single points."""
    return sum(max(max(state.final_thresholds(name)) - state.bonus(name), 1) for name in state.objectives)
