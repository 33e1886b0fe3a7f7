"""A Control Points scenario, as its file has it."""

import re
from collections.abc import Iterator
from typing import Annotated, Self

from pydantic import AfterValidator, BeforeValidator, Field, PlainSerializer, model_validator

from wartable.core.cast import CP as CP
from wartable.core.cast import MAX_CP as MAX_CP
from wartable.core.cast import Blurb as Blurb
from wartable.core.cast import Portrait as Portrait
from wartable.core.errors import Fault, Location
from wartable.core.model import Keyword, Model, Name, OneOrMore, Whole
from wartable.core.outcome import Lasting
from wartable.core.scenario import Entry, Named, located, repeated_names, unknown_name
from wartable.core.words import agreeing, fold, quote
from wartable.foes.scenario import Pc, ScenarioWithFoes
from wartable.systems.control_points.rules.die import D6, Die
from wartable.systems.control_points.rules.feel import Feel
from wartable.systems.control_points.rules.results import Bands

MAX_OBJECTIVES = 30
MAX_UNITS = 200
MAX_OPPONENTS = 50
MAX_THRESHOLD = 100_000


def _one_team(value: object) -> object:
    if isinstance(value, list | tuple):
        raise ValueError("a unit is in one team at most. Name one objective, with no brackets.")
    return value


def _known_blanks(prompt: str) -> str:
    if not prompt:
        raise ValueError("it is empty. Write it, or remove it.")
    for blank in re.findall(r"\{[^{}]*\}", prompt):
        if blank not in ("{a}", "{b}", "{objective}"):
            raise ValueError(
                f"{quote(blank)} is not a blank that can be filled. Use {{a}}, {{b}} or {{objective}}."
            )
    return prompt


Threshold = Annotated[Whole, Field(ge=0, le=MAX_THRESHOLD)]
Worth = Annotated[float, Field(ge=0, le=1000), PlainSerializer(lambda n: int(n) if n == int(n) else n)]
Story = Annotated[Blurb, AfterValidator(_known_blanks)]
Hint = Annotated[str, Field(max_length=60), AfterValidator(str.strip)]
Team = Annotated[Name | None, BeforeValidator(_one_team)]
ObjectiveNames = Annotated[OneOrMore[Name], Field(max_length=MAX_OBJECTIVES)]


class Status(Keyword):
    AVAILABLE = "available"
    UNAVAILABLE = "unavailable"
    TO_RECRUIT = "to_recruit"


class Thresholds(Keyword):
    SHOWN = "shown"
    HINTED = "hinted"
    HIDDEN = "hidden"


class HouseRules(Model):
    thresholds: Thresholds = Thresholds.SHOWN
    """What the players are told of a threshold before its reveal (C9)."""


class Opponent(Lasting, Named):
    cp: CP = 1


class Objective(Entry):
    about: Blurb = ""
    """What is at stake, for the players to read."""
    threshold: Threshold | None = None
    """The CP to beat. Give this or `opposition`, not both."""
    opposition: Annotated[tuple[Opponent, ...], Field(max_length=MAX_OPPONENTS)] = ()
    """Those who hold the objective. Their CP add up to its threshold."""
    worth: Worth = 1
    """Its weight in expected worth."""
    die: Die | None = None
    """In place of the scenario's."""
    hint: Hint = ""
    """The word that players get when thresholds are hinted, in place of the stock one."""
    setbacks: Annotated[OneOrMore[Story], Field(max_length=20)] = ()
    """What may go wrong here, offered before the stock ones, with the same blanks as `prompts`."""

    @model_validator(mode="after")
    def _one_way_to_a_threshold(self) -> Self:
        if self.threshold is None and not self.opposition:
            raise ValueError(f"{quote(self.name)} needs a threshold, or a list of opposition. Add one.")
        if self.threshold is not None and self.opposition:
            raise ValueError(
                f"{quote(self.name)} has both a threshold and a list of opposition, "
                "whose CP add up to its threshold. Keep one."
            )
        return self


