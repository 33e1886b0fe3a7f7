"""The commands of ordinary play: open, fight, roll again (M3 to M8)."""

from typing import Annotated

from pydantic import Field

from wartable.core.errors import Refusal
from wartable.core.model import Faces, OneOrMore, Whole
from wartable.core.play import Command, Play
from wartable.core.scenario import located, repeated_names
from wartable.core.words import count, find
from wartable.dice.notation import dice_in, fill_in, sizes_in, totals_in
from wartable.foes.commands import PassTurn
from wartable.systems.moshpit.rules import events
from wartable.systems.moshpit.rules.choices import tougher_rows
from wartable.systems.moshpit.rules.encounters import checking_for_the_end, encounter_of_row, encounter_with
from wartable.systems.moshpit.rules.fights import at_the_objective
from wartable.systems.moshpit.rules.house_rules import Deadline
from wartable.systems.moshpit.rules.prisoners import capture
from wartable.systems.moshpit.rules.scenario import Amount, Line, Openers
from wartable.systems.moshpit.rules.state import How, Phase, State
from wartable.systems.moshpit.rules.stray_fire import stray_fire
from wartable.systems.moshpit.rules.table import DIE

MAX_ROUNDS = 1000
"""The longest that one encounter can take."""
Rounds = Annotated[Whole, Field(ge=1, le=MAX_ROUNDS)]


class Open(Command[State], verb="open"):
    """Begins that opening fight."""

    opener: Line

    def resolve(self, play: Play[State]) -> None:
        state = play.state
        state.require(Phase.OPENING)
        place = find(self.opener, {each.name: place for place, each in enumerate(state.openers)}, "opener")
        opener = state.openers[place]
        play.emit(events.Opened(encounter=encounter_with(play, opener.name, opener=place), road=opener.road))


class Roll(Command[State], verb="roll"):
    """Rolls the d4 for the next encounter."""

    dice: Faces = None

    def resolve(self, play: Play[State]) -> None:
        state = play.state
        state.require(Phase.BETWEEN)
        (face,) = play.roll([DIE], f"encounter/{state.begun}", self.dice)
        modifier = state.modifier or 0
        place = state.table.met_on(face + modifier, state.gone)
        assert place is not None  # with every row gone, the party is through
        choosing = bool(tougher_rows(state, place))
        encounter = encounter_of_row(play, place)
        play.emit(events.Rolled(face=face, modifier=modifier, encounter=encounter, choosing=choosing))


class SetNumbers(Command[State], verb="set_numbers"):
    """Replaces the numbers rolled in the encounter's text. Give `dice` or `totals`."""

    dice: Faces = None
    totals: OneOrMore[Annotated[Whole, Field(ge=0, le=10**9)]] | None = None
    """What each expression came to, in place of its faces."""

    def resolve(self, play: Play[State]) -> None:
        name = play.state.fight().name
        if not (found := dice_in(name)):
            raise Refusal("This encounter has no dice in its text.")
        if (self.dice is None) == (self.totals is None):
            raise Refusal("Give either the dice, as the faces that came up, or their totals.")
        totals = self.totals or ()
        if self.dice is not None:
            totals = totals_in(name, play.roll(sizes_in(name), "typed", self.dice))
        if len(totals) != len(found):
            raise Refusal(f"This encounter takes {count(len(found), 'total')}, and you gave {len(totals)}.")
        for total, (start, end, dice) in zip(totals, found, strict=True):
            least, most = max(dice.lowest, 0), max(dice.highest, 0)
            if not least <= total <= most:
                raise Refusal(f"{name[start:end]} cannot come to {total}: it runs from {least} to {most}.")
        if (text := fill_in(name, totals)) != play.state.fight().text:
            play.emit(events.NumbersSet(text=text, faces=self.dice or ()))


class NextRound(Command[State], verb="next_round"):
    """Ends a round of a fight that goes on, and rolls for stray fire."""

    rounds: Rounds | None = None
    """How many the fight has now taken, to end several at once."""
    dice: Faces = None
    """For stray fire in the last of them."""

    def resolve(self, play: Play[State]) -> None:
        state = play.state
        if at_the_objective(state) and self.rounds is None and self.dice is None:
            play.emit(events.FinalRoundEnded())
            return
        if state.fight().event:
            raise Refusal("An event takes one round. End it, and roll for what follows.")
        rounds = self.rounds or state.counted + 1
        if rounds >= MAX_ROUNDS:
            raise Refusal(f"An encounter can take at most {MAX_ROUNDS:,} rounds.")
        if rounds <= state.counted:
            raise Refusal(
                f"Round {rounds} is counted already: this is round {state.counted + 1}. Undo takes one back."
            )
        with checking_for_the_end(play):
            for number in range(state.counted + 1, rounds + 1):
                stray_fire(play, state.clock + number, self.dice if number == rounds else None)
                play.emit(events.RoundEnded())


