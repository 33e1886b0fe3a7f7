"""Cards for allies, and mats to lay them on. They are made from a view, and so hold only what it does."""

from collections.abc import Iterable

from wartable.core.images import data_url, decoded, encoded
from wartable.core.words import listing
from wartable.paper.blocks import Block, aside, badge, card_head, cards, paragraph, picture
from wartable.paper.device import device_svg
from wartable.paper.export_options import ExportOptions
from wartable.paper.svg import document, tag
from wartable.systems.control_points.rules.view_types import CardView, DieView, ObjectiveView, PlayersView

_ACROSS = 3
_PIXELS = 240
_STATUS = {"to_recruit": "Must be won over first.", "unavailable": "Not available."}


def ally_cards(allies: Iterable[CardView], options: ExportOptions, *, blanks: int = 0) -> Block:
    """With at least so many blank ones, for allies whom the players think of."""
    faces: list[Block] = [
        [
            card_head(each["name"], badge(each["cp"], "CP")),
            picture(_likeness(each, options), 15),
            paragraph(each["about"]),
            aside(terms(each)),
        ]
        for each in allies
    ]
    if blanks:
        faces += [card_head("", badge("\N{EN SPACE}", "CP"))] * (blanks + -(len(faces) + blanks) % _ACROSS)
    return cards(faces, _ACROSS, 48)


def _likeness(ally: CardView, options: ExportOptions) -> str:
    """Its portrait, cut square as on the screens, or else its device."""
    if not (ally["portrait"] and (data := options.pictures(ally["portrait"]))):
        return device_svg(ally["name"], thing=ally["resource"])
    from PIL import ImageOps

    square = ImageOps.fit(decoded(data), (_PIXELS, _PIXELS), centering=(0.5, 0.25))
    data = encoded(square.convert("LA").convert(square.mode) if options.black_and_white else square)
    return document((0, 0, 1, 1), tag("image", href=data_url(data), width=1, height=1))


def terms(ally: CardView) -> str:
    """An ally's status, ties and bars, in words."""
    tied, barred = (
        listing((f"“{e}”" for e in each), "or") for each in (ally["tied_to"], ally["barred_from"])
    )
    parts = [
        _STATUS.get(ally["status"], ""),
        tied and f"Goes only to {tied}.",
        barred and f"Will not go to {barred}.",
        ally["team"] and f"Pencilled in for “{ally['team']}”.",
    ]
    return " ".join(filter(None, parts))


def objective_mats(view: PlayersView) -> Block:
    return cards((_mat(each, view["die"]) for each in view["objectives"]), 2, 100)


def _mat(objective: ObjectiveView, usual_die: DieView) -> Block:
    is_shown = objective["threshold"] is not None
    foes = [f"{foe['name']} ({foe['cp']})" for foe in objective["opposition"] or ()]
    return [
        card_head(objective["name"], badge(objective["threshold"] if is_shown else "?", "threshold")),
        paragraph(objective["about"]),
        paragraph(objective["hint"] or "", "The opposition:"),
        paragraph(listing(foes), "Held by"),
        aside(needs(*objective["range"]) if objective["range"] else ""),
        aside(
            f"Worth {objective['worth']:g}."
            + f" This one adds {objective['die']['words']}." * (objective["die"] != usual_die)
        ),
    ]


def needs(least: int, most: int) -> str:
    return f"It takes {least} CP." if least == most else f"It will take from {least} to {most} CP."
