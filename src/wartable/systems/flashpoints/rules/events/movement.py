from wartable.core.immutable import with_item
from wartable.core.play import Event, PublicEvent
from wartable.systems.flashpoints.rules.fighting import why_no_shot
from wartable.systems.flashpoints.rules.hexes import Hex
from wartable.systems.flashpoints.rules.state import State


class UnitEvent(Event[State]):
    """The players read of it unless its unit is hidden."""

    who: str

    def public_line(self, state: State) -> str | None:
        return None if state.units[self.who].hidden else self.line(state)


class Moved(UnitEvent, stored_as="moved"):
    path: tuple[Hex, ...]

    def apply(self, state: State) -> State:
        to = self.path[-1]
        return state.with_unit(self.who, at=to).with_now(moved=with_item(state.now.moved, self.who, to))

    def line(self, state: State) -> str:
        return f"{self.who} moved from {state.units[self.who].at} to {self.path[-1]}."


class Aimed(Event[State], stored_as="aimed"):
    who: str
    target: str | None

    def apply(self, state: State) -> State:
        others = state.now.targets
        if self.who in others:
            others = {shooter: target for shooter, target in others.items() if shooter != self.who}
        return state.with_now(targets=with_item(others, self.who, self.target) if self.target else others)

    def line(self, state: State) -> str:
        if self.target:
            return f"{self.who} took aim at {self.target}."
        former = state.now.targets.get(self.who)
        why = former and why_no_shot(state, state.units[self.who], state.units[former])
        return f"A shot was lost: {why}" if why else f"{self.who} held their fire."


class PcMoved(PublicEvent[State], stored_as="pc_moved"):
    who: str
    path: tuple[Hex, ...]

    def apply(self, state: State) -> State:
        return state.with_pc(self.who, at=self.path[-1]).with_now(pcs_moved=state.now.pcs_moved | {self.who})

    def line(self, state: State) -> str:
        return f"{self.who} went from {state.party[self.who].at} to {self.path[-1]}."


class Revealed(PublicEvent[State], stored_as="revealed"):
    who: str

    def apply(self, state: State) -> State:
        return state.with_unit(self.who, hidden=False)

    def line(self, state: State) -> str:
        at = state.units[self.who].at
        return f"{self.who} came into view{f' at {at}' if at else ''}."


EVENTS = (Moved, Aimed, PcMoved, Revealed)
