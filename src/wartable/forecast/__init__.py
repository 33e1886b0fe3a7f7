"""The odds of a whole battle. Each system has a `Forecaster`."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, TypeVar

from wartable.core.catalog import package_named
from wartable.core.scenario import Scenario
from wartable.core.system import Json
from wartable.forecast.possible_results import PossibleResult

C = TypeVar("C", bound=Scenario)

RUNS = 20_000
MAX_RUNS = 100_000_000
Z = 1.959964
"""Standard errors to a margin of error: the true figure is within it 19 times in 20."""


@dataclass(frozen=True, slots=True)
class Sampling:
    """How to sample, for a forecast that cannot be exact."""

    runs: int = RUNS
    seed: int = 0
    tell: Callable[[str], None] = lambda progress: None
    """Takes a line of progress, or a notice, for whoever is waiting."""
    party: bool = False
    """Flashpoints: also weigh what difference the party makes."""
    tune: float | None = None
    """Flashpoints: also propose changes to the armies that give the party's side this chance."""


@dataclass(frozen=True, slots=True)
class Report:
    figures: Json
    """What `wartable forecast --json` prints."""
    text: str
    """The same for a person to read."""


@dataclass(frozen=True)
class Forecaster(Generic[C]):
    """How a system forecasts a scenario of the type `C`."""

    report: Callable[[C, Sampling], Report]
    results: Callable[[C, Sampling], list[PossibleResult]] = lambda scenario, sampling: []
    """How it can come out, for the forecast of a war that it is in."""
    assumes: str = ""
    """What those results take for granted."""


def report(scenario: Scenario, sampling: Sampling) -> Report:
    """The forecast of a scenario before it is played. Raises `Refusal` if it is too large."""
    return package_named(scenario.system).forecast().report(scenario, sampling)
