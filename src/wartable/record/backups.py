"""The automatic copies of one battle."""

import logging
import re
import shutil
import time
from contextlib import closing
from datetime import date
from pathlib import Path
from threading import Thread

from wartable.record.disk import draft_in, put_in_place
from wartable.record.errors import RecordError, damaged, using_database
from wartable.record.schema import ENDING, connect

EVERY_SECONDS = 300
RECENT = 6
DAYS = 5
"""Besides the most recent, the last backup of each of this many days of play is kept."""

_AUTOMATIC = "automatic"
_STEM = re.compile(r"([0-9]{13})-([a-z-]+)")


class Backups:
    def __init__(self, battle: Path, folder: Path) -> None:
        self._battle, self._folder = battle, folder
        self._last: float | None = None
        self._is_behind = False
        self._copying: Thread | None = None

    def paths(self) -> list[Path]:
        """The newest first."""
        found = (path for path in self._folder.glob(f"*{ENDING}") if _STEM.fullmatch(path.stem))
        return sorted(found, key=time_of, reverse=True)

    def take(self, reason: str = _AUTOMATIC) -> None:
        """Copy the battle now. A damaged one is refused, so that it never pushes out a sound copy."""
        with draft_in(self._folder) as draft:
            self._copy_to(draft)
            put_in_place(draft, self._folder / f"{time.time_ns() // 10**6}-{reason}{ENDING}")
            self._thin_out()

    def note_change(self) -> None:
        """The battle was written to. If a copy is due, it is made in the background."""
        self._is_behind = self._last is not None and time.monotonic() - self._last < EVERY_SECONDS
        if not self._is_behind:
            self._wait()
            self._last, self._copying = time.monotonic(), Thread(target=self._try_to_take)
            self._copying.start()

    def close(self) -> None:
        self._wait()
        if self._is_behind and self._battle.exists():
            self._try_to_take()
        self._is_behind = False

    def erase(self) -> None:
        if self._folder.is_dir():
            shutil.rmtree(self._folder)

    def _copy_to(self, draft: Path) -> None:
        with (
            using_database(self._battle),
            closing(connect(self._battle)) as source,
            closing(connect(draft)) as copy,
        ):
            copy.executescript("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF")  # it is only a draft
            # Taking the lock here gives up after a while, where `backup` would wait for ever.
            source.execute("BEGIN").execute("SELECT count(*) FROM sqlite_master").fetchone()
            source.backup(copy)
            source.rollback()
            if copy.execute("PRAGMA quick_check").fetchone() != ("ok",):
                raise damaged(self._battle)

    def _wait(self) -> None:
        if self._copying:
            self._copying.join()

    def _try_to_take(self) -> None:
        try:
            self.take()
        except RecordError as error:  # the battle itself is safe, so play goes on
            logging.getLogger("wartable").warning("No backup was made. %s", error)

    def _thin_out(self) -> None:
        automatic = [path for path in self.paths() if reason_for(path) == _AUTOMATIC]
        last_of_day = {date.fromtimestamp(time_of(path)): path for path in reversed(automatic)}
        for path in set(automatic[RECENT:]).difference(list(last_of_day.values())[-DAYS:]):
            path.unlink(missing_ok=True)


def time_of(backup: Path) -> float:
    return int(backup.stem.partition("-")[0]) / 1000


def reason_for(backup: Path) -> str:
    return backup.stem.partition("-")[2].replace("-", " ")
