"""Slow work for the players' devices, done so that it cannot crowd out the GM's."""

import asyncio
from collections import Counter
from collections.abc import Callable
from time import monotonic
from typing import TypeVar

from starlette.concurrency import run_in_threadpool

from wartable.core.errors import Refusal
from wartable.web.access import Caller

MAX_WAITING = 4
T = TypeVar("T")


class TooMany(Refusal):
    pass


class PlayerJobs:
    """The players' jobs run one at a time, each followed by as long a rest. The GM's never wait."""

    def __init__(self) -> None:
        self._turn = asyncio.Lock()
        self._waiting: Counter[str | None] = Counter()

    async def take(self, caller: Caller, job: Callable[[], T]) -> T:
        if caller.is_gm:
            return await run_in_threadpool(job)
        if self._waiting[caller.device] >= MAX_WAITING:
            raise TooMany("That is too many requests at once. Wait a moment.")
        self._waiting[caller.device] += 1
        try:
            await self._turn.acquire()
            began = monotonic()
            try:
                return await run_in_threadpool(job)
            finally:
                asyncio.get_running_loop().call_later(monotonic() - began, self._turn.release)
        finally:
            self._waiting[caller.device] -= 1
