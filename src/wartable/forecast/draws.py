"""What each system tells the forecast of a war. It offers `results` and `ASSUMES` in its own `draws.py`."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from wartable.core.outcome import Outcome, Result


class Draw(NamedTuple):
    """One result that a battle can have."""

    result: Result
    chance: float
    example: Callable[[Random], Outcome]
    """One of the ways that it comes about, each as often as it should."""
