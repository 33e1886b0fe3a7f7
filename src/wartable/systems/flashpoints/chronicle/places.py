"""What places are called in the middle of a sentence."""

from wartable.chronicle.prose import within
from wartable.systems.flashpoints.rules.hexes import Geometry, Hex, Hexes, Shifted
from wartable.systems.flashpoints.rules.view_types import PlayersView

_FEATURES = {"forest": "in", "marsh": "in", "hill": "on", "peak": "on", "bridge": "at", "ford": "at"}
_NEAR = 2


def geometry_of(view: PlayersView) -> Geometry:
    return Geometry(Hexes(view["map"]["hexes"]), Shifted(view["map"]["shifted"]))


def where(view: PlayersView, at: Hex) -> str:
    """` near the River Aufidus` or ` on the hill`, or nothing where there is nothing to go by."""
    field, geometry = view["map"], geometry_of(view)
    labels = (
        each for each in field["labels"] if not each["name"].startswith("To ")
    )  # a signpost is no place
    marks = ((geometry.distance(at, Hex.parse(each["at"])), each["name"]) for each in labels)
    distance, name = min(marks, default=(_NEAR + 1, ""))
    if distance <= _NEAR:
        name = f"the {name}" if name.startswith("River ") else within(name)
        return f" {'near' if distance else 'at'} {name}"
    ground = field["legend"][field["grid"][at.row][at.column]]["name"]
    return f" {_FEATURES[ground]} the {ground}" if ground in _FEATURES else ""
