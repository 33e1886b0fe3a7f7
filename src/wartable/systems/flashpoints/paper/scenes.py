"""The flashpoint tables, as each is dressed for its enemy."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from wartable.chronicle.prose import within
from wartable.core.words import count, listing, sentence
from wartable.paper.blocks import Block, aloud, aside, boxes, heading, lines, side_by_side, strong, table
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
        own = state.tables[side][: state.own_rows[side]]
        rows, names = own if rolled(own) else state.tables[side], {row.name for row in own}
        ours = (
            row for each in partys for row in state.tables[each] if row.is_placed and row.name not in names
        )
        sides[(*rows, *dict.fromkeys(ours))].append(side)
    return {listing(names, "or"): rows for rows, names in sides.items()}


def rolled(rows: Iterable[Flashpoint]) -> list[Flashpoint]:
    return [row for row in rows if not row.is_placed]


def tables(scenario: FlashpointsScenario) -> Iterator[ExportTable]:
    for enemy, rows in tables_in_play(setup(scenario)).items():
        yield _exported(enemy, rolled(rows), f"Flashpoints for combats against {enemy}.")
        if placed := [row for row in rows if row.is_placed]:
            yield _exported(f"{enemy}, not rolled", placed, "Each belongs to a unit or a place.")


def _exported(name: str, rows: list[Flashpoint], about: str) -> ExportTable:
    columns = "Flashpoint", "Read aloud", "Goal", "Success", "Failure", "Notes"
    cells = [
        (row.called, row.hook, _goal(row), row.success, row.failure, f"{_limits(row)} {row.notes}".strip())
        for row in rows
    ]
    return ExportTable(name, columns, cells, formula=f"1d{len(rows)}", about=about)


def scene_pages(state: State, stat_lines: StatLines) -> Iterator[Block]:
    def cell(row: Flashpoint) -> Block:
        return [_scene(row), stat_lines.for_fight(row, plan_of(row, "Enemy soldiers"))]

    for enemy, rows in tables_in_play(state).items():
        yield heading(f"Flashpoints against {within(enemy)}", new_page=True)
        yield stat_lines.key("If only half of the party joins, halve each band, and a lone foe’s hit points.")
        if placed := [[boxes([""]), cell(row)] for row in rows if row.is_placed]:
            yield table(
                {"": 0, "Not rolled: each waits for its unit or place, until it is played": 1}, placed
            )
        numbered = [[strong(str(number)), cell(row)] for number, row in enumerate(rolled(rows), 1)]
        yield table({f"d{len(numbered)}": 0, "The scene, how it ends, and its foes": 1}, numbered)
        if any(map(_limits, rolled(rows))):
            yield aside("Roll again for a scene that cannot come up. If none can, use a stock flashpoint.")


def _limits(scene: Flashpoint) -> str:
    """Where and how often it can come up."""
    parts = [
        scene.with_unit and sentence(f"With {scene.with_unit}"),
        scene.at and f"At {listing(map(str, scene.at), 'or')}.",
        scene.combat and f"{scene.combat.capitalize()} only.",
        scene.once and not scene.is_placed and "Play it once.",
    ]
    return " ".join(part for part in parts if isinstance(part, str))


def _scene(scene: Flashpoint) -> Block:
    parts = {"Goal. ": _goal(scene), "Success. ": scene.success, "Failure. ": scene.failure}
    ends = lines([strong(lead), words] for lead, words in parts.items() if words)
    name = [strong(scene.called), f"  ({scene.name})" if scene.title else None]
    return side_by_side([[name, aside(_limits(scene)), aloud(scene.hook), aside(scene.notes)], ends])


def _goal(scene: Flashpoint) -> str:
    return f"{scene.goal} ({count(scene.rounds, 'round')})".strip() if scene.rounds else scene.goal
