"""Any roll table, list or sheet as a table of flashpoints."""

from wartable.files.importing.importer import PLACEHOLDER, PLACEHOLDERS, Imported
from wartable.files.importing.tables import TableImporter
from wartable.files.tables.entries import Entry, named_apart
from wartable.files.tables.vocabulary import Vocabulary
from wartable.systems.flashpoints.importing.deployment import PLACEHOLDER_SIDES, battle_on, open_field
from wartable.systems.flashpoints.rules.scenes import Flashpoint


def _battle(title: str, entries: list[Entry]) -> Imported:
    for entry in entries:
        entry.cut("name")
    remarks = list[str]()
    scenes = named_apart(entry.leniently_as_a(Flashpoint, remarks) for entry in entries)
    keys = battle_on(open_field(PLACEHOLDER_SIDES), PLACEHOLDER_SIDES) | {"flashpoints": scenes}
    results = [(entry.label, scene) for entry, scene in zip(entries, scenes, strict=True)]
    comments = {"map": PLACEHOLDER, "sides": PLACEHOLDERS}
    return Imported("flashpoints", title, keys, comments, {"flashpoints": scenes}, remarks, results=results)


SCENES = TableImporter(
    kind="scenes",
    noun="a flashpoint table",
    sources="a numbered list with descriptions, or any other table",
    rank=40,
    vocabulary=Vocabulary(
        {
            "hook": "read aloud, description",
            "goal": "objective",
            "success": "",
            "failure": "",
            "rounds": "clock",
        },
        description="hook",
        divider=r"(?:(?<=\w{3}|\w\w[!?])(?:[:.] | [-–—] |—)|(?<=[!?]) )(?=\S+ \S+ )",
    ),
    make=_battle,
    first_number=1,
)
