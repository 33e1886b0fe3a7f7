"""One copy of the app runs for each data folder, and a second start finds it."""

import socket
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import filelock
from pydantic import BaseModel, ValidationError

from wartable.core.errors import Refusal
from wartable.record.data_folder import DataFolder
from wartable.record.errors import RecordError

_FILE = "running.json"
_TRIES, _SECONDS_A_TRY = 100, 0.1


class RunningCopy(BaseModel, frozen=True):
    port: int
    lan: bool
    file: str | None

    def record_in(self, folder: DataFolder) -> None:
        with suppress(RecordError):  # battles can be looked at on a full disk
            folder.write(_FILE, self.model_dump_json().encode())


@contextmanager
def lock_or_find(folder: DataFolder) -> Iterator[RunningCopy | None]:
    """The copy that is running; or else `None`, and the folder is this one's until the block ends."""
    lock = filelock.FileLock(folder.path / "app.lock")
    try:
        yield _wait_for_either(lock, folder)
    finally:
        lock.release()


def _wait_for_either(lock: filelock.BaseFileLock, folder: DataFolder) -> RunningCopy | None:
    """A copy that holds the lock and does not answer is starting or stopping."""
    for _ in range(_TRIES):
        try:
            lock.acquire(_SECONDS_A_TRY)
        except filelock.Timeout:
            with suppress(OSError, ValidationError):
                running = RunningCopy.model_validate_json(folder.read(_FILE) or "")
                socket.create_connection(("127.0.0.1", running.port), _SECONDS_A_TRY).close()
                return running
        except OSError:
            return None  # nothing can be written here, so a second copy could do no harm
        else:
            return None
    raise Refusal("Wartable is already running with this data folder, but does not answer. Close its window.")
