"""The battles that the app has open. Each has a thread, which alone touches its referee and its file."""

import asyncio
from collections import OrderedDict, deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import TypeVar

from wartable.core.errors import Refusal
from wartable.core.nest import Nest
from wartable.core.play import monitored
from wartable.record.data_folder import DataFolder
from wartable.referee import Referee
from wartable.web.conflicts import Changes
from wartable.web.snapshot import Snapshot
from wartable.web.watchers import Watchers

MOST_OPEN = 6
T = TypeVar("T")


class Cancelled(Refusal):
    def __init__(self) -> None:
        super().__init__("That was cancelled. Nothing has changed.")


class OpenBattle:
    """One battle, for use on its own thread. Others may read `snapshot` and `progress`, and `cancel`."""

    def __init__(self, battle_id: str, folder: DataFolder, watchers: Watchers) -> None:
        self.id, self._folder, self._watchers = battle_id, folder, watchers
        self.snapshot: Snapshot | None = None
        self.progress: str | None = None
        """How far a long command has got. It is for the GM alone."""
        self.changes = Changes()
        self.taps: deque[str] = deque(maxlen=500)
        """The ids of the latest taps that were carried out."""
        self._referee: Referee | None = None
        self._is_cancelled = self._is_closing = False

    @property
    def referee(self) -> Referee:
        if self._referee is None:
            self._referee = Referee.open(self._folder.battle(self.id))
        return self._referee

    @property
    def is_published(self) -> bool:
        """Whether the snapshot is of the battle as the referee now has it."""
        last, referee = self.snapshot, self.referee
        return last is not None and last.timeline is referee.timeline and last.dice is referee.dice

    def refresh(self) -> Snapshot:
        """The battle as it is on the disk, which another program may have changed."""
        self.referee.catch_up()
        if self.snapshot and self.is_published:
            return self.snapshot
        self.snapshot = Snapshot.of(self.referee)
        self._watchers.wake()
        return self.snapshot

    def carry_out(self, request: object, *, past_asides: bool = False) -> str | None:
        """As the referee does, but showing progress and open to `cancel` until the writing begins."""
        self._is_cancelled = False
        try:
            with monitored(self):
                return self.referee.carry_out(request, past_asides=past_asides)
        finally:
            self._show_progress(None)

    def cancel(self, *, closing: bool = False) -> None:
        """Stop the command that is running and, if `closing`, those that are waiting."""
        self._is_cancelled = True
        self._is_closing |= closing

    def check_cancelled(self) -> None:
        if self._is_cancelled or self._is_closing:
            raise Cancelled

    def step_ended(self, state: object) -> None:
        if isinstance(state, Nest):
            self._show_progress(f"Writing the log: {state.inner.progress}")
        else:
            self._show_progress(f"Playing: {self.referee.system.progress(state)}")

    def close(self) -> None:
        """If it has changed since its last backup, it gets another."""
        referee, self._referee, self.snapshot, self._is_closing = self._referee, None, None, False
        if referee:
            referee.close()

    def _show_progress(self, words: str | None) -> None:
        if words != self.progress:
            self.progress = words
            self._watchers.wake(gm_of=self.id)


class _BattleThread:
    def __init__(self, battle: OpenBattle) -> None:
        self.battle = battle
        self._executor = ThreadPoolExecutor(1, thread_name_prefix=f"battle {battle.id}")
        self._job: Future[object] | None = None
        self._refresh: Future[Snapshot] | None = None

    @property
    def has_job(self) -> bool:
        return self._job is not None and not self._job.done()

    @property
    def is_idle(self) -> bool:
        return not self.has_job and (self._refresh is None or self._refresh.done())

    def submit(self, job: Callable[[OpenBattle], T]) -> Future[T]:
        self._job = future = self._executor.submit(job, self.battle)  # type: ignore[assignment]
        return future

    def refresh(self) -> Future[Snapshot]:
        """Readers share one that has not yet begun."""
        if self._refresh is None or self._refresh.running() or self._refresh.done():
            self._refresh = self._executor.submit(self.battle.refresh)
        return self._refresh

    def stop(self) -> Future[None]:
        self.battle.cancel(closing=True)
        closed = self.submit(OpenBattle.close)
        self._executor.shutdown(wait=False)
        return closed


class BattleThreads:
    """For use on the event loop, which never waits for a battle but by `await`."""

    def __init__(self, folder: DataFolder, watchers: Watchers) -> None:
        self._folder, self._watchers = folder, watchers
        self._threads: OrderedDict[str, _BattleThread] = OrderedDict()

    async def snapshot(self, battle_id: str) -> Snapshot:
        """The battle as it stands. While a command runs, that is as it was before the command."""
        thread = self._thread(battle_id)
        if thread.has_job and (published := thread.battle.snapshot):
            return published
        return await _result(thread.refresh())

    async def run(self, battle_id: str, job: Callable[[OpenBattle], T]) -> T:
        """Do a job on the battle's thread, after those that came before it."""
        return await _result(self._thread(battle_id).submit(job))

    def progress(self, battle_id: str) -> str | None:
        thread = self._threads.get(battle_id)
        return thread.battle.progress if thread else None

    def cancel(self, battle_id: str) -> None:
        if thread := self._threads.get(battle_id):
            thread.battle.cancel()

    async def delete(self, battle_id: str) -> None:
        def close_and_delete(battle: OpenBattle) -> None:
            battle.close()
            self._folder.delete(battle_id)

        self._thread(battle_id).battle.cancel(closing=True)
        await self.run(battle_id, close_and_delete)
        self._watchers.wake()

    async def close_all(self) -> None:
        closing = [thread.stop() for thread in self._threads.values()]
        self._threads.clear()
        await asyncio.gather(*map(_result, closing))

    def _thread(self, battle_id: str) -> _BattleThread:
        if battle_id not in self._threads:
            self._make_room()
            self._threads[battle_id] = _BattleThread(OpenBattle(battle_id, self._folder, self._watchers))
        self._threads.move_to_end(battle_id)
        return self._threads[battle_id]

    def _make_room(self) -> None:
        """Those that would not open go first, and then the least recently used. A busy one stays."""
        idle = [thread.battle for thread in self._threads.values() if thread.is_idle]
        idle.sort(key=lambda battle: battle.snapshot is not None)
        for battle in idle[: max(len(self._threads) + 1 - MOST_OPEN, 0)]:
            self._threads.pop(battle.id).stop()


async def _result(future: Future[T]) -> T:
    """A caller who goes away does not take the job with them, since others may be waiting for it."""
    return await asyncio.shield(asyncio.wrap_future(future))
