"""A scenario as a file to print, or to take elsewhere."""

import re
from dataclasses import dataclass

from wartable.core.errors import Refusal
from wartable.core.scenario import Scenario
from wartable.core.system import Audience
from wartable.core.words import find, listing, quote
from wartable.forecast import Sampling, report
from wartable.sheets import offer_of
from wartable.sheets.binder import bound_in, played_out
from wartable.sheets.tables import Table, as_csv, as_foundry, as_markdown
from wartable.sheets.typeset import pdf
from wartable.sheets.wishes import Format, Wishes

_NEEDS = {
    Format.PDF: ("sheets", "application/pdf"),
    Format.SVG: ("svg", "image/svg+xml"),
    Format.PNG: ("png", "image/png"),
    Format.FOUNDRY: ("tables", "application/json"),
    Format.MARKDOWN: ("tables", "text/markdown"),
    Format.CSV: ("figures", "text/csv"),
}
"""What a system's package must offer for each format, and the format's media type."""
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
    offered = [each for each, (need, _) in _NEEDS.items() if offer_of(scenario, need)]
    return [each for each in offered if each is not Format.FOUNDRY or roll_tables(scenario)]


def roll_tables(scenario: Scenario) -> dict[str, Table]:
    tables = offer_of(scenario, "tables")
    return {table.name: table for table in tables(scenario) if table.formula} if tables else {}


def download(scenario: Scenario, kind: Format, wishes: Wishes, sampling: Sampling) -> Download:
    """Raises `Refusal` if the scenario has no such thing to give, or the players may not have it."""
    if kind not in (offered := formats_for(scenario)):
        lacks = {Format.FOUNDRY: "table to roll on", Format.MARKDOWN: "tables"}
        what = "map" if kind in _PICTURES else lacks.get(kind, kind)
        cure = f" It can be had as {listing(offered, 'or')}." if offered else ""
        raise Refusal(f"{quote(scenario.title)} has no {what}.{cure}")
    wishes = wishes.but(audience=wishes.audience or (Audience.PLAYERS if kind in _PICTURES else Audience.GM))
    if not wishes.is_for_gm and kind not in (Format.PDF, *_PICTURES):
        raise Refusal("Tables and forecasts are the GM's secrets, so there is no copy for players.")
    data, advice = _make(scenario, kind, wishes, sampling)
    words = re.findall(r"\w+", f"{scenario.title[:60]} {(wishes.table or '')[:40]} {wishes.audience}".lower())
    return Download(data, "-".join(words) + kind.ending, _NEEDS[kind][1], tuple(advice))


def _make(scenario: Scenario, kind: Format, wishes: Wishes, sampling: Sampling) -> tuple[bytes, list[str]]:
    offer = offer_of(scenario, _NEEDS[kind][0])
    assert offer
    match kind:
        case Format.PDF:
            advice = ["Print at actual size (100%), or the hexes will not be one inch."] * wishes.tiled
            inner = bound_in(played_out(scenario) if wishes.is_for_gm else (), wishes, sampling)
            return pdf(scenario.title, [offer(scenario, wishes, sampling), inner], wishes), advice
        case Format.SVG | Format.PNG:
            made: tuple[bytes, list[str]] = offer(scenario, wishes)
            return made
        case Format.MARKDOWN:
            return as_markdown(scenario.title, offer(scenario)), []
        case Format.CSV:
            return as_csv(offer(report(scenario, sampling).figures)), []
        case Format.FOUNDRY:
            tables = roll_tables(scenario)
            table = find(wishes.table or next(iter(tables)), tables, "table")
            advice = ["In Foundry, make an empty roll table, right-click it, and import this file."]
            if others := [quote(name) for name in tables if name != table.name]:
                advice.append(f"This is {quote(table.name)}. Export {listing(others)} separately.")
            return as_foundry(scenario.title, table), advice
