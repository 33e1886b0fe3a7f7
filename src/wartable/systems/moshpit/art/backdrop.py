"""The picture behind a Moshpit: a sky, a skyline, and a crowd of fighters in silhouette."""

from collections.abc import Callable, Iterator
from functools import cache
from random import Random
from typing import NamedTuple

from wartable.systems.moshpit.art import skylines
from wartable.systems.moshpit.art.skylines import HEIGHT, WIDTH
from wartable.systems.moshpit.rules.scenario import Backdrop


class _Look(NamedTuple):
    zenith: str
    haze: str
    glow: str
    skyline: Callable[[Random], Iterator[str]]
    hat: str
    """A path, around a head of radius 10 at the origin."""
    weapons: tuple[str, ...]


# Each is held at the origin, and points up.
_SPEAR = "M-1.2 20V-92h-3L0-114l4.2 22h-3V20z"
_HALBERD = "M-1.3 20V-96L0-112l1.3 16v6l13-7q5 12 0 24l-13-7V20z"
_SWORD = "M-2 4V-8h-8v-3h7.5v-42L0-61l2.5 8v42H10v3H2V4z"
_CUTLASS = "M-2 4V-8h-6v-3h6q-2-26 10-48 2 26-5 48h5v3H2V4z"
_RIFLE = "M-4 16l2-34v-40h1.2v-6L1-88l1 24v46l3 34z"
_PITCHFORK = "M-1.2 20V-70Q-10-72-8-98q1 22 6.8 24L0-100l1.2 26Q7-76 8-98q2 26-6.8 28V20z"
_BANNER = "M-1.4 20V-134h2.8v4q16-8 30 0t30 2l-12 16 14 14q-18 8-32 0t-30 0V20z"

_LOOKS = {
    Backdrop.FIELD: _Look(
        "#1b2030",
        "#7a5a48",
        "#f0bd6a",
        skylines.hills,
        "M-12 0Q-10-13 0-17 10-13 12 0z",
        (_SPEAR, _SPEAR, _SWORD),
    ),
    Backdrop.CASTLE: _Look(
        "#1f1528",
        "#7d3436",
        "#f5a24f",
        skylines.castle,
        "M-11 2Q-11-10 0-21 11-10 11 2z",
        (_SPEAR, _HALBERD, _SWORD),
    ),
    Backdrop.SHIPS: _Look(
        "#0d1e2b",
        "#2f6670",
        "#efdca0",
        skylines.ships,
        "M-19-9q8 2 10-4 9-6 18 0 2 6 10 4Q12 0 0-1-12 0-19-9z",
        (_CUTLASS,),
    ),
    Backdrop.TRENCHES: _Look(
        "#10161a", "#465347", "#dfe8b4", skylines.trenches, "M-18-1l7-4q11-15 22 0l7 4z", (_RIFLE,)
    ),
    Backdrop.CITY: _Look(
        "#161430",
        "#6b2c4c",
        "#ff8a4c",
        skylines.city,
        "M-10-2q-2-14 12-14 10 1 11 8l-3 6z",
        (_PITCHFORK, _RIFLE, _SPEAR),
    ),
}
_NIGHT = "#0a090d"
_RANKS = ((0.55, HEIGHT - 92, 0.58), (0.85, HEIGHT - 62, 0.78), (1.3, HEIGHT - 24, 1))
"""From the back: each rank's scale, the height of its heads, and how dark it is."""


@cache
def backdrop_svg(backdrop: Backdrop) -> str:
    look, rng = _LOOKS[backdrop], Random(backdrop.value)
    smoke = (
        f'<ellipse cx="{rng.randrange(WIDTH)}" cy="{rng.randint(230, 520)}" rx="{rng.randint(200, 420)}" '
        f'ry="{rng.randint(30, 70)}" fill="url(#smoke)"/>'
        for _ in range(12)
    )
    ranks = (
        f'<g fill="{_mix(look.haze, _NIGHT, dark)}">{"".join(_rank(rng, look, scale, level))}</g>'
        for scale, level, dark in _RANKS
    )
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{HEIGHT}" '
        f'viewBox="0 0 {WIDTH} {HEIGHT}">'
        f'<linearGradient id="sky" x2="0" y2="1"><stop offset=".15" stop-color="{look.zenith}"/>'
        f'<stop offset=".68" stop-color="{look.haze}"/>'
        f'<stop offset=".95" stop-color="{look.glow}"/></linearGradient>'
        f"{_puff('glow', look.glow, 0.8)}{_puff('smoke', look.zenith, 0.45)}"
        f'<rect width="{WIDTH}" height="{HEIGHT}" fill="url(#sky)"/>'
        f'<ellipse cx="{WIDTH * 0.62}" cy="{HEIGHT - 90}" rx="700" ry="240" fill="url(#glow)"/>'
        f"{''.join(smoke)}"
        f'<g color="{_mix(look.haze, _NIGHT, 0.36)}" fill="currentColor">{"".join(look.skyline(rng))}</g>'
        f"{''.join(ranks)}</svg>"
    )


def _rank(rng: Random, look: _Look, scale: float, level: int) -> Iterator[str]:
    """Two armies, which lean towards each other where they meet."""
    yield f'<rect y="{level + 26 * scale:.0f}" width="{WIDTH}" height="{HEIGHT}"/>'
    x = 0.0
    while x < WIDTH + 20:
        facing = 1 if x + rng.gauss(0, 160) < WIDTH / 2 else -1
        weapon = _BANNER if rng.random() < 0.045 else rng.choice(look.weapons)
        held = f'<path transform="translate(17 2)rotate({rng.gauss(14, 13):.0f})" d="{weapon}"/>'
        y = level + rng.uniform(-7, 7) * scale
        yield (
            f'<g transform="translate({x:.0f} {y:.0f})scale({facing * scale} {scale})">'
            f'<circle r="10"/><path d="{look.hat}"/><path d="M-23 44q-2-32 17-33V6H6v5l8-1V0h7l2 44z"/>'
            f"{held if rng.random() < 0.7 else ''}</g>"
        )
        x += rng.uniform(26, 44) * scale


def _puff(name: str, color: str, opacity: float) -> str:
    return (
        f'<radialGradient id="{name}"><stop stop-color="{color}" stop-opacity="{opacity}"/>'
        f'<stop offset="1" stop-color="{color}" stop-opacity="0"/></radialGradient>'
    )


def _mix(one: str, other: str, share: float) -> str:
    pairs = zip(bytes.fromhex(one[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(ours + (theirs - ours) * share) for ours, theirs in pairs).hex()
