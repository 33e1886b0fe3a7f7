"""Handing jobs to the worker, and keeping its latest answers. Nothing here waits for it."""

import pickle
import subprocess
import sys
import time
from collections import OrderedDict
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import count
from queue import Empty, SimpleQueue
from threading import Lock, Thread
from typing import Any

from wartable.core.system import Json

MOST_TOPICS = 6
PATIENCE = 75.0
"""Seconds that a job goes on with nobody asking. A browser lets a hidden page ask once a minute."""
STOPPED = "The forecast stopped unexpectedly. It will start again at the next change."


@dataclass
class _Job:
    number: int
    gist: object
    is_second_try: bool
    is_lost: bool = False
    """Whether the worker stopped under it, so that it starts again when it is next asked after."""
    asked: float = 0
    answer: Json = field(default_factory=lambda: {"figures": None, "done": False, "error": None})


class Dispatch:
    """Each topic, such as one battle's present chance, has one job. A new one drops the old."""

    def __init__(self) -> None:
        self._jobs: OrderedDict[str, _Job] = OrderedDict()
        self._numbers, self._lock = count(), Lock()
        self._outbox: SimpleQueue[Any] | None = None
        self._notice: str | None = None

    def answer(self, topic: str, gist: object, job: str, *arguments: Any) -> Json:
        """The latest from one of the functions in `jobs`, started afresh if the `gist` has changed."""
        with self._lock:
            is_known = topic in self._jobs and self._jobs[topic].gist == gist
            if not is_known or self._jobs[topic].is_lost:
                self._jobs[topic] = _Job(next(self._numbers), gist, is_second_try=is_known)
                self._send(topic, self._jobs[topic].number, job, arguments)
            self._jobs[topic].asked = time.monotonic()
            self._jobs.move_to_end(topic)
            if len(self._jobs) > MOST_TOPICS:
                self._send(self._jobs.popitem(last=False)[0], None, None, ())
            return {**self._jobs[topic].answer, "notice": self._notice}

    def _send(self, *message: Any) -> None:
        if self._outbox is None:
            self._outbox = SimpleQueue()
            Thread(target=self._run_worker, args=(self._outbox,), daemon=True).start()
        self._outbox.put(message)

    def _run_worker(self, outbox: SimpleQueue[Any]) -> None:
        """The worker leaves when its standard input closes, which it does however the app ends."""
        command = [sys.executable, "-P", "-m", f"{__package__}.worker"]
        lowly = getattr(subprocess, "BELOW_NORMAL_PRIORITY_CLASS", 0)
        with (
            suppress(OSError, EOFError, pickle.UnpicklingError),
            subprocess.Popen(
                command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, creationflags=lowly
            ) as worker,
        ):
            assert worker.stdout
            Thread(target=self._feed, args=(outbox, worker.stdin), daemon=True).start()
            while True:
                self._hear(*pickle.load(worker.stdout))
        with self._lock:
            outbox.put(None)
            self._outbox = self._notice = None
            for job in self._jobs.values():
                if not job.answer["done"]:
                    job.is_lost = not job.is_second_try
                    job.answer = {**job.answer, "done": True, "error": STOPPED}

    def _hear(self, number: int | None, news: Any) -> None:
        with self._lock:
            if number is None:
                self._notice = news
            for job in self._jobs.values():
                if job.number == number:
                    job.answer = {**job.answer, **news}

    def _feed(self, outbox: SimpleQueue[Any], pipe: Any) -> None:
        with suppress(OSError, ValueError):  # the worker has gone, which its reader reports
            while True:
                with suppress(Empty):
                    if (message := outbox.get(timeout=PATIENCE / 10)) is None:
                        return
                    pickle.dump(message, pipe)
                    pipe.flush()
                self._drop_forsaken()

    def _drop_forsaken(self) -> None:
        """A vast battle's forecast could drain a laptop long after its page was closed."""
        with self._lock:
            for topic, job in list(self._jobs.items()):
                if not job.answer["done"] and time.monotonic() - job.asked > PATIENCE:
                    del self._jobs[topic]
                    self._send(topic, None, None, ())
