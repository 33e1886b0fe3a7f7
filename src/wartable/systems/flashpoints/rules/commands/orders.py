"""Letting the computer move the armies."""

from typing import Annotated

from pydantic import Field

from wartable.core.errors import Refusal
from wartable.core.model import Name, OneOrMore
from wartable.core.play import Command, Play
from wartable.systems.flashpoints.rules.by_orders import (
    act_by_orders,
    advance_by_orders,
    party_can_reach_a_flashpoint,
)
from wartable.systems.flashpoints.rules.commands.overrides import SetUnit
from wartable.systems.flashpoints.rules.flashpoints import may_join
from wartable.systems.flashpoints.rules.orders import Orders
from wartable.systems.flashpoints.rules.phases import Phase
from wartable.systems.flashpoints.rules.state import State

MOST_TURNS_AT_ONCE = 100
"""So that one press cannot keep the table waiting through a long stand-off."""


class GiveOrders(Command[State], verb="give_orders"):
    """Gives one unit or several new orders."""

    who: Annotated[OneOrMore[Name], Field(min_length=1)]
    orders: Orders

    def resolve(self, play: Play[State]) -> None:
        for name in self.who:
            SetUnit(who=name, orders=self.orders).resolve(play)


class FollowOrders(Command[State], verb="follow_orders"):
    """Moves and aims units by their orders. In the aftermath, it retreats and overruns."""

    side: Name | None = None
    who: OneOrMore[Name] = ()
    """With neither this nor `side`, every unit."""

    def resolve(self, play: Play[State]) -> None:
        state = play.state
        state.require_phase("Units follow their orders", Phase.UNIT_MOVEMENT, Phase.AFTERMATH)
        side = self.side and state.side(self.side)
        names = {state.unit(name).name for name in self.who}
        names |= {unit.name for unit in state.units.values() if unit.side == side}
        act_by_orders(play, names if side or self.who else state.units)
        if not play.events:
            raise Refusal("By their orders, they all stay where they are.")


class CarryOn(Command[State], verb="carry_on"):
    """Goes on to the next moment that there is to tell of: the armies' moves by their orders, the combats'
    results, or after the retreats the next turn. It passes no scene that a PC could still reach or join.
    """

    def resolve(self, play: Play[State]) -> None:
        state = play.state
        if _party_has_a_choice(state):
            raise Refusal("The party has a flashpoint within reach. Go on step by step, to leave it.")
        advance_by_orders(play)
        while play.state.phase in (Phase.SCENES, Phase.COMBAT):
            advance_by_orders(play)
        if state.phase is not Phase.UNIT_MOVEMENT and not play.state.now.combats:
            while play.state.phase is Phase.AFTERMATH:
                advance_by_orders(play)


def _party_has_a_choice(state: State) -> bool:
    """Whether a PC could still go to a flashpoint, or has yet to say whether they join one."""
    if state.phase is Phase.PARTY_MOVEMENT:
        return party_can_reach_a_flashpoint(state)
    return state.phase is Phase.SCENES and any(
        name not in combat.declined
        for combat in state.now.combats.values()
        for name in may_join(state, combat)
    )


class SkipAhead(Command[State], verb="skip_ahead"):
    """Plays by orders until a PC can reach a flashpoint or an event happens, for up to 100 turns."""

    def resolve(self, play: Play[State]) -> None:
        state = play.state
        has_events = len(state.happened) + len(state.cancelled) < len(state.scenario.events)
        if (
            state.phase is not Phase.OVER
            and not has_events
            and not any(pc.can_act for pc in state.party.values())
        ):
            raise Refusal("No PC is up and on the map, so none could reach a flashpoint.")
        _play_on(play, for_the_party=True)


class PlayOut(Command[State], verb="play_out"):
    """Plays by orders to the end, with the party staying out, for up to 100 turns."""

    def resolve(self, play: Play[State]) -> None:
        _play_on(play, for_the_party=False)


def _play_on(play: Play[State], *, for_the_party: bool) -> None:
    last, happened = play.state.turn + MOST_TURNS_AT_ONCE, play.state.happened
    advance_by_orders(play)
    while (state := play.state).phase is not Phase.OVER and state.turn < last:
        if for_the_party and (
            state.happened != happened
            or (state.phase is Phase.PARTY_MOVEMENT and party_can_reach_a_flashpoint(state))
        ):
            return
        advance_by_orders(play)


COMMANDS = (GiveOrders, FollowOrders, CarryOn, SkipAhead, PlayOut)
