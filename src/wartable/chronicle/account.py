"""What a chronicle is made from: the events that one audience has read of, and its views around them.

The players' account gives out no state, no step numbers and no event that their log left out.
"""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import lru_cache, reduce
from typing import TYPE_CHECKING, Any, Generic, cast

from typing_extensions import TypeVar

from wartable.core.catalog import package_named
from wartable.core.nest import BattleClosed, BattleOpened, Level, Nest, WarBegan
from wartable.core.outcome import Outcome
from wartable.core.play import Event, check_cancelled
from wartable.core.system import Audience
from wartable.core.timeline import Step
from wartable.core.wording import log_line, progress_of

if TYPE_CHECKING:
    from wartable.chronicle.story import Chronicle

V = TypeVar("V", default=Any)
"""The type of a system's views: what the GM's and the players' have in common, or their union."""

_MOST_TO_REPLAY = 32


@dataclass(frozen=True)
class Chronicler:
    """How a system tells its battles."""

    tell: Callable[["Account"], "Chronicle"]
    viewable: Callable[[Any], Any] = lambda state: state
    """Makes a state from the middle of a step fit to be given to the system's views."""


class Moment(Generic[V]):
    """One moment of a battle, as an audience sees it."""

    def __init__(self, level: Level, audience: Audience) -> None:
        self._level, self._is_gm = level, audience is Audience.GM
        self._since: tuple[Event[Any], ...] = ()
        self.is_over = level.is_over

    def after(self, event: Event[Any], level: Level) -> "Moment[V]":
        """Few are ever looked at, so to save memory most keep an earlier state and the events since."""
        moment: Moment[V] = Moment(level, Audience.GM if self._is_gm else Audience.PLAYERS)
        if len(self._since) < _MOST_TO_REPLAY:
            moment._level, moment._since = self._level, (*self._since, event)
        return moment

    def _state(self) -> Any:
        return reduce(lambda state, event: event.apply(state), self._since, self._level.state)

    @property
    def view(self) -> V:
        return self._view()

    @lru_cache(maxsize=16)  # noqa: B019 - keeping every view of a long battle would take gigabytes
    def _view(self) -> V:
        check_cancelled()
        system, state = self._level.system, self._state()
        state = package_named(system.name).chronicle().viewable(state)
        return cast(V, (system.gm_view if self._is_gm else system.players_view)(state))

    @property
    def state(self) -> Any:
        """For forecasts, and so for the GM alone."""
        assert self._is_gm
        return self._state()


@dataclass(eq=False)
class LoggedEvent(Generic[V]):
    """An event that has a line in the audience's log, with the moments before and after it."""

    number: int
    """Its place in its account."""
    event: Event[Any]
    line: str
    is_secret: bool
    """Whether the players' log left it out."""
    before: Moment[V]
    after: Moment[V]
    step: int | None
    step_began: str
    """The progress of the battle before its step, which may be earlier than its own."""
    inner: "Account | None" = None
    """The battle that it opened."""


@dataclass(eq=False)
class Account(Generic[V]):
    """The log of one battle, as one audience has read it, without the blows of its fights."""

    system: str
    title: str
    pitch: str
    is_for_gm: bool
    without_the_party: str
    start: Moment[V]
    end: Moment[V]
    pictures: Mapping[str, bytes]
    """The GM's own, to look up those that a view names."""
    log: list[LoggedEvent[V]] = field(default_factory=list)
    outcome: Outcome | None = None
    """What it came to, once an inner battle has been left."""
    is_overruled: bool = False
    """Whether the GM gave it another result than its own."""

    @classmethod
    def of(cls, level: Level, audience: Audience, pictures: Mapping[str, bytes]) -> "Account":
        scenario, moment, is_gm = level.scenario, Moment(level, audience), audience is Audience.GM
        pitch, without = (scenario.pitch, scenario.without_the_party) if is_gm else ("", "")
        return cls(scenario.system, scenario.title, pitch, is_gm, without, moment, moment, pictures)


def account_of(
    start: Nest, steps: Iterable[Step], audience: Audience, pictures: Mapping[str, bytes]
) -> Account:
    """The account of the outermost battle. Its log holds the accounts of the battles within it."""
    nest, is_gm = start, audience is Audience.GM
    accounts = [Account.of(start.inner, audience, pictures)]
    for number, step in enumerate(steps, 1):
        began = progress_of(nest) if is_gm else ""
        for before, event, nest in nest.through(step.events):  # noqa: B020
            check_cancelled()
            inner = None
            match event:
                case BattleClosed():
                    closed = accounts.pop()
                    closed.outcome = event.outcome
                    closed.is_overruled = event.outcome.result is not before.inner.outcome.result
                    continue
                case BattleOpened():
                    accounts.append(inner := Account.of(nest.inner, audience, pictures))
                case WarBegan():
                    accounts.insert(0, Account.of(nest.levels[0], audience, pictures))
                    inner = accounts[-1]
            account = accounts[-2 if inner else -1]
            earlier, public = account.end, log_line(event, before, Audience.PLAYERS)
            account.end = earlier if inner else earlier.after(event, nest.inner)
            line = log_line(event, before, audience) if is_gm else public
            if (line and not event.is_blow) or inner:
                is_secret, at = not (public or inner), number if is_gm else None
                logged = LoggedEvent(
                    len(account.log), event, line or "", is_secret, earlier, account.end, at, began, inner
                )
                account.log.append(logged)
    return accounts[0]
