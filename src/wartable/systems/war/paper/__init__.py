"""A war on paper: its map, its roads and endings, a ledger to fill in, and then every battle's own sheets."""

from collections import defaultdict
from collections.abc import Iterator

from wartable.core.links import Inheritance
from wartable.core.nest_commands import handed_down
from wartable.core.scenario import Scenario
from wartable.core.words import listing, percent
from wartable.forecast import Sampling
from wartable.paper import Printer
from wartable.paper.blocks import (
    Block,
    aloud,
    aside,
    briefing,
    contents,
    heading,
    paragraph,
    picture,
    strong,
    table,
    title,
    together,
)
from wartable.paper.export_options import ExportOptions
from wartable.paper.forecasts import chance_bar, forecast_section
from wartable.paper.inner_battles import appended_sheets, in_game_of, played_out
from wartable.paper.tables import Figure
from wartable.systems.war.forecast.figure_types import Figures
from wartable.systems.war.paper.board import board
from wartable.systems.war.paper.chart import chart_svg
from wartable.systems.war.rules.chart import whole_chart
from wartable.systems.war.rules.scenario import Battle, Branch, War
from wartable.systems.war.rules.state import State, setup

_RULES = (
    "After each battle, write down the surviving units and their Power, the allies won over, the prisoners,"
    " and whatever was destroyed or beaten for good. In later battles a unit of that name has that Power, and"
    " what is gone is left out. A step of advantage is 2 Power for the weakest unit, one encounter fewer, or"
    " a card of 2 CP; below 0 it goes to the enemy."
)
_WIDEST, _TALLEST = 178, 110
"""In millimetres."""


def sheets(scenario: War, options: ExportOptions, sampling: Sampling) -> Block:
    state, head = setup(scenario), title(scenario.title, "A war.")
    first = scenario.battles[0]
    if not options.is_for_gm:
        # Which battles follow is a secret, so the players get the first alone.
        log = table({"Battle": 2, "Result": 1, "What came of it": 4}, [[" "] * 3] * 6, to_fill_in=True)
        opening = [head, aloud(first.read_aloud), heading("The road so far"), log, _ledger()]
        return [opening, _battle_sheets(scenario, [(first.name, first.battle)], options, sampling)]
    fought = ((each.name, in_game_of(each.battle, scenario, has_the_say=True)) for each in scenario.battles)
    battles = [named for name, battle in fought for named in ((name, battle), *played_out(battle))]
    chart = whole_chart(state)
    width = min(_WIDEST, 45 * chart["columns"], _TALLEST * 2 * chart["columns"] / chart["rows"])
    return [
        head,
        picture(chart_svg(chart, grey=options.black_and_white), width),
        aside("Roads are solid after a victory, dotted after a draw, and dashed after a defeat."),
        briefing(scenario),
        heading("Each battle’s own sheets"),
        contents(),
        [_battle(state, each) for each in scenario.battles],
        [[heading(f"Ending: {e.name}"), aloud(e.read_aloud), aside(e.notes)] for e in scenario.endings],
        forecast_section(scenario, sampling, _forecast),
        _ledger(_RULES),
        _battle_sheets(scenario, battles, options, sampling),
    ]


def _battle(state: State, battle: Battle) -> Block:
    results = defaultdict[Branch, list[str]](list)
    for result, road in state.roads[battle.name].items():
        results[road].append(result)
    roads = (
        [
            listing(after, "or").capitalize(),
            [strong(road.to), aloud(road.read_aloud)],
            f"{road.advantage:+}" if road.advantage else "",
        ]
        for road, after in results.items()
    )
    columns = {"After a": 0, "Go to": 1, "Advantage": 0}
    return [heading(battle.name), aloud(battle.read_aloud), aside(battle.notes), table(columns, roads)]


def _ledger(rules: str = "") -> Block:
    columns = {"Name": 3, "Unit, ally, prisoner or gone": 2.5, "Power, CP or ransom": 2, "Since": 2}
    rows = table(columns, [[" "] * len(columns)] * 10, to_fill_in=True)
    return together(heading("What carries over"), paragraph(rules), rows)


def _battle_sheets(
    war: War, battles: list[tuple[str, Scenario]], options: ExportOptions, sampling: Sampling
) -> Block:
    """As they are written, but for the party: what they will inherit is not yet known."""
    party = Inheritance(party=war.party)
    return appended_sheets(((name, handed_down(each, party)[0]) for name, each in battles), options, sampling)


def _forecast(forecast: Figures) -> Block:
    battles = (
        [name, percent(each["p_fought"]), chance_bar(each["victory"])]
        for name, each in forecast["battles"].items()
    )
    return [
        table({"Ending": 1, "Chance": 1}, ([name, chance_bar(p)] for name, p in forecast["endings"].items())),
        table({"Battle": 1, "Fought": 0, "Won, if fought": 1}, battles),
        aside(" ".join(forecast["assumes"])),
    ]


def figures(forecast: Figures) -> Iterator[Figure]:
    yield from (Figure("p_ending", name, "", chance) for name, chance in forecast["endings"].items())
    for name, battle in forecast["battles"].items():
        yield Figure("p_fought", name, "", battle["p_fought"])
        for result in ("victory", "draw", "defeat"):
            yield Figure("p_result", name, result, battle[result])
    yield Figure("margin", "", "", forecast["margin"])


PRINTER = Printer(board=board, sheets=sheets, figures=figures)
