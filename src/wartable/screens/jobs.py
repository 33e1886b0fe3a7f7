"""Forecasts that are too slow for a request. They run in the worker process, and a screen polls for them."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any

from pydantic import Field
from typing_extensions import TypedDict

from wartable.core.model import Model, Name
from wartable.core.timeline import Timeline

Checkpoint = Callable[[], None]
"""A job calls this often. It lets other jobs run, and raises if the job is no longer wanted."""
Notify = Callable[[str | None], None]
"""Shows a notice beside every forecast, or with `None` takes it away."""


@dataclass(frozen=True, slots=True)
class Job:
    topic: str
    """Each topic, such as one battle's present chance, has one job at a time."""
    key: object
    """All that the figures depend on. A job with an equal key is not started again."""
    run: Callable[[Checkpoint], Iterator[object]]
    """Yields the figures again and again, better each time. It is pickled, so it cannot be a lambda."""
    rough: Callable[[Checkpoint], Iterator[object]] | None = None
    """The like, for something to show if the worker is slow to warm up. It must not need the warm-up."""


class JobStatus(TypedDict):
    """The latest from a job."""

    figures: Any
    """What it last yielded, or null before that."""
    is_rough: bool
    """Whether those are only a stand-in, while the worker warms up."""
    done: bool
    error: str | None
    notice: str | None
    """Why forecasts are slow just now."""


Poll = Callable[[Job], JobStatus]
"""Starts a job unless it has been started, and returns its status without waiting."""


class DraftForecastRequest(Model):
    draft: Any
    page: Name
    """Tells one open page from another, so that neither drops the other's work."""
    target: Annotated[float, Field(gt=0, lt=1)] | None = None
    """With it, proposals that would give the party this chance, in place of the forecast."""
    brief: bool = False
    """Only who wins, and sooner."""


@dataclass(frozen=True, kw_only=True)
class ForecastJobs:
    """A system's jobs, for its editor and for the GM's screen."""

    for_draft: Callable[[DraftForecastRequest, Sequence[Path]], Job]
    """It is also given the folders that hold the battles which a draft may name."""
    for_battle: Callable[[Poll, str, Timeline], object]
    """The reply about a battle in play, given its id."""
    warm_up: Callable[[Notify], None] | None = None
    """What the worker does when it starts, before any job's `run`."""
    is_first_time: Callable[[], bool] = lambda: False
    """Whether that has never been done on this computer, and is so slow that it should begin with the app."""
