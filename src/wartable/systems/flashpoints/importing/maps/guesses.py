"""Which of our terrains a foreign name probably means, and what several in one hex add up to."""

import re
from collections.abc import Iterable
from functools import lru_cache

from wartable.core.words import nearest

WOODED_HILL = "wooded hill"
NOTHING = "nothing"
"""For a colour or a decoration, through which the terrain beneath shows."""

_WORDS = {
    "bridge": "bridge drawbridge",
    "ford": "ford",
    "peak": "mountain peak volcano volcanic alp summit",
    "river": "river stream creek brook canal",
    "marsh": "marsh swamp bog fen wetland mire mud moor mangrove",
    "sea": "sea ocean water lake pond coast shoal reef kelp bay",
    "wall": "wall rampart palisade",
    "cliff": "cliff chasm lava crag",
    "town": "town city village thorp hamlet castle keep fort fortress tower house settlement capital",
    "rubble": "rubble ruin badland crater boulder",
    "hill": "hill foothill highland knoll ridge mesa",
    "forest": "forest wood woodland jungle tree fir pine grove taiga rainforest",
    "road": "road street highway",
    "fields": "field farm farmland cultivated crop wheat",
    "snow": "snow snowfield ice glacier",
    "sand": "sand sandy desert dune beach",
    "open": "open grass grassland plain meadow prairie steppe savanna tundra land flat blank empty default"
    " dirt soil dust ground clear island bush bushes brushland shrubland scrub rock stone",
}
"""In order of precedence: `Mountains Forest` is a peak, and `Snow Forest` a forest."""
_MEANINGS = {word: terrain for terrain, words in _WORDS.items() for word in words.split()}
_COLOR = r"(light|dark|blue|green|grey|gray|white|black|red|yellow|brown|-)+"
_NO_TERRAIN = re.compile(rf"{_COLOR}|cliff\d|(?!river|stream|canal|road|wall)\S+ path")
_LEVEL = ("open", "sand", "snow", "fields")


@lru_cache(maxsize=4096)
def guess(kind: str) -> str | None:
    if re.match(r"tile \d", kind):
        return None
    if _NO_TERRAIN.fullmatch(kind):  # Text Mapper's cliff0 to cliff5 are edges of a hex
        return NOTHING
    words = [word.lower() for word in re.findall(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])", kind)]
    meant = {_MEANINGS.get(word) or _MEANINGS.get(word.removesuffix("s")) for word in words} - {None}
    meant = meant or {
        _MEANINGS.get(nearest(word, _MEANINGS, 0.9) or "") for word in words[:6] if len(word) > 5
    }
    terrain = next((terrain for terrain in _WORDS if terrain in meant), None)
    return WOODED_HILL if terrain == "hill" and "forest" in meant else terrain


def layered(terrains: Iterable[str]) -> str | None:
    """What a hex is, given its terrains from the bottom up."""
    result = None
    for terrain in terrains:
        result = terrain if result is None else _laid_over(result, terrain)
    return result


def _laid_over(below: str, above: str) -> str:
    if {below, above} == {"river", "road"}:
        return "bridge"
    if {below, above} == {"hill", "forest"}:
        return WOODED_HILL
    if above == "road":
        return above if below in _LEVEL else below
    if above == "river":
        return below if below in ("sea", "bridge", "ford") else above
    keeps_height = below in ("hill", WOODED_HILL, "peak") and above in ("forest", "town", "rubble", "snow")
    return below if keeps_height else above
