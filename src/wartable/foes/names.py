"""Foes' names, in the singular and the plural."""

import re
from functools import lru_cache

from wartable.core.words import fold, is_many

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
_MANY_AS_ONE = re.compile(r"cavalry|infantry|militia|(un)?dead|rabble|drow|\w*folk")
_NAMES_IN_S = re.compile(r"atlas|barnabas|douglas|elias|jonas|judas|lucas|minos|nicholas|silas|thomas|tobias")
_COMMON = re.compile(
    r"goblin|kobold|rat|peasant|commoner|villager|farmer|levy|conscript|recruit|rabble|looter|straggler|boy"
)
_AFTER_THE_HEAD = re.compile(
    r"[,;:(!]|\.$|(?<=\w{4})\. | [-\N{EN DASH}\N{EM DASH}] |\N{EM DASH}"
    r"| (?:of|on|off|in|into|at(?! arms)|with|without|from|behind|under|over|by|to|for|around|across"
    r"|among|atop|near|through|out|up|down|inside|outside|aboard|along|who|that|which|and|still|are|is) "
    r"|(?:(?<=[^su'’]s)|(?<=men)) (?=[a-z]+(?:ing|ed)\b|[a-z]+ (?:an?|the|their) )"
    r"| (?=[a-z]+ing (?:an?|the|his|her|its|their) )",
    re.IGNORECASE,
)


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
    """The same for every way to write one creature: `Dire Wolves`, `the dire-wolf`, `Wolf, Dire`."""
    words = _WORD.findall(re.sub(r"^([\w ]+), ([\w-]+)$", r"\2 \1", fold(name)).replace("’", "'"))
    words = words[1:] if len(words) > 1 and words[0] in ("a", "an", "the") else words
    # Spelling cannot tell `genies` from `harpies`, or `liches` from `niches`, so both forms lose the ending.
    stems = (re.sub(r"(?<=[sxzho])e$", "", re.sub(r"ie$", "y", singular_word(word))) for word in words)
    return " ".join(stems) or fold(name)


def head_of(name: str) -> str:
    """A name up to the words that only say more of it: `Knights` of `Knights of the Rose`."""
    return next(iter(ways_to_cut(name)), name)


def ways_to_cut(name: str) -> list[str]:
    """Each start of a name that could be a name by itself, from the shortest to the whole."""
    cuts = (name[: found.start()].strip() for found in _AFTER_THE_HEAD.finditer(name))
    return [*filter(None, cuts), name]


def _noun_of(name: str) -> str:
    return re.split("-(?:at|of|in)-| at arms", head_of(name), flags=re.IGNORECASE)[0]


def is_plural(name: str) -> bool:
    """A guess from its spelling."""
    head = _noun_of(name)
    last = (_WORD.findall(head) or [""])[-1].lower()
    if _MANY_AS_ONE.fullmatch(last) or last in _IRREGULAR:
        return is_many(f"{head[: -len(last)]}soldiers")
    # `Hyenas` and `commandos` end as many people's names do, so `is_many` leaves them out.
    if last.endswith(("as", "os")) and not _NAMES_IN_S.fullmatch(last):
        head = f"{head[:-1]}rs"
    return singular_word(last) != last and is_many(head)


def singular(name: str) -> str:
    """`Knight of the Rose` for `Knights of the Rose`."""
    if not is_plural(name) or not (words := list(_WORD.finditer(_noun_of(name)))):
        return name
    start, end = words[-1].span()
    return f"{name[:start]}{singular_word(name[start:end])}{name[end:]}"


def is_common(name: str, *, is_band: bool) -> bool:
    """Whether it is of a kind that is never mighty: `Goblin archers` or `Goblin`, but not `Goblin king`."""
    words = name_key(name).split()
    return any(map(_COMMON.fullmatch, (*words[:1], *words[-1:]) if is_band else [" ".join(words)]))


def with_ones_singular(text: str) -> str:
    """`1 levy who has fled`, where dice have made it `1 levies who have fled`."""

    def mended(found: re.Match[str]) -> str:
        if (one := singular(found[0])) == found[0]:
            return one
        return re.sub(r"(?<= who )have\b", "has", re.sub(r"(?<= who )are\b", "is", one))

    return re.sub(r"(?:(?<=^1 )|(?<= 1 ))\D+", mended, text)
