"""Opening, refitting and closing a battle's fights after each command (S5, S7)."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Generic

from wartable.core.nest import Level
from wartable.core.outcome import Kind
from wartable.core.play import Command, Play
from wartable.core.words import fold
from wartable.dice.expression import Expression
from wartable.dice.rolling import Dice
from wartable.foes import events
from wartable.foes.fight import Fight, Foes, H
from wartable.foes.fitting import Roller, fit
from wartable.foes.names import singular
from wartable.foes.reference import Reference
from wartable.foes.scenario import ScenarioWithFoes
from wartable.foes.situation import Situation


def roller(play: Play[Any], fight: str) -> Roller:
    def roll(dice: Expression, band: str) -> int:
        return dice.total(play.roll(dice.sizes, f"foes/{fight}/{band}"))

    return roll


def reference_of(play: Play[Any]) -> Reference:
    return play.reference or Reference()


def copy_monsters(play: Play[H], names: Iterable[str]) -> bool:
    """Gives the battle those that it lacks, and says whether there were any."""
    if monsters := reference_of(play).monsters(names, play.state.foes.bestiary):
        play.emit(events.FoesCopied(monsters=monsters))
    return bool(monsters)


@dataclass(frozen=True)
class FightRules(Generic[H]):
    """A system's part in fights. One that has none still holds the game, for the battles within it."""

    situations: Callable[[H], Sequence[Situation]] = lambda state: ()
    """What is being fought."""
    was_won: Callable[[H, str], bool] = lambda state, fight: False
    """Whether the fight of this id, which has just ended, ended with its foes beaten or captured."""

    def resolve(self, command: Command[H], start: Play[H]) -> Play[H]:
        """A command's events, with what they mean for the fights. One that changes nothing has none."""
        play = Play(start.state, start.dice, start.reference)
        self._catch_up(play)
        caught_up = len(play.events)
        command.resolve(play)
        if not all(each.is_aside for each in play.events[caught_up:]):
            self.follow_up(play)
            return play
        for aside in play.events[caught_up:]:
            start.emit(aside)
        return start

    def _catch_up(self, play: Play[H]) -> None:
        """Opens the fights that a battle stored without any is in the middle of."""
        for situation in self.situations(play.state):
            if situation.id not in play.state.foes.fights:
                _open(play, situation)

    def under_way(self, state: H) -> tuple[Foes, list[tuple[Situation, Fight]]]:
        situations = self.situations(state)
        if any(each.id not in state.foes.fights for each in situations):
            self._catch_up(play := Play(state, Dice(0)))  # such a battle has no counts to roll
            state = play.state
        return state.foes, [(each, state.foes.fights[each.id]) for each in situations]

    def follow_up(self, play: Play[H]) -> None:
        """What a command's events mean for the fights."""
        situations = {each.id: each for each in self.situations(play.state)}
        for fight in play.state.foes.fights.values():
            if fight.id not in situations:
                _close(play, fight, self.was_won(play.state, fight.id))
        for id, situation in situations.items():
            before = play.state.foes.fights.get(id)
            names = (name for each in situation.plan.foes for name in each.bestiary_names)
            has_news = not (before and before.is_fixed) and copy_monsters(play, names)
            if before:
                _refit(play, situation, before, has_news=has_news)
                _move(play, situation)
            else:
                _open(play, situation)

    def hand_down(self, play: Play[H], inner: Level, around: Sequence[Level]) -> None:
        """A battle that has just opened takes the game, the monsters and the fallen of those around it."""
        theirs: Foes = around[-1].state.foes
        ours, is_war = play.state.foes, around[-1].is_war
        assert isinstance(inner.scenario, ScenarioWithFoes)
        # A war's battles may each say how far the party has come, unless the GM has since said otherwise.
        has_the_say = is_war and not theirs.set_in_play
        if inner.scenario.game and ours.chosen is None and (has_the_say or theirs.chosen is None):
            ours = ours.but(chosen=reference_of(play).game(inner.scenario.game))
        _take_game(play, *((ours, theirs) if has_the_say else (theirs, ours)))
        ledger = (each for level in around for each in level.outcome.carried if each.kind is Kind.GONE)
        gone = {fold(each.name) for each in ledger if not each.ours} | theirs.gone
        monsters = tuple(each for each in theirs.monsters if not ours.bestiary.namesakes(each.name))
        known = {} if is_war or theirs.game.name != play.state.foes.game.name else dict(theirs.known)
        wounds: dict[str, int] = {}
        for fight in theirs.fights.values():
            if fight.is_fixed and set(fight.pcs) <= set(inner.scenario.pc_names):  # it is played out here
                known |= {f"{fight.name}/{band.id}": band.stats for band in fight.lineup.bands}
                wounds |= {f"{fight.name}/{each.id}": each.damage for each in fight.creatures if each.damage}
        if gone or monsters or known:
            play.emit(
                events.FoesCopied(monsters=monsters, known=known, wounds=wounds, gone=tuple(sorted(gone)))
            )
        copy_monsters(play, inner.scenario.bestiary_names())

    def hand_up(self, play: Play[H], inner: Level, *, is_war: bool) -> None:
        """A battle takes what was said and done in one that has just closed within it."""
        theirs: Foes = inner.state.foes
        ours = play.state.foes
        if theirs.set_in_play:
            _take_game(play, theirs, ours)
        elif not ours.is_said:
            _take_game(play, ours, theirs)
        if is_war:  # whose ledger holds the fallen that the GM confirms
            return
        gone = (theirs.gone | {fold(each.name) for each in theirs.carried()}) - ours.gone
        known = dict(theirs.known) if theirs.game.name == play.state.foes.game.name else {}
        if gone or known:
            play.emit(events.FoesCopied(known=known, gone=tuple(sorted(gone))))


