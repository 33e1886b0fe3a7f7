"""What the parts of a Flashpoints chronicle share, and remember from turn to turn."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from enum import IntEnum, auto
from typing import TypeVar

from wartable.chronicle.beats import Account, Beat, Sight
from wartable.chronicle.flashpoints.painter import Painter
from wartable.chronicle.prose import Voice
from wartable.core.system import Json

E = TypeVar("E")


@dataclass(frozen=True, slots=True)
class Turn:
    number: int
    beats: list[Beat]
    start: Sight
    end: Sight

    def events(self, kind: type[E]) -> list[tuple[Beat, E]]:
        """Those of exactly that kind."""
        return [(b, b.event) for b in self.beats if isinstance(b.event, kind) and type(b.event) is kind]


@dataclass(frozen=True, slots=True)
class Played:
    """A scene that has its result."""

    name: str
    turn: int
    beat: Beat
    is_won: bool
    pcs: frozenset[str]
    felled: str | None
    """The foe, if the party won and that turn was its last."""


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
        self._news: dict[News, str] = {}

    def report(self, news: News, heading: str) -> None:
        self._news.setdefault(news, heading)

    def headline(self) -> str:
        """The best of what has been reported since the last."""
        news, self._news = self._news, {}
        return news[max(news)] if news else self.say("heading_lull")


def units_in(sight: Sight) -> dict[str, Json]:
    return {unit["name"]: unit for unit in sight.view["units"]}
