"""Handing jobs to the worker, and keeping its latest answers. Nothing here waits for it."""

import pickle
import subprocess
import sys
import time
from collections import OrderedDict
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import count
from queue import Empty, SimpleQueue
from threading import Lock, Thread
from typing import IO, Any

from wartable.screens.jobs import Job, JobStatus, Notify

MOST_TOPICS = 6
PAUSE_SECONDS = 0.15
_PICKLINGS = 10
UNPOLLED_SECONDS = 75.0
"""How long a job goes on with nobody asking. A browser lets a hidden page ask once a minute."""
STOPPED = "The forecast stopped unexpectedly. It will start again at the next change."


@dataclass
class _Entry:
    number: int
    key: object
    is_second_try: bool
    is_lost: bool = False
    """Whether the worker stopped under it, so that it starts again when it is next polled."""
    polled: float = 0
    status: JobStatus = field(
        default_factory=lambda: JobStatus(figures=None, is_rough=False, done=False, error=None, notice=None)
    )


class JobQueue:
    """Each topic has one job. A new one drops the old."""

    def __init__(self, warm_ups: Callable[[], list[Callable[[Notify], None]]] = list) -> None:
        """`warm_ups` gives the functions that each new worker runs first."""
        self._warm_ups = warm_ups
        self._entries: OrderedDict[str, _Entry] = OrderedDict()
        self._numbers, self._lock = count(), Lock()
        self._outbox: SimpleQueue[object] | None = None
        self._notice: str | None = None

    def start(self) -> None:
        """Have the worker warm up now, and not at the first job."""
        with self._lock:
            self._started_outbox()

    def poll(self, job: Job) -> JobStatus:
        """The latest from a job, which is started afresh if its key has changed."""
        with self._lock:
            entry = self._entries.get(job.topic)
            is_known = entry is not None and entry.key == job.key
            if entry is None or not is_known or entry.is_lost:
                entry = self._entries[job.topic] = _Entry(next(self._numbers), job.key, is_known)
                self._send(job.topic, entry.number, job.run, job.rough)
            entry.polled = time.monotonic()
            self._entries.move_to_end(job.topic)
            if len(self._entries) > MOST_TOPICS:
                self._drop(next(iter(self._entries)))
            return {**entry.status, "notice": self._notice}

    def pause(self) -> None:
        """Leave the cores to a tap and its drawing, which even work at the lowest priority slows."""
        if outbox := self._outbox:
            outbox.put(PAUSE_SECONDS)

    def _drop(self, topic: str) -> None:
        del self._entries[topic]
        self._send(topic, None, None)

    def _send(self, topic: str, number: int | None, run: object, rough: object = None) -> None:
        self._started_outbox().put((topic, number, run, rough))

    def _started_outbox(self) -> SimpleQueue[object]:
        if self._outbox is None:
            self._outbox = SimpleQueue()
            Thread(target=self._run_worker, args=(self._outbox,), daemon=True).start()
        return self._outbox

    def _run_worker(self, outbox: SimpleQueue[object]) -> None:
        """The worker leaves when its standard input closes, which it does however the app ends."""
        command = [sys.executable, "-P", "-m", f"{__package__}.worker"]
        low_priority = getattr(subprocess, "BELOW_NORMAL_PRIORITY_CLASS", 0)
        with (
            suppress(OSError, EOFError, pickle.UnpicklingError),
            subprocess.Popen(
                command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, creationflags=low_priority
            ) as worker,
        ):
            assert worker.stdout
            Thread(target=self._feed, args=(outbox, worker.stdin), daemon=True).start()
            while True:
                self._receive(*pickle.load(worker.stdout))
        with self._lock:
            outbox.put(None)
            self._outbox = self._notice = None
            for entry in self._entries.values():
                if not entry.status["done"]:
                    entry.is_lost = not entry.is_second_try
                    entry.status.update({"done": True, "error": STOPPED})

    def _receive(self, number: int | None, update: Any) -> None:
        """Some fields of a job's status or, with no number, the notice."""
        with self._lock:
            if number is None:
                self._notice = update
            for entry in self._entries.values():
                if entry.number == number:
                    entry.status.update(update)

    def _feed(self, outbox: SimpleQueue[object], pipe: IO[bytes]) -> None:
        with suppress(OSError, ValueError):  # the worker has gone, which its reader reports
            pickle.dump(self._warm_ups(), pipe)
            pipe.flush()
            while True:
                with suppress(Empty):
                    if (message := outbox.get(timeout=UNPOLLED_SECONDS / 10)) is None:
                        return
                    pipe.write(_pickled(message))
                    pipe.flush()
                self._drop_unpolled()

    def _drop_unpolled(self) -> None:
        """A vast battle's forecast could drain a laptop long after its page was closed."""
        with self._lock:
            for topic, entry in list(self._entries.items()):
                if not entry.status["done"] and time.monotonic() - entry.polled > UNPOLLED_SECONDS:
                    self._drop(topic)


def _pickled(message: object) -> bytes:
    """It begins again if another thread fills a state's cached property meanwhile."""
    for _ in range(_PICKLINGS):
        with suppress(RuntimeError):
            return pickle.dumps(message)
    return pickle.dumps(message)
