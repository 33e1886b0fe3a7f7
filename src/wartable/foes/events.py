"""What happens in a fight, in any system. Players read of none of it but who was beaten."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from wartable.core.play import Event, PublicEvent
from wartable.core.words import fold, listing, sentence
from wartable.foes.fight import Band, Blow, Creature, Fight, Foes, HasFoes, Lineup
from wartable.foes.game import Game
from wartable.foes.monsters import Monster
from wartable.foes.stats import Source, Stats


class FoesEvent(Event[Any]):
    def apply(self, state: HasFoes) -> Any:
        return state.but(foes=self.change(state.foes))

    def change(self, foes: Foes) -> Foes:
        raise NotImplementedError


class FightEvent(FoesEvent):
    fight: str

    def change(self, foes: Foes) -> Foes:
        return foes.with_fight(self.change_fight(foes.fights[self.fight]))

    def change_fight(self, fight: Fight) -> Fight:
        raise NotImplementedError

    def of(self, state: HasFoes) -> Fight:
        return state.foes.fights[self.fight]


class GameSet(FoesEvent, stored_as="game_set"):
    game: Game | None
    """None if it stays as it is."""
    level: int | None
    levels: dict[str, int]
    in_play: bool

    def change(self, foes: Foes) -> Foes:
        game = self.game or foes.chosen
        # Numbers from another game, or from before the GM had given one, are of no use.
        known = foes.known if foes.is_said and game and game.name == foes.game.name else {}
        return foes.but(
            chosen=game, level=self.level, levels=self.levels, set_in_play=self.in_play, known=known
        )


class GameChosen(GameSet, stored_as="game_chosen"):
    """By the GM, and not by the battle around this one."""

    def line(self, state: HasFoes) -> str:
        level = f", level {self.level}" if self.level else ""
        own = listing(f"{level} for {name.title()}" for name, level in self.levels.items())
        return f"The game is {(self.game or state.foes.game).title}{level}{own and f'; the level is {own}'}."


class FoesCopied(FoesEvent, stored_as="foes_learnt"):
    """Copies from the bestiary, or word from the battle around this one or within it."""

    monsters: tuple[Monster, ...] = ()
    known: dict[str, Stats] | None = None
    wounds: dict[str, int] | None = None
    gone: tuple[str, ...] = ()

    def change(self, foes: Foes) -> Foes:
        return foes.but(
            monsters=foes.monsters + self.monsters,
            known={**foes.known, **(self.known or {})},
            wounds=self.wounds or foes.wounds,
            gone=foes.gone.union(self.gone),
        )


class FightOpened(FoesEvent, stored_as="fight_opened"):
    fight: str
    name: str
    lineup: Lineup

    def change(self, foes: Foes) -> Foes:
        return foes.with_fight(Fight(self.fight, self.name, self.lineup))


class FightMoved(FightEvent, stored_as="fight_moved"):
    """The battle has counted a round, or changed who is in the fight."""

    name: str
    round: int
    pcs: tuple[str, ...]
    has_track: bool

    def change_fight(self, fight: Fight) -> Fight:
        acted = fight.acted if self.round == fight.round else frozenset()
        return fight.but(
            name=self.name, round=self.round, pcs=self.pcs, has_track=self.has_track, acted=acted
        )


class Refitted(FightEvent, stored_as="refitted"):
    lineup: Lineup

    def change_fight(self, fight: Fight) -> Fight:
        return fight.but(lineup=self.lineup)

    def line(self, state: HasFoes) -> str | None:
        if steps := self.lineup.shift - self.of(state).lineup.shift:
            return f"The fight is made {'harder' if steps > 0 else 'easier'}."
        return None


class NumbersFixed(FoesEvent, stored_as="numbers_fixed"):
    """The first blow or round (S5)."""

    fight: str

    def change(self, foes: Foes) -> Foes:
        fight, known = foes.fights[self.fight], dict(foes.known)
        scene = fight.lineup.plan.scene
        for band in fight.lineup.bands if fight.lineup.game in (None, foes.game.name) else ():
            if band.stats.source is Source.FITTED:
                known[f"{scene}/{band.id}"] = band.stats
                known.setdefault(band.key, band.stats)
        return foes.with_fight(fight.but(is_fixed=True)).but(known=known)


class FoesAdded(FightEvent, stored_as="foes_added"):
    band: Band
    creatures: tuple[Creature, ...]

    def change_fight(self, fight: Fight) -> Fight:
        bands = {**fight.bands, self.band.id: self.band}
        fight = fight.with_lineup(bands=tuple(bands.values()), creatures=fight.creatures + self.creatures)
        return fight.but(rolls=fight.rolls + 1)

    def line(self, state: HasFoes) -> str:
        return sentence(f"Into the fight: {roll_call([self.band.name] * len(self.creatures))}")


class FoesRemoved(FightEvent, stored_as="foes_removed"):
    foes: tuple[str, ...]

    def change_fight(self, fight: Fight) -> Fight:
        left = tuple(each for each in fight.creatures if each.id not in self.foes)
        return fight.with_lineup(creatures=left).but(removed=fight.removed.union(self.foes))

    def line(self, state: HasFoes) -> str:
        return sentence(f"Out of the fight: {listing(self.of(state).creature(id).name for id in self.foes)}")


class FoeChanged(FightEvent, stored_as="foe_changed"):
    is_blow = True
    foe: Creature

    def change_fight(self, fight: Fight) -> Fight:
        return fight.with_creature(self.foe.id, **dict(self.foe))

    def line(self, state: HasFoes) -> str:
        before, after = self.of(state).creature(self.foe.id), self.foe
        changes = [
            after.name != before.name and f"took the name {after.name}",
            after.tags != before.tags
            and (f"became {listing(after.tags)}" if after.tags else "lost all tags"),
            after.from_round != before.from_round and f"will arrive in round {after.from_round}",
        ]
        return sentence(f"{before.name} {listing(change for change in changes if change)}")


class FoeHurt(FightEvent, stored_as="foe_hurt"):
    is_blow = True
    foe: str
    by: int
    """What it has really lost, or below 0 regained."""
    dealt: int | None = None
    """What the GM gave, where that was more than it could lose or regain."""

    def change_fight(self, fight: Fight) -> Fight:
        creature = fight.creature(self.foe)
        return fight.with_creature(self.foe, damage=fight.stats(creature).hp - fight.hp(creature) + self.by)

    def line(self, state: HasFoes) -> str:
        creature = self.of(state).creature(self.foe)
        left = self.of(state).hp(creature) - self.by
        by = self.dealt or self.by
        change = f"took {by}" if by > 0 else f"regained {-by}"
        return f"{creature.name} {change}, {f'leaving {left}' if left else 'and went down'}."


class AttackRolled(FightEvent, stored_as="attack_rolled"):
    is_blow = True
    blow: Blow

    def change_fight(self, fight: Fight) -> Fight:
        return fight.but(last_blow=self.blow, rolls=fight.rolls + 1)

    def line(self, state: HasFoes) -> str:
        blow = self.blow
        face = f"a natural {blow.face}" if blow.face in (1, 20) else f"rolled {blow.face}"
        to_hit = "" if blow.total is None else f"{blow.total} to hit ({face}), "
        faces = listing(map(str, blow.damage_faces))
        return f"{blow.who}, {blow.attack}: {to_hit}{blow.damage} damage (rolled {faces})."


class InitiativeSet(FightEvent, stored_as="initiative_set"):
    """Everybody's. With none, turns go by sides."""

    is_blow = True
    pcs: dict[str, int]
    foes: dict[str, int]

    def change_fight(self, fight: Fight) -> Fight:
        creatures = (each.but(initiative=self.foes.get(each.id)) for each in fight.creatures)
        return fight.with_lineup(creatures=tuple(creatures)).but(initiative=self.pcs, rolls=fight.rolls + 1)

    def line(self, state: HasFoes) -> str:
        return f"Turns go by {'initiative' if self.pcs or self.foes else 'sides'}."


