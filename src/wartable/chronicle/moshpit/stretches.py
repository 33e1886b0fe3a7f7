"""A Moshpit's beats, cut into encounters."""

from dataclasses import dataclass

from wartable.chronicle.beats import Account, Beat, Sight
from wartable.systems.moshpit.choices import TookTougher
from wartable.systems.moshpit.events import EncounterEnded, NumbersSet, Opened, Rolled
from wartable.systems.moshpit.overrides import Placed

_MEETINGS = (Opened, Rolled, Placed, TookTougher, NumbersSet)


@dataclass(slots=True)
class Stretch:
    """An encounter, and all that came after it until the next."""

    beats: list[Beat]
    end: Sight

    @property
    def met(self) -> Beat:
        """The one that settled what the party faced."""
        return next(beat for beat in reversed(self.beats) if isinstance(beat.event, _MEETINGS))

    @property
    def foe(self) -> str:
        return str(self.met.after.view["encounter"]["text"])

    @property
    def took_tougher(self) -> bool:
        """Whether what the party faced was its own choice, and the GM put nothing in its place."""
        changes = [beat.event for beat in self.beats if isinstance(beat.event, TookTougher | Placed)]
        return bool(changes) and isinstance(changes[-1], TookTougher)

    @property
    def ending(self) -> EncounterEnded | None:
        return next((beat.event for beat in self.beats if isinstance(beat.event, EncounterEnded)), None)


def stretches_of(account: Account) -> list[Stretch]:
    """The first is what came before any encounter."""
    stretches = [Stretch([], account.start)]
    for beat in account.beats:
        if isinstance(beat.event, _MEETINGS) and beat.before.view["encounter"] is None:
            stretches.append(Stretch([], beat.after))
        stretches[-1].beats.append(beat)
        stretches[-1].end = beat.after
    stretches[-1].end = account.end
    return stretches
