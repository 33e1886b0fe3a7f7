"""How a fight stands, and all that a battle knows of its foes."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Protocol, Self, TypeVar

from wartable.core.errors import Refusal
from wartable.core.outcome import Carried, Kind
from wartable.core.words import find, fold, listing, quote
from wartable.foes.game import STORY, Game, stock_game
from wartable.foes.keys import Danger, FoeEntry, Role, count_before
from wartable.foes.monsters import Monster, MonsterIndex
from wartable.foes.names import is_plural, name_key
from wartable.foes.stats import Stats, Stored

USUAL_PARTY = 4
"""What fights are fitted to in a battle that has no party (S1)."""
FIRST_LEVEL = 1
"""What they are fitted to until the GM gives a level."""


class Wanted(FoeEntry):
    """An entry, with what the text of its row says of it (S6)."""

    mean: float | None = None
    """The count to fit it at, in place of its own."""
    rolled: int | None = None
    """How many there are, if that is settled."""
    band: bool = False
    """Whether it stays below the party's level, and comes a dozen at a time."""
    common: bool = False
    """Whether it is of a kind that is never mighty."""
    also_called: tuple[str, ...] = ()

    @classmethod
    def of(cls, entry: FoeEntry) -> "Wanted":
        """An entry with no count has that in its name: `3 ogres`, `2-8 wolves`, `a shaman`."""
        keys = {key: getattr(entry, key) for key in FoeEntry.model_fields}
        first, _, rest = entry.name.partition(" ")
        if entry.count is None and (count := count_before(first, is_plural=is_plural(rest))) and rest:
            keys |= {"name": rest[0].upper() + rest[1:], "count": count}
        return cls.model_construct(**keys)

    @property
    def bestiary_names(self) -> tuple[str, ...]:
        """What to look for, the likeliest first."""
        return (*filter(None, [self.like]), *self.also_called, self.name)


class Plan(Stored):
    """What a fight's foes are fitted from, besides the party."""

    scene: str
    """The same whenever that flashpoint or row comes up."""
    foes: tuple[Wanted, ...]
    danger: Danger = Danger.FAIR
    share: float = 1
    """Of the budget."""


class Band(Stored):
    """The creatures of one entry."""

    id: str
    name: str
    role: Role
    stats: Stats
    notes: str = ""
    unique: bool = False
    carries_over: bool = True
    added: bool = False
    """Whether the GM brought it in, and no refitting takes it away."""

    @property
    def key(self) -> str:
        return kind_key(self.name, self.role)


def kind_key(name: str, role: Role) -> str:
    return f"{role}/{name_key(name)}"


class Creature(Stored):
    id: str
    band: str
    name: str
    from_round: int = 1
    damage: int = 0
    tags: tuple[str, ...] = ()
    renamed: bool = False
    rescheduled: bool = False
    """Whether the GM has set its round, which refitting then leaves alone."""
    initiative: int | None = None


class Lineup(Stored):
    """A fight's foes, and what they were fitted to."""

    plan: Plan
    game: str | None
    """None if the GM had yet to give the game, or a level that it needs."""
    levels: tuple[int, ...]
    shift: int = 0
    """The steps by which the GM has made it harder."""
    bands: tuple[Band, ...]
    creatures: tuple[Creature, ...]
    remarks: tuple[str, ...] = ()
    """What the GM should know of the fitting."""


class Blow(Stored):
    """An attack that was rolled."""

    who: str
    attack: str
    face: int | None
    total: int | None
    damage: int
    damage_faces: tuple[int, ...]


@dataclass(frozen=True)
class Fight:
    id: str
    name: str
    lineup: Lineup
    round: int = 1
    """The one that is being played."""
    pcs: tuple[str, ...] = ()
    is_fixed: bool = False
    """Whether there has been a blow or a round, so that the numbers stay (S5)."""
    removed: frozenset[str] = frozenset()
    initiative: Mapping[str, int] = field(default_factory=dict)
    """The PCs'."""
    acted: frozenset[str] = frozenset()
    """Who has had their turn in this round."""
    successes: int = 0
    failures: int = 0
    has_track: bool = False
    rolls: int = 0
    """It tells one roll from another."""
    last_blow: Blow | None = None

    def but(self, **changes: Any) -> Self:
        return replace(self, **changes)

    @cached_property
    def bands(self) -> Mapping[str, Band]:
        return {band.id: band for band in self.lineup.bands}

    @property
    def creatures(self) -> tuple[Creature, ...]:
        return self.lineup.creatures

    @property
    def arrived(self) -> list[Creature]:
        return [each for each in self.creatures if each.from_round <= self.round]

    def creature(self, id: str) -> Creature:
        return next(each for each in self.creatures if each.id == id)

    def stats(self, creature: Creature) -> Stats:
        return self.bands[creature.band].stats

    def kind(self, creature: Creature) -> str:
        return self.bands[creature.band].key

    def hp(self, creature: Creature) -> int:
        return max(self.stats(creature).hp - creature.damage, 0)

    def is_down(self, creature: Creature) -> bool:
        return self.hp(creature) == 0

    def with_lineup(self, **changes: Any) -> Self:
        return self.but(lineup=self.lineup.but(**changes))

    def with_creature(self, id: str, /, **changes: Any) -> Self:
        creatures = (each.but(**changes) if each.id == id else each for each in self.creatures)
        return self.with_lineup(creatures=tuple(creatures))

    def uniques_among(self, beaten: list[Creature]) -> Iterator[Band]:
        """The unique foes of which none is left once these are beaten."""
        standing = {each.band for each in self.creatures if each not in beaten}
        for band in dict.fromkeys(each.band for each in beaten):
            if self.bands[band].unique and band not in standing:
                yield self.bands[band]


