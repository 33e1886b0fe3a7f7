"""Spending a budget on ranks and counts (S2). It knows only numbers."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from heapq import nsmallest
from math import inf, log
from typing import NamedTuple

DOZEN = 12
_COMBINATIONS = 1200
"""About how many whole fights are compared."""
_AS_GOOD = 0.97
"""Where entries share a budget, a fight that spends this much of the most may win by its better shape."""
_SLACK = 1e-6


@dataclass(frozen=True, slots=True)
class Slot:
    """What may be chosen for one entry. What is not open has one choice."""

    costs: Sequence[float]
    """Of one creature at each rank, rising."""
    counts: Sequence[float]
    """Rising."""
    usual_count: float
    weight: float
    """How much of the budget one creature should have, beside those of the other entries."""
    leads: bool = False
    """Whether no other entry whose rank is open may cost more."""


class Choice(NamedTuple):
    rank: int
    """A place in the slot's `costs`."""
    size: int
    """A place in its `counts`."""


class _Fight(NamedTuple):
    spent: float
    heads: float
    misfit: float
    choices: tuple[Choice, ...]


def least(slots: Sequence[Slot]) -> float:
    return sum(slot.costs[0] * slot.counts[0] for slot in slots)


def can_afford(slots: Sequence[Slot], budget: float) -> bool:
    return least(slots) <= budget + _SLACK


def spend(slots: Sequence[Slot], budget: float) -> tuple[Choice, ...]:
    """The lowest of everything if nothing fits. Otherwise no rank or count in it could be one higher."""
    if not can_afford(slots, budget):
        return (Choice(0, 0),) * len(slots)
    search = _Search(slots, budget)
    fights = [fight for fight in search.likely_fights() if search.is_led(fight.choices, clearly=True)]
    enough = max((fight.spent for fight in fights), default=0) * (_AS_GOOD if len(search.open) > 1 else 1)
    best = min((f for f in fights if f.spent + _SLACK >= enough), key=lambda f: f.misfit, default=None)
    return search.topped_up(best.choices if best else search.shared_out())


class _Search:
    def __init__(self, slots: Sequence[Slot], budget: float) -> None:
        self.slots, self.budget = slots, budget + _SLACK
        self.most_heads = max(DOZEN, sum(slot.counts[0] for slot in slots))
        self.open = [slot for slot in slots if len(slot.costs) * len(slot.counts) > 1]
        free = budget - least(slots) + least(self.open)
        self.per_weight = free / (sum(slot.weight * slot.usual_count for slot in self.open) or 1)
        ranked = [(at, slot) for at, slot in enumerate(slots) if len(slot.costs) > 1]
        self.leaders = [at for at, slot in ranked if slot.leads]
        self.followers = [at for at, slot in ranked if not slot.leads]

    def misfit(self, slot: Slot, choice: Choice) -> float:
        """How far a choice is from the entry's share of the budget, and from its usual count."""
        count, share = slot.counts[choice.size], self.per_weight * slot.weight * slot.usual_count
        off_share = log((slot.costs[choice.rank] * count + _SLACK) / (share + _SLACK))
        return off_share**2 + log(count / slot.usual_count) ** 2 / 2

    def is_led(self, choices: Sequence[Choice], *, clearly: bool = False) -> bool:
        """Whether no follower outranks a leader. To be `clearly` led, none that could be lower equals one."""
        leader = min((self.slots[at].costs[choices[at].rank] for at in self.leaders), default=inf)
        followers = ((self.slots[at].costs[choices[at].rank], choices[at].rank) for at in self.followers)
        return all(cost < leader if clearly and rank else cost <= leader for cost, rank in followers)

    def likely_fights(self) -> list[_Fight]:
        """Every fight within the limits that is made of each entry's best-shaped choices."""
        kept, fights = int(_COMBINATIONS ** (1 / max(len(self.open), 1))), [_Fight(0, 0, 0, ())]
        for slot in self.slots:
            options = nsmallest(kept, self._options(slot, kept), key=lambda option: option.misfit)
            fights = [
                _Fight(spent + o.spent, heads + o.heads, misfit + o.misfit, choices + o.choices)
                for spent, heads, misfit, choices in fights
                for o in options
                if spent + o.spent <= self.budget and heads + o.heads <= self.most_heads
            ]
        return fights

    def _options(self, slot: Slot, kept: int) -> Iterator[_Fight]:
        """For each count, the ranks around the entry's share."""
        money = self.budget - least(self.slots) + least([slot])
        room = self.most_heads - sum(each.counts[0] for each in self.slots) + slot.counts[0]
        share, reach = self.per_weight * slot.weight * slot.usual_count, kept // len(slot.counts) + 1
        for place, count in enumerate(count for count in slot.counts if count <= room):
            too_high = bisect_right(slot.costs, money / count)
            middle = min(bisect_right(slot.costs, share / count), too_high)
            for rank in range(max(middle - reach, 0), min(middle + reach, too_high)):
                choice = Choice(rank, place)
                yield _Fight(slot.costs[rank] * count, count, self.misfit(slot, choice), (choice,))

    def shared_out(self) -> list[Choice]:
        """The fewest creatures, each with its share of what is spare. It is always within the budget."""
        ranked = [slot for slot in self.slots if len(slot.costs) > 1]
        spare = (self.budget - least(self.slots)) / (sum(s.weight * s.counts[0] for s in ranked) or 1)
        return [
            Choice(max(bisect_right(slot.costs, slot.costs[0] + spare * slot.weight) - 1, 0), 0)
            for slot in self.slots
        ]

    def topped_up(self, start: Sequence[Choice]) -> tuple[Choice, ...]:
        """Raises ranks and counts while any can be, those furthest below their share first."""
        choices = list(start)
        while True:
            for _, at, raised in sorted(self._raises(choices)):
                if self.slots[at].leads or self.is_led([*choices[:at], raised, *choices[at + 1 :]]):
                    choices[at] = raised
                    break
            else:
                return tuple(choices)

    def _raises(self, choices: Sequence[Choice]) -> Iterator[tuple[float, int, Choice]]:
        pairs = list(zip(self.slots, choices, strict=True))
        money = self.budget - sum(slot.costs[rank] * slot.counts[count] for slot, (rank, count) in pairs)
        room = self.most_heads - sum(slot.counts[count] for slot, (_, count) in pairs)
        for at, (slot, (rank, count)) in enumerate(pairs):
            cost, heads = slot.costs[rank], slot.counts[count]
            behind = cost * heads / (slot.weight * slot.usual_count)
            if rank + 1 < len(slot.costs) and (slot.costs[rank + 1] - cost) * heads <= money:
                yield behind, at, Choice(rank + 1, count)
            if count + 1 < len(slot.counts) and cost <= money and room >= 1:
                yield behind * heads / slot.usual_count, at, Choice(rank, count + 1)
