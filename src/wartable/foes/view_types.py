"""What the views say of the game and of fights."""

from typing import Literal

from typing_extensions import TypedDict

from wartable.core.system import Json

Health = Literal["unhurt", "hurt", "bloodied", "down"]


class FoeView(TypedDict):
    """One creature."""

    name: str
    """No other foe in an open fight has it."""
    down: bool
    health: Health
    """It is bloodied at half of its hit points."""


class AttackView(TypedDict):
    name: str
    bonus: int | None
    """Null if it needs no roll to hit."""
    damage: str
    sizes: list[int]
    """Its dice: the d20, if it rolls to hit, and then those of its damage."""


class GmFoeView(FoeView):
    kind: str
    """The same for the creatures of one entry, which share all their numbers."""
    kind_name: str
    role: str
    rank: str | None
    ac: int | None
    hp: int
    max_hp: int
    boxes: bool
    """Whether its hit points are boxes of harm."""
    text: str
    """Its attacks and its trick, or its stat block, as Markdown."""
    attacks: list[AttackView]
    """Those in its text that can be rolled."""
    source: str
    """Where its numbers come from: fitted, own or bestiary."""
    notes: str
    tags: list[str]
    unique: bool
    from_round: int
    waiting: bool
    """Whether it has yet to arrive. Players are not told of it."""
    initiative: int | None


class TurnView(TypedDict):
    name: str
    who: list[str]
    """The PCs or the foes who act in it."""
    foes: bool
    """Whether it is the foes'."""


class GmTurnView(TurnView):
    initiative: int | None
    done: bool
    """Whether it has been taken in this round."""


class TrackView(TypedDict):
    successes: int
    successes_needed: int
    failures: int
    failures_allowed: int
    """So many lose it."""


class GmTrackView(TrackView):
    dc: int | None
    """Null in a game with no numbers."""


class EndingView(TypedDict):
    command: Json
    effect: str
    """What it does to the battle."""
    story: str


class OfferView(TypedDict):
    result: Literal["success", "failure"]
    why: str
    command: Json | None


class BlowView(TypedDict):
    who: str
    attack: str
    face: int | None
    """The d20, if it rolled to hit."""
    total: int | None
    damage: int
    damage_faces: list[int]


class SharedFightView(TypedDict):
    name: str
    """The scene's, or the encounter's as written."""
    title: str
    """For a heading, with any dice rolled."""
    round: int
    """The one that is being played, from 1."""
    rounds: int
    """Those on its clock, or 0 if it has none."""
    pcs: list[str]
    """Those who are in it and up."""
    read_aloud: str
    goal: str
    stakes: list[str]
    """What success and failure will do to the battle, in that order."""
    turn: TurnView
    """Whose it is."""


class FightView(SharedFightView):
    foes: list[FoeView]
    """Those who have arrived."""
    track: TrackView | None


class GmFightView(SharedFightView):
    id: str
    """What a command's `fight` may call it."""
    foes: list[GmFoeView]
    """In order of arrival, with those who are still to come."""
    track: GmTrackView | None
    notes: str
    order: list[GmTurnView]
    by_initiative: bool
    danger: str
    """What it really is for those in it: trivial, easy, fair, hard, deadly or beyond deadly."""
    meant: str
    """The danger that it was fitted for."""
    cost: float
    budget: float
    danger_reason: str
    fixed: bool
    """Whether there has been a blow or a round, so that the numbers stay."""
    remarks: list[str]
    """What the GM should know of the fitting, such as that nothing fits."""
    last_blow: BlowView | None
    next_round: Json | None
    """The command that counts a round, if one can be counted."""
    success: EndingView | None
    failure: EndingView | None
    offer: OfferView | None
    """The result, once the goal is met or lost. It is never taken unasked."""


class GameView(TypedDict):
    name: str
    title: str
    level: int | None
    levels: dict[str, int]
    """Of the PCs who have their own, by name in lower case."""
    rank_called: str | None
    """Null in a game with no numbers."""
    said: bool
    """Whether the GM has given the game, and a level if it needs one. If not, ask at the first fight."""


class PlayersFights(TypedDict):
    fights: list[FightView]
    """One for each scene or encounter that is being fought."""


class GmFights(TypedDict):
    fights: list[GmFightView]
    """One for each scene or encounter that is being fought."""
    game: GameView
