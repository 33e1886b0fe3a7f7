"""What a foreign file holds, as the systems' importers read it."""

import re
from collections.abc import Sequence
from itertools import groupby
from typing import Any

from wartable.core.catalog import SYSTEMS
from wartable.core.errors import Refusal
from wartable.files.foreign import ForeignFile
from wartable.files.importing.importer import Finding, Importer
from wartable.files.importing.tables import TableFinding, TableImporter
from wartable.files.tables.grid import Grid, Role
from wartable.files.tables.reading import joined
from wartable.files.tables.source import Source
from wartable.files.tables.vocabulary import Vocabulary

MAX_TABLES = 500
_OTHER_KINDS = {
    ".pdf .doc .docx .odt .rtf .pages .html .htm": "Copy its table out, and paste that or save it as text.",
    ".xls .ods .numbers": "Save it as .xlsx or as CSV first.",
    ".png .jpg .jpeg .gif .webp .svg": "To fight on a picture, lay the grid over it in the map editor.",
    ".hxm": "Open it in Worldographer, and save it as .wxx.",
    ".wartable": "It is a whole battle: press Import on the app's home page.",
    ".zip": "Unpack it, and import the file inside.",
}


def importers(system: str | None = None) -> dict[str, Importer]:
    """Those of one system or of all, by kind, in the order of their ranks."""
    offered = (
        each for name, package in SYSTEMS.items() if system in (None, name) for each in package.importers()
    )
    return {each.kind: each for each in sorted(offered, key=lambda each: each.rank)}


def findings_in(file: ForeignFile, wanted: Sequence[Importer] = ()) -> list[Finding[Any]]:
    """At least one. With `wanted`, a file that can give none of those kinds is refused."""
    if not file.data.strip():
        raise Refusal("It is empty. Save it again from its program.")
    for endings, cure in _OTHER_KINDS.items():
        if file.ending in endings.split():
            raise Refusal(f"Wartable cannot import {file.ending} files. {cure}")
    every = list(importers().values())
    for importer in every:
        if not file.is_workbook and (found := importer.read(file)):
            if wanted and importer not in wanted:
                raise Refusal(f"It is {importer.noun}, and no {wanted[0].kind}.")
            return [found]
    if not (readers := [each for each in wanted or every if isinstance(each, TableImporter)]):
        raise Refusal(f"It is not {wanted[0].noun} from {wanted[0].sources}.")
    systems = "|".join(SYSTEMS).replace("-", ".")
    if not file.is_workbook and re.search(rf"(?m)^system *: *({systems})\b", file.text):
        raise Refusal("It is a Wartable scenario already. Open it; it needs no importing.")
    if file.ending in (".yaml", ".yml"):
        raise Refusal("It is YAML, and neither a table nor a map. To check a scenario, use `wartable check`.")
    headings = {key: words for each in readers for key, words in each.vocabulary.headings.items()}
    return [*_tables(Source(file, Vocabulary(headings)), readers)]


def _tables(source: Source, readers: list[TableImporter]) -> list[TableFinding]:
    """Each grid goes to the first importer that recognises it, or else to the first that takes any."""
    recognised, taken = list[TableFinding](), set[tuple[str, int]]()

    def unclaimed(importer: TableImporter) -> list[TableFinding]:
        if len(grids := source.grids(importer.vocabulary)) > MAX_TABLES:
            raise Refusal(f"It holds over {MAX_TABLES} tables. Copy out the one that you want.")
        return [TableFinding(importer, source, grid) for grid in grids if not _lines(grid) <= taken]

    for importer in (each for each in readers if each.recognises):
        grids = [each.grid for each in unclaimed(importer) if each.is_recognised(is_wanted=not readers[1:])]
        taken.update(*map(_lines, grids))
        for _, alike in groupby(sorted(grids, key=lambda grid: grid.is_list), lambda grid: grid.is_list):
            recognised.append(TableFinding(importer, source, joined([*alike], importer.vocabulary)))
    fallback = next((each for each in readers if not each.recognises), readers[0])
    others = [each for found in unclaimed(fallback) for each in found.with_alternatives()]
    is_first = others and Role.HEADINGS in others[0].reading.roles and not source.file.is_workbook
    is_first = is_first and all(others[0].grid.rows[0].line < each.grid.rows[-1].line for each in recognised)
    if not (found := others + recognised if is_first else recognised + others):
        raise Refusal("No table or list was found in it. Write one entry to a line, numbered or not.")
    if not any(each.entries for each in found):
        raise Refusal("Its table has no rows.")
    return [each for each in found if each.entries]


def _lines(grid: Grid) -> set[tuple[str, int]]:
    return {(row.sheet, row.line) for row in grid.rows}
