"""Battles within battles. One record holds them all, as one list of events.

A system's event applies to the innermost battle. The events of this module alone cross a boundary. With
nothing nested, the nest is one battle, and its record holds that system's events and no others.
"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Any, Self, cast

from wartable.core.catalog import package_named, system_named
from wartable.core.immutable import replaced
from wartable.core.outcome import Carried, Kind, Member, Outcome, Result, merged, party_after
from wartable.core.play import Event, PublicEvent
from wartable.core.scenario import AnyScenario, Scenario
from wartable.core.system import Json, System
from wartable.dice.rolling import Dice


@dataclass(frozen=True)
class Level:
    """One battle of a nest."""

    scenario: Scenario
    state: Any
    part: str = ""
    """What it settles in the battle around it."""
    purpose: str = ""
    """Tells its dice from those of the others."""
    inner_carried: tuple[Carried, ...] = ()
    """The prisoners and the fallen of the battles that it has held within it."""
    party_changes: tuple[Member, ...] = ()
    """Those of the same battles."""

    @classmethod
    def of(cls, scenario: Scenario, part: str = "", purpose: str = "") -> Self:
        return cls(scenario, system_named(scenario.system).setup(scenario), part, purpose)

    @property
    def system(self) -> System[Any]:
        return system_named(self.scenario.system)

    @property
    def is_war(self) -> bool:
        return package_named(self.scenario.system).is_war

    @property
    def progress(self) -> str:
        return self.system.progress(self.state)

    @property
    def is_over(self) -> bool:
        return self.system.is_over(self.state)

    @property
    def outcome(self) -> Outcome:
        own = self.system.links.outcome(self.state)
        party = party_after(own.party, self.party_changes)
        return own.but(carried=merged(self.inner_carried, own.carried), party=party)


@dataclass(frozen=True, slots=True)
class Nest:
    levels: tuple[Level, ...]
    """From the outermost to the one that is being played."""

    @property
    def inner(self) -> Level:
        return self.levels[-1]

    @property
    def outer(self) -> tuple[Level, ...]:
        return self.levels[:-1]

    @property
    def progress(self) -> str:
        return self.progress_in()(self.inner.state)

    def progress_in(self) -> Callable[[Any], str]:
        """Gives what `progress` would be with any state of the innermost battle."""
        title, progress = self.inner.scenario.title, self.inner.system.progress
        return (lambda state: f"{title} · {progress(state)}") if self.outer else progress

    @property
    def is_over(self) -> bool:
        return not self.outer and self.inner.is_over

    def counted(self, result: Result) -> Result:
        """A final result of the innermost battle, as the battle around it takes it."""
        can_draw = not self.outer or self.outer[-1].system.links.parts_can_draw
        return Result.DEFEAT if result is Result.DRAW and not can_draw else result

    def dice(self, dice: Dice) -> Dice:
        """The innermost battle's own, given the record's."""
        for level in self.levels[1:]:
            dice = Dice(dice.roll(2**63, f"inner/{level.purpose}")) if level.purpose else dice
        return dice

    def subject(self, event: Event[Any]) -> Any:
        """The state that an event's `apply`, `line` and `public_line` take."""
        return self if event.is_of_nest else self.levels[-1].state

    def after(self, event: Event[Any]) -> "Nest":
        if event.is_of_nest:
            return cast(Nest, event.apply(self))
        return self.with_state(event.apply(self.levels[-1].state))

    def with_state(self, state: Any) -> "Nest":
        """With another state for the innermost battle."""
        return Nest((*self.levels[:-1], replaced(self.levels[-1], {"state": state})))

    def through(self, events: Iterable[Event[Any]]) -> Iterator[tuple["Nest", Event[Any], "Nest"]]:
        """Each event, between the nest before it and the nest after."""
        before = self
        for event in events:
            yield before, event, (after := before.after(event))
            before = after


class NestEvent(PublicEvent[Nest]):
    """An event that changes which battle is being played."""

    is_of_nest = True


class BattleOpened(NestEvent, stored_as="battle_opened"):
    part: str
    purpose: str
    scenario: AnyScenario
    """Whole, with all that it inherited and its own copy of the stock data."""
    changes: tuple[str, ...] = ()
    """What it inherited, for the GM."""

    def apply(self, state: Nest) -> Nest:
        return Nest((*state.levels, Level.of(self.scenario, self.part, self.purpose)))

    def public_line(self, state: Nest) -> str:
        return f"A battle begins: {self.scenario.title.rstrip('.')}."

    def line(self, state: Nest) -> str:
        return " ".join((self.public_line(state), *self.changes))


class BattleClosed(NestEvent, stored_as="battle_closed"):
    """The events that settle its part in the battle around it follow in the same step."""

    outcome: Outcome

    def apply(self, state: Nest) -> Nest:
        *farther, around = state.outer
        if around.is_war:  # whose own ledger holds what the GM confirms
            return Nest(state.outer)
        fallen = (each for each in self.outcome.carried if each.kind in (Kind.PRISONER, Kind.GONE))
        changes = party_after(around.party_changes, self.outcome.party_changes)
        return Nest(
            (
                *farther,
                replace(around, inner_carried=merged(around.inner_carried, fallen), party_changes=changes),
            )
        )

    def line(self, state: Nest) -> str:
        return f"{state.inner.scenario.title} ended in a {self.outcome.result}. {self.outcome.words}"


class WarBegan(NestEvent, stored_as="war_began"):
    """A battle that stood alone becomes the first of a war."""

    scenario: AnyScenario
    part: str

    def apply(self, state: Nest) -> Nest:
        return Nest((Level.of(self.scenario), replace(state.inner, part=self.part)))


_NEST_EVENTS = {kind.stored_as: kind for kind in (BattleOpened, BattleClosed, WarBegan)}


def write_event(event: Event[Any]) -> tuple[str, Json]:
    return event.stored_as, event.model_dump(mode="json")


class EventReader:
    """Reads a record's events in order, since a name means what the battle of that moment says it does."""

    def __init__(self, *systems: str) -> None:
        """Those of the battles that are open before the first event, from the outermost."""
        self._systems = list(systems)

    def read(self, name: str, fields: Json) -> Event[Any]:
        if name not in _NEST_EVENTS:
            return system_named(self._systems[-1]).read_event(name, fields)
        match event := _NEST_EVENTS[name].model_validate(fields):
            case BattleOpened():
                self._systems.append(event.scenario.system)
            case WarBegan():
                self._systems.insert(0, event.scenario.system)
            case _:
                self._systems.pop()
        return event
