"""The roll tables in a sheet of cells: their numbers, their words, and where each begins."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from wartable.core.words import fold, quote, squash
from wartable.files.spreadsheets import Sheet
from wartable.files.tables.clean_text import from_markdown
from wartable.files.tables.numbers import is_die_heading, is_numbering, numbers_in, with_zeros_placed
from wartable.files.tables.roll_table import RollTable, Row

_WORDS = re.compile(
    r"(name|title|encounter|result|entry|entries|foe|enemy|monster|creature|flashpoint|scene|outcome|text|item)s?"
)
_OTHER_HEADINGS = re.compile(r"(description|detail|note|round|weight|event|effect|type)s?|min|max|#|no\.?")
_HOW_MANY = re.compile(r"#|no\.?|qty\.?|quantity|howmany|count|amount|number|(#|no\.?|number)appearing")
_AMOUNT = re.compile(r"(?:[-+–—\dd%x* .,/<>]|(?<=\d)(?:st|nd|rd|th)| to)*+", re.IGNORECASE)
Cells = Sequence[str]


@dataclass
class _Block:
    title: str
    header: Cells
    body: list[Cells] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)

    def heading(self, column: int) -> str:
        return self.header[column] if self.header else ""

    def filled(self, column: int) -> list[str]:
        return [cells[column] for cells in self.body if cells[column]]


def is_heading(cell: str) -> bool:
    return len(cell) < 40 and (is_die_heading(cell) or bool(_WORDS.fullmatch(squash(cell))))


def tables_in_sheet(sheet: Sheet) -> Iterator[RollTable]:
    lines = [[from_markdown(cell) for cell in line.cells] for line in sheet.lines]
    if lines := [cells for cells in lines if any(cells)]:
        dice = _dice_column(lines)
        blocks = [_unnumbered(sheet, lines)] if dice is None else _numbered(sheet, lines, dice)
        for block in blocks:
            yield from _tables(block, dice)


def _dice_column(lines: list[list[str]]) -> int | None:
    for column, cells in enumerate(zip(*lines, strict=True)):
        numbers = [each for each in map(numbers_in, cells) if each]
        first = next((at for at, cell in enumerate(cells) if numbers_in(cell)), 0)
        heading = cells[first - 1] if first else ""
        if not numbers or len(numbers) * 2 < sum(map(bool, cells[first:])) or len(lines[0]) == 1:
            continue
        # Under a header such as `Name, Rounds`, a `d4` is a value.
        if any(line[column] and _is_header(line) for line in lines[: max(first - 1, 0)]):
            continue
        if is_die_heading(heading) or (is_numbering(numbers) and (column == 0 or not heading)):
            return column
    return None


def _is_header(cells: Cells) -> bool:
    """Whether it has several headings that are known by their words."""
    return sum(bool(_WORDS.fullmatch(squash(c)) or _OTHER_HEADINGS.fullmatch(fold(c))) for c in cells) > 1


def _unnumbered(sheet: Sheet, lines: list[list[str]]) -> _Block:
    if sheet.has_header:
        return _Block(from_markdown(sheet.title), lines[0], [*lines[1:]])
    widths = [sum(map(bool, cells)) for cells in lines]
    wide = sum(width > 1 for width in widths) * 2 >= len(lines)
    for at, cells in enumerate(lines[:10]):
        has_one = is_die_heading(cells[0]) or any(_WORDS.fullmatch(squash(cell)) for cell in cells)
        if _is_header(cells) or (has_one and (at == 0 or max(widths[:at]) == 1)):
            return _Block(lines[0][0] if at else sheet.title, cells, [*lines[at + 1 :]])
    is_titled = wide and widths[0] == 1 and min(widths[1:], default=1) > 1
    return _Block(lines[0][0], (), [*lines[1:]]) if is_titled else _Block(sheet.title, (), [*lines])


def _numbered(sheet: Sheet, lines: list[list[str]], dice: int) -> list[_Block]:
    """A new table starts where the numbers start again. The lines just above are its title and header."""
    blocks, loose, last = list[_Block](), list[Cells](), None
    for at, cells in enumerate(lines):
        numbers = None if sheet.has_header and at == 0 else numbers_in(cells[dice])
        if numbers is None:
            loose.append(cells)
            continue
        if last is None and sheet.has_header and loose:
            blocks.append(_Block(from_markdown(sheet.title), loose[0]))
            _take_loose(blocks[-1], loose[1:], dice)
        elif last is None or (loose and numbers.low <= last.low):
            has_header = loose and (sum(map(bool, loose[-1])) > 1 or any(map(is_heading, loose[-1])))
            # A first entry whose number is mistyped is no header.
            is_entry = has_header and re.match(r"\d", loose[-1][dice]) and not is_heading(loose[-1][dice])
            body = [loose.pop()] if is_entry else []
            has_header = loose and _is_header(loose[-1]) if is_entry else has_header
            header = loose.pop() if has_header else ()
            titles = [next(filter(None, each)) for each in loose if sum(map(bool, each)) == 1]
            title = titles[-1 if blocks else 0].lstrip("# ") if titles else from_markdown(sheet.title)
            blocks.append(_Block(title, header, body))
        else:
            _take_loose(blocks[-1], loose, dice)
        blocks[-1].body.append(cells)
        loose, last = [], numbers
    if blocks:
        _take_loose(blocks[-1], loose, dice)
    return blocks


def _take_loose(block: _Block, loose: list[Cells], dice: int) -> None:
    for cells in loose:
        if list(cells) == list(block.header):  # repeated at the top of a page
            continue
        if (not any(cells[:dice]) and not any(cells[dice + 1 :])) or squash(cells[dice]) == "total":
            block.remarks.append(f"The line {quote(cells[dice])} is no entry, and was left out.")
        else:
            block.body.append(cells)


def _tables(block: _Block, dice: int | None) -> Iterator[RollTable]:
    columns = [column for column in range(len(block.body[0]) if block.body else 0) if block.filled(column)]
    rolled = [column for column in columns if column == dice or _is_rolled(block, column)]
    worded = [c for c in columns if c not in rolled and not all(map(_AMOUNT.fullmatch, block.filled(c)))]
    named = [c for c in columns if c not in rolled and fold(block.heading(c)) != "rounds"]
    worded = worded or [c for c in named if not all(map(numbers_in, block.filled(c)))]
    if not worded:
        yield RollTable(block.title, ())
    elif dice is not None and len(rolled) > 1 and all(column + 1 in worded for column in rolled):
        yield from _side_by_side(block, rolled)
    elif (
        len(worded) > 1
        and len({re.sub(r"[\d\W]|st|nd|rd|th", "", block.heading(c)) for c in worded}) == 1
        and all(re.search(r"\d", block.heading(column)) for column in worded)
    ):  # a column for each level of a dungeon
        for column in worded:
            title = f"{block.title}: {block.heading(column)}".lstrip(": ")
            yield RollTable.of(title, _rows(block, dice, column, []), block.remarks)
    else:
        words = next((c for c in worded if _WORDS.fullmatch(squash(block.heading(c)))), worded[0])
        others = [column for column in columns if column != words and column not in rolled]
        title = block.title or ("" if is_heading(block.heading(words)) else block.heading(words))
        yield RollTable.of(title, _rows(block, dice, words, others), block.remarks)


def _is_rolled(block: _Block, column: int) -> bool:
    numbers = [numbers_in(cell) for cell in block.filled(column)]
    if fold(block.heading(column)) in ("weight", "min", "max", "low", "high", "from", "to"):
        return all(numbers)
    is_like_first = block.heading(column) == block.heading(0) and is_numbering(list(filter(None, numbers)))
    return all(numbers) and (is_die_heading(block.heading(column)) or is_like_first)


def _side_by_side(block: _Block, rolled: list[int]) -> Iterator[RollTable]:
    """Columns whose numbers run on are one long table, folded to fit a page. Others are a table each."""
    ends = [*rolled[1:], len(block.body[0])]
    parts = [
        _rows(block, dice, dice + 1, range(dice + 2, end)) for dice, end in zip(rolled, ends, strict=True)
    ]
    if len({part[0].numbers for part in parts}) == len(parts):
        yield RollTable.of(block.title, (row for part in parts for row in part), block.remarks)
    else:
        yield from (RollTable.of(block.heading(c + 1), part) for c, part in zip(rolled, parts, strict=True))


def _rows(block: _Block, dice: int | None, words: int, others: Sequence[int]) -> list[Row]:
    how_many = next((c for c in others if _HOW_MANY.fullmatch(squash(block.heading(c)))), None)
    rows = []
    for cells in block.body:
        name = cells[words] if cells[words].strip("-–— ") else ""
        counted = how_many is not None and name and re.fullmatch(r"\d*d?\d+([-+]\d+)?", cells[how_many])
        details = tuple(
            (block.heading(c), cells[c]) for c in others if cells[c] and not (counted and c == how_many)
        )
        if counted and counted[0] != "1":
            name = f"{counted[0]} {name}"
        if name or dice is None or cells[dice]:
            rows.append(Row(name, None if dice is None else numbers_in(cells[dice]), details))
    numbers = with_zeros_placed([row.numbers for row in rows])
    return [replace(row, numbers=each) for row, each in zip(rows, numbers, strict=True)]
