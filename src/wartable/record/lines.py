"""The lines of play in a battle's file. Each step names the one before it, so together they form a tree."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

SLIP = 2
"""So many steps, undone and replaced, are a slip and not a line of play."""

Parents = Mapping[int, int | None]


@dataclass(frozen=True, slots=True)
class SideLine:
    """A line of play other than the present one."""

    id: int
    """That of its last step."""
    fork: int
    """How many steps it shares with the present line."""
    steps: tuple[int, ...]
    """Those that follow."""


def steps_to(last: int | None, parents: Parents, known: Collection[int] = ()) -> list[int]:
    """The steps that lead to `last`, in order, from the start or from just after a `known` one."""
    steps = []
    while last is not None and last not in known:
        steps.append(last)
        last = parents[last]
    return steps[::-1]


def side_lines(parents: Parents, present: Sequence[int], kept: Collection[int]) -> list[SideLine]:
    """The newest first. A slip is left out, unless it is `kept`."""
    positions = {step: position for position, step in enumerate(present, 1)}
    ends = parents.keys() - parents.values() - positions.keys()
    listed, found = set(present), []
    for end in sorted(ends, key=lambda end: (end in kept, end), reverse=True):
        if len(own := steps_to(end, parents, listed)) > SLIP or end in kept:
            listed.update(own)
            steps = steps_to(end, parents, positions)
            found.append(SideLine(end, positions.get(parents[steps[0]] or 0, 0), tuple(steps)))
    return sorted(found, key=lambda line: -line.id)
