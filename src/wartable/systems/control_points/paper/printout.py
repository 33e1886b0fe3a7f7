"""The sheets of a Control Points battle, in their order."""

from wartable.forecast import Sampling
from wartable.paper.blocks import Block, briefing, heading, house_rule, paragraph, rules_card, title
from wartable.paper.export_options import ExportOptions
from wartable.paper.forecasts import forecast_section
from wartable.paper.real_dice import dice_to_bring
from wartable.systems.control_points.paper import lists, odds
from wartable.systems.control_points.paper.cards import ally_cards, objective_mats
from wartable.systems.control_points.rules.die import describe
from wartable.systems.control_points.rules.results import Bands
from wartable.systems.control_points.rules.scenario import ControlPoints, Thresholds
from wartable.systems.control_points.rules.state import State, setup
from wartable.systems.control_points.rules.story import stock_cards
from wartable.systems.control_points.rules.views import gm_view, players_view

_PROMPTS = 8
_TOLD = {
    Thresholds.SHOWN: "The players see every threshold.",
    Thresholds.HINTED: house_rule("The players get a word for each threshold, and no number."),
    Thresholds.HIDDEN: house_rule("The players are told no threshold until its reveal."),
}


def sheets(scenario: ControlPoints, options: ExportOptions, sampling: Sampling) -> Block:
    state, head = setup(scenario), title(scenario.title, "A Control Points battle.")
    if not options.is_for_gm:
        seen = players_view(state)
        rules = (
            "Send each ally to one objective. Once the teams are locked, each threshold has"
            f" {seen['die']['words']} added to it. A team succeeds if its control points (CP) reach the"
            " total."
        )
        allies = [heading("Your allies", new_page=True), ally_cards(seen["roster"], options, blanks=3)]
        return [head, paragraph(rules), objective_mats(seen), allies]
    view = gm_view(state)
    expected = view["expected_roster"]
    return [
        head,
        briefing(scenario),
        *lists.gm_lists(state, view),
        forecast_section(scenario, sampling, odds.lay_out),
        _rules(state),
        [
            heading("Cards to hand out as the players think of them", new_page=True),
            ally_cards(expected, options),
        ]
        if expected
        else None,
    ]


def _rules(state: State) -> Block:
    prompts = [*state.prompts, *stock_cards()["pair"]][:_PROMPTS]
    sections = {
        "1. Allies": [
            "The players name whom they can call on. Rule each available, unavailable,"
            " or still to be won over.",
            "Give each control points (CP) for usefulness, not strength: usually 1, 2 if noteworthy,"
            " 3 for an icon.",
        ],
        "2. Teams": [
            f"Before anyone is sent, announce that you will add {describe(state.die)} to each threshold.",
            _TOLD[state.thresholds],
            "Each ally joins one team at most. Recruits are won over or dropped,"
            " and then the teams are locked.",
        ],
        "3. Reveal": [
            "Take the objectives one at a time. Roll, and add it to the threshold. A team whose CP reach that"
            " total succeeds. An objective with no team fails.",
            _shortfalls(state.bands),
            "You have the last word, and may call a setback a costly success.",
        ],
        "4. Tell it": ["Pick two teammates, A and B, and ask the table:", *map(lists.blanked, prompts)],
        "Dice": dice_to_bring(len(state.die_for(name)) or 1 for name in state.objectives),
    }
    return rules_card("Control Points: how it runs", sections)


def _shortfalls(bands: Bands) -> str:
    spans = {"a setback": (1, bands.failure - 1), "failure": (bands.failure, bands.disaster - 1)}
    parts = [
        f"{low if low == high else f'{low} to {high}'}, {what}"
        for what, (low, high) in spans.items()
        if low <= high
    ]
    words = f"Short by {'; '.join([*parts, f'{bands.disaster} or more, disaster'])}."
    return words if bands == Bands() else house_rule(words)
