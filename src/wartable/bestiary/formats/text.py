"""Stat blocks in Markdown or plain text: 5e of 2014 and 2024, Homebrewery, old-school and Pathfinder.

A block is found by its AC, or failing that its hit points or speed. Its name is above that. It ends with its
frame, at the next heading of its own level, or where the next block begins.
"""

import re
from dataclasses import dataclass
from functools import partial
from itertools import takewhile

from wartable.bestiary.formats.creature import Creature, Reader, StatBlock, Unread
from wartable.bestiary.formats.text_layout import FACT, SECTION, laid_out
from wartable.bestiary.formats.text_lines import Line, lines_of, split_front_matter
from wartable.bestiary.formats.text_tables import untabled

_NUMBER = r"(?=[-−–]?[\d½¼⅛]|\.\d)"
_LABELS = {
    "ac": r"armou?r class|a?ac",
    "hp": r"hit points|hp",
    "hd": r"hit dice|hd",
    "cr": r"challenge rating|challenge|cr",
    "level": r"level|lv",
    "speed": r"speed",
}
_AT_START = {
    key: re.compile(rf"(?:{label})(?: ?[:=] ?|\.? |$|{_NUMBER})", re.I) for key, label in _LABELS.items()
}
_WITHIN = {
    key: re.compile(rf"(?<![\w/])(?:{label}) ?[:=]? ?{_NUMBER}", re.I) for key, label in _LABELS.items()
}
_NEXT_FIELD = re.compile(
    r";|,(?! ?\d)(?![^()]*\))|\b(?:Initiative|Speed|Hit Points|HP|AC|HD|THAC0|Att?k?)\b(?=:? \S)"
)
_SIZE = r"(?:tiny|small|medium|large|huge|gargantuan)"
_KIND = re.compile(
    rf"{_SIZE}(?: (?:or|to) \w+)?(?:[ ,]+[\w’'/-]+){{1,4}}(?: ?\([^()]*\))?(?:,[^.:]{{0,90}})?", re.I
)
_PATHFINDER = re.compile(r"(.*?) ?\bcreature ([-−–]?\d{1,2})", re.IGNORECASE)
_NO_NAME = re.compile(
    r"(?:game |combat )?stat(?:s|istics| ?block)|combat|description|overview|defen[cs]es?", re.I
)
_ANY_LABEL = re.compile(rf"(?i)(?<![a-z])(?:{_LABELS['ac']}|{_LABELS['hp']})(?![a-z])")
_BEFORE_FACT = re.compile(
    r" (?=(?:Armor Class|Hit Points|Speed|Challenge) \d|(?:Saving Throws|Skills|Senses|Languages|STR DEX) "
    r"|(?:Damage|Condition) (?:Imm|Res|Vul)|(?:Tiny|Small|Medium|Large|Huge|Gargantuan) [a-z]+(?:,| \())"
)
_MOST_LINES = 5000
_FACTS_WITHIN = 16
"""How many lines from the AC the hit points may be."""
_NAME_WITHIN = 60


@dataclass
class _Block:
    anchor: int
    """The line of its AC."""
    start: int
    name: str = ""
    level: int = 0
    kind: int | None = None
    """The line of its size and type."""
    rank: str = ""
    """A Pathfinder creature's level, which is beside its name."""
    is_one_line: bool = False


def readers_for(note: str, title: str) -> list[Reader | Unread]:
    """`title` is the name of a lone block that has none of its own, as a note's file name is in Obsidian."""
    if not _ANY_LABEL.search(note):
        return []
    front_matter, body = split_front_matter(note)
    if named := re.search(r"(?m)^(?:name|title): *(.+)", front_matter):
        title = named[1].strip("\"' ")
    lines = untabled([part for line in lines_of(body) for part in _unjoined(line)])
    blocks: list[_Block] = []
    for index in range(len(lines)):
        if block := _block_at(lines, index, blocks[-1] if blocks else None):
            blocks.append(block)
    if len(blocks) == 1 and not blocks[0].name:
        blocks[0].name = title
    ends = [each.start for each in blocks[1:]] + [len(lines)]
    return [partial(_read, lines, block, end) for block, end in zip(blocks, ends, strict=False)]


def _unjoined(line: Line) -> list[Line]:
    """Copying from a PDF may put a whole stat block on one line."""
    if line.is_row or not re.search(r"\S Armor Class \d.{0,80} Hit Points \d", line.plain):
        return [line]
    return [Line(each, each, 0, line.box) for each in _BEFORE_FACT.split(line.plain)]


