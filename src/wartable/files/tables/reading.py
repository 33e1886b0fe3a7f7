"""The reading of any grid: what the rules propose, as the GM has changed it."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace

from wartable.core.errors import Refusal
from wartable.core.words import capital, find, fold, match
from wartable.files.tables.cell_reading import read_cells
from wartable.files.tables.grid import Grid, Reading, Role, Row
from wartable.files.tables.list_reading import read_list
from wartable.files.tables.vocabulary import Vocabulary

_TOTAL = re.compile(r"(?i)\b(?:grand |sub-?)?(?:totals?|sum|summe|gesamt)\b")
_UNUSED = (Role.SKIP, Role.TITLE, Role.HEADINGS)


def reading_of(
    grid: Grid, vocabulary: Vocabulary, lines: Mapping[str, Role] = {}, columns: Mapping[str, str] = {}
) -> Reading:
    """`lines` and `columns` are the GM's choices: rows' roles by label, and keys by number or heading."""
    rows, places = grid.rows, {label: at for at, label in enumerate(grid.labels)}
    if stray := [label for label in lines if label not in places]:
        raise Refusal(f"Line {stray[0]} is no part of this table.")
    roles = {places[label]: role for label, role in lines.items()}
    reading = read_list(rows, vocabulary, columns.get("1")) if grid.is_list else read_cells(rows, vocabulary)
    heads = [at for at, role in enumerate(reading.roles) if role is Role.HEADINGS]
    chosen = [at for at, role in roles.items() if role is Role.HEADINGS]
    if not grid.is_list and (chosen or roles.keys() & heads):
        reading = read_cells(rows, vocabulary, sorted(chosen) or [at for at in heads if at not in roles])
    known = {heading: c for c, heading in enumerate(reading.headings) if heading}
    known |= {str(c + 1): c for c in range(len(reading.columns))}
    for column, typed in columns.items():
        key = match(typed, vocabulary.keys) or find(typed, {key: key for key in vocabulary.keys}, "key")
        if key not in ("notes", "skip") and not grid.is_list:  # the column that held it gives way
            lost = "skip" if key == "name" and "skip" in reading.columns else "notes"
            reading.columns = [lost if each == key else each for each in reading.columns]
        reading.columns[find(column, known, "column")] = key
    _skip_totals(rows, reading, vocabulary)
    has_entry = False
    for at, proposed in enumerate(reading.roles):
        role = roles.get(at, proposed)
        if role in (Role.DETAIL, Role.WRAPPED):
            role = role if has_entry else Role.SKIP
        elif role in (Role.ENTRY, Role.SIDE) or proposed is Role.ENTRY:
            has_entry = role is Role.ENTRY
        reading.roles[at] = Role.SKIP if role is Role.SIDE and not vocabulary.group else role
    undecided = (at for at in reading.row_doubts if at not in roles and reading.roles[at] is not Role.SKIP)
    reading.doubts += [reading.row_doubts[at] for at in undecided]
    return reading


def _skip_totals(rows: Sequence[Row], reading: Reading, vocabulary: Vocabulary) -> None:
    """A total has a word such as Total in its name, and either says no more or is the sum of those above."""
    overall, running, side = Counter[int](), Counter[int](), ""
    for at, row in enumerate(rows):
        if reading.roles[at] in _UNUSED:
            continue
        cells = list(zip(reading.columns, row.cells, strict=False))
        found = (key != "roll" and re.search(r"(?i)\b(?:1?d)?(\d{1,9})\b", cell) for key, cell in cells)
        figures = {c: int(number[1]) for c, number in enumerate(found) if number}
        name = next((cell for key, cell in cells if key != "notes" and _TOTAL.search(cell)), "")
        if name and not (row.is_marked or any(key == "roll" and cell[:1].isdigit() for key, cell in cells)):
            is_sum = any(figure in (running[c], overall[c]) for c, figure in list(figures.items())[:1])
            if is_sum or all(map(vocabulary.is_heading, re.findall(r"[^\W\d]+", _TOTAL.sub("", name)))):
                reading.roles[at], running = Role.SKIP, Counter()
                continue
        now = next((fold(cell) for key, cell in cells if key == "side" and cell), side)
        if now != side or reading.roles[at] is Role.SIDE:
            side, running = now, Counter()
        overall.update(figures)
        running.update(figures)


def title_of(grid: Grid, reading: Reading) -> str:
    titles = (row.text for row, role in zip(grid.rows, reading.roles, strict=True) if role is Role.TITLE)
    return " ".join(titles).lstrip("#/ ").rstrip(":") or grid.title


def joined(grids: Sequence[Grid], vocabulary: Vocabulary) -> Grid:
    """Several tables as one, with like columns lined up. Each one's title becomes a side's name."""
    if len(grids) == 1 or grids[0].is_list:
        return replace(grids[0], rows=[row for grid in grids for row in grid.rows])
    lined_up = list[tuple[Row, dict[str, str]]]()
    for grid in grids:
        reading = reading_of(grid, vocabulary)
        keys = [
            (heading or f"Column {c + 1}") if key in ("notes", "skip") else key
            for c, (key, heading) in enumerate(zip(reading.columns, reading.headings, strict=True))
        ]
        if vocabulary.has_sides and (title := title_of(grid, reading)):
            row = grid.rows[reading.roles.index(Role.TITLE)] if Role.TITLE in reading.roles else Row(0, ())
            lined_up.append((row, {"side": title}))
        for row, role in zip(grid.rows, reading.roles, strict=True):
            if role not in _UNUSED:
                lined_up.append((row, cells := dict[str, str]()))
                for key, cell in (
                    [("side", row.text)] if role is Role.SIDE else zip(keys, row.cells, strict=True)
                ):
                    cells[key] = f"{cells.get(key, '')} {cell}".strip()
    order = list(dict.fromkeys(key for _, cells in lined_up for key in cells)) or ["name"]
    headings = Row(0, tuple(capital(key) for key in order), is_header=True)
    return Grid(
        "",
        [
            headings,
            *(replace(row, cells=tuple(cells.get(key, "") for key in order)) for row, cells in lined_up),
        ],
    )
