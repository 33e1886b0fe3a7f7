"""Many battles from one state, shared among the cores. How they are shared out changes no figure."""

import time
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from hashlib import blake2b
from typing import Any, NamedTuple

from wartable.core.play import check_cancelled
from wartable.systems.flashpoints.forecast.arena_layout import ArenaLayout, Changes
from wartable.systems.flashpoints.forecast.engine import Engine, fastest
from wartable.systems.flashpoints.forecast.kernel.arena import BATCH, Arena
from wartable.systems.flashpoints.rules.state import State
from wartable.systems.flashpoints.rules.tactics.layout import lines_of

BATCH_SECONDS = 0.03
"""Short enough to stop at a moment's notice, and long enough that handing out work costs little."""


class Batch(NamedTuple):
    """For each of some battles in a row: the team that won, the last turn, and the favoured team's lead."""

    winners: list[int]
    turns: list[int]
    leads: list[int]


class Sampler:
    """`checkpoint` is called between batches, and may raise to abandon the work."""

    def __init__(
        self,
        state: State,
        seed: int = 0,
        checkpoint: Callable[[], None] = lambda: None,
        by: Engine | None = None,
    ) -> None:
        self.layout, self._engine, self._checkpoint = ArenaLayout(state), by or fastest(), checkpoint
        self._seed = int.from_bytes(blake2b(str(seed).encode(), digest_size=4).digest())
        cores = self._engine.cores
        self._arenas = [self._engine.copy(self.layout.arena, cores) for _ in range(cores)]
        self._idle = deque(self._arenas)
        self._size = 1

    def batches(self, runs: range, changes: Changes | None = None) -> Iterator[Batch]:
        """The battles of these numbers, in order. A number gives the same dice under any `changes`."""
        cores, first = len(self._arenas), runs.start
        waiting: deque[Future[Batch]] = deque()
        with ThreadPoolExecutor(cores) as pool:
            while waiting or first < runs.stop:
                while first < runs.stop and len(waiting) < 2 * cores:
                    left = runs.stop - first
                    share = max(-(-left // cores), self._size // 8)  # so that the cores finish together
                    count = min(self._size, -(-len(runs) // cores), share, left)
                    waiting.append(pool.submit(self._play, first, count, changes or {}))
                    first += count
                yield waiting.popleft().result()
                check_cancelled()
                self._checkpoint()

    def battles(self, runs: range, changes: Changes | None = None) -> Batch:
        whole = Batch([], [], [])
        for batch in self.batches(runs, changes):
            for part, more in zip(whole, batch, strict=True):
                part += more
        return whole

    def wins(self, runs: range, changes: Changes | None = None) -> int:
        """How many the favoured team wins."""
        return sum(batch.winners.count(self.layout.arena.favoured) for batch in self.batches(runs, changes))

    def total(self, part: str) -> list[int]:
        """A count, such as `survivals` or `heat`, over all the battles so far. No batch may be under way."""
        size = len(getattr(self.layout.arena, part))
        parts = (_as_list(getattr(arena, part)[:size]) for arena in self._arenas)
        return [sum(each) for each in zip(*parts, strict=True)]

    def record(self, run: int, changes: Changes | None = None) -> tuple[list[tuple[int, ...]], Batch]:
        """All that happens in one battle, and how it ends."""
        arena = self._idle[-1]
        arena.recorded = 0
        ending = self._play(run, 1, {**(changes or {}), "recording": 1})
        return list(lines_of(arena)), ending

    def after(self, run: int, changes: Changes, *parts: str) -> list[tuple[int, ...]]:
        """For each unit, some of its parts at the end of one battle. No batch may be under way."""
        self._play(run, 1, changes)
        lists = (_as_list(getattr(self._idle[-1], part)[: self.layout.arena.units]) for part in parts)
        return list(zip(*lists, strict=True))

    def _play(self, first: int, count: int, changes: Changes) -> Batch:
        arena, start = self._idle.pop(), time.perf_counter()
        _change(arena, changes)
        self._engine.play(arena, self._seed, first, count)
        batch = Batch(*(_as_list(part[:count]) for part in (arena.winner, arena.last_turn, arena.lead)))
        _change(arena, {part: getattr(self.layout.arena, part) for part in changes})
        self._idle.append(arena)
        self._size = max(1, min(int(count * BATCH_SECONDS / (time.perf_counter() - start + 1e-9)), BATCH))
        return batch


def _change(arena: Arena, changes: Changes) -> None:
    for part, value in changes.items():
        if isinstance(value, int):
            setattr(arena, part, value)
        else:
            getattr(arena, part)[: len(value)] = value


def _as_list(numbers: Any) -> list[int]:
    return numbers if isinstance(numbers, list) else list(numbers.tolist())
