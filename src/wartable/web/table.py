"""The GM, the TV and the phones around one battle: what each is shown, and what each may do."""

import asyncio
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from typing import Annotated, Any

from pydantic import Field

from wartable.core.errors import Refusal
from wartable.core.model import Model, Name, Whole
from wartable.core.system import Audience, Json
from wartable.record.data_folder import DataFolder
from wartable.record.errors import Overtaken
from wartable.web.access import Access
from wartable.web.conflicts import Change, Changes
from wartable.web.handed_dice import MAX_ASKS, Ask, Handing, dice_for, require_dice, still_open
from wartable.web.player_jobs import PlayerJobs
from wartable.web.rooms import Moment, Rooms
from wartable.web.shelf import Shelf


class Tap(Model):
    """A command from a screen."""

    command: dict[str, Any]
    seen: Name
    """The stamp of what the sender was looking at."""
    id: Name
    """The same in every copy of one tap."""
    sizes: Annotated[tuple[Whole, ...], Field(max_length=50)] | None = None
    """The dice that the sender was asked for, if they typed any."""


@dataclass(frozen=True, slots=True)
class Watcher:
    """An open screen: a player's device, or the GM's screen for a battle."""

    device: str | None = None
    battle: str | None = None


class GameTable:
    def __init__(self, folder: DataFolder, *, lan: bool = False) -> None:
        self.folder = folder
        self.access = Access(folder, lan=lan)
        self.rooms = Rooms(folder)
        self.shelf = Shelf(folder.path / "scenarios")
        self.player_jobs = PlayerJobs()
        self.pointer: str | None = None
        self._watchers: dict[asyncio.Event, Watcher] = {}
        """By each one's signal to look again."""
        self._taps: deque[str] = deque(maxlen=500)
        self._changes = Changes()

    @contextmanager
    def watching(self, watcher: Watcher) -> Iterator[asyncio.Event]:
        self._watchers[signal := asyncio.Event()] = watcher
        self.changed()
        try:
            yield signal
        finally:
            del self._watchers[signal]
            self.changed()

    def screens_open_on(self, device: str) -> int:
        return sum(each.device == device for each in self._watchers.values())

    def gm_has_open(self, battle_id: str | None) -> bool:
        return battle_id is not None and Watcher(battle=battle_id) in self._watchers.values()

    def changed(self) -> None:
        for signal in self._watchers:
            signal.set()

    def show(self, battle_id: str | None) -> None:
        """Make a battle the one that the TV and the phones follow."""
        if battle_id != self.access.settings.shown:
            self.access.change(shown=battle_id)
            self.pointer = None
            self.changed()

    def shown(self) -> Moment | None:
        """The battle that the players can see, if there is one."""
        settings = self.access.settings
        try:
            return self.rooms.now(settings.shown) if settings.shown and not settings.blank else None
        except Refusal:
            return None

    def for_gm(self, battle_id: str) -> Json:
        settings = self.access.settings
        devices = [
            {"id": device, "seat": seat, "connected": bool(self.screens_open_on(device))}
            for device, seat in settings.devices.items()
            if self.access.lan
        ]
        table = {
            "lan": self.access.lan,
            "blank": settings.blank,
            "control": settings.control,
            "devices": devices,
        }
        moment = self.rooms.now(battle_id)
        table |= {
            "is_shown": battle_id == settings.shown,
            "pointer": self.pointer,
            "seated": self._seated(moment) if self.access.lan and settings.devices else [],
            "asks": [ask.model_dump(include={"seat", "command"}) for ask in self._asks(moment)],
        }
        return {**moment.for_gm, "table": table}

    def for_tv(self) -> Json:
        moment = self.shown()
        return {**moment.for_players, "table": {"pointer": self.pointer}} if moment else {"view": None}

    def for_phone(self, device: str) -> Json:
        settings, moment = self.access.settings, self.shown()
        if moment is None:
            return {"view": None}
        seat = self.seat_of(device, moment)
        table = {
            "pointer": self.pointer,
            "control": settings.control,
            "seats": [
                {"name": name, "taken": name in settings.devices.values()} for name in self.seats(moment)
            ],
            "asks": [
                ask.model_dump(include={"id", "text", "sizes", "labels"})
                for ask in self._asks(moment)
                if ask.seat == seat
            ],
        }
        mine = moment.screen.seat(moment.referee.state, seat) if seat else {}
        held = settings.devices.get(device)
        onlooker = held if not seat and held in moment.outer_seats else None
        return {**moment.for_players, "table": table, "seat": seat, "mine": mine, "onlooker": onlooker}

    def seats(self, moment: Moment) -> list[str]:
        return moment.screen.seats(moment.for_players["view"])

    def seat_of(self, device: str, moment: Moment) -> str | None:
        """A seat holds from one battle to the next, if that PC is in it. With no party, any name will do."""
        seat, seats = self.access.settings.devices.get(device), self.seats(moment)
        return seat if seat in seats or not seats else None

    def seat(self, device: str, name: str | None) -> None:
        held = self.access.settings.devices[device]
        self.access.seat(device, name)
        self._vacated(held if held != name else None)

    def remove(self, device: str) -> None:
        held = self.access.settings.devices.get(device)
        self.access.remove(device)
        self._vacated(held)

    def hand_over(self, battle_id: str, handing: Handing) -> None:
        """Hand a roll to a player, in place of any other who had it. With no seat, take it back."""
        moment = self.rooms.now(battle_id)
        asks = [ask for ask in self.access.settings.asks if not ask.is_for(moment, handing.command)]
        if handing.seat:
            if handing.seat not in self._seated(moment):
                raise Refusal(f"No phone is playing {handing.seat}, so nobody could roll it.")
            if not (sizes := dice_for(moment, handing.command)):
                raise Refusal("There is no such roll to make now.")
            if len(self._asks(moment)) >= MAX_ASKS:
                raise Refusal(f"The players can hold {MAX_ASKS} rolls at once. Let them catch up.")
            asks.append(Ask.of(handing, moment, sizes))
        self.access.change(asks=tuple(asks))
        self.show(battle_id)
        self.changed()

    def carry_out(self, battle_id: str, command: object) -> Json:
        """Do a script's command as the GM, and tell every screen."""
        before = self.rooms.now(battle_id)
        with self._changing(before, command):
            reply = before.referee.do(command)
        if self.gm_has_open(battle_id) and self.rooms.now(battle_id) is not before:
            self.show(battle_id)
        return reply

    def gm_taps(self, battle_id: str, tap: Tap) -> Json:
        warning = self._once(self.rooms.now(battle_id), tap, Audience.GM, tap.command)
        self.show(battle_id)
        return {"ok": True, "stamp": self.rooms.now(battle_id).stamp(Audience.GM), "warning": warning}

    def player_taps(self, device: str | None, tap: Tap) -> Json:
        """The reply has what the players' log has gained by it."""
        moment = self.shown()
        seat = moment and device and self.seat_of(device, moment)
        if not moment or not seat:
            raise Refusal("Take a seat first.")
        before = moment.for_players["view"]["log_length"]
        if tap.id not in self._taps:
            self._once(moment, tap, Audience.PLAYERS, self._permitted(moment, seat, tap))
        after = self.rooms.now(moment.id)
        told = after.referee.players_log(after.for_players["view"]["log_length"] - before)
        return {"ok": True, "stamp": after.stamp(Audience.PLAYERS), "told": [line["text"] for line in told]}

    def _permitted(self, moment: Moment, seat: str, tap: Tap) -> Json:
        """The command that a player's tap stands for."""
        if tap.command.get("do") == "answer":
            for ask in self._asks(moment):
                if (ask.seat, ask.id) == (seat, tap.command.get("ask")):
                    return {**ask.command, "dice": tap.command.get("dice")}
            raise Refusal("That roll is not yours to make now.")
        if not self.access.settings.control:
            raise Refusal("The GM is running things for now.")
        if not moment.screen.permits(moment.for_players["view"], seat, tap.command):
            raise Refusal("Only the GM can do that.")
        return tap.command

    def _once(self, moment: Moment, tap: Tap, sender: Audience, command: Json) -> str | None:
        if tap.id in self._taps:
            return None
        if self._changes.conflict(moment, sender, tap.seen, command):
            self.changed()
            raise Overtaken("Somebody else acted just before you. Look, and try again.")
        if tap.sizes:
            require_dice(moment, command, tap.sizes)
        with self._changing(moment, command):
            request = moment.referee.read(command, self.shelf.folders)
            warning = moment.referee.carry_out(request, past_asides=True)
        self._taps.append(tap.id)
        return warning

    @contextmanager
    def _changing(self, before: Moment, command: object) -> Iterator[None]:
        """Once the block has carried a command out, bring the table up to date with it."""
        settings = self.access.settings
        audiences = list(Audience) if settings.devices and settings.shown == before.id else [Audience.GM]
        stamps = {audience: before.stamp(audience) for audience in audiences}
        yield
        if (after := self.rooms.now(before.id)) is before:
            return
        self._changes.add(Change.of(command, before, stamps, after))
        if after.parts != before.parts:  # a hex means something else in another battle
            self.pointer = None
        if (asks := still_open(settings.asks, after)) != settings.asks:
            self.access.change(asks=asks)
        self.changed()

    def _seated(self, moment: Moment) -> list[str]:
        return [seat for device in self.access.settings.devices if (seat := self.seat_of(device, moment))]

    def _asks(self, moment: Moment) -> list[Ask]:
        held = self.access.settings.devices.values()
        return [ask for ask in self.access.settings.asks if ask.is_in(moment) and ask.seat in held]

    def _vacated(self, seat: str | None) -> None:
        """A phone has one vote, whatever it calls itself, so a vote goes with the seat that is left."""
        if seat and (shown := self.access.settings.shown):
            with suppress(Refusal):
                moment = self.rooms.now(shown)
                if command := moment.screen.leaving(seat):
                    self.carry_out(shown, command)
        self.changed()
