"""The counters that stand on the map. Each is a whole SVG document, 100 across, that fits in a hex."""

import cmath
import math
import re
from functools import lru_cache
from typing import NamedTuple

from wartable.paper.device import device_svg
from wartable.paper.svg import SERIF, disc, document, fill, stroke, tag, text
from wartable.systems.flashpoints.maps.art import structures
from wartable.systems.flashpoints.maps.art.emblems import EMBLEMS, NUMERALS
from wartable.systems.flashpoints.maps.art.paints import lightness, mix
from wartable.systems.flashpoints.rules.units import Emblem

_DARK, _PALE = "#181818", "#ffffff"


class _Die(NamedTuple):
    outline: str
    emblem_at: float
    emblem_size: float
    power_at: float
    power_size: float


def _regular(sides: int, radius: float, drop: float = 0) -> str:
    points = (cmath.rect(radius, math.tau * each / sides - math.pi / 2) for each in range(sides))
    return f"M{' '.join(f'{each.real:.1f} {each.imag + drop:.1f}' for each in points)}z"


_DICE = {
    4: _Die("M0-44Q27-12 41 28Q0 36-41 28Q-27-12 0-44z", -16, 0.19, 11, 0.72),
    6: _Die("M-30-34H30Q34-34 34-30V30Q34 34 30 34H-30Q-34 34-34 30V-30Q-34-34-30-34z", -16, 0.24, 12, 0.76),
    8: _Die("M0-44Q25-25 44 0Q25 25 0 44Q-25 25-44 0Q-25-25 0-44z", -19, 0.23, 11, 0.8),
    10: _Die("M0-45Q26-20 42 15L0 44-42 15Q-26-20 0-45z", -18, 0.21, 11, 0.72),
    12: _Die(_regular(5, 45, 1), -19, 0.24, 12, 0.8),
    20: _Die(_regular(6, 44), -20, 0.24, 11, 0.78),
}
_ANY_OTHER = _Die(disc(0, 41), -19, 0.25, 12, 0.8)

_RIMS: tuple[tuple[str, tuple[tuple[float, str | None, str], ...]], ...] = (
    (_PALE, ()),
    (_DARK, ((6, "6 6", "butt"),)),
    (_DARK, ((4.5, "0.01 9", "round"),)),
    (_DARK, ()),
    (_PALE, ((2, None, "butt"),)),
    (_PALE, ((6, "1.6 3", "butt"),)),
    (_DARK, ((6, "22 12", "butt"),)),
    (_PALE, ((4.5, "0.01 9", "round"),)),
    (_DARK, ((1.8, None, "butt"),)),
    (_DARK, ((3.5, "12 7 0.01 7", "round"),)),
    (_PALE, ((6, "2.5 2.5 2.5 16", "butt"),)),
    (_DARK, ((6, "3 17", "butt"),)),
)
"""Each side's rim: its ground, and the width, dashes and caps of what is drawn on that."""


@lru_cache(maxsize=512)
def unit_svg(
    power: int,
    color: str,
    pattern: int,
    emblem: Emblem,
    *,
    fleeing: bool = False,
    climbs: bool = False,
    on_rampart: bool = False,
    structure_of: int | None = None,
) -> str:
    """A unit, drawn as its die. `pattern` is its side's place in the scenario, and chooses its rim.

    A structure's `structure_of` is the Power that it started with.
    """
    if structure_of is not None:
        return _structure(power, structure_of, color, pattern, emblem)
    ink = _ink_on(color)
    if fleeing:
        sign = fill(disc(0, 36), color) + _rim(disc(0, 36), color, pattern) + _emblem(emblem, ink, 0, 0.44)
        return _counter(tag("g", sign, transform="scale(.66) rotate(-14)", opacity=0.7))
    die = _DICE.get(power, _ANY_OTHER)
    face = fill(die.outline, color) + _rim(die.outline, color, pattern)
    marks = _emblem(emblem, ink, die.emblem_at, die.emblem_size) + _number(power, ink, die)
    marks += structures.ladder() * climbs + structures.battlements() * on_rampart
    return _counter(_shadow(die.outline) + face + marks)


