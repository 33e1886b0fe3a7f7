"""The flashpoint tables, as each is dressed for its enemy."""

from collections import defaultdict
from collections.abc import Iterator

from wartable.core.words import count, listing
from wartable.paper.blocks import Block, aloud, aside, heading, lines, side_by_side, strong, table
from wartable.paper.stat_lines import StatLines
from wartable.paper.tables import ExportTable
from wartable.systems.flashpoints.rules.fights import plan_of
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


def scene_pages(state: State, stat_lines: StatLines) -> Iterator[Block]:
    for enemy, rows in tables_in_play(state).items():
        yield heading(f"Flashpoints against {enemy}", new_page=True)
        yield stat_lines.key("If only half of the party joins, halve each band, and a lone foe’s hit points.")
        cells = (
            [strong(str(number)), [_scene(each), stat_lines.for_fight(each, plan_of(each, "Enemy soldiers"))]]
            for number, each in enumerate(rows, 1)
        )
        yield table({f"d{len(rows)}": 0, "The scene, how it ends, and its foes": 1}, cells)


def _scene(scene: Flashpoint) -> Block:
    parts = {"Goal. ": _goal(scene), "Success. ": scene.success, "Failure. ": scene.failure}
    ends = lines([strong(lead), words] for lead, words in parts.items() if words)
    name = [strong(scene.called), f"  ({scene.name})" if scene.title else None]
    return side_by_side([[name, aloud(scene.hook), aside(scene.notes)], ends])


def _goal(scene: Flashpoint) -> str:
    return f"{scene.goal} ({count(scene.rounds, 'round')})".strip() if scene.rounds else scene.goal
