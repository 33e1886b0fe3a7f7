"""A Moshpit's log, split into encounters."""

import re
from dataclasses import dataclass

from wartable.foes.events import FightClosed
from wartable.systems.moshpit.chronicle.types import Account, LoggedEvent, Moment
from wartable.systems.moshpit.rules.choices import TookTougher
from wartable.systems.moshpit.rules.events import EncounterEnded, NumbersSet, Opened, Rolled
from wartable.systems.moshpit.rules.fights import FINAL_FIGHT
from wartable.systems.moshpit.rules.overrides import Placed
from wartable.systems.moshpit.rules.state import Phase
from wartable.systems.moshpit.rules.view_types import EncounterView

_MEETINGS = (Opened, Rolled, Placed, TookTougher, NumbersSet)


@dataclass(slots=True)
class EncounterLog:
    """An encounter, and all that came after it until the next."""

    log: list[LoggedEvent]
    end: Moment

    @property
    def met(self) -> LoggedEvent:
        """The event that settled what the party faced."""
        return next(logged for logged in reversed(self.log) if isinstance(logged.event, _MEETINGS))

    @property
    def encounter(self) -> EncounterView:
        return encounter_at(self.met.after)

    @property
    def foe(self) -> str:
        return self.encounter["title"]

    @property
    def took_tougher(self) -> bool:
        """Whether what the party faced was its own choice, and the GM put nothing in its place."""
        changes = [logged.event for logged in self.log if isinstance(logged.event, TookTougher | Placed)]
        return bool(changes) and isinstance(changes[-1], TookTougher)

    @property
    def ending(self) -> EncounterEnded | None:
        return next((logged.event for logged in self.log if isinstance(logged.event, EncounterEnded)), None)

    @property
    def beaten(self) -> list[str]:
        return self._beaten(at_the_objective=False)

    @property
    def beaten_at_the_objective(self) -> list[str]:
        """That fight has no end of its own, so it may still be open."""
        fights = self.end.view["fights"] if self.end.view["phase"] == Phase.THROUGH else []
        down = (re.sub(r" \d+$", "", foe["name"]) for each in fights for foe in each["foes"] if foe["down"])
        return [*self._beaten(at_the_objective=True), *down]

    def _beaten(self, *, at_the_objective: bool) -> list[str]:
        return [
            name
            for logged in self.log
            if isinstance(logged.event, FightClosed)
            and (logged.event.fight == FINAL_FIGHT) is at_the_objective
            for name in logged.event.beaten
        ]


def encounter_at(moment: Moment) -> EncounterView:
    """For a moment that is in a fight."""
    encounter = moment.view["encounter"]
    assert encounter is not None
    return encounter


def encounter_logs(account: Account) -> list[EncounterLog]:
    """The first is what came before any encounter."""
    sections = [EncounterLog([], account.start)]
    for logged in account.log:
        if isinstance(logged.event, _MEETINGS) and logged.before.view["encounter"] is None:
            sections.append(EncounterLog([], logged.after))
        sections[-1].log.append(logged)
        sections[-1].end = logged.after
    sections[-1].end = account.end
    return sections
