"""Maps in Text Mapper's plain text, alone or in a block of an Obsidian note."""

import re
from functools import lru_cache

from wartable.core.errors import Refusal
from wartable.core.words import quote
from wartable.files.foreign import ForeignFile
from wartable.systems.flashpoints.importing.maps.foreign_map import ForeignMap, Place
from wartable.systems.flashpoints.rules.hexes import Geometry, Hex, Hexes, Shifted

_POINT = re.compile(r"(-?\d{2,4})\.(-?\d{2,4})(?:\.(\d{2,4}))?|(-?\d\d)(-?\d\d)(\d\d)?")
_LINE = re.compile(rf"(?P<points>(?:{_POINT.pattern})(?P<more>(?:-(?:{_POINT.pattern}))*))(?P<rest>\s.*|)")
_LABEL = re.compile(r'(?:\b([a-z]{1,20})=)?["“]([^"”“]*)["”]\s*\d*(?:\s*[a-z]{1,20}\([^()]*\))*')
_BLOCK = re.compile(r"^```+ *text-mapper *\n(.*?)(?:^```|\Z)", re.MULTILINE | re.DOTALL)
_SQUARE = re.compile(r"^include\s+\S*(gridmapper|-square)\.txt", re.MULTILINE)


def is_text_mapper(text: str) -> bool:
    """Whether the lines that start with a number start with a hex, as against an entry's number."""
    numbered = [line for line in _lines(text) if re.match(r"-?\d", line)][:200]
    mapped = [found for found in map(_LINE.fullmatch, numbered) if found]
    # The entry `11-20 A temple` would also be the hex in column 11 and row -20.
    hexes = [each for each in mapped if each["rest"] and not each["more"] and not re.match(r"\d\d-", each[0])]
    return bool(hexes) and len(mapped) * 2 > len(numbered)


def read_text_mapper(file: ForeignFile) -> ForeignMap:
    if _SQUARE.search(file.text):
        raise Refusal("It includes Text Mapper's symbols for square grids, so it is not a hex map.")
    lines = _lines(file.text)
    options = {line.split()[1].lower() for line in lines if re.match(r"(?i)option\s+\S", line)}
    # Columns numbered 00, 02 and so on sit lower, and `Geometry` counts column 00 as the first.
    shifted = Shifted.EVEN if "swap-even-odd" in options else Shifted.ODD
    found = ForeignMap(file.title, Geometry(Hexes.POINTY if "horizontal" in options else Hexes.FLAT, shifted))
    drawn = [
        (*_points(each["points"]), each["rest"], each[0]) for each in map(_LINE.fullmatch, lines) if each
    ]
    levels = sorted({level for points, level, *_ in drawn if len(points) == 1})
    for points, level, rest, line in sorted(drawn, key=lambda each: len(each[0]) > 1):  # paths lie on top
        if level == levels[0] and not _draw(found, points, rest):
            found.remarks.append(f"Left out, as it crosses no painted hex: {quote(line)}.")
    found.drop(len(levels) - 1, "levels after the first")
    if unread := [line for line in lines if re.match(r"-?\d", line) and not _LINE.fullmatch(line)]:
        found.drop(len(unread), f"lines that are no hex or path, such as {quote(unread[0])}")
    return found.trimmed()


def _lines(text: str) -> list[str]:
    block = _BLOCK.search(text)
    return [line.strip() for line in (block[1] if block else text).split("\n")]


def _points(text: str) -> tuple[list[Hex], int]:
    """The hexes, and the level of the first."""
    points, levels, at = [], [], 0
    while found := _POINT.match(text, at):
        column, row, level = found.groups()[:3] if found[1] else found.groups()[3:]
        points.append(Hex(int(column), int(row)))
        levels.append(int(level or 0))
        at = found.end() + 1
    return points, levels[0]


@lru_cache(maxsize=1024)
def _labels_and_words(rest: str) -> tuple[list[str], list[str]]:
    labels = [text for key, text in _LABEL.findall(rest) if key in ("", "name")]
    return labels, [word[:80] for word in _LABEL.sub(" ", rest).lower().split()]


def _draw(found: ForeignMap, points: list[Hex], rest: str) -> bool:
    """Returns whether any of it is on the map."""
    (labels, words), shows = _labels_and_words(rest), True
    if len(points) == 1:
        found.hexes.setdefault(points[0], ())
        found.paint_all([(points[0], word) for word in words])
    elif words:
        shows = found.trace(points, f"{words[0]} path")
    if labels:
        on_the_map = [at for at in points if at in found.hexes] or points
        found.places.append(Place(on_the_map[len(on_the_map) // 2], ", ".join(labels)))
    return shows
