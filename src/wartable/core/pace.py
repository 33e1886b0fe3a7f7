"""How one table plays, as far as forecasts go by it."""

from typing import Annotated, NamedTuple

from pydantic import AfterValidator, Field

from wartable.core.model import Model

MOST_SIDES = 12
MOST_ADDED = 12
LENGTHS = {
    f"d{sides}{f'+{added}' if added else ''}": (sides, added)
    for sides in range(2, MOST_SIDES + 1)
    for added in range(MOST_ADDED + 1)
}
"""The dice that can stand for the length of a table's fights."""


def _a_length(dice: str) -> str:
    if (spelt := dice.lower().replace(" ", "").removeprefix("1")) not in LENGTHS:
        raise ValueError(f"write one die, from d2 to d{MOST_SIDES}, plus up to {MOST_ADDED}, such as d4+2.")
    return spelt


class Pace(Model):
    scenes_won: Annotated[float, Field(ge=0, le=1)] | None = None
    """The share of its scenes that the party wins, in place of 0.7."""
    rounds: Annotated[str, AfterValidator(_a_length)] | None = None
    """The length of a fight that has none written, in place of d4+1."""


class Measure(NamedTuple):
    """What the end of one scene or encounter says of the table."""

    won: bool | None
    """None if it is not of a kind that can fail."""
    rounds: int
    """0 if they were not counted."""
