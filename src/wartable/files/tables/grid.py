"""A grid of cells, and a reading of it: what each row is, and what each column holds."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import count

from wartable.core.model import Keyword
from wartable.core.words import quote
from wartable.files.tables.clean_text import from_markdown
from wartable.files.tables.numbers import Numbers, numbers_in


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


@dataclass(frozen=True)
class Row:
    line: int
    """Where it stands in its text or sheet, from 1. It is 0 if the file has no such line."""
    cells: tuple[str, ...]
    """Without markup. A list's are the number that starts the line, and the rest."""
    sheet: str = ""
    is_header: bool = False
    """Whether the format itself sets it apart for headings."""
    is_marked: bool = False
    """Whether its number has a mark, as `1.` and `2)` have, and so cannot be a count."""
    is_bullet: bool = False
    level: int = 0
    """Its level as a Markdown heading, if it is one."""
    indent: int = 0
    follows_gap: bool = False

    @classmethod
    def of(cls, line: int, cells: Iterable[str], sheet: str = "", is_header: bool = False) -> "Row":
        return cls(line, tuple(map(from_markdown, cells)), sheet, is_header)

    @cached_property
    def numbers(self) -> Numbers | None:
        return numbers_in(self.cells[0])

    @cached_property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    @property
    def text(self) -> str:
        return " ".join(self.filled)

    @property
    def words(self) -> str:
        """Its text without a marked number."""
        return self.cells[1] if self.is_marked else self.text

    @property
    def is_plain(self) -> bool:
        return not (self.is_marked or self.is_bullet or self.level)

    @cached_property
    def is_sentence(self) -> bool:
        words = self.text.rstrip("\"”'’)").split() or [""]
        has_stop = words[-1].endswith((".", "!", "?"))
        return len(words) > 8 or (has_stop and len(words) > (1 if words[-1].islower() else 2))

    @property
    def is_name(self) -> bool:
        """Whether it is a few words alone, with no mark before them."""
        return self.is_plain and len(self.filled) == 1 and not (self.is_sentence or self.text[0].islower())

    @property
    def where(self) -> str:
        return f"line {self.line}" + (f" of {quote(self.sheet)}" if self.sheet else "")


@dataclass(frozen=True)
class Grid:
    """One table or list. Its rows are all of one width."""

    title: str
    rows: list[Row]
    is_list: bool = False

    @cached_property
    def labels(self) -> list[str]:
        """What the GM calls each row: its line, and `7.2` for a second row from line 7."""
        seen = defaultdict[int, Iterator[int]](lambda: count(1))
        return [f"{row.line}.{next(seen[row.line])}".removesuffix(".1") for row in self.rows]


@dataclass
class Reading:
    roles: list[Role]
    columns: list[str]
    """What each holds: `roll`, `count`, `skip`, or a key of the entries, such as `name` or `notes`."""
    headings: list[str]
    doubts: list[str] = field(default_factory=list)
    """Where another reading is plausible too."""
    row_doubts: dict[int, str] = field(default_factory=dict)
    """The same for single rows, by their places. Each lapses if its row is given another role."""
    alternatives: list[int] = field(default_factory=list)
    """The columns that could each be a table's names, as when there is one for each terrain."""

    def heading_of(self, key: str) -> str:
        return self.headings[self.columns.index(key)] if key in self.columns else ""