class Unit(Lasting, Named):
    """An ally or a resource."""

    cp: CP = 1
    about: Blurb = ""
    """A line for the card, which the players read."""
    portrait: Portrait = ""
    """The name of a picture for its card."""
    resource: bool = False
    """A thing, not a person: prompts give it no lines to speak."""
    status: Status = Status.AVAILABLE
    team: Team = None
    """The objective that it is pencilled onto."""
    tied_to: ObjectiveNames = ()
    """The only objective that it will go to, or a list of them."""
    barred_from: ObjectiveNames = ()
    """An objective that it will not go to, or a list of them."""

    def objection(self, objective: str) -> str | None:
        """Why it cannot go to an objective (C11), if it cannot."""
        if fold(objective) in map(fold, self.barred_from):
            return f"{agreeing(self.name, 'is')} barred from {objective}."
        if self.tied_to and fold(objective) not in map(fold, self.tied_to):
            ties = " or ".join(self.tied_to)
            return f"{agreeing(self.name, 'is')} tied to {ties}, and cannot go to {objective}."
        return None


class ControlPoints(ScenarioWithFoes):
    die: Die = D6
    """Added to each threshold: one die such as `d6` (the default) or `d4-1`, a list of faces, or `none`."""
    house_rules: HouseRules = HouseRules()
    bands: Bands = Bands()
    """How far short each band begins. Less is a setback."""
    objectives: Annotated[tuple[Objective, ...], Field(min_length=1, max_length=MAX_OBJECTIVES)]
    roster: Annotated[tuple[Unit, ...], Field(max_length=MAX_UNITS)] = ()
    """The units on the table from the start. One may be written as its name alone."""
    expected_roster: Annotated[tuple[Unit, ...], Field(max_length=MAX_UNITS)] = ()
    """Units that the players will probably think of. GM only. One that is also in `roster` counts once."""
    cp_per_step: Annotated[Whole, Field(ge=1, le=50)] = 2
    """The spare CP that give a step of advantage when an objective is played out (W2)."""
    feel: Feel | None = None
    """The tuner's aim: `success likely`, `hard choices`, or a chance of winning all, such as `60%` (also `60`
    or `0.6`). By default, both words.
    """
    party: Annotated[tuple[Pc, ...], Field(max_length=50)] = ()
    """The PCs, whose players may join by phone."""
    prompts: Annotated[OneOrMore[Story], Field(max_length=200)] = ()
    """Your own prompts, dealt before the stock ones. `{a}` and `{b}` become teammates, and `{objective}` its
    name. One with no `{b}` goes to an ally who is alone.
    """

    def faults(self) -> Iterator[Fault]:
        yield from repeated_names(located(self.objectives, "objectives"), "an objective")
        yield from repeated_names(located(self.party, "party"), "a PC")
        for key, units in (("roster", self.roster), ("expected_roster", self.expected_roster)):
            yield from repeated_names(located(units, key), "a unit")
            for index, unit in enumerate(units):
                yield from self._unit_faults(unit, (key, index))

    def _unit_faults(self, unit: Unit, at: Location) -> Iterator[Fault]:
        names = {fold(objective.name): objective.name for objective in self.objectives}
        team = (unit.team,) if unit.team else ()
        for key, named in (("team", team), ("tied_to", unit.tied_to), ("barred_from", unit.barred_from)):
            for name in named:
                yield from unknown_name(name, names.values(), "objective", (*at, key))
        for name in unit.tied_to:
            if fold(name) in map(fold, unit.barred_from):
                message = f"{unit.name} cannot be both tied to and barred from {quote(name)}. Keep one."
                yield Fault((*at, "barred_from"), message)
        if unit.team and unit.status is Status.UNAVAILABLE:
            message = (
                f"{agreeing(unit.name, 'is')} unavailable, so can have no team. Remove it, or the status."
            )
            yield Fault((*at, "team"), message)
        elif unit.team and fold(unit.team) in names and (objection := unit.objection(unit.team)):
            yield Fault((*at, "team"), f"{objection} Choose another team.")
