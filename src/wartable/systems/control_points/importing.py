"""A Control Points roster: an ally or a resource to a row of cells, or to a line of a list."""

import re
from typing import Any

from wartable.core.cast import without_secrets
from wartable.core.errors import Refusal
from wartable.core.words import count, fold
from wartable.files.importing.importer import PLACEHOLDER, Imported, Importer
from wartable.files.importing.tables import TableFinding, TableImporter
from wartable.files.tables.entries import Entry, named_apart
from wartable.files.tables.vocabulary import ALONE, MARKS, Vocabulary
from wartable.systems.control_points.rules.scenario import MAX_UNITS, Status, Unit
from wartable.systems.control_points.screen import SCREEN

_STATUSES = {
    Status.AVAILABLE: r"available|yes|y|true|x|✓|ready|recruited",
    Status.UNAVAILABLE: r"(?:un|not )available|no|n|false",
    Status.TO_RECRUIT: r"(?:potentially|possibly|maybe)(?: available)?|potential|perhaps|\?|recruit(?:able)?"
    r"|(?:to|must|needs?(?: to)?)[ _-]?(?:be )?recruit(?:ed|ing)?",
}
_STATUS = r"(?:potentially |not |un)?available|maybe|to (?:be )?recruit(?:ed)?|\?"
"""Those that are plain without a heading."""
_PLACEHOLDER = "The first objective"
_CP = r"(?:cps?|control points?(?: value)?)"
_VOCABULARY = Vocabulary(
    {
        "name": "ally, allies, unit, npc, character, player character, pc, hero, companion, who",
        "cp": "control points, points, value",
        "status": "availability, available",
        "team": "objective, assigned to, assignment",
        "about": "description, blurb, role",
        "resource": "",
        "notes": "secret",
    },
    description="about",
    figures={
        "cp": rf"\b(\d+) ?(?:{_CP}|points?|pts?)\b|\b{_CP}[:= ]*(\d+)\b(?: ?(?:{_CP}|points?))?|"
        + ALONE.format(r"\d\d?"),
        "status": rf"\bstatus: ({'|'.join(_STATUSES.values())})(?!\w)|" + ALONE.format(_STATUS),
    },
    numeric=("cp",),
    divider=r" [-–—] |—|: ",
    group=rf"(?:{_STATUS})(?: allies)?|\d\d? ?(?:{_CP}|points?)(?: each)?",
)
_TEMPLATE = """\
Name,CP,Status,Team,About,Resource,Notes
The harbour master,2,available,Hold the docks,Knows every boat by its creak.,,
A retired duellist,3,to recruit,,Swore never to draw again.,,She will come if her pupil asks.
A cart of fireworks,1,available,,,yes,
"""


def _is_roster(found: TableFinding) -> bool:
    """A column of points or a number in brackets could be anything, so it must say CP, or give a status."""
    reading, rows = found.reading, found.grid.rows
    if not any(reading.headings):
        return sum(bool(re.search(rf"(?i)\b\d*{_CP}\b", row.text)) for row in rows) * 3 > len(found.entries)
    points = fold(reading.heading_of("cp"))
    return points.startswith("c") or bool(points and reading.heading_of("status"))


def _roster(title: str, entries: list[Entry]) -> Imported:
    if len(entries) > MAX_UNITS:
        raise Refusal(f"That is {len(entries):,} allies, and a roster may have up to {MAX_UNITS}.")
    ends = [re.fullmatch(r"(.+) ([0-9])", e.cells.get("name", "")) for e in entries if "cp" not in e.cells]
    if are_cp := len({end[1] for end in ends if end}) == len(entries) > 1:  # unlike `Guard 1` and `Guard 2`
        for entry, end in zip(entries, filter(None, ends), strict=True):
            entry.cells |= {"name": end[1], "cp": end[2]}
    unvalued = sum("cp" not in entry.cells for entry in entries)
    units = named_apart(map(_unit, entries))
    teams = {fold(unit["team"]): unit["team"] for unit in units if "team" in unit}
    objectives = [{"name": name, "threshold": 3} for name in teams.values()]
    keys = {"objectives": objectives or [{"name": _PLACEHOLDER, "threshold": 3}], "roster": units}
    comments = {"objectives": "The thresholds are placeholders. Write your own." if teams else PLACEHOLDER}
    placeholders = [_PLACEHOLDER, *(each["name"] for each in SCREEN.starter()["objectives"])]
    part = {"objectives": objectives, "roster": units, "placeholders": placeholders}
    made = Imported("control-points", title, keys, comments, part)
    made.results = [(entry.label, unit) for entry, unit in zip(entries, units, strict=True)]
    if are_cp:
        made.remarks.append("The number after each name was read as its CP.")
    if unvalued:
        made.remarks.append(f"1 CP was given to {count(unvalued, 'ally', 'allies')} with none.")
    if any("about" in unit for unit in units):
        made.remarks.append("The players will read what is under About. Put any secret into the notes.")
    return made


def _unit(entry: Entry) -> dict[str, Any]:
    cells = entry.cells
    if "name" not in cells:
        raise entry.refusal("This ally has no name. Give them one.")
    entry.cut("name")
    for key, words in zip(("about", "notes"), without_secrets(cells.pop("about", "")), strict=True):
        entry.add(key, words)
    entry.cut("about", 500)
    for status, words in _STATUSES.items():
        if re.fullmatch(words, fold(cells.get("status", ""))):
            cells["status"] = status
    entry.add("team", cells.pop("team", "").rstrip(MARKS))
    unit = entry.as_a(Unit)
    if unit.team and unit.status is Status.UNAVAILABLE:
        raise entry.refusal(
            f"{unit.name} is unavailable, so cannot be in a team. Empty one of the two cells."
        )
    given = unit.model_dump(mode="json", exclude_defaults=True) | {"cp": unit.cp}
    return {key: given[key] for key in _VOCABULARY.headings if key in given}


IMPORTERS: list[Importer] = [
    TableImporter(
        kind="roster",
        noun="a roster",
        sources="a list of allies, CSV, xlsx or copied cells",
        rank=10,
        template=_TEMPLATE,
        vocabulary=_VOCABULARY,
        make=_roster,
        recognises=_is_roster,
    )
]
