"""Commands, which are what somebody wants, and events, which are what came of it."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TYPE_CHECKING, Any, ClassVar, Generic, Protocol, TypeVar

from pydantic import BaseModel, ConfigDict

from wartable.core.errors import Refusal
from wartable.core.model import Model
from wartable.core.words import count, listing
from wartable.dice.rolling import Dice

if TYPE_CHECKING:
    from wartable.foes.reference import Reference

S = TypeVar("S")


class Event(BaseModel, Generic[S]):
    """Something that happened.

    It holds results, never a recipe for them, so a corrected rule does not change a battle already played.
    Its `stored_as` name and its fields are in users' files: neither may change without a migration.
    """

    model_config = ConfigDict(frozen=True, extra="forbid", serialize_by_alias=True, defer_build=True)

    stored_as: ClassVar[str]
    is_aside: ClassVar[bool] = False
    """Whether it binds nobody and is in no log, such as a player's vote."""
    is_opening: ClassVar[bool] = False
    """Whether it is the first event of a system's `opening`, which cannot be undone."""
    is_blow: ClassVar[bool] = False
    """Whether it is a small part of a fight, which the log folds into one line with those beside it."""
    is_of_nest: ClassVar[bool] = False
    """Whether it applies to the whole nest, not the innermost battle. `isinstance` is slow on models."""

    def __init_subclass__(cls, stored_as: str = "") -> None:
        super().__init_subclass__()
        cls.stored_as = stored_as

    @abstractmethod
    def apply(self, state: S) -> S:
        """The state after this event."""

    def line(self, state: S) -> str | None:
        """What the GM's log says of it, given the state before it."""
        return None

    def public_line(self, state: S) -> str | None:
        """What the players' log says of it: nothing, unless the event says otherwise."""
        return None


class PublicEvent(Event[S]):
    """An event that the players read just as the GM does."""

    def public_line(self, state: S) -> str | None:
        return self.line(state)


class StepEnded(Event[Any]):
    """Where one step of a long command ends and the next begins. It is not stored."""

    def apply(self, state: Any) -> Any:
        return state


class Request(Model):
    """Anything that can be asked for as `{"do": VERB, ...}`."""

    verb: ClassVar[str]

    def __init_subclass__(cls, verb: str = "") -> None:
        super().__init_subclass__()
        cls.verb = verb


class Command(Request, Generic[S]):
    """Something that somebody wants done in a battle."""

    overrides: ClassVar[bool] = False
    """Whether this is the GM outranking the rules, which the log then says."""

    @abstractmethod
    def resolve(self, play: "Play[S]") -> None:
        """Make the events happen, or raise a `Refusal`."""


class WrongNumberOfDice(Refusal):
    def __init__(self, sizes: Sequence[int], given: int) -> None:
        wanted = listing(f"d{size}" for size in sizes) or "no dice"
        super().__init__(f"This roll takes {wanted}, and you gave {count(given, 'face')}.")
        self.sizes = tuple(sizes)


class Monitor(Protocol):
    """Follows a command or other slow work while it is carried out, and can stop it."""

    def check_cancelled(self) -> None:
        """Called often, but never once a command is being stored. Raises to stop the work."""

    def step_ended(self, state: object) -> None:
        """Called at each step of a long command with its state, and again with a `Nest` as it is logged."""


_monitor: ContextVar[Monitor | None] = ContextVar("monitor", default=None)


@contextmanager
def monitored(monitor: Monitor) -> Iterator[None]:
    """Have a monitor follow what this thread plays within the block."""
    token = _monitor.set(monitor)
    try:
        yield
    finally:
        _monitor.reset(token)


def check_cancelled() -> None:
    if monitor := _monitor.get():
        monitor.check_cancelled()


def report_step(state: object) -> None:
    if monitor := _monitor.get():
        monitor.step_ended(state)


class Play(Generic[S]):
    """A command being resolved: the events so far and the state that they lead to.

    It is a draft. If the command is refused, the draft is dropped and nothing has changed.
    """

    def __init__(self, state: S, dice: Dice, reference: "Reference | None" = None) -> None:
        self.state = state
        self.dice = dice
        self.reference = reference
        self.events: list[Event[S]] = []

    def end_step(self) -> None:
        """Play could go on by hand from here, so let the GM come back to this point of a long command."""
        self.emit(StepEnded())
        report_step(self.state)

    def emit(self, event: Event[S]) -> None:
        check_cancelled()
        self.state = event.apply(self.state)
        self.events.append(event)

    def roll(self, sizes: Sequence[int], purpose: str, typed: Sequence[int] | None = None) -> tuple[int, ...]:
        """A face for each die: the `typed` ones, checked, or else the battle's own.

        `purpose` must tell this roll from every other in the battle, and must not depend on a secret.
        """
        if typed is None:
            return tuple(self.dice.roll(size, f"{purpose}/{index}") for index, size in enumerate(sizes))
        if len(typed) != len(sizes):
            raise WrongNumberOfDice(sizes, len(typed))
        for face, size in zip(typed, sizes, strict=True):
            if not 1 <= face <= size:
                raise Refusal(f"A d{size} has no {face}: its faces run from 1 to {size}.")
        return tuple(typed)
