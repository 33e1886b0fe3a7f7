"""Where YAML would silently take for a comment a `#` that the GM meant."""

import re
from collections.abc import Iterator
from itertools import takewhile

from wartable.core.words import squash

_NUMBERED_NAME = re.compile(r" *: +[^#\"']{0,200} #[0-9]")
_COLOR_CODE = re.compile(r" *: +#[0-9a-fA-F]{6}\b")
_WALL = re.compile(r" *[:-](?: +[^\"'\[|>#\s][^#]*)? #")
_WALL_AS_KEY = re.compile(r" +# ?: ")
_QUOTE_IT = "YAML reads everything after this # as a comment. Put {} in quotes."


def swallowed(key: str, lines: list[str], row: int, column: int) -> Iterator[tuple[int, str]]:
    """The line and message of each such `#` in the value of a key that ends at `row` and `column`."""
    below = range(row + 1, len(lines))
    match squash(key):
        case "name" | "title" if _NUMBERED_NAME.match(lines[row], column):
            yield row + 1, _QUOTE_IT.format(f"the {squash(key)}")
        case "color" if _COLOR_CODE.match(lines[row], column):
            yield row + 1, _QUOTE_IT.format("the colour")
        case "grid" if not lines[row].endswith("|1"):
            listed = takewhile(lambda each: lines[each].lstrip().startswith("- "), below)
            for each, start in ((row, column), *((each, 0) for each in listed)):
                if _WALL.match(lines[each], start):
                    yield (
                        each + 1,
                        "YAML reads this wall as a comment. Write 'grid: |', and the bare rows below it.",
                    )
        case "legend":
            indent = " " * (column - len(key) + 1)
            for each in takewhile(lambda each: lines[each].startswith(indent), below):
                if _WALL_AS_KEY.match(lines[each]):
                    yield each + 1, _QUOTE_IT.format("the symbol")
