"""Takes out of a scenario whatever names a unit that an earlier battle has taken from it (W3)."""

from collections.abc import Iterable
from typing import TypeVar, cast

from wartable.core.words import fold
from wartable.systems.flashpoints.rules.armies import UnitEntry
from wartable.systems.flashpoints.rules.orders import Order, Orders, Verb
from wartable.systems.flashpoints.rules.scenario import FlashpointsScenario
from wartable.systems.flashpoints.rules.scenes import FlashpointTable
from wartable.systems.flashpoints.rules.timetable import NewOrders, PowerShift, ScenarioEvent, Turncoat

Ordered = TypeVar("Ordered", bound=UnitEntry | NewOrders)
OfUnits = TypeVar("OfUnits", NewOrders, PowerShift, Turncoat)


def without_missing_units(
    scenario: FlashpointsScenario, written: FlashpointsScenario, changes: list[str]
) -> FlashpointsScenario:
    """`written` is the scenario as it was, with all its units."""
    here = {fold(unit.name) for unit in scenario.unit_entries}

    def rows(table: FlashpointTable) -> FlashpointTable:
        return tuple(row for row in table if not row.with_unit or fold(row.with_unit) in here)

    sides = tuple(
        side.but(
            units=_with_possible_orders(side.units, here),
            flashpoints=rows(side.flashpoints),
            dressing=rows(side.dressing),
        )
        for side in scenario.sides
    )
    conditions = tuple(c for c in scenario.victory.conditions if not c.destroys or fold(c.destroys) in here)
    events = _possible_events(
        [_for_those_here(event, here) for event in scenario.events], written.events, here
    )
    kept = {event.name for event in events}
    changes += [f"“{event.name}” will not happen." for event in scenario.events if event.name not in kept]
    made = scenario.but(
        sides=sides,
        events=events,
        flashpoints=rows(scenario.flashpoints),
        victory=scenario.victory.but(conditions=conditions),
    )
    # An event that is dropped takes its arrivals with it.
    return made if len(made.unit_entries) == len(here) else without_missing_units(made, made, changes)


def _with_possible_orders(entries: Iterable[Ordered], here: set[str]) -> tuple[Ordered, ...]:
    def possible(order: Order) -> Order:
        return (
            Order(Verb.ADVANCE, until=order.until) if order.unit and fold(order.unit) not in here else order
        )

    return tuple(
        cast(Ordered, each.but(orders=each.orders and Orders(tuple(map(possible, each.orders.stages)))))
        for each in entries
    )


def _for_those_here(event: ScenarioEvent, here: set[str]) -> ScenarioEvent:
    def present(names: Iterable[str]) -> tuple[str, ...]:
        return tuple(name for name in names if fold(name) in here)

    def kept(changes: Iterable[OfUnits]) -> tuple[OfUnits, ...]:
        return tuple(each.but(who=who) for each in changes if (who := present(each.who)))

    return event.but(
        arrive=_with_possible_orders(event.arrive, here),
        orders=_with_possible_orders(kept(event.orders), here),
        power=kept(event.power),
        withdraw=present(event.withdraw),
        turncoats=kept(event.turncoats),
    )


def _possible_events(
    events: list[ScenarioEvent], written: Iterable[ScenarioEvent], here: set[str]
) -> tuple[ScenarioEvent, ...]:
    """Not those that are left with nothing to do, or that wait for a unit or an event that is not there."""
    events = [
        event
        for event, was in zip(events, written, strict=True)
        if (event.changes or not was.changes)
        and (not event.when.destroyed or fold(event.when.destroyed) in here)
    ]
    while True:
        names = {fold(event.name) for event in events}
        possible = [
            event for event in events if not event.when.after or fold(event.when.after.event) in names
        ]
        if len(possible) == len(events):
            return tuple(events)
        events = possible
