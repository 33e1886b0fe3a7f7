"""The GM, the TV and the phones around one battle: what each is shown, and what each may do."""

import asyncio
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated, Any

from pydantic import Field

from wartable.core.crossing import resolve
from wartable.core.errors import Refusal
from wartable.core.model import Model, Name, Whole
from wartable.core.play import Command
from wartable.core.requests import Redo, Rewind, Undo, read_command
from wartable.core.system import Json
from wartable.core.timeline import Timeline
from wartable.record.data_folder import DataFolder
from wartable.record.errors import Overtaken
from wartable.web.access import Access
from wartable.web.rooms import Moment, Rooms
from wartable.web.shelf import Shelf
from wartable.web.turns import Turns


class Tap(Model):
    """A command from a screen."""

    command: dict[str, Any]
    seen: Name
    """The stamp of what the sender was looking at."""
    id: Name
    """The same in every copy of one tap."""


class Ask(Model):
    """A roll that the GM has handed to a player."""

    seat: Name
    text: Name
    sizes: Annotated[tuple[Whole, ...], Field(max_length=50)]
    labels: Annotated[tuple[Name, ...], Field(max_length=50)] = ()
    command: dict[str, Any]
    """What to do with the dice."""


class Table:
    def __init__(self, folder: DataFolder, *, lan: bool = False) -> None:
        self.folder = folder
        self.access = Access(folder, lan=lan)
        self.rooms = Rooms(folder)
        self.shelf = Shelf(folder.path / "scenarios")
        self.turns = Turns()
        self.pointer: str | None = None
        self.asks: dict[str, Ask] = {}
        """By seat."""
        self._watchers: dict[asyncio.Event, str | None] = {}
        """Each open screen's signal to look again, and its device."""
        self._taps: deque[str] = deque(maxlen=500)

    @contextmanager
    def watching(self, device: str | None) -> Iterator[asyncio.Event]:
        self._watchers[signal := asyncio.Event()] = device
        self.changed()
        try:
            yield signal
        finally:
            del self._watchers[signal]
            self.changed()

    def screens_open_on(self, device: str) -> int:
        return sum(each == device for each in self._watchers.values())

    def changed(self) -> None:
        for signal in self._watchers:
            signal.set()

    def show(self, battle_id: str | None) -> None:
        """Make a battle the one that the TV and the phones follow."""
        if battle_id != self.access.settings.shown:
            self.access.change(shown=battle_id)
            self.pointer, self.asks = None, {}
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
        table |= {"pointer": self.pointer, "asks": [ask.model_dump() for ask in self.asks.values()]}
        return {**self.rooms.now(battle_id).for_gm, "table": table}

    def for_tv(self) -> Json:
        moment = self.shown()
        return {**moment.for_players, "table": {"pointer": self.pointer}} if moment else {"view": None}

    def for_phone(self, device: str) -> Json:
        settings, moment = self.access.settings, self.shown()
        if moment is None:
            return {"view": None}
        seat = self.seat_of(device, moment)
        ask = self.asks.get(seat or "")
        table = {
            "pointer": self.pointer,
            "control": settings.control,
            "seats": [
                {"name": name, "taken": name in settings.devices.values()} for name in self.seats(moment)
            ],
            "ask": ask and ask.model_dump(include={"text", "sizes", "labels"}),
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

    def carry_out(self, battle_id: str, command: object) -> Json:
        """Do a command as the GM, and tell every screen."""
        reply = (before := self.rooms.now(battle_id)).referee.do(command)
        self._after(battle_id, before)
        return reply

    def gm_taps(self, battle_id: str, tap: Tap) -> Json:
        moment = self.rooms.now(battle_id)
        warning = self._once(moment, tap, str(moment.revision), tap.command)
        return {"ok": True, "stamp": str(moment.referee.file.revision), "warning": warning}

    def player_taps(self, device: str | None, tap: Tap) -> Json:
        moment = self.shown()
        seat = moment and device and self.seat_of(device, moment)
        if not moment or not seat:
            raise Refusal("Take a seat first.")
        command = tap.command
        if command.get("do") == "answer" and (ask := self.asks.get(seat)):
            command = {**ask.command, "dice": command.get("dice")}
        elif not self.access.settings.control:
            raise Refusal("The GM is running things for now.")
        elif not moment.screen.permits(moment.for_players["view"], seat, command):
            raise Refusal("Only the GM can do that.")
        self._once(moment, tap, moment.for_players["stamp"], command)
        if command is not tap.command:
            self.asks.pop(seat, None)
        return {"ok": True, "stamp": self.rooms.now(moment.referee.id or "").for_players["stamp"]}

    def _once(self, moment: Moment, tap: Tap, stamp: str, command: Json) -> str | None:
        if tap.id in self._taps:
            return None
        if tap.seen != stamp:
            self.changed()
            raise Overtaken("Somebody else acted just before you. Look, and try again.")
        request = moment.referee.read(command, self.shelf.folders)
        warning = moment.referee.carry_out(_past_asides(moment.referee.timeline, request))
        self._taps.append(tap.id)
        self._after(moment.referee.id or "", moment)
        return warning

    def _after(self, battle_id: str, before: Moment) -> None:
        if battle_id == self.access.settings.shown:
            moment = self.rooms.now(battle_id)
            if moment.parts != before.parts:  # a roll or a hex means something else in another battle
                self.pointer, self.asks = None, {}
            self.asks = {seat: ask for seat, ask in self.asks.items() if _can_be_done(moment, ask.command)}
        self.changed()


def _past_asides(timeline: Timeline, request: Model) -> Model:
    """On the screen, Undo and Redo mean something that was done, and not a vote that has come in since."""
    if isinstance(request, Undo) and timeline.position > 0:
        return Rewind(step=timeline.before_last_deed())
    if isinstance(request, Redo) and timeline.position < len(timeline.steps):
        return Rewind(step=timeline.after_next_deed())
    return request


def _can_be_done(moment: Moment, command: Json) -> bool:
    referee = moment.referee
    try:
        if isinstance(request := read_command(referee.system, command), Command):
            resolve(referee.nest, request, referee.dice)
            return True
    except Refusal:
        pass
    return False
