"""A limit on searching. It counts steps, not seconds, so a scenario gets the same answer on any computer."""

from collections.abc import Iterator
from contextlib import contextmanager

from wartable.core.errors import Refusal

STEPS = 2_500_000
CELLS_A_STEP = 600
"""How many cells of a table take as long to fill as one step."""


class TooLarge(Refusal):
    def __init__(self) -> None:
        super().__init__(
            "This is too large to prove a best assignment for. Use fewer different CP values, fewer ties "
            "and bars, or fewer objectives; or merge small allies into one card."
        )


class Effort:
    def __init__(self, steps: int = STEPS) -> None:
        self.left = steps

    def spend(self, steps: int) -> None:
        self.left -= steps
        if self.left < 0:
            raise TooLarge

    @contextmanager
    def keeping(self, steps: int) -> Iterator[None]:
        """Set some steps aside for afterwards."""
        self.left -= steps
        try:
            yield
        finally:
            self.left += steps
