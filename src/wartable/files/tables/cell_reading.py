"""The rules that propose how a table of cells is read: its headings, its columns, and then each row."""

import re
from collections.abc import Sequence

from wartable.core.words import fold, quote
from wartable.files.tables.cells import headings_in
from wartable.files.tables.grid import Grid, Reading, Role, Row
from wartable.files.tables.numbers import are_rolls, flaws_in, is_die_heading, numbers_in
from wartable.files.tables.vocabulary import Vocabulary

_AMOUNT = re.compile(r"(?=.*\d)(?:[-+–—\dd%x* .,/<>]|(?<=\d)(?:st|nd|rd|th)| to)++|[-–—]", re.IGNORECASE)
_VARIANT = re.compile(
    r"(?i)\d|\b(day|night|dawn|dusk|morning|noon|afternoon|evening|spring|summer|autumn|winter|forest|wood|swamp"
    r"|marsh|hill|mountain|plain|grass|desert|jungle|arctic|tundra|coast|sea|ocean|river|road|city|town|urban"
    r"|cave|under|dungeon|ruin|easy|hard)"
)
"""Headings of columns that are each a table: levels, times and terrains."""


def read_cells(grid: Grid, vocabulary: Vocabulary, heading_rows: list[int] | None = None) -> Reading:
    """`heading_rows` are the rows of headings, if the GM has said."""
    rows = grid.rows
    heads = _heading_rows(grid, vocabulary) if heading_rows is None else heading_rows
    headings = [
        next((rows[at].cells[c] for at in heads[::-1] if rows[at].cells[c]), "")
        for c in range(len(rows[0].cells))
    ]
    first = max(heads, default=-1) + 1
    if not heads:
        first = next((at for at, row in enumerate(rows) if len(row.filled) > 1), 0)
        is_ragged = any(len(row.filled) == 1 and not _is_comment(row) for row in rows[first:])
        first = next((at for at in range(first) if is_ragged and not _is_comment(rows[at])), first)
    reading = Reading([Role.HEADINGS if at in heads else Role.SKIP for at in range(len(rows))], [], headings)
    if titles := [at for at in range(first) if at not in heads and len(rows[at].filled) == 1]:
        reading.roles[titles[-1 if "side" in vocabulary.headings else 0]] = Role.TITLE
    repeats = {rows[at].cells for at in heads}
    body = [at for at in range(first, len(rows)) if not _is_comment(rows[at])]
    for at in body:
        reading.roles[at] = Role.HEADINGS if rows[at].cells in repeats else Role.ENTRY
    body = [at for at in body if reading.roles[at] is Role.ENTRY]
    _read_columns([rows[at] for at in body], vocabulary, reading)
    _read_lone_cells(rows, body, vocabulary, reading)
    return reading


def _is_comment(row: Row) -> bool:
    return bool(re.match(r"#+ (?![Aa]ppearing)\S|#[^\W\d][a-z]|//", row.cells[0]))


def _heading_rows(grid: Grid, vocabulary: Vocabulary) -> list[int]:
    """The row near the top with most known headings, or else the one that has words above numbers."""
    rows = grid.rows
    top = [at for at, row in enumerate(rows[:20]) if len(row.filled) > 1 or row.line == grid.header_line]
    top = [at for at in top if not _is_comment(rows[at])]
    if not top:
        return [at for at, row in enumerate(rows[:1]) if headings_in(row, vocabulary)]
    best, first = max(top, key=lambda at: headings_in(rows[at], vocabulary)), rows[top[0]]
    below = [rows[at] for at in top[1:]]
    is_above_numbers = any(
        cell and not _AMOUNT.fullmatch(cell) and all(_AMOUNT.fullmatch(row.cells[c]) for row in below)
        for c, cell in enumerate(first.cells)
    ) and not any(cell.isdecimal() for cell in first.cells)
    is_named = "name" in map(vocabulary.key_of, first.cells) or is_die_heading(first.cells[0])
    if headings_in(rows[best], vocabulary) < 2 and not is_die_heading(rows[best].cells[0]):
        is_set_apart = first.line == grid.header_line and not numbers_in(first.cells[0])
        is_known = headings_in(first, vocabulary) and (is_named or (below and is_above_numbers))
        if not (
            is_set_apart
            or is_known
            or (len(below) > 1 and is_above_numbers and not first.cells[0][:1].isdigit())
        ):
            return []
        best = top[0]
    heads = [
        at for at, row in enumerate(rows[:best]) if row.line == grid.header_line and any(row.cells[1:])
    ] + [best]
    under = rows[best + 1 : best + 3]
    if (
        len(under) == 2
        and not under[0].cells[0]
        and len(under[0].filled) > 1
        and numbers_in(under[1].cells[0])
    ):
        heads += [best + 1] * (
            "" in rows[best].cells
        )  # a heading that spans columns, each with its own below
    elif under and all(re.fullmatch(r"[(\[].*[)\]]", cell) for cell in under[0].filled):
        heads.insert(0, best + 1)  # units, such as `(hexes)`
    return heads


