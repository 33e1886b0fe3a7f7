"""The lines of a stat block, laid out as clean Markdown whether or not they had any markup."""

import re

from wartable.bestiary.formats.creature import ABILITIES, modifier, score_table
from wartable.bestiary.formats.text_lines import Line

SECTION = re.compile(
    r"(?:(?:bonus|legendary|mythic|lair|villain|special) )?(?:traits|actions?|reactions?|abilities)"
    r"(?: \(.*\))?:?|regional effects|spellcasting|spells|ability scores|attacks|features",
    re.IGNORECASE,
)
FACT = re.compile(
    r"(armou?r class|ac|hit points|hp|hit dice|hd|speed|initiative|saving throws|saves?(?: as)?|skills|senses"
    r"|(?:damage |condition )?(?:vulnerabilit|resistanc|immunit)(?:ies|es|y|e)|languages?|gear"
    r"|challenge(?: rating)?|cr|proficiency bonus|thac0|movement|move|morale|alignment|xp"
    r"|(?:number|no\.) appearing|treasure(?: type)?"
    r"|attacks|no\. of attacks|damage(?=:)|perception(?= \+)|items|frequency|level(?=:))(?:\s*:\s*|\s+|$)",
    re.IGNORECASE,
)
_ABILITY = r"str(?:ength)?|dex(?:terity)?|con(?:stitution)?|int(?:elligence)?|wis(?:dom)?|cha(?:risma)?"
_SCORE_WORD = re.compile(rf"{_ABILITY}|mod(?:ifier)?|save|stat|score|ability|[-+]?\d{{1,2}}", re.IGNORECASE)
_LEAD_IN = re.compile(
    r"((?:[A-Z][\w’'/-]*)(?: (?:[A-Z][\w’'/-]*|of|the|and|or|to|in|a|from|with|on)){0,5}"
    r"(?: \([^()]{1,60}\))?\.) "
)
_OWN_LINE = re.compile(
    r"(?i:\d(?:st|nd|rd|th)[ -]level|\d/day|at will|cantrips)[^:]{0,20}:|(?:Melee|Ranged) .* Damage \d"
)
"""A list of spells, or a Pathfinder strike."""
_LIST_ITEM = re.compile(r" *(?:[-*+]|\d{1,3}\.) ")


def laid_out(lines: list[Line]) -> str:
    parts: list[str] = []
    previous = ""
    for line in _with_score_table(lines):
        if not line.markdown:
            previous = "fact gap" if previous.startswith("fact") else ""
            continue
        kind, text = _written(line, previous)
        if kind == "rest":
            parts[-1] += f" {text}"
        elif kind:
            is_same_group = previous.startswith(kind) and kind in ("fact", "item", "row")
            parts += ["\n" if is_same_group else "\n\n", text]
            previous = kind
    return "".join(parts).strip()


def _written(line: Line, previous: str) -> tuple[str, str]:
    """What kind of line it is, and its Markdown. `rest` goes on the end of the line before."""
    text, cells = line.markdown, line.cells
    if not line.plain:
        return ("row" if previous == "row" else ""), text
    if line.level or SECTION.fullmatch(line.plain):
        return "heading", f"### {line.plain.rstrip(':').title() if line.plain.isupper() else line.plain}"
    fact = FACT.match(line.plain)
    is_wrapped = previous in ("prose", "fact", "item") and text[0] not in "*_|" and not _LIST_ITEM.match(text)
    if fact and fact[0][0].isupper() and (not cells or (len(cells) == 2 and previous != "row")):
        value = cells[1] if cells else line.plain[fact.end() :]
        if not (
            is_wrapped and previous == "prose" and fact[1].lower() in ("hit points", "speed", "hit dice")
        ):
            label = fact[1].title() if fact[1].isupper() and len(fact[1]) > 5 else fact[1]
            return "fact", f"**{label}** {value}".strip()
    if cells:
        if len(cells) == 2 and previous == "fact":
            return "fact", f"**{cells[0].strip('*:')}** {cells[1]}"
        return "row", text
    if _LIST_ITEM.match(text) or text[0] in "•▶":
        return "item", re.sub(r"^[•▶] ?", "- ", text)
    if lead_in := _LEAD_IN.match(text):
        return "prose", f"**{lead_in[1]}** {text[lead_in.end() :]}"
    if (
        is_wrapped
        and not _OWN_LINE.match(text)
        and (not text[0].isupper() or (previous != "fact" and ":" not in text[:30]))
    ):
        return "rest", text
    return "prose", text


def _score_words(line: Line) -> list[str] | None:
    """The words of a line that holds nothing but ability scores or their labels."""
    if len(line.plain) > 300:
        return None
    words = re.findall(r"[-+]?\d+|[^\W\d]+", re.sub(r"[−–]", "-", line.plain))
    return [each.lower() for each in words] if all(map(_SCORE_WORD.fullmatch, words)) else None


def _with_score_table(lines: list[Line]) -> list[Line]:
    """The six scores as one small table, however they were set out."""
    start = 0
    words: list[str] = []
    for index, line in enumerate([*lines[:150], Line("", "end", 0, 0)]):
        if (more := _score_words(line)) is not None and (words or line.plain[:1].isalpha() or not more):
            words += more
            continue
        if found := _scores(words):
            scores, saves = found
            rows = [Line(row, "scores", 0, 0) for row in score_table(scores).split("\n")]
            blank, facts = Line("", "", 0, 0), [Line(saves, saves, 0, 0)]
            return [*lines[:start], blank, *rows, blank, *facts, *lines[index:]]
        start, words = index + 1, []
    return lines


def _scores(words: list[str]) -> tuple[list[int], str] | None:
    """The scores, and a line for the saving throws that differ from their modifiers."""
    numbers: dict[str, list[str]] = {}
    for word in words:
        if word[:3] in ABILITIES:
            numbers[word[:3]] = []
        elif numbers and word[-1].isdigit():
            numbers[next(reversed(numbers))].append(word)
    if len(numbers) != len(ABILITIES):
        return None
    *others, last = numbers.values()
    if not any(others):  # the labels are in one row, and the numbers below them
        is_by_row = all(each.isdigit() for each in last[:6])
        step, left_over = divmod(len(last), 6)
        columns = [last[n::6] if is_by_row else last[n * step : (n + 1) * step] for n in range(6)]
        numbers = {} if left_over else dict(zip(numbers, columns, strict=True))
    if not numbers or not all(0 < len(each) <= 3 and each[0].isdigit() for each in numbers.values()):
        return None
    saves = ", ".join(
        f"{name.title()} {int(each[2]):+}"
        for name, each in numbers.items()
        if len(each) == 3 and int(each[2]) != modifier(int(each[0]))
    )
    return [int(numbers[name][0]) for name in ABILITIES], saves and f"Saves {saves}"
