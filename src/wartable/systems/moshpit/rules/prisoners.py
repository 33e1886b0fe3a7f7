"""The ledger of prisoners (M15)."""

from wartable.core.errors import Refusal
from wartable.core.model import Whole
from wartable.core.play import Command, Play, PublicEvent
from wartable.core.words import count, sentence
from wartable.dice.notation import parse
from wartable.systems.moshpit.rules.scenario import Amount, Foe, Line
from wartable.systems.moshpit.rules.state import Custody, Prisoner, State


class PrisonerEntered(PublicEvent[State], stored_as="prisoner_entered"):
    number: int
    """The line of the ledger, from 1: a new one, or one that is written over."""
    prisoner: Prisoner

    def apply(self, state: State) -> State:
        ledger = state.prisoners
        return state.but(prisoners=(*ledger[: self.number - 1], self.prisoner, *ledger[self.number :]))

    def line(self, state: State) -> str:
        prisoner = self.prisoner
        worth = f", worth {prisoner.ransom:,} {state.scenario.coin}" if prisoner.ransom else ""
        news = "Taken prisoner" if self.number > len(state.prisoners) else prisoner.status.capitalize()
        return sentence(f"{news}{worth}: {prisoner.name}")


def capture(play: Play[State], name: str, foe: Foe | None, ransom: int | None) -> None:
    """Enter a prisoner at the ransom given, or else at the one that the scenario sets."""
    if ransom is None and foe and foe.ransom:
        dice = parse(foe.ransom)
        ransom = max(dice.total(play.roll(dice.sizes, f"ransom/{play.state.begun}")), 0)
    number = len(play.state.prisoners) + 1
    # No two battles of a record have the same dice, so no two prisoners get the same identity.
    identity = f"{play.dice.roll(2**63, f'prisoner/{number}'):x}"
    play.emit(PrisonerEntered(number=number, prisoner=Prisoner(name=name, ransom=ransom or 0, id=identity)))


class AddPrisoner(Command[State], verb="add_prisoner"):
    """Adds to the ledger one who was taken in an encounter that ended some other way."""

    name: Line
    ransom: Amount = 0

    def resolve(self, play: Play[State]) -> None:
        capture(play, self.name, None, self.ransom)


class ChangePrisoner(Command[State], verb="change_prisoner"):
    """Changes a line of the ledger."""

    number: Whole
    name: Line | None = None
    ransom: Amount | None = None
    status: Custody | None = None

    def resolve(self, play: Play[State]) -> None:
        ledger = play.state.prisoners
        if not 1 <= self.number <= len(ledger):
            raise Refusal(f"There is no such prisoner: the ledger has {count(len(ledger), 'line')}.")
        before = ledger[self.number - 1]
        after = before.but(**self.model_dump(exclude={"number"}, exclude_none=True))
        if after != before:
            play.emit(PrisonerEntered(number=self.number, prisoner=after))
