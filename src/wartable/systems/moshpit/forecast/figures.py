"""An option's odds, as the figures that a GM reads."""

import math
from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from wartable.forecast import Z
from wartable.systems.moshpit.figure_types import BriefOdds, FullOdds, LengthOdds
from wartable.systems.moshpit.forecast.options import Branch, Option
from wartable.systems.moshpit.forecast.problem import Chances, Remaining
from wartable.systems.moshpit.rules.state import State

CHANCES = (*range(5, 100, 5), 99)
"""The chances of success, in percent, for which a deadline is suggested."""
_DIGITS = 12

Part = tuple[Branch, Remaining]


def in_brief(state: State, option: Option, remainders: Sequence[Remaining]) -> BriefOdds:
    """How long it takes on the battle's clock, and how likely that is to be in time."""
    return _in_brief(state, list(zip(option.branches, remainders, strict=True)))


def in_full(state: State, option: Option, remainders: Sequence[Remaining]) -> FullOdds:
    parts = list(zip(option.branches, remainders, strict=True))
    total, counts = _total_rounds(state, parts), defaultdict[int, float](float)
    for branch in option.branches:
        counts[branch.start.left] += branch.chance
    running = np.cumsum(total)
    return {
        **_in_brief(state, parts),
        "p_meet": _meetings(state, parts),
        "rounds": {str(rounds): p for rounds, p in enumerate(np.round(total, _DIGITS).tolist()) if p},
        "mean_encounters": round(sum(left * chance for left, chance in counts.items()), _DIGITS),
        "encounters": {str(left): round(counts[left], _DIGITS) for left in sorted(counts)},
        "deadline_for": {str(p): int(np.searchsorted(running, p / 100 - 1e-9)) for p in CHANCES},
        "by_length": [_if_it_takes(state, *part) for part in parts if part[0].rounds],
    }


def _if_it_takes(state: State, branch: Branch, ahead: Remaining) -> LengthOdds:
    alone = [(branch._replace(chance=1), ahead)]
    return {
        "rounds": branch.rounds,
        "chance": round(branch.chance, _DIGITS),
        "encounters": branch.start.left,
        **_in_brief(state, alone),
        "p_meet": {name: chance for name, chance in _meetings(state, alone).items() if chance},
    }


def _in_brief(state: State, parts: Sequence[Part]) -> BriefOdds:
    total, deadline = _total_rounds(state, parts), state.rules.deadline
    rounds = np.arange(len(total))
    mean = float(rounds @ total)
    figures: BriefOdds = {
        "mean_rounds": round(mean, _DIGITS - 2),
        "p_deadline": None if deadline is None else round(float(total[: deadline + 1].sum()), _DIGITS),
        "margin": None,
    }
    if parts[0][1].runs:
        # Branches with the same start share one sample, so their errors add up in full.
        shares, runs = defaultdict[int, float](float), {}
        for branch, ahead in parts:
            shares[id(ahead)] += branch.chance
            runs[id(ahead)] = ahead.runs or 1
        error = Z * math.sqrt(sum(share**2 / runs[sample] for sample, share in shares.items()))
        spread = math.sqrt(float((rounds - mean) ** 2 @ total))
        figures["margin"] = {"chance": round(error / 2, 4), "rounds": round(error * spread, 3)}
    return figures


def _total_rounds(state: State, parts: Sequence[Part]) -> Chances:
    total = np.zeros(state.clock + max(branch.rounds + len(ahead.rounds) for branch, ahead in parts))
    for branch, ahead in parts:
        first = state.clock + branch.rounds
        total[first : first + len(ahead.rounds)] += branch.chance * ahead.rounds
    return total


def _meetings(state: State, parts: Sequence[Part]) -> dict[str, float]:
    chances = np.sum([branch.chance * ahead.meet for branch, ahead in parts], axis=0)
    return dict(zip((row.name for row in state.table.rows), np.round(chances, _DIGITS).tolist(), strict=True))
