"""The commands with which the GM revises a card, an objective or the die, and their events."""

from collections.abc import Mapping
from typing import Annotated, TypeVar

from pydantic import Field

from wartable.core.errors import Refusal
from wartable.core.model import Name, Text, Whole
from wartable.core.play import Command, Event, Play, PublicEvent
from wartable.core.renaming import MAX_FORMER
from wartable.core.words import fold, listing, sentence
from wartable.systems.control_points.rules.die import Die, describe
from wartable.systems.control_points.rules.hints import hint_for
from wartable.systems.control_points.rules.roster import Card, refuse_a_twin
from wartable.systems.control_points.rules.scenario import (
    MAX_CP,
    MAX_OBJECTIVES,
    Blurb,
    Hint,
    Objective,
    Threshold,
    Thresholds,
    Unit,
    Worth,
)
from wartable.systems.control_points.rules.state import Bonus, State

MAX_BONUSES = 20
T = TypeVar("T")


class AllyRevised(Event[State], stored_as="ally_revised"):
    unit: Unit

    def apply(self, state: State) -> State:
        return state.with_unit(self.unit)

    def line(self, state: State) -> str:
        return self.public_line(state) or sentence(f"The GM changes the notes on {self.unit.name}")

    def public_line(self, state: State) -> str | None:
        unit, before = self.unit, state.units[self.unit.name]
        if unit.cp != before.cp:
            return f"{unit.name} will now count for {unit.cp} CP, not {before.cp}."
        is_same = unit.but(notes=before.notes) == before
        return None if is_same else sentence(f"There is a new card for {unit.name}")


class AllyRenamed(PublicEvent[State], stored_as="ally_renamed"):
    who: str
    name: str

    def apply(self, state: State) -> State:
        was, now = self.who, self.name

        def rekeyed(by_name: Mapping[str, T]) -> dict[str, T]:
            return {now if name == was else name: each for name, each in by_name.items()}

        cast = dict(state.cast)
        if member := cast.pop(fold(was), None):  # ties find it by its old name
            cast[fold(now)] = member.but(name=now, also_called=member.names)
        former = (*state.former_names.get(was, ()), was)
        return state.but(
            units=rekeyed({**state.units, was: state.units[was].but(name=now)}),
            expected=tuple(each for each in state.expected if fold(each.name) != fold(was)),
            recruits=frozenset(now if name == was else name for name in state.recruits),
            cast=cast,
            remembered=rekeyed(state.remembered),
            former_names=rekeyed({**state.former_names, was: (former[0], *former[1:][1 - MAX_FORMER :])}),
        )

    def line(self, state: State) -> str:
        return sentence(f"{self.who} will now be called {self.name}")


class BonusGiven(PublicEvent[State], stored_as="bonus_given"):
    objective: str
    cp: int
    why: str

    def apply(self, state: State) -> State:
        given = (*state.bonuses.get(self.objective, ()), Bonus(self.cp, self.why))
        return state.but(bonuses={**state.bonuses, self.objective: given})

    def line(self, state: State) -> str:
        return f"{self.cp:+} CP at {self.objective}" + (f": {self.why}" if self.why else ".")


class ObjectiveSet(Event[State], stored_as="objective_set"):
    """An objective is added, or replaces the one of its name."""

    objective: Objective

    def apply(self, state: State) -> State:
        return state.but(objectives={**state.objectives, self.objective.name: self.objective})

    def line(self, state: State) -> str:
        return self._told(state, Thresholds.SHOWN) or sentence(f"The GM revises {self.objective.name}")

    def public_line(self, state: State) -> str | None:
        return self._told(state, state.thresholds)

    def _told(self, state: State, thresholds: Thresholds) -> str | None:
        name = self.objective.name
        facts = _facts(self.apply(state), name, thresholds)
        if name not in state.objectives:
            return f"A new objective, {name}: {listing(facts)}."
        news = [fact for fact in facts if fact not in _facts(state, name, thresholds)]
        return f"The GM revises {name}: {listing(news)}." if news else None


def _facts(state: State, name: str, thresholds: Thresholds) -> list[str]:
    facts = [f"worth {state.objectives[name].worth:g}", describe(state.die_for(name))]
    if thresholds is Thresholds.SHOWN:
        return [f"threshold {state.threshold(name)}", *facts]
    return [f"“{hint_for(state, name)}”", *facts] if thresholds is Thresholds.HINTED else facts


class ObjectiveDropped(PublicEvent[State], stored_as="objective_dropped"):
    objective: str

    def apply(self, state: State) -> State:
        def freed(unit: Unit) -> Unit:
            return unit.but(
                team=None if unit.team == self.objective else unit.team,
                tied_to=tuple(name for name in unit.tied_to if name != self.objective),
                barred_from=tuple(name for name in unit.barred_from if name != self.objective),
            )

        return state.but(
            objectives={name: each for name, each in state.objectives.items() if name != self.objective},
            bonuses={name: each for name, each in state.bonuses.items() if name != self.objective},
            units={name: freed(unit) for name, unit in state.units.items()},
            expected=tuple(map(freed, state.expected)),
        )

    def line(self, state: State) -> str:
        return sentence(f"The GM calls off {self.objective}")


