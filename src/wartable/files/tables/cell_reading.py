"""The rules that propose how a table of cells is read: its headings, its columns, and then each row."""

import re
from collections.abc import Sequence

from wartable.core.words import quote
from wartable.files.tables.grid import Reading, Role, Row
from wartable.files.tables.numbers import are_rolls, flaws_in, is_die_heading, numbers_in
from wartable.files.tables.vocabulary import Vocabulary

_is_amount = re.compile(r"(?i)(?=.*\d)(?:[-+–—\dd%x* .,/<>]|(?<=\d)(?:st|nd|rd|th)| to)++|[-–—]").fullmatch
_is_comment = re.compile(r"#+ (?![Aa]ppearing)\S|#[^\W\d][a-z]|//").match
_VARIANT = re.compile(
    r"(?i)\d|\b(day|night|dawn|dusk|morning|noon|afternoon|evening|spring|summer|autumn|winter|forest|wood|swamp"
    r"|marsh|hill|mountain|plain|grass|desert|jungle|arctic|tundra|coast|sea|ocean|river|road|city|town|urban"
    r"|cave|under|dungeon|ruin|easy|hard)"
)
"""Headings of columns that are each a table: levels, times and terrains."""


def read_cells(rows: Sequence[Row], vocabulary: Vocabulary, heads: list[int] | None = None) -> Reading:
    """`heads` are the rows of headings, if the GM has said."""
    heads = _heading_rows(rows, vocabulary) if heads is None else heads
    columns = zip([""] * len(rows[0].cells), *(rows[at].cells for at in heads), strict=True)
    headings = [next(filter(None, reversed(cells)), "") for cells in columns]
    body = [at for at in range(max(heads, default=-1) + 1, len(rows)) if not _is_comment(rows[at].cells[0])]
    while not heads and body[1:] and [at for at in body if len(rows[at].filled) == 1] == body[:1]:
        del body[0]  # a title
    repeats = {rows[at].cells for at in heads}
    roles = [Role.HEADINGS if row.cells in repeats else Role.SKIP for row in rows]
    if titles := [at for at in range(min(heads + body, default=0)) if len(rows[at].filled) == 1]:
        roles[titles[-1 if vocabulary.has_sides else 0]] = Role.TITLE
    for at in (body := [at for at in body if roles[at] is Role.SKIP]):
        roles[at] = Role.ENTRY
    reading = Reading(roles, [], headings)
    _read_columns([rows[at] for at in body], vocabulary, reading)
    _read_lone_cells(rows, body, vocabulary, reading)
    if body[1:] and all(vocabulary.is_heading(rows[at].cells[0]) for at in body):
        reading.doubts.append(
            "Its headings seem to run down the first column. Put each entry in a row instead."
        )
    return reading


def headings_in(row: Row, vocabulary: Vocabulary) -> int:
    """How many of its cells are known headings. A row with a number in it has none."""
    if row.numbers or sum(cell.isdecimal() for cell in row.cells) == 1:
        return 0
    known = sum(map(vocabulary.is_heading, row.filled))
    return known + any(map(is_die_heading, row.cells if known > 1 else row.cells[:1]))


def _heading_rows(rows: Sequence[Row], vocabulary: Vocabulary) -> list[int]:
    """The row near the top with most known headings, or else the first, if it has words above numbers."""
    top = [at for at, row in enumerate(rows[:20]) if row.filled[1:] or row.is_header]
    if not (top := [at for at in top if not _is_comment(rows[at].cells[0])]):
        return [0] if headings_in(rows[0], vocabulary) else []
    best = max(top, key=lambda at: headings_in(rows[at], vocabulary))
    if headings_in(rows[best], vocabulary) < 2 and not is_die_heading(rows[best].cells[0]):
        best, (first, *below) = top[0], (rows[at] for at in top)
        is_known = headings_in(first, vocabulary)
        is_above_numbers = len(below) + is_known > 1 and any(
            cell and not _is_amount(cell) and all(_is_amount(row.cells[c]) for row in below)
            for c, cell in enumerate(first.cells)
        )
        is_above_numbers &= not any(map(str.isdecimal, first.cells))
        is_named = is_known and "name" in map(vocabulary.key_of, first.cells)
        if first.numbers or not (first.is_header or is_named or is_above_numbers):
            return []
    heads = [*(at for at in range(best) if rows[at].is_header and any(rows[at].cells[1:])), best]
    match rows[best + 1 : best + 3]:
        case [under, entry] if (
            entry.numbers and not under.cells[0] and under.filled[1:] and "" in rows[best].cells
        ):
            heads.append(best + 1)  # a heading spans columns, and each has its own below
        case [under, *_] if all(re.fullmatch(r"[(\[].*[)\]]", cell) for cell in under.filled):
            heads.insert(0, best + 1)  # units, such as `(hexes)`
    return heads


