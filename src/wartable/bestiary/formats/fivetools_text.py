"""The text of 5etools: nested entries, with tags such as `{@hit 8}`."""

import re
from typing import Any

from wartable.bestiary.formats.creature import ABILITIES, recharge
from wartable.bestiary.formats.fields import at, joined, listed, signed, words
from wartable.bestiary.formats.markup import table

_TAG = re.compile(r"\{@(\w+) ?([^{}]{0,2000})\}")
_MAX_NESTING = 6
_FIXED = {
    "h": "*Hit:* ",
    "m": "*Miss:* ",
    "hom": "*Hit or Miss:* ",
    "actResponse": "*Response:*",
    "actTrigger": "*Trigger:*",
    "actSaveSuccess": "*Success:*",
    "actSaveSuccessOrFail": "*Failure or Success:*",
}
_DEFAULTS = {"dcYourSpellSave": "your spell save DC", "hitYourSpellAttack": "your spell attack modifier"}
_SHOWN_PART = (
    dict.fromkeys(("adventure", "book", "filter", "link", "5etools", "color", "footnote", "help", "note"), 0)
    | dict.fromkeys(("chance", "d20", "damage", "dc", "dice", "hit", "autodice"), 1)
    | {"card": 3, "deity": 3, "quickref": 4, "classFeature": 5, "subclassFeature": 7}
)
"""Which of a tag's parts, if it is there, is shown in place of the first. For all other tags it is part 2."""


def without_tags(text: str) -> str:
    for _ in range(_MAX_NESTING):
        text, count = _TAG.subn(_tag, text)
        if not count:
            break
    return text


def _tag(found: re.Match[str]) -> str:
    tag, parts = found[1], found[2].split("|")
    first, place = parts[0].strip(), _SHOWN_PART.get(tag, 2)
    shown = (parts[place] if place < len(parts) else "") or first
    if tag in _FIXED:
        return _FIXED[tag]
    match tag:
        case "atk" | "atkr":
            reach = joined(
                (word for code, word in (("m", "Melee"), ("r", "Ranged")) if code in first), " or "
            )
            means = joined(
                (word for code, word in (("w", "Weapon"), ("s", "Spell")) if code in first), " or "
            )
            return f"*{joined([reach, means, 'Attack Roll' if tag == 'atkr' else 'Attack'], ' ')}:*"
        case "hit" | "d20":
            return signed(shown)
        case "dc":
            return f"DC {shown}"
        case "recharge":
            return recharge(first or "6") if "m" in parts[1:] else f"({recharge(first or '6')})"
        case "actSave":
            return f"*{ABILITIES.get(first, first)} Saving Throw:*"
        case "actSaveFail":
            return f"*{ {'1': 'First ', '2': 'Second ', '3': 'Third '}.get(first, '') }Failure:*"
        case "actSaveFailBy":
            return f"*Failure by {first} or More:*"
        case "chance" if shown == first:
            return f"{first} percent"
        case "skillCheck" | "savingThrow":
            return signed(first.rpartition(" ")[2])
        case "b" | "bold":
            return f"**{first}**"
    return shown or _DEFAULTS.get(tag, "")


def markdown(entry: Any) -> str:
    """Tags are left in."""
    if isinstance(entry, list):
        return joined(map(markdown, entry), "\n\n")
    if not isinstance(entry, dict):
        return words(entry)
    name = words(entry.get("name") or entry.get("caption")).rstrip(".:")
    lead = name and f"**{name}.**"
    if entry.get("type") == "table":
        rows = [listed(entry.get("colLabels")), *(at(row, "row") or row for row in listed(entry.get("rows")))]
        cells = [[" ".join(without_tags(markdown(cell)).split()) for cell in listed(row)] for row in rows]
        return joined([lead, table(cells) if any(cells) else ""], "\n\n")
    if "items" in entry:
        items = (f"- {' '.join(markdown(each).split())}" for each in listed(entry["items"]))
        return joined([lead, joined(items, "\n")], "\n\n")
    if roll := entry.get("roll"):
        return words(at(roll, "exact")) or f"{words(at(roll, 'min'))}–{words(at(roll, 'max'))}"
    return joined([lead, markdown(entry.get("entries") or entry.get("entry"))], " ")
