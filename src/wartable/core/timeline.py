"""A battle's steps in order, a place among them, and the state and the log at that place."""

from bisect import bisect_right
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice
from typing import Any, NamedTuple

from wartable.core.nest import BattleClosed, BattleOpened, Nest, WarBegan
from wartable.core.play import Event
from wartable.core.system import Audience

_CHECKPOINT_EVERY = 256
"""Events between kept states. Keeping every state would cost memory; keeping none would slow undo."""


@dataclass(frozen=True, slots=True)
class Step:
    """All that came of one command. It is undone and redone whole."""

    events: tuple[Event[Any], ...]
    override: bool = False

    @property
    def is_aside(self) -> bool:
        return all(event.is_aside for event in self.events)


class Line(NamedTuple):
    """A line of the log."""

    step: int
    when: str
    text: str
    override: bool


class Timeline:
    """`nest` is what the first `position` steps lead to. Those after are undone, and can be redone."""

    def __init__(self, start: Nest, steps: Iterable[Step] = (), position: int = 0) -> None:
        self.start = start
        self.steps = list(steps)
        self.position = 0
        self.nest = start
        self.log: dict[Audience, list[Line]] = {audience: [] for audience in Audience}
        self._checkpoints = [(0, start)]
        self._since_checkpoint = 0
        self.go_to(position)

    def append(self, step: Step) -> None:
        """Take a new step from here, in place of any undone ones."""
        self.steps[self.position :] = [step]
        self._advance()

    def before_last_deed(self) -> int:
        """The position that takes back the last step that was no aside."""
        return next((at for at in reversed(range(self.position)) if not self.steps[at].is_aside), 0)

    def after_next_deed(self) -> int:
        """The position that redoes the next step that is no aside, and the asides that follow it."""
        deeds = (at for at in range(self.position, len(self.steps)) if not self.steps[at].is_aside)
        return next(islice(deeds, 1, None), len(self.steps))

    def go_to(self, position: int) -> None:
        if position < self.position:
            del self._checkpoints[bisect_right(self._checkpoints, position, key=lambda kept: kept[0]) :]
            self.position, self.nest = self._checkpoints[-1]
            self._since_checkpoint = 0
            for lines in self.log.values():
                del lines[bisect_right(lines, self.position, key=lambda line: line.step) :]
        while self.position < position:
            self._advance()

    def own_events(self) -> list[Event[Any]]:
        """Those of the innermost battle so far, without those of any battle around it or within it."""
        open_battles: list[list[Event[Any]]] = [[]]
        for event in (event for step in self.steps[: self.position] for event in step.events):
            match event:
                case BattleOpened():
                    open_battles.append([])
                case BattleClosed():
                    open_battles.pop()
                case WarBegan():
                    open_battles.insert(0, [])
                case _:
                    open_battles[-1].append(event)
        return open_battles[-1]

    def _advance(self) -> None:
        step = self.steps[self.position]
        self.position += 1
        for before, event, after in self.nest.through(step.events):
            self.nest, subject = after, before.subject(event)
            # The line that closes a battle belongs with that battle's others.
            when = (before if len(after.levels) < len(before.levels) else after).progress
            if text := event.line(subject):
                self.log[Audience.GM].append(Line(self.position, when, text, step.override))
            if text := event.public_line(subject):
                self.log[Audience.PLAYERS].append(Line(self.position, when, text, step.override))
        self._since_checkpoint += len(step.events)
        if self._since_checkpoint >= _CHECKPOINT_EVERY:
            self._checkpoints.append((self.position, self.nest))
            self._since_checkpoint = 0
