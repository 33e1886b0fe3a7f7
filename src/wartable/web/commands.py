"""Commands from screens and scripts.

Each public function is one job for the battle's thread, so nothing comes between its checks and its command.
"""

from typing import Annotated, Any

from pydantic import Field

from wartable.core.errors import Refusal
from wartable.core.model import Model, Name, Whole
from wartable.core.requests import View
from wartable.core.system import Audience, Json
from wartable.record.errors import Overtaken
from wartable.referee import Reply, players_log, reply
from wartable.web.access import Settings
from wartable.web.battle_threads import OpenBattle
from wartable.web.conflicts import Change
from wartable.web.handed_dice import MAX_ASKS, Ask, Handing, dice_for, require_dice, still_open
from wartable.web.reply_types import PlayerTapReply, TapReply
from wartable.web.snapshot import Snapshot
from wartable.web.table import GameTable

NO_SEAT = "Take a seat first."


class Tap(Model):
    """A command from a screen."""

    command: dict[str, Any]
    seen: Name
    """The stamp of what the sender was looking at."""
    id: Name
    """The same in every copy of one tap."""
    sizes: Annotated[tuple[Whole, ...], Field(max_length=50)] | None = None
    """The dice that the sender was asked for, if they typed any."""


def script_command(table: GameTable, command: object, battle: OpenBattle) -> Reply:
    before = battle.refresh()
    if isinstance(request := battle.referee.read(command), View):
        return reply(before.view(request.audience, request.lines))
    warning = battle.carry_out(request)
    after = _publish(table, battle, before, command)
    if after is not before and table.watchers.gm_has_open(battle.id):
        table.show(battle.id)
    return reply(after.views[Audience.GM], warning)


def gm_tap(table: GameTable, tap: Tap, battle: OpenBattle) -> TapReply:
    snapshot, warning = battle.refresh(), None
    if tap.id not in battle.taps:
        snapshot, warning = _carry_out_tap(table, battle, snapshot, tap, Audience.GM, tap.command)
    table.show(battle.id)
    return {"ok": True, "stamp": snapshot.stamps[Audience.GM], "warning": warning}


def player_tap(table: GameTable, device: str, tap: Tap, battle: OpenBattle) -> PlayerTapReply:
    before = after = battle.refresh()
    settings = table.access.settings
    if settings.visible != battle.id or not (seat := settings.seat_of(device, before)):
        raise Refusal(NO_SEAT)
    if tap.id not in battle.taps:
        command = _permitted(settings, before, seat, tap)
        after, _ = _carry_out_tap(table, battle, before, tap, Audience.PLAYERS, command)
    gained = len(after.timeline.log[Audience.PLAYERS]) - len(before.timeline.log[Audience.PLAYERS])
    told = [line["text"] for line in players_log(after.timeline, gained)]
    return {"ok": True, "stamp": after.stamps[Audience.PLAYERS], "told": told}


def hand_over(table: GameTable, handing: Handing, battle: OpenBattle) -> None:
    """Hand a roll to a player, in place of any other who had it. With no seat, take it back."""
    snapshot, settings = battle.refresh(), table.access.settings
    asks = [ask for ask in settings.asks_of(battle.id) if not ask.is_for(snapshot, handing.command)]
    if handing.seat:
        if handing.seat not in settings.seated(snapshot):
            raise Refusal(f"No phone is playing {handing.seat}, so nobody could roll it.")
        if not (sizes := dice_for(snapshot, handing.command)):
            raise Refusal("There is no such roll to make now.")
        if len(settings.asks_in(snapshot)) >= MAX_ASKS:
            raise Refusal(f"The players can hold {MAX_ASKS} rolls at once. Let them catch up.")
        asks.append(Ask.of(handing, snapshot, sizes))
    table.access.set_asks(battle.id, asks)
    table.show(battle.id)


def _permitted(settings: Settings, snapshot: Snapshot, seat: str, tap: Tap) -> Json:
    """The command that a player's tap stands for."""
    if tap.command.get("do") == "answer":
        for ask in settings.asks_in(snapshot):
            if (ask.seat, ask.id) == (seat, tap.command.get("ask")):
                return {**ask.command, "dice": tap.command.get("dice")}
        raise Refusal("That roll is not yours to make now.")
    if not settings.control:
        raise Refusal("The GM is running things for now.")
    if not snapshot.screen.permits(snapshot.views[Audience.PLAYERS], seat, tap.command):
        raise Refusal("Only the GM can do that.")
    return tap.command


def _carry_out_tap(
    table: GameTable, battle: OpenBattle, before: Snapshot, tap: Tap, sender: Audience, command: Json
) -> tuple[Snapshot, str | None]:
    """Returns the battle after it, and any warning for the GM."""
    if battle.changes.conflict(before, sender, tap.seen, command):
        raise Overtaken("Somebody else acted just before you. Look, and try again.")
    if tap.sizes:
        require_dice(before, command, tap.sizes)
    warning = battle.carry_out(battle.referee.read(command, table.shelf.folders), past_asides=True)
    battle.taps.append(tap.id)
    return _publish(table, battle, before, command), warning


def _publish(table: GameTable, battle: OpenBattle, before: Snapshot, command: object) -> Snapshot:
    """Show every screen what a command has done, along with the handed dice as it leaves them."""
    if battle.is_published:
        return before
    after = Snapshot.of(battle.referee)
    battle.changes.add(Change.of(command, before, after))
    asks = still_open(table.access.settings.asks_of(battle.id), after)
    if after.parts != before.parts:  # a hex means something else in another battle
        table.pointer = None
    battle.snapshot = after
    table.access.set_asks(battle.id, asks)
    table.watchers.wake()
    return after
