"""The GM's say over the events of the timetable (E5)."""

from typing import Annotated

from pydantic import Field

from wartable.core.errors import Refusal
from wartable.core.model import Name, Whole
from wartable.core.play import Command, Play
from wartable.systems.flashpoints.rules.commands.overrides import follow_up
from wartable.systems.flashpoints.rules.events import timetable
from wartable.systems.flashpoints.rules.happening import happen
from wartable.systems.flashpoints.rules.phases import Phase
from wartable.systems.flashpoints.rules.state import State
from wartable.systems.flashpoints.rules.timetable import ScenarioEvent
from wartable.systems.flashpoints.rules.triggers import due_turn, next_judged
from wartable.systems.flashpoints.rules.victory import MAX_TURNS


class EventCommand(Command[State]):
    overrides = True
    event: Name

    def waiting_event(self, state: State) -> ScenarioEvent:
        state.require_phase("", *set(Phase) - {Phase.OVER})
        event = state.event(self.event)
        if turn := state.happened.get(event.name):
            raise Refusal(f"“{event.name}” has already happened, in turn {turn}.")
        return event


class BringOn(EventCommand, verb="bring_on"):
    """Makes an event happen now, whatever it waits for, and even if it was cancelled."""

    def resolve(self, play: Play[State]) -> None:
        happen(play, self.waiting_event(play.state))
        follow_up(play)


class PutOff(EventCommand, verb="put_off"):
    """Holds an event back from the turn in which it is due, or else the next. It lifts a cancellation."""

    turns: Annotated[Whole, Field(ge=1, le=MAX_TURNS)] = 1

    def resolve(self, play: Play[State]) -> None:
        state, event = play.state, self.waiting_event(play.state)
        due = due_turn(state.but(cancelled=state.cancelled - {event.name}), event)
        due = max(due or 0, state.put_off.get(event.name, 0), event.when.turn or 0, next_judged(state))
        play.emit(timetable.PutOff(event=event.name, until=due + self.turns))


class CancelEvent(EventCommand, verb="cancel_event"):
    """Keeps an event from happening by itself."""

    def resolve(self, play: Play[State]) -> None:
        event = self.waiting_event(play.state)
        if event.name in play.state.cancelled:
            raise Refusal(f"“{event.name}” is already cancelled.")
        play.emit(timetable.Cancelled(event=event.name))


COMMANDS = (BringOn, PutOff, CancelEvent)