def _read_columns(body: Sequence[Row], vocabulary: Vocabulary, reading: Reading) -> None:
    """First the numbers of the rows, then known headings, then the names, then figures with no heading."""
    headings, wide = reading.headings, [row for row in body if row.filled[1:]] or body
    cells = [[row.cells[c] for row in wide if row.cells[c]] for c in range(len(headings))]
    amounts = [c for c, each in enumerate(cells) if sum(map(bool, map(_is_amount, each))) * 2 > len(each)]
    worded = [c for c, each in enumerate(cells) if each and c not in amounts]
    held: dict[int, str] = {}
    for c, heading in enumerate(headings):
        numbers, key = [*filter(None, map(numbers_in, cells[c]))], vocabulary.key_of(heading)
        is_die = len(numbers) > 1 and not flaws_in(numbers)
        is_in_order = is_die and numbers == sorted(numbers)
        if len(numbers) * 2 <= len(cells[c]):
            continue
        if is_die_heading(heading) and (is_die or not key):
            held[c] = "skip" if "roll" in held.values() else "roll"
        elif "roll" in held.values():
            continue
        elif re.fullmatch(r"(?i)#|n[or]\.?|number|row|id", heading):
            held[c] = "roll" if is_in_order or numbers == [(1, 1)] else "count"
        elif c == 0 and worded and not vocabulary.is_heading(heading):
            is_rolled, doubts = are_rolls(
                [(row.numbers, row.cells[worded[0]]) for row in wide if row.numbers]
            )
            held[c] = "roll" if is_rolled or (doubts and heading) else "notes" if heading else "count"
            reading.doubts += [] if heading else doubts
        elif is_in_order and numbers[2:] and not heading and not vocabulary.numeric:
            held[c] = "roll"
    for _, key, c in sorted((*vocabulary.ranked_key(heading), c) for c, heading in enumerate(headings)):
        is_unfit = key in ("count", "skip") and c in worded
        if key and c not in held and not is_unfit and (key in ("notes", "skip") or key not in held.values()):
            held[c] = key
    if not {"name", "type"} & set(held.values()):
        free, headed = (
            [c for c in worded if c not in held],
            [c for c in amounts if c not in held and headings[c]],
        )
        held |= dict.fromkeys((free or (not vocabulary.group and worded) or headed)[:1], "name")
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
    columns, lone = reading.columns, dict[int, int]()
    for at in body:
        filled = [c for c, cell in enumerate(rows[at].cells) if cell]
        keyed = [c for c in filled if columns[c] != "notes" and vocabulary.has_sides] or filled
        lone |= {} if keyed[1:] else {at: keyed[0]}  # a side's row may have notes too
    has_sides = vocabulary.has_sides and "side" not in columns and len(lone) < len(body)
    for at, c in lone.items():
        cell, holds = rows[at].cells[c], columns[c]
        is_above_unit = has_sides and at + 1 < len(rows) and at + 1 not in lone and (holds == "name" or not c)
        if holds == "side" or (
            is_above_unit and (body[0] in lone or Role.TITLE in reading.roles or holds != "name")
        ):
            reading.roles[at] = Role.SIDE
        elif is_above_unit:
            reading.row_doubts[at] = (
                f"{quote(cell)} on {rows[at].where} was read as a unit, but may name a side."
            )
        elif holds not in ("name", "type"):
            reading.roles[at] = Role.SKIP if holds in ("roll", "skip", "count") else Role.DETAIL
        elif "roll" in columns and cell[0].islower() and at > body[0]:
            reading.roles[at] = Role.WRAPPED
