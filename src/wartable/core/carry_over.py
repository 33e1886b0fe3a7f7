"""The GM's say over what is carried from a battle, to the rest of a war or to the campaign (W3)."""

from collections.abc import Collection, Sequence
from typing import Annotated

from pydantic import Field
from typing_extensions import TypedDict

from wartable.core.errors import Refusal
from wartable.core.model import Whole
from wartable.core.outcome import LEAST_POWER, Carried, Kind, numbered
from wartable.core.play import Request
from wartable.core.scenario import Entry
from wartable.core.words import agreeing, fold, quote, suggest

MAX_WORTH = 1000
RULED = "By the GM's ruling"
_USUAL = {Kind.UNIT: LEAST_POWER, Kind.ALLY: 1, Kind.FOE: 1, Kind.PRISONER: 0, Kind.GONE: 0}
_SIDES = {Kind.ALLY: True, Kind.FOE: False, Kind.PRISONER: False}


class CarriedView(TypedDict):
    name: str
    kind: Kind
    value: int
    """A unit's Power, an ally's or a foe's CP, or a prisoner's ransom."""
    ours: bool


class GmCarriedView(CarriedView):
    why: str
    secret: bool
    """Whether the players have yet to learn of it."""
    keep: bool
    """False if the GM has struck it out."""


def line_view(line: Carried) -> CarriedView:
    return {"name": line.name, "kind": line.kind, "value": line.value, "ours": line.ours}


def gm_lines(ledger: Sequence[Carried], left_out: Collection[tuple[bool, str]]) -> list[GmCarriedView]:
    return [
        {**line_view(each), "why": each.why, "secret": each.secret, "keep": each.key not in left_out}
        for each in ledger
    ]


class LineChange(Request):
    """A change to one line of a carry-over, in only what it gives, or a line to add."""

    name: Annotated[str, Field(max_length=2000)]
    kind: Kind | None = None
    value: Annotated[Whole, Field(ge=0, le=10**12)] | None = None
    keep: bool | None = None
    """`false` strikes it out."""
    ours: bool | None = None
    """Whose side it is on. An ally is always ours, and a foe or a prisoner never."""
    new: bool = False
    """Adds a line, and never changes one of the same name."""

    def line_in(self, ledger: Sequence[Carried], battle: object) -> Carried:
        """The line as it becomes. `battle` tells a prisoner who is added now from those added at others."""
        line = self._on_its_side(self._of_its_kind(self._line(ledger) or self._new_line(ledger, battle)))
        if line.kind is Kind.UNIT and not LEAST_POWER <= line.value <= MAX_WORTH:
            raise Refusal(f"A unit's Power runs from {LEAST_POWER} to {MAX_WORTH:,}. Below that, it is gone.")
        if line.kind in (Kind.ALLY, Kind.FOE) and line.value > MAX_WORTH:
            raise Refusal(f"An ally or a foe may be worth up to {MAX_WORTH:,} CP.")
        return line

    def _of_its_kind(self, line: Carried) -> Carried:
        if self.kind and self.kind is not line.kind:
            name = line.name if self.kind is Kind.GONE else _short(line.name)
            value = line.details.get("cp", 1) if self.kind in (Kind.ALLY, Kind.FOE) else _USUAL[self.kind]
            line = line.but(name=name, kind=self.kind, value=value, why=RULED)
        return line if self.value is None else line.but(value=self.value)

    def _on_its_side(self, line: Carried) -> Carried:
        ours = _SIDES.get(line.kind, self.ours)
        if self.ours not in (None, ours):
            raise Refusal("An ally is always on the party's side, and a foe or a prisoner never is.")
        if ours not in (None, line.ours):
            line = line.but(ours=ours, changed_sides=not line.changed_sides, why=RULED)
        # Cards lie face up, so one that stayed a secret could join no roster.
        return line.but(secret=False) if line.kind is Kind.ALLY else line

    def _line(self, ledger: Sequence[Carried]) -> Carried | None:
        lines = {(each.kind is Kind.PRISONER, fold(each.name)): each for each in ledger}
        as_prisoner = (False, True) if self.kind is None else (self.kind is Kind.PRISONER,)
        line = next(filter(None, (lines.get((each, fold(self.name))) for each in as_prisoner)), None)
        if line and self.new and self.kind is not Kind.PRISONER:
            raise Refusal(f"{agreeing(line.name, 'has')} a line already. Change that, or use another name.")
        return None if self.new else line

    def _new_line(self, ledger: Sequence[Carried], battle: object) -> Carried:
        if self.kind is None:
            cure = suggest(self.name, [each.name for each in ledger])
            raise Refusal(f"Nothing called {quote(self.name)} is carried. {cure} To add it, say what it is.")
        line = Carried(name=_short(self.name), kind=self.kind, value=_USUAL[self.kind])
        if self.kind is not Kind.PRISONER:
            usually_ours = self.kind not in (Kind.GONE, Kind.FOE)
            return line.but(ours=usually_ours if self.ours is None else self.ours)
        *_, name = numbered((*(each.name for each in ledger if each.kind is Kind.PRISONER), line.name))
        return line.but(name=name, ours=False, id=f"{battle}/{name}")


def _short(name: str) -> str:
    """As a battle can take it for the name of a unit or a card."""
    try:
        return Entry(name=name).name
    except ValueError:
        raise Refusal("A name must have from 1 to 200 letters.") from None
