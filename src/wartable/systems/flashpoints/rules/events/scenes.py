from wartable.core.play import Event, PublicEvent
from wartable.core.words import listing, sentence
from wartable.systems.flashpoints.rules.combats import Pair, Scene, pair_of
from wartable.systems.flashpoints.rules.scenes import Flashpoint
from wartable.systems.flashpoints.rules.state import State


def _called(state: State, units: Pair) -> str:
    flashpoint = state.flashpoint(state.now.combats[pair_of(*units)])
    return flashpoint.called if flashpoint else "the scene"


class SceneDrawn(Event[State], stored_as="scene_drawn"):
    """The GM has picked or rerolled a combat's flashpoint."""

    units: Pair
    scene: Scene

    def apply(self, state: State) -> State:
        draws = state.now.combats[pair_of(*self.units)].draws + 1
        return state.with_combat(self.units, scene=self.scene, round=0, draws=draws)

    def line(self, state: State) -> str:
        called = state.flashpoint_of(self.scene).called
        return f"The flashpoint of {listing(self.units)} became {sentence(called)}"

    def public_line(self, state: State) -> str | None:
        return self.line(state) if state.now.combats[pair_of(*self.units)].is_known else None


class SceneReached(PublicEvent[State], stored_as="scene_reached"):
    units: Pair
    by: str

    def apply(self, state: State) -> State:
        return state.with_combat(self.units, is_known=True)

    def line(self, state: State) -> str:
        return sentence(
            f"{self.by} reached the flashpoint of {listing(self.units)}: {_called(state, self.units)}"
        )


class Joined(PublicEvent[State], stored_as="joined"):
    units: Pair
    who: tuple[str, ...]
    helping: str

    def apply(self, state: State) -> State:
        combat = state.now.combats[pair_of(*self.units)]
        declined = tuple(name for name in combat.declined if name not in self.who)
        return state.with_combat(
            self.units, joined=combat.joined + self.who, declined=declined, helping=self.helping
        )

    def line(self, state: State) -> str:
        return f"{listing(self.who)} joined {_called(state, self.units)}, to help {self.helping}."


class Declined(PublicEvent[State], stored_as="declined"):
    """A PC stays out of a scene, or leaves it to the others."""

    units: Pair
    who: str

    def apply(self, state: State) -> State:
        combat = state.now.combats[pair_of(*self.units)]
        return state.with_combat(self.units, declined=(*combat.declined, self.who))

    def line(self, state: State) -> str:
        has_joined = self.who in state.now.combats[pair_of(*self.units)].joined
        return sentence(
            f"{self.who} {'left' if has_joined else 'stayed out of'} {_called(state, self.units)}"
        )


class RoundCounted(Event[State], stored_as="round_counted"):
    units: Pair
    round: int

    def apply(self, state: State) -> State:
        return state.with_combat(self.units, round=self.round)


class Dressed(Event[State], stored_as="dressed"):
    enemy: str
    row: int
    flashpoint: Flashpoint

    def apply(self, state: State) -> State:
        table = list(state.tables[self.enemy])
        table[self.row - 1] = self.flashpoint
        return state.but(tables={**state.tables, self.enemy: tuple(table)})

    def line(self, state: State) -> str:
        return f"{self.flashpoint.called} was rewritten for {self.enemy}."


EVENTS = (SceneDrawn, SceneReached, Joined, Declined, RoundCounted, Dressed)