class NextTurn(PassTurn[State], verb="next_turn"):
    """Passes the turn in the fight. Passing the last ends the round."""

    def count_round(self, play: Play[State], fight: str) -> None:
        NextRound().resolve(play)


class EndEncounter(Command[State], verb="end_encounter"):
    """Ends the encounter."""

    rounds: Rounds | None = None
    """How many it took. It may be left out for an event, or after `next_round`."""
    how: How = How.DEFEATED
    """`defeated` (the default), `evaded`, `parleyed`, `captured` or `fell_back`."""
    ransom: Amount | None = None
    dice: Faces = None
    """For stray fire in the last round."""

    def resolve(self, play: Play[State]) -> None:
        state = play.state
        encounter = state.fight()
        if self.rounds is None and not (encounter.event or state.counted):
            raise Refusal("Say how many rounds the encounter took.")
        if self.ransom is not None and self.how is not How.CAPTURED:
            raise Refusal("Only captured foes have a ransom.")
        rounds = 1 if encounter.event else self.rounds or state.counted + 1
        with checking_for_the_end(play):
            for later in range(state.counted + 1, rounds + 1):
                stray_fire(play, state.clock + later, self.dice if later == rounds else None)
            beaten = self.how in (How.DEFEATED, How.CAPTURED)
            play.emit(
                events.EncounterEnded(
                    rounds=rounds,
                    how=self.how,
                    left=state.left if self.how is How.FELL_BACK else left_after(state, rounds),
                    modifier=state.rules.modifier(rounds, state.road),
                    gone=beaten and state.gone_after(encounter.place) != state.gone,
                )
            )
            if self.how is How.CAPTURED:
                capture(play, encounter.title, state.foe, self.ransom)


class EndFinalFight(Command[State], verb="end_final_fight"):
    """Ends the fight at the objective. The party is through either way."""

    won: bool = True

    def resolve(self, play: Play[State]) -> None:
        if not at_the_objective(play.state):
            raise Refusal("Nobody is fighting at the objective.")
        play.emit(events.FinalFightEnded(won=self.won))


def left_after(state: State, rounds: int) -> int:
    """The encounters left if the present one is cleared in so many rounds (M4, M10)."""
    if state.left is None:
        return state.count_after(rounds, state.road)
    return max(state.left - state.fight().clears, 0)


class NewObjective(Command[State], verb="new_objective"):
    """Starts again at the openers, for another objective: between encounters, or after falling back from an
    opener.
    """

    objective: Line
    openers: Openers | None = None
    deadline: Deadline = None
    """A new one, on the same clock."""

    def resolve(self, play: Play[State]) -> None:
        if not play.state.has_fallen_back_from_opener:
            play.state.require(Phase.BETWEEN)
        self._set_out(play, self.deadline or play.state.rules.deadline)

    def _set_out(self, play: Play[State], deadline: int | None) -> None:
        openers = self.openers or play.state.openers
        for fault in repeated_names(located(openers), "an opener"):
            raise Refusal(fault.message)
        if self.deadline is not None and self.deadline <= play.state.round:
            raise Refusal(f"Round {self.deadline} has gone by: the clock stands at {play.state.round}.")
        play.emit(events.ObjectiveSet(objective=self.objective, openers=openers, deadline=deadline))


class PressOn(NewObjective, verb="press_on"):
    """As `new_objective`, from an objective that is reached, and without the old deadline. If that was
    missed, the battle is still a defeat.
    """

    def resolve(self, play: Play[State]) -> None:
        if play.state.phase is not Phase.THROUGH:
            raise Refusal("The party can press on only from an objective that it has reached.")
        self._set_out(play, self.deadline)


class Call(Command[State], verb="call"):
    """Ends the battle here."""

    dead: bool = False
    rounds: Rounds | None = None
    """How many the present fight took, if they were not counted."""

    def resolve(self, play: Play[State]) -> None:
        play.state.require(*set(Phase) - {Phase.OVER})
        if self.rounds not in (None, play.state.counted):
            NextRound(rounds=self.rounds).resolve(play)
        play.emit(events.Called(dead=self.dead))
