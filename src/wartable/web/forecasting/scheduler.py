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
        self._holder: object = None
        self._since = 0.0

    @contextmanager
    def held(self) -> Iterator[Callable[[], None]]:
        """Wait for the floor. The function that this gives lets the others have it for a while."""
        job = object()
        self._wait_for_turn(job)
        try:
            yield lambda: self._wait_for_turn(job)
        finally:
            with self._change:
                del self._seconds[job]
                self._hand_on()

    def _wait_for_turn(self, job: object) -> None:
        with self._change:
            self._seconds.setdefault(job, 0)
            if self._holder is job:
                self._seconds[job] += time.perf_counter() - self._since
            if self._holder in (job, None):
                self._hand_on()
            self._change.wait_for(lambda: self._holder is job)

    def _hand_on(self) -> None:
        self._holder = min(self._seconds, key=self._seconds.__getitem__, default=None)
        self._since = time.perf_counter()
        self._change.notify_all()
