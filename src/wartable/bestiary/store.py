"""The bestiary's file in the data folder. Each change to it is one SQLite transaction, and is backed up."""

import secrets
import sqlite3
import time
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Literal

from wartable.bestiary.views import BestiaryBackup, EntrySummary
from wartable.core.errors import Refusal
from wartable.core.words import fold
from wartable.foes.monsters import Monster
from wartable.foes.names import name_key
from wartable.record.backups import Backups, time_of
from wartable.record.errors import Damaged, NotFound, RecordError, damaged, using_database, writing_in
from wartable.record.schema import connect

FILE_NAME = "bestiary.sqlite"
MAX_ENTRIES = 15_000
APPLICATION_ID = int.from_bytes(b"WrTm")

MIGRATIONS = [
    (
        f"PRAGMA application_id = {APPLICATION_ID}",
        # `source` is the file that it came from, or empty if it was pasted. `removed` marks the entries of
        # the last removal, which can be undone.
        """CREATE TABLE monsters (
            id      INTEGER PRIMARY KEY AUTOINCREMENT,
            removed INTEGER NOT NULL DEFAULT 0,
            source  TEXT NOT NULL,
            name    TEXT NOT NULL,
            hp      INTEGER NOT NULL,
            ac      INTEGER,
            rank    TEXT,
            game    TEXT,
            text    TEXT NOT NULL
        )""",
        # One row, which every change replaces, so that a reader can tell whether its cache is stale.
        "CREATE TABLE revision (token TEXT NOT NULL)",
        "INSERT INTO revision VALUES ('')",
    )
]
"""The statements that lead to each version, from 1. To change the format add a version; never edit one."""

_FIELDS = ("name", "hp", "ac", "rank", "game", "text")
_COLUMNS = ", ".join(_FIELDS)

Change = Literal["added", "added_namesake", "updated", "unchanged"]


