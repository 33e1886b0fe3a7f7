"""A battle's outcome, in terms that every system shares. These values are stored in users' files."""

from collections.abc import Iterable, Iterator
from itertools import count
from typing import Annotated, Any

from pydantic import Field

from wartable.core.model import Keyword, Model, Name, Whole
from wartable.core.words import fold

LEAST_POWER = 4
MAX_MEMBERS = 50
PcLevel = Annotated[Whole, Field(ge=1, le=20)]


class Result(Keyword):
    """From the party's side."""

    VICTORY = "victory"
    DRAW = "draw"
    DEFEAT = "defeat"


class Kind(Keyword):
    UNIT = "unit"
    ALLY = "ally"
    FOE = "foe"
    """One who got away, and joins the enemy in later battles."""
    PRISONER = "prisoner"
    GONE = "gone"
    """Destroyed, dead or lost to the cause: whatever bears this name is left out of later battles."""


_RANK = {Kind.PRISONER: 0, Kind.FOE: 0, Kind.ALLY: 1, Kind.UNIT: 2, Kind.GONE: 3}
"""Which of two fates stands. A unit that has served as a card is still a unit, and a loss outranks both."""


class Lasting(Model):
    """An entry of a scenario whose fate can outlast the battle. Its name is its identity."""

    carries_over: bool = True
    """`false` keeps it to this battle of a war: it takes nothing from a namesake, and hands nothing on."""
    brought_as: Name | None = None
    """Its name in the campaign that it was brought from. Renamed here, it is still that one."""


class Member(Model):
    """A PC, as they go from one battle to another."""

    name: Name
    load: Name | None = None
    level: PcLevel | None = None
    """If it is not the party's."""

    @classmethod
    def shorthand(cls, value: Any) -> Any:
        return {"name": value} if isinstance(value, str) else value


class Carried(Model):
    """Something that outlasts its battle (W3)."""

    name: Annotated[str, Field(min_length=1, max_length=2000)]
    kind: Kind
    id: str = ""
    """Its identity, where its name will not do: prisoners can share a name, and be given another."""
    value: Annotated[Whole, Field(ge=0, le=10**12)] = 0
    """A unit's Power, an ally's or a foe's CP, or a prisoner's ransom."""
    ours: bool = True
    changed_sides: bool = False
    """Whether it has left the side on which later battles may have it written."""
    why: str = ""
    secret: bool = False
    """Whether the players have yet to learn of it."""
    details: dict[str, Any] = Field(default_factory=dict)
    """What the system that it came from needs, to put it in another battle."""

    @property
    def key(self) -> tuple[bool, str]:
        """The same for all lines about one thing. A foe can be out of the war and a prisoner besides."""
        return self.kind is Kind.PRISONER, fold(self.id or self.name)

    @property
    def cp(self) -> int:
        """What it is worth as a card."""
        return cp_for(self.value) if self.kind is Kind.UNIT else self.value


class Outcome(Model):
    result: Result
    words: str
    """What happened, in a sentence that players may read."""
    carried: tuple[Carried, ...] = ()
    released: tuple[str, ...] = ()
    """The identities of the prisoners who are no longer held."""
    party: tuple[Member, ...] = ()
    party_changes: tuple[Member, ...] = ()
    """Those of the party who joined it, or whose load changed, during the battle."""


def cp_for(power: int) -> int:
    """A unit's worth as a card: 1 up to Power 7, then 2, and 3 from Power 10."""
    return min(max(power // 2 - 2, 1), 3)


def merged(earlier: Iterable[Carried], later: Iterable[Carried]) -> tuple[Carried, ...]:
    """One line for each thing: the fate of the highest rank, and of equals the latest."""
    ledger: dict[tuple[bool, str], Carried] = {}
    for line in (*earlier, *later):
        if before := ledger.get(line.key):
            stands = before if _RANK[before.kind] > _RANK[line.kind] else line
            changed_sides = any(each.changed_sides and each.ours == stands.ours for each in (before, line))
            line = stands.but(details=before.details | line.details, changed_sides=changed_sides)
        ledger[line.key] = line
    return tuple(ledger.values())


def ledger_after(ledger: Iterable[Carried], came: Outcome) -> tuple[Carried, ...]:
    """What is carried once another battle is added to it.

    If that battle had something that the ledger says is gone or on the other side, the GM put it there,
    so the ledger's line is dropped.
    """
    released = {(True, fold(each)) for each in came.released}
    sides = {each.key: each.ours for each in came.carried if each.kind is not Kind.GONE}

    def is_outdated(line: Carried) -> bool:
        return line.key in sides and (line.kind is Kind.GONE or line.ours != sides[line.key])

    kept = (each for each in ledger if not (each.key in released or is_outdated(each)))
    lines = merged(kept, came.carried)
    names = numbered(each.name for each in lines if each.kind is Kind.PRISONER)
    return tuple(
        each.but(name=next(names), id=each.id or each.name) if each.kind is Kind.PRISONER else each
        for each in lines
    )


def numbered(names: Iterable[str]) -> Iterator[str]:
    """`Levies`, `Levies (2)` and so on, so that the GM and commands can tell namesakes apart."""
    taken, numbers = set[str](), dict[str, Iterator[int]]()
    for name in names:
        unused = name
        while fold(unused) in taken:
            unused = f"{name} ({next(numbers.setdefault(fold(name), count(2)))})"
        taken.add(fold(unused))
        yield unused


def party_after(party: Iterable[Member], changes: Iterable[Member]) -> tuple[Member, ...]:
    """With those who have joined, and each PC's latest known load."""
    members: dict[str, Member] = {}
    for each in (*party, *changes):
        before = members.get(fold(each.name), each)
        members[fold(each.name)] = before.but(load=each.load or before.load)
    return tuple(members.values())[:MAX_MEMBERS]
