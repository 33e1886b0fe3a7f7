"""The events of ordinary play."""

from wartable.core.play import Event, PublicEvent
from wartable.core.words import count, listing, sentence
from wartable.systems.moshpit.rules.scenario import Opener
from wartable.systems.moshpit.rules.state import Encounter, How, Passed, Phase, Roll, State

_ENDINGS = {
    How.DEFEATED: "Defeated in",
    How.EVADED: "Evaded in",
    How.PARLEYED: "Talked past in",
    How.CAPTURED: "Captured in",
    How.FELL_BACK: "The party falls back after",
}


def meet(state: State, encounter: Encounter, **changes: object) -> State:
    return state.but(
        phase=Phase.FIGHTING,
        encounter=encounter,
        begun=state.begun + 1,
        **{"choosing": False, "preferences": (), "hits": (), **changes},
    )


class Opened(PublicEvent[State], stored_as="opened"):
    encounter: Encounter
    road: int

    def apply(self, state: State) -> State:
        return meet(state, self.encounter, road=self.road)

    def line(self, state: State) -> str:
        return sentence(f"The party goes in against: {self.encounter.title}")


class Rolled(Event[State], stored_as="rolled"):
    face: int
    modifier: int
    encounter: Encounter
    choosing: bool

    def apply(self, state: State) -> State:
        return meet(state, self.encounter, roll=Roll(self.face, self.modifier), choosing=self.choosing)

    def line(self, state: State) -> str:
        rolled = state.table.place_of(self.face + self.modifier)
        if rolled == self.encounter.place:
            return self.public_line(state)
        return f"{self.public_line(state)} It stands in for row {state.table.label(rolled)}, which is gone."

    def public_line(self, state: State) -> str:
        total = self.face + self.modifier
        return sentence(f"Rolled {self.face}{self.modifier:+} = {total}. In the way: {self.encounter.title}")


class NumbersSet(PublicEvent[State], stored_as="numbers_set"):
    text: str
    faces: tuple[int, ...] = ()
    """Unless the GM gave the totals."""

    def apply(self, state: State) -> State:
        return state.but(encounter=state.fight().but(text=self.text))

    def line(self, state: State) -> str:
        faces = listing(map(str, self.faces)) or "its own dice"
        return sentence(f"The table rolled {faces}. In the way: {self.apply(state).fight().title}")


class RoundEnded(Event[State], stored_as="round_ended"):
    def apply(self, state: State) -> State:
        return state.but(counted=state.counted + 1, choosing=False, preferences=())


class FinalRoundEnded(Event[State], stored_as="final_round_ended"):
    """In the fight at the objective, which the clock does not count."""

    def apply(self, state: State) -> State:
        return state.but(final_rounds=state.final_rounds + 1)


class FinalFightEnded(PublicEvent[State], stored_as="final_fight_ended"):
    won: bool

    def apply(self, state: State) -> State:
        return state.but(final_won=self.won)

    def line(self, state: State) -> str:
        return f"The party {'wins' if self.won else 'loses'} the fight at the objective."


class EncounterEnded(PublicEvent[State], stored_as="encounter_ended"):
    rounds: int
    how: How
    left: int | None
    """None when the party has fallen back from an opener."""
    modifier: int
    gone: bool

    def apply(self, state: State) -> State:
        encounter = state.fight()
        row = set() if encounter.place is None else {encounter.place}
        return state.but(
            phase=Phase.OPENING if self.left is None else Phase.BETWEEN,
            clock=state.clock + self.rounds,
            counted=0,
            left=self.left,
            modifier=self.modifier,
            encounter=None,
            roll=None,
            choosing=False,
            preferences=(),
            track=(*state.track, Passed(encounter, self.rounds, self.how)),
            met=state.met | row,
            gone=state.gone | row if self.gone else state.gone,
        )

    def line(self, state: State) -> str:
        encounter = state.fight()
        told = f"{_ENDINGS[self.how]} {count(self.rounds, 'round')}"
        if encounter.event and self.how is How.DEFEATED:
            told = "Over in one round, as every event is"
        to_go = f" {count(self.left, 'encounter')} to go." if self.left else ""
        return sentence(f"{told}: {encounter.title}") + to_go


class GotThrough(PublicEvent[State], stored_as="got_through"):
    def apply(self, state: State) -> State:
        return state.but(phase=Phase.THROUGH, left=0, reached=True)

    def line(self, state: State) -> str:
        deadline, verdict = state.rules.deadline, ""
        if deadline is not None:
            spare = deadline - state.round
            verdict = f", {count(-spare, 'round')} late" if spare < 0 else f", with {spare} to spare"
        why = "Nobody is left to stand in the way. " if state.left else ""
        return f"{why}The party is through in {count(state.round, 'round')}{verdict}."


class DeadlineMissed(PublicEvent[State], stored_as="deadline_missed"):
    deadline: int

    def apply(self, state: State) -> State:
        return state

    def line(self, state: State) -> str:
        return f"Round {self.deadline} has ended: the deadline is missed."


class ObjectiveSet(PublicEvent[State], stored_as="objective_set"):
    objective: str
    openers: tuple[Opener, ...]
    deadline: int | None

    def apply(self, state: State) -> State:
        return state.but(
            phase=Phase.OPENING,
            objective=self.objective,
            openers=self.openers,
            rules=state.rules.but(deadline=self.deadline),
            earlier=(*state.earlier, (state.objective, state.reached)),
            left=None,
            modifier=None,
            road=0,
            track=(),
            hits=(),
            reached=False,
            was_late=state.was_late or (state.late and self.deadline != state.rules.deadline),
        )

    def line(self, state: State) -> str:
        return sentence(f"A new objective: {self.objective}")


class Called(PublicEvent[State], stored_as="called"):
    dead: bool

    def apply(self, state: State) -> State:
        return state.but(
            phase=Phase.OVER,
            dead=self.dead,
            clock=state.round,
            counted=0,
            encounter=None,
            roll=None,
            choosing=False,
            preferences=(),
        )

    def line(self, state: State) -> str:
        return "The party has fallen." if self.dead else "The GM calls the battle."
