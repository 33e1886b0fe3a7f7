"""The state of a Moshpit."""

from dataclasses import dataclass, replace
from typing import Any, Self

from wartable.core.errors import Refusal
from wartable.core.model import Keyword
from wartable.foes.fight import Foes
from wartable.foes.names import with_ones_singular
from wartable.foes.stats import Stored
from wartable.systems.moshpit.rules.house_rules import HouseRules
from wartable.systems.moshpit.rules.scenario import Foe, Moshpit, Opener
from wartable.systems.moshpit.rules.table import EncounterTable


class Phase(Keyword):
    OPENING = "opening"
    FIGHTING = "fighting"
    BETWEEN = "between"
    THROUGH = "through"
    OVER = "over"


class How(Keyword):
    """The ways in which an encounter ends (M8)."""

    DEFEATED = "defeated"
    EVADED = "evaded"
    PARLEYED = "parleyed"
    CAPTURED = "captured"
    FELL_BACK = "fell_back"


class Custody(Keyword):
    HELD = "held"
    RANSOMED = "ransomed"
    FREED = "freed"
    ESCAPED = "escaped"


class Encounter(Stored):
    name: str
    """As written."""
    text: str
    """With its dice rolled."""
    place: int | None = None
    """Its place in the table, if it is a row."""
    opener: int | None = None
    """Its place among the openers, if it is one."""
    event: bool = False
    clears: int = 1
    """How many encounters it removes when it is cleared (M10)."""

    @property
    def title(self) -> str:
        """Its text as it is told: `1 goblin`, where the dice gave `1 goblins`."""
        return self.text if self.text == self.name else with_ones_singular(self.text)


class Prisoner(Stored):
    name: str
    ransom: int
    status: Custody = Custody.HELD
    id: str = ""
    """Given at its capture, and kept under any name."""


@dataclass(frozen=True, slots=True)
class Passed:
    """An encounter that the party has behind it."""

    encounter: Encounter
    rounds: int
    how: How


@dataclass(frozen=True, slots=True)
class Roll:
    face: int
    modifier: int


@dataclass(frozen=True, slots=True)
class Hit:
    """Stray fire that landed."""

    round: int
    who: str | None
    what: str


_WAITING = {
    Phase.OPENING: "The party has yet to choose its opening fight.",
    Phase.FIGHTING: "The party is in the middle of an encounter: end that first.",
    Phase.BETWEEN: "The party is between encounters: roll for the next.",
    Phase.THROUGH: "The party is already through. To go farther, press on to another objective.",
    Phase.OVER: "The battle is over.",
}


@dataclass(frozen=True, slots=True)
class State:
    scenario: Moshpit
    table: EncounterTable
    rules: HouseRules
    objective: str
    openers: tuple[Opener, ...]
    party: tuple[str, ...]
    foes: Foes
    down: frozenset[str] = frozenset()
    phase: Phase = Phase.OPENING
    clock: int = 0
    """The rounds gone by before the present encounter."""
    counted: int = 0
    """The rounds gone by in the present encounter."""
    final_rounds: int = 0
    """The rounds gone by in the fight at the objective."""
    final_won: bool | None = None
    """How that fight ended, once it has."""
    left: int | None = None
    modifier: int | None = None
    """What is added to the next d4, once the fight that sets it has ended."""
    road: int = 0
    encounter: Encounter | None = None
    roll: Roll | None = None
    """The roll that brought the present encounter, if one did."""
    choosing: bool = False
    """Whether the party may still take a tougher row."""
    preferences: tuple[tuple[str, int], ...] = ()
    """Each PC who has one, and the place of the opener or the row."""
    track: tuple[Passed, ...] = ()
    """The encounters so far on the way to the present objective."""
    earlier: tuple[tuple[str, bool], ...] = ()
    """Each earlier objective, and whether it was reached."""
    begun: int = 0
    """How many encounters have come up. It tells one roll from another."""
    met: frozenset[int] = frozenset()
    gone: frozenset[int] = frozenset()
    prisoners: tuple[Prisoner, ...] = ()
    hits: tuple[Hit, ...] = ()
    """The stray fire of the present encounter, or the one just ended."""
    reached: bool = False
    dead: bool = False
    was_late: bool = False
    """Whether the party missed a deadline that a new objective has since replaced."""

    def but(self, **changes: Any) -> Self:
        return replace(self, **changes)

    def require(self, *phases: Phase) -> None:
        if self.phase not in phases:
            raise Refusal(_WAITING[self.phase])

    def fight(self) -> Encounter:
        """The present encounter, or a refusal."""
        if self.encounter is None:
            raise Refusal(_WAITING[self.phase])
        return self.encounter

    @property
    def round(self) -> int:
        return self.clock + self.counted

    @property
    def has_fallen_back_from_opener(self) -> bool:
        return self.phase is Phase.OPENING and bool(self.track)

    @property
    def is_over(self) -> bool:
        return self.phase in (Phase.THROUGH, Phase.OVER)

    @property
    def late(self) -> bool:
        """Whether the deadline is missed (M13). Short of the objective, it is once its round has ended."""
        if self.rules.deadline is None:
            return False
        return self.round > self.rules.deadline if self.reached else self.round >= self.rules.deadline

    @property
    def foe(self) -> Foe | None:
        """What the scenario says of the present encounter."""
        if self.encounter and self.encounter.opener is not None:
            return self.openers[self.encounter.opener]
        if self.encounter and self.encounter.place is not None:
            return self.table.rows[self.encounter.place]
        return None

    @property
    def next_modifier(self) -> int | None:
        """What the next d4 gets: during a fight, if it ends in this round."""
        if self.encounter:
            return self.rules.modifier(self.counted + 1, self.road)
        return self.modifier if self.phase is Phase.BETWEEN else None

    def gone_after(self, place: int | None) -> frozenset[int]:
        """The rows that are gone once this one has been defeated or captured (M16)."""
        return self.gone | {place} if place is not None and self.table.rows[place].unique else self.gone

    def count_after(self, rounds: int, road: int) -> int:
        return self.rules.count(rounds, road, self.scenario.extra_encounters)


def setup(scenario: Moshpit) -> State:
    party = tuple(pc.name for pc in scenario.party)
    table = EncounterTable(scenario.table)
    held = tuple(Prisoner(name=each.name, ransom=each.ransom) for each in scenario.prisoners)
    return State(
        scenario,
        table,
        scenario.house_rules,
        scenario.objective,
        scenario.openers,
        party,
        scenario.foes_at_start(),
        prisoners=held,
    )
