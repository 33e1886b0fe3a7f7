"""The objectives and the cards on them, drawn from a view and nothing else."""

from wartable.chronicle.markup import Html, bar, el
from wartable.chronicle.story import Picture, Piece
from wartable.core.words import capital
from wartable.systems.control_points.chronicle.types import Moment
from wartable.systems.control_points.rules.view_types import ObjectiveView


def draw(moment: Moment, end: Moment, here: str | None = None) -> Picture:
    """Each result is shown as the GM left it at the `end`. `here` is the objective being told of."""
    view, pieces = moment.view, []
    ruled = {each["name"]: each for each in end.view["objectives"]}
    for each in view["objectives"]:
        name, is_here = each["name"], each["name"] == here
        pieces.append(
            Piece(
                f"objective {name}",
                f"team {name}",
                _objective(ruled[name] if each["result"] else each, is_here),
            )
        )
    for card in view["roster"]:
        if card["status"] != "unavailable":
            markup = el(f"div.ally.{card['status']}", el("b", str(card["cp"])), card["name"])
            pieces.append(
                Piece(f"ally {card['name']}", f"team {card['team']}" if card["team"] else "pile", markup)
            )
    return pieces


def _objective(each: ObjectiveView, is_here: bool) -> Html:
    result, color = each["result"], "#7cc78e" if each["won"] else "#f28c7f"
    verdict = result and el(
        "span.verdict.won" if each["won"] else "span.verdict.lost", capital(result.replace("_", " "))
    )
    needed = None if each["margin"] is None else each["cp"] - each["margin"]
    return el(
        "div.objective.here" if is_here else "div.objective",
        verdict,
        el("b", each["name"]),
        el("small", f"{each['cp']} CP" + ("" if needed is None else f" against {needed}")),
        bar(0 if needed is None else each["cp"] / max(needed, 1), color),
    )
