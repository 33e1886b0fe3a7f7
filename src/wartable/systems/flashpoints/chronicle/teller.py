"""A turn's events, and the state that a chronicle keeps from turn to turn."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from enum import IntEnum
from typing import TypeVar

from wartable.chronicle.prose import Phrasebook
from wartable.systems.flashpoints.chronicle.account import Account, LoggedEvent, Moment
from wartable.systems.flashpoints.chronicle.replay import Painter
from wartable.systems.flashpoints.rules.events.combat import CalledOff, Destroyed, Settled
from wartable.systems.flashpoints.rules.events.scenes import Joined
from wartable.systems.flashpoints.rules.units import Status
from wartable.systems.flashpoints.rules.view_types import UnitView

E = TypeVar("E")


@dataclass(frozen=True, slots=True)
class Turn:
    number: int
    log: list[LoggedEvent]
    start: Moment
    end: Moment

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
        return {name: logged for name, logged in falls.items() if not is_fighting(units, name)}


@dataclass(frozen=True, slots=True, eq=False)
class PlayedScene:
    """A scene that was won or lost."""

    name: str
    turn: int
    before: Moment
    """Just before it had any result."""
    result: Settled
    is_won: bool
    pcs: frozenset[str]
    felled: str | None
    """The foe, if the party won and that turn was its last in the battle."""


class HeadingRank(IntEnum):
    """What can give a turn its heading. The highest that happened does."""

    MARCH = 1
    FIGHT = 2
    ARRIVAL = 3
    FALL = 4
    SCENE = 5
    END = 6


class Teller:
    def __init__(self, account: Account) -> None:
        self.account, self.say = account, Phrasebook(__file__, account.title)
        self.painter = Painter(account.pictures)
        self.last_winner: dict[frozenset[str], str | None] = {}
        """Of each pair of units that has fought."""
        self.wins = Counter[str]()
        self.fates: dict[str, str] = {}
        """How each unit that is out of the battle came to be."""
        self.pc_notes: dict[str, list[str]] = defaultdict(list)
        """Sentences for the summary of each PC."""
        self.scenes: list[PlayedScene] = []
        self.helped = set[str]()
        """The sides for which PCs went into a scene."""
        self._headings: dict[HeadingRank, str] = {}

    def report(self, rank: HeadingRank, heading: str) -> None:
        self._headings.setdefault(rank, heading)

    def headline(self) -> str:
        """The highest heading reported since the last call."""
        headings, self._headings = self._headings, {}
        return headings[max(headings)] if headings else self.say("heading_lull")


def is_fighting(units: Mapping[str, UnitView], name: str) -> bool:
    return name in units and units[name]["status"] == Status.FIGHTING


def units_in(moment: Moment) -> dict[str, UnitView]:
    return {unit["name"]: unit for unit in moment.view["units"]}
