"""The fields of the players' view and of the GM's."""

from enum import StrEnum
from typing import Annotated, Literal, NotRequired

from pydantic import GetPydanticSchema
from typing_extensions import TypedDict

from wartable.foes.view_types import GmFights, PlayersFights
from wartable.systems.flashpoints.rules.abilities import CombatKind
from wartable.systems.flashpoints.rules.combats import SettledBy
from wartable.systems.flashpoints.rules.hexes import Hexes, Shifted
from wartable.systems.flashpoints.rules.house_rules import HouseRules
from wartable.systems.flashpoints.rules.orders import Verb
from wartable.systems.flashpoints.rules.phases import Phase
from wartable.systems.flashpoints.rules.terrain import Look
from wartable.systems.flashpoints.rules.units import Emblem, Load, Status


def _json_of(source: type[StrEnum | HouseRules]) -> GetPydanticSchema:
    """Gives a field the schema of `source`, while its value stays plain JSON for users of the Python API."""
    return GetPydanticSchema(lambda _, handler: handler.generate_schema(source))


Difficulty = Literal["much harder", "harder", "even", "easier", "much easier"]


class ScaleView(TypedDict):
    hex: str | None
    turn: str | None


class TerrainView(TypedDict):
    name: str
    slow: bool
    height: int
    impassable: bool
    fortified: bool
    """Whether it is a rampart (G3)."""
    hole: bool
    color: str | None
    look: Annotated[str, _json_of(Look)]
    effects: str
    """What it does, in a few words."""
    notes: NotRequired[str]
    """GM only."""


class LabelView(TypedDict):
    name: str
    at: str
    hidden: NotRequired[bool]
    """GM only."""
    notes: NotRequired[str]
    """GM only."""


class PictureView(TypedDict):
    """The GM's own picture, placed as in the scenario."""

    name: str
    width: float
    x: float
    y: float


class MapView(TypedDict):
    hexes: Annotated[str, _json_of(Hexes)]
    shifted: Annotated[str, _json_of(Shifted)]
    grid: list[str]
    """A row of symbols for each row of hexes."""
    legend: dict[str, TerrainView]
    """The terrain of each symbol in the grid."""
    labels: list[LabelView]
    """Players get none that is hidden."""
    picture: PictureView | None


class SideView(TypedDict):
    name: str
    color: str
    pattern: int
    """Which pattern its counters have."""
    party: bool
    """Whether the PCs act for it or for an ally."""
    power: int
    """The total of its troops, with those that withdrew. For players, only known units count."""
    start_power: int
    """The same total if it had lost nothing."""
    broken: bool
    garrison: bool
    """Whether the ramparts are its own."""


class GmSideView(SideView):
    breaks_at: int | None
    """The Power at or below which it breaks."""
    allies: list[str]
    notes: str


class MoverView(TypedDict):
    name: str
    at: str | None
    """Its hex, or null if it is off the map."""
    abilities: list[str]


class UnitView(MoverView):
    side: str
    type: str | None
    emblem: Annotated[str, _json_of(Emblem)]
    power: int
    """0 if it is destroyed or fleeing."""
    start_power: int
    speed: int
    status: Annotated[str, _json_of(Status)]
    structure: bool
    """Whether it is a structure (G1)."""
    climbs: bool
    """Whether it has ladders, or the like."""
    fell_at: str | None
    """Where it was destroyed, if that was in this turn."""


class OrderView(TypedDict):
    order: Annotated[str, _json_of(Verb)]
    at: str | None
    """The hex to go to or to guard."""
    unit: str | None
    """The unit to hunt."""
    until: int | None
    """The turn in which the next order takes over."""


class GmUnitView(UnitView):
    tags: list[str]
    hidden: bool
    orders: str
    """As a GM writes them."""
    plan: list[OrderView]
    """Its orders, part by part."""
    notes: str
    moved: bool
    """Whether it has moved in this turn."""
    target: str | None
    """The unit that it aims at."""


class PcView(MoverView):
    load: Annotated[str, _json_of(Load)]
    speed: int
    down: bool
    moved: bool
    """Whether the PC has moved in this turn."""


class GmPcView(PcView):
    notes: str


class SceneView(TypedDict):
    name: str
    hook: str
    """To read aloud."""
    goal: str
    rounds: int
    """The rounds on its clock, or 0."""
    round: int
    """The rounds counted so far."""
    difficulty: Difficulty | None
    """Only under `scene_difficulty` (F32)."""
    outcome: str | None
    """The text for its success or failure, once it has been played."""


