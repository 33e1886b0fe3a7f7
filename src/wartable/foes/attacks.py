"""The attacks that can be rolled, found in a stat block or a fitted line."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from wartable.core.outcome import numbered
from wartable.dice.notation import BadDice, dice_in, parse, range_as_dice

_MOST = 12
_LONGEST_LINE = 1000
_NAME = re.compile(r"[*_]{2,3}([^*_\n]{1,60}?)[.:]?[*_]{2,3}")
_PLAIN_NAME = re.compile(r"[-* ]*([^\W\d_][^.:,+*\n]{0,40}?)(?:[.:,] | (?=[-+]\d))")
_BEFORE_THE_ATTACK = re.compile(r"^(?:\*\*AC\*\*|[^*]*\bAC) \d[^*+]*[.,;] (?:ATK \d )?(?=[^\W\d][\w ]* \+\d)")
"""The other facts of a stat block that is all on one line."""
_BONUS = re.compile(r"(?<![\w)])([-+]\d{1,2})(?![\dd])")
_PLUS = re.compile(r"\)?[^.,;]{0,30} plus (?:\d+ \()?")
_OLD_SCHOOL = re.compile(r"\d ?[x×] ?([^\W\d_][^(),|]{0,30}) \(([^()]{2,40})\)")
_THAC0 = re.compile(r"THAC0[^\[\n]{0,40}\[([-+]?\d{1,2})\]")
_NO_ATTACK = re.compile(
    r"(?:hit (?:points|dice)|hp|hd|(?:number|no\.?) appearing|treasure|sav(?:es|ing))\b", re.I
)
_SAVE = re.compile(r"(?=.*\b(?:DC|sav(?:e|ing))\b).*\bdamage\b")
_NEXT_TO_THE_NAME = 12


class Attack(NamedTuple):
    name: str
    bonus: int | None
    """None for one that needs no roll to hit."""
    damage: str

    @property
    def sizes(self) -> tuple[int, ...]:
        """Its dice: the d20, if it rolls to hit, and then those of its damage."""
        return (*(() if self.bonus is None else (20,)), *parse(self.damage).sizes)


@lru_cache(maxsize=256)
def attacks_in(text: str) -> tuple[Attack, ...]:
    text = text.translate({0x2212: "-", 0x5C: None})
    thac0, found = _THAC0.search(text), list[Attack]()
    usual = int(thac0[1]) if thac0 else None
    for line in (line[:_LONGEST_LINE] for line in text.splitlines()):
        try:
            found += list(_old_school(line, usual)) or _named(line, usual)
        except BadDice:
            continue
    attacks = sorted(dict.fromkeys(found), key=lambda each: each.bonus is None)[:_MOST]
    names = numbered(each.name for each in attacks)
    return tuple(each._replace(name=name) for each, name in zip(attacks, names, strict=True))


def _old_school(line: str, bonus: int | None) -> Iterator[Attack]:
    """`2 x claw (1d3), 1 x bite (1d6)`, with any bonus before them all."""
    for found in _OLD_SCHOOL.finditer(line):
        own = _BONUS.search(line.partition("(")[0], endpos=found.start())
        if damage := _damage(found[2]):
            yield Attack(found[1].strip().capitalize(), int(own[1]) if own else bonus, damage[1])


def _named(line: str, usual_bonus: int | None) -> Iterator[Attack]:
    """`**Maul** +7, 2d6+4`, and the longer forms of the books. A line may hold several."""
    line = _BEFORE_THE_ATTACK.sub("", line)
    names = list(_NAME.finditer(line)) or list(filter(None, [_PLAIN_NAME.match(line)]))
    # Some books put `Hit` or `Damage` in bold too, in the middle of an attack.
    names = names[:1] + [each for each in names[1:] if each[1].lower() not in ("hit", "damage", "failure")]
    for name, following in zip(names, [*names[1:], None], strict=False):
        rest = line[name.end() : following.start() if following else None]
        if not (damage := _damage(rest)) or _NO_ATTACK.match(name[1]):
            continue
        if bonus := _BONUS.search(rest[: damage[0]]):
            yield Attack(name[1].strip(), int(bonus[1]), damage[1])
        elif name[1].lower() == "damage":
            yield Attack("Attack", usual_bonus, damage[1])
        elif damage[0] <= _NEXT_TO_THE_NAME or _SAVE.match(rest):
            yield Attack(name[1].strip(), None, damage[1])


def _damage(text: str) -> tuple[int, str] | None:
    """Where the first dice start, and those with any that `plus` adds."""
    if not (found := dice_in(text)):
        return None
    first = found[0]
    has_more = len(found) > 1 and _PLUS.fullmatch(text[first.end : found[1].start])
    written = (text[each.start : each.end] for each in found[: 2 if has_more else 1])
    dice = "+".join(range_as_dice(each) or each.replace(" ", "") for each in written)
    parse(dice)
    return first.start, dice
