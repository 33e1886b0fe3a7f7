"""What the events of a scenario's timetable add to the record. Their other changes are stored as any are."""

from wartable.core.play import Event, PublicEvent
from wartable.core.words import sentence
from wartable.systems.flashpoints.rules.events.movement import UnitEvent
from wartable.systems.flashpoints.rules.state import Desertion, State
from wartable.systems.flashpoints.rules.units import Status


class EventsJudged(Event[State], stored_as="events_judged"):
    def apply(self, state: State) -> State:
        return state.with_now(are_events_judged=True)


class FirstEventsJudged(EventsJudged, stored_as="first_events_judged"):
    is_opening = True


class Happened(PublicEvent[State], stored_as="happened"):
    event: str

    def apply(self, state: State) -> State:
        return state.but(
            happened={**state.happened, self.event: state.turn}, cancelled=state.cancelled - {self.event}
        )

    def line(self, state: State) -> str:
        return f"{sentence(self.event)} {state.event(self.event).read_aloud}".strip()


class CameToNothing(Event[State], stored_as="came_to_nothing"):
    """An event was due, and none of the units that it changes was fighting. It counts as having happened."""

    event: str

    def apply(self, state: State) -> State:
        return Happened(event=self.event).apply(state).but(untold=state.untold | {self.event})

    def line(self, state: State) -> str:
        return f"“{self.event}” came to nothing: its units were out of the fight."


class PutOff(Event[State], stored_as="put_off"):
    event: str
    until: int

    def apply(self, state: State) -> State:
        return state.but(
            put_off={**state.put_off, self.event: self.until}, cancelled=state.cancelled - {self.event}
        )

    def line(self, state: State) -> str:
        return f"“{self.event}” was put off until turn {self.until}."


class Cancelled(Event[State], stored_as="event_cancelled"):
    event: str

    def apply(self, state: State) -> State:
        return state.but(cancelled=state.cancelled | {self.event})

    def line(self, state: State) -> str:
        return f"“{self.event}” was cancelled."


class Withdrew(UnitEvent, stored_as="withdrew"):
    def apply(self, state: State) -> State:
        return state.with_unit(self.who, status=Status.WITHDRAWN, at=None)

    def line(self, state: State) -> str:
        return f"{self.who} withdrew from the field."


class TurnedCoat(UnitEvent, stored_as="turned_coat"):
    """It is a loss to the side that it leaves, and adds to the starting Power of the other."""

    to: str

    def apply(self, state: State) -> State:
        unit = state.units[self.who]
        lost = Desertion(unit.name, unit.side, 0 if unit.is_structure else unit.start_power)
        return state.with_unit(self.who, side=self.to, start_power=unit.power).but(
            desertions=(*state.desertions, lost)
        )

    def line(self, state: State) -> str:
        return sentence(f"{self.who} went over from {state.units[self.who].side} to {self.to}")


EVENTS = (EventsJudged, FirstEventsJudged, Happened, CameToNothing, PutOff, Cancelled, Withdrew, TurnedCoat)
