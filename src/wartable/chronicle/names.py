"""What a unit or an ally is called in the middle of a sentence."""

import re

from wartable.chronicle.prose import within

_BODIES = re.compile(
    r"\w*(men|folk|guard|ii|ry)|horse|foot|legion|company|band|warband|host|horde|militia|levy|watch|pack|swarm"
    r"|cohort|phalanx|column|squad|squadron|platoon|battalion|brigade|division|regiment|van|rear|centre|center"
    r"|reserve|wing|left|right|line|mob|crew|dead|undead|garrison|train|fyrd|battle|dragon"
    r"|gate|ram|catapult|barricade|\w*[^usoia\W]s",
    re.IGNORECASE,
)
"""The last word of a name that takes "the". A name that is in doubt goes without, which is never wrong."""
_PERSONS = re.compile(
    r"(the|an?|sir|lord|lady|king|queen|prince|princess|duke|earl|count|baron|captain|general|doctor|saint"
    r"|old|harry|henry|rory|mary|james|charles|achilles|hercules|xerxes)\b|.*['’]",
    re.IGNORECASE,
)


def called(name: str) -> str:
    """`the Velites`, but `Hannibal's Centre`."""
    head = re.split(r" (?:of|from|in) ", name)[0].split()[-1]
    return f"the {name}" if _BODIES.fullmatch(head) and not _PERSONS.match(name) else within(name)
