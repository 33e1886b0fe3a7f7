"""What happens between a war's battles."""

from wartable.core.outcome import Carried, Kind, Member, Result, party_after
from wartable.core.play import Event, PublicEvent
from wartable.systems.war.rules.scenario import Battle, Branch
from wartable.systems.war.rules.state import Fought, State


class BattleFought(Event[State], stored_as="battle_fought"):
    name: str
    result: Result
    words: str
    ledger: tuple[Carried, ...]
    """All that is proposed to carry over, from this battle and the earlier ones."""
    heading: Branch
    party_changes: tuple[Member, ...] = ()

    def apply(self, state: State) -> State:
        changes = party_after(state.party_changes, self.party_changes)
        fought = (*state.fought, Fought(self.name, self.result, self.words))
        return state.but(fought=fought, ledger=self.ledger, heading=self.heading, party_changes=changes)


class CarrySet(Event[State], stored_as="carry_set"):
    carried: Carried
    keep: bool

    def apply(self, state: State) -> State:
        key = self.carried.key
        ledger = {each.key: each for each in (*state.ledger, self.carried)}
        left_out = state.left_out - {key} if self.keep else state.left_out | {key}
        return state.but(ledger=tuple(ledger.values()), left_out=left_out)

    def line(self, state: State) -> str:
        name, value = self.carried.name, self.carried.value
        carried = {
            Kind.UNIT: f"{name} will go on at Power {value}.",
            Kind.ALLY: f"{name} will go on as an ally, at {value} CP.",
            Kind.FOE: f"{name} got away, and will be back.",
            Kind.PRISONER: f"{name} will be held prisoner.",
            Kind.GONE: f"{name} will be out of the war.",
        }
        return carried[self.carried.kind] if self.keep else f"Nothing is carried over for {name}."


class BattleAdded(Event[State], stored_as="battle_added"):
    battle: Battle

    def apply(self, state: State) -> State:
        return state.but(places={**state.places, self.battle.name: self.battle})


class HeadedFor(Event[State], stored_as="headed_for"):
    heading: Branch

    def apply(self, state: State) -> State:
        # A war that goes on after an ending takes up again from its last battle.
        came_by = state.came_by if state.heading else Branch(to=state.fought[-1].name)
        return state.but(heading=self.heading, came_by=came_by)

    def line(self, state: State) -> str:
        steps = self.heading.advantage
        side = "party" if steps > 0 else "enemy"
        return f"Next: {self.heading.to}" + (
            f", with an advantage of {abs(steps)} for the {side}." if steps else "."
        )


class Marched(PublicEvent[State], stored_as="marched"):
    """The carry-over is confirmed, and the party is at the next battle or at an ending."""

    road: Branch

    def apply(self, state: State) -> State:
        return state.but(came_by=self.road, heading=None, ledger=state.carried, left_out=frozenset())

    def line(self, state: State) -> str:
        is_battle = isinstance(state.places[self.road.to], Battle)
        return f"{'The war moves on to' if is_battle else 'The war is over:'} {self.road.to.rstrip('.')}."


EVENTS = (BattleFought, CarrySet, BattleAdded, HeadedFor, Marched)
