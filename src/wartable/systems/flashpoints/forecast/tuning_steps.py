"""The steps that the tuner may take: 2 Power on a unit, or one turn on an arrival."""

from collections import Counter, defaultdict
from itertools import pairwise

from wartable.systems.flashpoints.forecast.arena_layout import ArenaLayout, Changes
from wartable.systems.flashpoints.forecast.figures import ArrivalChange, PowerChange
from wartable.systems.flashpoints.rules.armies import MAX_POWER
from wartable.systems.flashpoints.rules.units import LEAST_POWER

STEP = 2
MOST_STEPS = 3
"""For any one unit, so that it stays the unit that the GM imagined."""
REAL_DICE = frozenset({4, 6, 8, 10, 12, 20})

Steps = tuple[int, ...]
"""Each is the number of a unit or, counting on from the last unit, of an event."""


class TuningSteps:
    """With a `direction` of 1 every step helps the favoured team, and with -1 it harms it."""

    def __init__(self, layout: ArenaLayout, direction: int) -> None:
        self._layout, self._units, self._direction = layout, layout.units, direction
        is_real = all(unit.power in REAL_DICE for unit in self._units)
        self._dice = REAL_DICE if is_real else range(LEAST_POWER, MAX_POWER + 1)
        self._is_favoured = {
            number: layout.arena.team[number] == layout.arena.favoured
            for number, unit in enumerate(self._units)
            if not (unit.locked or unit.is_structure)
        }
        for number, event in enumerate(layout.state.scenario.events, len(self._units)):
            arriving = [self._units[layout.numbers[each.name]] for each in event.arrive]
            helps = {unit.side in layout.favoured for unit in arriving}
            if event.when.turn and len(helps) == 1 and not any(unit.locked for unit in arriving):
                self._is_favoured[number] = helps.pop()

    def open_to(self, *, favoured: bool) -> list[int]:
        return [step for step, is_favoured in self._is_favoured.items() if is_favoured == favoured]

    def allowed_after(self, steps: Steps, choices: list[int]) -> list[int]:
        powers, spans = self._powers(steps), self._spans(steps)

        def is_allowed(step: int) -> bool:
            if step >= len(self._units):
                turn = self._turns((step,))[step - len(self._units)]
                return step not in steps and 1 <= turn <= self._layout.arena.turn_limit
            unit, power = self._units[step], powers[step] + STEP * self._sign(step)
            keeps_its_rank = all(
                power > most if was < unit.power else power < least
                for was, (least, most) in spans[unit.side].items()
                if was != unit.power
            )
            return steps.count(step) < MOST_STEPS and power in self._dice and keeps_its_rank

        return list(filter(is_allowed, choices))

    def keep_the_order(self, steps: Steps) -> bool:
        """Whether every unit that was stronger than another of its side still is."""
        return all(
            side[weaker][1] < side[stronger][0]
            for side in self._spans(steps).values()
            for weaker, stronger in pairwise(sorted(side))
        )

    def power_changes(self, steps: Steps) -> list[PowerChange]:
        return [
            {"unit": unit.name, "side": unit.side, "from": unit.power, "to": power}
            for unit, power in zip(self._units, self._powers(steps), strict=True)
            if power != unit.power
        ]

    def arrival_changes(self, steps: Steps) -> list[ArrivalChange]:
        turns = zip(self._layout.state.scenario.events, self._turns(()), self._turns(steps), strict=True)
        return [{"event": event.name, "from": was, "to": now} for event, was, now in turns if now != was]

    def in_the_arena(self, steps: Steps) -> Changes:
        return {**self._layout.with_powers(self._powers(steps)), "from_turn": self._turns(steps)}

    def _sign(self, step: int) -> int:
        """1 if the step strengthens its own side."""
        return self._direction * (1 if self._is_favoured.get(step) else -1)

    def _powers(self, steps: Steps) -> list[int]:
        taken = Counter(steps)
        return [unit.power + STEP * self._sign(n) * taken[n] for n, unit in enumerate(self._units)]

    def _turns(self, steps: Steps) -> list[int]:
        turns = enumerate(self._layout.arena.from_turn, len(self._units))
        return [turn - self._sign(step) * (step in steps) for step, turn in turns]

    def _spans(self, steps: Steps) -> dict[str, dict[int, tuple[int, int]]]:
        """For each side, and each Power that its troops had, the least and the most that those now have."""
        spans = defaultdict[str, dict[int, tuple[int, int]]](dict)
        for unit, power in zip(self._units, self._powers(steps), strict=True):
            if not unit.is_structure:
                least, most = spans[unit.side].get(unit.power, (power, power))
                spans[unit.side][unit.power] = min(least, power), max(most, power)
        return spans
