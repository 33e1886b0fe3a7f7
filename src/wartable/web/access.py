"""Who gets in: the GM by a secret, and the players' devices by an invitation."""

import hashlib
import secrets
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from threading import Lock
from typing import Any, Self

from pydantic import BaseModel, Field, ValidationError

from wartable.core.errors import Refusal
from wartable.core.words import fold
from wartable.record.data_folder import DataFolder
from wartable.record.errors import RecordError
from wartable.web.handed_dice import Ask
from wartable.web.snapshot import Snapshot

MAX_DEVICES = 50
REMOVED = "The GM has removed this device. Scan the code to join again."
_FILE = "table.json"
_Changes = dict[str, Any]
"""New values for some fields of the settings."""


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
    tunnel: str | None = None
    """The origin at which players at home reach the players' port."""

    @classmethod
    def stored_in(cls, folder: DataFolder) -> Self:
        try:
            return cls.model_validate_json(folder.read(_FILE) or "{}")
        except ValidationError:
            return cls()  # nothing in it is worth more than scanning the code again

    @property
    def visible(self) -> str | None:
        """The battle that the players can see."""
        return None if self.blank else self.shown

    def seat_of(self, device: str, battle: Snapshot) -> str | None:
        """A seat holds from one battle to the next, if that PC is in it. With no party, any name will do."""
        seat = self.devices.get(device)
        return seat if seat in battle.seats or not battle.seats else None

    def seated(self, battle: Snapshot) -> list[str]:
        return [seat for device in self.devices if (seat := self.seat_of(device, battle))]

    def asks_of(self, battle_id: str) -> list[Ask]:
        return [ask for ask in self.asks if ask.battle == battle_id]

    def asks_in(self, battle: Snapshot) -> list[Ask]:
        """Those that a phone can answer now."""
        return [ask for ask in self.asks if ask.is_in(battle) and ask.seat in self.devices.values()]


@dataclass(frozen=True, slots=True)
class Caller:
    is_gm: bool
    device: str | None


class Access:
    """Any thread may read or change the `settings`. A change waits for the disk, so not the event loop's."""

    def __init__(self, folder: DataFolder, on_change: Callable[[], None], *, lan: bool) -> None:
        self._folder, self._on_change, self.lan = folder, on_change, lan
        self._changing, self._storing = Lock(), Lock()
        self.settings = Settings.stored_in(folder)
        self.players_can_join = lan
        """It is not stored, so that a laptop never opens itself to a network unasked."""
        self.change()

    def change(self, **changes: Any) -> None:
        self._change(lambda settings: changes)

    def set_asks(self, battle_id: str, asks: Sequence[Ask]) -> None:
        """Replace one battle's. Only that battle's thread does."""
        if asks != self.settings.asks_of(battle_id):
            self._change(lambda now: {"asks": (*(a for a in now.asks if a.battle != battle_id), *asks)})

    def let_players_in(self, can_join: bool) -> None:
        self.players_can_join = can_join
        self._on_change()

    def set_tunnel(self, origin: str | None) -> None:
        self._store_and_apply(lambda settings: {"tunnel": origin})

    def is_key(self, key: str | None) -> bool:
        return _same(key, self.settings.key)

    def is_gm(self, key: str | None) -> bool:
        """On the GM's port. With neither `--lan` nor a tunnel, only this computer can call."""
        return not (self.lan or self.settings.tunnel) or self.is_key(key)

    def device_of(self, token: str | None) -> str | None:
        return device if (device := _digest(token or "")) in self.settings.devices else None

    def admit(self, invitation: str) -> str:
        """A token for a new device."""
        token = _new_secret()

        def admitted(settings: Settings) -> _Changes:
            if not _same(invitation, settings.invitation):
                raise Refusal("That invitation has run out. Ask the GM for the code, and scan it again.")
            if len(settings.devices) >= MAX_DEVICES:
                raise Refusal(f"The table is full, with {MAX_DEVICES} devices. Ask the GM to remove one.")
            return {"devices": {**settings.devices, _digest(token): None}}

        self._change(admitted)
        return token

    def seat(self, device: str, name: str | None) -> str | None:
        """Returns the seat that the device has left, if any."""

        def seated(settings: Settings) -> _Changes:
            if device not in settings.devices:
                raise Refusal(REMOVED)
            others = [seat for each, seat in settings.devices.items() if seat and each != device]
            if name and fold(name) in map(fold, others):
                raise Refusal(f"Another phone is playing {name}. The GM can remove it.")
            return {"devices": {**settings.devices, device: name}}

        held = self._change(seated).devices[device]
        return held if held != name else None

    def remove(self, device: str) -> str | None:
        """Returns the seat that it held. The invitation changes too, or the device could simply come back."""
        invitation = _new_secret()

        def removed(settings: Settings) -> _Changes:
            devices = {each: seat for each, seat in settings.devices.items() if each != device}
            return {"devices": devices, "invitation": invitation}

        return self._store_and_apply(removed).devices.get(device)

    def _store_and_apply(self, changes: Callable[[Settings], _Changes]) -> Settings:
        """It is refused unless it is stored, since a restart would let in whom it keeps out."""
        with self._storing:
            settings = self.settings
            self._store(settings.model_copy(update=changes(settings)))
            return self._apply(changes)

    def _change(self, changes: Callable[[Settings], _Changes]) -> Settings:
        """It holds at once. If the disk will not take it now, it is stored with a later change."""
        before = self._apply(changes)
        with self._storing, suppress(RecordError):
            self._store(self.settings)
        return before

    def _apply(self, changes: Callable[[Settings], _Changes]) -> Settings:
        """Returns the settings as they were."""
        with self._changing:
            before = self.settings
            self.settings = before.model_copy(update=changes(before))
        self._on_change()
        return before

    def _store(self, settings: Settings) -> None:
        self._folder.write(_FILE, settings.model_dump_json().encode())
