"""The foes that a line of text names: `d4+1 goblins dragging a bed`, `A siege crab` (S6)."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

from wartable.core.words import one_line
from wartable.dice.notation import dice_in, parse
from wartable.foes.fight import Wanted
from wartable.foes.keys import MAX_ENTRIES, FoeEntry, Role, mean_count
from wartable.foes.names import head_of, is_common, is_plural, name_key, singular, ways_to_cut

_LONGEST_NAME = 60
_UNITS = "one two three four five six seven eight nine"
_TEENS = "ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen"
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_NUMBERS = {
    **{word: number for number, word in enumerate(f"{_UNITS} {_TEENS}".split(), 1)},
    **{
        f"{ten}-{unit}".rstrip("-"): 10 * tens + units
        for tens, ten in enumerate(_TENS.split(), 2)
        for units, unit in enumerate(f" {_UNITS}".split(" "))
    },
    "a pair of": 2,
    "a couple of": 2,
    "a trio of": 3,
    "half a dozen": 6,
    "a dozen": 12,
    "two dozen": 24,
    "three dozen": 36,
    "a score of": 20,
    "a hundred": 100,
}
_IN_WORDS = "|".join(sorted(_NUMBERS, key=len, reverse=True))
_COUNT = re.compile(
    rf"(\d{{1,3}}(?:,\d{{3}})+|\d{{1,9}}|{_IN_WORDS})(?: ?[x×])?(?: |$)",
    re.IGNORECASE,
)
_COUNT_AFTER = re.compile(r"([^(,]+?) (?:\(|[x×] ?)(\d*d\d+(?:[-+]\d+)?|\d{1,2})(?:\)|$)", re.IGNORECASE)
_OWNER = re.compile(r"(?:the|his|her|its|their) ", re.IGNORECASE)
_ARTICLE = re.compile(r"(?:an?|his|her|its|their|some|several|many|more) ", re.IGNORECASE)
_GROUP_OF = re.compile(
    r"(?:(?:an?|the) )?(?:\w+ )?(?:band|pack|mob|horde|gang|squad|patrol|line|wall|troop|company|crew|party"
    r"|knot|group|column|file|host|crowd|mass|handful|warband|herd|flock|unit|wave|few)"
    r"(?: of|(?<=few)) (?=.)",
    re.IGNORECASE,
)
_AND = re.compile(r",? (?:and|plus|&) (?!then )|, (?=\d*d\d)", re.IGNORECASE)
_ROLES = {
    Role.ARCHER: r"archer|\w*bowman|slinger|sniper|rifleman|musketeer|gunner|thrower|marksman",
    Role.CASTER: r"mage|wizard|witch|warlock|sorcerer|sorceress|shaman|priest|priestess|necromancer|druid",
    Role.MINION: r"rat|bat|mouse|crow|hen|chicken|goose|child|boy|urchin",
    Role.BRUTE: r"ogre|troll|giant|brute|bear|berserker|minotaur|golem",
}


def totals_between(written: str, rolled: str) -> dict[int, int]:
    """What each expression in a text came to, by where it starts."""
    found = dice_in(written)
    edges = [0, *(edge for each in found for edge in (each.start, each.end)), len(written)]
    plain = (re.escape(written[start:end]) for start, end in zip(edges[::2], edges[1::2], strict=True))
    numbers = re.fullmatch(r"(\d+)".join(plain), rolled)
    return {each.start: int(numbers[at]) for at, each in enumerate(found, 1)} if numbers else {}


@lru_cache(maxsize=256)
def foes_named_in(written: str, rolled: str, *, unique: bool = False) -> tuple[Wanted, ...]:
    """`rolled` is the text with numbers for its dice. In a `unique` row, the first lone foe is a boss."""
    totals, foes = totals_between(written, rolled), list[Wanted]()
    for start, phrase in _phrases(written):
        wanted = _foe_in(phrase, {at - start: total for at, total in totals.items()})
        if unique and not foes and not wanted.band:
            wanted = wanted.but(role=Role.BOSS, common=False)
        foes.append(wanted)
    return tuple(foes[:MAX_ENTRIES])


def with_rolled_counts(entries: Sequence[FoeEntry], written: str, rolled: str) -> tuple[Wanted, ...]:
    """An entry has the text's number if its count is the same dice, or it has none and is named there."""
    totals, foes = totals_between(written, rolled), []
    unused = [(each.expression, totals.get(each.start)) for each in dice_in(written)]
    named = {name_key(each.name): each for each in foes_named_in(written, rolled) if each.rolled is not None}
    for entry in entries:
        wanted = Wanted.of(entry)
        if wanted.count is None and (same := named.pop(name_key(wanted.name), None)):
            wanted = wanted.but(mean=same.mean, rolled=same.rolled)
        elif pair := next((each for each in unused if wanted.count and each[0] == parse(wanted.count)), None):
            unused.remove(pair)
            wanted = wanted.but(rolled=pair[1])
        foes.append(wanted)
    return tuple(foes)


