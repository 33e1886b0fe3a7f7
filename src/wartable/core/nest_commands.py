"""The commands that lead into an inner battle and out again (W1, W2), and from a battle to a war (W3)."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Annotated, Any

from pydantic import Field

from wartable.core.catalog import system_named, war_system
from wartable.core.errors import Refusal
from wartable.core.links import Inheritance, Part
from wartable.core.model import Name, Whole
from wartable.core.nest import BattleClosed, BattleOpened, Level, Nest, WarBegan
from wartable.core.outcome import Carried, Kind, Member, Result, ledger_after, merged, party_after
from wartable.core.play import Command, Event, Play
from wartable.core.scenario import (
    MAX_ADVANTAGE,
    MAX_NESTING,
    UNTITLED,
    AnyBattle,
    Scenario,
    packed,
    require_sound,
)
from wartable.core.words import find, fold, listing, match, quote
from wartable.dice.rolling import Dice

if TYPE_CHECKING:
    from wartable.foes.reference import Reference


class NestPlay(Play[Nest]):
    """Resolves any command: this module's against the nest, a system's against the innermost battle."""

    def emit(self, event: Event[Any]) -> None:
        self.state = self.state.after(event)
        self.events.append(event)

    def inner(self) -> Play[Any]:
        return Play(self.state.inner.state, self.state.dice(self.dice), self.reference)

    def adopt(self, inner: Play[Any]) -> None:
        self.state = Nest((*self.state.outer, replace(self.state.inner, state=inner.state)))
        self.events += inner.events


def resolve(nest: Nest, command: Command[Any], dice: Dice, reference: "Reference | None" = None) -> NestPlay:
    play = NestPlay(nest, dice, reference)
    if isinstance(command, (Begin, *NEST_COMMANDS)):
        command.resolve(play)
    else:
        play.adopt(nest.inner.system.fights.resolve(command, play.inner()))
    return play


@dataclass(frozen=True, slots=True)
class Way:
    """A way to play a part out: as a battle that was prepared, or else as one made up on the spot."""

    system: str
    prepared: Scenario | None = None


def parts_of(nest: Nest) -> dict[str, Part]:
    """What can be played out now, by name."""
    parts = nest.inner.system.links.parts(nest.inner.state) if len(nest.levels) < MAX_NESTING else ()
    return {part.name: part for part in parts}


def ways_for(level: Level, part: Part) -> Iterator[Way]:
    names = set(map(fold, part.listed_as))
    listed = [each.battle for each in level.scenario.inner_battles if fold(each.name) in names]
    prepared = {each.system: each for each in ([part.battle] if part.battle else listed)}
    yield from (Way(system, battle) for system, battle in prepared.items())
    yield from (Way(system) for system in part.systems if system not in prepared)


def handed_down(scenario: Scenario, inheritance: Inheritance) -> tuple[Scenario, list[str]]:
    """A scenario with an inheritance applied. Its inner battles inherit only what they themselves name."""
    made, changes = system_named(scenario.system).links.inherit(scenario, inheritance)
    by_name = Inheritance(carried=inheritance.carried, newcomers=False)
    inner = tuple(each.but(battle=handed_down(each.battle, by_name)[0]) for each in made.inner_battles)
    return made.but(inner_battles=inner), changes


def _inheritance(nest: Nest, part: Part) -> Inheritance:
    """What its own battle hands a part, with the losses and the loads that any open battle knows of."""
    ledger, known = tuple[Carried, ...](), tuple[Member, ...]()
    for outcome in (level.outcome for level in nest.levels):
        ledger, known = ledger_after(ledger, outcome), party_after(known, outcome.party)
    own, loads = part.inheritance, {fold(each.name): each.load for each in known}
    party = party_after(own.party, nest.inner.party_changes if own.party and not part.is_scene else ())
    return replace(
        own,
        party=tuple(each.but(load=each.load or loads.get(fold(each.name))) for each in party),
        carried=merged((each for each in ledger if each.kind is Kind.GONE), own.carried),
    )


class Begin(Command[Nest], verb="begin"):
    """Plays the opening of the innermost battle. Nobody can ask for it."""

    def resolve(self, play: Play[Nest]) -> None:
        assert isinstance(play, NestPlay)
        play.state.inner.system.opening(inner := play.inner())
        play.adopt(inner)


class OpenBattle(Command[Nest], verb="open_battle"):
    """Plays out a scene or an objective as a battle of its own, or begins a war's next battle."""

    what: Annotated[str, Field(max_length=1000)] | None = None
    """Its name, which may be left out when there is only one."""
    system: Name | None = Field(None, alias="as")
    """The system to play it in."""
    battle: AnyBattle | None = None
    """A bundled name or a scenario, in place of the one that was prepared or would be made up."""
    advantage: Annotated[Whole, Field(ge=-MAX_ADVANTAGE, le=MAX_ADVANTAGE)] | None = None

    def resolve(self, play: Play[Nest]) -> None:
        part = self._part(play.state)
        inheritance = _inheritance(play.state, part)
        if self.advantage is not None:
            inheritance = replace(inheritance, advantage=self.advantage)
        scenario, changes = handed_down(self._scenario(play.state.inner, part), inheritance)
        around = play.state.inner.scenario
        cast = tuple(each for each in around.cast if not inheritance.is_missing(each.name, ours=True))
        scenario = scenario.but(cast=scenario.cast or cast, pace=scenario.pace or around.pace)
        if scenario.title == UNTITLED:
            scenario = scenario.but(title=part.title)
        play.emit(
            BattleOpened(part=part.name, purpose=part.purpose, scenario=packed(scenario), changes=(*changes,))
        )
        Begin().resolve(play)
        assert isinstance(play, NestPlay)
        play.state.inner.system.fights.hand_down(inner := play.inner(), play.state.inner, play.state.outer)
        play.adopt(inner)

    def _part(self, nest: Nest) -> Part:
        if len(nest.levels) >= MAX_NESTING:
            raise Refusal(f"Battles can lie {MAX_NESTING} deep at most. Settle this at the table.")
        if not (parts := parts_of(nest)):
            raise Refusal(
                "Nothing can be played out now. It takes a scene that PCs have joined, "
                "an objective with a locked team, or a war's next battle."
            )
        if self.what is None and len(parts) > 1:
            raise Refusal(f"Say what to play out: {listing(map(quote, parts), 'or')}.")
        return find(self.what or next(iter(parts)), parts, "scene, objective or battle to play out")

    def _scenario(self, level: Level, part: Part) -> Scenario:
        if self.battle:
            return require_sound(self.battle)
        ways = {way.system: way for way in ways_for(level, part)}
        if (system := match(self.system or next(iter(ways)), ways)) is None:
            raise Refusal(f"{part.title} can be played out as {listing(ways, 'or')}.")
        if prepared := ways[system].prepared:
            return prepared
        improvise = system_named(system).links.improvise
        assert improvise is not None  # a part names only systems that can
        return improvise(part)


