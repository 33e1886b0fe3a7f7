"""One battle's SQLite file. It stores JSON and knows no rules."""

import json
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

from wartable.core.errors import Refusal
from wartable.core.system import Json
from wartable.record.backups import Backups
from wartable.record.errors import Overtaken, RecordError, plainly
from wartable.record.pictures import MAX_BYTES_IN_A_BATTLE, Pictures, no_such_picture
from wartable.record.schema import connect, is_current, migrate, version_of


@dataclass(frozen=True, slots=True)
class Summary:
    """What a list of battles shows, kept up to date so that listing replays nothing."""

    system: str
    title: str
    progress: str
    is_over: bool
    updated: float


@dataclass(frozen=True, slots=True)
class StoredStep:
    events: list[tuple[str, Json]]
    override: bool


@dataclass(frozen=True, slots=True)
class Contents:
    scenario: Json
    seed: int
    length: int
    steps: Iterator[StoredStep]
    """Each is unpacked as it is taken, since all of them at once would take several times the memory."""
    position: int


class BattleFile:
    """Every write is one transaction, which is on the disk when the call returns."""

    def __init__(
        self, path: Path | None, backups: Backups | None = None, pictures: Pictures | None = None
    ) -> None:
        """Open the file at `path`, or with `None` an empty one in memory.

        Given `backups`, a file in an older format is copied there and then brought up to date.
        """
        self.path, self._backups, self._pictures = path, backups, pictures
        self.revision = 0
        self._line: list[int] = []
        with plainly(path):
            self._db = connect(path)
        try:
            with plainly(path):
                version = version_of(self._db, path) if path else 0
                # EXTRA also syncs the folder once the journal is gone, so a commit survives a power cut.
                self._db.executescript("PRAGMA synchronous = EXTRA; PRAGMA trusted_schema = OFF")
                if path is None:
                    migrate(self._db)
                elif backups and not is_current(version):
                    backups.take("before-an-upgrade")
                    migrate(self._db, since=version)
        except RecordError:
            self._db.close()
            raise

    @classmethod
    def in_memory(cls, scenario: Json, seed: int, progress: str, pictures: Pictures | None = None) -> Self:
        """A battle at its start."""
        file, text = cls(None, pictures=pictures), json.dumps(scenario)
        row = (scenario["system"], scenario["title"], text, str(seed), progress, time.time())
        with plainly(None), file._db:
            file._db.execute("INSERT INTO battle VALUES (?, ?, ?, ?, NULL, 0, 0, ?, 0, ?)", row)
            file._take_in_pictures(text)
        return file

    def close(self) -> None:
        self._db.close()
        if self._backups:
            self._backups.close()

    def summary(self) -> Summary:
        with plainly(self.path):
            system, title, progress, is_over, updated = self._row("system, title, progress, is_over, updated")
            return Summary(str(system), str(title), str(progress), bool(is_over), float(updated))

    def is_overtaken(self) -> bool:
        with plainly(self.path):
            return bool(self._row("revision")[0] != self.revision)

    def read(self) -> Contents:
        with plainly(self.path), self._db:
            self._db.execute("BEGIN")
            scenario, seed, last, position, revision = self._row("scenario, seed, line, position, revision")
            rows = {row[0]: row for row in self._db.execute("SELECT id, parent, events, override FROM steps")}
            line = []
            while last is not None:
                line.append(row := rows.pop(last))
                last = row[1]
            line.reverse()
            self._line, self.revision = [row[0] for row in line], int(revision)
            return Contents(json.loads(scenario), int(seed), len(line), self._unpacked(line), int(position))

    def _unpacked(self, rows: list[Any]) -> Iterator[StoredStep]:
        with plainly(self.path):
            for _, _, events, override in rows:
                yield StoredStep(json.loads(events), bool(override))

    def picture(self, name: str) -> bytes:
        """One that the scenario or a command has named."""
        with plainly(self.path):
            for (data,) in self._db.execute("SELECT data FROM pictures WHERE name = ?", (name,)).fetchall():
                return bytes(data)
        raise no_such_picture(name)

    def pictures(self) -> dict[str, bytes]:
        with plainly(self.path):
            return dict(self._db.execute("SELECT name, data FROM pictures"))

    def as_bytes(self) -> bytes:
        """The whole file, as it is at one moment."""
        with plainly(self.path):
            return self._db.serialize()

    def append(self, position: int, command: Json, step: StoredStep, progress: str, is_over: bool) -> None:
        """Add a step after the first `position`, in place of any later ones."""
        parent, asked = self._line[position - 1] if position else None, json.dumps(command)
        row = (parent, asked, json.dumps(step.events), step.override, time.time())
        with self._write():
            added = self._db.execute("INSERT INTO steps VALUES (NULL, ?, ?, ?, ?, ?)", row).lastrowid or 0
            self._db.execute("UPDATE battle SET line = ?", (added,))
            self._set_position(position + 1, progress, is_over)
            self._take_in_pictures(asked)
        self._line[position:] = [added]

    def move_to(self, position: int, progress: str, is_over: bool) -> None:
        with self._write():
            self._set_position(position, progress, is_over)

    def cut(self, position: int, title: str, progress: str, is_over: bool) -> None:
        """Make a copy of a battle into one of its own, which ends after the first `position` steps."""
        scenario = json.dumps({**self.read().scenario, "title": title})
        row = (title, scenario, self._line[position - 1] if position else None)
        with self._write():
            self._db.execute("UPDATE battle SET title = ?, scenario = ?, line = ?", row)
            self._set_position(position, progress, is_over)
        del self._line[position:]

    def reseed(self, seed: int) -> None:
        with self._write():
            self._db.execute("UPDATE battle SET seed = ?", (str(seed),))

    def _take_in_pictures(self, text: str) -> None:
        if self._pictures is None:
            return
        for name in self._pictures.named_in(text):
            self._db.execute(
                "INSERT OR IGNORE INTO pictures VALUES (?, ?)", (name, self._pictures.read(name))
            )
            (size,) = self._db.execute("SELECT sum(length(data)) FROM pictures").fetchone()
            if size > MAX_BYTES_IN_A_BATTLE:
                most = MAX_BYTES_IN_A_BATTLE // 10**6
                raise Refusal(f"A battle's pictures may come to {most} MB in all. Use smaller ones.")

    def _set_position(self, position: int, progress: str, is_over: bool) -> None:
        self._db.execute(
            "UPDATE battle SET position = ?, progress = ?, is_over = ?", (position, progress, is_over)
        )

    def _row(self, columns: str) -> Any:
        return self._db.execute(f"SELECT {columns} FROM battle").fetchone()

    @contextmanager
    def _write(self) -> Iterator[None]:
        with plainly(self.path), self._db:
            claim = "UPDATE battle SET revision = revision + 1, updated = ? WHERE revision = ?"
            if not self._db.execute(claim, (time.time(), self.revision)).rowcount:
                raise Overtaken("This battle has just been changed by another program. Look, and try again.")
            yield
        self.revision += 1
        if self._backups:
            self._backups.note_change()
