"""The process that forecasts. It reads jobs on standard input, and shares its time among them."""

import os
import pickle
import signal
import sys
import traceback
from collections.abc import Callable, Iterator
from queue import SimpleQueue
from threading import Thread
from typing import Any, BinaryIO

from wartable.core.errors import Refusal
from wartable.screens.jobs import Checkpoint
from wartable.web.forecasting.scheduler import Scheduler

FAILED = "The forecast failed. The terminal that Wartable runs in says why."


class Stale(Exception):
    """Nobody wants this job's answer any more."""


class Worker:
    def __init__(self, jobs: BinaryIO) -> None:
        self._jobs = jobs
        self._wanted: dict[str, int | None] = {}
        self._inbox: SimpleQueue[Any] = SimpleQueue()
        self._scheduler = Scheduler()

    def run(self) -> None:
        try:
            warm_ups = pickle.load(self._jobs)
        except (EOFError, pickle.UnpicklingError):  # the app has ended
            return
        Thread(target=self._listen, daemon=True).start()
        for warm_up in warm_ups:
            warm_up(lambda notice: _report(None, notice))
        while True:
            Thread(target=self._do, args=self._inbox.get(), daemon=True).start()

    def _listen(self) -> None:
        try:
            while True:
                message = pickle.load(self._jobs)
                self._wanted[message[0]] = message[1]
                if message[2]:
                    self._inbox.put(message)
        finally:
            os._exit(0)

    def _do(self, topic: str, number: int, run: Callable[[Checkpoint], Iterator[object]]) -> None:
        def checkpoint() -> None:
            if self._wanted[topic] == number:
                give_way()
            if self._wanted[topic] != number:
                raise Stale

        with self._scheduler.running() as give_way:
            try:
                checkpoint()
                for figures in run(checkpoint):
                    _report(number, {"figures": figures})
                    checkpoint()
                _report(number, {"done": True})
            except Stale:
                return
            except Refusal as refusal:
                _report(number, {"done": True, "error": str(refusal)})
            except Exception:
                traceback.print_exc()
                _report(number, {"done": True, "error": FAILED})


def _take_standard_input() -> BinaryIO:
    """Move it out of libraries' sight. On Windows, NumPy's import hangs while it is read (numpy#24290)."""
    jobs = os.fdopen(os.dup(0), "rb")
    nothing = os.open(os.devnull, os.O_RDONLY)
    os.dup2(nothing, 0)
    os.close(nothing)
    return jobs


def _report(number: int | None, update: object) -> None:
    try:
        pickle.dump((number, update), sys.stdout.buffer)
        sys.stdout.buffer.flush()
    except OSError:  # the app has ended
        os._exit(0)


if __name__ == "__main__":
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C stops the app, and that stops this
    if sys.platform != "win32":
        os.nice(10)
    Worker(_take_standard_input()).run()