def _block_at(lines: list[Line], index: int, previous: _Block | None) -> _Block | None:
    line = lines[index]
    floor = previous.anchor + 1 if previous else 0
    if not line.plain or line.level or len(line.plain) > 2000:
        return None
    if not any(_AT_START[key].match(line.plain) for key in ("ac", "hp", "speed")):
        return _one_line_block(lines, index, floor)
    above = [n for n in range(index - 1, max(floor, index - _NAME_WITHIN) - 1, -1) if lines[n].plain]
    kind = next((n for n in above[:3] if _is_kind(lines[n])), None)
    near = [lines[n] for n in takewhile(lambda n: FACT.match(lines[n].plain), above[:4])][::-1] + _facts_from(
        lines, index
    )
    ac, hp, dice = (_value(near, key) for key in ("ac", "hp", "hd"))
    if not _AT_START["ac"].match(line.plain):
        is_first = not hp or bool(_AT_START["hp"].match(line.plain))
        is_block = (
            not ac
            and is_first
            and (kind is not None or bool(hp[:1].isdigit() and not previous and _has_rank(near)))
        )
    elif _WITHIN["hp"].search(line.plain) or _WITHIN["hd"].search(line.plain):
        is_block = kind is not None or _has_rank(near) or (not previous and len(above) == 1)
    else:
        figures = [bool(re.match(_NUMBER, each)) for each in (ac, dice or hp, dice or _value(near, "cr"))]
        is_block = kind is not None or sum(figures) > 1 or (figures[0] and bool(dice))
    if not is_block:
        return None
    block = _Block(index, index, kind=kind)
    _find_name(block, lines, above)
    return block


def _one_line_block(lines: list[Line], index: int, floor: int) -> _Block | None:
    """`Goblin: AC 6 [13], HD 1-1`. A numbered line is more likely a row of a table to roll on."""
    line = lines[index]
    if line.is_row or line.plain[0].isdigit() or not (ac := _WITHIN["ac"].search(line.plain)):
        return None
    if not (_WITHIN["hd"].search(line.plain) or (_WITHIN["hp"].search(line.plain) and _has_rank([line]))):
        return None
    first = min(found.start() for each in _WITHIN.values() if (found := each.search(line.plain) or ac))
    name = re.sub(r" ?\([^()]*\)?$", "", line.plain[:first].strip(" :;,.-–—")).strip(" :")
    if re.fullmatch(rf"(?i){_SIZE}|lesser|intermediate|greater|normal|young|adult", name):
        above = reversed(lines[max(index - _NAME_WITHIN, 0) : index])
        name = f"{name} {next((each.plain for each in above if each.level), '')}".strip()
    block = _Block(index, index, name, is_one_line=True)
    if not first:
        block.is_one_line = False
        _find_name(
            block, lines, [n for n in range(index - 1, max(floor, index - 20) - 1, -1) if lines[n].plain]
        )
    return block if not first or _is_title(name) else None


def _facts_from(lines: list[Line], index: int) -> list[Line]:
    """The lines from an AC on, short of the next creature's."""
    facts = [lines[index]]
    for line in lines[index + 1 : index + 3 * _FACTS_WITHIN]:
        if line.level or _is_kind(line) or (_AT_START["ac"].match(line.plain) and _value(facts, "ac")):
            break
        facts += [line] if line.plain else []
    return facts[:_FACTS_WITHIN]


def _has_rank(lines: list[Line]) -> bool:
    return any(re.match(_NUMBER, _value(lines, key)) for key in ("hd", "cr", "level"))


def _value(lines: list[Line], key: str) -> str:
    """What follows a label: at the start of a line if there is one, or else among other facts."""
    for number, line in enumerate(lines):
        if (found := _AT_START[key].match(line.plain)) and not line.level:
            rest = line.plain[found.end() :] or "".join(each.plain for each in lines[number + 1 : number + 2])
            if re.match(_NUMBER, rest) or (line.plain[0].isupper() and key != "level"):
                return _NEXT_FIELD.split(rest)[0].strip() if key != "hd" else re.split(r";|, (?=\D)", rest)[0]
    for line in lines:
        is_facts = FACT.match(line.plain) or _is_kind(line) or line is lines[0]
        if is_facts and (found := _WITHIN[key].search(line.plain)):
            return re.split(r";|, (?=\D)", line.plain[found.end() :])[0].strip()
    return ""


def _is_kind(line: Line) -> bool:
    """`Small humanoid (goblinoid), neutral evil`, and not `Giant Rat` or `Large Spider`."""
    if line.level or len(line.plain) > 160 or not _KIND.fullmatch(line.plain):
        return False
    types = (
        "aberration|beast|celestial|construct|creature|dragon|elemental|fey|fiend|giant|humanoid|monstrosity"
    )
    is_typed = re.search(rf"(?i)\b(?:{types}|ooze|plant|undead|swarm)\b", line.plain)
    is_aligned = re.search(r"(?i),.*(?:good|evil|neutral|align)", line.plain)
    return bool(is_aligned or is_typed or re.match(r"[*_][^*_]", line.markdown))


def _is_title(text: str) -> bool:
    is_short = 0 < len(text) <= 60 and len(text.split()) <= 8 and not text[0].islower()
    return is_short and not re.search(r"[.,;!?]$|: ", text) and any(map(str.isalpha, text))


