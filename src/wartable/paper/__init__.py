"""What any system prints and exports with. Each system has a `Printer`."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, Generic

from wartable.core.catalog import package_named
from wartable.core.scenario import Scenario
from wartable.forecast import C, F, Sampling
from wartable.paper.blocks import Block
from wartable.paper.export_options import ExportOptions
from wartable.paper.tables import ExportTable, Figure

Picture = tuple[bytes, list[str]]
"""A file, and advice on what to do with it."""


@dataclass(frozen=True, kw_only=True)
class Printer(Generic[C, F]):
    """How a system prints and exports a scenario of the type `C`, whose forecast has the figures `F`."""

    sheets: Callable[[C, ExportOptions, Sampling], Block]
    figures: Callable[[F], Iterable[Figure]]
    """Its forecast's figures, for a spreadsheet."""
    tables: Callable[[C], Iterable[ExportTable]] | None = None
    board: Callable[[Any, ExportOptions], Block]
    """What the players see of a state, to be one picture. No secret may bear on it."""
    svg: Callable[[Any, ExportOptions], Picture] | None = None
    """The map of a state, as `png` is."""
    png: Callable[[Any, ExportOptions], Picture] | None = None


def printer_for(scenario: Scenario) -> Printer[Any]:
    return package_named(scenario.system).paper()
