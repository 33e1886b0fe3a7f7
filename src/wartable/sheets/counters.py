"""The counters that stand on the map."""

from html import escape

from wartable.systems.flashpoints.units import Emblem


def unit_svg(power: int, color: str, pattern: int, emblem: Emblem, *, fleeing: bool = False) -> str:
    """A unit, drawn as its die."""
    return _disc(str(power), color, faded=fleeing)


def pc_svg(initials: str, *, down: bool = False) -> str:
    """A PC's gold token."""
    return _disc(initials, "#c99a2e", faded=down)


def _disc(words: str, color: str, *, faded: bool) -> str:
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="-50 -50 100 100">'
        f'<circle r="42" fill="{escape(color)}" stroke="#222" opacity="{1 - faded / 2}"/>'
        f'<text y="14" font-size="40" text-anchor="middle" fill="#fff">{escape(words)}</text></svg>'
    )
