"""The sheets of a Moshpit, in their order."""

import math

from wartable.forecast import Sampling
from wartable.paper.blocks import Block, boxes, briefing, heading, paragraph, strong, table, title, together
from wartable.paper.export_options import ExportOptions
from wartable.paper.forecasts import forecast_section
from wartable.paper.stat_lines import StatLines
from wartable.systems.moshpit.paper import encounters, odds, rules
from wartable.systems.moshpit.rules.players_view import players_view
from wartable.systems.moshpit.rules.scenario import Moshpit
from wartable.systems.moshpit.rules.state import setup
from wartable.systems.moshpit.rules.table import DIE
from wartable.systems.moshpit.rules.view_types import PlayersView

_ACROSS = 16
"""Boxes to a line."""
_ROUNDS = 32
_MOST_ROUNDS = 96
_ENCOUNTERS = 10


def sheets(scenario: Moshpit, options: ExportOptions, sampling: Sampling) -> Block:
    state = setup(scenario)
    view = players_view(state)
    head = [title(scenario.title, "A Moshpit."), paragraph(view["objective"], "Objective.")]
    if not options.is_for_gm:
        return [head, _for_players(view)]
    log = {"Encounter": 4, f"d{DIE} + rounds": 1.2, "Row": 0.8, "Rounds": 0.8, "How it ended": 2, "Left": 0.8}
    return [
        head,
        briefing(scenario),
        *encounters.gm_tables(state, StatLines.of(scenario, options)),
        forecast_section(scenario, sampling, odds.lay_out),
        rules.card(state),
        together(
            _clock(view["deadline"]),
            heading("The way through"),
            table(log, [[" "] * len(log)] * _ENCOUNTERS, to_fill_in=True),
        ),
    ]


def _for_players(view: PlayersView) -> Block:
    return [
        paragraph(
            "Speed is everything. The longer your first fight takes, the more encounters stand in your"
            " way, and the longer any fight lasts, the worse the next one will be. You need not win them:"
            " slipping past, talking your way through or taking prisoners will do."
        ),
        heading("Choose your way in"),
        table({"": 0, "Tick one": 1}, ([boxes([""]), strong(each["name"])] for each in view["openers"])),
        _clock(view["deadline"]),
        heading("Encounters left"),
        boxes(range(_ACROSS, 0, -1), 10.3),
        heading("What you met"),
        table({"Encounter": 4, "Rounds": 1, "How it ended": 2}, [[" "] * 3] * _ENCOUNTERS, to_fill_in=True),
    ]


def _clock(deadline: int | None) -> Block:
    rounds = min(max(_ROUNDS, math.ceil((deadline or 0) / _ACROSS) * _ACROSS), _MOST_ROUNDS)
    return [
        heading("The clock"),
        paragraph(f"Be through by the end of round {deadline}." if deadline else ""),
        boxes(range(1, rounds + 1), 10.3, marked=deadline),
    ]
