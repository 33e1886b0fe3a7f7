"""How a Moshpit stands, from the players' view."""

from wartable.core.words import count, listing
from wartable.paper.blocks import (
    Block,
    aloud,
    badge,
    card_head,
    heading,
    paragraph,
    side_by_side,
    strong,
    table,
)
from wartable.paper.export_options import ExportOptions
from wartable.systems.moshpit.rules.players_view import players_view
from wartable.systems.moshpit.rules.state import Custody, State
from wartable.systems.moshpit.rules.view_types import PlayersView

_MOST_LISTED = 10


def board(state: State, options: ExportOptions) -> Block:
    view = players_view(state)
    gauges = {
        "rounds gone by": view["round"],
        "encounters left": view["encounters_left"],
        "rounds to the deadline": None if view["late"] else view["rounds_to_deadline"],
    }
    behind = [[each["text"], each["how"].replace("_", " "), str(each["rounds"])] for each in view["track"]]
    held = [each["name"] for each in view["prisoners"] if each["status"] is Custody.HELD]
    return [
        paragraph(view["objective"], "The objective:"),
        side_by_side((badge(number, unit) for unit, number in gauges.items() if number is not None), 5),
        paragraph("Time has run out." * view["late"]),
        _present(view),
        [heading("Behind you"), table({"Encounter": 1, "Ended": 0, "Rounds": 0}, behind[-_MOST_LISTED:])]
        if behind
        else None,
        paragraph(listing(held) if len(held) <= _MOST_LISTED else count(len(held), "prisoner"), "Held:"),
    ]


def _present(view: PlayersView) -> Block:
    if encounter := view["encounter"]:
        worse = [[each["alias"], str(each["clears"])] for each in view["tougher"][:_MOST_LISTED]]
        return [
            heading("Now"),
            card_head(encounter["title"], f"Round {encounter['round']}" * (not encounter["event"])),
            aloud(encounter["read_aloud"]),
            table({"Or take on something worse": 1, "Worth": 0}, worse) if worse else None,
        ]
    ways = [[strong(each["name"]), aloud(each["read_aloud"])] for each in view["openers"]]
    return [heading("Which way in?"), side_by_side(ways)] if ways else None
