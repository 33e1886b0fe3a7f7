"""Foes' names, in the singular and the plural."""

import re
from functools import lru_cache

from wartable.core.words import fold

_IRREGULAR = {
    "children": "child",
    "cyclopes": "cyclops",
    "djinn": "djinni",
    "efreet": "efreeti",
    "fungi": "fungus",
    "geese": "goose",
    "homunculi": "homunculus",
    "incubi": "incubus",
    "larvae": "larva",
    "lice": "louse",
    "magi": "mage",
    "mice": "mouse",
    "octopi": "octopus",
    "onis": "oni",
    "oxen": "ox",
    "pegasi": "pegasus",
    "people": "person",
    "sphinges": "sphinx",
    "staves": "staff",
    "succubi": "succubus",
    "yetis": "yeti",
}
_ENDINGS = tuple(
    (re.compile(f"{plural}$", re.IGNORECASE), one)
    for plural, one in (
        (r"(ss|us|is|['’]s|cyclops|chaos|rhinoceros|^arms|^[ao]men|specimen)", r"\1"),
        (r"(m)en", r"\1an"),
        (r"(wol|el|dwar|thie|hal|cal|hoo|lea)ves", r"\1f"),
        (r"(kni|wi)ves", r"\1fe"),
        (r"(zomb|pix|nix|brown|faer|gen|valkyr|kelp|selk|rook|magp|cook|^t|^p)ies", r"\1ie"),
        (r"ies", "y"),
        (r"(axe|ache)s", r"\1"),
        (r"(ss|ch|sh|x|zz|[^aeiou]us|hero|torpedo|mosquito|rhinoceros)es", r"\1"),
        (r"(..)s", r"\1"),
    )
)
_WORD = re.compile(r"[^\W_]+(?:['’][^\W_]+)*")


def singular_word(word: str) -> str:
    """`Wolves` gives `Wolf`. A word that is no plural stays as it is."""
    if one := _IRREGULAR.get(word.lower()):
        return one.capitalize() if word[0].isupper() else one
    for plural, ending in _ENDINGS:
        if plural.search(word):
            return plural.sub(ending, word)
    return word


@lru_cache(maxsize=16_384)
def name_key(name: str) -> str:
    """The same for every way to write one creature: `Dire Wolves`, `the dire-wolf`."""
    words = _WORD.findall(fold(name).replace("’", "'"))
    words = words[1:] if len(words) > 1 and words[0] in ("a", "an", "the") else words
    # Spelling cannot tell `genies` from `harpies`, or `liches` from `niches`, so both forms lose the ending.
    stems = (re.sub(r"(?<=[sxzho])e$", "", re.sub(r"ie$", "y", singular_word(word))) for word in words)
    return " ".join(stems) or fold(name)
