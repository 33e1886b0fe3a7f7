"""What the players and the GM see of a scenario's events (E5)."""

from wartable.systems.flashpoints.rules.happening import coming_next
from wartable.systems.flashpoints.rules.state import State
from wartable.systems.flashpoints.rules.timetable import Arrival, ScenarioEvent
from wartable.systems.flashpoints.rules.triggers import due_turn
from wartable.systems.flashpoints.rules.view_types import ArrivalView, EventView, GmEventView


def players_events(state: State) -> list[EventView]:
    return [
        _event(state, event, due_turn(state, event, with_secrets=False))
        for event in state.scenario.events
        if (event.known or event.name in state.happened) and event.name not in state.cancelled | state.untold
    ]


def gm_events(state: State) -> list[GmEventView]:
    coming = coming_next(state)
    return [_gm_event(state, event, coming.get(event.name)) for event in state.scenario.events]


def _event(state: State, event: ScenarioEvent, due: int | None) -> EventView:
    return {
        "name": event.name,
        "happened": state.happened.get(event.name),
        "countdown": due and due - state.turn,
        "read_aloud": event.read_aloud if event.name in state.happened else "",
    }


def _gm_event(state: State, event: ScenarioEvent, is_sure: bool | None) -> GmEventView:
    due = due_turn(state, event)
    return {
        **_event(state, event, due),
        "read_aloud": event.read_aloud,
        "known": event.known,
        "cancelled": event.name in state.cancelled,
        "untold": event.name in state.untold,
        "due": due,
        "warning": None
        if is_sure is None
        else f"“{event.name}” {'is due' if is_sure else 'may come'} next turn.",
        "when": event.when.in_words,
        "changes": [change.in_words for change in event.changes],
        "arrivals": [_arrival(state, each) for each in event.arrive],
        "notes": event.notes,
    }


def _arrival(state: State, arrival: Arrival) -> ArrivalView:
    unit = state.arrivals[arrival.name]
    return {
        "name": unit.name,
        "side": unit.side,
        "at": str(arrival.at),
        "type": unit.type,
        "emblem": unit.emblem.value,
        "power": unit.power,
        "hidden": unit.hidden,
        "structure": unit.is_structure,
        "climbs": unit.climbs,
    }
