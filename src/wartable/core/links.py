"""What a system offers so that its battles can be joined to those of any other (W1 to W3)."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Generic

from wartable.core.outcome import Carried, Kind, Member, Outcome, Result
from wartable.core.pace import Measure
from wartable.core.play import Event, Play, S
from wartable.core.scenario import Scenario
from wartable.core.words import fold


@dataclass(frozen=True)
class Inheritance:
    """What a battle is handed by the war, or the battle, around it."""

    party: tuple[Member, ...] = ()
    """Without any, it keeps its own."""
    carried: tuple[Carried, ...] = ()
    newcomers: bool = True
    """Whether the party's units and allies join it even where it does not name them."""
    advantage: int = 0
    """In steps, for the party or below 0 against it. Each system says what a step is."""
    fight: Mapping[str, Any] | None = None
    """The foes of the scene that it stands for, as the keys of a `SetPiece` (S7)."""

    def of_kind(self, *kinds: Kind) -> dict[str, Carried]:
        """By folded name."""
        return {fold(each.name): each for each in self.carried if each.kind in kinds}

    @property
    def returning(self) -> list[Carried]:
        """The foes who got away, and come back in this battle."""
        return list(self.of_kind(Kind.FOE).values()) if self.newcomers else []

    @cached_property
    def _fates(self) -> Mapping[str, Carried]:
        return self.of_kind(Kind.UNIT, Kind.ALLY, Kind.GONE)

    def is_missing(self, name: str, *, ours: bool) -> bool:
        """Whether what a battle has written on one side is gone, or has left that side."""
        line = self._fates.get(fold(name))
        return line is not None and (line.kind is Kind.GONE or (line.changed_sides and line.ours != ours))


def notes_with(own: str, line: Carried | None) -> str:
    """An entry's notes, and then those that the GM had on it in earlier battles."""
    earlier: str = line.details.get("notes", "") if line else ""
    return own if earlier in own else earlier if own in earlier else f"{own}\n\n{earlier}"[:20_000]


@dataclass(frozen=True, slots=True)
class Force:
    name: str
    cp: int
    carries_over: bool = True


@dataclass(frozen=True, kw_only=True)
class Part:
    """Something in a battle that can be played out as a battle of its own. Players may hear of all its words
    once it is, save the `notes`.
    """

    name: str
    """What commands call it."""
    title: str
    systems: tuple[str, ...]
    """Those that can make up a battle for it, the usual one first."""
    purpose: str
    """Tells its dice from those of every other part. It must not depend on a secret."""
    listed_as: tuple[str, ...] = ()
    """The names by which the scenario's `inner_battles` may know it."""
    battle: Scenario | None = None
    """The battle that it is, if there is no choice."""
    inheritance: Inheritance = Inheritance()
    why: str = ""
    """Where its advantage comes from."""
    is_scene: bool = False
    """Whether it stands for one scene, and so must be short."""
    goal: str = ""
    notes: str = ""
    enemy: str = "the enemy"
    friends: tuple[Force, ...] = ()
    foes: tuple[Force, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Links(Generic[S]):
    outcome: Callable[[S], Outcome]
    """As things stand. A battle that is still open is a draw."""
    result: Callable[[S], Result] | None = None
    """That of the `outcome`, where the rest is slow to work out. Every view for the GM asks for it."""
    inherit: Callable[[Any, Inheritance], tuple[Scenario, list[str]]]
    """A scenario with the inheritance applied, and a sentence for the GM on each change."""
    improvise: Callable[[Part], Scenario] | None = None
    """A battle for a part of another, with no preparation."""
    parts: Callable[[S], Sequence[Part]] = lambda state: ()
    """What can be played out now."""
    part_names: Callable[[Any], Collection[str]] = lambda scenario: ()
    """What a scenario's `inner_battles` may be for."""
    settle: Callable[[Play[S], str, Outcome], None] = lambda play, part, outcome: None
    """Give the part of that name the result of the battle that it became."""
    part_results: Mapping[Result, str] = field(default_factory=dict)
    """What each result means for a part, as a sentence."""
    parts_can_draw: bool = True
    """If not, a draw in a battle that was played for one is a defeat."""
    escaped: Callable[[S], Iterable[Carried]] = lambda state: ()
    """The named foes who were not beaten, besides those of its fights. A campaign keeps them."""
    measure: Callable[[S, Event[S]], Measure | None] = lambda state, event: None
    """If an event ends a scene or an encounter, how that went, given the state before it."""
