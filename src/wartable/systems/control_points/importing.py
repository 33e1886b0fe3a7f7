"""A Control Points roster: an ally or a resource to a row."""

from dataclasses import dataclass
from typing import Any

from wartable.core.errors import Refusal
from wartable.core.words import squash
from wartable.files.columns import Columns, Record
from wartable.files.spreadsheets import Sheet
from wartable.files.tables.entries import MAX_NAME, named_apart
from wartable.systems.control_points.rules.scenario import MAX_UNITS, Status, Unit

HEADINGS = {
    "name": "ally, allies, unit, unit name, npc, character, who",
    "cp": "control points, cps, points, value",
    "status": "availability, available",
    "team": "objective, assigned to, assignment",
    "about": "description, blurb, role",
    "resource": "",
    "notes": "note, gm notes, comments, comment, secret",
}
TEMPLATE = """\
Name,CP,Status,Team,About,Resource,Notes
The harbour master,2,available,Hold the docks,Knows every boat by its creak.,,
A retired duellist,3,to recruit,,Swore never to draw again.,,She will come if her pupil asks.
A cart of fireworks,1,available,,,yes,
"""
_STATUSES = {"yes": "available", "true": "available", "no": "unavailable", "false": "unavailable"}
_STATUSES |= {"notavailable": "unavailable", "recruit": "to_recruit", "toberecruited": "to_recruit"}


@dataclass
class Roster:
    title: str
    units: list[dict[str, Any]]
    remarks: list[str]


def is_roster(sheet: Sheet) -> bool:
    if (columns := Columns.find(sheet, HEADINGS)) is None or "cp" not in columns.keys:
        return False
    return "status" in columns.keys or squash(columns.header.cells[columns.keys["cp"]]).startswith("c")


def read_roster(sheets: list[Sheet], title: str) -> Roster:
    found = filter(None, (Columns.find(sheet, HEADINGS) for sheet in sheets))
    return roster_of([record for columns in found for record in columns.records()], title)


def roster_of(records: list[Record], title: str) -> Roster:
    records = [record for record in records if record.cells.keys() - {"notes"}]
    if not records:
        raise Refusal("No allies were found. Put one to a row, under headings such as Name and CP.")
    if len(records) > MAX_UNITS:
        raise Refusal(f"That is {len(records):,} allies, and a roster may have up to {MAX_UNITS}.")
    unvalued = sum("cp" not in record.cells for record in records)
    remarks = [f"Allies with no CP were given 1 ({unvalued})."] if unvalued else []
    return Roster(title, named_apart(map(_unit, records)), remarks)


def _unit(record: Record) -> dict[str, Any]:
    cells = record.cells
    if "name" not in cells:
        raise record.refusal("This ally has no name. Give them one.")
    cells["name"] = cells["name"][:MAX_NAME]
    if "status" in cells:
        cells["status"] = _STATUSES.get(squash(cells["status"]), cells["status"])
    unit = record.as_a(Unit)
    if unit.team and unit.status is Status.UNAVAILABLE:
        raise record.refusal(
            f"{unit.name} is unavailable, so cannot be in a team. Empty one of the two cells."
        )
    given = unit.model_dump(mode="json", exclude_defaults=True) | {"cp": unit.cp}
    return {key: given[key] for key in HEADINGS if key in given}
