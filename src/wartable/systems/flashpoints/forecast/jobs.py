"""The Flashpoints forecasts that the app runs in its worker."""

import time
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache, partial
from itertools import takewhile
from pathlib import Path
from typing import Any, NotRequired, cast

from typing_extensions import TypedDict

from wartable.core.errors import Refusal
from wartable.core.play import Event
from wartable.core.timeline import Timeline
from wartable.files.draft import scenario_from_draft
from wartable.forecast import RUNS
from wartable.screens.jobs import Checkpoint, DraftForecastRequest, ForecastJobs, Job, JobStatus, Notify, Poll
from wartable.systems.flashpoints.forecast import chance_of_victory, kernel_cache, swings, tuner
from wartable.systems.flashpoints.forecast.engine import PLAIN, fastest
from wartable.systems.flashpoints.forecast.example_battle import describe_battle
from wartable.systems.flashpoints.forecast.figures import (
    ExampleBattle,
    LiveFigures,
    Margins,
    PartyEffect,
    Proposal,
    SideChance,
    Swing,
    TotalFigures,
)
from wartable.systems.flashpoints.forecast.margins import chance
from wartable.systems.flashpoints.forecast.party_effect import measure_party_effect
from wartable.systems.flashpoints.forecast.sampler import Sampler
from wartable.systems.flashpoints.forecast.totals import Totals
from wartable.systems.flashpoints.rules.events.turn import TurnBegan
from wartable.systems.flashpoints.rules.phases import Phase
from wartable.systems.flashpoints.rules.scenario import FlashpointsScenario
from wartable.systems.flashpoints.rules.state import State, setup
from wartable.systems.flashpoints.rules.view_types import GmSideView, GmView
from wartable.systems.flashpoints.rules.views import gm_view

_OTHER_SYSTEM = "Only a Flashpoints battle is forecast in this way."
ROUGH_RUNS = (3, 10, 30, 100, 200)
ROUGH_SECONDS = 1.5
"""After this, rough figures are refined no further: they share one core with the compiler."""


class BattleForecast(TypedDict):
    """The forecast of a battle in play."""

    present: JobStatus
    """The chance from here, and what each combat swings."""
    history: JobStatus
    """The chance at the start of each turn so far."""
    done: bool


class DraftFigures(TotalFigures):
    view: GmView
    """The start of the battle that the figures are for."""
    favoured: list[str]
    """The party's sides, or else the first side and its allies."""
    typical: NotRequired[ExampleBattle]
    party: NotRequired[PartyEffect | None]


class BriefFigures(TypedDict):
    wins: dict[str, float]
    undecided: float
    margins: Margins
    sides: list[GmSideView]


class Proposals(TypedDict):
    proposals: list[Proposal]


class ChanceAlone(SideChance):
    """In place of `LiveFigures`, for a rough forecast or a battle that is over."""

    swings: list[Swing]


class TurnChance(SideChance):
    turn: int


class History(TypedDict):
    turns: list[TurnChance]


def _start_of(draft: Any) -> State:
    scenario = scenario_from_draft(draft)
    if not isinstance(scenario, FlashpointsScenario):
        raise Refusal(_OTHER_SYSTEM)
    return setup(scenario)


