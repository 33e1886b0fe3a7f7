"""The folder that holds all that a GM has stored."""

import os
import re
import secrets
import tempfile
import unicodedata
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import platformdirs

from wartable.core.errors import Refusal
from wartable.core.words import quote
from wartable.record.battle_file import BattleFile, RecordError, Summary

ENDING = ".wartable"


class NotFound(Refusal):
    pass


class DataFolder:
    def __init__(self, path: str | Path | None = None) -> None:
        """Use the folder at `path`, or else the usual one for this user. It is made if it is not there."""
        self.path = (
            Path(path).expanduser() if path else platformdirs.user_data_path("wartable", appauthor=False)
        )
        self._battles = self.path / "battles"
        with self.writing():
            self._battles.mkdir(parents=True, exist_ok=True)

    def new_battle(self, title: str) -> Path:
        """A path for a new battle, named so that a person can find it. Its stem is the battle's id."""
        letters = unicodedata.normalize("NFKD", title).encode("ascii", "ignore").decode().lower()
        slug = "-".join(re.findall(r"[a-z0-9]+", letters))[:40].rstrip("-") or "battle"
        return self._battles / f"{slug}-{secrets.token_hex(4)}{ENDING}"

    def battle(self, battle_id: str) -> Path:
        if path := self._paths().get(battle_id):
            return path
        raise NotFound(f"There is no stored battle called {quote(battle_id)}.")

    def battles(self) -> dict[str, Summary | RecordError]:
        """Each battle by its id, the last played first. One that cannot be read comes with the reason."""
        found: dict[str, Summary | RecordError] = {}
        times: dict[str, float] = {}
        for battle_id, path in self._paths().items():
            try:
                with closing(BattleFile(path)) as file:
                    found[battle_id] = summary = file.summary()
                times[battle_id] = summary.updated
            except RecordError as error:
                found[battle_id], times[battle_id] = error, path.lstat().st_mtime
        return {battle_id: found[battle_id] for battle_id in sorted(times, key=lambda each: -times[each])}

    def newest(self) -> Path:
        if battle_id := next(iter(self.battles()), None):
            return self.battle(battle_id)
        raise NotFound(f"There is no battle to resume in {self.path}.")

    def read(self, name: str) -> bytes | None:
        """One of the small files beside the battles, if it is there."""
        path = self.path / name
        return path.read_bytes() if path.is_file() else None

    def write(self, name: str, data: bytes) -> None:
        """Replace one of the small files, whole or not at all."""
        with self.writing():
            with tempfile.NamedTemporaryFile(dir=self.path, prefix=".", delete=False) as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            Path(file.name).replace(self.path / name)

    @contextmanager
    def writing(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise RecordError(
                f"Wartable cannot write in {self.path} ({error.strerror}). Use --data to choose another."
            ) from error

    def _paths(self) -> dict[str, Path]:
        return {path.stem: path for path in self._battles.glob(f"*{ENDING}")}
