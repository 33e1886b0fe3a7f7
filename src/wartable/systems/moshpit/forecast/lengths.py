"""How long a fight is expected to take (M6, M17)."""

from collections import Counter
from collections.abc import Mapping
from functools import lru_cache

from wartable.dice.notation import parse
from wartable.systems.moshpit.rules.scenario import DEFAULT_ROUNDS, Foe, Moshpit, Row

Lengths = Mapping[int, float]
"""The chance of each number of rounds."""


def usual_rounds(scenario: Moshpit) -> str:
    """The dice for a fight that has no length written."""
    return (scenario.pace and scenario.pace.rounds) or DEFAULT_ROUNDS


def lengths_of(foe: Foe | None, usual: str) -> Lengths:
    if isinstance(foe, Row) and foe.event:
        return {1: 1.0}
    return _lengths(foe.rounds if foe and foe.rounds else usual)


def lasting(lengths: Lengths, at_least: int) -> Lengths:
    """For a fight that has got to round `at_least`. One that has outrun its guess is taken to end there."""
    left = {rounds: chance for rounds, chance in lengths.items() if rounds >= at_least} or {at_least: 1.0}
    whole = sum(left.values())
    return {rounds: chance / whole for rounds, chance in left.items()}


def mean(lengths: Lengths) -> float:
    return sum(rounds * chance for rounds, chance in lengths.items())


@lru_cache(maxsize=512)
def _lengths(dice: str) -> Lengths:
    ways = Counter[int]()
    for total, number in parse(dice).ways().items():
        ways[max(total, 1)] += number
    whole = ways.total()
    return {rounds: ways[rounds] / whole for rounds in sorted(ways)}
