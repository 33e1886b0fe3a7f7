"""What the GM is told of the lines that are not in the result."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from wartable.core.words import listing, quote
from wartable.files.tables.clean_text import STRUCK
from wartable.files.tables.grid import Grid, Reading, Role, Row

MAX_QUOTED = 30


def unused(lines: Sequence[Row], grid: Grid, reading: Reading) -> Iterator[str]:
    """Names each of the source's `lines`, and each column, that the reading takes no entry from."""
    roles = list(zip(grid.rows, reading.roles, strict=True))
    inside = {(row.sheet, row.line) for row in grid.rows}
    yield from named("Read as headings", [row for row, role in roles if role is Role.HEADINGS])
    yield from named("Read as the title", [row for row, role in roles if role is Role.TITLE])
    yield from named("Read as naming a side or group", [row for row, role in roles if role is Role.SIDE])
    yield from named("Passed over", [row for row, role in roles if role is Role.SKIP])
    yield from named("Left out", [row for row in lines if (row.sheet, row.line) not in inside])
    struck = [
        Row(row.line, (each[each.lastindex or 0],), row.sheet)
        for row in lines
        if (row.sheet, row.line) in inside
        for each in STRUCK.finditer(row.text)
    ]
    yield from named("Left out, as struck through or a comment", struck)
    if skipped := [c for c, key in enumerate(reading.columns) if key == "skip"]:
        yield f"Columns passed over: {listing(quote(reading.headings[c] or c + 1) for c in skipped)}."


def named(why: str, rows: Sequence[Row]) -> Iterator[str]:
    """The first rows with their words, and the rest by their lines alone."""
    rows = [row for row in rows if row.line]
    parts = [f"{row.where} ({quote(', '.join(row.filled))})" for row in rows[:MAX_QUOTED]]
    for _, run in groupby(enumerate(rows[MAX_QUOTED:]), lambda each: (each[1].sheet, each[1].line - each[0])):
        first, *others = (row for _, row in run)
        parts.append(f"line {first.line} to {others[-1].where}" if others else first.where)
    if parts:
        yield f"{why}: {listing(parts)}."
