"""What the party may choose between: openers, and tougher rows (M3, M10)."""

from dataclasses import dataclass

from wartable.core.errors import Refusal
from wartable.core.play import Command, Play, PublicEvent
from wartable.core.words import count, find, sentence
from wartable.systems.moshpit.rules.encounters import encounter_of_row
from wartable.systems.moshpit.rules.events import meet
from wartable.systems.moshpit.rules.house_rules import TougherChoice
from wartable.systems.moshpit.rules.scenario import MAX_PARTY, Line
from wartable.systems.moshpit.rules.state import Encounter, Phase, State


@dataclass(frozen=True, slots=True)
class Tougher:
    place: int
    clears: int


def tougher_rows(state: State, rolled: int) -> list[Tougher]:
    """The rows that may be taken in place of the one rolled. A row that is gone is not climbed."""
    left = state.left or 0
    if state.rules.tougher_choice is TougherChoice.NO or left < 2:
        return []
    per_row = state.rules.tougher_choice is TougherChoice.PER_ROW
    above = [place for place in range(rolled + 1, len(state.table.rows)) if place not in state.gone]
    return [
        Tougher(place, min(1 + climbed, left) if per_row else 2)
        for climbed, place in enumerate(above, 1)
        if state.table.rows[place].can_be_chosen
    ]


def on_offer(state: State) -> list[Tougher]:
    if state.choosing and (place := state.fight().place) is not None:
        return tougher_rows(state, place)
    return []


def alias_of(state: State, place: int) -> str:
    """All that players may know of a row that they have not met."""
    return state.table.rows[place].alias or "Something worse"


def preferred_by(state: State, place: int) -> list[str]:
    return [who for who, preferred in state.preferences if preferred == place]


def _require_choice(state: State) -> None:
    if state.rules.tougher_choice is TougherChoice.NO:
        raise Refusal("This battle is played without the choice of a tougher row.")
    if state.left == 1:
        raise Refusal("With one encounter left, a tougher row would buy nothing.")
    if not on_offer(state):
        raise Refusal("There is no tougher row to choose now: that comes straight after a roll.")


class TookTougher(PublicEvent[State], stored_as="took_tougher"):
    encounter: Encounter

    def apply(self, state: State) -> State:
        return meet(state, self.encounter, roll=None)

    def line(self, state: State) -> str:
        worth = count(self.encounter.clears, "encounter")
        return sentence(f"The party takes on something worse, worth {worth}: {self.encounter.title}")


class Stayed(PublicEvent[State], stored_as="stayed"):
    def apply(self, state: State) -> State:
        return state.but(choosing=False, preferences=())

    def line(self, state: State) -> str:
        return "The party takes what is in front of it."


class Preferred(PublicEvent[State], stored_as="preferred"):
    is_aside = True
    who: str
    place: int | None

    def apply(self, state: State) -> State:
        others = tuple(each for each in state.preferences if each[0] != self.who)
        return state.but(preferences=others if self.place is None else (*others, (self.who, self.place)))


class TakeTougher(Command[State], verb="take_tougher"):
    """Straight after a roll, takes a tougher row instead (M10)."""

    row: Line

    def resolve(self, play: Play[State]) -> None:
        state = play.state
        _require_choice(state)
        place = state.table.find(self.row)
        for offer in on_offer(state):
            if offer.place == place:
                return play.emit(TookTougher(encounter=encounter_of_row(play, place, offer.clears)))
        why = "is gone" if place in state.gone else "cannot be chosen"
        if place <= (state.fight().place or 0):
            why = "is no tougher than the one rolled"
        raise Refusal(f"Row {state.table.label(place)} {why}.")


class Stay(Command[State], verb="stay"):
    """Straight after a roll, keeps the row rolled."""

    def resolve(self, play: Play[State]) -> None:
        _require_choice(play.state)
        play.emit(Stayed())


class Prefer(Command[State], verb="prefer"):
    """While there is a choice, states a PC's preference for an `opener` or a `row`; with neither, withdraws
    it. It binds nobody.
    """

    who: Line
    """With no party, any name."""
    opener: Line | None = None
    row: Line | None = None
    """The number of a row on offer, or of the one rolled."""

    def resolve(self, play: Play[State]) -> None:
        state = play.state
        # Phones send this command, so no refusal here may tell of the table.
        who = find(self.who, {name: name for name in state.party or [self.who]}, "PC")
        if len({who, *dict(state.preferences)}) > MAX_PARTY:
            raise Refusal(f"At most {MAX_PARTY} players can state a preference.")
        if self.opener is not None and self.row is not None:
            raise Refusal("Prefer an opener or a row, not both.")
        place = None
        if self.opener is not None:
            if state.phase is not Phase.OPENING:
                raise Refusal("The opening fight has been chosen.")
            place = find(self.opener, {each.name: at for at, each in enumerate(state.openers)}, "opener")
        elif self.row is not None:
            _require_choice(state)
            places = [state.fight().place or 0, *(offer.place for offer in on_offer(state))]
            if (place := {str(state.table.numbers[at]): at for at in places}.get(self.row)) is None:
                raise Refusal("That is not one of the choices.")
        if dict(state.preferences).get(who) != place:
            play.emit(Preferred(who=who, place=place))
