"""Holding off Python's collector of cycles, for work that makes many lasting objects and no cycles."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

_MANY_OBJECTS = 100_000


@contextmanager
def collector_paused() -> Iterator[None]:
    """It would look through them again and again, which nearly doubles the time to replay a battle."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if gc.get_count()[0] > _MANY_OBJECTS:
            _count_all_as_old()
        if was_enabled:
            gc.enable()


def _count_all_as_old() -> None:
    """Or the next two collections would each look through them. What `web/pauses.py` froze stays frozen."""
    was_any_frozen = gc.get_freeze_count()
    gc.freeze()
    if not was_any_frozen:
        gc.unfreeze()
