"""How the teams stand, from the players' view."""

from wartable.core.words import listing
from wartable.paper.blocks import (
    Block,
    aloud,
    aside,
    badge,
    card_head,
    cards,
    heading,
    lines,
    paragraph,
    strong,
)
from wartable.paper.export_options import ExportOptions
from wartable.systems.control_points.paper.cards import needs
from wartable.systems.control_points.rules.scenario import Status
from wartable.systems.control_points.rules.state import State
from wartable.systems.control_points.rules.view_types import CardView, ObjectiveView
from wartable.systems.control_points.rules.views import players_view


def board(state: State, options: ExportOptions) -> Block:
    view = players_view(state)
    roster = {ally["name"]: ally for ally in view["roster"]}
    pile = [ally for ally in view["roster"] if not ally["team"] and ally["status"] is not Status.UNAVAILABLE]
    mats = [_mat(each, [roster[name] for name in each["team"]]) for each in view["objectives"]]
    return [
        cards(mats, 2 if len(mats) in (1, 2, 4) else 3, 30),
        [heading("Not yet sent"), paragraph(listing(map(_ally, pile)))] if pile else None,
    ]


def _mat(objective: ObjectiveView, team: list[CardView]) -> Block:
    result, bonuses = (
        objective["result"],
        [f"{each['why']} ({each['cp']:+})" for each in objective["bonuses"]],
    )
    need = needs(*objective["range"]) if objective["range"] else objective["hint"] or ""
    return [
        card_head(objective["name"], badge(objective["cp"], "CP")),
        [strong(result.words.capitalize()), aloud(objective["last_word"] or "")] if result else aside(need),
        paragraph("Nobody has been sent." * (not team)),
        {"kind": "paragraph", "body": lines([*map(_ally, team), *bonuses])},
    ]


def _ally(ally: CardView) -> str:
    return f"{ally['name']} ({ally['cp']}{', to be won over' * (ally['status'] is Status.TO_RECRUIT)})"
