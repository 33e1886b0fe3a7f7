"""The kernel as machine code, kept in a cache between runs."""

import inspect
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import cache
from tempfile import TemporaryFile
from typing import Any, cast

import numba
import numpy as np
from llvmlite import binding as llvm
from numba.core.event import Listener, install_listener
from numba.extending import register_jitable

from wartable.core.errors import Refusal
from wartable.systems.flashpoints.forecast import kernel_cache, linking
from wartable.systems.flashpoints.forecast.kernel import battle
from wartable.systems.flashpoints.forecast.kernel.arena import Arena
from wartable.systems.flashpoints.forecast.pointers import RECORD, arena_at
from wartable.systems.flashpoints.rules.tactics.board import CELLS, ROUTE_CELLS

_RARELY_CALLED = "_modifiers _in_siege _measure _slot_for obstacles_key _toggle_for_the_rest _add_line"
_ATTRIBUTES = {
    "alwaysinline": """
        troop_ways melee_ways faces_enemy die is_outclassed inflicted_by walk route_to is_open _nearness
        _is_barred _least_in_row _distance_key melee_score _attack_cost _toggle_beside list_free_spots
        _list_within_two _reward _change_power set_power
    """,
    "noinline": f"""
        nearest_foe chosen_foe beatable_foe find_reach _step_aside _spread flank_goal choose_aims make_way
        _by_order _shift _clear_dead_ends judge_events play_scenes {_RARELY_CALLED}
    """,
    "cold": _RARELY_CALLED,
}
"""The functions that have each of LLVM's attributes, as found by measuring."""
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
    named = [attribute for attribute, functions in _ATTRIBUTES.items() if function in functions.split()]
    return [*named, "noimplicitfloat"]  # no loop here is long enough to gain by vector instructions


def build(on_compiling: Callable[[], None]) -> Callable[[Arena, int, int, int], None]:
    """Load the kernel from the cache, or else compile it. Call this once."""
    # Else LLVM puts back the branches that the tactics take care to avoid. Other processors ignore this.
    llvm.set_option("wartable", "-x86-cmov-converter=false")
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