class ComeBack(Command[Nest], verb="come_back"):
    """Leaves the innermost battle, and takes its result to the battle or the war around it."""

    result: Result | None = None
    """The GM's ruling, to overrule the battle's own or to leave early."""

    def resolve(self, play: Play[Nest]) -> None:
        assert isinstance(play, NestPlay)
        level = play.state.inner
        if not play.state.outer:
            raise Refusal("This battle lies within no other, so there is nothing to come back to.")
        outcome = level.outcome
        if self.result is None and not level.is_over and outcome.result is Result.DRAW:
            raise Refusal("This battle is not over. Play on, or give its result: victory, draw or defeat.")
        if self.result and (self.result is not outcome.result or not level.is_over):
            outcome = outcome.but(result=self.result, words="The GM has called it.")
        at_first = Level.of(level.scenario).outcome.party
        changes = tuple(each for each in outcome.party if each not in at_first)
        outcome = outcome.but(result=play.state.counted(outcome.result), party_changes=changes)
        play.emit(BattleClosed(outcome=outcome))
        system = play.state.inner.system
        system.links.settle(around := play.inner(), level.part, outcome)
        system.fights.hand_up(around, level, is_war=play.state.inner.is_war)
        system.fights.follow_up(around)
        play.adopt(around)


class GoOn(Command[Nest], verb="go_on"):
    """Makes a finished battle the first of a war."""

    title: Name | None = None

    def resolve(self, play: Play[Nest]) -> None:
        level = play.state.inner
        if play.state.outer or level.is_war:
            raise Refusal("Only a battle that stands alone can go on as a war.")
        if not level.is_over:
            raise Refusal("This battle is not over. Finish it, or call it, first.")
        name = level.scenario.title
        name = f"The first battle: {name}" if fold(name) in ("victory", "stalemate", "defeat") else name
        war = {
            "system": war_system().name,
            "title": self.title or f"{name[:150]}, and after",
            "party": level.outcome.party,
            "cast": level.scenario.cast,
            "pace": level.scenario.pace,
            "battles": [{"name": name, "battle": level.scenario.but(cast=())}],
        }
        play.emit(WarBegan(scenario=war_system().scenario.model_validate(war), part=name))
        ComeBack().resolve(play)


NEST_COMMANDS = (OpenBattle, ComeBack, GoOn)
