"""A war between two battles, from the players' view."""

from wartable.core.words import listing
from wartable.paper.blocks import Block, aloud, heading, paragraph, picture, strong, table
from wartable.paper.export_options import ExportOptions
from wartable.systems.war.paper.chart import chart_svg
from wartable.systems.war.rules.state import State
from wartable.systems.war.rules.views import players_view

_WIDEST, _COLUMN = 184, 50
"""In millimetres."""


def board(state: State, options: ExportOptions) -> Block:
    view = players_view(state)
    fought = [[strong(each["name"]), each["result"].capitalize(), each["words"]] for each in view["fought"]]
    return [
        picture(chart_svg(view["chart"]), min(_WIDEST, _COLUMN * view["chart"]["columns"])),
        heading(view["at"]),
        aloud(view["read_aloud"]),
        table({"Battle": 1, "Result": 0, "How it went": 2}, fought) if fought else None,
        paragraph(listing(each["name"] for each in view["carried"] if each["ours"]), "With the party:"),
    ]
