"""One battle's SQLite file. It stores JSON and knows no rules."""

import json
import sqlite3
import time
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from itertools import takewhile
from pathlib import Path
from typing import Any, Self

from wartable.core.errors import Refusal
from wartable.core.system import Json
from wartable.record.backups import Backups
from wartable.record.errors import Overtaken, RecordError, using_database
from wartable.record.lines import SideLine, side_lines, steps_to
from wartable.record.pictures import MAX_BYTES_IN_A_BATTLE, Pictures, no_such_picture
from wartable.record.schema import connect, is_current, migrate, version_of

_CONTINUED = "null"
"""The command of a step that came of the same command as the step before it."""
_NO_EVENTS = "[]"
"""The events of a row that only marks the line of play before it as left by `take_up`."""


@dataclass(frozen=True)
class Summary:
    """What a list of battles shows, kept up to date so that listing replays nothing."""

    system: str
    title: str
    progress: str
    is_over: bool
    updated: float
    minutes: int | None = None
    """How long its scenario says that it takes."""


@dataclass(frozen=True, slots=True)
class StoredStep:
    events: list[tuple[str, Json]]
    override: bool
    continues: bool = False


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
        self.side_lines: list[SideLine] = []
        self._line: list[int] = []
        self._signature = self._signature_now()
        self._db = self._connect()

    @classmethod
    def in_memory(cls, scenario: Json, seed: int, progress: str, pictures: Pictures | None = None) -> Self:
        """A battle at its start."""
        file, text = cls(None, pictures=pictures), json.dumps(scenario)
        row = (scenario["system"], scenario["title"], text, str(seed), progress, time.time())
        with using_database(None), file._db:
            file._db.execute("INSERT INTO battle VALUES (?, ?, ?, ?, NULL, 0, 0, ?, 0, ?)", row)
            file._take_in_pictures(text)
        return file

    def close(self) -> None:
        self._db.close()
        if self._backups:
            self._backups.close()

    def summary(self) -> Summary:
        with using_database(self.path):
            system, title, progress, is_over, updated = self._row("system, title, progress, is_over, updated")
            (minutes,) = self._row("iif(json_valid(scenario), json_extract(scenario, '$.minutes'), NULL)")
            minutes = minutes if isinstance(minutes, int) else None
            return Summary(str(system), str(title), str(progress), bool(is_over), float(updated), minutes)

    def is_overtaken(self) -> bool:
        """Whether another program has written to the file, or put another in its place, since it was read."""
        if (signature := self._signature_now()) and signature != self._signature:
            # SQLite would go on reading the file that was replaced, or its own cache of it.
            fresh = self._connect()
            self._db.close()
            self._db, self._signature, self.revision = fresh, signature, -1
        with using_database(self.path):
            return bool(self._row("revision")[0] != self.revision)

    def read(self, line: int | None = None) -> Contents:
        """With the present line of play, or as it would be with the `line` that ends in that step."""
        with using_database(self.path), self._db:
            self._db.execute("BEGIN")
            scenario, seed, last, position, revision = self._row("scenario, seed, line, position, revision")
            steps = steps_to(line or last, self._parents())
            if line is None:
                self._line, self.revision = steps, int(revision)
                self._find_side_lines()
            position = len(steps) if line else int(position)
            return Contents(json.loads(scenario), int(seed), len(steps), self.steps(steps), position)

    def steps(self, ids: Iterable[int]) -> Iterator[StoredStep]:
        with using_database(self.path):
            query = "SELECT events, override, command = ? FROM steps WHERE id = ?"
            rows = [self._db.execute(query, (_CONTINUED, step)).fetchone() for step in ids]
        return self._unpacked(rows)

    def _unpacked(self, rows: list[Any]) -> Iterator[StoredStep]:
        with using_database(self.path):
            for events, override, continues in rows:
                yield StoredStep(json.loads(events), bool(override), bool(continues))

    def times(self) -> list[float]:
        """When each step of the present line of play was taken. Call `read` first."""
        with using_database(self.path):
            times = dict(self._db.execute("SELECT id, time FROM steps"))
            return [float(times[step]) for step in self._line]

    def picture(self, name: str) -> bytes:
        """One that the scenario or a command has named."""
        with using_database(self.path):
            for (data,) in self._db.execute("SELECT data FROM pictures WHERE name = ?", (name,)).fetchall():
                return bytes(data)
        raise no_such_picture(name)

    def pictures(self) -> dict[str, bytes]:
        with using_database(self.path):
            return dict(self._db.execute("SELECT name, data FROM pictures"))

    def as_bytes(self) -> bytes:
        """The whole file, as it is at one moment."""
        with using_database(self.path):
            return self._db.serialize()

    def append(
        self,
        position: int,
        command: Json,
        steps: Iterable[StoredStep],
        progress: str,
        is_over: bool,
        *,
        keep_undone: bool = False,
    ) -> None:
        """Add a command's steps after the first `position`. Any later ones are set aside, or else follow."""
        line, undone, asked = self._line[:position], self._line[position:], json.dumps(command)
        # Made beforehand, since readers of the file may have to wait for the transaction.
        rows = [(_CONTINUED if s.continues else asked, json.dumps(s.events), s.override) for s in steps]
        with self._write():
            for row in rows:
                line.append(self._add(line[-1] if line else None, *row, time.time()))
            if keep_undone:
                line += self._move_steps(undone, line[-1])
            self._db.execute("UPDATE battle SET line = ?", (line[-1],))
            self._set_position(position + len(rows), progress, is_over)
            self._take_in_pictures(asked)
        self._line = line
        if undone:
            self._find_side_lines()

    def take_up(self, line: int, progress: str, is_over: bool) -> None:
        """Go to the end of the line of play that ends in that step."""
        with self._write():
            steps = steps_to(line, self._parents())
            self._db.execute("DELETE FROM steps WHERE parent = ? AND events = ?", (line, _NO_EVENTS))
            if self._line:
                self._add(
                    self._line[-1], json.dumps({"do": "take_up", "id": line}), _NO_EVENTS, 0, time.time()
                )
            self._db.execute("UPDATE battle SET line = ?", (line,))
            self._set_position(len(steps), progress, is_over)
        self._line = steps
        self._find_side_lines()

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
            kept = json.dumps(self._line[:position])
            self._db.execute("DELETE FROM steps WHERE id NOT IN (SELECT value FROM json_each(?))", (kept,))
        self._line, self.side_lines = self._line[:position], []

    def reseed(self, seed: int) -> None:
        with self._write():
            self._db.execute("UPDATE battle SET seed = ?", (str(seed),))

    def _connect(self) -> sqlite3.Connection:
        with using_database(self.path):
            db = connect(self.path)
        try:
            with using_database(self.path):
                version = version_of(db, self.path) if self.path else 0
                # EXTRA also syncs the folder once the journal is gone, so a commit survives a power cut.
                db.executescript("PRAGMA synchronous = EXTRA; PRAGMA trusted_schema = OFF")
                if self.path is None:
                    migrate(db)
                elif self._backups and not is_current(version):
                    self._backups.take("before-an-upgrade")
                    migrate(db, since=version)
        except RecordError:
            db.close()
            raise
        return db

    def _signature_now(self) -> tuple[int, ...] | None:
        """It changes whenever the file on the disk does. A file that has gone has none."""
        with suppress(OSError):
            if status := self.path and self.path.stat():
                return status.st_ino, status.st_size, status.st_mtime_ns
        return None

    def _parents(self) -> dict[int, int | None]:
        return dict(self._db.execute("SELECT id, parent FROM steps WHERE events != ?", (_NO_EVENTS,)))

    def _find_side_lines(self) -> None:
        with using_database(self.path):
            marks = self._db.execute("SELECT parent FROM steps WHERE events = ?", (_NO_EVENTS,))
            self.side_lines = side_lines(self._parents(), self._line, {parent for (parent,) in marks})

    def _add(self, parent: int | None, *row: object) -> int:
        return (
            self._db.execute("INSERT INTO steps VALUES (NULL, ?, ?, ?, ?, ?)", (parent, *row)).lastrowid or 0
        )

    def _move_steps(self, steps: list[int], parent: int) -> list[int]:
        """Make a run of steps follow a newer one. A step that another line needs stays where it was, too."""
        copies = []
        for step in steps:
            row = self._db.execute("SELECT command, events, override, time FROM steps WHERE id = ?", (step,))
            copies.append(parent := self._add(parent, *row.fetchone()))
        children = Counter(self._parents().values())
        unneeded = takewhile(lambda step: children[step] == (step != steps[-1]), reversed(steps))
        self._db.executemany("DELETE FROM steps WHERE id = ?", ((step,) for step in unneeded))
        return copies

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
        with using_database(self.path), self._db:
            claim = "UPDATE battle SET revision = revision + 1, updated = ? WHERE revision = ?"
            if not self._db.execute(claim, (time.time(), self.revision)).rowcount:
                raise Overtaken("This battle has just been changed by another program. Look, and try again.")
            yield
        self.revision += 1
        self._signature = self._signature_now()
        if self._backups:
            self._backups.note_change()
