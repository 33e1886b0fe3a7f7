"""Gathering allies (C2, C3): the players propose them, and the GM rules on them."""

from wartable.core.errors import Refusal
from wartable.core.model import Name, OrNone, Text
from wartable.core.play import Command, Play, PublicEvent
from wartable.core.words import agreeing, find, fold
from wartable.systems.control_points.rules.remembering import Remembered, called
from wartable.systems.control_points.rules.scenario import (
    CP,
    MAX_UNITS,
    Blurb,
    ObjectiveNames,
    Portrait,
    Status,
    Unit,
)
from wartable.systems.control_points.rules.state import Fate, Proposal, State

MAX_PROPOSALS = 30
_STATUS_WORDS = {
    Status.AVAILABLE: "available",
    Status.UNAVAILABLE: "unavailable",
    Status.TO_RECRUIT: "still to be recruited",
}


def _without_proposal(state: State, name: str) -> State:
    return state.but(proposals=tuple(each for each in state.proposals if fold(each.name) != fold(name)))


class Proposed(PublicEvent[State], stored_as="proposed"):
    name: str
    about: str
    by: str | None

    def apply(self, state: State) -> State:
        return state.but(proposals=(*state.proposals, Proposal(self.name, self.about, self.by)))

    def line(self, state: State) -> str:
        return f"{self.by or 'The table'} thought of {self.name}."


class Declined(PublicEvent[State], stored_as="declined"):
    name: str

    def apply(self, state: State) -> State:
        return _without_proposal(state, self.name)

    def line(self, state: State) -> str:
        return f"The GM passes over {self.name}."


class AllyAdded(PublicEvent[State], stored_as="ally_added"):
    unit: Unit

    def apply(self, state: State) -> State:
        return _without_proposal(state, self.unit.name).with_unit(self.unit)

    def line(self, state: State) -> str:
        unit = self.unit
        return f"On the table: {unit.name}, {unit.cp} CP, {_STATUS_WORDS[unit.status]}."


class StatusRuled(PublicEvent[State], stored_as="status_ruled"):
    who: str
    status: Status

    def apply(self, state: State) -> State:
        unit = state.units[self.who]
        team = None if self.status is Status.UNAVAILABLE else unit.team
        return state.with_unit(unit.but(status=self.status, team=team))

    def line(self, state: State) -> str:
        unit = state.units[self.who]
        if (unit.status, self.status) == (Status.TO_RECRUIT, Status.AVAILABLE):
            return f"The party has won {self.who} over."
        leaves = (
            f", and off the team for {unit.team}" if unit.team and self.status is Status.UNAVAILABLE else ""
        )
        return f"The GM rules {self.who} {_STATUS_WORDS[self.status]}{leaves}."


class FateMarked(PublicEvent[State], stored_as="fate_marked"):
    who: str
    fate: Fate | None

    def apply(self, state: State) -> State:
        others = {name: fate for name, fate in state.fates.items() if name != self.who}
        return state.but(fates=others | {self.who: self.fate} if self.fate else others)

    def line(self, state: State) -> str:
        return f"{self.who} ended up {self.fate or 'safe after all'}."


def refuse_a_twin(state: State, name: str) -> None:
    for known in state.units:
        if fold(known) == fold(name):
            raise Refusal(f"{agreeing(known, 'is')} already on the table.")


class Propose(Command[State], verb="propose"):
    """A player thinks of an ally, for the GM to rule on. A name that is on a face-down card turns it over."""

    name: Name
    about: Blurb = ""
    by: Name | None = None

    def resolve(self, play: Play[State]) -> None:
        state = play.state
        if state.locked:
            raise Refusal("The teams are locked: it is too late to call on anyone else.")
        refuse_a_twin(state, self.name)
        if any(fold(each.name) == fold(self.name) for each in state.proposals):
            raise Refusal(f"{agreeing(self.name, 'has')} been proposed already. The GM will rule on that.")
        if len(state.proposals) >= MAX_PROPOSALS:
            raise Refusal(f"{MAX_PROPOSALS} proposals are waiting. Let the GM rule on some first.")
        # Only now, so that no refusal depends on who lies face down.
        if len(state.units) < MAX_UNITS and (unit := called(state, self.name)):
            play.emit(Remembered(unit=unit.but(team=None), by=self.by, called=self.name, why=self.about))
        else:
            play.emit(Proposed(name=self.name, about=self.about, by=self.by))


