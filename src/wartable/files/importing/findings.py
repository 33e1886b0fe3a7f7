"""What a foreign file holds."""

import re
from collections.abc import Iterator
from typing import Literal

from wartable.core.catalog import SYSTEMS
from wartable.core.errors import Refusal
from wartable.core.words import count
from wartable.files.columns import Columns, Record
from wartable.files.foreign import ForeignFile
from wartable.files.spreadsheets import Sheet
from wartable.files.tables.reading import sheets_in, tables_in
from wartable.files.tables.roll_table import RollTable
from wartable.systems.control_points import importing as rosters
from wartable.systems.control_points.importing import Roster
from wartable.systems.flashpoints.importing import armies
from wartable.systems.flashpoints.importing.armies import Armies
from wartable.systems.flashpoints.importing.maps.foreign_map import ForeignMap
from wartable.systems.flashpoints.importing.maps.reading import map_in

Finding = ForeignMap | RollTable | Armies | Roster
Kind = Literal["map", "table", "army", "roster"]
KINDS: dict[type, Kind] = {ForeignMap: "map", RollTable: "table", Armies: "army", Roster: "roster"}
TEMPLATES = {"army": armies.TEMPLATE, "roster": rosters.TEMPLATE}

_A_SCENARIO = re.compile(rf"(?m)^system *: *({'|'.join(SYSTEMS).replace('-', '.')})\b")
_COPY_IT = "Copy the table out of it, and paste that or save it as text."
_OTHER_KINDS = {
    ".pdf .doc .docx .odt .rtf .pages .html .htm": _COPY_IT,
    ".xls .ods .numbers": "Save it as .xlsx or as CSV first.",
    ".png .jpg .jpeg .gif .webp .svg": "To fight on a picture, lay the grid over it in the map editor.",
    ".hxm": "Open it in Worldographer, and save it as .wxx.",
    ".wartable": "It is a whole battle: press Import on the app's home page.",
    ".zip": "Unpack it, and import the file inside.",
}


def findings_in(file: ForeignFile, want: Kind | None = None) -> list[Finding]:
    """At least one. `want` settles what to read cells as, and refuses a file that cannot give it."""
    if not file.data.strip():
        raise Refusal("It is empty. Save it again from its program.")
    for endings, cure in _OTHER_KINDS.items():
        if file.ending in endings.split():
            raise Refusal(f"Wartable cannot import {file.ending} files. {cure}")
    if not file.is_workbook and (found := map_in(file)):
        if want not in (None, "map"):
            raise Refusal(f"It is a map, and no {want}.")
        return [found]
    if want == "map":
        raise Refusal("It is not a map from Tiled, Text Mapper or Worldographer.")
    if not file.is_workbook and _A_SCENARIO.search(file.text):
        raise Refusal("It is a Wartable scenario already. Open it; it needs no importing.")
    if file.ending in (".yaml", ".yml"):
        raise Refusal("It is YAML, and neither a table nor a map. To check a scenario, use `wartable check`.")
    sheets = [] if not file.is_workbook and file.is_json else sheets_in(file)
    if want == "army":
        return [armies.read_armies(list(filter(armies.is_army, sheets)) or sheets, file.title)]
    if want == "roster":
        return _rosters(file, sheets)
    return [*tables_in(file, sheets)] if want == "table" else _whatever(file, sheets)


def summary(found: Finding) -> str:
    match found:
        case ForeignMap():
            last = found.corner
            return f"a map of {last.column + 1} by {last.row + 1} hexes, A1 to {last}"
        case RollTable():
            return f"a table of {count(len(found.rows), 'entry', 'entries')}"
        case Armies():
            return (
                f"{count(sum(map(len, found.sides.values())), 'unit')} on {count(len(found.sides), 'side')}"
            )
        case Roster():
            return f"a roster of {len(found.units)}"


def _rosters(file: ForeignFile, sheets: list[Sheet]) -> list[Finding]:
    """Cells with headings, or else a plain list of names."""
    headed = list(filter(rosters.is_roster, sheets)) or [
        s for s in sheets if Columns.find(s, rosters.HEADINGS)
    ]
    if headed:
        return [rosters.read_roster(headed, file.title)]
    return [rosters.roster_of(list(_records(table)), table.title) for table in tables_in(file, sheets)]


def _records(table: RollTable) -> Iterator[Record]:
    for number, row in enumerate(table.rows, start=1):
        notes = {"notes": "\n".join(cell for _, cell in row.details)} if row.details else {}
        yield Record(f"Entry {number}", {"name": row.words, **notes})


def _whatever(file: ForeignFile, sheets: list[Sheet]) -> list[Finding]:
    of_allies = list(filter(rosters.is_roster, sheets))
    of_units = [sheet for sheet in sheets if sheet not in of_allies and armies.is_army(sheet)]
    others = [sheet for sheet in sheets if sheet not in of_allies and sheet not in of_units]
    found: list[Finding] = [armies.read_armies(of_units, file.title)] if of_units else []
    found += [rosters.read_roster(of_allies, file.title)] if of_allies else []
    if not found:
        return [*tables_in(file, sheets)]
    try:
        tables = tables_in(file, others) if others else []
    except Refusal:  # the other sheets hold nothing that is a table
        tables = []
    return (
        [*tables, *found] if others and others[0] is sheets[0] and others[0].has_header else [*found, *tables]
    )
