"""A war as its GM writes it."""

from collections.abc import Iterator, Mapping
from graphlib import CycleError, TopologicalSorter
from typing import Annotated, Any, Self

from pydantic import Field

from wartable.core.errors import Fault, Location
from wartable.core.model import Model, Name, OneOrMore, Text, Whole
from wartable.core.outcome import MAX_MEMBERS, Member, Result
from wartable.core.scenario import (
    MAX_ADVANTAGE,
    AnyBattle,
    Entry,
    Scenario,
    located,
    packed,
    repeated_names,
    unknown_name,
)
from wartable.core.words import fold, match, quote
from wartable.foes.scenario import ScenarioWithFoes

MAX_BATTLES = 30
Advantage = Annotated[Whole, Field(ge=-MAX_ADVANTAGE, le=MAX_ADVANTAGE)]
_BRANCHES = ("victory", "draw", "defeat", "next")


class Branch(Model):
    """Where a result leads. It may be written as the name alone."""

    to: Name
    """A battle or an ending."""
    advantage: Advantage = 0
    """Steps for the party in that battle, or below 0 against it."""
    read_aloud: Text = ""
    """What happens on the way."""

    @classmethod
    def shorthand(cls, value: Any) -> Any:
        return {"to": value} if isinstance(value, str) else value


class Battle(Entry):
    battle: AnyBattle
    """The name of a bundled battle or of a file beside this one, or a whole scenario. The record keeps its
    own copy.
    """
    read_aloud: Text = ""
    newcomers: bool = True
    """`false` keeps out the survivors and allies that the battle does not name."""
    victory: Branch | None = None
    """Where a victory leads. It may be just the name."""
    draw: Branch | None = None
    defeat: Branch | None = None
    next: Branch | None = None
    """Where any result leads that has no branch of its own."""

    @classmethod
    def shorthand(cls, value: Any) -> Any:
        """It may be just its battle, and is called by that battle's title unless it has a name."""
        value = {"battle": value} if isinstance(value, str | Scenario) else value
        if isinstance(value, Mapping) and not match("name", map(str, value)):
            battle = value.get(match("battle", map(str, value)))
            title = battle.get("title") if isinstance(battle, Mapping) else None
            if title := battle.title if isinstance(battle, Scenario) else title:
                return {**value, "name": title}
        return value

    @property
    def branches(self) -> dict[str, Branch]:
        return {key: branch for key in _BRANCHES if (branch := getattr(self, key))}


class Ending(Entry):
    result: Result = Result.DRAW
    read_aloud: Text = ""


STOCK_ENDINGS = {
    Result.VICTORY: Ending(name="Victory", result=Result.VICTORY),
    Result.DRAW: Ending(name="Stalemate", result=Result.DRAW),
    Result.DEFEAT: Ending(name="Defeat", result=Result.DEFEAT),
}


class War(ScenarioWithFoes):
    battles: Annotated[OneOrMore[Battle], Field(min_length=1, max_length=MAX_BATTLES)]
    """The first is fought first, and none twice. One with no `name` goes by its battle's title."""
    endings: Annotated[OneOrMore[Ending], Field(max_length=MAX_BATTLES)] = ()
    party: Annotated[OneOrMore[Member], Field(max_length=MAX_MEMBERS)] = ()
    """The PCs, in place of each battle's own."""

    def packed(self) -> Self:
        return self.but(battles=tuple(each.but(battle=packed(each.battle)) for each in self.battles))

    def battles_within(self) -> Iterator[tuple[Location, Scenario]]:
        for index, each in enumerate(self.battles):
            yield ("battles", index, "battle"), each.battle

    def places(self) -> dict[str, Battle | Ending]:
        """Its battles and endings by name, and any stock ending whose name it has not taken."""
        own = {fold(each.name): each for each in (*STOCK_ENDINGS.values(), *self.endings, *self.battles)}
        ordered: list[Battle | Ending] = [*self.battles, *self.endings, *STOCK_ENDINGS.values()]
        return {each.name: each for each in ordered if own[fold(each.name)] is each}

    def roads(self) -> dict[str, dict[Result, Branch]]:
        """Where each result of each battle leads. A battle with no branches leads to the one below it."""
        names, roads = {fold(name): name for name in self.places()}, {}
        for battle, below in zip(self.battles, (*self.battles[1:], None), strict=True):
            onward = battle.next or (Branch(to=below.name) if below and not battle.branches else None)
            written = {
                Result.VICTORY: battle.victory or onward,
                Result.DRAW: battle.draw or onward or battle.defeat,
                Result.DEFEAT: battle.defeat or onward,
            }
            taken = {result: branch or to_the_end(result) for result, branch in written.items()}
            roads[battle.name] = {key: b.but(to=names.get(fold(b.to), b.to)) for key, b in taken.items()}
        return roads

    def faults(self) -> Iterator[Fault]:
        places = (*located(self.battles, "battles"), *located(self.endings, "endings"))
        yield from (clashes := list(repeated_names(places, "a battle or an ending")))
        yield from repeated_names(located(map(_as_entry, self.party), "party"), "a PC")
        names, stock = self.places(), [fold(each.name) for each in STOCK_ENDINGS.values()]
        for index, battle in enumerate(self.battles):
            if fold(battle.name) in stock:
                message = f"{quote(battle.name)} is the name of an ending. Call this battle something else."
                yield (clash := Fault(("battles", index, "name"), message))
                clashes.append(clash)
            for key, branch in battle.branches.items():
                yield from unknown_name(branch.to, names, "battle or ending", ("battles", index, key))
        yield from () if clashes else self._loops()

    def _loops(self) -> Iterator[Fault]:
        roads = self.roads()
        try:
            TopologicalSorter({name: [b.to for b in each.values()] for name, each in roads.items()}).prepare()
        except CycleError as error:
            loop = error.args[1][::-1]
            message = f"These battles go round in a circle: {' to '.join(loop)}. Send one of them elsewhere."
            yield Fault(("battles", max(map(list(roads).index, loop))), message)


def to_the_end(result: Result) -> Branch:
    return Branch(to=STOCK_ENDINGS[result].name)


def _as_entry(member: Member) -> Entry:
    return Entry(name=member.name)
