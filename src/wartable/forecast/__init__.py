"""The odds of a whole battle. Each system's are in the package of its name, which offers a `report`."""

from collections.abc import Callable
from dataclasses import dataclass
from importlib import import_module

from wartable.core.scenario import Scenario
from wartable.core.system import Json, folder_for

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


def report(scenario: Scenario, sampling: Sampling) -> Report:
    """The forecast of a scenario before it is played. Raises `Refusal` if it is too large."""
    made: Report = import_module(f"{__name__}.{folder_for(scenario.system)}").report(scenario, sampling)
    return made
