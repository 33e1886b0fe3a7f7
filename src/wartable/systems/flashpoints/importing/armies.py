"""Flashpoints armies: a unit to a row of cells, or a name with its figures beside or under it."""

import re
from itertools import chain
from typing import Any

from wartable.core.words import fold, match, nearest, quote, unused_name
from wartable.files.importing.importer import PLACEHOLDER, Imported
from wartable.files.importing.tables import TableFinding, TableImporter
from wartable.files.tables.entries import MAX_NAME, Entry, named_apart
from wartable.files.tables.vocabulary import ALONE, Vocabulary
from wartable.systems.flashpoints.importing.deployment import PLACEHOLDER_SIDES, battle_on, open_field
from wartable.systems.flashpoints.rules.armies import MAX_UNITS, UnitEntry
from wartable.systems.flashpoints.rules.scenario import MAX_SIDES
from wartable.systems.flashpoints.rules.stock import stock

_ABILITIES, _TYPES = ([each["name"] for each in stock("armies")[key]] for key in ("abilities", "unit_types"))
_ABILITY = "|".join(_ABILITIES).replace(" ", "[ _-]?")
_HEXES = r"(?: hex(?:es)?)?(?:(?: per | a |/)turn)?"
_VOCABULARY = Vocabulary(
    {
        "name": "unit, regiment, troops",
        "side": "army, faction, team, force",
        "type": "unit type, troop type, kind, class",
        "power": "power die, die, strength, pow",
        "speed": "move, movement, spd",
        "abilities": "ability, special abilities, special ability, special rules, special, traits",
        "tags": "keywords",
        "at": "hex, position, start, location",
        "orders": "",
        "hidden": "secret",
        "count": "",
        "notes": "",
    },
    description="abilities",
    figures={
        "power": r"\b(?:power|pow)(?: die| of)?[:= ]+(?:1?[dw])?(\d+)\b|(?<= )1?d(\d+)$|"
        + ALONE.format(r"1?d(\d+)"),
        "speed": rf"\b(?:speed|spd|move(?:ment)?)(?: of)?[:= ]+"
        rf"(?:\w+ \((\d){_HEXES}\)|(\d+|slow|standard|fast)\b{_HEXES})",
        "count": r"^(\d\d?) ?[x×](?![^ ,])|(?<=[( ])[x×] ?(\d\d?)\b",
        "type": rf"(?<=\()({'|'.join(_TYPES)})(?=[,;)])",
    },
    numeric=("power", "speed"),
    detail=rf"(?:{_ABILITY})(?: *(?:[-–—:,.(&]|$)| and )",
    divider=r" [-–—] |: ",
    group=r"(?:side|army|faction): .+",
)
_TEMPLATE = """\
Side,Name,Type,Power,Speed,Abilities,At,Orders,Hidden,Count,Notes
The Town,Gate Watch,pikemen,,,,C3,hold,,,
The Town,Militia,archers,,,,,,,2,
The Raiders,Wolf Riders,cavalry,8,,overrun,,,yes,,They wait behind the mill.
The Raiders,River Trolls,,10,1,"riverwalk, devastate",,,,,
"""
_ENEMY = {"name": "The enemy", "type": "pikemen"}
"""The placeholder for a second side."""
_PLACEHOLDERS = [_ENEMY, *chain(*PLACEHOLDER_SIDES.values())] + [
    {"name": f"{side} {kind}", "type": kind} for side in ("West", "East") for kind in _TYPES
]
"""The units of an imported or a new battle, which give way to an army."""
_USUAL = {"power": 6, "speed": 2}


def _is_army(found: TableFinding) -> bool:
    reading, entries = found.reading, found.entries
    if not any(reading.headings):
        powers = sum(bool(re.search(r"(?i)\bpow(er)?\b", row.text)) for row in found.grid.rows)
        return found.grid.is_list and min(powers, sum("power" in e.cells for e in entries)) * 3 > len(entries)
    headed = [key for key in ("side", "type", "power", "speed", "abilities") if reading.heading_of(key)]
    if headed[1:] or "pow" in fold(reading.heading_of("power")):
        return True
    types = [_stock(entry.cells["type"], _TYPES, []) for entry in entries[:100] if "type" in entry.cells]
    return sum(map(bool, types)) * 2 > len(types)