class GmSceneView(SceneView):
    success: str
    failure: str
    notes: str
    side: str
    """The side whose table it is on."""
    row: int
    """Its row in that table, from 1."""
    known: bool
    """Whether a PC has reached it."""


class ResultView(TypedDict):
    by: Annotated[str, _json_of(SettledBy)]
    winner: str | None
    """Null for a tie."""
    dice: list[int]
    """The faces rolled, if any were."""


class OddsView(TypedDict):
    win: float
    tie: float
    loss: float


class CombatFields(TypedDict):
    units: list[str]
    """Its two units. Every list that has a value for each unit is in this order."""
    kind: Annotated[str, _json_of(CombatKind)]
    die_sizes: list[int]
    """Each unit's die, after modifiers."""
    reasons: list[str]
    """Where each die's size comes from."""
    stakes: list[int]
    """The Power that each would lose by a defeat."""
    destroyed_if_it_loses: list[bool]
    flashpoint_at: list[str]
    """The hexes on which a PC reaches its flashpoint."""
    may_join: list[str]
    """The PCs who are there and have joined no scene in this turn."""
    joined: list[str]
    declined: list[str]
    """The PCs who stayed out or left."""
    helping: str | None
    """The unit that the PCs help, or would."""
    result: ResultView | None


class CombatView(CombatFields):
    scene: SceneView | None
    """Its flashpoint. For players it is null until a PC has reached it."""


class GmCombatView(CombatFields):
    scene: GmSceneView | None
    odds: OddsView
    """For the first unit."""
    doom_elsewhere: list[float]
    """Each unit's chance of being destroyed in its other combats."""
    warning: str | None
    """Says that a scene has too few or too many PCs (F30)."""


class EventView(TypedDict):
    name: str
    happened: int | None
    """The turn in which it did, or null."""
    countdown: int | None
    """The turns until it is due, at the earliest. Null if it is not waiting for a turn."""
    read_aloud: str
    """For players it is empty until the event has happened."""


class ArrivalView(TypedDict):
    name: str
    side: str
    at: str
    """A hex or an edge."""
    type: str | None
    emblem: Annotated[str, _json_of(Emblem)]
    power: int
    hidden: bool
    structure: bool
    climbs: bool


class GmEventView(EventView):
    known: bool
    """Whether the players see it coming."""
    cancelled: bool
    untold: bool
    """Whether it happened with none of its units fighting, so that the players were not told."""
    due: int | None
    """The turn at which the `countdown` ends."""
    warning: str | None
    """Says that it is due next turn as things stand, or may come by chance."""
    when: str
    """What it waits for, in words."""
    changes: list[str]
    """What it does, in words."""
    arrivals: list[ArrivalView]
    """The units that it brings. They are not among `units` until it has happened."""
    notes: str


class AimView(TypedDict):
    holds: list[str]
    """The hexes to be held."""
    turn: int | None
    """The turn at whose end they must be held, or to which the side must last."""


class BattleFields(TypedDict):
    pitch: str
    phase: Annotated[str, _json_of(Phase)]
    turn: int
    """From 1."""
    winners: list[str] | None
    """Null until `over`; then the sides that won, or `[]`."""
    scale: ScaleView
    """What a hex and a turn stand for."""
    map: MapView


class PlayersView(BattleFields, PlayersFights):
    sides: list[SideView]
    """Players get only those that they know of."""
    units: list[UnitView]
    """Players get none that is hidden."""
    party: list[PcView]
    events: list[EventView]
    """Players get those that have happened or are `known`, but none that is cancelled or `untold`."""
    combats: list[CombatView]
    """Empty during unit movement."""


class GmView(BattleFields, GmFights):
    ending: str | None
    """Why the battle is over."""
    lesson: str | None
    """The scenario's note for this turn and phase."""
    house_rules: Annotated[dict[str, str | int | bool | None], _json_of(HouseRules)]
    """As they now stand."""
    turn_limit: int
    victory: list[str]
    """The conditions of victory, in words."""
    aims: list[AimView]
    """The same conditions' places and times."""
    sides: list[GmSideView]
    units: list[GmUnitView]
    party: list[GmPcView]
    events: list[GmEventView]
    combats: list[GmCombatView]
    """Empty during unit movement."""
