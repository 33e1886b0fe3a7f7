"""The small drawings that are scattered over the ground. Light falls from the left.

A stamp is a list of parts, back to front. Each is a pen and a path that is relative to the stamp's foot.
"""

from typing import NamedTuple


class Pen(NamedTuple):
    """The tones of a `Paint` to fill and to draw with."""

    fill: str | None
    line: str | None = None
    width: float = 1.5


Stamp = tuple[tuple[Pen, str], ...]

BODY, PALE, DARK = Pen("body", "ink"), Pen("light", "ink"), Pen("shade", "ink")
SHADE, LIGHT, FLAT = Pen("shade"), Pen("light"), Pen("body")
INK, MARK, GLINT = Pen(None, "ink", 1.9), Pen(None, "mark"), Pen(None, "light", 1.8)

OAK = (
    (DARK, "m-2 0v-9h4v9z"),
    (BODY, "m-8-6c-10 0-11-11-5-14c-1-9 8-13 13-10c7-4 14 3 12 10c8 4 5 14-4 14q-8 3-16 0z"),
    (SHADE, "m-5-6q15-3 16-15c8 5 5 14-3 14q-7 3-13 1z"),
    (GLINT, "m-9-20q0-6 6-6"),
)
FIR = (
    (DARK, "m-2 0v-7h4v7z"),
    (BODY, "m0-37l8 13h-3l7 10h-3l6 9h-30l6-9h-3l7-10h-3z"),
    (SHADE, "m0-35l6 10h-3l7 10h-3l6 9h-12z"),
)
TUFT = ((Pen(None, "mark", 1.1), "m-3 0l-3-5m6 5v-7m3 7l3-5"),)
REEDS = (
    (MARK, "m-13 0h26m-20 4h13m-12-4q0-7-5-11m10 11v-15m5 15q0-7 5-10"),
    (Pen(None, "ink", 3.2), "m0-14v-5"),
)
POOL = (
    (Pen("body", "mark", 1), "m-16 0c-3-7 10-8 17-7s18-1 17 5s-13 5-19 5s-13 1-15-3z"),
    (GLINT, "m-6-2h12"),
)
KNOLL = (
    (Pen("wash"), "m-30 0c12-5 15-25 29-25s19 20 31 25z"),
    (LIGHT, "m-26-1c10-6 13-23 25-23q-11 8-13 22z"),
    (FLAT, "m0-25c13 1 18 20 30 25h-24q4-14-6-25z"),
    (INK, "m-30 0c12-5 15-25 29-25s19 20 31 25"),
    (MARK, "m9-16l-3 6m8 0l-3 6m8 0l-2 4"),
)
RIDGE = (
    (Pen("wash"), "m-34 0c8-4 11-15 20-15q5 0 8 3c4-6 7-9 13-9c12 0 16 17 27 21z"),
    (LIGHT, "m-31-1c7-4 9-13 17-13q-6 4-7 12zm26-9q5-10 12-10q-7 5-8 14z"),
    (FLAT, "m8-21c11 1 15 17 26 21h-21q3-12-5-21z"),
    (INK, "m-34 0c8-4 11-15 20-15q8 0 14 9m-6-6c4-6 7-9 13-9c12 0 16 17 27 21"),
    (MARK, "m16-13l-3 5m8 0l-2 5"),
)
MOUNTAIN = (
    (Pen("light"), "m-42 0l17-28l6 3l17-35l14 24l5-2l25 38z"),
    (SHADE, "m-2-60l14 24l5-2l25 38h-36l-7-14l5-11l-8-14z"),
    (INK, "m-42 0l17-28l6 3l17-35l14 24l5-2l25 38m-44-60l-2 21l8 14l-5 11l7 14"),
    (MARK, "m-19-25l3 9l-6 10m11-34l4 5l3-4"),
)
CRAG = (
    (LIGHT, "m-22 0l4-22l9-12l10 3l9-5l10 16l3 20z"),
    (SHADE, "m1-31l9-5l10 16l3 20h-19l3-16z"),
    (INK, "m-22 0l4-22l9-12l10 3l9-5l10 16l3 20m-22-31l6 15l-3 16m-13-34l-1 17l-4 9"),
)
WAVE = ((GLINT, "m-18 0q5 0 9-6q3 6 9 6q5 0 9-6q3 6 9 6"),)
COTTAGE = (
    (PALE, "m-15 0v-12l7-9l7 9h17v12z"),
    (BODY, "m-8-22h18l8 11h-18z"),
    (INK, "m-8 0v-6m13 1v-1m6 1v-1m-12 6v-11"),
)
STEEPLE = (
    (PALE, "m-16 0v-12h16v-14h14v26z"),
    (BODY, "m-18-11l5-9h13v9zm16-15l9-17l9 17z"),
    (INK, "m7 0v-6m0-11v-3m-15 15v-1"),
)
STONE = ((PALE, "m-10 0l1-8l8-5l9 4l3 9z"), (SHADE, "m2-1l1-7l5-1l2 8z"))
BLOCK = ((BODY, "m-9 0l-2-9l15-4l5 4v7z"), (LIGHT, "m-9-9l13-3l3 3l-12 3z"), (MARK, "m13 2h1m-28 1h2"))
DUNE = ((FLAT, "m1-12q8 9 25 12h-22q2-6-3-12z"), (MARK, "m-26 0q16-2 27-12q8 9 25 12m-40 6h1m9 2h1m12-2h1"))
DRIFT = ((FLAT, "m-2-9q6 1 10 4t13 5h-18q0-5-5-9z"), (MARK, "m-20 0q14-13 24-7t17 7"))
FLAKE = ((Pen(None, "mark", 1.2), "m0-6v12m-5-9l10 6m0-6l-10 6"),)
FLAME = (
    (BODY, "m0 0c-15 0-16-14-9-24q1 6 4 7c-2-10 2-17 8-22c-1 10 12 15 11 27q-1 12-14 12z"),
    (LIGHT, "m0-2c-8 0-7-8-3-11q3-3 4-9c2 7 7 9 6 14q-1 6-7 6z"),
)
PLATE = (
    (Pen(None, "mark", 1.2), "m-24-28h48l4 4v48l-4 4h-48l-4-4v-48z"),
    (Pen(None, "mark", 4), "m-20-20h.1m40 0h.1m0 40h.1m-40 0h.1"),
    (GLINT, "m-10 2l12-12m-5 18l13-13"),
)
