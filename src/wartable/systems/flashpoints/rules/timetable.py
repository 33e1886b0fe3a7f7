"""A scenario's events, as it writes them (E1-E5)."""

import re
from collections.abc import Iterator, Mapping
from typing import Annotated, Any

from pydantic import Field

from wartable.core.model import Model, Name, OneOrMore, Text, Whole
from wartable.core.scenario import Entry
from wartable.core.words import agreeing, count, fold, listing, match, sentence
from wartable.systems.flashpoints.rules.armies import MAX_POWER, MAX_UNITS, UnitEntry
from wartable.systems.flashpoints.rules.chance import Chance
from wartable.systems.flashpoints.rules.field import Field as Battlefield
from wartable.systems.flashpoints.rules.hexes import Hex
from wartable.systems.flashpoints.rules.landing import Edge, HexOrEdge, hexes_from
from wartable.systems.flashpoints.rules.orders import Orders
from wartable.systems.flashpoints.rules.victory import MAX_TURNS, Share, SomeHexes, Turn

MAX_EVENTS = 200
MAX_CHANGES = 10_000
"""In all of a scenario's events: one for each unit or hex that is changed."""

Who = Annotated[OneOrMore[Name], Field(min_length=1, max_length=MAX_UNITS)]


def _by_side(value: Any, key: str, *other_names: str) -> Any:
    """`{Town: 40%}` is `{side: Town, share: 40%}`, and the `key` may go by other names."""
    if not isinstance(value, Mapping):
        return value
    if len(value) == 1 and not match(str(side := next(iter(value))), ("side", key, *other_names)):
        return {"side": side, key: value[side]}
    if match(key, map(str, value)):
        return value
    other = next((typed for typed in value if match(str(typed), other_names)), None)
    return {key if typed == other else typed: each for typed, each in value.items()}


class After(Model):
    """Also written as the event's name alone, or as `2 turns after The gate falls`."""

    event: Name
    turns: Annotated[Whole, Field(ge=0, le=MAX_TURNS)] = 1
    """How many turns later, at the least. With 0 it can follow at once, if it is listed later."""

    @classmethod
    def shorthand(cls, value: Any) -> Any:
        if not isinstance(value, str):
            return value
        found = re.fullmatch(r"\s*([0-9]+) turns? after (.+)", value, re.IGNORECASE)
        return {"turns": found[1], "event": found[2]} if found else {"event": value}


class Reaches(Model):
    side: Name
    at: Annotated[SomeHexes, Field(min_length=1)]
    """Troops of the side stand on any of these hexes."""

    @classmethod
    def shorthand(cls, value: Any) -> Any:
        return _by_side(value, "at", "hexes", "hex")


class Losses(Model):
    side: Name
    share: Share
    """Of its starting Power, such as `40%`."""

    @classmethod
    def shorthand(cls, value: Any) -> Any:
        return _by_side(value, "share")


class When(Model):
    """Every part that is given must hold (E2)."""

    turn: Turn | None = None
    """From this turn on."""
    destroyed: Name | None = None
    """This unit was destroyed or fled."""
    chance: Chance | None = None
    """Such as `1 in 3` or `25%`. It is rolled in each turn in which the rest holds."""
    after: After | None = None
    """So many turns after another event."""
    reaches: Reaches | None = None
    """A side stands on one of some hexes."""
    losses: Losses | None = None
    """A side has lost a share of its Power."""

    @property
    def in_words(self) -> str:
        parts = []
        if self.destroyed:
            parts.append(f"once {agreeing(self.destroyed, 'is')} destroyed")
        if after := self.after:
            parts.append(f"{count(after.turns, 'turn') if after.turns else 'straight'} after “{after.event}”")
        if reaches := self.reaches:
            parts.append(f"when {agreeing(reaches.side, 'stands')} on {listing(map(str, reaches.at), 'or')}")
        if losses := self.losses:
            parts.append(f"once {agreeing(losses.side, 'has')} lost {losses.share:.0%}")
        if self.chance:
            parts.append(f"with a chance of {self.chance} each turn")
        if parts and self.turn:
            parts.insert(0, f"from turn {self.turn}")
        text = ", ".join(parts) or f"on turn {self.turn or 1}"
        return text[0].upper() + text[1:]


