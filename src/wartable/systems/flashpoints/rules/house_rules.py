"""The house rules that a scenario can set."""

from typing import Annotated

from pydantic import BeforeValidator, Field

from wartable.core.model import Keyword, Model, OrNone, Whole


class Ties(Keyword):
    STALEMATE = "stalemate"
    REROLL = "reroll"
    BOTH_LOSE = "both_lose"


class Resolution(Keyword):
    SIMULTANEOUS = "simultaneous"
    SEQUENTIAL = "sequential"


class RaiseDeadOn(Keyword):
    DESTROY = "destroy"
    WIN = "win"


def die_as_number(die: object) -> object:
    """`d12` is 12."""
    return die.strip().lower().removeprefix("d") if isinstance(die, str) else die


class HouseRules(Model):
    largest_die: OrNone[Annotated[Whole, Field(ge=2, le=1000), BeforeValidator(die_as_number)]] = None
    """No die is larger than this, whatever the Power (F7). `none` lifts the cap."""
    raise_dead_on: RaiseDeadOn = RaiseDeadOn.DESTROY
    """What earns a gain of Power (F14)."""
    zones_of_control: bool = False
    """Entering a hex next to an enemy ends a move (F23)."""
    ranged_flashpoints: bool = True
    """Shooting has flashpoints too (F26)."""
    flashpoints_persist: bool = False
    """A melee that goes on keeps its flashpoint until the PCs play it (F27)."""
    scene_difficulty: bool = False
    """Scenes are easier or harder by the gap between the dice (F32)."""
    ties: Ties = Ties.STALEMATE
    """What equal rolls do (F34)."""
    resolution: Resolution = Resolution.SIMULTANEOUS
    """Whether losses land together or one combat at a time (F37)."""
    avoid_repeats: bool = False
    """A flashpoint that the PCs have played does not come up again while others are left (F27)."""
