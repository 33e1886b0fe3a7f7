"""Adding files to the bestiary, and telling the GM what came of it."""

import os
from collections.abc import Iterable, Iterator
from pathlib import Path

from wartable.bestiary.formats.creature import Creature, Unread
from wartable.bestiary.reading import MAX_FILE_BYTES, MonsterFile, read_files
from wartable.bestiary.store import Bestiary
from wartable.bestiary.views import AddingReport
from wartable.core.errors import Refusal

MAX_FILES = 10_000
MAX_BYTES = 100_000_000
ENDINGS = (".md", ".markdown", ".txt", ".json", ".db", ".yml", ".yaml")
"""The files that are read in a folder."""
_MOST_NAMED = 8


def add_files(bestiary: Bestiary, files: Iterable[MonsterFile]) -> AddingReport:
    """Store every creature that can be read, in one transaction."""
    creatures: list[tuple[MonsterFile, Creature]] = []
    unread, others, found = [], [], 0
    for file, results in read_files(_within_limits(files)):
        if not results and file.is_from_folder:
            others.append(file.name)
        elif not results:
            unread.append(f"{file.label}: No stat block was found. It needs a name, AC and hit points.")
        for result in results:
            found += isinstance(result, Creature) or bool(result.name)
            if isinstance(result, Unread):
                unread.append(f"{file.label}: {result}")
            else:
                creatures.append((file, result))
    changes = bestiary.add([(file.source, creature.monster) for file, creature in creatures])
    names: dict[str, list[str]] = {"added": [], "added_namesake": [], "updated": [], "unchanged": []}
    remarks = []
    for (_, creature), change in zip(creatures, changes, strict=True):
        names[change].append(creature.monster.name)
        if change != "unchanged":
            remarks += [f"{creature.monster.name}: {remark}" for remark in creature.remarks]
    if namesakes := names["added_namesake"]:
        remarks.insert(
            0, f"Kept beside an older entry of the same name: {_some(namesakes)}. Foes use the newer."
        )
    if others:
        remarks.append(f"No stat block was found in {_some(others)}.")
    sentences = [
        f"{words} {', '.join(named) if len(named) < 5 else f'{len(named):,} monsters'}."
        for words, named in (
            ("Added", names["added"] + namesakes),
            ("Updated, from the same file as before:", names["updated"]),
            ("Already in the bestiary:", names["unchanged"]),
        )
        if named
    ]
    return {
        "found": found,
        "summary": " ".join(sentences) or "No monster was added.",
        "first": creatures[0][1].monster.name if creatures else None,
        "remarks": remarks,
        "unread": unread,
    }


def files_at(paths: Iterable[Path]) -> Iterator[MonsterFile]:
    """A folder stands for the files below it, in alphabetical order. Hidden ones are passed over."""
    for path in paths:
        if not path.is_dir():
            yield _file(path, is_from_folder=False)
            continue
        for folder, folders, names in os.walk(path):
            folders[:] = sorted((name for name in folders if not name.startswith(".")), key=str.casefold)
            for name in sorted(names, key=str.casefold):
                if name.lower().endswith(ENDINGS) and name[0] != "." and Path(folder, name).is_file():
                    yield _file(Path(folder, name), is_from_folder=True)


def _file(path: Path, *, is_from_folder: bool) -> MonsterFile:
    try:
        with path.open("rb") as file:
            return MonsterFile(str(path.resolve()), file.read(MAX_FILE_BYTES + 1), is_from_folder)
    except OSError as error:
        raise Refusal(f"{path} cannot be opened ({error.strerror}). Nothing was added.") from None


def _within_limits(files: Iterable[MonsterFile]) -> list[MonsterFile]:
    taken, size = [], 0
    for file in files:
        taken.append(file)
        size += len(file.data)
        if len(taken) > MAX_FILES or size > MAX_BYTES:
            raise Refusal(
                f"At most {MAX_FILES:,} files, of {MAX_BYTES // 10**6} MB in all, can be added at once."
            )
    return taken


def _some(names: list[str]) -> str:
    more = len(names) - _MOST_NAMED
    return ", ".join(names) if more < 2 else f"{', '.join(names[:_MOST_NAMED])} and {more:,} more"
