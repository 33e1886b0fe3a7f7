"""The kernel as machine code, kept in a cache between runs."""

import inspect
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import cache
from tempfile import TemporaryFile
from typing import Any, cast

import numba
import numpy as np
from numba.core.event import Listener, install_listener
from numba.extending import register_jitable

from wartable.core.errors import Refusal
from wartable.systems.flashpoints.forecast import kernel_cache, linking
from wartable.systems.flashpoints.forecast.kernel import battle
from wartable.systems.flashpoints.forecast.kernel.arena import Arena
from wartable.systems.flashpoints.forecast.pointers import RECORD, arena_at
from wartable.systems.flashpoints.rules.tactics.board import CELLS, ROUTE_CELLS

_INLINED = (
    "troop_ways",
    "melee_ways",
    "_least_in_row",
    "_is_barred",
    "die",
    "inflicted_by",
    "walk",
    "route_to",
    "is_outclassed",
    "_change_power",
    "set_power",
    "faces_enemy",
    "is_open",
    "_reward",
    "_distance_key",
    "_nearness",
)
"""Small functions that are called often. Inlining larger ones adds more to compiling than to speed."""
_NOT_INLINED = (
    "nearest_foe",
    "_measure",
    "_spread",
    "_slot_for",
    "_in_siege",
    "_modifiers",
    "find_reach",
    "chosen_foe",
    "beatable_foe",
    "_step_aside",
    "obstacles_key",
    "judge_events",
    "play_scenes",
    "make_way",
    "choose_aims",
    "flank_goal",
    "_shift",
)
"""Those that would only crowd their callers."""
_OPTIONS: dict[str, Any] = {
    "_nrt": False,
    "error_model": "numpy",
    "no_cfunc_wrapper": True,
    "no_rewrites": True,
}
CORES: int = min(numba.config.NUMBA_NUM_THREADS, 12)
"""Each core has an arena of its own, and more of those would take too much memory."""
ROUTE_BYTES = 128_000_000
"""The most that all the cores together spend on remembering routes."""


def copy_of(arena: Arena, cores: int) -> Arena:
    """The same arena as a NumPy record. Memory is taken only for the parts of it that are used."""
    record: Any = np.zeros(1, RECORD).view(np.recarray)[0]
    for name, value in vars(arena).items():
        if isinstance(value, int):
            record[name] = value
        elif value and not isinstance(value, Mapping):
            shape = np.shape(value)
            if any(size > most for size, most in zip(shape, RECORD[name].shape, strict=True)):
                raise Refusal(
                    "This battle has too many kinds of movement, abilities or modifiers to forecast."
                )
            record[name][tuple(map(slice, shape))] = value
    record["route_slots"] = min(min(ROUTE_CELLS, ROUTE_BYTES // 2 // cores) // arena.cells, CELLS)
    return cast(Arena, record)


def _play_battles(address: int, seed: int, first: int, count: int) -> None:
    battle.play_battles(arena_at(address), seed, first, count)


class _Notice(Listener):
    def __init__(self, tell: Callable[[], None]) -> None:
        self._tell = cache(tell)

    def on_start(self, event: Any) -> None:
        self._tell()

    def on_end(self, event: Any) -> None:
        pass


def _attributes(function: str) -> list[str]:
    wanted = {
        "alwaysinline": function in _INLINED,
        "noinline": function in _NOT_INLINED,
        "noimplicitfloat": True,  # no loop here is long enough to gain by vector instructions
    }
    return [attribute for attribute, is_wanted in wanted.items() if is_wanted]


def build(on_compiling: Callable[[], None]) -> Callable[[Arena, int, int, int], None]:
    """Load the kernel from the cache, or else compile it. Call this once."""
    for_entry, for_callee = linking.compilers(_play_battles.__name__, _attributes)
    for module in kernel_cache.MODULES:
        for _, function in inspect.getmembers(module, inspect.isfunction):
            if function.__module__ == module.__name__:
                register_jitable(pipeline_class=for_callee, **_OPTIONS)(function)
    with install_listener("numba:compile", _Notice(on_compiling)):
        compiled = numba.njit(nogil=True, cache=_choose_cache(), pipeline_class=for_entry, **_OPTIONS)(
            _play_battles
        )
        with suppress(OSError):  # on a full disk it is compiled all the same, and only not kept
            compiled.compile("void(i8, i8, i8, i8)")
        compiled.disable_compile()

    def play(record: Any, seed: int, first: int, count: int) -> None:
        compiled(record.base.ctypes.data, seed, first, count)

    return play


def _choose_cache() -> bool:
    """Point Numba at a folder of the user's, as the package's may be read-only. False if there is none."""
    folder = kernel_cache.folder()
    try:
        folder.mkdir(parents=True, exist_ok=True)
        TemporaryFile(dir=folder).close()  # as Numba does, which then gives up
    except OSError:
        return False
    numba.config.CACHE_DIR = str(folder)
    return True