def _structure(power: int, start_power: int, color: str, pattern: int, emblem: Emblem) -> str:
    """A gatehouse, or else a block with its emblem. It cracks as its Power falls."""
    ink = _ink_on(color)
    if emblem is Emblem.GATE:
        outline, face = structures.GATEHOUSE, _Die(structures.DOORS, 0, 0, 12, 0.74)
        marks = stroke("M0-23V-7M0 31V40M-13-19V-7M13-19V-7M-13 31V40M13 31V40", ink, 2, opacity=0.5)
    else:
        outline, face = structures.BLOCK, _Die(structures.PANEL, -8, 0.2, 17, 0.58)
        marks = _emblem(emblem, ink, face.emblem_at, face.emblem_size)
    panel = fill(face.outline, color) + _rim(face.outline, color, pattern) + marks
    damage = structures.damage(1 - power / max(start_power, 1))
    return _counter(
        _shadow(outline) + structures.masonry(outline) + panel + damage + _number(power, ink, face)
    )


def initials_of(name: str) -> str:
    words: list[str] = re.findall(r"\w+", name) or [name]
    return words[0][:2] if len(words) == 1 else words[0][0] + words[-1][0]


def pc_svg(name: str, *, down: bool = False, grey: bool = False) -> str:
    """A PC's device and initials on a gold token, which is dull and struck through when they are down."""
    gold = "#9a9387" if down else "#e4e4e4" if grey else "#e9b93c"
    coin = _shadow(disc(0, 42)) + fill(disc(0, 46), gold, stroke=_DARK, stroke_width=4)
    coin += stroke(disc(0, 41), mix(gold, _PALE, 0.6), 3)
    letters, size, baseline = initials_of(name), 46, 15j
    if not grey:
        coin += tag("svg", device_svg(name), x=-33, y=-41, width=66, height=73, opacity=0.45 if down else 1)
        coin += tag("rect", x=-33, y=12, width=66, height=36, rx=14, fill=gold, stroke=_DARK, stroke_width=3)
        size, baseline = 36, 42j
    coin += stroke("M-31 31 31-31", "#a3261c", 8) if down else ""
    face = {"font_family": SERIF, "font_size": size, "font_weight": "bold", "text_anchor": "middle"}
    return _counter(coin + text(letters, baseline, fill=_DARK, **face))


def _ink_on(color: str) -> str:
    return _DARK if lightness(color) > 0.6 else _PALE


def _counter(inside: str) -> str:
    return document((-50, -50, 100, 100), inside, stroke_linecap="round", stroke_linejoin="round")


def _shadow(outline: str) -> str:
    return stroke(outline, "#000000", 10, opacity=0.3, transform="translate(1 1.5)")


def _rim(outline: str, color: str, pattern: int) -> str:
    ground, marks = _RIMS[pattern % len(_RIMS)]
    deep, pale = mix(color, _DARK, 0.35 + lightness(color) / 2), mix(color, _PALE, 0.88)
    ground, other = (deep, pale) if ground == _DARK else (pale, deep)
    drawn = (
        stroke(outline, other, width, stroke_dasharray=dashes, stroke_linecap=caps)
        for width, dashes, caps in marks
    )
    edge = stroke(outline, pale, 10.5, opacity=0.55) + stroke(outline, _DARK, 8.5)
    return edge + stroke(outline, ground, 6) + "".join(drawn)


def _emblem(emblem: Emblem, ink: str, y: float, size: float) -> str:
    solid, lines = EMBLEMS[emblem]
    drawn = fill(solid, ink, fill_rule="evenodd") + stroke(lines, ink, 10)
    return tag("g", drawn, transform=f"translate(0 {y}) scale({size})")


def _number(power: int, ink: str, die: _Die) -> str:
    digits = [int(digit) for digit in str(power)]
    widths = [21 if digit == 1 else 29 for digit in digits]
    x, drawn = -sum(widths) / 2, ""
    for digit, width in zip(digits, widths, strict=True):
        drawn += stroke(NUMERALS[digit], ink, 7.5, transform=f"translate({x + width / 2})")
        x += width
    size = min(die.power_size, 54 / sum(widths))
    return tag("g", drawn, transform=f"translate(0 {die.power_at}) scale({size:.2f})")
