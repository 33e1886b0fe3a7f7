"""A scenario as a file to print, or to take elsewhere."""

import re
from dataclasses import dataclass

from wartable.core.errors import Refusal
from wartable.core.nest import Level
from wartable.core.scenario import Scenario
from wartable.core.system import Audience
from wartable.core.words import find, listing, quote
from wartable.forecast import Sampling, report
from wartable.paper import Picture, printer_for
from wartable.paper.export_options import ExportOptions, Format
from wartable.paper.inner_battles import appended_sheets, played_out
from wartable.paper.tables import ExportTable, as_csv, as_foundry, as_markdown
from wartable.paper.typeset import pdf

_MEDIA_TYPES = {
    Format.PDF: "application/pdf",
    Format.SVG: "image/svg+xml",
    Format.PNG: "image/png",
    Format.FOUNDRY: "application/json",
    Format.MARKDOWN: "text/markdown",
    Format.CSV: "text/csv",
}
_PICTURES = (Format.SVG, Format.PNG)


@dataclass(frozen=True, slots=True)
class Download:
    data: bytes
    name: str
    """A name for the file."""
    media_type: str
    advice: tuple[str, ...]
    """What to do with it, a paragraph at a time."""


def formats_for(scenario: Scenario) -> list[Format]:
    printer = printer_for(scenario)
    needs = {
        Format.SVG: printer.svg,
        Format.PNG: printer.png,
        Format.MARKDOWN: printer.tables,
        Format.FOUNDRY: roll_tables(scenario),
    }
    return [each for each in Format if needs.get(each, True)]


def roll_tables(scenario: Scenario) -> dict[str, ExportTable]:
    tables = printer_for(scenario).tables
    return {table.name: table for table in tables(scenario) if table.formula} if tables else {}


def download(scenario: Scenario, kind: Format, options: ExportOptions, sampling: Sampling) -> Download:
    """Raises `Refusal` if the scenario has no such thing to give, or the players may not have it."""
    if kind not in (offered := formats_for(scenario)):
        lacks = {Format.FOUNDRY: "table to roll on", Format.MARKDOWN: "tables"}
        what = "map" if kind in _PICTURES else lacks.get(kind, kind)
        cure = f" It can be had as {listing(offered, 'or')}." if offered else ""
        raise Refusal(f"{quote(scenario.title)} has no {what}.{cure}")
    options = options.but(
        audience=options.audience or (Audience.PLAYERS if kind in _PICTURES else Audience.GM)
    )
    if not options.is_for_gm and kind not in (Format.PDF, *_PICTURES):
        raise Refusal("Tables and forecasts are the GM's secrets, so there is no copy for players.")
    return _named(scenario, options.table or "", kind, options, _make(scenario, kind, options, sampling))


def present_map(level: Level, kind: Format, options: ExportOptions) -> Download:
    """A battle's map as play has left it."""
    options = options.but(audience=options.audience or Audience.PLAYERS)
    return _named(level.scenario, level.progress, kind, options, _draw_map(level, kind, options))


def _draw_map(level: Level, kind: Format, options: ExportOptions) -> Picture:
    printer = printer_for(level.scenario)
    if not (draw := {Format.SVG: printer.svg, Format.PNG: printer.png}.get(kind)):
        raise Refusal(f"{quote(level.scenario.title)} has no map to give as {kind}.")
    return draw(level.state, options)


def _named(scenario: Scenario, part: str, kind: Format, options: ExportOptions, made: Picture) -> Download:
    data, advice = made
    words = re.findall(r"\w+", f"{scenario.title[:60]} {part[:40]} {options.audience}".lower())
    return Download(data, "-".join(words) + kind.ending, _MEDIA_TYPES[kind], tuple(advice))


def _make(
    scenario: Scenario, kind: Format, options: ExportOptions, sampling: Sampling
) -> tuple[bytes, list[str]]:
    printer = printer_for(scenario)
    match kind:
        case Format.PDF:
            advice = ["Print at actual size (100%), or the hexes will not be one inch."] * options.tiled
            inner = appended_sheets(played_out(scenario) if options.is_for_gm else (), options, sampling)
            return pdf(scenario.title, [printer.sheets(scenario, options, sampling), inner], options), advice
        case Format.SVG | Format.PNG:
            return _draw_map(Level.of(scenario), kind, options)
        case Format.MARKDOWN:
            assert printer.tables
            return as_markdown(scenario.title, printer.tables(scenario)), []
        case Format.CSV:
            return as_csv(printer.figures(report(scenario, sampling).figures)), []
        case Format.FOUNDRY:
            tables = roll_tables(scenario)
            table = find(options.table or next(iter(tables)), tables, "table")
            advice = ["In Foundry, make an empty roll table, right-click it, and import this file."]
            if others := [quote(name) for name in tables if name != table.name]:
                advice.append(f"This is {quote(table.name)}. Export {listing(others)} separately.")
            return as_foundry(scenario.title, table), advice
