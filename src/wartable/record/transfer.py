"""Taking in a battle's file from elsewhere."""

import sqlite3
import time
from contextlib import closing
from pathlib import Path

from wartable.core.errors import Refusal
from wartable.record.battle_file import Summary
from wartable.record.errors import damaged, using_database
from wartable.record.pictures import name_for
from wartable.record.schema import APPLICATION_ID, connect, migrate, version_of

MAX_IMPORT_BYTES = 100_000_000
_MARK = slice(68, 72)
"""Where a SQLite file's header holds its application id."""


def copy_in(data: bytes, draft: Path, listed_as: Summary | None = None) -> None:
    """Fill an empty file with the battle in `data`, to be listed as just played or else as `listed_as` says.

    Only the rows of our own tables are copied, so no trigger, view or index of a stranger's is ever run.
    """
    if len(data) > MAX_IMPORT_BYTES:
        raise Refusal(f"A battle's file may be up to {MAX_IMPORT_BYTES // 10**6} MB, and that one is larger.")
    if int.from_bytes(data[_MARK]) != APPLICATION_ID:
        raise Refusal("That is not a battle exported from Wartable. Choose a file that ends in .wartable.")
    with using_database(None), closing(connect(None)) as theirs, closing(connect(draft)) as ours:
        theirs.deserialize(data)
        theirs.execute("PRAGMA trusted_schema = OFF")
        version = version_of(theirs, None)
        ours.executescript("PRAGMA journal_mode = MEMORY; PRAGMA synchronous = OFF")  # it is only a draft
        migrate(ours, to=version)
        tables = [name for (name,) in ours.execute("SELECT name FROM sqlite_master WHERE type = 'table'")]
        with ours:
            for table in tables:
                _copy_table(theirs, ours, table)
        migrate(ours, since=version)
        with ours:
            row = (listed_as.title, listed_as.updated) if listed_as else (None, time.time())
            if ours.execute("UPDATE battle SET title = coalesce(?, title), updated = ?", row).rowcount != 1:
                raise damaged(None)
        if any(
            name_for(picture) != name for name, picture in ours.execute("SELECT name, data FROM pictures")
        ):
            raise damaged(None)


def _copy_table(theirs: sqlite3.Connection, ours: sqlite3.Connection, table: str) -> None:
    stored = "SELECT 1 FROM sqlite_master WHERE name = ? AND sql LIKE 'CREATE TABLE %'"
    layout = f"PRAGMA table_xinfo({table})"
    columns = ours.execute(layout).fetchall()
    if not theirs.execute(stored, (table,)).fetchone() or theirs.execute(layout).fetchall() != columns:
        raise damaged(None)
    for row in theirs.execute(f"SELECT * FROM {table}"):
        ours.execute(f"INSERT INTO {table} VALUES ({', '.join('?' * len(columns))})", row)