def _find_name(block: _Block, lines: list[Line], above: list[int]) -> None:
    """`above` is the lines before the AC, the nearest first."""
    for place, number in enumerate(above):
        if found := re.fullmatch(r"(?i)name: ?(.+)", lines[number].plain):
            block.start, block.name = number, found[1]
            return
        if (found := _PATHFINDER.fullmatch(lines[number].plain[:100])) and (found[1] or above[place + 1 :]):
            block.start = number if found[1] else above[place + 1]
            block.name, block.rank = found[1] or lines[block.start].plain, found[2]
            block.level = lines[block.start].level
            return
    candidates = [
        n
        for n in above
        if (block.kind is None or n < block.kind)
        and not (_NO_NAME.fullmatch(lines[n].plain) or SECTION.fullmatch(lines[n].plain))
        and (lines[n].level or not (FACT.match(lines[n].plain) or lines[n].is_row))
    ]
    heading = next((n for n in candidates if lines[n].level), None)
    titles = [n for n in candidates if _is_title(lines[n].plain) and not lines[n].markdown.startswith("- ")]
    chosen = heading if heading is not None else next(iter(titles), None)
    is_adjacent = bool(titles) and titles[0] == candidates[0]
    if is_adjacent and (block.kind is not None or lines[titles[0]].markdown.startswith("**")):
        chosen = titles[0]
        name = lines[chosen].plain.lower()
        same = (n for n in candidates if lines[n].level and _without_rank(lines[n].plain).lower() == name)
        chosen = next(same, chosen)
    if chosen is None and block.kind is not None and candidates and len(lines[candidates[0]].plain) <= 40:
        chosen = candidates[0]
    if chosen is not None:
        block.start, block.level, block.name = chosen, lines[chosen].level, lines[chosen].plain.rstrip(":")
    elif block.kind is not None:
        block.start = block.kind
        if (text := lines[block.kind].plain).istitle() and "," not in text:  # such as Huge Giant Crab
            block.name, block.kind = text, None


def _without_rank(name: str) -> str:
    return re.sub(r"[ ,–—-]+\(?(?:CR|Challenge) [\d/½¼⅛]+\)?$", "", name)


def _end(lines: list[Line], block: _Block, limit: int) -> int:
    box = lines[block.anchor].box
    for index in range(block.anchor + 1, limit):
        line = lines[index]
        if box and line.box != box and line.plain and not (line.box and SECTION.fullmatch(line.plain)):
            return index
        box = box and (line.box if line.plain else box)
        if (
            line.level
            and not SECTION.fullmatch(line.plain)
            and (not block.level or line.level <= block.level)
        ):
            return index
        if block.is_one_line and not line.markdown:
            return index
    return limit


def _family_text(lines: list[Line], block: _Block) -> list[Line]:
    """What stands under the heading of the family that it belongs to."""
    for start in range(block.start - 1, max(block.start - 2000, -1), -1):
        if 0 < lines[start].level < block.level:
            return lines[start : next(n for n in range(start + 1, block.start + 1) if lines[n].level)]
    return []


def _read(lines: list[Line], block: _Block, limit: int) -> Creature:
    end = _end(lines, block, limit)
    first = block.start + (block.start < block.anchor and block.start != block.kind)
    name = _without_rank(block.name)
    # More than a few lines of lore go below the numbers.
    top = block.kind if block.kind is not None and block.kind - first > 6 else first
    own = [
        lines[n]
        for n in (*range(top, end), *range(first, top))
        if n != block.kind and not (n < block.anchor and lines[n].plain.lower() == name.lower())
        if not (_NO_NAME.fullmatch(lines[n].plain) and n < block.anchor)
    ]
    before = [each for each in lines[first : block.anchor] if FACT.match(each.plain)]
    facts = _facts_from(lines[block.anchor : end], 0) + before
    everything = [each for each in lines[block.anchor : end] if each.plain] + before
    ac, hp, dice = (_value(facts, key) for key in ("ac", "hp", "hd"))
    challenge = _value(everything, "cr") or _value([lines[block.kind or block.start]], "cr")
    game: str | None
    if block.rank:
        game, rank = "pf2e", block.rank
    elif (challenge or block.kind is not None) and (hp or not dice):
        game, rank = "5e", challenge
    else:
        game, rank = ("old-school", dice) if dice else (None, _value(everything, "level"))
    if not name:
        raise Unread(
            f"The stat block with “{lines[block.anchor].plain[:40]}”", "Put its name on a line above it."
        )
    stat_block = StatBlock(
        name.title().replace("'S", "'s").replace("’S", "’s") if name.isupper() else name, game
    )
    if block.kind is not None:
        stat_block.kind(lines[block.kind].plain)
    if any("see main entry" in each.plain.lower() for each in own):
        own += _family_text(lines, block)
    if len(own) > _MOST_LINES:
        stat_block.remarks.append(f"Only the first {_MOST_LINES:,} lines of its text were kept.")
    stat_block.paragraph(laid_out(own[:_MOST_LINES]))
    return stat_block.finish(hp=hp, ac=ac, rank=rank)
