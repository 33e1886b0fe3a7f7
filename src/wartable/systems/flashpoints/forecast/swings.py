"""During a battle: the chance of victory, and how far each flashpoint would swing it."""

from collections import Counter
from collections.abc import Iterator

from wartable.systems.flashpoints.forecast.figures import LiveFigures, Swing
from wartable.systems.flashpoints.forecast.margins import chance, paired_margin
from wartable.systems.flashpoints.forecast.sampler import Sampler
from wartable.systems.flashpoints.rules.combats import Combat
from wartable.systems.flashpoints.rules.flashpoints import partys_unit_in
from wartable.systems.flashpoints.rules.integer.victory import UNDECIDED

FIRST_RUNS = 100
MOST_RUNS = 40_000
MAX_WORK = 40_000_000
"""The most battles times units that one state is given, so that a vast battle is not refined for ever."""
FINE = 0.01
"""The margin at which refining stops."""


class _Swing:
    """Success against failure in one scene, with the same dice for all else."""

    def __init__(self, sampler: Sampler, combat: Combat) -> None:
        layout = sampler.layout
        self._sampler, self._combat, self._number = sampler, combat, layout.combats.index(combat)
        self._helping = combat.helping or partys_unit_in(layout.state, combat) or combat.units[0]
        self._pairs: Counter[tuple[bool, bool]] = Counter()

    def play_until(self, runs: int) -> None:
        favoured, friend = self._sampler.layout.arena.favoured, self._combat.units.index(self._helping)
        more = range(self._pairs.total(), runs)
        success, failure = (
            self._sampler.battles(more, {"supposed_combat": self._number, "supposed_result": winner}).winners
            for winner in (friend, 1 - friend)
        )
        self._pairs.update(zip(map(favoured.__eq__, success), map(favoured.__eq__, failure), strict=True))

    @property
    def margin(self) -> float:
        return paired_margin(self._pairs[True, False], self._pairs[False, True], self._pairs.total())

    def figures(self) -> Swing:
        runs, both = self._pairs.total(), self._pairs[True, True]
        success, failure = (both + self._pairs[True, False]) / runs, (both + self._pairs[False, True]) / runs
        return {
            "units": list(self._combat.units),
            "helping": self._helping,
            "success": success,
            "failure": failure,
            "swing": success - failure,
            "margin": self.margin,
            "runs": runs,
        }


def refine(sampler: Sampler, fine: float = FINE) -> Iterator[LiveFigures]:
    """Yield ever finer figures, doubling the battles for each one whose margin is above `fine`."""
    layout = sampler.layout
    swings = [_Swing(sampler, each) for each in layout.combats if each.scene and each.result is None]
    winners: Counter[int] = Counter()
    runs, rough = FIRST_RUNS, swings
    most = min(MOST_RUNS, MAX_WORK // (2 * len(swings) + 1) // max(len(layout.state.holders), 1))
    while True:
        winners.update(sampler.battles(range(winners.total(), runs)).winners)
        for swing in rough:
            swing.play_until(runs)
        present = chance(winners[layout.arena.favoured], runs)
        rough = [swing for swing in rough if swing.margin > fine]
        done = runs >= most or (present["margin"] <= fine and not rough)
        figures = sorted((swing.figures() for swing in swings), key=lambda each: -abs(each["swing"]))
        yield {
            "sides": layout.favoured,
            **present,
            "wins": {side: winners[layout.team_of(side)] / runs for side in layout.state.coalitions},
            "undecided": winners[UNDECIDED] / runs,
            "runs": runs,
            "swings": figures,
            "done": done,
        }
        if done:
            return
        runs = min(2 * runs, most)
