"""The process that forecasts. It reads jobs on standard input, and takes a step of each in turn."""

import os
import pickle
import signal
import sys
import traceback
from collections.abc import Iterator
from queue import SimpleQueue
from threading import Thread
from typing import Any

from wartable.core.errors import Refusal
from wartable.core.system import Json
from wartable.forecast.flashpoints.engine import PLAIN, fastest
from wartable.web.forecasting import jobs

FAILED = "The forecast failed. The terminal that Wartable runs in says why."


class Stale(Exception):
    """Nobody wants this job's answer any more."""


class Worker:
    def __init__(self) -> None:
        self._wanted: dict[str, int | None] = {}
        self._inbox: SimpleQueue[Any] = SimpleQueue()
        self._jobs: dict[str, tuple[int, Iterator[Json]]] = {}

    def run(self) -> None:
        Thread(target=self._listen, daemon=True).start()
        if fastest(lambda notice: _say(None, notice)) is not PLAIN:
            _say(None, None)
        while True:
            while not self._jobs or not self._inbox.empty():
                self._take(*self._inbox.get())
            self._step(next(iter(self._jobs)))

    def _listen(self) -> None:
        try:
            while True:
                message = pickle.load(sys.stdin.buffer)
                self._wanted[message[0]] = message[1]
                self._inbox.put(message)
        finally:
            os._exit(0)

    def _take(self, topic: str, number: int, job: str | None, arguments: tuple[Any, ...]) -> None:
        def pulse() -> None:
            if self._wanted[topic] != number:
                raise Stale

        self._jobs.pop(topic, None)
        if job:
            self._jobs = {topic: (number, getattr(jobs, job)(pulse, *arguments)), **self._jobs}

    def _step(self, topic: str) -> None:
        number, job = self._jobs.pop(topic)
        try:
            _say(number, {"figures": next(job)})
            self._jobs[topic] = number, job
        except (StopIteration, Stale):
            _say(number, {"done": True})
        except Refusal as refusal:
            _say(number, {"done": True, "error": str(refusal)})
        except Exception:
            traceback.print_exc()
            _say(number, {"done": True, "error": FAILED})


def _say(number: int | None, news: Any) -> None:
    try:
        pickle.dump((number, news), sys.stdout.buffer)
        sys.stdout.buffer.flush()
    except OSError:  # the app has ended
        os._exit(0)


if __name__ == "__main__":
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C stops the app, and that stops this
    if sys.platform != "win32":
        os.nice(10)
    Worker().run()
