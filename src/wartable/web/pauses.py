"""Keeping a busy battle's thread from holding up the others, with which it shares the interpreter."""

import gc
import sys
from collections.abc import Mapping
from time import thread_time

SWITCH_SECONDS = 0.0002
"""How long a thread waits for a busy one after each system call. A request makes hundreds."""
SLOW_COLLECTION_SECONDS = 0.02
_FULL = 2


def shorten_pauses() -> None:
    """Set up this process's thread switching and garbage collection.

    A full collection stops every thread while it walks all objects, and a long battle has millions. So what
    survives a slow one is frozen, and left out of later ones. It is still freed with its last reference;
    only a cycle that was alive at that moment is never freed.
    """
    began = 0.0

    def freeze_after_a_slow_collection(phase: str, about: Mapping[str, int]) -> None:
        nonlocal began
        if phase == "start":
            began = thread_time()
        elif about["generation"] == _FULL and thread_time() - began > SLOW_COLLECTION_SECONDS:
            gc.freeze()

    sys.setswitchinterval(SWITCH_SECONDS)
    gc.freeze()
    gc.callbacks.append(freeze_after_a_slow_collection)
