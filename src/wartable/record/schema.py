"""The layout of a battle's file, and its versions."""

import os
import sqlite3
from pathlib import Path, PurePath
from urllib.parse import quote

from wartable.record.errors import RecordError, damaged, name_of, using_database

ENDING = ".wartable"
APPLICATION_ID = int.from_bytes(b"WrTb")

_FIRST = f"""
PRAGMA application_id = {APPLICATION_ID};

-- One row. `line` is the last step that can be redone, and `position` is how many steps on the way to it
-- are in force. `revision` counts writes, so that two programs cannot both build on the same state.
CREATE TABLE battle (
    system   TEXT NOT NULL,
    title    TEXT NOT NULL,
    scenario TEXT NOT NULL,
    seed     TEXT NOT NULL,
    line     INTEGER REFERENCES steps,
    position INTEGER NOT NULL,
    revision INTEGER NOT NULL,
    progress TEXT NOT NULL,
    is_over  INTEGER NOT NULL,
    updated  REAL NOT NULL
);

-- A step that was undone and replaced stays here as a branch.
CREATE TABLE steps (
    id       INTEGER PRIMARY KEY,
    parent   INTEGER REFERENCES steps CHECK (parent < id),
    command  TEXT NOT NULL,
    events   TEXT NOT NULL,
    override INTEGER NOT NULL,
    time     REAL NOT NULL
);

-- Those that the scenario or a command has named, so that the file is the whole battle.
CREATE TABLE pictures (
    name TEXT PRIMARY KEY,
    data BLOB NOT NULL
);
"""

MIGRATIONS = [_FIRST]
"""The script that leads to each version, from 1. To change the format add one; never edit one."""


def connect(path: Path | None) -> sqlite3.Connection:
    """To a file that exists, or with `None` to a new one in memory."""
    address = address_of(path.resolve()) if path else ":memory:"
    db = sqlite3.connect(address, uri=True, timeout=2, check_same_thread=False)
    db.execute("PRAGMA fullfsync = ON")  # or a Mac leaves a commit in the drive's own cache
    return db


def address_of(path: PurePath) -> str:
    """SQLite refuses an address with a host, so a Windows network drive's goes into the path."""
    return f"file:///{quote(os.fsencode(path.as_posix().removeprefix('/')), safe='/:')}?mode=rw"


def version_of(db: sqlite3.Connection, path: Path | None) -> int:
    """Refuses a file that is not a battle, or is from a newer Wartable."""
    with using_database(path):
        application, version = (
            db.execute(f"PRAGMA {name}").fetchone()[0] for name in ("application_id", "user_version")
        )
    if application != APPLICATION_ID or version < 1:
        raise damaged(path)
    if version > len(MIGRATIONS):
        raise RecordError(
            f"{name_of(path)} was saved by a newer Wartable (format {version}; this one reads up to"
            f" {len(MIGRATIONS)}), and was left as it is. Update Wartable to open it."
        )
    return int(version)


def is_current(version: int) -> bool:
    return version == len(MIGRATIONS)


def migrate(db: sqlite3.Connection, since: int = 0, to: int | None = None) -> None:
    """Take a file from one version to a later one, by default the newest, in one transaction."""
    to = to or len(MIGRATIONS)
    with db:
        db.executescript(f"BEGIN IMMEDIATE; {';'.join(MIGRATIONS[since:to])}; PRAGMA user_version = {to}")
