"""Judging a battle's state by what its events wait for (E1, E2, E5)."""

from collections.abc import Collection
from itertools import accumulate

from wartable.core.words import fold
from wartable.systems.flashpoints.rules.hexes import Hex
from wartable.systems.flashpoints.rules.integer.codes import NO_LIMIT, NOBODY
from wartable.systems.flashpoints.rules.integer.events import EventTable
from wartable.systems.flashpoints.rules.judging import as_parts, fill_victory_table, holders_of, side_bits
from wartable.systems.flashpoints.rules.state import State
from wartable.systems.flashpoints.rules.timetable import ScenarioEvent


def fill_event_table(table: EventTable, state: State) -> list[Hex]:
    """Fill all that the victory table lacks but `reached`. Returns those hexes, for the caller to number."""
    events, whens = state.scenario.events, [event.when for event in state.scenario.events]
    sides, units, numbers = (
        {fold(name): number for number, name in enumerate(names)}
        for names in (state.coalitions, state.roster, (event.name for event in events))
    )
    table.is_structure = [int(unit.is_structure) for unit in state.roster.values()]
    table.events, table.beaten = len(events), table.broken
    table.happened = [state.happened.get(event.name, 0) for event in events]
    table.from_turn = [
        NO_LIMIT if each.name in state.cancelled else _not_before(state, each) for each in events
    ]
    table.after_event = [numbers[fold(when.after.event)] if when.after else NOBODY for when in whens]
    table.after_turns = [when.after.turns if when.after else 0 for when in whens]
    table.when_lost = [units[fold(when.destroyed)] if when.destroyed else NOBODY for when in whens]
    table.losing_side = [sides[fold(when.losses.side)] if when.losses else NOBODY for when in whens]
    table.lost_share = [as_parts(when.losses.share) if when.losses else 0 for when in whens]
    table.reaching_side = [sides[fold(when.reaches.side)] if when.reaches else NOBODY for when in whens]
    hexes = [when.reaches.at if when.reaches else () for when in whens]
    table.first_reached = [0, *accumulate(map(len, hexes))]
    table.relieves = [side_bits(state, _sides_joined(state, event)) for event in events]
    return [at for each in hexes for at in each]


def _sides_joined(state: State, event: ScenarioEvent) -> set[str]:
    return set(map(state.side, [each.side for each in event.arrive] + [each.to for each in event.turncoats]))


def _not_before(state: State, event: ScenarioEvent) -> int:
    return max(event.when.turn or 0, state.put_off.get(event.name, 0))


def event_table(state: State, beaten: Collection[str] = ()) -> EventTable:
    fill_victory_table(table := EventTable(), state)
    table.holder = holders_of(state, fill_event_table(table, state))
    table.reached = list(range(len(table.holder)))
    table.beaten |= side_bits(state, beaten)
    return table


def next_judged(state: State) -> int:
    """The turn in which events are next judged."""
    return state.turn + state.now.are_events_judged


def due_turn(state: State, event: ScenarioEvent, *, with_secrets: bool = True) -> int | None:
    """The coming turn before which an event cannot happen. None, if it is not waiting for a turn."""
    if state.winners is not None or event.name in state.happened:
        return None
    chain, names = [event], [each.name for each in state.scenario.events]
    while (after := chain[-1].when.after) and state.event(after.event).name not in state.happened:
        chain.append(earlier := state.event(after.event))
        if len(chain) > len(names) + 1 or not (with_secrets or earlier.known):  # a circle, or a secret
            return None
    turn = 0
    for each in reversed(chain):
        if each.name in state.cancelled:
            return None
        if after := each.when.after:
            earlier = state.event(after.event)
            if not (turn := state.happened.get(earlier.name, turn)):
                return None
            turn += after.turns or names.index(earlier.name) > names.index(each.name)
        turn = max(turn, _not_before(state, each))
        turn = turn if turn >= next_judged(state) else 0
    return turn or None
