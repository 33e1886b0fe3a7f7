"""The exact odds of this turn's combats, and what is at stake in them."""

from collections import defaultdict
from functools import lru_cache

from wartable.dice.odds import Odds, opposed
from wartable.systems.flashpoints.rules.combats import Combat, Pair
from wartable.systems.flashpoints.rules.fighting import dice_for, loss_for
from wartable.systems.flashpoints.rules.house_rules import Ties
from wartable.systems.flashpoints.rules.integer.codes import FIRST, SECOND, TIE, TIES_CODES, result_code
from wartable.systems.flashpoints.rules.integer.losses import is_destroyed, takes_loss
from wartable.systems.flashpoints.rules.state import State

Risk = tuple[int, float]
"""The Power at stake, and the chance of losing it."""


class CombatOdds:
    def __init__(self, state: State) -> None:
        self._state = state
        self.dice = {combat.units: dice_for(state, combat) for combat in state.now.combats.values()}
        self._risks: dict[str, dict[Pair, Risk]] = defaultdict(dict)
        """For each unit, in each combat yet to land."""
        self._elsewhere: dict[tuple[str, Risk], float] = {}
        for combat in state.now.combats.values():
            for name in () if combat.has_landed else combat.units:
                self._risks[name][combat.units] = (
                    loss_for(state, combat, name),
                    self._chance_of_defeat(combat, name),
                )

    def of(self, combat: Combat) -> Odds:
        """For the combat's first unit."""
        first, second = self.dice[combat.units]
        return _odds(first.size, second.size, self._state.rules.ties)

    def stake(self, combat: Combat, name: str) -> int:
        return self._risks[name].get(combat.units, (0, 0.0))[0]

    def is_destroyed_by_loss(self, combat: Combat, name: str) -> bool:
        """Whether losing this combat alone would destroy the unit."""
        return not combat.has_landed and is_destroyed(self._state.units[name].power, self.stake(combat, name))

    def chance_destroyed_elsewhere(self, combat: Combat, name: str) -> float:
        """The chance that the unit's other combats destroy it even if it wins this one, at today's dice."""
        if combat.has_landed:
            return 0.0
        # Combats with the same stake and chance have the same answer, and a whole army may shoot at one unit.
        if (key := (name, self._risks[name][combat.units])) not in self._elsewhere:
            others = [risk for units, risk in self._risks[name].items() if units != combat.units]
            self._elsewhere[key] = _chance_destroyed(self._state.units[name].power, others)
        return self._elsewhere[key]

    def _chance_of_defeat(self, combat: Combat, name: str) -> float:
        place, ties = combat.units.index(name), self._state.rules.ties
        if combat.result:
            return float(takes_loss(place, result_code(combat), TIES_CODES[ties]))
        first, second = self.dice[combat.units]
        return _chance_of_loss(place, first.size, second.size, ties)


@lru_cache(maxsize=1024)
def _odds(first: int, second: int, ties: Ties) -> Odds:
    odds = opposed(first, second)
    return odds.with_ties_rerolled() if ties is Ties.REROLL else odds


@lru_cache(maxsize=1024)
def _chance_of_loss(place: int, first: int, second: int, ties: Ties) -> float:
    odds, code = _odds(first, second, ties), TIES_CODES[ties]
    chances = {FIRST: odds.win, SECOND: odds.loss, TIE: odds.tie}
    return float(sum(chance for result, chance in chances.items() if takes_loss(place, result, code)))


def _chance_destroyed(power: int, risks: list[Risk]) -> float:
    powers = {power: 1.0}
    for stake, chance in risks:
        after: dict[int, float] = defaultdict(float)
        for left, so_far in powers.items():
            after[left] += so_far * (1 - chance)
            after[max(left - stake, 0)] += so_far * chance
        powers = after
    return sum(chance for left, chance in powers.items() if is_destroyed(power, power - left))
