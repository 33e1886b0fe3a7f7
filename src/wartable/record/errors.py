"""What can go wrong with a disk or a file, in plain words."""

import errno
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from wartable.core.errors import Refusal

DRAFT = ".draft"
"""The ending of a file that is still being written, whose name would mean nothing to the GM."""


class RecordError(Refusal):
    """A battle's file could not be read or written. What it held before is unharmed."""


class Damaged(RecordError):
    """The fault is in the file, and not in the disk."""


class Overtaken(Refusal):
    """Another program wrote to the battle since this one read it."""


class NotFound(Refusal):
    pass


_FULL = "The disk is full. {name} could not be written: free some room and try again."
_REASONS = {
    "SQLITE_FULL": _FULL,
    "SQLITE_READONLY_DBMOVED": "{name} was moved or deleted while it was open. Put it back and reopen it.",
    "SQLITE_READONLY": "{name} or its folder is read-only. Allow writing there, and try again.",
    "SQLITE_CANTOPEN": "{name} cannot be opened. Check that its folder exists and can be written to.",
    "SQLITE_BUSY": "Another program is holding {name}. Close it and try again.",
    "SQLITE_IOERR": "The disk would not take or give {name}. Check that it has room, and try again.",
}


def name_of(path: Path | None) -> str:
    return path.name if path and path.suffix != DRAFT else "The battle"


def damaged(path: Path | None) -> Damaged:
    cure = "It was left as it is: restore one of its backups." if path else "Try another copy of it."
    return Damaged(f"{name_of(path)} is damaged. {cure}")


@contextmanager
def using_database(path: Path | None) -> Iterator[None]:
    """Turn whatever SQLite or a damaged file's contents can raise into a plain message."""
    try:
        yield
    except sqlite3.Error as error:
        code = getattr(error, "sqlite_errorname", "")
        if reason := next((text for start, text in _REASONS.items() if code.startswith(start)), None):
            raise RecordError(reason.format(name=name_of(path))) from error
        raise damaged(path) from error
    except (ValueError, TypeError, KeyError, OverflowError, RecursionError) as error:
        raise damaged(path) from error


@contextmanager
def writing_in(folder: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        if error.errno in (errno.ENOSPC, errno.EDQUOT):
            raise RecordError(_FULL.format(name=folder)) from error
        fault = f"Wartable cannot write in {folder} ({error.strerror})."
        refusal = RecordError(f"{fault} Use --data to choose another.")
        refusal.on_screen = f"{fault} Check that the folder is there, and that you may write in it."
        raise refusal from error
