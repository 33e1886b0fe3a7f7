"""The process that forecasts. It reads jobs on standard input, and shares its time among them."""

import os
import pickle
import signal
import sys
import time
import traceback
from collections.abc import Callable, Iterator
from contextlib import suppress
from threading import Event, Lock, Thread
from typing import BinaryIO

from wartable.core.errors import Refusal
from wartable.screens.jobs import Checkpoint, Notify
from wartable.web.forecasting.scheduler import Scheduler

FAILED = "The forecast failed. The terminal that Wartable runs in says why."
SWITCH_SECONDS = 0.001
"""The longest that a thread of a rough forecast waits for the compiler's, each time that it wakes."""
Run = Callable[[Checkpoint], Iterator[object]]
_reporting = Lock()


class Stale(Exception):
    """Nobody wants this job's answer any more."""


class Worker:
    def __init__(self, jobs: BinaryIO) -> None:
        self._jobs = jobs
        self._wanted: dict[str, int | None] = {}
        self._is_warm, self._is_warm_or_slow = Event(), Event()
        self._scheduler = Scheduler()
        self._paused_until = 0.0

    def run(self) -> None:
        try:
            warm_ups = pickle.load(self._jobs)
        except (EOFError, pickle.UnpicklingError):  # the app has ended
            return
        Thread(target=self._warm_up, args=(warm_ups,), daemon=True).start()
        try:
            while True:
                match pickle.load(self._jobs):
                    case float(seconds):
                        self._paused_until = time.monotonic() + seconds
                    case topic, number, run, rough:
                        self._wanted[topic] = number
                        if run:
                            Thread(target=self._do, args=(topic, number, run, rough), daemon=True).start()
        finally:
            os._exit(0)

    def _warm_up(self, warm_ups: list[Callable[[Notify], None]]) -> None:
        def notify(notice: str | None) -> None:
            _report(None, notice)
            if notice:
                self._is_warm_or_slow.set()

        try:
            for warm_up in warm_ups:
                warm_up(notify)
        finally:
            self._is_warm.set()
            self._is_warm_or_slow.set()

    def _do(self, topic: str, number: int, run: Run, rough: Run | None) -> None:
        def is_wanted() -> bool:
            return self._wanted[topic] == number

        try:
            self._is_warm_or_slow.wait()
            if rough:
                self._report_each(number, rough, True, lambda: is_wanted() and not self._is_warm.is_set())
            self._is_warm.wait()
            if self._report_each(number, run, False, is_wanted):
                _report(number, {"done": True})
        except Refusal as refusal:
            _report(number, {"done": True, "error": str(refusal)})
        except Exception:
            traceback.print_exc()
            _report(number, {"done": True, "error": FAILED})

    def _report_each(self, number: int, run: Run, is_rough: bool, is_wanted: Callable[[], bool]) -> bool:
        """Report a job's figures as they come, and say whether it was wanted to its end."""

        def checkpoint() -> None:
            if (left := self._paused_until - time.monotonic()) > 0:
                time.sleep(left)
            if is_wanted():
                give_way()
            if not is_wanted():
                raise Stale

        with self._scheduler.running() as give_way, suppress(Stale):
            checkpoint()
            for figures in run(checkpoint):
                _report(number, {"figures": figures, "is_rough": is_rough})
                checkpoint()
            return True
        return False


def _take_standard_input() -> BinaryIO:
    """Move it out of libraries' sight. On Windows, NumPy's import hangs while it is read (numpy#24290)."""
    jobs = os.fdopen(os.dup(0), "rb")
    nothing = os.open(os.devnull, os.O_RDONLY)
    os.dup2(nothing, 0)
    os.close(nothing)
    return jobs


def _report(number: int | None, update: object) -> None:
    try:
        with _reporting:
            pickle.dump((number, update), sys.stdout.buffer)
            sys.stdout.buffer.flush()
    except OSError:  # the app has ended
        os._exit(0)


if __name__ == "__main__":
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C stops the app, and that stops this
    if sys.platform != "win32":
        os.nice(10)
    sys.setswitchinterval(SWITCH_SECONDS)
    Worker(_take_standard_input()).run()
