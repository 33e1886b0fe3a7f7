"""Stat blocks that are set out as tables, turned into a line for each fact."""

import re
from collections.abc import Iterable
from itertools import groupby

from wartable.bestiary.formats.text_layout import FACT
from wartable.bestiary.formats.text_lines import Line


def untabled(lines: list[Line]) -> list[Line]:
    made: list[Line] = []
    heading: Line | None = None
    for is_table, run in groupby(lines, lambda line: line.is_row):
        group = list(run)
        rows = [[cell.strip("*_: ") for cell in line.cells] for line in group if is_table and line.plain]
        is_even = len({len(row) for row in rows}) == 1
        if is_even and len(rows) == 2 and sum(bool(FACT.fullmatch(label)) for label in rows[0]) > 1:
            group = _facts(zip(*rows, strict=True), group[0].box)  # one row, under `AC | HP | Speed`
        elif is_even and _has_a_column_each(rows):
            group = _side_by_side(rows, heading, group[0].box)
        heading = next((line for line in reversed(group) if line.level and not is_table), heading)
        made += group
    return made


def _facts(pairs: Iterable[Iterable[str]], box: int) -> list[Line]:
    return [Line(text, text, 0, box) for text in map(": ".join, pairs)]


def _has_a_column_each(rows: list[list[str]]) -> bool:
    """Whether its header names several creatures, each with an AC below."""
    (_, *names), *rest = rows
    has_ac = any(re.fullmatch(r"(?i)armou?r class|ac", label) for label, *_ in rest)
    return has_ac and len(names) > 1 and all(name[:1].isalpha() for name in names)


def _side_by_side(rows: list[list[str]], heading: Line | None, box: int) -> list[Line]:
    """Under the heading `Wolf`, the columns `Normal` and `Dire` are `Wolf` and `Dire Wolf`."""
    family, level = (heading.plain.split(",")[0], heading.level + 1) if heading else ("", 1)
    lines = []
    for column, title in enumerate(rows[0][1:], 1):
        is_whole = not family or family.lower() in title.lower() or " " in title
        name = title if is_whole else family if title.lower() == "normal" else f"{title} {family}"
        # A blank cell stands for a value that is spread over several columns.
        facts = ((row[0], next(filter(None, row[column:0:-1]), "")) for row in rows[1:])
        lines += [Line(f"# {name}", name, level, box), *_facts(facts, box)]
    return lines
