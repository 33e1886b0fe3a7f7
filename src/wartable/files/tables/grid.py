"""A grid of cells, and a reading of it: what each row is, and what each column holds."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property

from wartable.core.model import Keyword
from wartable.core.words import quote
from wartable.files.tables.clean_text import from_markdown
from wartable.files.tables.numbers import Numbers


class Role(Keyword):
    TITLE = "title"
    HEADINGS = "headings"
    ENTRY = "entry"
    WRAPPED = "wrapped"
    """The rest of the line above."""
    DETAIL = "detail"
    """It describes the entry above."""
    SIDE = "side"
    """It names the side, or other group, of the entries below."""
    SKIP = "skip"


@dataclass(frozen=True, slots=True)
class Row:
    line: int
    """Where it stands in its text or sheet, from 1. It is 0 if the file has no such line."""
    cells: tuple[str, ...]
    """Without markup. A list's are the number that starts the line, and the rest."""
    sheet: str = ""
    # How a line of a list begins:
    numbers: Numbers | None = None
    is_marked: bool = False
    """Whether its number has a mark, as `1.` and `2)` have, and so cannot be a count."""
    is_bullet: bool = False
    level: int = 0
    """Its level as a Markdown heading, if it is one."""
    indent: int = 0
    follows_gap: bool = False

    @classmethod
    def of(cls, line: int, cells: Iterable[str], sheet: str = "") -> "Row":
        return cls(line, tuple(map(from_markdown, cells)), sheet)

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    @property
    def text(self) -> str:
        return " ".join(self.filled)

    @property
    def where(self) -> str:
        return f"line {self.line}" + (f" of {quote(self.sheet)}" if self.sheet else "")


@dataclass(frozen=True)
class Grid:
    """One table or list. Its rows are all of one width."""

    title: str
    rows: tuple[Row, ...]
    is_list: bool = False
    header_line: int | None = None
    """The line that the format itself sets apart for headings."""

    @cached_property
    def labels(self) -> list[str]:
        """What the GM calls each row: its line, and `7b` for a second row from line 7."""

        def labelled(seen: Counter[int]) -> Iterator[str]:
            for row in self.rows:
                earlier, seen[row.line] = seen[row.line], seen[row.line] + 1
                letter = chr(ord("a") + earlier) if earlier < 26 else f".{earlier + 1}"
                yield f"{row.line}{letter if earlier else ''}"

        return list(labelled(Counter()))


@dataclass
class Reading:
    roles: list[Role]
    columns: list[str]
    """What each holds: `roll`, `count`, `skip`, or a key of the entries, such as `name` or `notes`."""
    headings: list[str]
    doubts: list[str] = field(default_factory=list)
    """Where another reading is plausible too."""
    alternatives: list[int] = field(default_factory=list)
    """The columns that could each be a table's names, as when there is one for each terrain."""