@dataclass(frozen=True)
class Foes:
    """A battle's state holds one, as `foes`."""

    chosen: Game | None = None
    """The game, if the GM has given it."""
    level: int | None = None
    levels: Mapping[str, int] = field(default_factory=dict)
    """Of the PCs who have their own, by folded name."""
    set_in_play: bool = False
    """Whether a command gave the game or a level, which then outranks what later battles have written."""
    monsters: tuple[Monster, ...] = ()
    known: Mapping[str, Stats] = field(default_factory=dict)
    """What fitted foes have fought with (S5): by `Band.key`, and by the scene and `Band.id`."""
    wounds: Mapping[str, int] = field(default_factory=dict)
    """Taken in the scene that this battle stands for: by the scene and `Creature.id` (S7)."""
    gone: frozenset[str] = frozenset()
    """The unique foes who do not come again, by folded name (S7)."""
    fallen: tuple[str, ...] = ()
    """Those of them who were beaten here, and whose fate carries over."""
    fights: Mapping[str, Fight] = field(default_factory=dict)

    def but(self, **changes: Any) -> Self:
        return replace(self, **changes)

    @property
    def game(self) -> Game:
        return self.chosen or stock_game(STORY)

    @cached_property
    def bestiary(self) -> MonsterIndex:
        return MonsterIndex(self.monsters)

    def levels_of(self, pcs: tuple[str, ...]) -> tuple[int, ...]:
        """A PC with no level has the party's, or else the mean of those who have one."""
        own = self.levels.values()
        usual = self.level or (round(sum(own) / len(own)) if own else FIRST_LEVEL)
        return tuple(self.levels.get(fold(pc), usual) for pc in pcs) or (usual,) * USUAL_PARTY

    @property
    def is_said(self) -> bool:
        """Whether the GM has given the game, and a level if it needs one."""
        return self.chosen is not None and bool(self.level or self.levels or not self.chosen.has_numbers)

    def with_fight(self, fight: Fight) -> Self:
        return self.but(fights={**self.fights, fight.id: fight})

    def fight(self, name: str | None) -> Fight:
        """The one that a command means, by its id, its name or a PC in it, or by being the only one."""
        fights = list(self.fights.values())
        if not fights:
            raise Refusal("Nobody is fighting: join a scene, or meet an encounter, first.")
        if name is not None:
            by_pc = {pc: each for each in fights for pc in each.pcs}
            fights = [each for each in fights if fold(name) == fold(each.name)] or [
                find(name, {**by_pc, **self.fights}, "fight")
            ]
        if len(fights) > 1:
            raise Refusal(f"Say which fight: {listing((quote(each.id) for each in fights), 'or')}.")
        return fights[0]

    def foe(self, name: str) -> tuple[Fight, Creature]:
        if not self.fights:
            raise Refusal(f"Nobody is fighting, so there is no foe called {quote(name)}.")
        foes = {each.name: (fight, each) for fight in self.fights.values() for each in fight.creatures}
        return find(name, foes, "foe")

    def carried(self) -> Iterator[Carried]:
        """The unique foes who are out of the war (W3), even if their fight is still open."""
        down = (
            band.name
            for fight in self.fights.values()
            for band in fight.uniques_among([each for each in fight.arrived if fight.is_down(each)])
            if band.carries_over
        )
        for name in dict.fromkeys((*self.fallen, *down)):
            yield Carried(name=name, kind=Kind.GONE, ours=False, why="Beaten")


class HasFoes(Protocol):
    """The state of any system."""

    @property
    def foes(self) -> Foes: ...

    def but(self, **changes: Any) -> Self: ...


H = TypeVar("H", bound=HasFoes)
