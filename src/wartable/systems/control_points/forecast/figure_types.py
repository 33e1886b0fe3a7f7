"""The figures of a Control Points forecast."""

from typing_extensions import TypedDict

Teams = dict[str, list[str]]
"""The names of the units at each objective."""


class Totals(TypedDict):
    expected_worth: float
    p_all: float


class Odds(TypedDict):
    p_success: dict[str, float]
    """Each objective's chance of success, with the teams as pencilled, recruits included."""
    p_all: float
    """The chance of winning every objective, with the same teams."""
    expected_worth: float
    """The worth that they win on average."""
    p_won: list[float]
    """`p_won[n]` is the chance that they win exactly n."""
    p_band: dict[str, dict[str, float]]
    """Each objective's chance of each band."""


class BestTeams(TypedDict):
    expected_worth: Teams | None
    p_all: Teams | None


class Best(Totals):
    teams: BestTeams
    """The teams for each figure; for `p_all`, null if it is 0. Units that would add nothing are left out."""


class ThresholdOdds(Totals):
    thresholds: dict[str, int]


class Proposal(ThresholdOdds):
    feel: str
    reached: bool
    """Whether the thresholds give the feel; for a number, within 10 points."""
    opposition: dict[str, list[int]]
    """New CP for each objective's opposition."""
    by_rule_of_thumb: ThresholdOdds
    """Thresholds that sum to about 90% of the roster's CP for a likely success, 100% for hard choices."""


class Tuning(ThresholdOdds):
    roster_cp: int
    rule_of_thumb: str
    """What it says of the present `thresholds`, whose best figures stand beside them."""
    proposals: list[Proposal]
    """One for each feel."""


class _InHand(Odds):
    available_cp: int
    """The CP in hand."""
    cp_for_sweep: int
    """The CP that make every objective certain, if they come in single points."""
    recruits: dict[str, Totals] | None
    """What each recruit alone adds to the best figures. Null if that is too large to work out."""


class Outlook(_InHand):
    """The forecast during a battle."""

    best: Best | None
    """Null after the lock, or if it is too large to work out."""


class Figures(_InHand):
    """The forecast of a scenario."""

    best: Best
    """The highest figures that the available units can reach."""
    tuner: Tuning | None
    """For the roster and the expected roster, less the unavailable. Null with no units, or if too large."""
