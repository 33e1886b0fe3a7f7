"""The battles that the app has open."""

import hashlib
import json
from collections import OrderedDict
from functools import cached_property
from typing import Any

from wartable.core.system import Audience, Json
from wartable.record.data_folder import DataFolder
from wartable.referee import Referee
from wartable.screens import Screen, screen_for

_MOST_OPEN = 6


class Moment:
    """A battle between two commands. Each audience's part is worked out once, however many are watching."""

    def __init__(self, referee: Referee) -> None:
        self.id, self.referee, self.revision = referee.id or "", referee, referee.file.revision
        self.nest, self.last_step = referee.nest, referee.timeline.last_step()
        self.parts = [level.part for level in referee.nest.levels[1:]]
        """The way in to the battle that is being played."""
        self.screen: Screen[Any] = screen_for(referee.system.name)

    def stamp(self, audience: Audience) -> str:
        """Tells what an audience sees now from what it saw before."""
        return str(self.revision if audience is Audience.GM else self.for_players["stamp"])

    @cached_property
    def for_gm(self) -> Json:
        extra = self.screen.gm(self.referee.state)
        more = {"stamp": self.stamp(Audience.GM), "is_over": self.referee.nest.is_over}
        return self._with(self.referee.view(), extra) | more

    @cached_property
    def for_players(self) -> Json:
        """Its stamp follows from what they see. The revision would let them count the GM's secret moves."""
        shown = self._with(
            self.referee.view(Audience.PLAYERS, lines=12), {}
        )
        return shown | {"stamp": hashlib.sha256(json.dumps(shown).encode()).hexdigest()[:16]}

    def _with(self, view: Json, extra: Json) -> Json:
        return {"view": view, "extra": extra, "progress": self.referee.nest.inner.progress}

    @cached_property
    def outer_seats(self) -> set[str]:
        """The seats of the battles around this one."""
        return {
            seat
            for level in self.referee.nest.outer
            for seat in screen_for(level.scenario.system).seats(level.system.players_view(level.state))
        }


class Rooms:
    """For the event loop's thread alone, which is what puts commands in single file."""

    def __init__(self, folder: DataFolder) -> None:
        self._folder = folder
        self._open: OrderedDict[str, Moment] = OrderedDict()

    def now(self, battle_id: str) -> Moment:
        if battle_id not in self._open:
            self._open[battle_id] = Moment(Referee.open(self._folder.battle(battle_id)))
            if len(self._open) > _MOST_OPEN:
                self.close(next(iter(self._open)))
        self._open.move_to_end(battle_id)
        moment = self._open[battle_id]
        if moment.referee.catch_up() or moment.revision != moment.referee.file.revision:
            moment = self._open[battle_id] = Moment(moment.referee)
        return moment

    def close(self, battle_id: str) -> None:
        if moment := self._open.pop(battle_id, None):
            moment.referee.close()

    def close_all(self) -> None:
        """Each that has changed since its last backup gets another."""
        for battle_id in list(self._open):
            self.close(battle_id)
