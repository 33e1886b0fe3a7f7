"""The errors that Wartable reports to its user."""

from collections.abc import Sequence
from dataclasses import dataclass

Location = tuple[str | int, ...]
"""The keys and list positions that lead to a value in a scenario."""


class Refusal(Exception):
    """Something was not done, and nothing changed. The message says why, in the players' words."""

    on_screen = ""
    """The same for somebody who tapped a button, if the message names a key that only a script would know."""


class Unreadable(Refusal):
    """A command that could not be understood, as against one that the rules do not allow."""


@dataclass(frozen=True, slots=True)
class Fault:
    """Something wrong in a scenario, and how to mend it."""

    location: Location
    message: str
    row: int | None = None
    """The line within a block of text, counted from 0."""
    missing: str | None = None
    """The name that was looked for in vain, if that is the fault."""


class ScenarioError(Refusal):
    """A scenario that cannot be played. `faults` has one `file:line: what is wrong` for each fault."""

    def __init__(self, faults: Sequence[str]) -> None:
        super().__init__("\n".join(faults))
        self.faults = list(faults)
