"""A coat of arms drawn from a name, for a card that has no portrait. The same name always bears the same."""

import re
import tomllib
from functools import lru_cache
from hashlib import sha256
from pathlib import Path

from wartable.core.cast import name_words
from wartable.paper.svg import disc, document, fill, stroke, tag

_METALS = ("#eac054", "#f3eee0")
_COLORS = ("#a82a25", "#23549b", "#25693f", "#28242c", "#66357f", "#17686e", "#7d2144", "#a8501b")
_SHIELDS = (
    "M10 8H90V52C90 78 72 95 50 104 28 95 10 78 10 52z",
    "M10 13Q32 15 50 5 68 15 90 13V55C90 79 70 94 50 104 30 94 10 79 10 55z",
    "M10 8H90V74Q90 94 68 95 55 96 50 104 45 96 32 95 10 94 10 74z",
)
_SEAL = disc(50 + 54j, 46)
"""For a thing."""

_ONE = ((50, 50, 1.3),)
_FIELDS = (
    # What is drawn in metal, what in a second colour, and the centre and the scale of each charge.
    ("M0 0H100V27H0z", "", ((50, 61, 1.08),)),
    ("M0 0H100V22L90 22 80 32 70 22 60 32 50 22 40 32 30 22 20 32 10 22H0z", "", ((50, 63, 1.0),)),
    ("M0 82 50 44 100 82V98L50 60 0 98z", "", ((28, 30, 0.62), (72, 30, 0.62), (50, 82, 0.48))),
    ("M0 47H100V61H0z", "", ((31, 29, 0.62), (69, 29, 0.62), (50, 80, 0.62))),
    ("M0 0H14L100 92V110L0 6z", "", ((68, 31, 0.7), (36, 70, 0.66))),
    ("M0 78Q12 68 25 78T50 78 75 78 100 78V85Q88 95 75 85T50 85 25 85 0 85z", "", ((50, 42, 1.1),)),
    ("", "M50 0H100V110H50z", _ONE),
    ("", "M50 0H100V52H0V110H50z", _ONE),
    ("", "M0 0 100 110H0z", _ONE),
    ("", "M0 0H100L0 104H100z", _ONE),
    ("", "M26 0H42V110H26zM58 0H74V110H58z", _ONE),
    ("", "M0 100 50 40 100 100V110H0z", _ONE),
)
_CHARGES: dict[str, str] = tomllib.loads(Path(__file__).with_name("charges.toml").read_text("utf-8"))


@lru_cache(maxsize=1024)
def device_svg(name: str, *, thing: bool = False) -> str:
    """A shield, or for a thing a round seal. A word of the name, such as `ferry`, may choose its charge."""
    words = " ".join(name_words(name))
    lots = sha256(words.encode(errors="replace")).digest()
    metal, color = _METALS[lots[0] % 2], _COLORS[lots[1] % len(_COLORS)]
    other = [each for each in _COLORS if each != color][lots[2] % (len(_COLORS) - 1)]
    ordinary, parted, places = _FIELDS[6 + lots[3] % 6 if thing else lots[3] % len(_FIELDS)]
    if ordinary and lots[4] % 3 == 0:
        metal, color = color, metal
    called_for = (
        (found.start(), path)
        for stems, path in _CHARGES.items()
        if (found := re.search(rf"\b(?:{stems})", words))
    )
    _, charge = max(called_for, default=(0, list(_CHARGES.values())[lots[5] % len(_CHARGES)]))
    outline = _SEAL if thing else _SHIELDS[lots[6] % len(_SHIELDS)]
    inked = {"stroke": "#1c150e", "stroke_width": 1, "stroke_linejoin": "round", "fill_rule": "evenodd"}
    arms = [
        fill(outline, color),
        fill(parted, other),
        fill(ordinary, metal, **inked),
        *(
            fill(charge, metal, transform=f"translate({x} {y + 4 * thing})scale({scale})", **inked)
            for x, y, scale in places
        ),
        fill("M0 0H100Q30 20 0 90z", "#fff", opacity=0.1),
        stroke(outline, "#000", 11, opacity=0.16),
    ]
    return document(
        (0, 0, 100, 110),
        tag("clipPath", tag("path", d=outline), id="outline")
        + tag("g", "".join(arms), clip_path="url(#outline)")
        + stroke(outline, "#1c150e", 5, stroke_linejoin="round")
        + stroke(outline, "#d9b25f", 2.4, stroke_linejoin="round"),
    )
