"""The flashpoint table (F40)."""

from typing import Annotated

from pydantic import Field

from wartable.core.model import Name, Text, Whole
from wartable.core.scenario import Named
from wartable.core.words import squash
from wartable.foes.keys import FightKeys
from wartable.systems.flashpoints.rules.stock import stock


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

    @property
    def called(self) -> str:
        return self.title or self.name

    def dressed(self, dressing: "Flashpoint") -> "Flashpoint":
        """This flashpoint, with each part that `dressing` fills in."""
        return self.but(
            **{part: value for part, value in dressing if (value or value == ()) and part != "name"}
        )


FlashpointTable = Annotated[tuple[Flashpoint, ...], Field(max_length=1000)]


def stock_table() -> tuple[Flashpoint, ...]:
    return tuple(map(Flashpoint.model_validate, stock("flashpoints")))


def dress(table: tuple[Flashpoint, ...], dressing: tuple[Flashpoint, ...]) -> tuple[Flashpoint, ...]:
    by_name = {squash(each.name): each for each in dressing}
    return tuple(row.dressed(by_name.get(squash(row.name), row)) for row in table)
