"""The process that forecasts. It reads jobs on standard input, and shares its time among them."""

import os
import pickle
import signal
import sys
import traceback
from queue import SimpleQueue
from threading import Thread
from typing import Any

from wartable.core.errors import Refusal
from wartable.systems.flashpoints.forecast.engine import PLAIN, fastest
from wartable.web.forecasting import jobs
from wartable.web.forecasting.scheduler import Scheduler

FAILED = "The forecast failed. The terminal that Wartable runs in says why."


class Stale(Exception):
    """Nobody wants this job's answer any more."""


class Worker:
    def __init__(self) -> None:
        self._wanted: dict[str, int | None] = {}
        self._inbox: SimpleQueue[Any] = SimpleQueue()
        self._scheduler = Scheduler()

    def run(self) -> None:
        Thread(target=self._listen, daemon=True).start()
        if fastest(lambda notice: _say(None, notice)) is not PLAIN:
            _say(None, None)
        while True:
            Thread(target=self._do, args=self._inbox.get(), daemon=True).start()

    def _listen(self) -> None:
        try:
            while True:
                message = pickle.load(sys.stdin.buffer)
                self._wanted[message[0]] = message[1]
                if message[2]:
                    self._inbox.put(message)
        finally:
            os._exit(0)

    def _do(self, topic: str, number: int, job: str, arguments: tuple[Any, ...]) -> None:
        def pulse() -> None:
            if self._wanted[topic] == number:
                give_way()
            if self._wanted[topic] != number:
                raise Stale

        with self._scheduler.held() as give_way:
            try:
                pulse()
                for figures in getattr(jobs, job)(pulse, *arguments):
                    _say(number, {"figures": figures})
                    pulse()
                _say(number, {"done": True})
            except Stale:
                return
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