class Bestiary:
    """Nothing is created until a monster is added."""

    def __init__(self, data_folder: Path, file: Path | None = None) -> None:
        """With `file` it is a backup, which is only read."""
        self.path = file or data_folder / FILE_NAME
        self._backups = Backups(self.path, data_folder / "backups" / FILE_NAME)

    def monsters(self) -> list[Monster]:
        """In the order added."""
        return self._monsters("1")

    def monster(self, entry_id: int) -> Monster:
        if found := self._monsters("id = ?", entry_id):
            return found[0]
        raise NotFound("That monster is no longer in the bestiary.")

    def namesakes(self, name: str) -> list[Monster]:
        """Those that a foe of this name could be, in the order added."""
        ids = self.listing().ids_by_key.get(name_key(name), [])
        return self._monsters(f"id IN ({', '.join(map(str, ids))})") if ids else []

    def listing(self) -> "Listing":
        """Every entry without its text. It is read again only when the file has changed."""
        revision = self._select("SELECT token FROM revision")
        return _listing(self.path, revision[0]["token"]) if revision else Listing([])

    def add(self, monsters: list[tuple[str, Monster]]) -> list[Change]:
        """Store all of the monsters or none, each with its source, and say what became of each.

        One that is already there, word for word, is left alone. One that has changed in the file that it came
        from is updated in its place. Any other is added, even if its name is taken.
        """
        if not monsters:
            return []
        rows = [(source, tuple(getattr(monster, each) for each in _FIELDS)) for source, monster in monsters]
        with self._writing() as db:
            stored = db.execute(f"SELECT id, source, {_COLUMNS} FROM monsters WHERE NOT removed").fetchall()
            known, arriving = {row[2:] for row in stored}, {values for _, values in rows}
            names = {fold(row[2]) for row in stored}
            outdated: dict[tuple[str, str, str | None], list[int]] = {}
            for entry_id, source, *values in stored:
                if source and tuple(values) not in arriving:
                    outdated.setdefault((source, fold(values[0]), values[4]), []).append(entry_id)
            changes: list[Change] = []
            marks = ", ".join("?" * len(_FIELDS))
            for source, row in rows:
                name = fold(row[0])
                if row in known:
                    changes.append("unchanged")
                elif ids := outdated.get((source, name, row[4])):
                    db.execute(
                        f"UPDATE monsters SET ({_COLUMNS}) = ({marks}) WHERE id = ?", (*row, ids.pop(0))
                    )
                    changes.append("updated")
                else:
                    db.execute(
                        f"INSERT INTO monsters (source, {_COLUMNS}) VALUES (?, {marks})", (source, *row)
                    )
                    changes.append("added_namesake" if name in names else "added")
                known.add(row)
                names.add(name)
        return changes

    def remove(self, ids: Iterable[int]) -> None:
        """Until the next removal, `restore` brings them back."""
        with self._writing() as db:
            db.execute("DELETE FROM monsters WHERE removed")
            db.executemany("UPDATE monsters SET removed = 1 WHERE id = ?", ((each,) for each in ids))

    def restore(self) -> None:
        with self._writing() as db:
            db.execute("UPDATE monsters SET removed = 0 WHERE removed")

    def backups(self) -> list[BestiaryBackup]:
        """The sound ones that hold any monster, the newest first."""
        found = list[BestiaryBackup]()
        for path in self._backups.paths():
            with suppress(RecordError):
                rows = Bestiary(self.path.parent, path)._select("SELECT id FROM monsters WHERE NOT removed")
                found += [{"id": path.stem, "time": time_of(path), "monsters": len(rows)}] if rows else []
        return found

    def add_from_backup(self, backup_id: str) -> int:
        """Put back the monsters that it has and the bestiary lacks, and count them. None is taken away."""
        if not (path := next((each for each in self._backups.paths() if each.stem == backup_id), None)):
            raise NotFound("That backup is no longer there.")
        monsters = Bestiary(self.path.parent, path).monsters()
        try:
            self.monsters()
        except Damaged:
            with writing_in(self.path.parent):
                self.path.replace(self.path.with_suffix(f".damaged-{time.time_ns()}"))
        return sum(change != "unchanged" for change in self.add([("", each) for each in monsters]))

    def _monsters(self, condition: str, *values: int) -> list[Monster]:
        query = f"SELECT {_COLUMNS} FROM monsters WHERE NOT removed AND {condition} ORDER BY id"
        rows = self._select(query, *values)
        with self._explaining_faults():
            return [Monster(**row) for row in rows]

    def _select(self, query: str, *values: int) -> list[sqlite3.Row]:
        if not self.path.exists():
            return []
        with self._explaining_faults(), closing(connect(self.path)) as db:
            db.row_factory = sqlite3.Row
            return db.execute(query, values).fetchall() if self._version(db) else []

    @contextmanager
    def _writing(self) -> Iterator[sqlite3.Connection]:
        if not self.path.exists():
            with writing_in(self.path.parent):
                self.path.parent.mkdir(parents=True, exist_ok=True)
                self.path.touch(mode=0o600)
        with self._explaining_faults(), closing(connect(self.path)) as db, db:
            db.execute("BEGIN IMMEDIATE")
            for statements in MIGRATIONS[self._version(db) :]:
                for statement in statements:
                    db.execute(statement)
            db.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")
            yield db
            if db.execute("SELECT count(*) FROM monsters WHERE NOT removed").fetchone()[0] > MAX_ENTRIES:
                raise Refusal(
                    f"A bestiary holds at most {MAX_ENTRIES:,} monsters. Remove some, or add fewer."
                )
            db.execute("UPDATE revision SET token = ?", (secrets.token_hex(8),))
        self._backups.note_change()
        self._backups.close()  # which waits for the copy

    def _version(self, db: sqlite3.Connection) -> int:
        """0 for a file in which nothing has been stored yet."""
        application, version, tables = db.execute(
            "SELECT *, (SELECT count(*) FROM sqlite_master) FROM pragma_application_id, pragma_user_version"
        ).fetchone()
        if tables and (application != APPLICATION_ID or version < 1):
            raise damaged(self.path)
        if version > len(MIGRATIONS):
            raise RecordError(
                f"{FILE_NAME} was saved by a newer Wartable, and was left as it is."
                " Update Wartable to open it."
            )
        return int(version)

    @contextmanager
    def _explaining_faults(self) -> Iterator[None]:
        try:
            with using_database(self.path):
                yield
        except Damaged as error:
            raise Damaged(
                f"{self.path} is damaged, and was left as it is. Restore a backup, under Bestiary."
            ) from error


class Listing:
    """The entries in the order added, with what is needed to look them up."""

    def __init__(self, entries: list[EntrySummary]) -> None:
        self.entries = entries

    @cached_property
    def ids_by_key(self) -> dict[str, list[int]]:
        ids: dict[str, list[int]] = {}
        for entry in self.entries:
            ids.setdefault(name_key(entry["name"]), []).append(entry["id"])
        return ids


@lru_cache(maxsize=2)
def _listing(path: Path, revision: str) -> Listing:
    rows = Bestiary(path.parent)._select(
        "SELECT id, name, hp, ac, rank, game, source, substr(text, 1, 120) FROM monsters WHERE NOT removed"
        " ORDER BY id"
    )
    return Listing(
        [
            EntrySummary(
                id=entry_id,
                name=name,
                hp=hp,
                ac=ac,
                rank=rank,
                game=game,
                file=source.replace("\\", "/").rpartition("/")[2],
                kind=_kind(opening),
            )
            for entry_id, name, hp, ac, rank, game, source, opening in rows
        ]
    )


def _kind(text: str) -> str:
    """The readers put a creature's size and type first, in italics."""
    line = text.partition("\n")[0]
    return line.strip("*") if line.startswith("*") and line.endswith("*") and line.count("*") == 2 else ""
