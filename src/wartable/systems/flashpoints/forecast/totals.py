"""The totals of many battles in which the party stays out."""

import time
from collections import Counter
from collections.abc import Mapping
from itertools import accumulate

from wartable.core.words import count
from wartable.systems.flashpoints.forecast.figures import EventChance, TotalFigures
from wartable.systems.flashpoints.forecast.margins import chance, margin
from wartable.systems.flashpoints.forecast.sampler import Sampler
from wartable.systems.flashpoints.rules.integer.victory import UNDECIDED
from wartable.systems.flashpoints.rules.state import State


class Totals:
    """A running count of a new sampler's battles. Its size does not grow with their number."""

    def __init__(self, sampler: Sampler) -> None:
        self._sampler, self._layout = sampler, sampler.layout
        self._winners: Counter[int] = Counter()
        self._turns: Counter[int] = Counter()
        self.runs, self._seconds = 0, 0.0

    def play_until(self, runs: int) -> None:
        start = time.perf_counter()
        for batch in self._sampler.batches(range(self.runs, runs)):
            self._winners.update(batch.winners)
            self._turns.update(batch.turns)
            self.runs += len(batch.winners)
        self._seconds += time.perf_counter() - start

    def figures(self) -> TotalFigures:
        layout, runs = self._layout, self.runs
        wins = {side: self._winners[layout.team_of(side)] for side in layout.state.coalitions}
        survivals, heat = self._sampler.total("survivals"), self._sampler.total("heat")
        return {
            "runs": runs,
            "seconds": round(self._seconds, 4),
            "wins": {side: won / runs for side, won in wins.items()},
            "undecided": self._winners[UNDECIDED] / runs,
            "mean_turns": sum(turn * times for turn, times in self._turns.items()) / runs,
            "survives": {
                unit.name: times / runs for unit, times in zip(layout.units, survivals, strict=True)
            },
            "withdraws": {
                unit.name: times / runs
                for unit, times in zip(layout.units, self._sampler.total("withdrawals"), strict=True)
                if times
            },
            "events": self._events(),
            "margins": {
                "wins": {side: margin(won, runs) for side, won in wins.items()},
                "undecided": margin(self._winners[UNDECIDED], runs),
                "survives": margin(runs // 2, runs),
            },
            "turns": {
                "shortest": _turn_at(self._turns, 0.05),
                "median": _turn_at(self._turns, 0.5),
                "longest": _turn_at(self._turns, 0.95),
            },
            "ends_in_turn": {str(turn): self._turns[turn] / runs for turn in sorted(self._turns)},
            "heat": {str(layout.hex(cell)): times / runs for cell, times in enumerate(heat) if times},
            "left_out": left_out(layout.state),
        }

    def typical_run(self) -> int:
        """Among the first battles, one with the commonest result, of middling length and cost."""
        sample = self._sampler.battles(range(min(self.runs, 200)))
        winner = max(sorted(set(sample.winners)), key=lambda team: self._winners[team])
        alike = [run for run, team in enumerate(sample.winners) if team == winner]
        turns, lead = (
            sorted(part[run] for run in alike)[len(alike) // 2] for part in (sample.turns, sample.leads)
        )
        return min(alike, key=lambda run: (abs(sample.turns[run] - turns), abs(sample.leads[run] - lead)))

    def _events(self) -> dict[str, EventChance]:
        counts, turns = self._sampler.total("event_turns"), self._layout.arena.turns
        return {
            event.name: _event_chance(event.name, counts[number * turns : (number + 1) * turns])
            for number, event in enumerate(self._layout.state.scenario.events)
        }


def _turn_at(battles: Mapping[int, int], share: float) -> int:
    """The turn by which a share of some battles, counted by turn, is reached."""
    turns, wanted = sorted(battles), share * sum(battles.values())
    so_far = accumulate(battles[turn] for turn in turns)
    return next(turn for turn, reached in zip(turns, so_far, strict=True) if reached >= wanted)


def _event_chance(name: str, by_turn: list[int]) -> EventChance:
    """`by_turn` begins with the battles in which it never happened."""
    battles = {turn: times for turn, times in enumerate(by_turn) if turn and times}
    figure = chance(sum(battles.values()), sum(by_turn))
    if not battles:
        return {**figure, "usual_turn": None, "text": f"{name}: in no battle."}
    usual, tenths = _turn_at(battles, 0.5), round(10 * figure["chance"])
    extremes = {0: "fewer than 1 battle in 10", 10: "nearly every battle" if by_turn[0] else "every battle"}
    often = extremes.get(tenths, f"{count(tenths, 'battle')} of 10")
    when = f"{'on' if len(battles) == 1 else 'about'} turn {usual}"
    return {**figure, "usual_turn": usual, "text": f"{name} in {often}, {when}."}


def left_out(state: State) -> list[str]:
    """The abilities in play that are, or have a part that is, text for the GM to apply."""
    abilities = (each for unit in (*state.holders.values(), *state.yet_to_arrive) for each in unit.abilities)
    return list(dict.fromkeys(each.name for each in abilities if each.text))
