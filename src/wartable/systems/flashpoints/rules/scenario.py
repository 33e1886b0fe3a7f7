"""A Flashpoints scenario."""

from collections.abc import Iterable
from typing import Annotated, Self

from pydantic import Field

from wartable.core.errors import Fault
from wartable.core.model import Model, Name, Text
from wartable.core.words import fold, squash
from wartable.foes.fight import Wanted
from wartable.foes.scenario import ScenarioWithFoes
from wartable.systems.flashpoints.rules.abilities import Ability
from wartable.systems.flashpoints.rules.armies import (
    MAX_PCS,
    Muster,
    PcEntry,
    Side,
    UnitEntry,
    UnitType,
    with_stock,
)
from wartable.systems.flashpoints.rules.field import Map
from wartable.systems.flashpoints.rules.house_rules import HouseRules
from wartable.systems.flashpoints.rules.orders import ADVANCE, SEEK_VICTORY
from wartable.systems.flashpoints.rules.phases import Phase
from wartable.systems.flashpoints.rules.scenes import FlashpointTable, dress, stock_table
from wartable.systems.flashpoints.rules.timetable import MAX_EVENTS, Arrival, ScenarioEvent
from wartable.systems.flashpoints.rules.victory import Turn, Victory

MAX_SIDES = 12


class Scale(Model):
    """What a hex and a turn stand for. They are labels, and change no rule (F2)."""

    hex: Name | None = None
    turn: Name | None = None


class Lesson(Model):
    """A note that the GM's screen shows at one moment of the battle."""

    turn: Turn | None = None
    """Without it, the note shows in every turn that has none of its own."""
    phase: Phase
    text: Text
    notes: Text = ""


class FlashpointsScenario(ScenarioWithFoes):
    scale: Scale = Field(default_factory=Scale)
    """Labels for what a hex and a turn stand for. They change no rule (F2)."""
    map: Map
    abilities: Annotated[tuple[Ability, ...], Field(max_length=500)] = ()
    """Abilities to add to the stock ones, or to replace those of the same name."""
    unit_types: Annotated[tuple[UnitType, ...], Field(max_length=500)] = ()
    """Unit types to add to the stock ones, or to replace those of the same name."""
    sides: Annotated[tuple[Side, ...], Field(max_length=MAX_SIDES)]
    party: Annotated[tuple[PcEntry, ...], Field(max_length=MAX_PCS)] = ()
    flashpoints: FlashpointTable = ()
    """The flashpoint table, in place of the stock one. A row may be just a name."""
    events: Annotated[tuple[ScenarioEvent, ...], Field(max_length=MAX_EVENTS)] = ()
    """What happens during the battle, and when (E1-E5)."""
    victory: Victory = Field(default_factory=Victory)
    house_rules: HouseRules = Field(default_factory=HouseRules)
    lessons: Annotated[tuple[Lesson, ...], Field(max_length=200)] = ()
    """Notes that the GM's screen shows in one phase."""

    def packed(self) -> Self:
        """With its own copy of all the stock data, which a later Wartable may word or value otherwise."""
        return self.but(
            map=self.map.but(legend=self.map.full_legend),
            abilities=with_stock(self.abilities, Ability, "abilities"),
            unit_types=with_stock(self.unit_types, UnitType, "unit_types"),
            flashpoints=self.flashpoints or stock_table(),
        )

    def wanted(self) -> Iterable[Wanted]:
        """A scene that names no foes has a band of the enemy unit."""
        rows = [
            *self.flashpoints,
            *(row for side in self.sides for row in (*side.flashpoints, *side.dressing)),
        ]
        yield from (Wanted.of(foe) for row in rows for foe in row.foes or ())
        if any(row.foes is None for row in rows):
            yield from (Wanted(name=unit.name) for unit in self.unit_entries)

    @property
    def arrivals(self) -> list[Arrival]:
        return [each for event in self.events for each in event.arrive]

    @property
    def unit_entries(self) -> list[UnitEntry]:
        """Those on the field at the start, and those that arrive."""
        return [*(unit for side in self.sides for unit in side.units), *self.arrivals]

    def table_for(self, side: Side) -> FlashpointTable:
        """For combats against a side. The scenario's rows with a unit or a place join the side's own."""
        own = {squash(row.name) for row in side.flashpoints}
        placed = (row for row in self.flashpoints if row.is_placed and squash(row.name) not in own)
        return dress(
            (*side.flashpoints, *placed) if own else self.flashpoints or stock_table(), side.dressing
        )

    def muster(self) -> Muster:
        garrisons = frozenset(side.name for side in self.sides if side.garrison)
        coalitions = self.coalitions()
        has_aims = any(each.holds or each.destroys for each in self.victory.conditions)
        return Muster(
            {squash(each.name): each for each in with_stock(self.abilities, Ability, "abilities")},
            {squash(each.name): each for each in with_stock(self.unit_types, UnitType, "unit_types")},
            garrisons=garrisons,
            is_party_garrison=any(side.party and garrisons & coalitions[side.name] for side in self.sides),
            usual_orders=SEEK_VICTORY if has_aims else ADVANCE,
        )

    def coalitions(self) -> dict[str, frozenset[str]]:
        """Each side's name, with those of itself and all its allies (F4)."""
        names = {fold(side.name): side.name for side in self.sides}
        together = {side.name: frozenset({side.name}) for side in self.sides}
        for side in self.sides:
            allies = [names[fold(ally)] for ally in side.allies if fold(ally) in names]
            joined = together[side.name].union(*(together[ally] for ally in allies))
            together.update(dict.fromkeys(joined, joined))
        return together

    def faults(self) -> Iterable[Fault]:
        from wartable.systems.flashpoints.rules.checks import faults_in  # which reads this class

        return faults_in(self)

    def warnings(self) -> Iterable[Fault]:
        from wartable.systems.flashpoints.rules.event_warnings import event_warnings
        from wartable.systems.flashpoints.rules.state import setup  # both read this class

        return event_warnings(setup(self)) if self.events else ()
