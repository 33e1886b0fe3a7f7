"""The state of a battle: the cards, the teams, and what has been revealed."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Self

from wartable.core.cast import CastMember
from wartable.core.errors import Refusal
from wartable.core.model import Keyword
from wartable.core.words import find, fold
from wartable.foes.fight import Foes
from wartable.systems.control_points.rules.die import additions
from wartable.systems.control_points.rules.results import Bands, Result
from wartable.systems.control_points.rules.scenario import (
    ControlPoints,
    Objective,
    Opponent,
    Status,
    Thresholds,
    Unit,
)


class Phase(Keyword):
    ASSIGNING = "assigning"
    REVEALING = "revealing"
    OVER = "over"


class Fate(Keyword):
    """What can keep an ally from going on to later battles."""

    CAPTURED = "captured"
    LOST = "lost"


@dataclass(frozen=True, slots=True)
class Bonus:
    cp: int
    why: str


@dataclass(frozen=True, slots=True)
class Proposal:
    name: str
    about: str
    by: str | None


@dataclass(frozen=True, slots=True)
class Reveal:
    """How an objective turned out. One that was settled without its die has no margin and no band."""

    result: Result
    band: Result | None = None
    face: int | None = None
    added: int | None = None
    margin: int | None = None
    last_word: str = ""
    prompt: str = ""
    setback: str = ""
    told_setback: bool = False
    """Whether the last word is a setback that was dealt."""


@dataclass(frozen=True, slots=True)
class State:
    objectives: Mapping[str, Objective]
    units: Mapping[str, Unit]
    expected: tuple[Unit, ...]
    party: tuple[str, ...]
    foes: Foes
    die: tuple[int, ...]
    thresholds: Thresholds
    bands: Bands
    prompts: tuple[str, ...]
    cp_per_step: int
    opposition: Mapping[str, tuple[Opponent, ...]]
    """Who holds each objective. They still do when the GM gives it a threshold that is not their sum."""
    recruits: frozenset[str]
    """All who have been still to recruit, whatever they are now."""
    feel: str | None = None
    cast: Mapping[str, CastMember] = field(default_factory=dict)
    """By folded name. Those who are not on the table are among the `expected`, face down."""
    remembered: Mapping[str, str | None] = field(default_factory=dict)
    """The cards that have been turned over, each with the PC who thought of it."""
    former_names: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """Of the cards that have been renamed in play, the earliest first."""
    fates: Mapping[str, Fate] = field(default_factory=dict)
    locked: bool = False
    proposals: tuple[Proposal, ...] = ()
    bonuses: Mapping[str, tuple[Bonus, ...]] = field(default_factory=dict)
    reveals: Mapping[str, Reveal] = field(default_factory=dict)
    """In the order of their revealing."""
    dealt: tuple[str, ...] = ()
    """The prompts and setbacks that have been offered, so that none is offered twice."""

    def but(self, **changes: Any) -> Self:
        return replace(self, **changes)

    def with_unit(self, unit: Unit) -> Self:
        recruits = self.recruits | {unit.name} if unit.status is Status.TO_RECRUIT else self.recruits
        return self.but(units={**self.units, unit.name: unit}, recruits=recruits)

    def with_reveal(self, objective: str, **changes: Any) -> Self:
        return self.but(reveals={**self.reveals, objective: replace(self.reveals[objective], **changes)})

    @property
    def phase(self) -> Phase:
        if not self.locked:
            return Phase.ASSIGNING
        return Phase.OVER if len(self.reveals) == len(self.objectives) else Phase.REVEALING

    @property
    def won(self) -> list[Objective]:
        return [self.objectives[name] for name, reveal in self.reveals.items() if reveal.result.is_won]

    @property
    def pencilled_recruits(self) -> list[str]:
        return [unit.name for unit in self.units.values() if unit.team and unit.status is Status.TO_RECRUIT]

    @property
    def still_expected(self) -> list[Unit]:
        """Those of the expected roster whom nobody has thought of yet."""
        on_the_table = set(map(fold, self.units))
        return [unit for unit in self.expected if fold(unit.name) not in on_the_table]

    def unit(self, name: str) -> Unit:
        return find(name, self.units, "ally")

    def objective(self, name: str) -> Objective:
        return find(name, self.objectives, "objective")

    def unrevealed(self, name: str) -> Objective:
        objective = self.objective(name)
        if objective.name in self.reveals:
            raise Refusal(f"{objective.name} has been revealed. The GM can still rule on it, or undo.")
        return objective

    def team(self, objective: str) -> list[Unit]:
        return [unit for unit in self.units.values() if unit.team == objective]

    def bonus(self, objective: str) -> int:
        return sum(bonus.cp for bonus in self.bonuses.get(objective, ()))

    def cp(self, objective: str) -> int:
        return sum(unit.cp for unit in self.team(objective)) + self.bonus(objective)

    def threshold(self, objective: str) -> int:
        target = self.objectives[objective]
        return sum(foe.cp for foe in target.opposition) if target.threshold is None else target.threshold

    def die_for(self, objective: str) -> tuple[int, ...]:
        own = self.objectives[objective].die
        return self.die if own is None else own

    def final_thresholds(self, objective: str) -> list[int]:
        """What the threshold comes to on each face of the die."""
        threshold = self.threshold(objective)
        return [threshold + added for added in additions(self.die_for(objective))]

    def placed(self, unit: Unit) -> Unit:
        """The unit, with the objectives that it names spelt as they spell themselves."""
        return unit.but(
            team=unit.team and self.objective(unit.team).name,
            tied_to=tuple(self.objective(name).name for name in unit.tied_to),
            barred_from=tuple(self.objective(name).name for name in unit.barred_from),
        )


def setup(scenario: ControlPoints) -> State:
    state = State(
        objectives={objective.name: objective for objective in scenario.objectives},
        units={},
        expected=(),
        party=tuple(pc.name for pc in scenario.party),
        foes=scenario.foes_at_start(),
        die=scenario.die,
        thresholds=scenario.house_rules.thresholds,
        bands=scenario.bands,
        prompts=scenario.prompts,
        cp_per_step=scenario.cp_per_step,
        feel=scenario.feel,
        opposition={objective.name: objective.opposition for objective in scenario.objectives},
        recruits=frozenset(
            unit.name
            for unit in (*scenario.roster, *scenario.expected_roster)
            if unit.status is Status.TO_RECRUIT
        ),
    )
    cast = {fold(member.name): member for member in scenario.cast}
    written = {fold(unit.name) for unit in (*scenario.roster, *scenario.expected_roster)}

    def card(unit: Unit) -> Unit:
        """What the battle leaves blank on a card, the cast fills in."""
        if member := cast.get(fold(unit.name)):
            blanks = (key for key in ("about", "portrait", "notes") if not getattr(unit, key))
            unit = unit.but(**{key: getattr(member, key) for key in blanks})
        return state.placed(unit)

    others = (
        Unit(name=member.name, cp=member.cp, resource=member.resource)
        for key, member in cast.items()
        if key not in written
    )
    return state.but(
        units={unit.name: card(unit) for unit in scenario.roster},
        expected=tuple(map(card, (*scenario.expected_roster, *others))),
        cast=cast,
    )
