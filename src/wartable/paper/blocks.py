"""The parts that printed sheets are made of. `sheets.typ` sets each kind; a string is only ever text."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import TypeAlias

from wartable.core.scenario import Scenario

Block: TypeAlias = "str | Mapping[str, object] | Sequence[Block] | None"

_WRAPPED = re.compile(r"(?<=.{60}[\w,;])\n(?=[^\W\d])")
"""The end of a long line that was broken in mid-sentence. Other line breaks are the writer's own."""


def title(words: str, subtitle: str) -> Block:
    return {"kind": "title", "body": words, "subtitle": subtitle}


def heading(words: str, *, new_page: bool = False) -> Block:
    return {"kind": "heading", "body": words, "new_page": new_page}


def part(name: str, body: Block) -> Block:
    """It starts a page, and is named at the foot of each."""
    return {"kind": "part", "name": name, "body": body}


def contents() -> Block:
    """The page on which each `part` starts."""
    return {"kind": "contents"}


def together(*parts: Block) -> Block:
    """On one page."""
    return {"kind": "together", "body": parts}


def lead_in(*parts: Block) -> Block:
    """On the same page as what follows."""
    return {"kind": "lead_in", "body": parts}


def strong(words: str) -> Block:
    return {"kind": "strong", "body": words}


def paragraph(words: str, lead: str = "") -> Block:
    """Nothing, if there are no words. The `lead` is set in bold before them."""
    words = re.sub(r"(?m)^[-*] ", "• ", _WRAPPED.sub(" ", words))
    return {"kind": "paragraph", "body": [strong(f"{lead} "), words] if lead else words} if words else None


def aloud(words: str) -> Block:
    """To be read out to the players."""
    return {"kind": "aloud", "body": words} if words else None


def aside(words: str) -> Block:
    return {"kind": "aside", "body": words} if words else None


def lines(parts: Iterable[Block]) -> Block:
    """In small type, one under another."""
    return {"kind": "lines", "body": list(parts)}


def picture(svg: str, millimetres: float) -> Block:
    return {"kind": "picture", "svg": svg, "width": millimetres}


def boxes(labels: Iterable[object], millimetres: float = 5, *, marked: object = None) -> Block:
    """A track to cross off."""
    return {"kind": "boxes", "labels": list(map(str, labels)), "size": millimetres, "marked": str(marked)}


def stat_line(body: Block, tracks: Iterable[Sequence[str]]) -> Block:
    """In small type, with a track of boxes for each creature."""
    return {"kind": "stat_line", "body": body, "tracks": list(tracks)}


def bar(share: float, words: str) -> Block:
    return {"kind": "bar", "share": share, "body": words}


def chart(bars: Sequence[tuple[str, float, bool]]) -> Block:
    """Each bar's label, its chance, and whether it is filled in."""
    return {"kind": "chart", "bars": bars}


def table(
    columns: Mapping[str, float] | Sequence[tuple[str, float]],
    rows: Iterable[Sequence[Block]],
    *,
    to_fill_in: bool = False,
) -> Block:
    """`columns` has each heading and its share of the spare width: 0 to be only as wide as it needs.

    A column with nothing in it is left out, unless the table is `to_fill_in`.
    """
    every, rows = list(columns.items() if isinstance(columns, Mapping) else columns), list(rows)
    used = [c for c in range(len(every)) if to_fill_in or not c or any(row[c] for row in rows)]
    headings, widths = zip(*(every[c] for c in used), strict=True)
    rows = [[row[c] for c in used] for row in rows]
    return {"kind": "table", "headings": headings, "widths": widths, "rows": rows, "form": to_fill_in}


def side_by_side(parts: Iterable[Block], across: int = 2) -> Block:
    return {"kind": "side_by_side", "parts": list(parts), "across": across}


def cards(faces: Iterable[Block], across: int, millimetres: float) -> Block:
    """To cut out. They are at least so high."""
    return {"kind": "cards", "parts": list(faces), "across": across, "height": millimetres}


def card_head(name: str, corner: Block) -> Block:
    return {"kind": "card_head", "body": name, "corner": corner}


def badge(number: object, unit: str) -> Block:
    return {"kind": "badge", "body": str(number), "unit": unit}


def rules_card(name: str, sections: Mapping[str, Sequence[str]]) -> Block:
    """It is kept to one page. Empty rules, and sections with none, are left out."""
    kept = [(head, [rule for rule in rules if rule]) for head, rules in sections.items() if any(rules)]
    return {"kind": "rules_card", "body": name, "sections": kept}


def house_rule(words: str) -> str:
    return f"◆ {words}"


def briefing(scenario: Scenario) -> Block:
    """What every scenario tells its GM."""
    return [paragraph(scenario.without_the_party, "Without the party."), paragraph(scenario.notes)]
