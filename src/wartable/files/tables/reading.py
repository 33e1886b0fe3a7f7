"""The reading of any grid: what the rules propose, as the GM has changed it."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace

from wartable.core.errors import Refusal
from wartable.core.words import fold, match, quote, suggest
from wartable.files.tables.cell_reading import read_cells
from wartable.files.tables.grid import Grid, Reading, Role, Row
from wartable.files.tables.list_reading import read_list
from wartable.files.tables.vocabulary import Vocabulary

_TOTAL = re.compile(r"(?i)\b(?:grand |sub-?)?(?:totals?|sum|summe|gesamt)\b")


def reading_of(
    grid: Grid, vocabulary: Vocabulary, lines: Mapping[str, Role] = {}, columns: Mapping[str, str] = {}
) -> Reading:
    """`lines` and `columns` are the GM's choices: rows' roles by label, and keys by number or heading."""
    places = {label: at for at, label in enumerate(grid.labels)}
    if stray := [label for label in lines if label not in places]:
        raise Refusal(f"Line {stray[0]} is no part of this table.")
    roles = {places[label]: role for label, role in lines.items()}
    reading = read_list(grid, vocabulary, columns.get("1")) if grid.is_list else read_cells(grid, vocabulary)
    heads = [at for at, role in enumerate(reading.roles) if role is Role.HEADINGS]
    chosen = [at for at, role in roles.items() if role is Role.HEADINGS]
    if not grid.is_list and (chosen or roles.keys() & heads):
        reading = read_cells(grid, vocabulary, sorted(chosen) or [at for at in heads if at not in roles])
    for typed, key in columns.items():
        numbers = {str(c + 1): c for c in range(len(reading.columns))}
        known = {heading: c for c, heading in enumerate(reading.headings) if heading} | numbers
        keys = ["roll", *vocabulary.keys, "skip"]
        if (column := match(typed, known)) is None:
            raise Refusal(f"It has no column {quote(typed)}. {suggest(typed, known)}")
        if (holds := match(key, keys)) is None:
            raise Refusal(f"A column cannot hold {quote(key)}. {suggest(key, keys)}")
        if holds not in ("notes", "skip") and not grid.is_list:  # the column that held it gives way
            lost = "skip" if holds == "name" and "skip" in reading.columns else "notes"
            reading.columns = [lost if each == holds else each for each in reading.columns]
        reading.columns[known[column]] = holds
    _skip_totals(grid.rows, reading, vocabulary)
    has_entry = False
    for at, proposed in enumerate(reading.roles):
        role = roles.get(at, proposed)
        if role in (Role.DETAIL, Role.WRAPPED):
            role = role if has_entry else Role.SKIP
        elif role in (Role.ENTRY, Role.SIDE) or proposed is Role.ENTRY:
            has_entry = role is Role.ENTRY
        reading.roles[at] = Role.SKIP if role is Role.SIDE and not vocabulary.has_groups else role
    return reading


def _skip_totals(rows: Sequence[Row], reading: Reading, vocabulary: Vocabulary) -> None:
    """A total has a word such as Total in its name, and either says no more or is the sum of those above."""
    everything, run = Counter[int](), Counter[int]()
    side = ""
    for at, row in enumerate(rows):
        if reading.roles[at] in (Role.SKIP, Role.TITLE, Role.HEADINGS):
            continue
        cells = list(zip(reading.columns, row.cells, strict=False))
        figures = {
            c: int(n[1])
            for c, (key, cell) in enumerate(cells)
            if key != "roll" and (n := re.search(r"(?i)\b(?:1?d)?(\d{1,9})\b", cell))
        }
        names = [
            cell for key, cell in cells if key in ("name", "side", "roll", "type") and _TOTAL.search(cell)
        ]
        if names and not (row.is_marked or any(key == "roll" and cell[:1].isdigit() for key, cell in cells)):
            rest = re.findall(r"[^\W\d]+", _TOTAL.sub("", names[0]))
            is_sum = any(figure in (run[c], everything[c]) for c, figure in list(figures.items())[:1])
            if is_sum or all(map(vocabulary.is_heading, rest)):
                reading.roles[at], run = Role.SKIP, Counter()
                continue
        now = next((fold(cell) for key, cell in cells if key == "side" and cell), side)
        if now != side or reading.roles[at] is Role.SIDE:
            side, run = now, Counter()
        everything.update(figures)
        run.update(figures)


def title_of(grid: Grid, reading: Reading) -> str:
    titles = (row.text for row, role in zip(grid.rows, reading.roles, strict=True) if role is Role.TITLE)
    return " ".join(titles).lstrip("#/ ").rstrip(":") or grid.title


def joined(grids: Sequence[Grid], vocabulary: Vocabulary) -> Grid:
    """Several tables as one, with like columns lined up. Each one's title becomes a side's name."""
    if len(grids) == 1 or grids[0].is_list:
        return replace(grids[0], rows=tuple(row for grid in grids for row in grid.rows))
    readings = [reading_of(grid, vocabulary) for grid in grids]
    places = [
        [
            (heading or f"Column {c + 1}") if key in ("notes", "skip") else key
            for c, (key, heading) in enumerate(zip(each.columns, each.headings, strict=True))
        ]
        for each in readings
    ]
    has_sides = "side" in vocabulary.headings
    order = list(dict.fromkeys(["side"] * has_sides + [place for each in places for place in each]))
    rows = [Row(0, tuple(place[:1].upper() + place[1:] for place in order))]
    for grid, reading, own in zip(grids, readings, places, strict=True):
        if has_sides and (title := title_of(grid, reading)):
            line = next(
                (row for row, role in zip(grid.rows, reading.roles, strict=True) if role is Role.TITLE),
                rows[0],
            )
            rows.append(replace(line, cells=(title, *[""] * (len(order) - 1))))
        for row, role in zip(grid.rows, reading.roles, strict=True):
            cells = [("side", row.text)] if role is Role.SIDE else list(zip(own, row.cells, strict=True))
            lined_up = tuple(
                " ".join(cell for key, cell in cells if key == place and cell) for place in order
            )
            rows += [replace(row, cells=lined_up)] * (role not in (Role.TITLE, Role.HEADINGS, Role.SKIP))
    return Grid("", tuple(rows), header_line=0)