def _count_at(phrase: str) -> tuple[float, int | None, int] | None:
    """The mean of the count that a phrase begins with, the number if it is no dice, and where it ends."""
    if (dice := next(iter(dice_in(phrase)), None)) and dice.start == 0:
        return max(mean_count(dice.expression), 1), None, dice.end
    if found := _COUNT.match(phrase):
        number = _NUMBERS.get(found[1].casefold()) or int(re.sub(r"\D", "", found[1]) or 1)
        return max(number, 1), number, found.end()
    return None


def _phrases(text: str) -> Iterator[tuple[int, str]]:
    """The text, cut at each `and` that brings in other foes. After a count, only another count does."""
    start, is_counted = 0, _count_at(text) is not None
    for found in _AND.finditer(text):
        rest = text[found.end() :]
        rest = rest[owner.end() :] if (owner := _OWNER.match(rest)) else rest
        is_noun = owner or _ARTICLE.match(rest) or is_plural(rest)
        before = text[start : found.start()]
        if before and (_count_at(rest) or (is_noun and not is_counted and head_of(before) == before)):
            yield start, before
            start = found.end()
    yield start, text[start:]


def _foe_in(phrase: str, totals: dict[int, int]) -> Wanted:
    lead = None if _count_at(phrase) else _GROUP_OF.match(phrase) or _OWNER.match(phrase)
    start = lead.end() if lead else 0
    is_group = lead is not None and lead.re is _GROUP_OF
    mean, number = None, None
    if counted := _count_at(phrase[start:]):
        mean, number, end = counted
        number = totals.get(start, round(mean)) if number is None else number
        words = re.sub(r"^ *(?:,.*|of (?:the )?|[x×] )?", "", phrase[start + end :]) or phrase[:start]
    elif (after := _COUNT_AFTER.match(phrase)) and (counted := _count_at(after[2])):
        words, (mean, number, _) = after[1], counted
        number = totals.get(after.start(2), round(mean)) if number is None else number
    else:
        is_group = is_group and is_plural(phrase[start:])
        words = phrase[start:] if is_group else phrase
    is_band = mean > 1 if mean else is_plural(words)
    if prefix := _ARTICLE.match(words) or (is_band and _OWNER.match(words)):
        words = words[prefix.end() :]
    head, *longer = cuts = ways_to_cut(words)
    is_titled = not is_band and longer and longer[0].startswith(f"{head} of ")  # `Swarm of rats`
    name = one_line(longer[0] if is_titled else head).strip(" *_")[:_LONGEST_NAME].strip() or "Foe"
    noun = name_key(singular(head)).rpartition(" ")[2]
    role = next((role for role, nouns in _ROLES.items() if re.fullmatch(nouns, noun)), Role.SOLDIER)
    return Wanted(
        name=name[0].upper() + name[1:],
        role=role,
        unique=False,
        mean=mean or (None if is_band else 1),
        rolled=number if mean else None if is_band else 1,
        band=is_band,
        common=role is not Role.BRUTE and is_common(name, is_band=is_band),
        also_called=tuple(cut[:200] for cut in reversed(cuts[:4])),
    )
