"""The commands with which the GM overrules the rules, and their events."""

from typing import Annotated

from pydantic import Field

from wartable.core.errors import Refusal
from wartable.core.model import Name, Whole
from wartable.core.play import Command, Event, Play, PublicEvent
from wartable.core.words import fold, listing, sentence
from wartable.systems.moshpit.rules.commands import MAX_ROUNDS
from wartable.systems.moshpit.rules.encounters import checking_for_the_end, encounter_of_row, encounter_with
from wartable.systems.moshpit.rules.events import meet
from wartable.systems.moshpit.rules.house_rules import MAX_CLOCK, HouseRules, RoadAppliesTo, TougherChoice
from wartable.systems.moshpit.rules.scenario import MAX_PARTY, Line, LineWithDice
from wartable.systems.moshpit.rules.state import Encounter, Phase, State

_UNDER_WAY = (Phase.OPENING, Phase.FIGHTING, Phase.BETWEEN)


class Override(Command[State]):
    overrides = True


class Adjusted(PublicEvent[State], stored_as="adjusted"):
    left: int | None = None
    clock: int | None = None
    modifier: int | None = None
    objective: str | None = None

    def apply(self, state: State) -> State:
        return state.but(**self.model_dump(exclude_none=True))

    def line(self, state: State) -> str:
        changes = [
            self.left is not None and f"the encounters left to {self.left}",
            self.clock is not None and f"the rounds gone by to {self.clock + state.counted}",
            self.modifier is not None and f"the next modifier to {self.modifier:+}",
            self.objective is not None and f"the objective to: {self.objective}",
        ]
        return sentence(f"The GM sets {listing(change for change in changes if change)}")


class Adjust(Override, verb="adjust"):
    """Sets any of these."""

    encounters_left: Annotated[Whole, Field(ge=0, le=MAX_ROUNDS)] | None = None
    round: Annotated[Whole, Field(ge=0, le=MAX_CLOCK)] | None = None
    modifier: Annotated[Whole, Field(ge=-MAX_ROUNDS, le=MAX_ROUNDS)] | None = None
    objective: Line | None = None
    """New words for the same one, so the party loses nothing."""

    def resolve(self, play: Play[State]) -> None:
        state = play.state
        state.require(*_UNDER_WAY)
        if self.encounters_left is not None and state.left is None:
            raise Refusal("There is no count of encounters until the opening fight has ended.")
        if self.encounters_left == 0 and state.encounter:
            raise Refusal("The count includes the encounter that is being fought, so it is at least 1.")
        if self.modifier is not None and state.phase is not Phase.BETWEEN:
            raise Refusal("The modifier can be set between encounters, before the roll.")
        if self.round is not None and self.round < state.counted:
            raise Refusal(f"This encounter alone has taken {state.counted}: the clock cannot show less.")
        wanted = {
            "left": self.encounters_left,
            "clock": None if self.round is None else self.round - state.counted,
            "modifier": self.modifier,
            "objective": self.objective,
        }
        if changes := {key: new for key, new in wanted.items() if new not in (None, getattr(state, key))}:
            with checking_for_the_end(play):
                play.emit(Adjusted.model_validate(changes))


class Placed(PublicEvent[State], stored_as="placed"):
    encounter: Encounter

    def apply(self, state: State) -> State:
        return meet(state, self.encounter, roll=None)

    def line(self, state: State) -> str:
        return sentence(f"The party meets: {self.encounter.title}")


class Meet(Override, verb="meet"):
    """A row of the GM's choosing, or something made up, in place of a roll or of the present encounter."""

    row: Line | None = None
    name: LineWithDice | None = None
    event: bool = False
    """For something made up."""

    def resolve(self, play: Play[State]) -> None:
        state = play.state
        state.require(Phase.FIGHTING, Phase.BETWEEN)
        if state.left is None:
            raise Refusal("The opening fight comes first. To open with another, undo it or fall back.")
        if self.row is not None and self.name is None:
            encounter = encounter_of_row(play, state.table.find(self.row))
        elif self.name is not None and self.row is None:
            encounter = encounter_with(play, self.name, event=self.event)
        else:
            raise Refusal("Give either a row of the table, or a name for something new.")
        if encounter.event and state.counted:
            raise Refusal("An event takes one round, and this encounter has already taken more.")
        play.emit(Placed(encounter=encounter))