class Announced(PublicEvent[State], stored_as="announced"):
    die: Die
    thresholds: Thresholds

    def apply(self, state: State) -> State:
        return state.but(die=self.die, thresholds=self.thresholds)

    def line(self, state: State) -> str:
        return f"The GM announces {describe(self.die)}, with thresholds {self.thresholds}."


class ReviseAlly(Card, verb="revise_ally"):
    """Changes a card. `[]` lifts a tie or a bar."""

    overrides = True
    who: Name
    name: Name | None = None
    """A new name. A war or a campaign still knows it for the same ally."""

    def resolve(self, play: Play[State]) -> None:
        state, before = play.state, play.state.unit(self.who)
        unit, name = self.written_on(before, state), self.name or before.name
        if unit.team and (unit.cp != before.cp or name != before.name):
            state.unrevealed(unit.team)
        if fold(name) != fold(before.name):
            refuse_a_twin(state, name)
            if any(fold(each.name) == fold(name) for each in state.still_expected):
                raise Refusal(f"{name} is another card, not yet on the table. Add it, or use another name.")
        if unit != before:
            play.emit(AllyRevised(unit=unit))
        if name != before.name:
            play.emit(AllyRenamed(who=before.name, name=name))


class GiveBonus(Command[State], verb="give_bonus"):
    """Adds CP to a team, or takes them away."""

    overrides = True
    objective: Name
    cp: Annotated[Whole, Field(ge=-MAX_CP, le=MAX_CP)]
    why: Blurb = ""

    def resolve(self, play: Play[State]) -> None:
        name = play.state.unrevealed(self.objective).name
        if len(play.state.bonuses.get(name, ())) >= MAX_BONUSES:
            raise Refusal(f"{name} has {MAX_BONUSES} bonuses already. Revise its threshold instead.")
        if self.cp:
            play.emit(BonusGiven(objective=name, cp=self.cp, why=self.why))


class Terms(Command[State]):
    """A command that may give any of an objective's terms."""

    overrides = True
    threshold: Threshold | None = None
    worth: Worth | None = None
    die: Die | None = None
    about: Blurb | None = None
    hint: Hint | None = None
    notes: Text | None = None

    def given(self) -> dict[str, object]:
        return {key: value for key in Terms.model_fields if (value := getattr(self, key)) is not None}


class AddObjective(Terms, verb="add_objective"):
    """Adds an objective."""

    name: Name
    threshold: Threshold

    def resolve(self, play: Play[State]) -> None:
        if fold(self.name) in map(fold, play.state.objectives):
            raise Refusal(f"There is already an objective called {self.name}.")
        if len(play.state.objectives) >= MAX_OBJECTIVES:
            raise Refusal(f"A battle has {MAX_OBJECTIVES} objectives at most.")
        play.emit(ObjectiveSet(objective=Objective.model_validate({"name": self.name, **self.given()})))


class ReviseObjective(Terms, verb="revise_objective"):
    """Changes an objective. A new threshold replaces the opposition."""

    objective: Name

    def resolve(self, play: Play[State]) -> None:
        before = play.state.unrevealed(self.objective)
        revised = before.but(**self.given())
        if self.threshold == play.state.threshold(before.name):
            revised = revised.but(threshold=before.threshold)
        elif self.threshold is not None:
            revised = revised.but(opposition=())  # it no longer adds up to the threshold
        if revised != before:
            play.emit(ObjectiveSet(objective=revised))


class SetThresholds(Command[State], verb="set_thresholds"):
    """Revises several in one step, as the tuner does."""

    overrides = True
    thresholds: Annotated[dict[Name, Threshold], Field(max_length=MAX_OBJECTIVES)]
    """Such as `{"Gate": 5, "Tower": 3}`."""

    def resolve(self, play: Play[State]) -> None:
        for objective, threshold in self.thresholds.items():
            ReviseObjective(objective=objective, threshold=threshold).resolve(play)


class DropObjective(Command[State], verb="drop_objective"):
    """Calls an objective off, and lifts ties to it."""

    overrides = True
    objective: Name

    def resolve(self, play: Play[State]) -> None:
        name = play.state.unrevealed(self.objective).name
        if len(play.state.objectives) == 1:
            raise Refusal(f"{name} is the only objective, and a battle needs one.")
        play.emit(ObjectiveDropped(objective=name))


class Announce(Command[State], verb="announce"):
    """Changes the die, before the first reveal (C5), or what players are told of thresholds (C9)."""

    overrides = True
    die: Die | None = None
    thresholds: Thresholds | None = None

    def resolve(self, play: Play[State]) -> None:
        state = play.state
        die, thresholds = state.die if self.die is None else self.die, self.thresholds or state.thresholds
        if die != state.die and state.reveals:
            raise Refusal("The die has been rolled already. Give a remaining objective its own instead.")
        if (die, thresholds) != (state.die, state.thresholds):
            play.emit(Announced(die=die, thresholds=thresholds))
