"""The campaigns in a data folder: one JSON file each, with backups. One of them is the present one."""

import json
import logging
import secrets
import time
from collections.abc import Callable
from contextlib import suppress
from datetime import date
from pathlib import Path
from threading import RLock

from pydantic import ValidationError

from wartable.campaign.model import FORMAT, Campaign, SavedParty
from wartable.core.errors import Refusal
from wartable.core.explain import refusal_for
from wartable.core.words import quote
from wartable.record.backups import time_of
from wartable.record.data_folder import DataFolder
from wartable.record.disk import write_whole
from wartable.record.errors import Damaged, NotFound, RecordError

FIRST = "first"
PRESENT = "present"
"""Stands for the id of the present campaign."""
MAX_CAMPAIGNS = 100
MAX_BYTES = 20_000_000
RECENT_BACKUPS = 20
BACKUP_DAYS = 10
"""Besides the most recent, the last backup of each of this many days with changes is kept."""

_SAVED_PARTY = "party.json"
"""Where releases without campaigns kept the party. It is the first campaign's until that is stored."""
_CHOICE = "present-campaign.txt"
_writing = RLock()


def campaign_in(data: bytes, name: str) -> Campaign:
    try:
        keys = json.loads(data)
        if keys["format"] > FORMAT:
            raise RecordError(f"{name} was saved by a newer Wartable. Update Wartable to open it.")
        return Campaign.model_validate(keys)
    except (ValueError, LookupError, TypeError, RecursionError) as error:
        raise Damaged(f"{name} is damaged. It was left as it is: restore one of its backups.") from error


def as_bytes(campaign: Campaign) -> bytes:
    keys = {"format": FORMAT} | campaign.model_dump(mode="json", exclude_defaults=True)
    return json.dumps(keys, indent=1).encode()


