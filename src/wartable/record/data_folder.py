"""The folder that holds all that a GM has stored."""

import os
import re
import secrets
import unicodedata
from collections.abc import Callable, Iterator, Mapping
from contextlib import AbstractContextManager, closing, suppress
from dataclasses import dataclass, replace
from datetime import datetime
from pathlib import Path
from typing import Self

import platformdirs

from wartable.core.errors import Refusal
from wartable.core.system import Json
from wartable.core.words import quote
from wartable.record.backups import Backups, reason_for, time_of
from wartable.record.battle_file import BattleFile, Summary
from wartable.record.disk import draft_in, put_in_place, remove_abandoned_drafts, write_whole
from wartable.record.errors import Damaged, NotFound, RecordError, damaged, writing_in
from wartable.record.listing import Listing, listing, summary_of
from wartable.record.pictures import Pictures, names_in, no_such_picture
from wartable.record.schema import ENDING
from wartable.record.transfer import copy_in

_RESTORED = re.compile(r" \(backup of [^()]*\)$")
_TEXTS = (".json", ".yaml", ".yml")


@dataclass(frozen=True, slots=True)
class Backup:
    id: str
    time: float
    reason: str
    """`automatic`, or `before an upgrade`."""
    title: str
    progress: str


class DataFolder:
    def __init__(self, path: str | Path | None = None) -> None:
        """Use the folder at `path`, or else the usual one for this user. It is made if it is not there."""
        self.path = self.location(path)
        self.pictures = Pictures(self.path / "pictures")
        self._battles, self._deleted = self.path / "battles", self.path / "deleted"
        with self.writing():
            self._battles.mkdir(parents=True, exist_ok=True)
        with suppress(OSError):  # made now, so that a battle can be deleted once the disk is full
            self._deleted.mkdir(exist_ok=True)
        own = (self.path / name for name in ("", "battles", "pictures", "scenarios"))
        for folder in (*own, *self.path.glob("backups/*")):
            remove_abandoned_drafts(folder)

    @staticmethod
    def location(path: str | Path | None = None) -> Path:
        """Where the folder is, whether or not it has been made."""
        return Path(path).expanduser() if path else platformdirs.user_data_path("wartable", appauthor=False)

    @classmethod
    def holding(cls, battle: Path) -> Self:
        """The folder that gave out this path."""
        return cls(battle.parent.parent)

    def create(self, scenario: Json, seed: int, progress: str) -> Path:
        """Store a battle at its start. The stem of the path is its id."""
        path = self._path_for(scenario["title"])
        with closing(BattleFile.in_memory(scenario, seed, progress, self.pictures)) as file:
            write_whole(path, file.as_bytes())
        return path

    def open(self, path: Path) -> BattleFile:
        """A battle's file, to play on: it is backed up as it changes, and takes in the pictures it names."""
        return BattleFile(path, self._backups_of(path), self.pictures)

    def battle(self, battle_id: str) -> Path:
        return _among(_paths_in(self._battles), battle_id, "stored battle")

    def battle_paths(self) -> dict[str, Path]:
        """By id. None of them is opened."""
        return _paths_in(self._battles)

    def battles(self) -> Listing:
        return listing(_paths_in(self._battles).values(), self.path / "battle-list.cache")

    def newest(self) -> Path:
        if battle_id := next(iter(self.battles()), None):
            return self.battle(battle_id)
        raise NotFound(f"There is no battle to resume in {self.path}.")

    def delete(self, battle_id: str) -> None:
        """Set a battle aside, until `undelete` or `erase`. Close it first."""
        battle = self.battle(battle_id)
        self._move(battle, self._deleted)
        with suppress(OSError):
            os.utime(self._deleted / battle.name)

    def deleted(self) -> Listing:
        return listing(_paths_in(self._deleted).values())

    def deletion_times(self) -> dict[str, float]:
        """By id. It is the file's own time, which takes no room to keep and suits a damaged battle too."""
        return {battle_id: path.lstat().st_mtime for battle_id, path in _paths_in(self._deleted).items()}

    def erase(self, battle_id: str) -> None:
        """Remove a deleted battle for good, with its backups and the pictures that it alone has used."""
        battle = _among(_paths_in(self._deleted), battle_id, "deleted battle")
        with self.writing():
            self._settle_pictures_of(battle)
            if battle_id not in _paths_in(self._battles):  # a copy that was put back by hand shares them
                self._backups_of(battle).erase()
            battle.unlink()

    def undelete(self, battle_id: str) -> None:
        self._move(_among(_paths_in(self._deleted), battle_id, "deleted battle"), self._battles)

    def export(self, battle_id: str) -> bytes:
        """A battle as one file, with its whole history and its pictures."""
        with closing(BattleFile(self.battle(battle_id))) as file:
            return file.as_bytes()

    def take_in(
        self, data: bytes, check: Callable[[BattleFile], object], listed_as: Summary | None = None
    ) -> str:
        """Store an exported battle under a new id, which is returned, unless `check` refuses it."""
        with draft_in(self._battles) as draft:
            copy_in(data, draft, listed_as)
            with closing(BattleFile(draft)) as file:
                try:
                    check(file)
                except Refusal as refusal:
                    if isinstance(refusal, RecordError) and not isinstance(refusal, Damaged):
                        raise
                    raise damaged(None) from refusal
                path = self._path_for(_RESTORED.sub("", file.summary().title))
            put_in_place(draft, path)
        return path.stem

    def picture(self, name: str) -> bytes:
        """A battle from another computer has its pictures only in its own file."""
        if data := self.pictures.find(name) or next(self._copies_of(name), None):
            return data
        raise no_such_picture(name)

    def backups(self, battle_id: str) -> list[Backup]:
        """Those that can be read, the newest first. The battle itself may be damaged."""
        found = ((path, summary_of(path)) for path in self._backups_of(self.battle(battle_id)).paths())
        return [
            Backup(path.stem, time_of(path), reason_for(path), summary.title, summary.progress)
            for path, summary in found
            if isinstance(summary, Summary)
        ]

    def restore(self, battle_id: str, backup_id: str) -> str:
        """Make a backup a battle of its own, and return its id. The battle as it stands is not touched.

        It is listed under a title that dates it, and below its original until it is played.
        """
        battle = self.battle(battle_id)
        backup = _among({path.stem: path for path in self._backups_of(battle).paths()}, backup_id, "backup")
        with closing(BattleFile(backup)) as file:
            data, summary = file.as_bytes(), file.summary()
        taken = datetime.fromtimestamp(time_of(backup))
        title = f"{_RESTORED.sub('', summary.title)} (backup of {taken.day} {taken:%b %Y, %H:%M})"
        listed_as = replace(summary, title=title, updated=summary.updated - 1)
        return self.take_in(data, lambda copy: list(copy.read().steps), listed_as)

    def read(self, name: str) -> bytes | None:
        """One of the small files beside the battles, if it is there."""
        path = self.path / name
        return path.read_bytes() if path.is_file() else None

    def write(self, name: str, data: bytes) -> None:
        """Replace one of the small files, whole or not at all."""
        write_whole(self.path / name, data)

    def writing(self) -> AbstractContextManager[None]:
        return writing_in(self.path)

    def _copies_of(self, picture: str, but: Path | None = None) -> Iterator[bytes]:
        """Those in the files of battles, deleted or not."""
        for path in {*_paths_in(self._battles).values(), *_paths_in(self._deleted).values()} - {but}:
            with suppress(Refusal), closing(BattleFile(path)) as file:
                yield file.picture(picture)

    def _settle_pictures_of(self, battle: Path) -> None:
        """Store those that a scenario or a campaign here names, and remove those that nothing else has.

        Any that the battle began with stay, since its scenario's file may lie anywhere.
        """
        try:
            with closing(BattleFile(battle)) as file:
                held, at_start = file.pictures(), names_in(str(file.read().scenario))
        except RecordError:
            return
        if not held:
            return
        texts = (path for path in self.path.rglob("*") if path.suffix.lower() in _TEXTS and path.is_file())
        named = {name for path in texts for name in names_in(path.read_text("utf-8", "ignore"))}
        for name, data in held.items():
            if name in named:
                self.pictures.store(data)
            elif name not in at_start and not any(self._copies_of(name, but=battle)):
                self.pictures.remove(name)

    def _path_for(self, title: str) -> Path:
        """A new path, named so that a person can find it."""
        letters = unicodedata.normalize("NFKD", title).encode("ascii", "ignore").decode().lower()
        slug = "-".join(re.findall(r"[a-z0-9]+", letters))[:40].rstrip("-") or "battle"
        return self._battles / f"{slug}-{secrets.token_hex(4)}{ENDING}"

    def _backups_of(self, battle: Path) -> Backups:
        return Backups(battle, self.path / "backups" / battle.stem)

    def _move(self, battle: Path, folder: Path) -> None:
        # Opening it rolls back a write that a crash cut short, while its journal is at hand.
        summary_of(battle)
        with self.writing():
            folder.mkdir(exist_ok=True)
            if (folder / battle.name).exists():
                raise RecordError(f"There is already a {battle.name} in {folder}. Move it elsewhere first.")
            battle.rename(folder / battle.name)


def _paths_in(folder: Path) -> dict[str, Path]:
    # A leading dot marks the shadow files that macOS leaves on a memory stick.
    return {path.stem: path for path in folder.glob(f"[!.]*{ENDING}")}


def _among(paths: Mapping[str, Path], name: str, what: str) -> Path:
    if name not in paths:
        raise NotFound(f"There is no {what} called {quote(name)}.")
    return paths[name]
