"""The flashpoint tables, as each is dressed for its enemy."""

from collections import defaultdict
from collections.abc import Iterator

from wartable.core.words import count, listing
from wartable.paper.blocks import Block, aloud, aside, heading, lines, strong, table
from wartable.paper.tables import ExportTable
from wartable.systems.flashpoints.rules.scenario import FlashpointsScenario
from wartable.systems.flashpoints.rules.scenes import Flashpoint
from wartable.systems.flashpoints.rules.state import State, setup


def tables_in_play(state: State) -> dict[str, tuple[Flashpoint, ...]]:
    """Each table that can come up, by the sides that it is for. Those that are alike come once."""
    sides = defaultdict(list)
    enemies = [side for side in state.tables if not state.is_partys(side)]
    partys = [side for side in state.tables if state.is_partys(side)]
    is_party_divided = len({state.coalitions[side] for side in partys}) > 1
    for side in enemies + partys if is_party_divided or not enemies else enemies:
        sides[state.tables[side]].append(side)
    return {listing(names, "or"): rows for rows, names in sides.items()}


def tables(scenario: FlashpointsScenario) -> Iterator[ExportTable]:
    for enemy, rows in tables_in_play(setup(scenario)).items():
        yield ExportTable(
            enemy,
            ("Flashpoint", "Read aloud", "Goal", "Success", "Failure", "Notes"),
            [(each.called, each.hook, _goal(each), each.success, each.failure, each.notes) for each in rows],
            formula=f"1d{len(rows)}",
            about=f"Flashpoints for combats against {enemy}.",
        )


def scene_pages(state: State) -> Iterator[Block]:
    for enemy, rows in tables_in_play(state).items():
        yield heading(f"Flashpoints against {enemy}", new_page=True)
        columns = {f"d{len(rows)}": 0, "The scene": 1.45, "How it ends": 1}
        yield table(columns, (_row(number, each) for number, each in enumerate(rows, 1)))


def _row(number: int, scene: Flashpoint) -> list[Block]:
    parts = {"Goal. ": _goal(scene), "Success. ": scene.success, "Failure. ": scene.failure}
    ends = lines([strong(lead), words] for lead, words in parts.items() if words)
    name = [strong(scene.called), f"  ({scene.name})" if scene.title else None]
    return [strong(str(number)), [name, aloud(scene.hook), aside(scene.notes)], ends]


def _goal(scene: Flashpoint) -> str:
    return f"{scene.goal} ({count(scene.rounds, 'round')})".strip() if scene.rounds else scene.goal
