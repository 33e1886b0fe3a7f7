"""Which job runs. The one that has had least time does, so a quick question never waits for a long one."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from threading import Condition


class Scheduler:
    """Jobs are threads, of which one runs at a time."""

    def __init__(self) -> None:
        self._change = Condition()
        self._seconds: dict[object, float] = {}
        self._running: object = None
        self._since = 0.0

    @contextmanager
    def running(self) -> Iterator[Callable[[], None]]:
        """Wait for a turn to run. The function that this gives lets other jobs run for a while."""
        job = object()
        self._wait_for_turn(job)
        try:
            yield lambda: self._wait_for_turn(job)
        finally:
            with self._change:
                del self._seconds[job]
                self._run_next()

    def _wait_for_turn(self, job: object) -> None:
        with self._change:
            self._seconds.setdefault(job, 0)
            if self._running is job:
                self._seconds[job] += time.perf_counter() - self._since
            if self._running in (job, None):
                self._run_next()
            self._change.wait_for(lambda: self._running is job)

    def _run_next(self) -> None:
        self._running = min(self._seconds, key=self._seconds.__getitem__, default=None)
        self._since = time.perf_counter()
        self._change.notify_all()