NO_FIGHTS: FightRules[Any] = FightRules()


def _take_game(play: Play[H], first: Foes, second: Foes) -> None:
    """What the first says of the game and the levels, and where it is silent, the second."""
    now = play.state.foes
    game, level = first.chosen or second.chosen, first.level or second.level
    levels = {**({} if first.level and first.set_in_play else second.levels), **first.levels}
    in_play = first.set_in_play or second.set_in_play
    if (game, level, levels, in_play) != (now.chosen, now.level, now.levels, now.set_in_play):
        new = None if game == now.chosen else game
        play.emit(events.GameSet(game=new, level=level, levels=levels, in_play=in_play))


def _open(play: Play[H], situation: Situation) -> None:
    foes = play.state.foes
    lineup = fit(foes, situation.plan, foes.levels_of(situation.pcs), roller(play, situation.id))
    play.emit(events.FightOpened(fight=situation.id, name=situation.name, lineup=lineup))
    _move(play, situation)


def _move(play: Play[H], situation: Situation) -> None:
    fight = play.state.foes.fights[situation.id]
    now = situation.name, situation.round, situation.pcs, situation.track is not None
    if now != (fight.name, fight.round, fight.pcs, fight.has_track):
        name, number, pcs, has_track = now
        play.emit(events.FightMoved(fight=fight.id, name=name, round=number, pcs=pcs, has_track=has_track))
    if situation.round > 1 and not fight.is_fixed:
        play.emit(events.NumbersFixed(fight=fight.id))


def _refit(play: Play[H], situation: Situation, fight: Fight, *, has_news: bool) -> None:
    """A fixed fight changes only if its foes are rewritten, or the game is first given before any harm."""
    foes, old = play.state.foes, fight.lineup
    levels, game = foes.levels_of(situation.pcs), foes.game.name if foes.is_said else None
    is_first_game = bool(game and old.game is None and not any(each.damage for each in fight.creatures))
    if fight.is_fixed and not is_first_game:
        levels, is_due = old.levels, situation.plan.foes != old.plan.foes
    else:
        is_due = has_news or (situation.plan, levels, game) != (old.plan, old.levels, old.game)
        is_due = is_due or any(isinstance(each, events.GameSet) and each.game for each in play.events)
    if is_due:
        lineup = fit(foes, situation.plan, levels, roller(play, fight.id), old.shift, fight)
        play.emit(events.Refitted(fight=fight.id, lineup=lineup))
        if fight.is_fixed:
            play.emit(events.NumbersFixed(fight=fight.id))


def _close(play: Play[H], fight: Fight, is_won: bool) -> None:
    """A win beats all who were there, unless it came by checks. The log names the downed and the unique."""
    down = [each for each in fight.arrived if fight.is_down(each)]
    beaten = list(dict.fromkeys((*down, *fight.arrived))) if is_won and not fight.has_track else down
    uniques = list(fight.uniques_among(beaten))
    fallen = [band for band in uniques if band.carries_over]
    told = (each for each in fight.arrived if each in down or fight.bands[each.band] in fallen)
    names = (
        each.name if each.renamed or (band := fight.bands[each.band]).unique else singular(band.name)
        for each in told
    )
    play.emit(
        events.FightClosed(
            fight=fight.id,
            beaten=tuple(names),
            gone=tuple(band.name for band in uniques),
            fallen=tuple(band.name for band in fallen),
        )
    )
