"""What each system tells the forecast of a war."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from wartable.core.outcome import Outcome, Result


class PossibleResult(NamedTuple):
    """One result that a battle can have."""

    result: Result
    chance: float
    example: Callable[[Random], Outcome]
    """One of the ways that it comes about, each as often as it should."""
