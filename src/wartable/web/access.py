"""Who gets in: the GM by a secret, and the players' devices by an invitation."""

import hashlib
import secrets
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from pydantic import BaseModel, Field, ValidationError

from wartable.core.errors import Refusal
from wartable.core.words import fold
from wartable.record.data_folder import DataFolder
from wartable.record.errors import RecordError
from wartable.web.handed_dice import Ask

MAX_DEVICES = 50
_FILE = "table.json"


def _new_secret() -> str:
    return secrets.token_urlsafe(16)


def _digest(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


def _same(given: str | None, secret: str) -> bool:
    return secrets.compare_digest((given or "").encode(), secret.encode())


class Settings(BaseModel, frozen=True):
    """What the table keeps over a restart."""

    key: str = Field(default_factory=_new_secret, min_length=16)
    invitation: str = Field(default_factory=_new_secret, min_length=16)
    devices: dict[str, str | None] = {}
    """The seat of each device, by the digest of its token."""
    shown: str | None = None
    """The battle that the TV and the phones follow."""
    blank: bool = False
    control: bool = True
    """Whether the phones may send commands."""
    asks: tuple[Ask, ...] = ()
    """The rolls that are handed to players, the oldest first."""


@dataclass(frozen=True, slots=True)
class Caller:
    is_gm: bool
    device: str | None


class Access:
    def __init__(self, folder: DataFolder, *, lan: bool) -> None:
        self._folder, self.lan = folder, lan
        try:
            self.settings = Settings.model_validate_json(folder.read(_FILE) or "{}")
        except ValidationError:
            self.settings = Settings()  # nothing in it is worth more than scanning the code again
        self.change()

    def change(self, **changes: Any) -> None:
        """It holds at once. If the disk will not take it now, it is stored with a later change."""
        self.settings = self.settings.model_copy(update=changes)
        with suppress(RecordError):
            self._store(self.settings)

    def _store(self, settings: Settings) -> None:
        self._folder.write(_FILE, settings.model_dump_json().encode())
        self.settings = settings

    def identify(self, key: str | None, token: str | None) -> Caller:
        """Without `--lan` only this computer can call, and whoever sits at it is the GM."""
        device = _digest(token or "")
        is_gm = not self.lan or _same(key, self.settings.key)
        return Caller(is_gm, device if device in self.settings.devices else None)

    def admit(self, invitation: str) -> str:
        """A token for a new device."""
        if not _same(invitation, self.settings.invitation):
            raise Refusal("That invitation has run out. Ask the GM for the code, and scan it again.")
        if len(self.settings.devices) >= MAX_DEVICES:
            raise Refusal(f"The table is full, with {MAX_DEVICES} devices. Ask the GM to remove one.")
        token = _new_secret()
        self.change(devices={**self.settings.devices, _digest(token): None})
        return token

    def seat(self, device: str, name: str | None) -> None:
        others = [seat for each, seat in self.settings.devices.items() if seat and each != device]
        if name and fold(name) in map(fold, others):
            raise Refusal(f"Another phone is playing {name}. The GM can remove it.")
        self.change(devices={**self.settings.devices, device: name})

    def remove(self, device: str) -> None:
        """The invitation changes too, or the device could simply come back.

        It is refused unless it is stored, since a restart would let the device in again.
        """
        devices = {each: seat for each, seat in self.settings.devices.items() if each != device}
        self._store(self.settings.model_copy(update={"devices": devices, "invitation": _new_secret()}))
