"""A war as a map: its battles and endings in columns from left to right, and the roads between them."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from graphlib import TopologicalSorter
from itertools import pairwise
from statistics import fmean

from wartable.core.outcome import Result
from wartable.systems.war.rules.scenario import STOCK_ENDINGS, Battle, Ending
from wartable.systems.war.rules.state import State
from wartable.systems.war.rules.view_types import Chart, ChartPlace

Spot = str | tuple[str, str, int]
"""A place, or where a road crosses a column on its way between two."""
_ROAD_HEIGHT, _ENDING_HEIGHT = 0.35, 0.75
"""The room that they take in a column, where a battle takes 1."""


@dataclass
class _Road:
    results: list[Result] = field(default_factory=list)
    taken: bool = False


def whole_chart(state: State) -> Chart:
    """For the GM: every way that the war can go."""
    way = _way(state)
    ahead = [*way, state.heading.to] if state.heading else way
    roads = {pair: _Road(taken=pair[1] in way) for pair in pairwise(ahead)}
    for start, branches in state.roads.items():
        for result, branch in branches.items():
            if not _leads(roads, branch.to, start):
                roads.setdefault((start, branch.to), _Road()).results.append(result)
    met, stock = {name for pair in roads for name in pair}, STOCK_ENDINGS.values()
    return _laid_out(
        state, [name for name, each in state.places.items() if name in met or each not in stock], roads
    )


def chart_so_far(state: State) -> Chart:
    """For the players: only where they have been."""
    way = _way(state)
    return _laid_out(state, way, {pair: _Road(taken=True) for pair in pairwise(way)})


def _way(state: State) -> list[str]:
    return list(dict.fromkeys((*(each.name for each in state.fought), state.here.name)))


def _leads(roads: dict[tuple[str, str], _Road], start: str, end: str) -> bool:
    reached, before = {start}, 0
    while len(reached) > before:
        before = len(reached)
        reached |= {to for source, to in roads if source in reached}
    return end in reached


def _laid_out(state: State, names: list[str], roads: dict[tuple[str, str], _Road]) -> Chart:
    sources = {name: [start for start, to in roads if to == name] for name in names}
    column: dict[str, int] = {}
    for name in TopologicalSorter(sources).static_order():
        column[name] = max((column[start] + 1 for start in sources[name]), default=0)
    last = max(column[name] + isinstance(state.places[name], Battle) for name in names)
    column |= {name: last for name in names if isinstance(state.places[name], Ending)}
    routes: dict[tuple[str, str], list[Spot]] = {
        (start, to): [start, *((start, to, each) for each in range(column[start] + 1, column[to])), to]
        for start, to in roads
    }
    points = dict(_points(column, routes, roads, last))
    results, height = {each.name: each.result for each in state.fought}, max(y for _, y in points.values())
    return {
        "columns": max(column.values()) + 1,
        "rows": round(2 * height + 1, 2),
        "places": [_place(state, name, points[name], results.get(name)) for name in names],
        "roads": [
            {
                "from": start,
                "to": to,
                "results": road.results,
                "taken": road.taken,
                "points": [list(points[spot]) for spot in routes[start, to]],
            }
            for (start, to), road in roads.items()
        ],
    }


def _points(
    column: dict[str, int],
    routes: dict[tuple[str, str], list[Spot]],
    roads: dict[tuple[str, str], _Road],
    last: int,
) -> Iterator[tuple[Spot, tuple[int, float]]]:
    """Each spot's column, and its height about the middle. It lies by what leads to it, victories on top."""
    heights: dict[Spot, float] = {}
    for number in range(max(column.values()) + 1):
        pulls: dict[Spot, list[float]] = {name: [] for name in column if column[name] == number}
        for pair, route in routes.items():
            if 0 < (step := number - column[pair[0]]) < len(route):
                lean = fmean([list(Result).index(each) for each in roads[pair].results] or [1]) / 100
                pulls.setdefault(route[step], []).append(heights[route[step - 1]] + lean)
        spots = sorted(pulls, key=lambda spot: fmean(pulls[spot] or [0]))
        sizes = [
            (_ENDING_HEIGHT if number == last else 1) if isinstance(spot, str) else _ROAD_HEIGHT
            for spot in spots
        ]
        for place, spot in enumerate(spots):
            heights[spot] = round(sum(sizes[:place]) + (sizes[place] - sum(sizes)) / 2, 3)
            yield spot, (number, heights[spot])


def _place(state: State, name: str, point: tuple[int, float], result: Result | None) -> ChartPlace:
    place = state.places[name]
    result = place.result if isinstance(place, Ending) else result
    return {
        "name": name,
        "system": place.battle.system if isinstance(place, Battle) else None,
        "result": result,
        "here": place is state.here,
        "point": list(point),
    }
