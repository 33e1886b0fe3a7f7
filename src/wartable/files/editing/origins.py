"""Where the entries of a draft's lists stood in the text that it was opened from, as its editor reports."""

from collections.abc import Iterator, Mapping
from typing import Any

from wartable.core.errors import Location

Origins = Mapping[Location, Location]
"""From an entry's place in the draft to its place in the text. An entry that is not listed is new."""


class TracedList(list[Any]):
    origins: list[int | Location | None]
    """For each entry: its old index in this list, or its old place in another, or nothing if it is new."""


def traced(draft: Any, origins: Origins) -> Any:
    """The draft without its empty values, and with a `TracedList` for each list."""
    taken = set[Location]()

    def trace(value: Any, now: Location, was: Location | None) -> Any:
        if isinstance(value, dict):
            given = ((key, each) for key, each in value.items() if each not in (None, ""))
            return {
                key: trace(each, (*now, key), None if was is None else (*was, key)) for key, each in given
            }
        if not isinstance(value, list):
            return value
        entries = TracedList()
        entries.origins = []
        for index, each in enumerate(value):
            if each in (None, ""):
                continue
            origin = origins.get((*now, index))
            if origin and isinstance(last := origin[-1], int) and origin not in taken:
                taken.add(origin)
                entries.origins.append(last if origin[:-1] == was else origin)
            else:
                entries.origins.append(origin := None)
            entries.append(trace(each, (*now, index), origin))
        return entries

    return trace(draft, (), ())


def moved_into(value: Any) -> Iterator[Location]:
    """The old place of each entry that has come from another list to one within `value`."""
    if isinstance(value, TracedList):
        yield from (origin for origin in value.origins if isinstance(origin, tuple))
    for each in value.values() if isinstance(value, dict) else value if isinstance(value, list) else ():
        yield from moved_into(each)
