"""Chooses the engine: the compiled kernel on every core, or without Numba the same functions on one."""

from collections.abc import Callable
from concurrent.futures import Future
from copy import deepcopy
from dataclasses import dataclass
from threading import Lock, Thread

from wartable.systems.flashpoints.forecast.kernel.arena import Arena
from wartable.systems.flashpoints.forecast.kernel.battle import play_battles

COMPILING = "Getting ready to forecast. This takes up to half a minute, the first time only."
SLOW = "Numba is not available on this computer, so forecasts are hundreds of times slower."


@dataclass(frozen=True)
class Engine:
    play: Callable[[Arena, int, int, int], None]
    copy: Callable[[Arena, int], Arena]
    """An arena for one of so many cores to play on."""
    cores: int


PLAIN = Engine(play_battles, lambda arena, cores: deepcopy(arena), 1)
_starting = Lock()
_engine: Future[Engine] = Future()


def fastest(tell: Callable[[str], None] = lambda notice: None) -> Engine:
    """The fastest engine, once it is ready. `tell` is given a notice if that will take a while."""
    if _starting.acquire(blocking=False):
        # Ctrl-C reaches only the main thread, and is lost if it finds that thread inside the compiler.
        Thread(target=_start, args=(tell,), daemon=True).start()
    while True:
        try:
            return _engine.result(timeout=0.1)  # an endless wait cannot be interrupted on Windows
        except TimeoutError:
            continue


def _start(tell: Callable[[str], None]) -> None:
    try:
        from wartable.systems.flashpoints.forecast import compiled

        _engine.set_result(Engine(compiled.build(lambda: tell(COMPILING)), compiled.copy_of, compiled.CORES))
    except (ImportError, OSError):  # llvmlite raises OSError when its library will not load
        tell(SLOW)
        _engine.set_result(PLAIN)
    except Exception as error:
        _engine.set_exception(error)