class Campaigns:
    def __init__(self, folder: DataFolder) -> None:
        self.folder, self._home = folder, folder.path / "campaigns"

    def ids(self) -> list[str]:
        """The oldest first. There is always one."""
        stored = (path.stem for path in self._home.glob("[!.]*.json"))
        return sorted(stored, key=lambda each: (each != FIRST, each)) or [FIRST]

    def id_of(self, name: str) -> str:
        ids = self.ids()
        if name == PRESENT:
            chosen = (self.folder.read(_CHOICE) or b"").decode(errors="replace")
            return chosen if chosen in ids else ids[0]
        if name not in ids:
            raise NotFound(f"There is no campaign called {quote(name)}.")
        return name

    def present(self) -> Campaign:
        return self.read(PRESENT)

    def read(self, name: str) -> Campaign:
        path = self._path(self.id_of(name))
        if path.is_file():
            return _read(path)
        with suppress(ValidationError, OSError):  # a spoilt party is no reason to refuse a battle
            return Campaign(**dict(SavedParty.model_validate_json(self.folder.read(_SAVED_PARTY) or b"{}")))
        return Campaign()

    def readable(self) -> dict[str, Campaign]:
        """By id. A damaged one is as its last sound backup has it, so that it keeps its name and battles."""
        found = {}
        for each in self.ids():
            try:
                found[each] = self.read(each)
            except RecordError:
                for path in self.backups(each):
                    with suppress(RecordError):
                        found[each] = _read(path)
                        break
        return found

    def change(self, name: str, edit: Callable[[Campaign], Campaign]) -> Campaign:
        """It is on the disk when this returns. A refusal changes nothing."""
        with _writing:
            campaign_id = self.id_of(name)
            return self._write(campaign_id, edit(self.read(campaign_id)))

    def add(self, campaign: Campaign) -> str:
        """Store another campaign, and make it the present one."""
        with _writing:
            self.require_room()
            self._settle_battles(but_for=campaign.battles)
            self._write(campaign_id := f"{time.time_ns() // 10**6}-{secrets.token_hex(2)}", campaign)
            self.folder.write(_CHOICE, campaign_id.encode())
        return campaign_id

    def require_room(self) -> None:
        if len(self.ids()) >= MAX_CAMPAIGNS:
            raise Refusal(f"Wartable keeps up to {MAX_CAMPAIGNS} campaigns. Delete one first.")

    def choose(self, name: str) -> None:
        with _writing:
            campaign_id = self.id_of(name)
            self._settle_battles()
            self.folder.write(_CHOICE, campaign_id.encode())

    def delete(self, name: str) -> None:
        """Set it aside, with its backups kept. It must have no battles, which would fall to another."""
        with _writing, self.folder.writing():
            campaign_id = self.id_of(name)
            if len(self.ids()) == 1:
                raise Refusal("This is your only campaign.")
            if self.battles_of(campaign_id):
                raise Refusal("This campaign has battles. Delete them first.")
            (self._home / "deleted").mkdir(exist_ok=True)
            self._path(campaign_id).replace(self._home / "deleted" / f"{campaign_id}.json")

    def owners(self) -> dict[str, str]:
        """The campaign of each battle that one lists."""
        return {battle: each for each, campaign in self.readable().items() for battle in campaign.battles}

    def owner_of(self, battle_id: str) -> str:
        return self.owners().get(battle_id) or self.id_of(PRESENT)

    def battles_of(self, name: str) -> list[Path]:
        """The last changed first. None of them is opened."""
        owners, present, wanted = self.owners(), self.id_of(PRESENT), self.id_of(name)
        paths = (
            path for each, path in self.folder.battle_paths().items() if owners.get(each, present) == wanted
        )
        return sorted(paths, key=lambda path: -path.lstat().st_mtime)

    def backups(self, name: str) -> list[Path]:
        """The newest first. Each is the campaign as one change left it."""
        return sorted(self._backups(self.id_of(name)).glob(f"{'[0-9]' * 13}.json"), reverse=True)

    def restore(self, name: str, backup_id: str) -> Campaign:
        """Battles stay in the campaign that they were played in."""
        with _writing:
            if not (path := next((each for each in self.backups(name) if each.stem == backup_id), None)):
                raise NotFound(f"There is no backup called {quote(backup_id)}.")
            campaign, now = _read(path), self.readable().get(campaign_id := self.id_of(name))
            return self._write(campaign_id, campaign.but(battles=(now or campaign).battles))

    def _settle_battles(self, but_for: tuple[str, ...] = ()) -> None:
        """Before another campaign becomes the present one, this one lists the battles that are its own."""
        stored = {*self.folder.battle_paths(), *self.folder.deletion_times()}
        own = sorted(stored.difference(self.owners(), but_for))
        with suppress(Damaged):  # which must not keep the GM from their other campaigns
            self.change(PRESENT, lambda campaign: campaign.but(battles=(*campaign.battles, *own)))

    def _write(self, campaign_id: str, campaign: Campaign) -> Campaign:
        try:
            data = as_bytes(campaign := Campaign.model_validate(campaign.model_dump()))
        except ValidationError as error:
            raise refusal_for(error, Refusal) from None
        if len(data) > MAX_BYTES:
            raise Refusal(f"A campaign may hold {MAX_BYTES // 10**6} MB of words. Shorten some notes.")
        if not (path := self._path(campaign_id)).is_file() and campaign_id == FIRST:
            self._back_up(campaign_id, as_bytes(self.read(FIRST)))
        elif path.is_file() and path.read_bytes() == data:
            return campaign
        write_whole(path, data)
        self._back_up(campaign_id, data)
        return campaign

    def _back_up(self, campaign_id: str, data: bytes) -> None:
        earlier = self.backups(campaign_id)
        stamp = max([time.time_ns() // 10**6, *(int(path.stem) + 1 for path in earlier[:1])])
        try:
            write_whole(self._backups(campaign_id) / f"{stamp}.json", data)
            last_of_day = {date.fromtimestamp(time_of(path)): path for path in reversed(earlier)}
            for path in set(earlier[RECENT_BACKUPS - 1 :]).difference([*last_of_day.values()][-BACKUP_DAYS:]):
                path.unlink()
        except (RecordError, OSError) as error:  # the campaign itself is safe
            logging.getLogger("wartable").warning("No backup was made. %s", error)

    def _path(self, campaign_id: str) -> Path:
        return self._home / f"{campaign_id}.json"

    def _backups(self, campaign_id: str) -> Path:
        return self.folder.path / "backups" / f"campaign.{campaign_id}"


def _read(path: Path) -> Campaign:
    try:
        return campaign_in(path.read_bytes(), f"The campaign {path.name}")
    except OSError as error:
        raise RecordError(f"{path} cannot be opened ({error.strerror}).") from None