def before_the_game(draft: Any, checkpoint: Checkpoint) -> Iterator[DraftFigures]:
    """The same figures in the end as `wartable forecast --party`, with the view that they are of."""
    sampler = Sampler(_start_of(draft), checkpoint=checkpoint)
    totals = Totals(sampler)
    for figures in _draft_figures(sampler, totals, (RUNS // 100, RUNS // 10, RUNS)):
        yield figures
    figures = {**figures, "typical": describe_battle(sampler, totals.typical_run())}
    yield figures
    yield {**figures, "party": measure_party_effect(sampler, figures)}


def roughly_before_the_game(draft: Any, checkpoint: Checkpoint) -> Iterator[DraftFigures]:
    sampler = Sampler(_start_of(draft), checkpoint=checkpoint, by=PLAIN)
    return _draft_figures(sampler, Totals(sampler), _rough_runs())


def _draft_figures(sampler: Sampler, totals: Totals, steps: Iterable[int]) -> Iterator[DraftFigures]:
    view = gm_view(sampler.layout.state)
    for runs in steps:
        totals.play_until(runs)
        yield cast(DraftFigures, {**totals.figures(), "view": view, "favoured": sampler.layout.favoured})


def _rough_runs() -> Iterator[int]:
    end = time.monotonic() + ROUGH_SECONDS
    return takewhile(lambda runs: runs == ROUGH_RUNS[0] or time.monotonic() < end, ROUGH_RUNS)


def in_brief(draft: Any, checkpoint: Checkpoint) -> Iterator[BriefFigures]:
    """Only who wins, from fewer battles: this is asked again at every stroke of the brush."""
    sampler = Sampler(_start_of(draft), checkpoint=checkpoint)
    return map(_brief, _draft_figures(sampler, Totals(sampler), (RUNS // 100, RUNS // 10)))


def roughly_in_brief(draft: Any, checkpoint: Checkpoint) -> Iterator[BriefFigures]:
    return map(_brief, roughly_before_the_game(draft, checkpoint))


def _brief(whole: DraftFigures) -> BriefFigures:
    return {
        "wins": whole["wins"],
        "undecided": whole["undecided"],
        "margins": whole["margins"],
        "sides": whole["view"]["sides"],
    }


def tuning(draft: Any, target: float, checkpoint: Checkpoint) -> Iterator[Proposals]:
    found: list[Proposal] = []
    for proposal in tuner.tune(Sampler(_start_of(draft), checkpoint=checkpoint), target):
        found.append(proposal)
        yield {"proposals": tuner.ranked(found)}


def present(state: State, checkpoint: Checkpoint) -> Iterator[LiveFigures | ChanceAlone]:
    if state.winners is None:
        yield from swings.refine(Sampler(state, checkpoint=checkpoint))
    else:
        yield {**chance_of_victory(state), "swings": []}


def roughly_present(state: State, checkpoint: Checkpoint) -> Iterator[ChanceAlone]:
    if state.winners is not None:
        return
    sampler, played, wins = Sampler(state, checkpoint=checkpoint, by=PLAIN), 0, 0
    for runs in _rough_runs():
        played, wins = runs, wins + sampler.wins(range(played, runs))
        yield {"sides": sampler.layout.favoured, **chance(wins, runs), "swings": []}


def history(
    battle: str, scenario: FlashpointsScenario, events: Sequence[Event[State]], checkpoint: Checkpoint
) -> Iterator[History]:
    """The chance at the start of every turn so far."""
    starts = [state := setup(scenario)]
    for event in events:
        state = event.apply(state)
        if isinstance(event, TurnBegan):
            starts.append(state)
    known = _known_turns(battle)
    for state in starts:
        if state.turn not in known or known[state.turn][0] != state:
            known[state.turn] = state, chance_of_victory(state, checkpoint=checkpoint)
    yield {"turns": [{"turn": each.turn, **known[each.turn][1]} for each in starts]}


@lru_cache(maxsize=1)
def _known_turns(battle: str) -> dict[int, tuple[State, SideChance]]:
    """The chance at the start of each turn of the last battle asked about, with the state that it is for."""
    return {}


def _for_draft(asked: DraftForecastRequest, folders: Sequence[Path]) -> Job:
    if asked.brief:
        return Job(
            f"brief/{asked.page}",
            asked,
            partial(in_brief, asked.draft),
            partial(roughly_in_brief, asked.draft),
        )
    if asked.target is None:
        return Job(
            f"draft/{asked.page}",
            asked,
            partial(before_the_game, asked.draft),
            partial(roughly_before_the_game, asked.draft),
        )
    return Job(f"tuning/{asked.page}", asked, partial(tuning, asked.draft, asked.target))


def _for_battle(poll: Poll, battle: str, timeline: Timeline) -> BattleForecast:
    if not isinstance(state := timeline.nest.inner.state, State):
        raise Refusal(_OTHER_SYSTEM)
    events = timeline.own_events()
    while events and type(events[-1]) is not TurnBegan:
        events.pop()
    played = (battle, cast(FlashpointsScenario, timeline.nest.inner.scenario), events)
    past = poll(Job(f"history/{battle}", played, partial(history, *played)))
    now = poll(
        Job(f"present/{battle}", _odds_key(state), partial(present, state), partial(roughly_present, state))
    )
    return {"present": now, "history": past, "done": now["done"] and past["done"]}


def _odds_key(state: State) -> object:
    """All that bears on the odds. A PC's move or a round of a scene does not, so the work goes on."""
    now, stage = state.now, state.phase if state.phase in (Phase.UNIT_MOVEMENT, Phase.AFTERMATH) else None
    combats = [
        (each.units, each.kind, each.result, each.helping, bool(each.scene)) for each in now.combats.values()
    ]
    turn = (state.turn, stage, now.moved, now.targets, now.bonuses, now.may_retreat, now.claims, combats)
    events = (state.happened, state.put_off, state.cancelled)
    return state.units, state.field, state.rules, state.victory, state.broken, state.winners, turn, events


def _warm_up(notify: Notify) -> None:
    if fastest(notify) is not PLAIN:
        notify(None)


JOBS = ForecastJobs(
    for_draft=_for_draft, for_battle=_for_battle, warm_up=_warm_up, is_first_time=kernel_cache.is_empty
)
