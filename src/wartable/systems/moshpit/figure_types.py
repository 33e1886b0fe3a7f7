"""The figures of a Moshpit's forecast."""

from typing_extensions import TypedDict


class Margin(TypedDict):
    chance: float
    rounds: float


class BriefOdds(TypedDict):
    mean_rounds: float
    """The mean of the rounds in all, the opener's included."""
    p_deadline: float | None
    """The chance of being in time. Null with no deadline."""
    margin: Margin | None
    """Null if exact. Otherwise the 95% margin of error on the mean rounds, and the widest on any chance."""


class LengthOdds(BriefOdds):
    rounds: int
    """The length of the opener."""
    chance: float
    """The chance of that length."""
    encounters: int
    """The count that it sets."""
    p_meet: dict[str, float]
    """As above, without its zeros."""


class FullOdds(BriefOdds):
    p_meet: dict[str, float]
    """Each row's chance of being met at least once."""
    rounds: dict[str, float]
    """The chance of each total of rounds."""
    mean_encounters: float
    """The mean of the count that the opener sets."""
    encounters: dict[str, float]
    """The chance of each such count."""
    deadline_for: dict[str, int]
    """For 5, 10, ... 95 and 99 percent, the earliest deadline that gives it."""
    by_length: list[LengthOdds]
    """The same for each length of the opener."""


class RowLabel(TypedDict):
    label: str
    name: str


class Advice(TypedDict):
    kind: str
    text: str


class Basis(TypedDict):
    exact: bool
    deadline: int | None
    default_rounds: str
    """The length that is taken for a fight that gives none."""
    rows: list[RowLabel]


class Figures(Basis):
    """The forecast while the party has yet to choose its opener."""

    openers: dict[str, FullOdds]
    """By name."""
    warnings: list[Advice]
    """The weightiest first."""


class Outlook(Basis):
    """The forecast once the party has chosen its opener."""

    now: FullOdds
    tougher: dict[str, BriefOdds]
    """For each row on offer, by its number."""
    new_objective: dict[str, BriefOdds]
    """Between fights, for starting again by each opener."""