class RowStruck(Event[State], stored_as="row_struck"):
    place: int
    gone: bool

    def apply(self, state: State) -> State:
        return state.but(gone=state.gone | {self.place} if self.gone else state.gone - {self.place})

    def line(self, state: State) -> str:
        news = "Struck off the table" if self.gone else "Back on the table"
        return sentence(f"{news}: {state.table.rows[self.place].name}")


class StrikeRow(Override, verb="strike_row"):
    """Takes a row off the table, or with `gone: false` puts it back. Players are not told."""

    row: Line
    gone: bool = True

    def resolve(self, play: Play[State]) -> None:
        state = play.state
        place = state.table.find(self.row)
        if self.gone == (place in state.gone):
            return
        if self.gone and len(state.gone) + 1 == len(state.table.rows):
            raise Refusal("That is the last row on the table. To let the party through, set the count to 0.")
        play.emit(RowStruck(place=place, gone=self.gone))


class HouseRulesSet(PublicEvent[State], stored_as="house_rules_set"):
    rules: HouseRules

    def apply(self, state: State) -> State:
        same_choice = self.rules.tougher_choice is state.rules.tougher_choice
        if state.choosing and not same_choice:
            state = state.but(choosing=False, preferences=())
        return state.but(rules=self.rules)

    def line(self, state: State) -> str:
        before = _in_words(state.rules)
        changes = (rule for rule in _in_words(self.rules) if rule not in before)
        return " ".join(["The GM changes the rules.", *changes])


def _in_words(rules: HouseRules) -> list[str]:
    tougher = {
        TougherChoice.NO: "The party must take what is rolled.",
        TougherChoice.YES: "The party may take a tougher row, to save an encounter.",
        TougherChoice.PER_ROW: "The party may take a tougher row, to save an encounter for each row climbed.",
    }
    road = {
        RoadAppliesTo.COUNT: "the number of encounters",
        RoadAppliesTo.TOUGHNESS: "every roll",
        RoadAppliesTo.BOTH: "the number of encounters and every roll",
    }
    divisor, deadline, stray_fire = rules.round_divisor, rules.deadline, rules.stray_fire
    return [
        tougher[rules.tougher_choice],
        "Every round counts in full." if divisor == 1 else f"Every {divisor:g} rounds count as one.",
        f"The road changes {road[rules.road_applies_to]}.",
        f"The deadline is round {deadline}." if deadline else "There is no deadline.",
        f"The chance of stray fire is {stray_fire} a round." if stray_fire else "There is no stray fire.",
    ]


class SetHouseRules(Override, HouseRules, verb="set_house_rules"):
    """Changes the switches that are given. `"none"` turns a deadline or stray fire off."""

    def resolve(self, play: Play[State]) -> None:
        play.state.require(*_UNDER_WAY)
        rules = play.state.rules.but(**{key: getattr(self, key) for key in self.model_fields_set})
        if rules != play.state.rules:
            with checking_for_the_end(play):
                play.emit(HouseRulesSet(rules=rules))


class DeadlineWaived(PublicEvent[State], stored_as="deadline_waived"):
    def apply(self, state: State) -> State:
        return state.but(was_late=False, rules=state.rules.but(deadline=None) if state.late else state.rules)

    def line(self, state: State) -> str:
        return "The GM rules that the missed deadline does not count."


class WaiveDeadline(Override, verb="waive_deadline"):
    """Rules that a missed deadline does not count, so that getting through is a victory."""

    def resolve(self, play: Play[State]) -> None:
        if not (play.state.late or play.state.was_late):
            raise Refusal("No deadline has been missed.")
        play.emit(DeadlineWaived())


class PcSet(PublicEvent[State], stored_as="pc_set"):
    who: str
    down: bool

    def apply(self, state: State) -> State:
        return state.but(
            party=state.party if self.who in state.party else (*state.party, self.who),
            down=state.down | {self.who} if self.down else state.down - {self.who},
        )

    def line(self, state: State) -> str:
        if self.down:
            return f"{self.who} went down."
        return f"{self.who} {'got up again' if self.who in state.party else 'joined the party'}."


class SetPc(Override, verb="set_pc"):
    """Marks a PC down, and so safe from stray fire, or up. A new name joins the party."""

    who: Name
    down: bool = False

    def resolve(self, play: Play[State]) -> None:
        state = play.state
        known = next((name for name in state.party if fold(name) == fold(self.who)), None)
        if known is None and len(state.party) >= MAX_PARTY:
            raise Refusal(f"A party can have at most {MAX_PARTY} PCs.")
        if known is None or self.down != (known in state.down):
            play.emit(PcSet(who=known or self.who, down=self.down))
