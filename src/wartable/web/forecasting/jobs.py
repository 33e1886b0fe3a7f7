"""What the worker can be asked for. Each job yields its figures again and again, better each time."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any

from wartable.core.errors import Refusal
from wartable.core.play import Event
from wartable.core.system import Json
from wartable.files.draft import scenario_from_draft
from wartable.forecast import RUNS, Sampling
from wartable.systems.flashpoints.forecast import chance_of_victory, swings, tuner
from wartable.systems.flashpoints.forecast import party_effect as leverage
from wartable.systems.flashpoints.forecast.example_battle import retell
from wartable.systems.flashpoints.forecast.outlook import Outlook
from wartable.systems.flashpoints.forecast.sampler import Sampler
from wartable.systems.flashpoints.rules.events.turn import TurnBegan
from wartable.systems.flashpoints.rules.scenario import FlashpointsScenario
from wartable.systems.flashpoints.rules.state import State, setup
from wartable.systems.flashpoints.rules.views import gm_view
from wartable.systems.war.forecast import outlook as war_outlook
from wartable.systems.war.rules import state as war
from wartable.systems.war.rules.scenario import War

Pulse = Callable[[], None]


def _start_of(draft: Any) -> State:
    scenario = scenario_from_draft(draft)
    if not isinstance(scenario, FlashpointsScenario):
        raise Refusal("Only a Flashpoints battle is forecast in this way.")
    return setup(scenario)


def before_the_game(pulse: Pulse, draft: Any) -> Iterator[Json]:
    """The same figures in the end as `wartable forecast --party`, with the view that they are of."""
    state = _start_of(draft)
    sampler, view = Sampler(state, pulse=pulse), gm_view(state)
    outlook = Outlook(sampler)
    for runs in (RUNS // 100, RUNS // 10, RUNS):
        outlook.play_until(runs)
        yield (figures := {**outlook.figures(), "view": view, "favoured": sampler.layout.favoured})
    yield (figures := {**figures, "typical": retell(sampler, outlook.typical_run())})
    yield {**figures, "party": leverage.leverage(sampler, figures)}


def in_brief(pulse: Pulse, draft: Any) -> Iterator[Json]:
    """Only who wins, from fewer battles: this is asked again at every stroke of the brush."""
    state = _start_of(draft)
    outlook, sides = Outlook(Sampler(state, pulse=pulse)), gm_view(state)["sides"]
    for runs in (RUNS // 100, RUNS // 10):
        outlook.play_until(runs)
        figures = outlook.figures()
        yield {key: figures[key] for key in ("wins", "undecided", "margins")} | {"sides": sides}


def tuning(pulse: Pulse, draft: Any, target: float) -> Iterator[Json]:
    found: list[Json] = []
    for proposal in tuner.tune(Sampler(_start_of(draft), pulse=pulse), target):
        found.append(proposal)
        yield {"proposals": tuner.ranked(found)}


def present(pulse: Pulse, state: State) -> Iterator[Json]:
    if state.winners is None:
        yield from swings.refine(Sampler(state, pulse=pulse))
    else:
        yield {**chance_of_victory(state), "swings": []}


def history(
    pulse: Pulse, battle: str, scenario: FlashpointsScenario, events: Sequence[Event[State]]
) -> Iterator[Json]:
    """The chance at the start of every turn so far."""
    starts = [state := setup(scenario)]
    for event in events:
        state = event.apply(state)
        if isinstance(event, TurnBegan):
            starts.append(state)
    known = _known_turns(battle)
    for state in starts:
        if state.turn not in known or known[state.turn][0] != state:
            known[state.turn] = state, chance_of_victory(state, pulse=pulse)
    yield {"turns": [{"turn": each.turn, **known[each.turn][1]} for each in starts]}


@lru_cache(maxsize=1)
def _known_turns(battle: str) -> dict[int, tuple[State, Json]]:
    """The chance at the start of each turn of the last battle asked about, with the state that it is for."""
    return {}


def before_the_war(pulse: Pulse, draft: Any, folders: Sequence[Path]) -> Iterator[Json]:
    if not isinstance(scenario := scenario_from_draft(draft, folders), War):
        raise Refusal("Only a war is forecast in this way.")
    yield from rest_of_the_war(pulse, war.setup(scenario))


def rest_of_the_war(pulse: Pulse, state: war.State) -> Iterator[Json]:
    for runs in (RUNS // 10, RUNS):
        yield war_outlook(state, Sampling(runs), pulse)
