"""Putting a file in place whole, or not at all."""

import os
import secrets
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from wartable.record.errors import DRAFT, writing_in

ABANDONED_SECONDS = 600
"""A draft that has not changed for this long was left by a program that was killed."""


@contextmanager
def draft_in(folder: Path) -> Iterator[Path]:
    """An empty file to fill. Unless it has been put in place by the end of the block, it is removed."""
    draft = folder / f".{secrets.token_hex(8)}{DRAFT}"
    remove_abandoned_drafts(folder)
    with writing_in(folder):
        folder.mkdir(parents=True, exist_ok=True)
        draft.touch(mode=0o600)
        try:
            yield draft
        finally:
            draft.unlink(missing_ok=True)


def remove_abandoned_drafts(folder: Path) -> None:
    """With the journals that SQLite left beside them. A newer one may be another program's work in hand."""
    with suppress(OSError):
        for draft in folder.glob(f".{'[0-9a-f]' * 16}{DRAFT}*"):
            if time.time() - draft.stat().st_mtime > ABANDONED_SECONDS:
                draft.unlink(missing_ok=True)


def put_in_place(draft: Path, path: Path) -> None:
    with draft.open("rb+") as file:
        _sync(file.fileno())
    draft.replace(path)
    _sync_names_in(path.parent)


def write_whole(path: Path, data: bytes) -> None:
    with draft_in(path.parent) as draft:
        draft.write_bytes(data)
        put_in_place(draft, path)


def _sync(handle: int) -> None:
    os.fsync(handle)
    if sys.platform == "darwin":  # where that leaves the data in the drive's own cache
        import fcntl

        with suppress(OSError):  # a network drive may not offer it
            fcntl.fcntl(handle, fcntl.F_FULLFSYNC)


def _sync_names_in(folder: Path) -> None:
    if os.name == "posix":  # Windows cannot open a folder as a file
        handle = os.open(folder, os.O_RDONLY)
        try:
            _sync(handle)
        finally:
            os.close(handle)
