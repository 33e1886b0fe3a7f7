"""The sheets of the battles that lie within another, or within a war, printed after its own."""

from collections.abc import Iterable, Iterator

from wartable.core.scenario import UNTITLED, Scenario
from wartable.forecast import Sampling
from wartable.paper import printer_for
from wartable.paper.blocks import Block, part
from wartable.paper.export_options import ExportOptions


def played_out(scenario: Scenario) -> Iterator[tuple[str, Scenario]]:
    """The battles that are ready for its scenes or objectives, at any depth, each with what to call it."""
    for each in scenario.inner_battles:
        yield f"{each.name}, played out", each.battle
        yield from played_out(each.battle)


def appended_sheets(
    battles: Iterable[tuple[str, Scenario]], options: ExportOptions, sampling: Sampling
) -> Block:
    """One that comes up twice is printed once."""
    parts = []
    for name, battle in {(name, each.model_dump_json()): (name, each) for name, each in battles}.values():
        titled = battle.but(title=name) if battle.title == UNTITLED else battle
        parts.append(part(name, printer_for(battle).sheets(titled, options, sampling)))
    return parts
