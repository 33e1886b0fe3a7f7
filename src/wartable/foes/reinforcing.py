"""The commands that change who is in a fight: one foe at a time, or a step of danger (S5)."""

from typing import Annotated, Any, ClassVar

from pydantic import Field

from wartable.core.errors import Refusal
from wartable.core.model import Name, OneOrMore
from wartable.core.play import Command, Play
from wartable.core.words import quote
from wartable.dice.notation import parse
from wartable.foes import events
from wartable.foes.commands import (
    Attack,
    ChangeFoe,
    Down,
    FightCommand,
    Hurt,
    Initiative,
    MarkTrack,
    SetGame,
    foes_of,
)
from wartable.foes.fight import Band, Creature, Fight, Wanted
from wartable.foes.fitting import budget_of, cost_of, fit, monster_for, named
from wartable.foes.keys import MAX_CREATURES, FoeEntry, Role
from wartable.foes.names import name_key, singular
from wartable.foes.rules import copy_monsters, roller
from wartable.foes.stats import Source, overlaid

_MOST_STEPS = 3
"""That one tap takes to find a fight that differs, and that a fight can be moved past easy or deadly."""
_MOST_SENT = 4
_SHARE = {Role.BOSS: 1, Role.BRUTE: 0.4, Role.CASTER: 0.4}
"""Of the budget, for a foe who is added."""


def _add(play: Play[Any], fight: Fight, band: Band, number: int, from_round: int) -> None:
    if len(fight.creatures) + number > MAX_CREATURES:
        raise Refusal(f"A fight can have up to {MAX_CREATURES} foes.")
    band = band.but(id=f"added/{fight.rolls}", added=True)
    new = [
        Creature(id=f"{band.id}/{at}", band=band.id, name="", from_round=from_round) for at in range(number)
    ]
    taken = [each.name for one in foes_of(play).fights.values() for each in one.creatures]
    kin = (each for each in fight.creatures if fight.kind(each) == band.key)
    # The number of one who was renamed is not given out again.
    taken += [f"{singular(band.name)} {number}" for number, each in enumerate(kin, 1) if each.renamed]
    play.emit(events.FoesAdded(fight=fight.id, band=band, creatures=named(new, [band], taken)))


class AddFoe(FightCommand[Any], FoeEntry, verb="add_foe"):
    """One foe, or `count` of them. Without numbers it is like its namesakes in the fight, or is fitted."""

    def resolve(self, play: Play[Any]) -> None:
        fight, wanted = foes_of(play).fight(self.fight), Wanted.of(self)
        wanted = wanted.but(count=wanted.count or "1")
        copy_monsters(play, wanted.bestiary_names)
        foes, lineup = foes_of(play), fight.lineup
        if self.like and not foes.bestiary.namesakes(self.like):
            raise Refusal(f"The bestiary has no {quote(self.like)}. Add it there first.")
        share = lineup.plan.share * _SHARE.get(self.role, 0.25)
        plan = lineup.plan.but(foes=(wanted.but(unique=False, mean=1),), share=share)
        (band,) = fit(foes, plan, lineup.levels, roller(play, fight.id), lineup.shift).bands
        band = band.but(unique=wanted.is_unique)
        is_open = band.stats.source is Source.FITTED and not monster_for(foes, wanted)
        for other in lineup.bands if is_open else ():
            is_same_role = other.role is self.role or "role" not in self.model_fields_set
            if name_key(other.name) == name_key(wanted.name) and is_same_role:
                band = band.but(role=other.role, stats=overlaid(other.stats, self))
        number = roller(play, fight.id)(parse(wanted.count or "1"), f"added/{fight.rolls}")
        _add(play, fight, band, max(number, 1), max(self.from_round, fight.round))


class RemoveFoe(Command[Any], verb="remove_foe"):
    """Take foes out of their fight, unbeaten: they fled, or were never there."""

    who: Annotated[OneOrMore[Name], Field(min_length=1, max_length=MAX_CREATURES)]

    def resolve(self, play: Play[Any]) -> None:
        by_fight: dict[str, dict[str, None]] = {}
        for fight, foe in map(foes_of(play).foe, self.who):
            by_fight.setdefault(fight.id, {})[foe.id] = None
        for id, gone in by_fight.items():
            play.emit(events.FoesRemoved(fight=id, foes=tuple(gone)))


class _Shift(FightCommand[Any]):
    way: ClassVar[int]

    def refits(self, play: Play[Any], fight: Fight) -> bool:
        """Fits the fight again, at the nearest danger that changes it, if its numbers are still open."""
        foes, old = foes_of(play), fight.lineup
        for shift in () if fight.is_fixed else (old.shift + self.way * n for n in range(1, _MOST_STEPS + 1)):
            if not -_MOST_STEPS <= old.plan.danger.step + shift <= 3 + _MOST_STEPS:
                break
            new = fit(foes, old.plan, old.levels, roller(play, fight.id), shift, fight)
            if self.way * (cost_of(foes, new, old.levels) - cost_of(foes, old, old.levels)) > 0:
                play.emit(events.Refitted(fight=fight.id, lineup=new))
                return True
        return False

    def gap(self, play: Play[Any], fight: Fight) -> float:
        """What one step adds to the budget, or takes from it."""
        old = fight.lineup
        now, then = (budget_of(foes_of(play), old.plan, old.levels, old.shift + by) for by in (0, self.way))
        return abs(then - now)


class Harder(_Shift, verb="harder"):
    """Refit a fight a step harder. Where the numbers must stay, more foes come instead."""

    way = 1

    def resolve(self, play: Play[Any]) -> None:
        fight = foes_of(play).fight(self.fight)
        if self.refits(play, fight):
            return
        troops = [band for band in fight.lineup.bands if not (band.unique or band.role is Role.BOSS)]
        band = min(troops, key=lambda band: band.stats.value, default=None)
        cost = foes_of(play).game.cost(band.stats.value, fight.lineup.levels) if band else 0
        if band and cost <= 2 * self.gap(play, fight):
            _add(play, fight, band, min(max(int(self.gap(play, fight) / cost), 1), _MOST_SENT), fight.round)
        else:
            AddFoe(fight=fight.id, name="Reinforcement").resolve(play)


class Easier(_Shift, verb="easier"):
    """Refit a fight a step easier. Where the numbers must stay, some foes leave instead."""

    way = -1

    def resolve(self, play: Play[Any]) -> None:
        fight = foes_of(play).fight(self.fight)
        if self.refits(play, fight):
            return
        standing = [each for each in reversed(fight.creatures) if not fight.is_down(each)]
        standing.sort(key=lambda each: (fight.bands[each.band].role is Role.BOSS, each.damage > 0))
        spare = [each for each in standing[:-1] if not fight.bands[each.band].unique]
        if not spare:
            raise Refusal("Those who are left keep their numbers. Hurt them, take one out, or end the fight.")
        left, leaving = self.gap(play, fight), list[str]()
        for each in spare[:_MOST_SENT]:
            left -= foes_of(play).game.cost(fight.stats(each).value, fight.lineup.levels)
            if left >= 0 or not leaving:
                leaving.append(each.id)
        play.emit(events.FoesRemoved(fight=fight.id, foes=tuple(leaving)))


FIGHT_COMMANDS = (
    SetGame,
    Hurt,
    Down,
    AddFoe,
    RemoveFoe,
    ChangeFoe,
    Attack,
    Initiative,
    MarkTrack,
    Easier,
    Harder,
)
"""All but `next_turn`, which is each system's own."""
