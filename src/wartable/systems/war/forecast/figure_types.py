"""The figures of a war's forecast."""

from typing_extensions import TypedDict


class BattleOdds(TypedDict):
    p_fought: float
    victory: float
    draw: float
    defeat: float


class Figures(TypedDict):
    runs: int
    endings: dict[str, float]
    """The chance of each ending."""
    results: dict[str, float]
    """The chance of each result."""
    margin: float
    """The 95% margin of error, for any ending."""
    battles: dict[str, BattleOdds]
    """Each battle's chance of being fought, and of each result if it is."""
    mean_battles: float
    assumes: list[str]
