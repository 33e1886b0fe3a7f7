"""The pipe tables of a Markdown note.

They are cut up here and not by a GFM parser, which would split `[[note|label]]` in two, and take the
`^block-id` under a table for a row.
"""

import re
from collections.abc import Iterator

from wartable.files.spreadsheets import evened
from wartable.files.tables.grid import Grid, Row

_FRONT_MATTER = re.compile(r"\A\s*---\n(?:.*\n){0,200}?---[ \t]*$", re.MULTILINE)
_RULE = re.compile(r"(?=.*\|)(?=.*[-–—])[-–—:|+\s]+")
_CELL = re.compile(r"((?:\\.|\[\[[^\[\]]{0,400}\]\]|`dice[^`]{0,400}`|[^|])*)\|")


def body_of(note: str) -> list[str]:
    """Its lines, with front matter and comments blanked and the marks of quotes and callouts taken off."""
    note = _FRONT_MATTER.sub(lambda found: "\n" * found[0].count("\n"), note)
    lines, in_comment = [], False
    for line in note.split("\n"):
        is_fence = line.strip() == "%%"
        in_comment ^= is_fence
        lines.append("" if in_comment or is_fence else re.sub(r"^(?: {0,3}>(?![\d=]) ?){1,9}", "", line))
    return lines


def heading_in(line: str) -> tuple[int, str]:
    """Its level as a heading, or 0, and its words. A callout's title or a line in bold is the lowest."""
    found = re.fullmatch(r"(#{1,6}) (.+)|\[!\w+\][-+]? (.+)|\*\*([^*]+)\*\*:?", line.strip())
    return (len(found[1] or "") or 7, found[found.lastindex or 0]) if found else (0, line.strip())


def pipe_tables(lines: list[str]) -> Iterator[Grid]:
    """Each with the heading that stands above it as its first row."""
    title, at = list[tuple[int, list[str]]](), 0
    while at < len(lines):
        if not _starts_table(lines, at):
            level, words = heading_in(lines[at])
            title, at = [(at + 1, [words])] if level else title, at + 1
            continue
        rows, header, at = [*title, (at + 1, _cells(lines[at]))], at + 1, at + 2
        while at < len(lines) and not _starts_table(lines, at):
            # Pasting can double the line breaks, so an empty line ends a table only if no row follows.
            if "|" in lines[at] and (lines[at - 1].strip() or lines[at].lstrip().startswith("|")):
                rows += [] if _is_rule(lines[at]) else [(at + 1, _cells(lines[at]))]
            elif lines[at].strip():
                break
            at += 1
        yield Grid("", [Row.of(line, cells, is_header=line == header) for line, cells in evened(rows)])


def _is_rule(line: str) -> bool:
    return len(line) < 5000 and "|" in line and bool(_RULE.fullmatch(line.strip()))


def _starts_table(lines: list[str], at: int) -> bool:
    if "|" not in lines[at] or at + 1 == len(lines) or not _is_rule(lines[at + 1]):
        return False
    return not re.match(r"[| ]*\d+\b", lines[at]) or at == 0 or "|" not in lines[at - 1]


def _cells(line: str) -> list[str]:
    return [cell.strip().replace("\\|", "|") for cell in _CELL.findall(line.strip().removeprefix("|") + " |")]
