"""The commands between battles: what carries over, and where the war goes next (W3)."""

from itertools import count
from typing import Annotated

from pydantic import Field

from wartable.core.errors import Refusal
from wartable.core.model import Name, Whole
from wartable.core.outcome import LEAST_POWER, Carried, Kind, numbered
from wartable.core.play import Command, Play
from wartable.core.scenario import AnyBattle, Entry, packed, require_sound
from wartable.core.words import agreeing, find, fold, quote, suggest
from wartable.systems.war.rules.events import BattleAdded, CarrySet, HeadedFor, Marched
from wartable.systems.war.rules.scenario import Advantage, Battle, Branch
from wartable.systems.war.rules.state import Phase, State

MAX_ADDED = 100
MAX_WORTH = 1000
_RULED = "By the GM's ruling"
_USUAL = {Kind.UNIT: LEAST_POWER, Kind.ALLY: 1, Kind.PRISONER: 0, Kind.GONE: 0}


class Carry(Command[State], verb="carry"):
    """Changes a line of the carry-over, in only what it gives, or adds a line."""

    name: Annotated[str, Field(max_length=2000)]
    kind: Kind | None = None
    value: Annotated[Whole, Field(ge=0, le=10**12)] | None = None
    keep: bool | None = None
    """`false` strikes it out."""
    ours: bool | None = None
    """Whose side it is on. An ally is always ours, and a prisoner never."""
    new: bool = False
    """Adds a line, and never changes one of the same name."""

    def resolve(self, play: Play[State]) -> None:
        state = play.state
        state.require_carrying()
        before = self._line(state) or self._new_line(state)
        after = self._on_its_side(self._of_its_kind(before))
        if after.kind is Kind.UNIT and not LEAST_POWER <= after.value <= MAX_WORTH:
            raise Refusal(f"A unit's Power runs from {LEAST_POWER} to {MAX_WORTH:,}. Below that, it is gone.")
        if after.kind is Kind.ALLY and after.value > MAX_WORTH:
            raise Refusal(f"An ally may be worth up to {MAX_WORTH:,} CP.")
        was_kept = before.key not in state.left_out
        keep = was_kept if self.keep is None else self.keep
        if after not in state.ledger or keep != was_kept:
            play.emit(CarrySet(carried=after, keep=keep))

    def _of_its_kind(self, line: Carried) -> Carried:
        if self.kind and self.kind is not line.kind:
            name = line.name if self.kind is Kind.GONE else _short(line.name)
            value = line.details.get("cp", 1) if self.kind is Kind.ALLY else _USUAL[self.kind]
            line = line.but(name=name, kind=self.kind, value=value, why=_RULED)
        return line if self.value is None else line.but(value=self.value)

    def _on_its_side(self, line: Carried) -> Carried:
        ours = {Kind.ALLY: True, Kind.PRISONER: False}.get(line.kind, self.ours)
        if self.ours not in (None, ours):
            raise Refusal("An ally is always on the party's side, and a prisoner never is.")
        if ours not in (None, line.ours):
            line = line.but(ours=ours, changed_sides=not line.changed_sides, why=_RULED)
        # Cards lie face up, so one that stayed a secret could join no roster.
        return line.but(secret=False) if line.kind is Kind.ALLY else line

    def _line(self, state: State) -> Carried | None:
        lines = {(each.kind is Kind.PRISONER, fold(each.name)): each for each in state.ledger}
        as_prisoner = (False, True) if self.kind is None else (self.kind is Kind.PRISONER,)
        line = next(filter(None, (lines.get((each, fold(self.name))) for each in as_prisoner)), None)
        if line and self.new and self.kind is not Kind.PRISONER:
            raise Refusal(f"{agreeing(line.name, 'has')} a line already. Change that, or use another name.")
        return None if self.new else line

    def _new_line(self, state: State) -> Carried:
        ledger = state.ledger
        if self.kind is None:
            cure = suggest(self.name, [each.name for each in ledger])
            raise Refusal(f"Nothing called {quote(self.name)} is carried. {cure} To add it, give its 'kind'.")
        line = Carried(name=_short(self.name), kind=self.kind, value=_USUAL[self.kind])
        if self.kind is not Kind.PRISONER:
            return line.but(ours=self.kind is not Kind.GONE if self.ours is None else self.ours)
        *_, name = numbered((*(each.name for each in ledger if each.kind is Kind.PRISONER), line.name))
        return line.but(name=name, ours=False, id=f"{len(state.fought)}/{name}")


def _short(name: str) -> str:
    """As a battle can take it for the name of a unit or a card."""
    try:
        return Entry(name=name).name
    except ValueError:
        raise Refusal("A name must have from 1 to 200 letters.") from None


class HeadFor(Command[State], verb="head_for"):
    """Chooses the next battle or an ending, or the advantage, in place of what the result gave."""

    overrides = True
    to: Name | None = None
    advantage: Advantage | None = None

    def resolve(self, play: Play[State]) -> None:
        state = play.state
        heading = before = state.require_carrying()
        name = find(self.to or heading.to, state.places, "battle or ending").name
        if state.has_fought(name):
            raise Refusal(f"{name} has been fought. To fight there again, add it as the next battle.")
        if name != heading.to:
            written = state.roads.get(state.here.name, {}).values()
            heading = next((road for road in written if road.to == name), Branch(to=name))
        if self.advantage is not None:
            heading = heading.but(advantage=self.advantage)
        if heading != before:
            play.emit(HeadedFor(heading=heading))


class NextBattle(Command[State], verb="next_battle"):
    """Adds a battle that the war did not have, and heads for it. It also works once the war is `over`."""

    battle: AnyBattle
    name: Name | None = None

    def resolve(self, play: Play[State]) -> None:
        state = play.state
        if state.phase is Phase.BRIEFING:
            raise Refusal(f"{state.here.name} comes first. Fight it, or undo the march to it.")
        if len(state.places) >= len(state.scenario.places()) + MAX_ADDED:
            raise Refusal(f"Up to {MAX_ADDED} battles can be added to one war.")
        wanted, taken = self.name or self.battle.title, set(map(fold, state.places))
        names = (wanted if number == 1 else f"{wanted[:190]} ({number})" for number in count(1))
        name = next(each for each in names if fold(each) not in taken)
        play.emit(BattleAdded(battle=Battle(name=name, battle=packed(require_sound(self.battle)))))
        play.emit(HeadedFor(heading=Branch(to=name)))


class March(Command[State], verb="march"):
    """Confirms the carry-over, and goes on."""

    def resolve(self, play: Play[State]) -> None:
        play.emit(Marched(road=play.state.require_carrying()))


COMMANDS = (Carry, HeadFor, NextBattle, March)
