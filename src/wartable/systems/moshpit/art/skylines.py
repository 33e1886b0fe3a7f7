"""What stands on the horizon of each backdrop, as SVG shapes in the current colour."""

from collections.abc import Iterator
from random import Random

WIDTH, HEIGHT = 1600, 700
_GROUND = HEIGHT - 80


def hills(rng: Random) -> Iterator[str]:
    yield _shape(f"M0 {HEIGHT}V470q200-90 430 20t430 40q230-10 400-80t340-10V{HEIGHT}z", opacity=0.45)
    yield _shape(f"M0 {HEIGHT}V530q260-50 520 30t560 0 520-50V{HEIGHT}z")
    for _ in range(26):
        x = rng.choice((rng.randint(0, 260), rng.randint(1380, WIDTH)))
        yield _shape(f"M{x - 16} 535l16-{rng.randint(50, 85)} 16 {rng.randint(85, 95)}z")


def castle(rng: Random) -> Iterator[str]:
    yield _battlement(0, 700, 120)
    yield _shape(f"M700 {_GROUND}v-120l30 24 8 30 34 10 26 44 60 6 30-40 26-6 12-44 34-24v120z")
    yield _battlement(960, 640, 120)
    for x, width, height in (
        (70, 100, 260),
        (330, 76, 190),
        (590, 76, 180),
        (1060, 76, 185),
        (1480, 100, 230),
    ):
        yield _battlement(x, width, height - 30)
        yield _shape(f"M{x} {_GROUND - height + 44}l-12-14h{width + 24}l-12 14z")
        yield _battlement(x - 12, width + 24, height, foot=height - 31)
    yield _spire(1270, 70, 250, 120)
    yield _spire(1215, 44, 180, 70)
    for x in (230, 470, 1160):
        yield _lines(f"M{x} {_GROUND}l40-150m16 0l-40 150" + _rungs(x), 3)


def ships(rng: Random) -> Iterator[str]:
    for middle, tilt in ((330, 5), (1270, -4)):
        yield f'<g transform="rotate({tilt} {middle} {_GROUND})">'
        yield _shape(f"M{middle - 380} {_GROUND + 60}v-150h130v24q250 40 500 0v-20l190-70-170 96-40 120z")
        for offset, height in ((-210, 310), (0, 400), (200, 330)):
            x, top = middle + offset, _GROUND - height
            yield _lines(f"M{x} {_GROUND}V{top}", 7)
            yield _lines(
                "".join(f"M{x} {top + 50}L{x + dx} {_GROUND - 50}" for dx in (-105, -85, 85, 105)), 1.5
            )
            yield _shape(f"M{x} {top}q24-8 40 2t36 0q-18 16-38 10t-38 6z")
            for down, half, drop in ((40, 42, 50), (104, 66, 72), (192, 88, 14)):
                yield _shape(
                    f"M{x - half} {top + down}h{2 * half}q14 {drop / 2} 4 {drop}"
                    f"q-{half} -{rng.randint(10, 22)} -{2 * half} 0q8 -{drop / 2} -4 -{drop}z"
                )
        yield "</g>"


def trenches(rng: Random) -> Iterator[str]:
    bumps = "".join(f"L{x} {_GROUND - rng.randint(44, 66)}" for x in range(0, WIDTH + 40, 40))
    yield _shape(f"M0 {HEIGHT}{bumps}V{HEIGHT}z")
    yield _shape(f"M1290 {_GROUND}v-210l22-34 12 30 16-10 10 44 14 8v60l40-34 22 26 14 44 40 8v70z")
    for x in (90, 210, 300, 520, 1090, 1540):
        height, lean = rng.randint(140, 270), rng.randint(-18, 18)
        yield _shape(f"M{x - 11} {_GROUND}l{lean + 6} -{height} 5 14 4-22L{x + 11} {_GROUND}z")
        for share, side in ((0.55, 1), (0.75, -1)):
            fork = f"M{x + lean * share:.0f} {_GROUND - height * share:.0f}"
            yield _lines(f"{fork}l{side * rng.randint(20, 36)}-24 {side * 6}-{rng.randint(12, 34)}", 5)
    for x in range(0, WIDTH, 120):
        yield _lines(f"M{x} {_GROUND - 40}l34-70m-34 0l34 70", 4)
    for x in range(0, WIDTH, 17):
        coil = f'cx="{x}" cy="{_GROUND - rng.randint(70, 80)}" rx="15" ry="21"'
        yield f'<ellipse {coil} fill="none" stroke="currentColor" stroke-width="1.3"/>'


def city(rng: Random) -> Iterator[str]:
    x = -20
    while x < WIDTH:
        width, height = rng.randint(56, 100), rng.randint(50, 90) + abs(x - WIDTH // 2) // 7
        yield _spire(x, width + 1, height, rng.randint(24, 52))
        yield _shape(f"M{x + width - 22} {_GROUND}v-{height + 44}h11v{height + 44}z")
        for _ in range(3):
            at = (
                f"M{x + 12 + 18 * rng.randrange(width // 28)} {_GROUND - height + 10 + 26 * rng.randrange(3)}"
            )
            yield f'<path d="{at}h8v13h-8z" fill="#ffc46b" opacity=".7"/>'
        x += width
    yield _spire(250, 54, 250, 130)
    yield _shape(f"M1210 {_GROUND}v-220h12q4-76 62-88v-26l8-30 8 30v26q58 12 62 88h12v220z")


def _battlement(x: int, width: int, height: int, foot: int = 0) -> str:
    merlons = max(round((width / 15 - 1) / 2), 1)
    step = width / (2 * merlons + 1)
    top = f"h{step:.1f}v13h{step:.1f}v-13" * merlons
    return _shape(f"M{x} {_GROUND - foot}V{_GROUND - height}{top}H{x + width}V{_GROUND - foot}z")


def _spire(x: int, width: int, height: int, roof: int) -> str:
    half = width / 2 + 5
    return _shape(f"M{x} {_GROUND}v-{height}h-5l{half} -{roof} {half} {roof}h-5v{height}z")


def _rungs(x: int) -> str:
    return "".join(f"M{x + 4 * rung} {_GROUND - 15 * rung}h16" for rung in range(1, 10))


def _shape(path: str, opacity: float = 1) -> str:
    return f'<path d="{path}" opacity="{opacity}"/>'


def _lines(path: str, width: float) -> str:
    return f'<path d="{path}" fill="none" stroke="currentColor" stroke-width="{width}"/>'
