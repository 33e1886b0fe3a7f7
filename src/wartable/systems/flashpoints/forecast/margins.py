"""Margins of error for sampled chances, at 95% confidence."""

from math import sqrt

from wartable.forecast import Z
from wartable.systems.flashpoints.forecast.figures import Chance


def margin(hits: int, runs: int) -> float:
    """To the farther end of Wilson's interval, so that even a chance of none in so many has a margin."""
    share, prior = hits / runs, Z * Z / runs
    centre = (share + prior / 2) / (1 + prior)
    return abs(centre - share) + Z * sqrt(share * (1 - share) / runs + prior / (4 * runs)) / (1 + prior)


def chance(hits: int, runs: int) -> Chance:
    return {"chance": hits / runs, "margin": margin(hits, runs)}


def paired_margin(gained: int, lost: int, runs: int) -> float:
    """For the difference between two branches played with the same dice (Bonett and Price's interval).

    `gained` battles were won in the first branch alone, and `lost` in the second alone.
    """
    up, down = (gained + 1) / (runs + 2), (lost + 1) / (runs + 2)
    return Z * sqrt((up + down - (up - down) ** 2) / (runs + 2))
