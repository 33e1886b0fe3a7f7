"""Putting allies into teams, and locking them (C4, C11)."""

from wartable.core.errors import Refusal
from wartable.core.model import Name
from wartable.core.play import Command, Play, PublicEvent
from wartable.core.words import agreeing, listing
from wartable.systems.control_points.rules.roster import StatusRuled
from wartable.systems.control_points.rules.scenario import Status, Team
from wartable.systems.control_points.rules.state import State


class Assigned(PublicEvent[State], stored_as="assigned"):
    who: str
    to: str | None

    def apply(self, state: State) -> State:
        return state.with_unit(state.units[self.who].but(team=self.to))

    def line(self, state: State) -> str:
        if self.to is None:
            return f"{self.who} left {state.units[self.who].team}."
        return f"{self.who} will go to {self.to}."


class Locked(PublicEvent[State], stored_as="locked"):
    def apply(self, state: State) -> State:
        return state.but(locked=True, proposals=())

    def line(self, state: State) -> str:
        empty = [name for name in state.objectives if not state.team(name)]
        return "The teams are locked." + (f" Nobody goes to {listing(empty, 'or')}." if empty else "")


class Unlocked(PublicEvent[State], stored_as="unlocked"):
    def apply(self, state: State) -> State:
        return state.but(locked=False)

    def line(self, state: State) -> str:
        return "The teams are open again."


class Assign(Command[State], verb="assign"):
    """Moves a card to an objective, or with `to` null to the pile."""

    who: Name
    to: Team

    def resolve(self, play: Play[State]) -> None:
        unit = play.state.unit(self.who)
        to = self.to and play.state.objective(self.to).name
        if play.state.locked:
            raise Refusal(f"The teams are locked: {unit.name} cannot move now.")
        if to and unit.status is Status.UNAVAILABLE:
            raise Refusal(f"{agreeing(unit.name, 'is')} unavailable, and cannot join a team.")
        if to == unit.team:
            return
        if to and (objection := unit.objection(to)):
            raise Refusal(objection)
        play.emit(Assigned(who=unit.name, to=to))


class Lock(Command[State], verb="lock"):
    """Locks the teams, which leads to `revealing`."""

    def resolve(self, play: Play[State]) -> None:
        if play.state.locked:
            raise Refusal("The teams are already locked.")
        if waiting := play.state.pencilled_recruits:
            raise Refusal(f"{listing(waiting)} must be won over or dropped before the teams are locked.")
        play.emit(Locked())


class Unlock(Command[State], verb="unlock"):
    """Opens the teams again, before the first reveal."""

    overrides = True

    def resolve(self, play: Play[State]) -> None:
        if not play.state.locked:
            raise Refusal("The teams are not locked.")
        if play.state.reveals:
            raise Refusal("The reveals have begun. Send one ally over, or undo back to the lock.")
        play.emit(Unlocked())


class Send(Command[State], verb="send"):
    """Moves a card in spite of the lock, its ties or its status."""

    overrides = True
    who: Name
    to: Team

    def resolve(self, play: Play[State]) -> None:
        unit = play.state.unit(self.who)
        to = self.to and play.state.unrevealed(self.to).name
        if unit.team:
            play.state.unrevealed(unit.team)
        if to and unit.status is not Status.AVAILABLE:
            play.emit(StatusRuled(who=unit.name, status=Status.AVAILABLE))
        if to != unit.team:
            play.emit(Assigned(who=unit.name, to=to))
