"""The best teams where ties and bars abound: branch and bound on the market's ceiling.

Wherever the market sends teams in fractions, the problem is cut in two so that neither half allows them.
"""

from collections.abc import Iterator
from math import inf

import numpy as np
from threadpoolctl import threadpool_limits  # type: ignore[import-untyped]

from wartable.forecast.control_points.effort import Effort, TooLarge
from wartable.forecast.control_points.market import Market, Numbers, Terms
from wartable.forecast.control_points.problem import Problem
from wartable.forecast.control_points.seating import Seats

_TOLERANCE = 1e-9
_MAX_CELLS = 20_000_000


def haggle(problem: Problem, effort: Effort) -> Seats | None:
    """The best seats; `None` if every choice gains minus infinity. Raises `TooLarge`."""
    pieces, targets = problem.pieces, problem.targets
    points, whole = [piece.points for piece in pieces], _terms(problem)
    # Each target gains from 0 to 1, or minus infinity, so every sound assignment beats this.
    to_beat, seats, waiting = -0.5, None, [(whole, inf)]
    step = _least_step(whole.gains)
    market = Market(points, whole, -10.0 * len(targets), effort)
    with threadpool_limits(limits=1, user_api="blas"):  # threads only slow down products so small
        while waiting:
            terms, known = waiting.pop()
            if known <= to_beat or (ceiling := market.ceiling(terms, to_beat, known)) <= to_beat:
                continue
            sent, bought = market.mixture(terms)
            places = {at: sent[at].argmax() for at in range(len(pieces)) if sent[at].any()}
            totals = np.bincount(list(places.values()), [points[at] for at in places], len(targets))
            gain = sum(row[: int(total) + 1].max() for row, total in zip(whole.gains, totals, strict=True))
            if gain > to_beat:
                to_beat = gain + max(step - _TOLERANCE, _TOLERANCE)
                seats = {pieces[at].name: targets[place].name for at, place in places.items()}
            if ceiling > to_beat:
                waiting += [(half, ceiling) for half in _halves(terms, sent, bought)]
    return seats


def _terms(problem: Problem) -> Terms:
    """With the gains brought between 0 and 1, which changes no choice."""
    may_go = np.array([[each.name in piece.may_go for each in problem.targets] for piece in problem.pieces])
    most = min(max(each.needs[-1] for each in problem.targets), sum(each.points for each in problem.pieces))
    if may_go.size * most > _MAX_CELLS:
        raise TooLarge
    gains = np.full((len(problem.targets), most + 1), -inf)
    for row, target in zip(gains, problem.targets, strict=True):
        least = min(gain for gain in target.gains if gain > -inf)
        for need, gain in zip(target.needs, target.gains, strict=True):
            row[need : need + 1] = gain - least
    return Terms(may_go, gains / (max(gains.max(), 0) or 1))


def _least_step(gains: Numbers) -> float:
    """What every gain is a multiple of, as with worths on a die; or 0. Nothing can be better by less."""
    scaled = np.arange(1, 1000)[:, None] * np.unique(gains[gains > -inf])
    fitting = np.flatnonzero((abs(scaled - scaled.round()) < 1e-11).all(axis=1))
    return 1 / (int(fitting[0]) + 1) if len(fitting) else 0


def _halves(terms: Terms, sent: Numbers, bought: Numbers) -> Iterator[Terms]:
    """By the total of the target that is most in doubt, or else by a piece. The likelier half comes last."""
    up_to = bought.cumsum(axis=1)
    doubt = np.minimum(up_to, up_to[:, -1:] - up_to)
    if doubt.any():
        target, total = np.unravel_index(doubt.argmax(), doubt.shape)
        is_low = np.arange(doubt.shape[1]) <= total
        for ruled_out in (is_low, ~is_low) if up_to[target, total] > 0.5 else (~is_low, is_low):
            gains = terms.gains.copy()
            gains[target, ruled_out] = -inf
            yield terms._replace(gains=gains)
        return
    if not (elsewhere := np.sort(sent)[:, -2]).any():
        raise TooLarge  # rounding errors have left a gap that nothing closes
    piece = elsewhere.argmax()
    is_likeliest = np.arange(sent.shape[1]) == sent[piece].argmax()
    for allowed in (~is_likeliest, is_likeliest):
        may_go = terms.may_go.copy()
        may_go[piece] &= allowed
        yield terms._replace(may_go=may_go)
