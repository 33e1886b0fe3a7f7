"""The sheets of a Flashpoints battle, in their order."""

from wartable.forecast import Sampling
from wartable.paper.blocks import Block, boxes, briefing, heading, paragraph, title
from wartable.paper.export_options import ExportOptions
from wartable.paper.forecasts import forecast_section
from wartable.paper.stat_lines import StatLines
from wartable.systems.flashpoints.paper import armies, map_pages, odds, rules, scenes, timetable
from wartable.systems.flashpoints.paper.visible_field import VisibleField
from wartable.systems.flashpoints.rules.scenario import FlashpointsScenario
from wartable.systems.flashpoints.rules.state import State, setup

_LONGEST_TRACK = 60


def sheets(scenario: FlashpointsScenario, options: ExportOptions, sampling: Sampling) -> Block:
    state = setup(scenario)
    visible = VisibleField.of(state, options)
    tiles = list(map_pages.tiles(visible, options)) if options.tiled else []
    scale = [f"A {what} is {size}." for what, size in scenario.scale if size]
    head = title(scenario.title, " ".join(["A Flashpoints battle.", *scale]))
    if options.is_for_gm:
        body = [
            _briefing(state),
            timetable.for_gm(state),
            *armies.gm_rosters(state, visible),
            forecast_section(scenario, odds.for_paper(sampling, len(state.roster)), odds.lay_out),
            armies.gm_counters(state, visible),
            *scenes.scene_pages(state, StatLines.of(scenario, options)),
            rules.card(state),
        ]
    else:
        body = [
            timetable.for_players(state),
            *armies.players_rosters(visible),
            armies.ally_cards(state, visible),
            armies.counters(visible, visible.units, with_party=True, name="Counters"),
        ]
    later = timetable.ground_to_come(state) if options.is_for_gm else []
    return [*map_pages.front(head, visible, options, later), *body, *tiles]


def _briefing(state: State) -> Block:
    victory = state.victory
    conditions = " ".join(f"{each.in_words} {each.notes}".strip() for each in victory.conditions)
    # Of two sides, one has won by the turn that either must last until.
    lasting = [each.survives_until for each in victory.conditions if len(state.coalitions) == 2]
    last_turn = min(filter(None, [victory.turn_limit, *lasting]))
    return [
        heading("The battle"),
        paragraph(conditions, "Victory."),
        briefing(state.scenario),
        [paragraph(each.notes, f"{each.name} ({each.at}).") for each in state.scenario.map.labels],
        heading("Turns"),
        boxes(range(1, min(last_turn, _LONGEST_TRACK) + 1), 7, marked=last_turn),
    ]
