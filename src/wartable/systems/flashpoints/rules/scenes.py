"""The flashpoint table (F40)."""

from functools import cache
from typing import Annotated

from pydantic import Field

from wartable.core.model import Name, Text, Whole
from wartable.core.scenario import Named
from wartable.core.words import squash
from wartable.foes.keys import FightKeys
from wartable.systems.flashpoints.rules.abilities import CombatKind
from wartable.systems.flashpoints.rules.stock import stock
from wartable.systems.flashpoints.rules.victory import SomeHexes


class Flashpoint(FightKeys, Named):
    title: Name | None = None
    """What the players hear it called, if not its name."""
    hook: Text = ""
    """To read aloud."""
    goal: Text = ""
    """What the PCs must do."""
    success: Text = ""
    failure: Text = ""
    rounds: Annotated[Whole, Field(ge=0, le=1000)] = 0
    """The rounds on the scene's clock, if it has one."""
    with_unit: Name | None = Field(None, alias="with")
    """It is never rolled, but goes to one of this unit's combats in each turn, until it has been played."""
    at: SomeHexes = ()
    """The same, for a combat on any of these hexes."""
    once: bool = False
    """Whether it is retired after it has been played."""
    combat: CombatKind | None = None
    """Keeps it to that kind of combat."""

    @property
    def is_placed(self) -> bool:
        return bool(self.with_unit or self.at)

    def suits(self, kind: CombatKind) -> bool:
        return self.combat in (None, kind)

    @property
    def called(self) -> str:
        return self.title or self.name

    def dressed(self, dressing: "Flashpoint") -> "Flashpoint":
        """This flashpoint, with each part that `dressing` fills in."""
        given = {part: value for part, value in dressing if value or (value == () and part != "at")}
        return self.but(**given | {"name": self.name})


FlashpointTable = Annotated[tuple[Flashpoint, ...], Field(max_length=1000)]


@cache
def stock_table() -> tuple[Flashpoint, ...]:
    return tuple(map(Flashpoint.model_validate, stock("flashpoints")))


def dress(table: tuple[Flashpoint, ...], dressing: tuple[Flashpoint, ...]) -> tuple[Flashpoint, ...]:
    by_name = {squash(each.name): each for each in dressing}
    return tuple(row.dressed(by_name.get(squash(row.name), row)) for row in table)


def spare_rows(table: tuple[Flashpoint, ...]) -> tuple[Flashpoint, ...]:
    """Stock rows, if a table could be left with none to roll for some combat."""
    lasting = [row for row in table if not (row.once or row.is_placed)]
    if all(any(row.suits(kind) for row in lasting) for kind in CombatKind):
        return ()
    names = {squash(row.name) for row in table}
    return tuple(row for row in stock_table() if squash(row.name) not in names) or stock_table()
