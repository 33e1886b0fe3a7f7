"""The commands of a fight, which mean the same in every system that has them."""

from abc import abstractmethod
from typing import Annotated, Any

from pydantic import Field

from wartable.core.errors import Refusal
from wartable.core.model import Faces, Keyword, Name, OneOrMore, OrNone, Whole, Words
from wartable.core.outcome import MAX_MEMBERS, PcLevel
from wartable.core.play import Command, Play, S
from wartable.core.words import find, fold, listing, match, quote
from wartable.dice.notation import parse
from wartable.foes import events
from wartable.foes.attacks import attacks_in
from wartable.foes.fight import Blow, Creature, Fight, Foes
from wartable.foes.game import STOCK_GAMES
from wartable.foes.keys import Round
from wartable.foes.rules import reference_of
from wartable.foes.turns import THE_PARTY, turns_left

MAX_TAGS = 6
LONGEST_TAG = 40
FightName = Annotated[str, Field(max_length=1000)] | None


def foes_of(play: Play[Any]) -> Foes:
    foes: Foes = play.state.foes
    return foes


def fix_numbers(play: Play[Any], fight: Fight) -> None:
    if not fight.is_fixed:
        play.emit(events.NumbersFixed(fight=fight.id))


class SetGame(Command[Any], verb="set_game"):
    """Say which game the table plays, or the party's level. What is left out stays as it is."""

    game: Name | None = None
    """5e, pf2e, old-school, story, or a file in the data folder's games."""
    level: PcLevel | None = None
    """The party's."""
    levels: Annotated[dict[Name, OrNone[PcLevel]], Field(max_length=MAX_MEMBERS)] | None = None
    """Single PCs' own levels, by name. With `none`, a PC has the party's again."""

    def resolve(self, play: Play[Any]) -> None:
        foes = foes_of(play)
        if self.game is None and self.level is None and self.levels is None:
            raise Refusal('Give the game or the level, as {"do": "set_game", "game": "5e", "level": 6}.')
        is_held = foes.chosen and match(self.game or "", STOCK_GAMES) == foes.chosen.name
        game = reference_of(play).game(self.game) if self.game and not is_held else None
        party = {name: name for name in (getattr(pc, "name", pc) for pc in play.state.party)}
        given = {
            fold(find(name, party, "PC") if party else name): own for name, own in (self.levels or {}).items()
        }
        levels = {name: own for name, own in {**foes.levels, **given}.items() if own}
        game, level = None if game == foes.chosen else game, self.level or foes.level
        if game or (level, levels) != (foes.level, foes.levels):
            play.emit(events.GameChosen(game=game, level=level, levels=levels, in_play=True))


class FightCommand(Command[S]):
    fight: FightName = None
    """Its id or name, or a PC who is in it. It may be left out when there is only one."""


_ALL = 10**12


class Hurt(Command[Any], verb="hurt"):
    """Take hit points from a foe, or boxes of harm."""

    who: Annotated[OneOrMore[Name], Field(min_length=1, max_length=200)]
    by: Annotated[Whole, Field(ge=-_ALL, le=_ALL)]
    """A negative number heals."""

    def resolve(self, play: Play[Any]) -> None:
        for name in dict.fromkeys(foes_of(play).foe(name)[1].name for name in self.who):
            fight, foe = foes_of(play).foe(name)
            if by := min(max(self.by, fight.hp(foe) - fight.stats(foe).hp), fight.hp(foe)):
                fix_numbers(play, fight)
                dealt = None if self.by in (by, _ALL) else self.by
                play.emit(events.FoeHurt(fight=fight.id, foe=foe.id, by=by, dealt=dealt))


class Down(Command[Any], verb="down"):
    """Take all of a foe's hit points."""

    who: Annotated[OneOrMore[Name], Field(min_length=1, max_length=200)]

    def resolve(self, play: Play[Any]) -> None:
        Hurt(who=self.who, by=_ALL).resolve(play)


class ChangeFoe(Command[Any], verb="change_foe"):
    """Rename a foe, tag it, or change when it arrives."""

    who: Name
    name: Name | None = None
    tags: Words | None = None
    """Such as prone, in place of those that it has."""
    from_round: Round | None = None

    def resolve(self, play: Play[Any]) -> None:
        foes = foes_of(play)
        fight, foe = foes.foe(self.who)
        others = (each.name for one in foes.fights.values() for each in one.creatures if each is not foe)
        if self.name and fold(self.name) in map(fold, others):
            raise Refusal(f"There is already a foe called {quote(self.name)}. Give each its own name.")
        if self.tags and (len(self.tags) > MAX_TAGS or max(map(len, self.tags)) > LONGEST_TAG):
            raise Refusal(f"A foe can have up to {MAX_TAGS} tags, each of up to {LONGEST_TAG} letters.")
        changes = self.model_dump(exclude={"who"}, exclude_none=True)
        if (changed := foe.but(**changes)) != foe:
            marks = {"renamed": foe.renamed or changed.name != foe.name}
            marks |= {"rescheduled": foe.rescheduled or changed.from_round != foe.from_round}
            play.emit(events.FoeChanged(fight=fight.id, foe=changed.but(**marks)))


