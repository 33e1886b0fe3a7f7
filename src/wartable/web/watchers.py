"""The screens that are open, and waking them when there may be something new to send."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field


@dataclass(frozen=True, slots=True, eq=False)
class Watcher:
    """An open screen: a player's device, or the GM's screen for a battle."""

    device: str | None = None
    battle: str | None = None
    signal: asyncio.Event = field(default_factory=asyncio.Event)
    loop: asyncio.AbstractEventLoop = field(default_factory=asyncio.get_running_loop)


class Watchers:
    """They come and go on the event loop. Any thread may count or wake them."""

    def __init__(self) -> None:
        self._all: tuple[Watcher, ...] = ()

    @contextmanager
    def including(self, watcher: Watcher) -> Iterator[None]:
        self._all += (watcher,)
        self.wake()
        try:
            yield
        finally:
            self._all = tuple(each for each in self._all if each is not watcher)
            self.wake()

    def count_on(self, device: str) -> int:
        return sum(each.device == device for each in self._all)

    def gm_has_open(self, battle_id: str | None) -> bool:
        return battle_id is not None and any(each.battle == battle_id for each in self._all)

    def wake(self, gm_of: str | None = None) -> None:
        """All of them, or only the GM's screens for one battle."""
        for each in self._all:
            if gm_of in (None, each.battle):
                with suppress(RuntimeError):  # the app is stopping, and its loop has closed
                    each.loop.call_soon_threadsafe(each.signal.set)
