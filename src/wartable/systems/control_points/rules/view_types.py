"""The fields of a Control Points battle's views."""

from typing_extensions import TypedDict

from wartable.foes.view_types import GmFights, PlayersFights
from wartable.systems.control_points.rules.results import Result
from wartable.systems.control_points.rules.scenario import Status, Thresholds
from wartable.systems.control_points.rules.state import Fate, Phase


class DieView(TypedDict):
    written: str | list[int]
    """As in a scenario."""
    words: str
    """To announce it by."""
    faces: list[int]
    """What each face adds."""


class CardView(TypedDict):
    name: str
    cp: int
    about: str
    portrait: str | None
    resource: bool
    status: Status
    fate: Fate | None
    """Null unless it is marked."""
    team: str | None
    tied_to: list[str]
    barred_from: list[str]


class GmCardView(CardView):
    notes: str
    also_called: list[str]
    """Its other names, if it is of the cast."""
    face_down: bool
    """Whether it is of the cast, and has yet to be remembered."""


class RememberedView(TypedDict):
    name: str
    by: str | None


class OpponentView(TypedDict):
    name: str
    cp: int


class GmOpponentView(OpponentView):
    notes: str


class BonusView(TypedDict):
    cp: int
    why: str


class _Objective(TypedDict):
    face: int | None
    """The roll. Null until it is rolled, and if it is settled, as the next three are."""
    added: int | None
    """What the roll added to the threshold."""
    margin: int | None
    """The CP less the final threshold."""
    band: Result | None
    """The result that the margin suggests; never `costly_success`."""
    result: Result | None
    """Null until it is revealed, as the next three are."""
    won: bool | None
    """Whether the result is a success, costly or not."""
    last_word: str | None
    """The GM's line for the players."""
    prompt: str | None
    """The question that was dealt for the table."""
    name: str
    about: str
    worth: float
    die: DieView
    team: list[str]
    bonuses: list[BonusView]
    cp: int
    """The team's CP, with its bonuses."""
    hint: str | None
    """Null unless thresholds are hinted."""


class ObjectiveView(_Objective):
    threshold: int | None
    range: list[int] | None
    opposition: list[OpponentView] | None


class GmObjectiveView(_Objective):
    threshold: int
    """Null for players while it is secret, as `range` and `opposition` are."""
    range: list[int]
    """The least and the most that the final threshold can be."""
    opposition: list[GmOpponentView]
    notes: str
    setback: str | None
    """The one on offer, if there is one."""


class ProposalView(TypedDict):
    name: str
    about: str
    by: str | None


class GmProposalView(ProposalView):
    might_be: list[str]
    """The face-down cards that it may mean."""


class PcView(TypedDict):
    name: str


class BandsView(TypedDict):
    failure: int
    disaster: int


class _Shared(TypedDict):
    phase: Phase
    die: DieView
    thresholds: Thresholds
    """The C9 switch."""
    has_cast: bool
    """Whether a cast was brought. The players are not told how many."""
    remembered: list[RememberedView]
    """The cards of the cast that have been turned over, in order."""
    party: list[PcView]
    revealed: list[str]
    """Objectives' names, in the order of their reveals."""
    won: list[str]
    """Those of them that were won."""
    worth_won: float
    """The worth won so far."""
    worth: float
    """The worth of all objectives."""


class PlayersView(_Shared, PlayersFights):
    objectives: list[ObjectiveView]
    roster: list[CardView]
    proposals: list[ProposalView]


class GmView(_Shared, GmFights):
    objectives: list[GmObjectiveView]
    roster: list[GmCardView]
    proposals: list[GmProposalView]
    expected_roster: list[GmCardView]
    """Those who are not yet on the table."""
    feel: str | None
    """The tuner's aim, if the scenario gives one."""
    bands: BandsView
