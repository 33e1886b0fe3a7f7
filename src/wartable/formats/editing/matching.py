"""Which entries of a changed list are which of those it had before."""

import json
from collections import defaultdict, deque
from collections.abc import Callable, Sequence
from typing import Any


def origins(old: Sequence[Any], new: Sequence[Any]) -> list[int | None]:
    """For each new entry, the old one that is the same, or has its name, or stood in its place."""
    found: list[int | None] = [None] * len(new)
    free = set(range(len(old)))
    marks: tuple[Callable[[Any], Any], ...] = (_whole, _name, _all_but_the_name)
    for mark in marks:
        waiting = defaultdict[Any, deque[int]](deque)
        for index in sorted(free):
            waiting[mark(old[index])].append(index)
        waiting.pop(None, None)
        for place, entry in enumerate(new):
            if found[place] is None and (alike := waiting.get(mark(entry))):
                found[place] = index = alike.popleft()
                free.remove(index)
    before = -1
    for place, origin in enumerate(found):
        if origin is None and before + 1 in free:
            found[place] = origin = before + 1
            free.remove(origin)
        before = before if origin is None else origin
    return found


def _whole(entry: Any) -> str:
    return json.dumps(entry, sort_keys=True)


def _name(entry: Any) -> str | None:
    return _whole(entry["name"]) if isinstance(entry, dict) and "name" in entry else None


def _all_but_the_name(entry: Any) -> str | None:
    return _whole(entry | {"name": None}) if isinstance(entry, dict) and len(entry) > 1 else None
