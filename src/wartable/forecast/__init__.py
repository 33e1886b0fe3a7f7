"""The odds of a whole battle. Each system has a `Forecaster`."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple

from typing_extensions import TypeVar

from wartable.core.catalog import package_named
from wartable.core.scenario import Scenario
from wartable.forecast.possible_results import PossibleResult

C = TypeVar("C", bound=Scenario)
F = TypeVar("F", bound=Mapping[str, Any], default=Any)
"""The `TypedDict` of a system's forecast figures."""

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
    """Also work out what difference the party makes, in a system that can."""
    tune: float | None = None
    """Also propose changes that give the party's side this chance, in a system that can."""
    party_if_quick: bool = False
    """As `party`, unless that would keep a person waiting."""


@dataclass(frozen=True, slots=True)
class Report(Generic[F]):
    figures: F
    """What `wartable forecast --json` prints."""
    text: str
    """The same for a person to read."""


class Headline(NamedTuple):
    """A forecast in brief, for a bundled scenario's card on the home page."""

    line: str
    chances: Sequence[float]
    """The lengths of the card's bars, the shortest first."""
    exact: bool


@dataclass(frozen=True)
class Forecaster(Generic[C, F]):
    """How a system forecasts a scenario of the type `C`, as figures of the type `F`."""

    report: Callable[[C, Sampling], Report[F]]
    results: Callable[[C, Sampling], list[PossibleResult]] = lambda scenario, sampling: []
    """How it can come out, for the forecast of a war that it is in."""
    assumes: str = ""
    """What those results take for granted."""
    headline: Callable[[F], Headline] | None = None
    """Takes figures that were made with `Sampling.party`. A system that bundles scenarios needs one."""
    basis: str = ""
    """Where the figures in its headlines come from, for the foot of its shelf."""


def report(scenario: Scenario, sampling: Sampling) -> Report:
    """The forecast of a scenario before it is played. Raises `Refusal` if it is too large."""
    return package_named(scenario.system).forecast().report(scenario, sampling)
