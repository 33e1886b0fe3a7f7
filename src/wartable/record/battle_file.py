"""One battle's SQLite file. It stores JSON and knows no rules."""

import json
import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

from wartable.core.errors import Refusal
from wartable.core.system import Json
from wartable.record.schema import APPLICATION_ID, TABLES, VERSION


class RecordError(Refusal):
    """A battle's file could not be read or written. What it held before is unharmed."""


class Overtaken(Refusal):
    """Another program wrote to the battle since this one read it."""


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
    steps: list[StoredStep]
    position: int


_REASONS = {
    "SQLITE_FULL": "The disk is full, so {name} could not be written. Free some room and try again.",
    "SQLITE_READONLY": "{name} is in a folder that cannot be written to. Use --data to choose another.",
    "SQLITE_CANTOPEN": "{name} cannot be opened. Check that its folder exists and can be written to.",
    "SQLITE_BUSY": "Another program is holding {name}. Close it and try again.",
    "SQLITE_IOERR": "The disk would not take or give {name}. Check that it has room, and try again.",
}


def damaged(path: Path | None) -> RecordError:
    return RecordError(f"{path.name if path else 'The battle'} is damaged, and was left as it is.")


class BattleFile:
    """Every write is one transaction, which is on the disk when the call returns."""

    def __init__(self, path: Path | None, *, create: bool = False) -> None:
        """Open the file at `path`, or with `None` one that lives in memory."""
        self.path = path
        self.revision = 0
        self._line: list[int] = []
        address = f"{path.resolve().as_uri()}?mode={'rwc' if create else 'rw'}" if path else ":memory:"
        with self._plainly():
            self._db = sqlite3.connect(address, uri=True, timeout=2, check_same_thread=False)
        try:
            with self._plainly():
                if not create:
                    self._check_version()
                # EXTRA also syncs the folder once the journal is gone, so a commit survives a power cut.
                self._db.executescript("PRAGMA synchronous = EXTRA; PRAGMA trusted_schema = OFF")
        except RecordError:
            self.close()
            raise

    @classmethod
    def create(cls, path: Path | None, scenario: Json, seed: int, progress: str) -> Self:
        file = cls(path, create=True)
        row = (scenario["system"], scenario["title"], json.dumps(scenario), str(seed), progress, time.time())
        try:
            with file._plainly(), file._db:
                file._db.executescript(f"BEGIN; {TABLES}")
                file._db.execute("INSERT INTO battle VALUES (?, ?, ?, ?, NULL, 0, 0, ?, 0, ?)", row)
        except RecordError:
            file.close()
            if path and path.exists():
                path.unlink()
            raise
        return file

    def close(self) -> None:
        self._db.close()

    def summary(self) -> Summary:
        with self._plainly():
            system, title, progress, is_over, updated = self._row("system, title, progress, is_over, updated")
            return Summary(str(system), str(title), str(progress), bool(is_over), float(updated))

    def is_overtaken(self) -> bool:
        with self._plainly():
            return bool(self._row("revision")[0] != self.revision)

    def read(self) -> Contents:
        with self._plainly(), self._db:
            self._db.execute("BEGIN")
            scenario, seed, last, position, revision = self._row("scenario, seed, line, position, revision")
            rows = {row[0]: row for row in self._db.execute("SELECT id, parent, events, override FROM steps")}
            line = []
            while last is not None:
                line.append(row := rows.pop(last))
                last = row[1]
            line.reverse()
            steps = [StoredStep(json.loads(events), bool(override)) for _, _, events, override in line]
            self._line, self.revision = [row[0] for row in line], int(revision)
            return Contents(json.loads(scenario), int(seed), steps, int(position))

    def append(self, position: int, command: Json, step: StoredStep, progress: str, is_over: bool) -> None:
        """Add a step after the first `position`, in place of any later ones."""
        parent = self._line[position - 1] if position else None
        row = (parent, json.dumps(command), json.dumps(step.events), step.override, time.time())
        with self._write():
            added = self._db.execute("INSERT INTO steps VALUES (NULL, ?, ?, ?, ?, ?)", row).lastrowid or 0
            self._db.execute("UPDATE battle SET line = ?", (added,))
            self._set_position(position + 1, progress, is_over)
        self._line[position:] = [added]

    def move_to(self, position: int, progress: str, is_over: bool) -> None:
        with self._write():
            self._set_position(position, progress, is_over)

    def reseed(self, seed: int) -> None:
        with self._write():
            self._db.execute("UPDATE battle SET seed = ?", (str(seed),))

    def _set_position(self, position: int, progress: str, is_over: bool) -> None:
        self._db.execute(
            "UPDATE battle SET position = ?, progress = ?, is_over = ?", (position, progress, is_over)
        )

    def _row(self, columns: str) -> Any:
        return self._db.execute(f"SELECT {columns} FROM battle").fetchone()

    def _check_version(self) -> None:
        application, version = (
            self._db.execute(f"PRAGMA {name}").fetchone()[0] for name in ("application_id", "user_version")
        )
        if application != APPLICATION_ID or version < 1:
            raise damaged(self.path)
        if version > VERSION:
            raise RecordError(
                f"{self._name} was saved by a newer Wartable (format {version}; this one reads up to"
                f" {VERSION}), and was left as it is. Update Wartable to open it."
            )

    @property
    def _name(self) -> str:
        return self.path.name if self.path else "The battle"

    @contextmanager
    def _write(self) -> Iterator[None]:
        with self._plainly(), self._db:
            claim = "UPDATE battle SET revision = revision + 1, updated = ? WHERE revision = ?"
            if not self._db.execute(claim, (time.time(), self.revision)).rowcount:
                raise Overtaken("This battle has just been changed by another program. Look, and try again.")
            yield
        self.revision += 1

    @contextmanager
    def _plainly(self) -> Iterator[None]:
        """Turn whatever a disk or a damaged file can raise into a plain message."""
        try:
            yield
        except sqlite3.Error as error:
            code = "_".join(getattr(error, "sqlite_errorname", "").split("_")[:2])
            if code in _REASONS:
                raise RecordError(_REASONS[code].format(name=self._name)) from error
            raise damaged(self.path) from error
        except (ValueError, TypeError, KeyError) as error:
            raise damaged(self.path) from error
