"""What units and places are called in the middle of a sentence."""

import re

from wartable.chronicle.prose import within
from wartable.core.system import Json
from wartable.systems.flashpoints.hexes import Geometry, Hex, Hexes, Shifted

_BODIES = re.compile(
    r"\w*(men|folk|guard|ii|ry)|horse|foot|legion|company|band|warband|host|horde|militia|levy|watch|pack|swarm"
    r"|cohort|phalanx|column|squad|squadron|platoon|battalion|brigade|division|regiment|van|rear|centre|center"
    r"|reserve|wing|left|right|line|mob|crew|dead|undead|garrison|train|fyrd|battle|dragon|\w*[^usoia\W]s",
    re.IGNORECASE,
)
"""The last word of a name that takes "the". A name that is in doubt goes without, which is never wrong."""
_PERSONS = re.compile(
    r"(the|an?|sir|lord|lady|king|queen|prince|princess|duke|earl|count|baron|captain|general|doctor|saint"
    r"|old|harry|henry|rory|mary|james|charles|achilles|hercules|xerxes)\b|.*['’]",
    re.IGNORECASE,
)
_FEATURES = {"forest": "in", "marsh": "in", "hill": "on", "peak": "on", "bridge": "at", "ford": "at"}
_NEAR = 2


def called(name: str) -> str:
    """`the Velites`, but `Hannibal's Centre`."""
    head = re.split(r" (?:of|from|in) ", name)[0].split()[-1]
    return f"the {name}" if _BODIES.fullmatch(head) and not _PERSONS.match(name) else within(name)


def geometry_of(view: Json) -> Geometry:
    return Geometry(Hexes(view["map"]["hexes"]), Shifted(view["map"]["shifted"]))


def where(view: Json, at: Hex) -> str:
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
