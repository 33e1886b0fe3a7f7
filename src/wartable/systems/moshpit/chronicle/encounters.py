"""A Moshpit's beats, cut into encounters."""

from dataclasses import dataclass

from wartable.chronicle.account import Account, LoggedEvent, Moment
from wartable.systems.moshpit.rules.choices import TookTougher
from wartable.systems.moshpit.rules.events import EncounterEnded, NumbersSet, Opened, Rolled
from wartable.systems.moshpit.rules.overrides import Placed

_MEETINGS = (Opened, Rolled, Placed, TookTougher, NumbersSet)


@dataclass(slots=True)
class EncounterLog:
    """An encounter, and all that came after it until the next."""

    log: list[LoggedEvent]
    end: Moment

    @property
    def met(self) -> LoggedEvent:
        """The one that settled what the party faced."""
        return next(logged for logged in reversed(self.log) if isinstance(logged.event, _MEETINGS))

    @property
    def foe(self) -> str:
        return str(self.met.after.view["encounter"]["text"])

    @property
    def took_tougher(self) -> bool:
        """Whether what the party faced was its own choice, and the GM put nothing in its place."""
        changes = [logged.event for logged in self.log if isinstance(logged.event, TookTougher | Placed)]
        return bool(changes) and isinstance(changes[-1], TookTougher)

    @property
    def ending(self) -> EncounterEnded | None:
        return next((logged.event for logged in self.log if isinstance(logged.event, EncounterEnded)), None)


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
