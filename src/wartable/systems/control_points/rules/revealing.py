"""Revealing the objectives one at a time (C5, C7), and the GM's last word on each (C8)."""

from wartable.core.errors import Refusal
from wartable.core.model import Faces, Name
from wartable.core.play import Command, Play, PublicEvent
from wartable.core.words import count
from wartable.systems.control_points.rules.results import Result
from wartable.systems.control_points.rules.scenario import Blurb
from wartable.systems.control_points.rules.state import Reveal, State
from wartable.systems.control_points.rules.story import deal_prompt, deal_setback


class Rolled(PublicEvent[State], stored_as="rolled"):
    objective: str
    face: int | None
    added: int
    margin: int
    band: Result

    def apply(self, state: State) -> State:
        reveal = Reveal(self.band, self.band, self.face, self.added, self.margin)
        return state.but(reveals={**state.reveals, self.objective: reveal})

    def line(self, state: State) -> str:
        threshold = state.threshold(self.objective)
        against = str(threshold + self.added)
        if self.face is not None:
            rolled = f"{self.face} on the die, which adds {self.added}"
            rolled = f"{self.added:+} on the die" if self.face == self.added else rolled
            against += f" (threshold {threshold}, {rolled})"
        if not state.team(self.objective):
            return f"{self.objective}: nobody came, against {against}. A {self.band.words}."
        margin = f"{-self.margin} short" if self.margin < 0 else f"{self.margin} to spare"
        cp = state.cp(self.objective)
        return f"{self.objective}: {cp} CP against {against}, {margin}. A {self.band.words}."


class Settled(PublicEvent[State], stored_as="settled"):
    objective: str
    result: Result
    last_word: str

    def apply(self, state: State) -> State:
        reveal = Reveal(self.result, last_word=self.last_word)
        return state.but(reveals={**state.reveals, self.objective: reveal})

    def line(self, state: State) -> str:
        return f"{self.objective}, without the die: a {self.result.words}. {self.last_word}".strip()


class Ruled(PublicEvent[State], stored_as="ruled"):
    objective: str
    result: Result
    last_word: str

    def apply(self, state: State) -> State:
        before = state.reveals[self.objective]
        setback = "" if self.result is Result.SUCCESS else before.setback
        told = (before.setback, before.last_word) if before.told_setback else (before.setback,)
        return state.with_reveal(
            self.objective,
            result=self.result,
            last_word=self.last_word,
            setback=setback,
            told_setback=bool(self.last_word) and self.last_word in told,
        )

    def line(self, state: State) -> str:
        return f"The GM rules {self.objective} a {self.result.words}. {self.last_word}".strip()


def _next_to_reveal(state: State, name: str) -> str:
    objective = state.unrevealed(name)
    if not state.locked:
        raise Refusal("Lock the teams first: nothing is revealed until then.")
    return objective.name


def _revealed(state: State, name: str) -> str:
    objective = state.objective(name)
    if objective.name not in state.reveals:
        raise Refusal(f"{objective.name} has not been revealed yet.")
    return objective.name


class Roll(Command[State], verb="roll"):
    """Reveals an objective. The last reveal leads to `over`."""

    objective: Name
    dice: Faces = None
    """The face, counted from 1."""

    def resolve(self, play: Play[State]) -> None:
        state = play.state
        name = _next_to_reveal(state, self.objective)
        die = state.die_for(name)
        if self.dice and not die:
            raise Refusal(f"{name} has no die, and you gave {count(len(self.dice), 'face')}.")
        face = play.roll([len(die)], f"objective/{name}", self.dice)[0] if die else None
        added = die[face - 1] if face else 0
        margin = state.cp(name) - state.threshold(name) - added
        band = state.bands.suggest(margin, has_team=bool(state.team(name)))
        play.emit(Rolled(objective=name, face=face, added=added, margin=margin, band=band))
        deal_prompt(play, name)
        deal_setback(play, name)


class Settle(Command[State], verb="settle"):
    """After the lock, reveals an objective without its die."""

    overrides = True
    objective: Name
    result: Result
    last_word: Blurb = ""

    def resolve(self, play: Play[State]) -> None:
        name = _next_to_reveal(play.state, self.objective)
        play.emit(Settled(objective=name, result=self.result, last_word=self.last_word))
        deal_prompt(play, name)
        deal_setback(play, name)


class Rule(Command[State], verb="rule"):
    """The GM's last word: another result, a line for the players, or both. A setback that was told as that
    line is withdrawn when a new result withdraws the setback.
    """

    objective: Name
    result: Result | None = None
    last_word: Blurb | None = None

    def resolve(self, play: Play[State]) -> None:
        name = _revealed(play.state, self.objective)
        if self.result is None and self.last_word is None:
            raise Refusal("A ruling needs a result, a last word, or both.")
        before = play.state.reveals[name]
        result = self.result or before.result
        # A costly success pays the price that the setback had named. Any other change of result does not.
        is_new = result is not before.result and {result, before.result} != {
            Result.SETBACK,
            Result.COSTLY_SUCCESS,
        }
        standing = "" if is_new and before.told_setback else before.last_word
        last_word = standing if self.last_word is None else self.last_word
        if (result, last_word) != (before.result, before.last_word):
            play.emit(Ruled(objective=name, result=result, last_word=last_word))
        if is_new:
            deal_setback(play, name)


class NewPrompt(Command[State], verb="new_prompt"):
    """Deals another prompt. None repeats until all are used."""

    objective: Name

    def resolve(self, play: Play[State]) -> None:
        deal_prompt(play, _revealed(play.state, self.objective))


class NewSetback(Command[State], verb="new_setback"):
    """Deals another setback. None repeats until all are used."""

    objective: Name

    def resolve(self, play: Play[State]) -> None:
        name = _revealed(play.state, self.objective)
        if play.state.reveals[name].result is Result.SUCCESS:
            raise Refusal(f"{name} was a clean success. Rule it a costly one to give it a setback.")
        deal_setback(play, name)
