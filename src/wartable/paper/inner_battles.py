"""The sheets of the battles that lie within another, or within a war, printed after its own."""

from collections.abc import Iterable, Iterator

from wartable.core.scenario import UNTITLED, Scenario
from wartable.foes.game import mean_level
from wartable.foes.scenario import MAX_MONSTERS, ScenarioWithFoes
from wartable.forecast import Sampling
from wartable.paper import printer_for
from wartable.paper.blocks import Block, part
from wartable.paper.export_options import ExportOptions


def in_game_of(battle: Scenario, around: Scenario, *, has_the_say: bool = False) -> Scenario:
    """With the game, level and monsters that play would hand it. In a war, its own outrank those."""
    assert isinstance(battle, ScenarioWithFoes)
    assert isinstance(around, ScenarioWithFoes)
    first, second = (battle, around) if has_the_say else (around, battle)
    game = first if first.game or first.game_rules else second
    own = list(around.own_levels().values())
    return battle.but(
        game=game.game,
        game_rules=game.game_rules,
        level=first.level or second.level or (mean_level(own) if own else None),
        bestiary=(*battle.bestiary, *around.bestiary)[:MAX_MONSTERS],
    )


def played_out(scenario: Scenario) -> Iterator[tuple[str, Scenario]]:
    """The battles that are ready for its scenes or objectives, at any depth, each with what to call it."""
    for each in scenario.inner_battles:
        battle = in_game_of(each.battle, scenario)
        yield f"{each.name}, played out", battle
        yield from played_out(battle)


def appended_sheets(
    battles: Iterable[tuple[str, Scenario]], options: ExportOptions, sampling: Sampling
) -> Block:
    """One that comes up twice is printed once."""
    parts = []
    for name, battle in {(name, each.model_dump_json()): (name, each) for name, each in battles}.values():
        titled = battle.but(title=name) if battle.title == UNTITLED else battle
        parts.append(part(name, printer_for(battle).sheets(titled, options, sampling)))
    return parts