def _battle(title: str, entries: list[Entry]) -> Imported:
    remarks, names, mustered = list[str](), dict[str, str](), list[tuple[str, str, dict[str, Any]]]()
    for entry in entries:
        side = entry.cells.get("side", title or "First army")[:MAX_NAME]
        mustered += [
            (entry.label, names.setdefault(fold(side), side), unit) for unit in _units(entry, remarks)
        ]
        if len(mustered) > MAX_UNITS or len(names) > MAX_SIDES:
            raise entry.refusal(f"A battle may have up to {MAX_SIDES} sides and {MAX_UNITS:,} units.")
    sides, results = {side: list[dict[str, Any]]() for side in names.values()}, []
    for (label, side, _), unit in zip(mustered, named_apart(unit for *_, unit in mustered), strict=True):
        sides[side].append(unit)
        results.append((label, {"side": side} | unit))
    part = {
        "sides": [{"name": name, "units": units} for name, units in sides.items()],
        "placeholders": _PLACEHOLDERS,
    }
    comments = {"map": PLACEHOLDER}
    if unplaced := sum("at" not in unit for _, unit in results):
        remarks.append(f"Units with no hex are lined up on the field ({unplaced}).")
    if len(sides) == 1:
        name = unused_name(_ENEMY["name"], {*names, *(fold(unit["name"]) for _, unit in results)})
        sides[name] = [_ENEMY | {"name": name}]
        comments["sides"] = "The second side is a placeholder. Write your own."
    keys = battle_on(open_field(sides), sides)
    return Imported("flashpoints", title, keys, comments, part, list(dict.fromkeys(remarks)), results=results)


def _units(entry: Entry, remarks: list[str]) -> list[dict[str, Any]]:
    cells = entry.cells
    if not cells.setdefault("name", cells.get("type", "").capitalize()):
        raise entry.refusal("This unit has no name. Give it one.")
    entry.cut("name")
    _read_abilities(entry, remarks)
    if typed := cells.pop("type", ""):
        known = _stock(typed, _TYPES, remarks)
        entry.add(*(("type", known) if known else ("tags", typed)))
        remarks += [] if known else [f"{quote(typed)} is not a stock type, so it became a tag."]
    if "tags" in cells:
        cells["tags"] = ",".join(word for word in re.split(r"[,;/|+\n]", cells["tags"]) if word.strip())
    if "type" not in cells and (lacking := {key: str(n) for key, n in _USUAL.items() if key not in cells}):
        guessed = " and ".join(f"{key.capitalize()} {usual}" for key, usual in lacking.items())
        remarks.append(f"Units with no stock type and no figure of their own were given {guessed}.")
        cells |= lacking
    given = entry.as_a(UnitEntry, at="A1").model_dump(mode="json", exclude_defaults=True)
    unit = {key: given[key] for key in _VOCABULARY.headings if key in given and key in cells}
    if not re.fullmatch(r"[1-9][0-9]?", copies := cells.get("count", "1")):
        raise entry.refusal(f"The count is how many such units there are, 1 to 99, not {quote(copies)}.")
    if copies == "1":
        return [unit]
    unplaced = {key: value for key, value in unit.items() if key != "at"}
    return [(unplaced if n else unit) | {"name": f"{unit['name']} {n + 1}"} for n in range(int(copies))]


def _read_abilities(entry: Entry, remarks: list[str]) -> None:
    """Stock abilities are taken by name. Their descriptions, and all others, go into the notes."""
    found = list[str]()
    for part in re.split(
        rf"(?i)\n|[;.,] +(?=(?:{_ABILITY})(?: *[-–:(]|\.?$))", entry.cells.pop("abilities", "")
    ):
        head = re.split(r"[:.]| [-–—] |—", re.sub(r"\(.*?\)", "", part).strip("() "))[0]
        names = [name.strip() for name in re.split(r"[,;/|&]|\+(?!\d)|\band\b", head) if name.strip()]
        is_described = head.strip() != part.strip("(). ")
        for name in names:
            leading = re.match(rf"(?i)(?:{_ABILITY})\b", name)
            if known := _stock(name, _ABILITIES, remarks) or (leading and match(leading[0], _ABILITIES)):
                found.append(known.lower().replace(" ", "_"))
                is_described |= bool(leading and leading[0] != name)
            elif "type" not in entry.cells and (kind := _stock(name, _TYPES, remarks)):
                entry.add("type", kind)
            elif any(len(each.split()) > 3 for each in names):
                is_described = True
            else:
                entry.add("notes", "" if is_described else f"Ability: {name}")
                remarks.append(f"{quote(name)} is not a stock ability, so it went into the unit's notes.")
        entry.add("notes", part.strip() if is_described else "")
    entry.add("abilities", ",".join(dict.fromkeys(found)))


def _stock(word: str, names: list[str], remarks: list[str]) -> str | None:
    """Allowing for a slip, or a singular for a plural, which is added to the `remarks`."""
    if not (known := match(word, names)) and (known := nearest(word, names, cutoff=0.85)):
        remarks.append(f"{quote(word)} was read as {known}.")
    return known


ARMIES = TableImporter(
    kind="army",
    noun="armies",
    sources="CSV, xlsx, copied cells, or names with their Power and Speed",
    rank=20,
    template=_TEMPLATE,
    vocabulary=_VOCABULARY,
    make=_battle,
    recognises=_is_army,
)
