"""Which pieces fill the places that the search has asked for, so that no bar is broken.

Pieces of one size differ only in where they may go. So the search asks for "two of size 3 here", and
this finds which two, moving pieces that it seated earlier if that makes room: a bipartite matching.
"""

from collections.abc import Sequence

from wartable.forecast.control_points.effort import Effort
from wartable.forecast.control_points.problem import Piece

Seats = dict[str, str]
"""Each seated piece's name, and its target's."""


def seat(pieces: Sequence[Piece], seats: Seats, target: str, effort: Effort) -> bool:
    """Add one of `pieces` to `target`, leaving every other target as many as it had."""
    tried = {target}

    def fill(place: str) -> bool:
        effort.spend(1 + len(pieces) // 8)
        able = [piece.name for piece in pieces if place in piece.may_go]
        for name in able:
            if name not in seats:
                seats[name] = place
                return True
        for name in able:
            if (old := seats[name]) not in tried:
                tried.add(old)
                if fill(old):
                    seats[name] = place
                    return True
        return False

    return fill(target)