class Attack(Command[Any], verb="attack"):
    """Roll a foe's attack and its damage. The table says whether it hits."""

    who: Name
    attack: Name | None = None
    """By default its first."""
    dice: Faces = None
    """The d20, if it rolls to hit, and then the damage dice."""

    def resolve(self, play: Play[Any]) -> None:
        fight, foe = foes_of(play).foe(self.who)
        if not (attacks := {each.name: each for each in attacks_in(fight.stats(foe).text)}):
            raise Refusal(
                f"There is no attack to roll for {foe.name}. One is written like '**Maul** +7, 2d6+4'."
            )
        attack = find(self.attack or next(iter(attacks)), attacks, "attack")
        faces = play.roll(attack.sizes, f"attack/{fight.id}/{fight.rolls}", self.dice)
        face, rest = (None, faces) if attack.bonus is None else (faces[0], faces[1:])
        blow = Blow(
            who=foe.name,
            attack=attack.name,
            face=face,
            total=face and face + (attack.bonus or 0),
            damage=max(parse(attack.damage).total(rest), 0),
            damage_faces=rest,
        )
        fix_numbers(play, fight)
        play.emit(events.AttackRolled(fight=fight.id, blow=blow))


class Initiative(FightCommand[Any], verb="initiative"):
    """Go by initiative. With no `totals`, each PC and kind of foe that has none rolls a plain d20."""

    totals: Annotated[dict[Name, Annotated[Whole, Field(ge=-100, le=1000)]], Field(max_length=250)] | None = (
        None
    )
    """By the name of a PC or a foe. A foe that has none goes with its kind."""
    afresh: bool = False
    """Forget the old order, and roll for all whom `totals` leaves out."""
    by_sides: bool = False
    """Go back to taking turns by sides."""

    def resolve(self, play: Play[Any]) -> None:
        fight = foes_of(play).fight(self.fight)
        if self.by_sides and self.totals:
            raise Refusal("Turns go by sides or by initiative, not both.")
        before = (
            dict(fight.initiative),
            {e.id: e.initiative for e in fight.creatures if e.initiative is not None},
        )
        pcs, foes = ({}, {}) if self.by_sides or self.afresh else (dict(before[0]), dict(before[1]))
        among: dict[str, str | Creature] = {each.name: each for each in fight.creatures}
        among |= {pc: pc for pc in fight.pcs or [THE_PARTY]}
        for name, total in (self.totals or {}).items():
            if isinstance(who := find(name, among, "PC or foe in this fight"), Creature):
                foes[who.id] = total
            else:
                pcs[who] = total
        if not self.by_sides and (self.afresh or not self.totals):
            purpose = f"initiative/{fight.id}/{fight.rolls}"
            kinds = {each.id: fight.kind(each) for each in fight.creatures}
            has_one = {kinds[id] for id in foes}
            for pc in fight.pcs or [THE_PARTY]:
                pcs.setdefault(pc, *play.roll([20], f"{purpose}/pc/{pc}"))
            for id, kind in kinds.items():
                if kind not in has_one:
                    (foes[id],) = play.roll([20], f"{purpose}/{kind}")
        if (pcs, foes) != before:
            play.emit(events.InitiativeSet(fight=fight.id, pcs=pcs, foes=foes))


class PassTurn(FightCommand[S]):
    """A system gives it the verb `next_turn`, and its own way to count a round."""

    def resolve(self, play: Play[S]) -> None:
        fight = foes_of(play).fight(self.fight)
        present, *later = turns_left(fight)
        if later:
            play.emit(events.TurnPassed(fight=fight.id, ids=present.ids))
        else:
            self.count_round(play, fight.id)

    @abstractmethod
    def count_round(self, play: Play[S], fight: str) -> None:
        """End the round in the fight of this id."""


class Check(Keyword):
    SUCCESS = "success"
    FAILURE = "failure"


class MarkTrack(FightCommand[Any], verb="mark_track"):
    """Count a check on a fight's track."""

    result: Check
    by: Annotated[Whole, Field(ge=-20, le=20)] = 1
    """A negative number takes marks back."""

    def resolve(self, play: Play[Any]) -> None:
        fight = foes_of(play).fight(self.fight)
        if not fight.has_track:
            others = listing(each.name for each in foes_of(play).fights.values() if each.has_track)
            raise Refusal(f"{fight.name} has no track of checks{f', unlike {others}' if others else ''}.")
        successes = max(fight.successes + self.by * (self.result is Check.SUCCESS), 0)
        failures = max(fight.failures + self.by * (self.result is Check.FAILURE), 0)
        if (successes, failures) != (fight.successes, fight.failures):
            play.emit(events.TrackMarked(fight=fight.id, successes=successes, failures=failures))
