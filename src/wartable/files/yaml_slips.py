"""The slips that a GM makes in YAML, told in plain words."""

import re
from collections.abc import Iterator
from itertools import takewhile

from ruamel.yaml.error import MarkedYAMLError

from wartable.core.words import squash

_NUMBERED_NAME = re.compile(r" *: +[^#\"']{0,200} #[0-9]")
_COLOR_CODE = re.compile(r" *: +#[0-9a-fA-F]{6}\b")
_WALL = re.compile(r" *[:-](?: +[^\"'\[|>#\s][^#]*)? #")
_WALL_AS_KEY = re.compile(r" +# ?: ")
_QUOTE_IT = "YAML reads everything after this # as a comment. Put {} in quotes."


def explain(error: MarkedYAMLError, lines: list[str]) -> tuple[int, str]:
    """The line and the message for what the parser stopped at."""
    unclosed = any(words in (error.context or "") for words in ("flow", "quoted", "simple key"))
    mark = (unclosed and error.context_mark) or error.problem_mark or error.context_mark
    row = min(mark.line, len(lines) - 1)
    if re.match(r" *[\t\xa0]", lines[row]):
        cure = "Indent it with ordinary spaces, not tabs."
    elif lines[row].lstrip().startswith("```"):
        cure = "Remove the lines of backticks that were copied with the scenario."
    elif any(":\xa0" in line for line in lines[max(row - 1, 0) : row + 1]):
        cure = "A colon on it or just above is followed by a no-break space. Type an ordinary space there."
    elif "more indented follow up" in (error.context or ""):
        cure = "Remove the spaces from the empty line above it."
    elif "mapping values" in (error.problem or ""):
        cure = "Put text that holds a colon in quotes, and indent the line like its neighbours."
    elif unclosed:
        cure = (
            "Close each bracket and quote, put a space after each colon, and put text with [ ] { } in quotes."
        )
    else:
        cure = "Indent it like its neighbours, and put text that starts with a symbol in quotes."
    return (row + 1, f"This line cannot be read ({error.problem or error.context}). {cure}")


def accidental_comments(key: str, lines: list[str], row: int, column: int) -> Iterator[tuple[int, str]]:
    """Each `#` that would silently start a comment, in the value of a key that ends at `row` and `column`."""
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
