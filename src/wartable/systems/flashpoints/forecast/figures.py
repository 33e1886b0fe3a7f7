"""The fields of a forecast. Chances are from 0 to 1, and a margin of error holds 19 times in 20."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict


class Chance(TypedDict):
    chance: float
    margin: float


class SideChance(Chance):
    sides: list[str]
    """Whose chance it is: the party's sides, or else the first side and its allies."""


class Margins(TypedDict):
    wins: dict[str, float]
    undecided: float
    survives: float
    """The largest of any unit's."""


class Turns(TypedDict):
    shortest: int
    """One battle in twenty is this short, or shorter."""
    median: int
    longest: int
    """One battle in twenty is this long, or longer."""


class EventChance(Chance):
    usual_turn: int | None
    """The median turn of the battles in which it happens, or null if it never does."""
    text: str
    """Both figures in words."""


class TotalFigures(TypedDict):
    runs: int
    seconds: float
    """The time that the simulated battles took."""
    wins: dict[str, float]
    """Each side's chance, if the party stays out."""
    undecided: float
    mean_turns: float
    survives: dict[str, float]
    """Each unit's chance of still fighting at the end."""
    withdraws: dict[str, float]
    """The chance of leaving the field alive, for each unit that ever does."""
    events: dict[str, EventChance]
    """Each event's chance of happening before the battle ends."""
    margins: Margins
    turns: Turns
    """How long the battle lasts."""
    ends_in_turn: dict[str, float]
    """The chance of ending in each turn."""
    heat: dict[str, float]
    """The mean number of combats on each hex that has any."""
    left_out: list[str]
    """The abilities that have text for the GM to apply, which the forecast ignores."""


class ExampleTurn(TypedDict):
    turn: int
    events: list[str]
    """The events that happened as it began."""
    arrivals: dict[str, str]
    """The hex on which each unit arrived."""
    withdrawals: list[str]
    turncoats: dict[str, str]
    """The side to which each unit went over."""
    terrain: dict[str, str]
    """The name of the new terrain of each hex that changed."""
    moves: dict[str, str]
    """The hex to which each unit moved."""
    combats: list[list[str]]
    """The two units of each."""
    powers: dict[str, int]
    """The new Power of each unit whose Power changed."""
    steps: dict[str, str]
    """The hex to which each unit retreated or overran."""


class ExampleBattle(TypedDict):
    winners: list[str]
    turns: list[ExampleTurn]


class PartySize(TypedDict):
    groups: int
    """How many groups the PCs split into."""
    skill: float
    """The share of their scenes that they win."""


class CurvePoint(PartySize, Chance):
    pass


PartyVerdict = Literal["irrelevant", "sweet_spot", "decisive"]


class PartyEffect(TypedDict):
    sides: list[str]
    runs: int
    """For each point of the curve."""
    without: Chance
    """If the party stays out."""
    curve: list[CurvePoint]
    usual: PartySize
    """The point that the verdict is for."""
    verdict: PartyVerdict
    text: str
    """The verdict in words."""


PowerChange = TypedDict("PowerChange", {"unit": str, "side": str, "from": int, "to": int})
ArrivalChange = TypedDict("ArrivalChange", {"event": str, "from": int, "to": int})


class Proposal(Chance):
    target: float
    changes: list[PowerChange]
    arrivals: list[ArrivalChange]
    """The events whose `turn` moves."""
    power_moved: int
    """The size of all the changes of Power together."""
    reaches: bool
    """Whether its chance is near enough to the target."""
    text: str
    """The changes in words."""


class Tuning(TypedDict):
    sides: list[str]
    target: float
    proposals: list[Proposal]
    """Those that reach the target, the smallest first, or else the nearest."""


class Figures(TotalFigures):
    typical: ExampleBattle
    """One battle with the commonest result."""
    party: NotRequired[PartyEffect | None]
    """With `--party`. Null if the PCs act for no side, or for all."""
    tuning: NotRequired[Tuning]
    """With `--tune`."""


class Swing(TypedDict):
    units: list[str]
    """The combat."""
    helping: str
    success: float
    """The chance of victory if its scene is won."""
    failure: float
    """The same if it is lost."""
    swing: float
    """The difference."""
    margin: float
    runs: int


class LiveFigures(SideChance):
    wins: dict[str, float]
    undecided: float
    runs: int
    swings: list[Swing]
    """One for each open flashpoint, the largest first."""
    done: bool
    """Whether these are the last and finest figures."""
