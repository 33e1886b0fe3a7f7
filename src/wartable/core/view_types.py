"""The fields that the referee adds to every system's views."""

from typing import NotRequired

from pydantic import ConfigDict, with_config
from typing_extensions import TypedDict

from wartable.core.outcome import Result


@with_config(ConfigDict(extra="allow"))
class CommandJson(TypedDict):
    """A command as it is sent: the verb, with that command's own keys beside it."""

    do: str


class OuterBattle(TypedDict):
    system: str
    title: str
    progress: str
    """How far it has got, such as `Turn 3`."""


class PendingView(TypedDict):
    text: str
    """What is waiting, and on whom."""
    button: str | None
    """The label of the obvious next step, if there is one."""
    command: CommandJson | None
    """The command that takes that step."""


PlayableWay = TypedDict("PlayableWay", {"as": str, "title": str | None})
"""A system to play a part out in, and the title of the prepared battle, or null if one would be made up."""


class Playable(TypedDict):
    what: str
    """The name to give to `open_battle`."""
    title: str
    ways: list[PlayableWay]
    """The systems in which it can be played (`as`), each with the `title` of a prepared battle, or null."""
    advantage: int
    """The steps of advantage that the party would start with; below 0, against it."""
    why: str
    """Where that advantage comes from."""


class PlayersLogLine(TypedDict):
    when: str
    """How far the battle had got."""
    text: str


class BlowLine(TypedDict):
    step: int
    text: str


class GmLogLine(PlayersLogLine):
    step: int
    """The step that it belongs to, as `rewind` takes it."""
    override: bool
    """Whether the GM overruled the rules."""
    blows: NotRequired[list[BlowLine]]
    """The blows of a fight that are folded into it."""


class SetAsideLine(TypedDict):
    id: int
    """What to give to `take_up`."""
    words: str
    """Where it starts and how it ends."""
    steps: int


class CommonView(TypedDict):
    system: str
    title: str
    within: list[OuterBattle]
    """The battles around this one, from the outermost."""
    log_length: int
    """The number of lines in the whole log."""


class CommonPlayersView(CommonView):
    log: list[PlayersLogLine]
    """The last lines of the players' log."""


class NextSteps(TypedDict):
    pending: PendingView
    """What is waiting, and the obvious next step."""
    result: Result | None
    """The result for the party, or null while it is open."""
    playable: list[Playable]
    """The scenes, objectives or next battle that `open_battle` can play out now."""


class CommonGmView(CommonView, NextSteps):
    notes: str
    """The scenario's notes."""
    without_the_party: str
    """How it ends if the PCs stay out."""
    log: list[GmLogLine]
    """The last lines of the GM's log."""
    step: int
    """The number of steps in force."""
    steps: int
    """The number of steps, with those that are undone and can be redone."""
    set_aside: list[SetAsideLine]
    """The lines of play that were undone and then replaced."""
