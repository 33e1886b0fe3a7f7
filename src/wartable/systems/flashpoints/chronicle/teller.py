"""What the parts of a Flashpoints chronicle share, and remember from turn to turn."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from enum import IntEnum, auto
from typing import TypeVar

from wartable.chronicle.account import Account, LoggedEvent, Sight
from wartable.chronicle.prose import Voice
from wartable.core.system import Json
from wartable.systems.flashpoints.chronicle.replay import Painter
from wartable.systems.flashpoints.rules.events.combat import CalledOff, Destroyed, Settled
from wartable.systems.flashpoints.rules.events.scenes import Joined
from wartable.systems.flashpoints.rules.units import Status

E = TypeVar("E")


@dataclass(frozen=True, slots=True)
class Turn:
    number: int
    log: list[LoggedEvent]
    start: Sight
    end: Sight

    def events(self, kind: type[E]) -> list[tuple[LoggedEvent, E]]:
        """Those of exactly that kind."""
        return [(b, b.event) for b in self.log if isinstance(b.event, kind) and type(b.event) is kind]

    def results(self) -> dict[frozenset[str], tuple[LoggedEvent, Settled]]:
        """The result that stands for each combat: its last, unless it was called off since."""
        results: dict[frozenset[str], tuple[LoggedEvent, Settled]] = {}
        for logged in self.log:
            if isinstance(event := logged.event, Settled | CalledOff):
                results.pop(frozenset(event.units), None)
            if isinstance(event, Settled):
                results[frozenset(event.units)] = logged, event
        return results

    def joined(self) -> set[frozenset[str]]:
        """The combats that PCs went into, and that were not called off after that."""
        pairs = set[frozenset[str]]()
        for logged in self.log:
            if isinstance(logged.event, Joined):
                pairs.add(frozenset(logged.event.units))
            elif isinstance(logged.event, CalledOff):
                pairs.discard(frozenset(logged.event.units))
        return pairs

    def falls(self) -> dict[str, LoggedEvent]:
        """The units that were destroyed, but for any that the GM put back at once."""
        falls = {event.who: logged for logged, event in self.events(Destroyed)}
        units = units_in(self.end) if falls else {}
        return {
            name: logged
            for name, logged in falls.items()
            if name not in units or units[name]["status"] != Status.FIGHTING
        }


@dataclass(frozen=True, slots=True)
class Played:
    """A scene that was won or lost."""

    name: str
    turn: int
    before: Sight
    """Just before it had any result."""
    result: Settled
    is_won: bool
    pcs: frozenset[str]
    felled: str | None
    """The foe, if the party won and that turn was its last in the battle."""


class News(IntEnum):
    """What can give a turn its heading, from the least to the most."""

    MARCH = auto()
    FIGHT = auto()
    ARRIVAL = auto()
    FALL = auto()
    SCENE = auto()
    END = auto()


class Teller:
    def __init__(self, account: Account) -> None:
        self.account, self.say = account, Voice(__file__, account.title)
        self.painter = Painter(account.pictures)
        self.last_winner: dict[frozenset[str], str | None] = {}
        """Of each pair of units that has fought."""
        self.wins = Counter[str]()
        self.fates: dict[str, str] = {}
        """How each unit that is out of the battle came to be."""
        self.mishaps: dict[str, list[str]] = defaultdict(list)
        """What befell each PC."""
        self.scenes: list[Played] = []
        self.helped = set[str]()
        """The sides for which PCs went into a scene."""
        self._news: dict[News, str] = {}

    def report(self, news: News, heading: str) -> None:
        self._news.setdefault(news, heading)

    def headline(self) -> str:
        """The best of what has been reported since the last."""
        news, self._news = self._news, {}
        return news[max(news)] if news else self.say("heading_lull")


def units_in(sight: Sight) -> dict[str, Json]:
    return {unit["name"]: unit for unit in sight.view["units"]}
