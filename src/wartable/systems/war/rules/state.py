"""The state of a war."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, Self

from wartable.core.errors import Refusal
from wartable.core.links import Inheritance
from wartable.core.model import Keyword
from wartable.core.outcome import Carried, Member, Result, party_after
from wartable.core.renaming import as_written
from wartable.foes.fight import Foes
from wartable.systems.war.rules.scenario import Battle, Branch, Ending, War, to_the_end


class Phase(Keyword):
    BRIEFING = "briefing"
    CARRYING = "carrying"
    OVER = "over"


@dataclass(frozen=True, slots=True)
class Fought:
    name: str
    result: Result
    words: str


@dataclass(frozen=True)
class State:
    scenario: War
    foes: Foes
    places: Mapping[str, Battle | Ending]
    roads: Mapping[str, Mapping[Result, Branch]]
    came_by: Branch
    """The road to where the party is."""
    fought: tuple[Fought, ...] = ()
    ledger: tuple[Carried, ...] = ()
    """What has been carried so far: after a battle, what is proposed."""
    left_out: frozenset[tuple[bool, str]] = frozenset()
    """The keys of the lines that the GM has struck from the proposal."""
    heading: Branch | None = None
    """Where the party goes next, while a carry-over waits for the GM."""
    party_changes: tuple[Member, ...] = ()
    """The PCs who have joined, or whose load has changed, in the battles so far."""

    @property
    def here(self) -> Battle | Ending:
        return self.places[self.came_by.to]

    @property
    def phase(self) -> Phase:
        if self.heading:
            return Phase.CARRYING
        return Phase.BRIEFING if isinstance(self.here, Battle) else Phase.OVER

    @property
    def carried(self) -> tuple[Carried, ...]:
        return tuple(each for each in self.ledger if each.key not in self.left_out)

    @property
    def party(self) -> tuple[Member, ...]:
        is_over = isinstance(self.here, Ending)
        return self.party_at(self.places[self.fought[-1].name] if is_over else self.here)

    def party_at(self, place: Battle | Ending) -> tuple[Member, ...]:
        """In a war that names no party, a battle has its own PCs, or else those of the last that had any."""
        places = (place, *(self.places[each.name] for each in reversed(self.fought)))
        parties = (getattr(each.battle, "party", ()) for each in places if isinstance(each, Battle))
        own = next(parties, ())
        pcs = (own if self.party_changes else ()) if own else next(filter(None, parties), ())
        party = self.scenario.party or tuple(Member(name=pc.name) for pc in pcs)
        return party_after(party, self.party_changes)

    def has_fought(self, name: str) -> bool:
        return any(each.name == name for each in self.fought)

    def road_after(self, name: str, result: Result) -> Branch:
        """No battle is fought twice, which the GM's own choices of road could otherwise bring about."""
        road = self.roads.get(name, {}).get(result)
        return road if road and not self.has_fought(road.to) else to_the_end(result)

    def inheritance(self, road: Branch) -> Inheritance:
        """What the battle at the end of a road is handed."""
        place = self.places[road.to]
        if not isinstance(place, Battle):
            return Inheritance()
        carried = as_written(self.carried, place.battle.but(cast=place.battle.cast or self.scenario.cast))
        return Inheritance(self.party_at(place), carried, place.newcomers, road.advantage)

    def require_carrying(self) -> Branch:
        if self.heading is None:
            raise Refusal("That is done after a battle, while its carry-over waits for you.")
        return self.heading

    def but(self, **changes: Any) -> Self:
        return replace(self, **changes)


def setup(scenario: War) -> State:
    return State(
        scenario,
        scenario.foes_at_start(),
        scenario.places(),
        scenario.roads(),
        Branch(to=scenario.battles[0].name),
    )
