"""Flashpoints armies: a unit to a row."""

import re
from dataclasses import dataclass, field
from itertools import islice
from typing import Any

from wartable.core.errors import Refusal
from wartable.core.words import fold, match, nearest, quote
from wartable.files.columns import Columns, Record
from wartable.files.spreadsheets import Sheet
from wartable.files.tables.entries import MAX_NAME, named_apart
from wartable.systems.flashpoints.rules.armies import MAX_UNITS, UnitEntry
from wartable.systems.flashpoints.rules.scenario import MAX_SIDES
from wartable.systems.flashpoints.rules.stock import stock

HEADINGS = {
    "name": "unit name, unit, units, regiment, troops",
    "side": "army, faction, team, force",
    "type": "unit type, troop type, kind, class",
    "power": "power die, die, strength, pow",
    "speed": "move, movement, spd",
    "abilities": "ability, special abilities, special, traits",
    "tags": "tag, keywords",
    "at": "hex, position, starting hex, start, location",
    "orders": "order",
    "hidden": "secret",
    "count": "copies, quantity, qty, how many",
    "notes": "note, gm notes, comments, comment, description",
}
TEMPLATE = """\
Side,Name,Type,Power,Speed,Abilities,At,Orders,Hidden,Count,Notes
The Town,Gate Watch,pikemen,,,,C3,hold,,,
The Town,Militia,archers,,,,,,,2,
The Raiders,Wolf Riders,cavalry,8,,overrun,,,yes,,They wait behind the mill.
The Raiders,River Trolls,,10,1,"riverwalk, devastate",,,,,
"""
_USUAL = {"power": 6, "speed": 2}


@dataclass
class Armies:
    title: str
    sides: dict[str, list[dict[str, Any]]] = field(default_factory=dict)
    """Each side's units, as a scenario writes them, but that `at` may be missing."""
    remarks: list[str] = field(default_factory=list)


def is_army(sheet: Sheet) -> bool:
    if (columns := Columns.find(sheet, HEADINGS)) is None:
        return False
    if len(columns.keys.keys() & {"side", "type", "power", "speed", "abilities"}) > 1:
        return True
    if "power" in columns.keys and "pow" in fold(columns.header.cells[columns.keys["power"]]):
        return True
    records = islice(columns.records(), 100) if "type" in columns.keys else ()
    types = [_stock(record.cells.get("type", ""), "unit_types") for record in records]
    return sum(map(bool, types)) * 2 > len(types)


def read_armies(sheets: list[Sheet], title: str) -> Armies:
    """With no column for the side, each sheet is one."""
    armies, names, total = Armies(title), dict[str, str](), 0
    for columns in filter(None, (Columns.find(sheet, HEADINGS) for sheet in sheets)):
        side = columns.sheet.title or title or "First army"
        for record in columns.records():
            side = record.cells.get("side", side)[:MAX_NAME]  # an empty cell means the side above
            if record.cells.keys() <= {"side", "notes"}:
                continue
            units = _units(record, armies.remarks)
            armies.sides.setdefault(names.setdefault(fold(side), side), []).extend(units)
            if (total := total + len(units)) > MAX_UNITS or len(names) > MAX_SIDES:
                raise record.refusal(f"A battle may have up to {MAX_SIDES} sides and {MAX_UNITS:,} units.")
    if not armies.sides:
        raise Refusal("No units were found. Put one to a row, under headings such as Name, Type and Power.")
    apart = iter(named_apart(unit for units in armies.sides.values() for unit in units))
    armies.sides = {side: [next(apart) for _ in units] for side, units in armies.sides.items()}
    armies.remarks = list(dict.fromkeys(armies.remarks))
    return armies


def _units(record: Record, remarks: list[str]) -> list[dict[str, Any]]:
    cells = record.cells
    if not (name := cells.get("name") or cells.get("type", "").capitalize()):
        raise record.refusal("This unit has no name. Give it one.")
    cells["name"] = name[:MAX_NAME]
    for key in cells.keys() & {"abilities", "tags"}:
        cells[key] = ",".join(word for word in re.split(r"[,;/|+]", cells[key]) if word.strip()) or "-"
    entry = record.as_a(UnitEntry, at="A1")
    given = entry.model_dump(mode="json", exclude_defaults=True)
    unit = {key: given[key] for key in HEADINGS if key in given and key in cells}
    _keep_what_is_stock(unit, remarks)
    if "type" not in unit and (lacking := {key: usual for key, usual in _USUAL.items() if key not in unit}):
        guessed = " and ".join(f"{key.capitalize()} {usual}" for key, usual in lacking.items())
        remarks.append(f"Units with no stock type and no figure of their own were given {guessed}.")
        unit = {key: each for key in HEADINGS if (each := (unit | lacking).get(key)) is not None}
    copies = cells.get("count", "1")
    if not re.fullmatch(r"[0-9]{1,2}", copies):
        raise record.refusal(f"The count is how many such units there are, up to 99, not {quote(copies)}.")
    if copies == "1":
        return [unit]
    unplaced = {key: value for key, value in unit.items() if key != "at"}
    return [(unplaced if n else unit) | {"name": f"{unit['name']} {n + 1}"} for n in range(int(copies))]


def _keep_what_is_stock(unit: dict[str, Any], remarks: list[str]) -> None:
    """A type that is not stock becomes a tag, and such an ability a note."""
    if typed := unit.get("type"):
        if known := _stock(typed, "unit_types"):
            unit["type"] = known
            remarks += [] if match(typed, [known]) else [f"The type {quote(typed)} was read as {known}."]
        else:
            unit["tags"] = [*unit.get("tags", [])[:49], unit.pop("type")]
            remarks.append(f"{quote(typed)} is not a stock type, so it became a tag.")
    abilities = {typed: _stock(typed, "abilities") for typed in unit.get("abilities", [])}
    unit["abilities"] = [known.lower().replace(" ", "_") for known in abilities.values() if known]
    if not unit["abilities"]:
        del unit["abilities"]
    for typed in (typed for typed, known in abilities.items() if not known):
        unit["notes"] = f"{unit.get('notes', '')}\nAbility: {typed}".strip()
        remarks.append(f"{quote(typed)} is not a stock ability, so it went into the unit's notes.")


def _stock(word: str, key: str) -> str | None:
    """Allowing for a slip, or a singular for a plural."""
    names = [each["name"] for each in stock("armies")[key]]
    return match(word, names) or nearest(word, names, cutoff=0.85)
