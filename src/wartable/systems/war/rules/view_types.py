"""The fields of a war's views between its battles."""

from typing_extensions import TypedDict

from wartable.core.carry_over import CarriedView, GmCarriedView
from wartable.core.outcome import Result
from wartable.foes.view_types import GmFights, PlayersFights
from wartable.systems.war.rules.state import Phase


class ChartPlace(TypedDict):
    name: str
    system: str | None
    """Null for an ending."""
    result: Result | None
    """That of an ending, or of a battle that has been fought."""
    here: bool
    point: list[float]
    """Its column, from 0, and its height in rows below the middle."""


ChartRoad = TypedDict(
    "ChartRoad", {"from": str, "to": str, "results": list[Result], "taken": bool, "points": list[list[float]]}
)


class Chart(TypedDict):
    columns: int
    rows: float
    places: list[ChartPlace]
    roads: list[ChartRoad]


class FoughtView(TypedDict):
    name: str
    result: Result
    words: str


class PcView(TypedDict):
    name: str


class BranchView(TypedDict):
    to: str
    advantage: int
    read_aloud: str


class NextView(BranchView):
    changes: list[str]
    """What the carry-over and the advantage do to that battle."""


class _Place(TypedDict):
    name: str
    read_aloud: str
    notes: str


class EndingView(_Place):
    system: None
    result: Result
    """An ending's."""


class BattleView(_Place):
    system: str
    pitch: str
    minutes: int | None
    without_the_party: str
    roads: dict[str, BranchView]
    """A battle's branch for each result."""


class _Shared(TypedDict):
    phase: Phase
    at: str
    """The battle or the ending where the party is."""
    read_aloud: str
    fought: list[FoughtView]
    party: list[PcView]
    chart: Chart
    """The map. The players' has only where they have been."""


class PlayersView(_Shared, PlayersFights):
    carried: list[CarriedView]


class GmView(_Shared, GmFights):
    carried: list[GmCarriedView]
    """What carries over."""
    places: list[BattleView | EndingView]
    """Every battle and ending. An ending's `system` is null."""
    next: NextView
    """The road to the battle or the ending that comes next."""
