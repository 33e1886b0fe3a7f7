from wartable.core.errors import Refusal
from wartable.core.model import Name, OneOrMore
from wartable.core.play import Command, Play
from wartable.systems.flashpoints.rules.events.turn import Ended, PlayedOn
from wartable.systems.flashpoints.rules.phases import Phase
from wartable.systems.flashpoints.rules.state import State
from wartable.systems.flashpoints.rules.turn import advance, advance_until, begin_turn
from wartable.systems.flashpoints.rules.victory import MAX_TURNS, TURN_LIMIT, Victory


class Next(Command[State], verb="next"):
    """Goes one phase on, or on `until` it next enters that phase."""

    until: Phase | None = None

    def resolve(self, play: Play[State]) -> None:
        if self.until:
            advance_until(play, self.until)
        else:
            advance(play)


class EndTurn(Command[State], verb="end_turn"):
    """Goes on to the next turn, or to `over`."""

    def resolve(self, play: Play[State]) -> None:
        advance_until(play, Phase.UNIT_MOVEMENT)


class Call(Command[State], verb="call"):
    """Ends the battle now, for some sides and their allies, or undecided."""

    overrides = True
    winners: OneOrMore[Name] = ()

    def resolve(self, play: Play[State]) -> None:
        named = {ally for side in self.winners for ally in play.state.coalitions[play.state.side(side)]}
        winners = tuple(side for side in play.state.coalitions if side in named)
        play.emit(Ended(winners=winners, reason="The GM called it."))


class PlayOn(Command[State], verb="play_on"):
    """Goes on with a battle that has ended, from the next turn, until one side alone is left."""

    overrides = True

    def resolve(self, play: Play[State]) -> None:
        state = play.state
        if state.phase is not Phase.OVER:
            raise Refusal("The battle is not over, so there is no need to play on.")
        if state.turn >= MAX_TURNS:
            raise Refusal(f"A battle may last up to {MAX_TURNS:,} turns.")
        limit = max(state.victory.turn_limit, min(state.turn + TURN_LIMIT, MAX_TURNS))
        play.emit(PlayedOn(victory=Victory(turn_limit=limit)))
        begin_turn(play)


COMMANDS = (Next, EndTurn, Call, PlayOn)
