"""The scenario's events on paper: all of them for the GM, and the known ones for the players."""

from wartable.paper.blocks import Block, aloud, aside, boxes, heading, lines, strong, table
from wartable.systems.flashpoints.rules.event_views import players_events
from wartable.systems.flashpoints.rules.state import State
from wartable.systems.flashpoints.rules.terrain import Terrain


def for_gm(state: State) -> Block:
    rows = [
        [
            boxes([""]),
            [strong(event.name), aside(f"{event.when.in_words}.{' The players know of it.' * event.known}")],
            [aloud(event.read_aloud), lines(each.in_words for each in event.changes), aside(event.notes)],
        ]
        for event in state.scenario.events
    ]
    return rows and [heading("Events"), table({"Turn": 0, "Event": 1, "What happens": 2}, rows)]


def for_players(state: State) -> Block:
    rows = [
        [
            strong(event["name"]),
            "Nobody knows" if (wait := event["countdown"]) is None else f"Turn {1 + wait}",
        ]
        for event in players_events(state)
    ]
    return rows and [heading("What is coming"), table({"Event": 2, "Expected": 1}, rows)]


def ground_to_come(state: State) -> list[Terrain]:
    """The terrain that events may put on the map."""
    changes = (change for event in state.scenario.events for change in event.terrain)
    return [state.field.terrain_named(change.becomes) for change in changes]
