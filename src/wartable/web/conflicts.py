"""Whether a tap still means what its sender meant, after what others did while it was on its way."""

from collections import deque
from collections.abc import Hashable, Mapping
from dataclasses import dataclass
from typing import Self

from wartable.core.system import Audience, Json
from wartable.core.words import fold
from wartable.web.snapshot import Snapshot

_NAMING_KEYS = ("who", "combat", "objective", "name", "to")
"""The fields by which a command names what it is about. The first that it has is what it changes."""


@dataclass(frozen=True, slots=True)
class Change:
    before: Mapping[Audience, str]
    after: Mapping[Audience, str]
    """Each audience's stamp."""
    subjects: frozenset[Hashable] | None
    """What it changed, or `None` if that could be anything."""

    @classmethod
    def of(cls, command: object, before: Snapshot, after: Snapshot) -> Self:
        named = _named_by(command) if isinstance(command, dict) else []
        is_aside = after.timeline.last_step() is before.timeline.last_step()
        is_harmless = is_aside or after.nest.inner.state is before.nest.inner.state
        subjects = frozenset() if is_harmless else named[0] if named else None
        return cls(before.stamps, after.stamps, subjects)

    def bears_on(self, command: Json) -> bool:
        if self.subjects is None:
            return True
        # A command that names nothing, such as going on to the next phase, is about everything.
        named = _named_by(command)
        return any(self.subjects & each for each in named) if named else bool(self.subjects)


class Changes:
    """The latest commands that were carried out in one battle."""

    def __init__(self) -> None:
        self._latest: deque[Change] = deque(maxlen=200)

    def add(self, change: Change) -> None:
        self._latest.append(change)

    def conflict(self, now: Snapshot, sender: Audience, seen: str, command: Json) -> bool:
        """Whether anything that bears on a command, or anything unknown, has happened since it was `seen`."""
        stamp = now.stamps[sender]
        for change in reversed(self._latest):
            if stamp == seen or change.after[sender] != stamp:
                break
            if change.before[sender] != stamp and change.bears_on(command):
                return True
            stamp = change.before[sender]
        return stamp != seen


def _named_by(command: Json) -> list[frozenset[Hashable]]:
    """For each naming field that it has, what that names. A combat's two units name one thing."""
    named: list[frozenset[Hashable]] = []
    for key in _NAMING_KEYS:
        if value := command.get(key):
            names = frozenset(fold(str(name)) for name in (value if isinstance(value, list) else [value]))
            named.append(frozenset([names]) if key == "combat" else names)
    return named
