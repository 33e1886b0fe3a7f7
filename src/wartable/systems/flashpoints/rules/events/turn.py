from wartable.core.play import Event, PublicEvent
from wartable.core.words import listing
from wartable.systems.flashpoints.rules.phases import Phase
from wartable.systems.flashpoints.rules.state import State, ThisTurn
from wartable.systems.flashpoints.rules.units import Status
from wartable.systems.flashpoints.rules.victory import Victory


class PhaseBegan(Event[State], stored_as="phase_began"):
    phase: Phase

    def apply(self, state: State) -> State:
        return state.but(phase=self.phase)


class TurnBegan(PublicEvent[State], stored_as="turn_began"):
    turn: int

    def apply(self, state: State) -> State:
        last = state.now.combats
        return state.but(turn=self.turn, phase=Phase.UNIT_MOVEMENT, now=ThisTurn(), last_combats=last)

    def line(self, state: State) -> str:
        return f"Turn {self.turn} began."


class SideEvent(Event[State]):
    """The players read of it if they know of the side."""

    side: str

    def public_line(self, state: State) -> str | None:
        return self.line(state) if self.side in state.known_sides else None


class Broke(SideEvent, stored_as="broke"):
    def apply(self, state: State) -> State:
        return state.but(broken=state.broken | {self.side})

    def line(self, state: State) -> str:
        return f"{self.side} broke."


class Routed(SideEvent, stored_as="routed"):
    """The units of a broken side flee, in a battle that goes on without it."""

    def apply(self, state: State) -> State:
        running = (
            unit for unit in state.holders.values() if unit.side == self.side and not unit.is_structure
        )
        fugitives = {unit.name: unit.but(status=Status.FLEEING, power=0) for unit in running}
        return state.but(units={**state.units, **fugitives})

    def line(self, state: State) -> str:
        return f"All that was left of {self.side} fled."


class Ended(Event[State], stored_as="ended"):
    winners: tuple[str, ...]
    reason: str

    def apply(self, state: State) -> State:
        """A battle that is called in the middle of a turn leaves that turn's open combats unfought."""
        fought = {key: combat for key, combat in state.now.combats.items() if combat.has_landed}
        return state.but(phase=Phase.OVER, winners=self.winners, ending=self.reason).with_now(combats=fought)

    def line(self, state: State) -> str:
        return f"{self.public_line(state)} {self.reason}"

    def public_line(self, state: State) -> str:
        """The reason stays with the GM, since it may name a hidden unit or a secret aim."""
        return f"{listing(self.winners)} won the battle." if self.winners else "The battle ended undecided."


class PlayedOn(PublicEvent[State], stored_as="played_on"):
    victory: Victory

    def apply(self, state: State) -> State:
        return state.but(victory=self.victory, broken=frozenset(), winners=None, ending="")

    def line(self, state: State) -> str:
        return "The battle went on."


EVENTS = (PhaseBegan, TurnBegan, Broke, Routed, Ended, PlayedOn)
