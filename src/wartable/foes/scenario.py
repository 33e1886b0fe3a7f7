"""The keys for foes that the scenarios of all systems have."""

from collections.abc import Iterable, Iterator
from typing import Annotated, Self

from pydantic import AfterValidator, Field

from wartable.core.model import Name
from wartable.core.outcome import PcLevel
from wartable.core.scenario import Named, Scenario
from wartable.core.words import fold
from wartable.foes.fight import Foes, Wanted
from wartable.foes.game import STOCK_GAMES, Game, game_name, stock_game
from wartable.foes.monsters import Monster, MonsterIndex
from wartable.foes.reference import Reference

MAX_MONSTERS = 5000


class Pc(Named):
    level: PcLevel | None = None
    """If it is not the party's."""


class ScenarioWithFoes(Scenario):
    game: Annotated[Name, AfterValidator(game_name)] | None = None
    """5e, pf2e, old-school, story, or the name of a file in the data folder's games. By default story."""
    level: PcLevel | None = None
    """The party's. A PC may have a level of their own."""
    suits: Name | None = None
    """The levels that the battle suits, such as 3-10. It changes no rule."""
    bestiary: Annotated[tuple[Monster, ...], Field(max_length=MAX_MONSTERS)] = ()
    """Monsters that go with this battle. At its start it adds those that it uses from the GM's bestiary."""
    game_rules: Game | None = None
    """The battle's own copy of its game, which is made at its start."""

    def wanted(self) -> Iterable[Wanted]:
        """Every foe that it writes or implies."""
        return ()

    @property
    def pc_names(self) -> tuple[str, ...]:
        return tuple(pc.name for pc in getattr(self, "party", ()))

    def own_levels(self) -> dict[str, int]:
        """Of the PCs who have one, by folded name."""
        party = getattr(self, "party", ())
        return {fold(pc.name): pc.level for pc in party if pc.level}

    def bestiary_names(self) -> Iterator[str]:
        """What it, and every battle within it, may look for."""
        yield from (name for each in self.wanted() for name in each.bestiary_names)
        for _, battle in self.battles_within():
            yield from battle.bestiary_names() if isinstance(battle, ScenarioWithFoes) else ()

    def with_copies(self, reference: Reference) -> Self:
        """With its own game and monsters, so that no later change to the GM's files reaches it."""
        monsters = reference.monsters(self.bestiary_names(), MonsterIndex(self.bestiary))
        game = self._own_game() or (reference.game(self.game) if self.game else None)
        return self.but(bestiary=(*self.bestiary, *monsters)[:MAX_MONSTERS], game_rules=game)

    def foes_at_start(self) -> Foes:
        game = self._own_game() or (stock_game(self.game) if self.game in STOCK_GAMES else None)
        return Foes(chosen=game, level=self.level, levels=self.own_levels(), monsters=self.bestiary)

    def _own_game(self) -> Game | None:
        return self.game_rules if self.game_rules and self.game in (None, self.game_rules.name) else None
