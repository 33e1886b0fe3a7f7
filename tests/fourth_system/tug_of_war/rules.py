from dataclasses import dataclass, replace
from typing import Annotated

from pydantic import Field

from wartable.core.errors import Refusal
from wartable.core.links import Links
from wartable.core.model import Faces, Whole
from wartable.core.outcome import Outcome, Result
from wartable.core.play import Command, PublicEvent
from wartable.core.system import Pending, System
from wartable.foes.events import GAME_EVENTS
from wartable.foes.fight import Foes
from wartable.foes.rules import NO_FIGHTS
from wartable.foes.scenario import ScenarioWithFoes

DIE = 6


class TugOfWar(ScenarioWithFoes):
    strength: Annotated[Whole, Field(ge=0, le=DIE)]
    """What the party must beat. For the GM's eyes only."""


@dataclass(frozen=True)
class State:
    strength: int
    foes: Foes
    result: Result | None = None

    def but(self, **changes):
        return replace(self, **changes)


class Pulled(PublicEvent[State], stored_as="pulled"):
    face: int
    result: Result

    def apply(self, state):
        return state.but(result=self.result)

    def line(self, state):
        return f"The party pulls a {self.face}."


class Pull(Command[State], verb="pull"):
    dice: Faces = None

    def resolve(self, play):
        if play.state.result:
            raise Refusal("The rope has been pulled.")
        (face,) = play.roll([DIE], "pull", self.dice)
        play.emit(Pulled(face=face, result=Result.VICTORY if face > play.state.strength else Result.DEFEAT))


def outcome(result):
    return Outcome(result=result, words=f"The tug of war was a {result}.")


def inherit(scenario, inheritance):
    """A step of advantage is one less strength."""
    return scenario.but(strength=min(max(scenario.strength - inheritance.advantage, 0), DIE)), []


SYSTEM = System[State](
    name="tug-of-war",
    scenario=TugOfWar,
    setup=lambda scenario: State(scenario.strength, scenario.foes_at_start()),
    commands=(Pull,),
    events=(Pulled, *GAME_EVENTS),
    fights=NO_FIGHTS,
    pending=lambda state: Pending("It is over.") if state.result else Pending("Ready.", "Pull", Pull()),
    gm_view=lambda state: {"rope": state.result, "strength": state.strength},
    players_view=lambda state: {"rope": state.result},
    progress=lambda state: "Pulled" if state.result else "Taking the strain",
    is_over=lambda state: state.result is not None,
    links=Links(outcome=lambda state: outcome(state.result or Result.DRAW), inherit=inherit),
)
