"""A battle between two commands, with the views that its screens show."""

import hashlib
import json
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Self

from wartable.core.nest import Nest
from wartable.core.system import Audience, Json
from wartable.core.timeline import Timeline
from wartable.dice.rolling import Dice
from wartable.referee import Referee, gm_log, players_log
from wartable.screens import Extra, Screen, screen_for, screens
from wartable.web.message_types import BattleShown, GmBattleShown

PLAYERS_LINES = 12
"""Of the log, as the TV and the phones are first sent it."""


@dataclass(frozen=True, slots=True, eq=False)
class Snapshot:
    """Nothing in it ever changes, so any thread may read it."""

    id: str
    timeline: Timeline
    dice: Dice
    screen: Screen[Any]
    views: Mapping[Audience, Json]
    stamps: Mapping[Audience, str]
    """Each tells what an audience sees now from what it saw before."""
    serialised: Mapping[Audience, str]
    """The JSON of a `GmBattleShown`, and of the players' `BattleShown`."""
    seats: list[str]
    outer_seats: frozenset[str]
    """The seats of the battles around this one."""
    seat_extras: Mapping[str, Extra]
    """By seat, and under "" for a phone that plays no PC."""

    @classmethod
    def of(cls, referee: Referee) -> Self:
        nest, screen = referee.nest, screen_for(referee.system.name)
        view, progress = referee.view(Audience.PLAYERS, PLAYERS_LINES), nest.inner.progress
        # The players' stamp follows from what they see. The revision would count the GM's secret moves.
        stamp = hashlib.sha256(json.dumps([view, progress]).encode()).hexdigest()[:16]
        players: BattleShown = {"view": view, "progress": progress, "stamp": stamp}
        gm: GmBattleShown = {
            "view": (gm_view := referee.view()),
            "progress": progress,
            "stamp": str(referee.file.revision),
            "extra": screen.gm(referee.state),
            "is_over": nest.is_over,
            "is_war": nest.inner.is_war,
            "played_as": {name: each.played_as or f"As {each.title}" for name, each in screens().items()},
        }
        seats = screen.seats(view)
        return cls(
            id=referee.id or "",
            timeline=referee.timeline,
            dice=referee.dice,
            screen=screen,
            views={Audience.GM: gm_view, Audience.PLAYERS: view},
            stamps={Audience.GM: gm["stamp"], Audience.PLAYERS: stamp},
            serialised={Audience.GM: json.dumps(gm), Audience.PLAYERS: json.dumps(players)},
            seats=seats,
            outer_seats=frozenset(
                seat
                for level in nest.outer
                for seat in screen_for(level.scenario.system).seats(level.system.players_view(level.state))
            ),
            seat_extras={seat: screen.seat(referee.state, seat) for seat in ("", *seats)},
        )

    @property
    def nest(self) -> Nest:
        return self.timeline.nest

    @property
    def parts(self) -> list[str]:
        """The way in to the battle that is being played."""
        return [level.part for level in self.nest.levels[1:]]

    def view(self, audience: Audience, lines: int) -> Json:
        """With so many of the log's last lines."""
        log = gm_log if audience is Audience.GM else players_log
        return {**self.views[audience], "log": log(self.timeline, lines)}
