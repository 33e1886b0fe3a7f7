"""The fields of a Moshpit's views."""

from typing_extensions import TypedDict

from wartable.foes.view_types import GmFights, PlayersFights
from wartable.systems.moshpit.rules.house_rules import RoadAppliesTo, TougherChoice
from wartable.systems.moshpit.rules.scenario import Backdrop
from wartable.systems.moshpit.rules.state import Custody, How, Phase


class RollView(TypedDict):
    face: int
    modifier: int


class EncounterView(TypedDict):
    name: str
    """As written."""
    text: str
    """With its numbers rolled."""
    title: str
    """The same, but with a singular after a roll of 1."""
    row: int | None
    """Its number on the table, if it is a row."""
    opener: bool
    event: bool
    clears: int
    """How many encounters it counts for."""
    round: int
    """The round of it that is being played."""
    roll: RollView | None
    """The d4 that brought it, if one did."""
    read_aloud: str
    preferred_by: list[str]
    """The PCs who would keep it rather than take a tougher row."""


class WrittenDice(TypedDict):
    written: str
    sizes: list[int]


class GmEncounterView(EncounterView):
    notes: str
    ransom: str | None
    dice: list[WrittenDice]
    """The dice in its name."""
    leaves: int
    """The encounters left if it is cleared now."""


class OpenerView(TypedDict):
    name: str
    read_aloud: str
    preferred_by: list[str]


class GmOpenerView(OpenerView):
    road: int
    rounds: str | None
    notes: str


class TougherView(TypedDict):
    row: int
    alias: str
    clears: int
    preferred_by: list[str]


class GmTougherView(TougherView):
    name: str


class PassedView(TypedDict):
    text: str
    opener: bool
    event: bool
    clears: int
    rounds: int
    how: How


class EarlierObjective(TypedDict):
    objective: str
    reached: bool


class PcView(TypedDict):
    name: str
    down: bool


class HitView(TypedDict):
    round: int
    who: str | None
    what: str


class PrisonerView(TypedDict):
    number: int
    name: str
    ransom: int
    status: Custody


class RowView(TypedDict):
    row: int
    label: str
    name: str
    event: bool
    unique: bool
    notes: str
    met: bool
    gone: bool


class RowInReach(TypedDict):
    face: int
    row: int
    name: str


class GivenUp(TypedDict):
    cleared: int
    rounds: int


class HouseRulesView(TypedDict):
    tougher_choice: TougherChoice
    round_divisor: float
    road_applies_to: RoadAppliesTo
    deadline: int | None
    stray_fire: str | None


class StrayDie(TypedDict):
    hits: int
    sides: int


class OutcomeView(TypedDict):
    through: bool
    in_time: bool
    dead: bool
    rounds: int
    prisoners: list[str]
    """Those still held."""
    gone: list[str]
    """The rows that are gone."""


class _Shared(TypedDict):
    phase: Phase
    objective: str
    earlier_objectives: list[EarlierObjective]
    """Those before the present one."""
    round: int
    """The rounds gone by, those counted in the present fight included."""
    deadline: int | None
    """Null if there is none."""
    rounds_to_deadline: int | None
    """Null if there is none."""
    late: bool
    """Whether the deadline is missed."""
    reached: bool
    """Whether the party got through."""
    dead: bool
    """Whether the party fell."""
    encounters_left: int | None
    """Null until the opener ends. It counts one that is being fought."""
    next_modifier: int | None
    """What the next d4 gets; in a fight, if it ends in this round."""
    track: list[PassedView]
    """The encounters behind the party."""
    party: list[PcView]
    stray_fire: list[HitView]
    """The hits in this encounter or the last."""
    prisoners: list[PrisonerView]
    coin: str
    backdrop: Backdrop


class PlayersView(_Shared, PlayersFights):
    encounter: EncounterView | None
    openers: list[OpenerView]
    tougher: list[TougherView]


class GmView(_Shared, GmFights):
    encounter: GmEncounterView | None
    """The present one. Null between fights."""
    openers: list[GmOpenerView]
    """Those on offer, while `opening`."""
    tougher: list[GmTougherView]
    """The rows on offer in place of the one rolled."""
    table: list[RowView]
    reach: list[RowInReach]
    """The row for each face of the next d4."""
    modifier_reason: str | None
    """Where the next modifier came from."""
    count_reason: str | None
    """Where the count of encounters came from."""
    gives_up: GivenUp | None
    """Between fights, the encounters and rounds that a new objective would waste."""
    house_rules: HouseRulesView
    """The switches in force."""
    stray_die: StrayDie | None
    """The highest face that hits, and the size of the die."""
    final_scene: str
    outcome: OutcomeView | None
    """Null until the end."""
