"""The odds of a Flashpoints battle, found by fighting it many times by its units' orders."""

import time
from collections.abc import Callable
from typing import cast

from wartable.core.words import percent
from wartable.forecast import Forecaster, Headline, Report, Sampling
from wartable.systems.flashpoints.forecast import tuner, war_results
from wartable.systems.flashpoints.forecast.arena_layout import favoured_sides
from wartable.systems.flashpoints.forecast.engine import fastest
from wartable.systems.flashpoints.forecast.example_battle import describe_battle
from wartable.systems.flashpoints.forecast.figures import Figures, SideChance
from wartable.systems.flashpoints.forecast.margins import chance
from wartable.systems.flashpoints.forecast.party_effect import GROUPS, RUNS, SKILLS, measure_party_effect
from wartable.systems.flashpoints.forecast.sampler import Sampler
from wartable.systems.flashpoints.forecast.totals import Totals
from wartable.systems.flashpoints.forecast.wording import in_words
from wartable.systems.flashpoints.rules.scenario import FlashpointsScenario
from wartable.systems.flashpoints.rules.state import State, setup

_SECONDS_BETWEEN_LINES = 2
_QUICK_SECONDS = 10


def report(scenario: FlashpointsScenario, sampling: Sampling) -> Report[Figures]:
    figures = forecast(scenario, sampling)
    return Report(figures, in_words(setup(scenario), figures))


def forecast(scenario: FlashpointsScenario, sampling: Sampling) -> Figures:
    """The figures that `wartable forecast --json` prints."""
    say, runs, doing = _throttled(sampling.tell), sampling.runs, ""

    def checkpoint() -> None:
        say(doing or f"{totals.runs:,} of {runs:,} battles ({totals.runs / runs:.0%})")

    sampler = Sampler(setup(scenario), sampling.seed, checkpoint, fastest(sampling.tell))
    totals = Totals(sampler)
    totals.play_until(runs)
    figures = cast(Figures, totals.figures())
    figures["typical"] = describe_battle(sampler, totals.typical_run())
    party_seconds = figures["seconds"] * len(GROUPS) * len(SKILLS) * min(runs, RUNS) / runs
    if sampling.party or (sampling.party_if_quick and party_seconds < _QUICK_SECONDS):
        doing = "Weighing the party..."
        figures["party"] = measure_party_effect(sampler, figures)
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
    state: State, runs: int = 2000, seed: int = 0, checkpoint: Callable[[], None] = lambda: None
) -> SideChance:
    """From any moment of a battle, if the party does no more: the `chance` of the `sides`, and its `margin`.

    The sides are the party's, or else the first and its allies. One seed gives every state the same dice.
    `checkpoint` is called now and then, and may raise to abandon the work.
    """
    if state.winners is not None:
        sides = favoured_sides(state)
        return {"sides": sides, "chance": float(sides[0] in state.winners), "margin": 0.0}
    sampler = Sampler(state, seed, checkpoint)
    return {"sides": sampler.layout.favoured, **chance(sampler.wins(range(runs)), runs)}


def _throttled(tell: Callable[[str], None]) -> Callable[[str], None]:
    last: float | None = None

    def say(line: str) -> None:
        nonlocal last
        last = last or time.monotonic()
        if time.monotonic() - last > _SECONDS_BETWEEN_LINES:
            last = time.monotonic()
            tell(line)

    return say


def headline(figures: Figures) -> Headline:
    party = figures["party"]
    assert party, "a bundled battle has a party"
    usual = next(point for point in party["curve"] if party["usual"].items() <= point.items())
    alone, helped = party["without"]["chance"], usual["chance"]
    line = f"{percent(alone)} to win without the party, {percent(helped)} with it"
    return Headline(line, [alone, helped], exact=False)


FORECASTER = Forecaster(
    report,
    war_results.results,
    war_results.ASSUMES,
    headline,
    basis="Forecasts are for the party's side, from thousands of trial battles."
    " The PCs go in pairs, and win 7 scenes in 10.",
)
