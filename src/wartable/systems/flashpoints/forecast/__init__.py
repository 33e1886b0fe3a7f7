"""The odds of a Flashpoints battle, found by fighting it many times by its units' orders."""

import time
from collections.abc import Callable

from wartable.core.system import Json
from wartable.forecast import Forecaster, Report, Sampling
from wartable.systems.flashpoints.forecast import party_effect as leverage
from wartable.systems.flashpoints.forecast import tuner, war_results
from wartable.systems.flashpoints.forecast.arena_layout import favoured_sides
from wartable.systems.flashpoints.forecast.engine import fastest
from wartable.systems.flashpoints.forecast.example_battle import retell
from wartable.systems.flashpoints.forecast.margins import chance
from wartable.systems.flashpoints.forecast.outlook import Outlook
from wartable.systems.flashpoints.forecast.sampler import Sampler
from wartable.systems.flashpoints.forecast.wording import in_words
from wartable.systems.flashpoints.rules.scenario import FlashpointsScenario
from wartable.systems.flashpoints.rules.state import State, setup

_SECONDS_BETWEEN_WORDS = 2


def report(scenario: FlashpointsScenario, sampling: Sampling) -> Report:
    figures = forecast(scenario, sampling)
    return Report(figures, in_words(setup(scenario), figures))


def forecast(scenario: FlashpointsScenario, sampling: Sampling) -> Json:
    """The figures that `wartable forecast --json` prints."""
    say, runs, doing = _now_and_then(sampling.tell), sampling.runs, ""

    def pulse() -> None:
        say(doing or f"{outlook.runs:,} of {runs:,} battles ({outlook.runs / runs:.0%})")

    sampler = Sampler(setup(scenario), sampling.seed, pulse, fastest(sampling.tell))
    outlook = Outlook(sampler)
    outlook.play_until(runs)
    figures = outlook.figures()
    figures["typical"] = retell(sampler, outlook.typical_run())
    if sampling.party:
        doing = "Weighing the party..."
        figures["party"] = leverage.leverage(sampler, figures)
    if sampling.tune:
        doing = "Trying other armies..."
        proposals = tuner.ranked(list(tuner.tune(sampler, sampling.tune)))
        figures["tuning"] = {
            "sides": sampler.layout.favoured,
            "target": sampling.tune,
            "proposals": proposals,
        }
    return figures


def chance_of_victory(
    state: State, runs: int = 2000, seed: int = 0, pulse: Callable[[], None] = lambda: None
) -> Json:
    """From any moment of a battle, if the party does no more: the `chance` of the `sides`, and its `margin`.

    The sides are the party's, or else the first and its allies. One seed gives every state the same dice.
    `pulse` is called now and then, and may raise to abandon the work.
    """
    if state.winners is not None:
        sides = favoured_sides(state)
        return {"sides": sides, "chance": float(sides[0] in state.winners), "margin": 0.0}
    sampler = Sampler(state, seed, pulse)
    return {"sides": sampler.layout.favoured, **chance(sampler.wins(range(runs)), runs)}


def _now_and_then(tell: Callable[[str], None]) -> Callable[[str], None]:
    last: float | None = None

    def say(line: str) -> None:
        nonlocal last
        last = last or time.monotonic()
        if time.monotonic() - last > _SECONDS_BETWEEN_WORDS:
            last = time.monotonic()
            tell(line)

    return say


FORECASTER = Forecaster(report, war_results.results, war_results.ASSUMES)
