"""A battle's steps in order, a place among them, and the state and the log at that place."""

from bisect import bisect_right
from collections.abc import Callable, Iterable
from copy import copy
from dataclasses import dataclass
from itertools import groupby
from operator import attrgetter
from typing import Any, NamedTuple, Self

from wartable.core.nest import BattleClosed, BattleOpened, Nest, WarBegan
from wartable.core.play import Event, StepEnded, check_cancelled, report_step
from wartable.core.system import Audience
from wartable.core.wording import log_lines, progress_of, worded

_MOST_FOLDED = 50
_CHECKPOINT_EVERY = 256
"""Events between kept states. Keeping every state would cost memory; keeping none would slow undo."""


@dataclass(frozen=True, slots=True)
class Step:
    """What came of one command, or of one phase of a long one."""

    events: tuple[Event[Any], ...]
    override: bool = False
    continues: bool = False
    """Whether it came of the same command as the step before. They are undone and redone together."""

    @property
    def is_aside(self) -> bool:
        return all(event.is_aside for event in self.events)


def in_steps(events: Iterable[Event[Any]], override: bool) -> list[Step]:
    """The steps that one command's events make."""
    runs = (tuple(run) for is_end, run in groupby(events, lambda e: isinstance(e, StepEnded)) if not is_end)
    return [Step(run, override, continues=index > 0) for index, run in enumerate(runs)]


class Line(NamedTuple):
    """A line of the log."""

    step: int
    when: str
    text: str
    override: bool
    blows: tuple["Line", ...] = ()
    """The lines that are folded into it, if it tells of blows in a fight."""


def _folded(blows: tuple[Line, ...]) -> Line:
    last = blows[-1]
    text = f"{len(blows)} moves in the fight. The last: {last.text}" if blows[1:] else last.text
    return last._replace(text=text, blows=blows)


def _write(lines: list[Line], line: Line, *, is_blow: bool) -> None:
    if is_blow and lines and lines[-1].when == line.when and 0 < len(lines[-1].blows) < _MOST_FOLDED:
        lines[-1] = _folded((*lines[-1].blows, line))
    else:
        lines.append(_folded((line,)) if is_blow else line)


def _cut(lines: list[Line], step: int) -> None:
    """Takes away what came after a step, which may lie within a fold."""
    first = bisect_right(lines, step, key=lambda line: line.step)
    kept = tuple(blow for line in lines[first : first + 1] for blow in line.blows if blow.step <= step)
    lines[first:] = [_folded(kept)] if kept else []


class Timeline:
    """`nest` is what the first `position` steps lead to. Those after are undone, and can be redone.

    It does not change once it is made, so threads can share it.
    """

    def __init__(self, start: Nest, steps: Iterable[Step] = (), position: int = 0) -> None:
        self.start = start
        self.steps = tuple(steps)
        self.position = 0
        self.nest = start
        self.log: dict[Audience, list[Line]] = {audience: [] for audience in Audience}
        self._checkpoints = [(0, start)]
        self._since_checkpoint = 0
        self._go_to(position)

    @property
    def first_position(self) -> int:
        """That of the battle's start, which is after its opening if it has one."""
        return int(any(event.is_opening for step in self.steps[:1] for event in step.events[:1]))

    def at(self, position: int) -> Self:
        """The same steps, with so many of them in force."""
        moved = self._copy()
        moved._go_to(position)
        return moved

    def after(self, steps: list[Step], *, keep_undone: bool = False) -> Self:
        """With new steps taken from here, in place of any undone ones or else ahead of them."""
        longer, undone = self._copy(), self.steps[self.position :] if keep_undone else ()
        longer.steps = (*self.steps[: self.position], *steps, *undone)
        longer._go_to(self.position + len(steps))
        return longer

    def before_last_command(self, *, past_asides: bool = False) -> int:
        """The position that an undo leads to."""
        earlier = reversed(range(self.position))
        return next((at for at in earlier if self._begins_command(at, past_asides)), 0)

    def after_next_command(self, *, past_asides: bool = False) -> int:
        """The position that a redo leads to."""
        later = range(self.position, len(self.steps))
        first = next((at for at in later if not (past_asides and self.steps[at].is_aside)), len(self.steps))
        later = range(first + 1, len(self.steps))
        return next((at for at in later if self._begins_command(at, past_asides)), len(self.steps))

    def last_step(self) -> Step | None:
        """The latest in force that is no aside."""
        earlier = (self.steps[at] for at in reversed(range(self.position)))
        return next((step for step in earlier if not step.is_aside), None)

    def nest_at(self, position: int) -> Nest:
        """What the first so many steps lead to, whether or not they are undone."""
        since, nest = self._checkpoints[self._checkpoints_up_to(position) - 1]
        for step in self.steps[since:position]:
            for event in step.events:
                nest = nest.after(event)
        return nest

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

    def _copy(self) -> Self:
        twin = copy(self)
        twin.log = {audience: lines.copy() for audience, lines in self.log.items()}
        twin._checkpoints = self._checkpoints.copy()
        return twin

    def _go_to(self, position: int) -> None:
        if position < self.position:
            del self._checkpoints[self._checkpoints_up_to(position) :]
            self.position, self.nest = self._checkpoints[-1]
            self._since_checkpoint = 0
            for lines in self.log.values():
                _cut(lines, self.position)
        while self.position < position:
            self._advance()

    def _begins_command(self, at: int, past_asides: bool) -> bool:
        return not self.steps[at].continues and not (past_asides and self.steps[at].is_aside)

    def _checkpoints_up_to(self, position: int) -> int:
        return bisect_right(self._checkpoints, position, key=lambda kept: kept[0])

    def _advance(self) -> None:
        step = self.steps[self.position]
        self.position += 1
        for is_of_nest, events in groupby(step.events, attrgetter("is_of_nest")):
            (self._apply_to_nest if is_of_nest else self._apply_to_innermost)(events)
        if step.continues:
            report_step(self.nest)
        self._since_checkpoint += len(step.events)
        if self._since_checkpoint >= _CHECKPOINT_EVERY:
            self._checkpoints.append((self.position, self.nest))
            self._since_checkpoint = 0

    def _apply_to_nest(self, events: Iterable[Event[Any]]) -> None:
        for before, event, after in self.nest.through(events):
            # The line that closes a battle belongs with that battle's others.
            self._log(event, before, progress_of, max(after, before, key=lambda nest: len(nest.levels)))
            self.nest = after

    def _apply_to_innermost(self, events: Iterable[Event[Any]]) -> None:
        """On the bare state, since making a nest for each of thousands of events is slow."""
        state, progress = self.nest.inner.state, self.nest.progress_in()
        for event in events:
            before, state = state, event.apply(state)
            self._log(event, before, progress, state)
        self.nest = self.nest.with_state(state)

    def _log(self, event: Event[Any], before: Any, progress: Callable[[Any], str], after: Any) -> None:
        check_cancelled()
        text, public = log_lines(event, before)
        if text or public:
            when, override = worded(progress, after) or "", self.steps[self.position - 1].override
            line = Line(self.position, when, text or "", override)
            if text:
                _write(self.log[Audience.GM], line, is_blow=event.is_blow)
            if public:
                line = line if public == text else Line(self.position, when, public, override)
                _write(self.log[Audience.PLAYERS], line, is_blow=event.is_blow)
