"""Any roll table, list or sheet as a Moshpit's encounters."""

import re

from wartable.core.errors import Refusal
from wartable.dice.notation import BadDice, dice_in, parse
from wartable.files.importing.importer import PLACEHOLDER, PLACEHOLDERS, Imported, Importer
from wartable.files.importing.tables import TableImporter
from wartable.files.tables.entries import Entry, named_apart
from wartable.files.tables.vocabulary import Vocabulary
from wartable.systems.moshpit.rules.scenario import DEFAULT_ROUNDS, MAX_LINE, MAX_ROWS, Row
from wartable.systems.moshpit.rules.table import DIE, FIRST_NUMBER

_KEYS = ("rounds", "read_aloud", "ransom", "event", "unique", "alias", "choosable", "span")


def _moshpit(title: str, entries: list[Entry]) -> Imported:
    if len(entries) > MAX_ROWS:
        raise Refusal(f"A table has up to {MAX_ROWS:,} rows, not {len(entries):,}. Choose which to keep.")
    remarks = list[str]()
    for entry in entries:
        if mark := re.fullmatch(r"(?i)(.+?) *[(\[](event|unique)[)\]]", entry.cells["name"]):
            entry.cells |= {"name": mark[1], mark[2].lower(): "yes"}
        entry.cut("name", MAX_LINE - 10)
        try:
            dice_in(name := entry.cells["name"])
        except BadDice as error:
            entry.cells["name"] = re.sub(r"(?i)(?<![^\W_])\d*d(?:\d+|%)", "some", name)[: MAX_LINE - 10]
            entry.add("notes", name)
            remarks.append(f"The dice on {entry.row.where} became 'some': {error}")
    rows = named_apart(entry.leniently_as_a(Row, remarks) for entry in entries)
    if any(not entry.numbers or entry.numbers.low != n for n, entry in enumerate(entries, FIRST_NUMBER)):
        remarks.append(f"The rows are renumbered from {FIRST_NUMBER}, and should run from weakest to worst.")
    keys = {
        "objective": "Reach the far side of the battle.",
        "openers": [{"name": "The short way, well guarded"}, {"name": "The long way round"}],
        "table": rows,
    }
    order = f"From weakest to worst. The first entry is row {FIRST_NUMBER}."
    comments = {"objective": PLACEHOLDER, "openers": PLACEHOLDERS, "table": order}
    made = Imported("moshpit", title, keys, comments, {"table": rows}, remarks)
    made.results = [(entry.label, row) for entry, row in zip(entries, rows, strict=True)]
    longest = max(parse(each).highest for each in {DEFAULT_ROUNDS, *(row.get("rounds", "1") for row in rows)})
    made.reach = reach = longest + DIE - FIRST_NUMBER + 1
    if len(rows) > 2 * reach:
        made.warning = (
            f"Most rows could never come up. The roll is d{DIE} + the rounds of the last fight, so fights of"
            f" up to {longest} rounds reach only the first {reach} of these {len(rows)}."
            " Keep about that many, from weakest to worst."
        )
    return made


IMPORTERS: list[Importer] = [
    TableImporter(
        kind="table",
        noun="a Moshpit table",
        sources="a list from a blog or a PDF, a Markdown note, Foundry VTT, CSV or xlsx",
        rank=30,
        vocabulary=Vocabulary(dict.fromkeys(_KEYS, "")),
        make=_moshpit,
        first_number=FIRST_NUMBER,
    )
]
