"""Hit points, AC and rank, as stat blocks write them. Whatever is worked out or chosen gets a remark."""

import re
from fractions import Fraction

from wartable.core.words import quote

_SIGNS = str.maketrans({"−": "-", "–": "-", "—": "-", "‑": "-", "⁄": "/", "½": "1/2", "¼": "1/4", "⅛": "1/8"})
_HP = r"(?:hp|hit points?)\b"
_DICE = r"(\d{1,4}) ?d(\d{1,3})(?: ?([-+]) ?(\d{1,5}))?"
_HIT_DICE = re.compile(r"(\d{1,3}/[2-8](?!\d)(?<=1/.)|\d{1,3})(?:d(\d+))?(?: ?([-+]) ?(\d{1,3}))?")


def hit_points(written: str, dice: str, remarks: list[str]) -> int | None:
    """`dice` are an old-school creature's Hit Dice, which may hold its hit points: `4 (18hp)`."""
    written, dice = written.translate(_SIGNS).lower(), dice.translate(_SIGNS).lower()
    if re.match(_DICE, written):
        stated = re.match(rf"{_DICE} ?\((\d{{1,7}})(?: ?{_HP})?\)", written)
        return int(stated[5]) if stated else _average(written, remarks)
    if found := re.match(
        r"(\d{1,3}(?:,\d{3})(?!\d)|\d{1,9})(?![\d.,]\d|\d| ?[+×*]| times| x | per )", written
    ):
        if re.match(r"\d+ ?(?:\(.*only|, ?\d\d?\b|or \d|to \d|- ?\d|/ ?\d)", written):
            remarks.append(f"Its hit points are given as {quote(written)}. The first number is used.")
        return int(found[1].replace(",", ""))
    if written:
        return None
    count = _HIT_DICE.match(dice)
    if count and (each := re.search(rf"(\d{{1,3}}) ?{_HP} per", dice)):
        return int(Fraction(count[1]) * int(each[1]))
    if rolled := re.search(rf"{_DICE} ?{_HP}", dice):
        return _average(rolled[0], remarks)
    if span := re.match(rf"1 ?- ?(\d) ?{_HP}", dice):
        return _average(f"1d{span[1]}", remarks)
    if found := re.search(rf"(?<![\d+-])(\d{{1,5}})(?: ?/ ?\d+)* ?{_HP}|\bhp:? ?(\d{{1,5}})", dice):
        return int(found[1] or found[2])
    if not count or re.match(rf"[\d -]+{_HP}", dice):
        return None
    bonus = int(count[3] + count[4]) if count[3] and not _is_range(count) else 0
    points = max(1, int(Fraction(count[1]) * Fraction(int(count[2] or 8) + 1, 2) + bonus))
    remarks.append(f"It gives no hit points, so it has the average of its Hit Dice, {points}.")
    return points


def _average(dice: str, remarks: list[str]) -> int | None:
    if not (found := re.match(_DICE, dice)):
        return None
    points = max(1, int(found[1]) * (int(found[2]) + 1) // 2 + (int(found[3] + found[4]) if found[3] else 0))
    remarks.append(f"Its hit points are given as {found[0]}, so it has the average, {points}.")
    return points


def armor_class(written: str, remarks: list[str], *, is_old_school: bool) -> int | None:
    """Ascending."""
    written = written.translate(_SIGNS)
    found = re.match(r"(-?\d{1,4})(?!\d|\.\d| ?\+| plus)(?: ?([\[(/]) ?(-?\d{1,2})(?= ?[\])]|$))?", written)
    if not found:
        return None
    first = int(found[1])
    if found[2] == "[" or (is_old_school and found[2] and first + int(found[3]) in (19, 20)):
        return first if first > 10 > int(found[3]) else int(found[3])
    if is_old_school and first < 10:
        remarks.append(f"Its AC of {first} is taken as descending, which is {19 - first} ascending.")
        return 19 - first
    return first


def rating(written: str) -> str | None:
    """A challenge rating or a level: `0.25` is `1/4`."""
    written = re.sub(r"(?i)^(?:cr|creature|level|npc)\W*?(?=[-.\d])", "", written.translate(_SIGNS))
    found = re.match(r"(-?\d{1,3} ?/ ?[1-9]\d?|-?\d{0,3}\.\d{1,3}|0,\d{1,3}|-?\d{1,3})(?!\d)", written)
    return str(Fraction(found[1].replace(" ", "").replace(",", ".")).limit_denominator(8)) if found else None


def hit_dice(written: str, remarks: list[str]) -> str | None:
    """Without the stars for special abilities: `3+1* (14hp)` is `3+1`. Less than one die counts as `1/2`."""
    text = re.sub(r"^0?\.5", "1/2", written.translate(_SIGNS).lower().replace("*", ""))
    if re.match(rf"(?:1d[1-6]|1 ?- ?\d|[1-4]) ?{_HP}", text):
        return "1/2"
    if not (found := _HIT_DICE.match(text)) or re.match(rf"\d+ ?{_HP}", text):
        return None
    if _is_range(found) or re.match(r" ?(?:to|or|/|,) ?\d", text[found.end() :]):
        remarks.append(f"It comes in several sizes, {quote(written)}. The first is used.")
        return found[1]
    return found[1] + (found[3] + found[4] if found[3] else "")


def _is_range(dice: re.Match[str]) -> bool:
    """`1-1` is a die less one, but `2-4` is two to four dice."""
    return dice[3] == "-" and not dice[2] and int(dice[4]) > Fraction(dice[1])
