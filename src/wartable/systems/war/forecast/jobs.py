"""The forecasts of a war that the app runs in its worker."""

from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

from wartable.core.errors import Refusal
from wartable.core.timeline import Timeline
from wartable.files.draft import scenario_from_draft
from wartable.forecast import RUNS, Sampling
from wartable.screens.jobs import Checkpoint, DraftForecastRequest, ForecastJobs, Job, JobStatus, Poll
from wartable.systems.war.forecast import outlook
from wartable.systems.war.forecast.figure_types import Figures
from wartable.systems.war.rules.scenario import War
from wartable.systems.war.rules.state import State, setup


def before_the_war(draft: object, folders: Sequence[Path], checkpoint: Checkpoint) -> Iterator[Figures]:
    if not isinstance(scenario := scenario_from_draft(draft, folders), War):
        raise Refusal("Only a war is forecast in this way.")
    yield from rest_of_the_war(setup(scenario), checkpoint)


def rest_of_the_war(state: State, checkpoint: Checkpoint) -> Iterator[Figures]:
    for runs in (RUNS // 10, RUNS):
        yield outlook(state, Sampling(runs), checkpoint)


def _for_draft(asked: DraftForecastRequest, folders: Sequence[Path]) -> Job:
    return Job(f"draft/{asked.page}", asked, partial(before_the_war, asked.draft, folders))


def _for_battle(poll: Poll, battle: str, timeline: Timeline) -> JobStatus:
    if not isinstance(state := timeline.nest.levels[0].state, State):
        raise Refusal("This battle is not part of a war.")
    return poll(Job(f"war/{battle}", state, partial(rest_of_the_war, state)))


JOBS = ForecastJobs(for_draft=_for_draft, for_battle=_for_battle)