class TurnPassed(FightEvent, stored_as="turn_passed"):
    ids: tuple[str, ...]

    def change_fight(self, fight: Fight) -> Fight:
        return fight.but(acted=fight.acted.union(self.ids))


class TrackMarked(FightEvent, stored_as="track_marked"):
    is_blow = True
    successes: int
    failures: int

    def change_fight(self, fight: Fight) -> Fight:
        return fight.but(successes=self.successes, failures=self.failures)

    def line(self, state: HasFoes) -> str:
        return f"Checks passed: {self.successes}. Failed: {self.failures}."


class FightClosed(FoesEvent, PublicEvent[Any], stored_as="fight_closed"):
    fight: str
    beaten: tuple[str, ...] = ()
    """Those whom the players saw beaten, each by its own name or else by its kind's."""
    gone: tuple[str, ...] = ()
    """The unique foes who do not come again (S7)."""
    fallen: tuple[str, ...] = ()
    """Those of them whose fate carries over."""

    def change(self, foes: Foes) -> Foes:
        return foes.but(
            fights={id: fight for id, fight in foes.fights.items() if id != self.fight},
            gone=foes.gone.union(map(fold, self.gone)),
            fallen=foes.fallen + self.fallen,
        )

    def line(self, state: HasFoes) -> str | None:
        there = len(state.foes.fights[self.fight].arrived)
        told = "Beaten" if self.gone or len(self.beaten) == there else f"Down, {len(self.beaten)} of {there}"
        return sentence(f"{told}: {roll_call(self.beaten)}") if self.beaten else None


def roll_call(names: Sequence[str]) -> str:
    """Each name once, with its number if it comes more often."""
    return listing(name if number == 1 else f"{name} ×{number}" for name, number in Counter(names).items())


GAME_EVENTS = (GameSet, GameChosen, FoesCopied)
FIGHT_EVENTS = (
    *GAME_EVENTS,
    FightOpened,
    FightMoved,
    Refitted,
    NumbersFixed,
    FoesAdded,
    FoesRemoved,
    FoeChanged,
    FoeHurt,
    AttackRolled,
    InitiativeSet,
    TurnPassed,
    TrackMarked,
    FightClosed,
)