class Decline(Command[State], verb="decline"):
    """Sets a proposal aside."""

    name: Name

    def resolve(self, play: Play[State]) -> None:
        proposal = find(self.name, {each.name: each for each in play.state.proposals}, "proposal")
        play.emit(Declined(name=proposal.name))


class Card(Command[State]):
    """A command that may give any of the things on an ally's card."""

    cp: CP | None = None
    about: Blurb | None = None
    notes: Text | None = None
    portrait: Portrait | None = None
    resource: bool | None = None
    tied_to: ObjectiveNames | None = None
    barred_from: ObjectiveNames | None = None

    def written_on(self, unit: Unit, state: State) -> Unit:
        given = {key: value for key in Card.model_fields if (value := getattr(self, key)) is not None}
        unit = state.placed(unit.but(**given))
        for name in unit.tied_to:
            if name in unit.barred_from:
                raise Refusal(f"{unit.name} cannot be both tied to and barred from {name}.")
        return unit


class AddAlly(Card, verb="add_ally"):
    """At any time, adds a card. What is not given comes from the expected roster or the proposal of that
    name. One of the cast is turned over.
    """

    name: Name
    status: Status | None = None
    answers: Name | None = None
    """The proposal that meant this card of the cast."""

    def resolve(self, play: Play[State]) -> None:
        state, wanted = play.state, fold(self.name)
        refuse_a_twin(state, self.name)
        if len(state.units) >= MAX_UNITS:
            raise Refusal(f"The table holds {MAX_UNITS} allies at most.")
        proposals = {fold(each.name): each for each in state.proposals}
        proposal = find(self.answers, proposals, "proposal") if self.answers else proposals.get(wanted)
        expected = next((each for each in state.expected if fold(each.name) == wanted), None)
        unit = expected or called(state, self.name) or Unit(name=self.name)
        about = unit.about or (proposal.about if proposal else "")
        unit = self.written_on(unit.but(about=about, status=self.status or unit.status, team=None), state)
        if fold(unit.name) in state.cast:
            by, given = (proposal.by, proposal.name) if proposal else (None, self.name)
            play.emit(Remembered(unit=unit, by=by, called=given))
        elif self.answers:
            raise Refusal(f"{agreeing(unit.name, 'is')} not of the cast, so cannot answer a proposal.")
        else:
            play.emit(AllyAdded(unit=unit))


class Recruit(Command[State], verb="recruit"):
    """Rules on an ally. An unavailable one leaves its team."""

    who: Name
    status: Status = Status.AVAILABLE
    """`available` (the default), `unavailable` or `to_recruit`."""

    def resolve(self, play: Play[State]) -> None:
        unit = play.state.unit(self.who)
        if play.state.locked:
            raise Refusal("The teams are locked. Unlock them, or send the ally anyway.")
        if unit.status is not self.status:
            play.emit(StatusRuled(who=unit.name, status=self.status))


class MarkFate(Command[State], verb="mark_fate"):
    """Says that an ally did not come back from its objective, which keeps it out of a war's later battles."""

    who: Name
    fate: OrNone[Fate]
    """`captured` or `lost`, or `none` to take that back."""

    def resolve(self, play: Play[State]) -> None:
        unit = play.state.unit(self.who)
        if unit.team not in play.state.reveals:
            raise Refusal(f"{agreeing(unit.name, 'has')} not been to an objective that is revealed.")
        if self.fate is not play.state.fates.get(unit.name):
            play.emit(FateMarked(who=unit.name, fate=self.fate))
