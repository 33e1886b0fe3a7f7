"""The colours of the map: on parchment, on a table at night, and in print."""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from wartable.systems.flashpoints.rules.terrain import Look

_HUES = {
    Look.OPEN: "#a39a55",
    Look.FOREST: "#5f8a4a",
    Look.MARSH: "#6c9a86",
    Look.HILL: "#c8994e",
    Look.PEAK: "#9c8468",
    Look.RIVER: "#5f9fbc",
    Look.BRIDGE: "#b98c58",
    Look.FORD: "#c9b88e",
    Look.SEA: "#5f9fbc",
    Look.WALL: "#989490",
    Look.CLIFF: "#7a706b",
    Look.ROAD: "#b9935c",
    Look.TOWN: "#b85f42",
    Look.FIELDS: "#c9ac4c",
    Look.RUBBLE: "#978b7c",
    Look.SAND: "#ecc470",
    Look.SNOW: "#cfe2f2",
    Look.METAL: "#778898",
    Look.FIRE: "#e2571e",
}


class Paint(NamedTuple):
    """The tones in which one kind of ground is drawn."""

    wash: str
    """The ground itself."""
    body: str
    shade: str
    light: str
    ink: str
    """Outlines."""
    mark: str
    """Lines that stand alone on the wash."""


@dataclass(frozen=True)
class Theme:
    margin: str
    paper: str
    ink: str
    secret: str
    """The lettering of what only the GM knows."""
    is_dark: bool = False
    is_stained: bool = True
    is_grey: bool = False

    def paint(self, look: Look, color: str | None = None) -> Paint:
        return _paint(self, color or _HUES[look])


PARCHMENT = Theme(margin="#dcc9a0", paper="#f1e7c9", ink="#3b2c1c", secret="#8f2a55")
NIGHT = Theme(margin="#14171c", paper="#2b3231", ink="#e9dfc4", secret="#f2a2c6", is_dark=True)
PAPER = Theme(margin="#ffffff", paper="#fdfaf0", ink="#2b2116", secret="#8f2a55", is_stained=False)
BLACK_AND_WHITE = Theme(
    margin="#ffffff", paper="#ffffff", ink="#000000", secret="#000000", is_stained=False, is_grey=True
)


@lru_cache(maxsize=1024)
def _paint(theme: Theme, hue: str) -> Paint:
    if theme.is_dark:
        wash, body, shade = mix(theme.paper, hue, 0.27), mix("#12161f", hue, 0.68), mix("#12161f", hue, 0.42)
        return Paint(
            wash,
            body,
            shade,
            mix(body, "#f4ecd4", 0.38),
            mix("#07090c", hue, 0.1),
            mix(wash, mix(hue, "#ffffff", 0.3), 0.62),
        )
    if theme.is_grey:
        hue = mix("#606060", "#ffffff", lightness(hue))
    return Paint(
        wash=mix(theme.paper, hue, 0.42),
        body=mix(theme.paper, hue, 0.82),
        shade=mix(hue, theme.ink, 0.24),
        light=mix(hue, "#ffffff" if theme.is_grey else "#fffbe8", 0.72),
        ink=mix(hue, theme.ink, 0.74),
        mark=mix(hue, theme.ink, 0.42),
    )


def mix(color: str, other: str, share: float) -> str:
    """`color` with a share of `other` stirred in."""
    pairs = zip(bytes.fromhex(color[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(one + (two - one) * share) for one, two in pairs).hex()


def lightness(color: str) -> float:
    """How light a colour looks, from 0 to 1."""
    red, green, blue = (float((each / 255) ** 2.2) for each in bytes.fromhex(color[1:]))
    return float((0.2126 * red + 0.7152 * green + 0.0722 * blue) ** (1 / 2.2))