def _read_columns(body: Sequence[Row], vocabulary: Vocabulary, reading: Reading) -> None:
    headings, wide = reading.headings, [row for row in body if len(row.filled) > 1] or body
    cells = [[row.cells[c] for row in wide if row.cells[c]] for c in range(len(headings))]
    amounts = [
        c for c, each in enumerate(cells) if sum(map(bool, map(_AMOUNT.fullmatch, each))) * 2 > len(each)
    ]
    worded = [c for c, each in enumerate(cells) if each and c not in amounts]
    held: dict[int, str] = {}
    for c, heading in enumerate(headings):
        numbers = [each for each in map(numbers_in, cells[c]) if each]
        key = vocabulary.key_of(heading)
        if len(numbers) * 2 <= len(cells[c]) or ("roll" in held.values() and not is_die_heading(heading)):
            continue
        if is_die_heading(heading) and (key is None or (len(numbers) > 1 and not flaws_in(numbers))):
            held[c] = "skip" if "roll" in held.values() else "roll"
        elif re.fullmatch(r"(?i)#|n[or]\.?|number|row|id", heading):
            held[c] = "count" if flaws_in(numbers) or numbers != sorted(numbers) else "roll"
        elif c == 0 and key is None and worded and not vocabulary.is_heading(heading):
            entries = [(each, row.cells[worded[0]]) for row in wide if (each := numbers_in(row.cells[0]))]
            is_rolled, doubt = are_rolls(entries)
            held[c] = "roll" if is_rolled or (doubt and heading) else "notes" if heading else "count"
            reading.doubts += [doubt] if doubt and not heading else []
        elif not heading and c not in worded and not vocabulary.numeric and len(numbers) > 2:
            held |= {c: "roll"} if not flaws_in(numbers) and numbers == sorted(numbers) else {}
    for _, key, c in sorted(
        (*ranked, c) for c, h in enumerate(headings) if (ranked := vocabulary.ranked_key(h))
    ):
        is_unfit = key in ("count", "skip") and c in worded
        if c not in held and not is_unfit and (key in ("notes", "skip") or key not in held.values()):
            held[c] = key
    if "name" not in held.values() and not ("side" in vocabulary.headings and "type" in held.values()):
        free = [c for c in worded if c not in held]
        for c in (
            free
            or worded * (not vocabulary.has_groups)
            or [c for c in amounts if c not in held and headings[c]]
        )[:1]:
            held[c] = "name"
        reading.alternatives = [c for c in free if headings[c] and not vocabulary.is_heading(headings[c])]
        if sum(bool(_VARIANT.search(headings[c])) for c in free) * 2 > len(free):
            held = dict.fromkeys(reading.alternatives, "skip") | held
    spare = [key for key in vocabulary.numeric if key not in held.values()]
    for key, c in zip(spare, (c for c in amounts if c not in held and not headings[c]), strict=False):
        held[c] = key
        reading.doubts.append(f"Column {c + 1} has no heading, and was read as {quote(key)}.")
    reading.columns = [held.get(c, "notes") for c in range(len(headings))]


def _read_lone_cells(rows: Sequence[Row], body: list[int], vocabulary: Vocabulary, reading: Reading) -> None:
    """A row of one cell, in a table whose entries have more, may name a side or go on with the row above."""
    columns, lone = (
        reading.columns,
        {at: rows[at].cells.index(rows[at].filled[0]) for at in body if len(rows[at].filled) == 1},
    )
    for at in body if "side" in vocabulary.headings else ():  # a side's row may have notes too
        if len(keyed := [c for c, cell in enumerate(rows[at].cells) if cell and columns[c] != "notes"]) == 1:
            lone[at] = keyed[0]
    has_sides = "side" in vocabulary.headings and "side" not in columns and len(lone) < len(body)
    for at in sorted(lone):
        row, cell, holds = rows[at], rows[at].cells[lone[at]], columns[lone[at]]
        is_above_unit = (
            has_sides and at + 1 < len(rows) and at + 1 not in lone and (holds == "name" or not lone[at])
        )
        if holds == "side" or (
            is_above_unit and (body[0] in lone or Role.TITLE in reading.roles or holds != "name")
        ):
            reading.roles[at] = Role.SIDE
        elif is_above_unit:
            reading.doubts.append(f"{quote(cell)} on {row.where} was read as a unit, but may name a side.")
        elif holds not in ("name", "type"):
            is_label = holds in ("roll", "skip", "count") or at == body[0] or fold(cell).startswith("total")
            reading.roles[at] = Role.SKIP if is_label else Role.DETAIL
        elif "roll" in columns and cell[0].islower() and at > body[0]:
            reading.roles[at] = Role.WRAPPED