class Arrival(UnitEntry):
    """A unit's keys, and its side."""

    side: Name
    at: HexOrEdge  # type: ignore[assignment]
    """A hex, or an edge: `north`, `east`, `south` or `west`. It takes the nearest that is free (E3)."""

    def hexes(self, field: Battlefield) -> Iterator[Hex]:
        """Where it may appear, best first."""
        return hexes_from(field, self.at)

    def placed(self, at: Hex) -> UnitEntry:
        return UnitEntry(**{part: value for part, value in self if part != "side"} | {"at": at})

    @property
    def in_words(self) -> str:
        where = f"from the {self.at}" if isinstance(self.at, Edge) else f"at {self.at}"
        return f"{agreeing(self.name, 'joins')} {self.side} {where}."


class NewOrders(Model):
    who: Who
    orders: Orders

    @property
    def in_words(self) -> str:
        return sentence(f"New orders for {listing(self.who)}: {self.orders}")


class PowerShift(Model):
    who: Who
    by: Annotated[Whole, Field(ge=-MAX_POWER, le=MAX_POWER)]
    """Added to its Power. Below 4, it is destroyed (F36)."""

    @property
    def in_words(self) -> str:
        return f"{agreeing(listing(self.who), 'loses' if self.by < 0 else 'gains')} {abs(self.by)} Power."


class NewTerrain(Model):
    at: Annotated[OneOrMore[Hex], Field(min_length=1, max_length=MAX_CHANGES)]
    """One hex, or several."""
    becomes: Name
    """A terrain's name, or its symbol."""

    @property
    def in_words(self) -> str:
        return sentence(f"{listing(map(str, self.at))} become{'s' * (len(self.at) == 1)} {self.becomes}")


class Withdrawal(Model):
    who: Who

    @property
    def in_words(self) -> str:
        return f"{agreeing(listing(self.who), 'withdraws')}."


class Turncoat(Model):
    who: Who
    to: Name
    """The side that it joins."""

    @property
    def in_words(self) -> str:
        return sentence(f"{agreeing(listing(self.who), 'goes')} over to {self.to}")


Change = Arrival | NewOrders | PowerShift | NewTerrain | Withdrawal | Turncoat


class ScenarioEvent(Entry):
    when: When
    known: bool = False
    """Whether the players see its name and a countdown before it happens."""
    read_aloud: Text = ""
    """What the players are told when it happens."""
    arrive: Annotated[OneOrMore[Arrival], Field(max_length=MAX_UNITS)] = ()
    """Units that join the battle."""
    orders: Annotated[OneOrMore[NewOrders], Field(max_length=MAX_UNITS)] = ()
    power: Annotated[OneOrMore[PowerShift], Field(max_length=MAX_UNITS)] = ()
    terrain: Annotated[OneOrMore[NewTerrain], Field(max_length=MAX_CHANGES)] = ()
    withdraw: Annotated[OneOrMore[Name], Field(max_length=MAX_UNITS)] = ()
    """Units that leave the field alive (E4)."""
    turncoats: Annotated[OneOrMore[Turncoat], Field(max_length=MAX_UNITS)] = ()
    """Units that change sides (E4)."""

    @property
    def changes(self) -> list[Change]:
        """In the order in which they are made. What bears on a unit that arrives follows its arrival."""
        arriving = {fold(each.name) for each in self.arrive}
        shifts = [each.but(who=(name,)) for each in self.power for name in each.who]
        late = [each for each in shifts if fold(each.who[0]) in arriving]
        return [
            *(each for each in shifts if fold(each.who[0]) not in arriving),
            *self.terrain,
            *([Withdrawal(who=self.withdraw)] if self.withdraw else []),
            *self.arrive,
            *late,
            *self.turncoats,
            *self.orders,
        ]
