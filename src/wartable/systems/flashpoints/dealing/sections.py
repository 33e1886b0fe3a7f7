"""What a pack and a place say for Flashpoints, and how large a battle of each length is."""

from math import ceil
from typing import NamedTuple, Self

from pydantic import model_validator

from wartable.core.model import Keyword, Model, Name, Text, Whole
from wartable.dealing.inputs import DealInputs, Part
from wartable.dealing.pack import Choices, Troop
from wartable.systems.flashpoints.maps.landscapes import Landscape
from wartable.systems.flashpoints.rules.abilities import Ability
from wartable.systems.flashpoints.rules.armies import UnitType
from wartable.systems.flashpoints.rules.scenes import Flashpoint


class Size(NamedTuple):
    turns: int
    columns: int
    rows: int
    units: int
    """On each side, before the odds are met."""
    gap: int
    """The hexes from the attackers' front to the mark."""

    def turn_to_join(self, place: int, army: int) -> int:
        """The first three of an army fight at once, and the rest come in one after another.

        All at once, they would raise a dozen flashpoints and settle any battle in three turns.
        """
        return 1 + ceil(max(place - 2, 0) * max(self.turns - 3, 0) / max(army - 3, 1))


SIZES = {
    60: Size(3, 11, 7, 4, 2),
    120: Size(5, 13, 9, 5, 3),
    180: Size(6, 15, 9, 7, 3),
    240: Size(8, 17, 11, 8, 4),
}
"""For each length in minutes. A turn holds about one scene, and a scene takes about half an hour."""


class Aim(Keyword):
    HOLD = "hold"
    TAKE = "take"
    PROTECT = "protect"
    WRECK = "wreck"
    BEHEAD = "behead"
    HOLD_GATE = "hold_gate"
    BREAK_GATE = "break_gate"

    @property
    def is_defence(self) -> bool:
        return self in (Aim.HOLD, Aim.PROTECT, Aim.HOLD_GATE)


class Goal(Model):
    aim: Aim
    """What the party's side must do: `hold` or `take` the place's mark, `protect` or `wreck` something,
    `behead` the enemy, or in a siege `hold_gate` or `break_gate`.
    """
    who: Troop | None = None
    """What is protected or wrecked."""
    titles: Choices[Name]
    pitch: Text
    ending: Text = ""
    """What happens if it fails."""
    from_minutes: Whole = 0
    """A shorter battle leaves no time for it."""
    to_minutes: Whole = max(SIZES)
    """It is settled too soon for a longer one."""

    @model_validator(mode="after")
    def _has_its_prize(self) -> Self:
        if self.who is None and self.aim in (Aim.PROTECT, Aim.WRECK):
            raise ValueError(f"say what there is to {self.aim}, with 'who'.")
        return self


class PackSection(Model):
    abilities: Choices[Ability] = ()
    unit_types: Choices[UnitType] = ()
    breaker: Troop = Troop(name="Ram")
    """What the enemy brings to a gate. It counts as a ram."""
    ram: Troop = Troop(name="Ram")
    """What the party's side does."""
    goals: Choices[Goal] = ()
    scenes: Choices[Flashpoint] = ()
    """Dressing for the stock flashpoints, by name. Of several with one name, one is dealt."""


class PlaceSection(Model):
    landscape: Landscape
    aims: Choices[Aim] = (Aim.HOLD, Aim.TAKE, Aim.PROTECT, Aim.WRECK, Aim.BEHEAD)
    """Those of a pack's goals that suit it."""
    goals: Choices[Goal]
    scene: Flashpoint
    """The flashpoint of the first combat at its mark."""


FieldInputs = DealInputs[PackSection, PlaceSection]


def goal_of(inputs: FieldInputs) -> Goal:
    goals = (
        *inputs.place_section.goals,
        *(each for each in inputs.pack_section.goals if each.aim in inputs.place_section.aims),
    )
    return inputs.pick(
        Part.GOAL, [each for each in goals if each.from_minutes <= inputs.minutes <= each.to_minutes]
    )
