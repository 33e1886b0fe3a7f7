"""How the battle stood after each chapter: by the forecast for the GM, by visible Power for players."""

from collections.abc import Iterator, Sequence

from wartable.chronicle.prose import within
from wartable.chronicle.turning_points import Measure
from wartable.core.words import listing, percent
from wartable.systems.flashpoints.chronicle.account import Account, Moment
from wartable.systems.flashpoints.chronicle.teller import PlayedScene
from wartable.systems.flashpoints.rules.state import State

_MOST_FORECASTS = 100
_RUNS, _FEWEST_RUNS = 2000, 50
_WORK = 1_000_000
"""Runs, times units, times forecasts: what keeps a huge or endless battle from being slow to tell."""


def measure_of(account: Account, ends: Sequence[Moment]) -> Measure:
    moments = [account.start, *ends]
    if account.is_for_gm and len(moments) <= _MOST_FORECASTS:
        return _by_forecast(moments)
    sides = account.end.view["sides"]
    ours = [side["name"] for side in sides if side["party"]] or [side["name"] for side in sides[:1]]
    shares = [
        sum(side["power"] for side in each if side["name"] in ours) / max(sum(s["power"] for s in each), 1)
        for each in (moment.view["sides"] for moment in moments)
    ]
    whose = listing(map(within, ours))
    name = f"{whose}’{'' if whose.endswith('s') else 's'} share of the strength on the field"
    return Measure(name, shares, is_forecast=False, notable=0.03)


def _by_forecast(moments: Sequence[Moment]) -> Measure:
    from wartable.systems.flashpoints.forecast.arena_layout import favoured_sides

    sides = listing(map(within, favoured_sides(moments[0].state)))
    return Measure(f"the chance of victory for {sides}", _chances([moment.state for moment in moments]))


def _chances(states: Sequence[State]) -> list[float]:
    from wartable.systems.flashpoints.forecast import chance_of_victory
    from wartable.systems.flashpoints.forecast.engine import PLAIN, fastest

    work = _WORK // 100 if fastest() is PLAIN else _WORK
    runs = min(max(work // (len(states) * len(states[0].roster)), _FEWEST_RUNS), _RUNS)
    return [chance_of_victory(state, runs)["chance"] for state in states]


def scene_effects(measure: Measure, scenes: Sequence[PlayedScene]) -> Iterator[tuple[str, str]]:
    """What the armies would have done alone, and what each of the party's scenes did to that."""
    if not measure.is_forecast:
        return
    start = percent(measure.readings[0])
    yield "By the forecast", f"With the armies left to their orders, {measure.name} was about {start}."
    if 0 < 2 * len(scenes) <= _MOST_FORECASTS:
        states = [state for s in scenes for state in (s.before.state, s.result.apply(s.before.state))]
        chances = map(percent, _chances(states))
        for scene, before, after in zip(scenes, chances, chances, strict=True):
            name = f"“{scene.name}”, {'won' if scene.is_won else 'lost'} in turn {scene.turn}"
            yield (
                name,
                f"It left that chance at {after}."
                if before == after
                else f"It took that chance from {before} to {after}.",
            )
