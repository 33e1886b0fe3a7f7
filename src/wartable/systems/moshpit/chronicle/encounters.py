"""A Moshpit's log, split into encounters."""

from dataclasses import dataclass

from wartable.systems.moshpit.chronicle.types import Account, LoggedEvent, Moment
from wartable.systems.moshpit.rules.choices import TookTougher
from wartable.systems.moshpit.rules.events import EncounterEnded, NumbersSet, Opened, Rolled
from wartable.systems.moshpit.rules.overrides import Placed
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
        return self.encounter["text"]

    @property
    def took_tougher(self) -> bool:
        """Whether what the party faced was its own choice, and the GM put nothing in its place."""
        changes = [logged.event for logged in self.log if isinstance(logged.event, TookTougher | Placed)]
        return bool(changes) and isinstance(changes[-1], TookTougher)

    @property
    def ending(self) -> EncounterEnded | None:
        return next((logged.event for logged in self.log if isinstance(logged.event, EncounterEnded)), None)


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
