"""Notes for Obsidian's Fantasy Statblocks plugin: YAML in `statblock` fences, or in the front matter."""

import re
import textwrap
from functools import partial
from typing import Any

from wartable.bestiary.formats import text
from wartable.bestiary.formats.creature import ABILITIES, Creature, Reader, StatBlock, Unread
from wartable.bestiary.formats.fields import (
    Fields,
    at,
    bonuses,
    is_true,
    joined,
    labelled,
    listed,
    mapping,
    noted,
    records,
    whole,
    words,
)
from wartable.bestiary.formats.markup import clean, plain
from wartable.bestiary.formats.text_lines import split_front_matter
from wartable.core.words import fold
from wartable.files import yaml_tree

_FENCE = re.compile(
    r"^([> ]{0,20})(```+|~~~+) ?(\w[\w-]*)?.*\n((?:(?![> ]{0,20}\2).*\n)*+)(?:[> ]*\2.*)?", re.M
)
_MAX_EXTENSIONS = 8
_REFERENCES = ("monster", "creature", "extends")
_LAYOUT = re.compile(
    r"name|layout|image|token|columns?|forcecolumns|column(height|width)|bestiary|dice|render|export|player"
    r"|statblock.*|obsidian.*|cssclass(es)?|tags|aliases|note(type)?|roll[_-].*|modifier|monster|creature|extends"
    r"|size|type|subtype|alignment|(trait|rare)_\d+|traits_list|stats|ac_class"
)
"""Keys that are not shown, or not on a line of their own."""
_LABELS = {
    "ac": "AC",
    "hp": "HP",
    "cr": "CR",
    "xp": "XP",
    "thaco": "THAC0",
    "hit_dice": "Hit Dice",
    "jds": "Saves",
    "moral": "Morale",
    "nbr": "Number appearing",
    "skillsaves": "Skills",
    "abilitymods": "Attributes",
}
_ONE_LINERS = ("perception", "skills", "armorclass", "health")
"""Pathfinder's layouts write these lines as lists of traits."""


class Library:
    """The stat blocks of the notes that came together, any of which another may name."""

    def __init__(self) -> None:
        self._by_name: dict[str, Fields] = {}

    def readers_for(self, note: str, title: str) -> list[Reader | Unread]:
        """Nothing, if the note is not for the plugin."""
        if "statblock" not in note.lower():
            return []
        front_matter, body = split_front_matter(re.sub(r"(?s)<!--.*?(?:-->|\Z)", "", note))
        fences = [found for found in _FENCE.finditer(f"{body}\n") if (found[3] or "").lower() == "statblock"]
        blocks = [
            _fields(re.sub(r"(?m)^(?: ?>)+", "", each[4]) if ">" in each[1] else each[4]) for each in fences
        ]
        front, prose = _fields(front_matter), _FENCE.sub("", f"{body}\n")
        front.setdefault("name", title)
        if is_true(front.get("statblock")) or (len(blocks) == 1 and front.keys() & {"hp", "ac"}):
            if not blocks and (written := text.readers_for(note, title)):
                return written
            blocks = _with_front_matter(blocks, front)
        if len(blocks) == 1 and not blocks[0].keys() & set(_REFERENCES):
            blocks[0].setdefault("name", front["name"])
        readers: list[Reader | Unread] = [
            self.reader_for(each, prose * (len(blocks) == 1)) for each in blocks
        ]
        return readers + text.readers_for(prose, "") if len(blocks) > 1 else readers

    def reader_for(self, fields: Fields, prose: str = "") -> Reader:
        if "name" in fields:
            self._by_name.setdefault(fold(words(fields["name"])), fields)
        return partial(self._read, fields, prose)

    def _read(self, fields: Fields, prose: str) -> Creature:
        remarks = list(listed(fields.get("\0remarks")))
        link = fields
        for _ in range(_MAX_EXTENSIONS):
            if not (name := plain(next((words(link[key]) for key in _REFERENCES if key in link), ""))):
                break
            original = self._by_name.get(fold(name))
            if original is None or original is link:
                reason = f"It refers to {name}, whose stat block is not in these notes. Add both at once."
                if "hp" not in fields:
                    raise Unread(words(fields.get("name")) or name, reason)
                remarks.append(f"Only its own lines were read. {reason}")
                break
            fields, link = original | fields, original
        return _creature(_with_additions(fields), prose, remarks)


def _with_front_matter(blocks: list[Fields], front: Fields) -> list[Fields]:
    """The front matter's creature comes first. A fence that gives it again, or only shows it, is no other."""
    is_lone = len(blocks) == 1
    own = next((each for each in blocks if _is_about(each, front) or (is_lone and "hp" in each)), {})
    if "hp" in own:
        front = {key: front[key] for key in ("name", "ac", "cr", "level") if key in front}
    name = fold(words(front["name"]))
    merged = {k: v for k, v in (front | own).items() if k not in _REFERENCES or fold(words(v)) != name}
    return [merged, *(each for each in blocks if each is not own)]


def _is_about(fields: Fields, front: Fields) -> bool:
    name = next((words(fields[key]) for key in ("name", *_REFERENCES) if key in fields), None)
    return name is None or fold(name) == fold(words(front["name"]))


def _fields(yaml: str) -> Fields:
    """Real notes repeat keys and forget quotes. Then each key is read apart, and spoils no other."""
    yaml = textwrap.dedent(yaml.replace("\t", "  ").replace("\xa0", " "))
    if (parsed := _parsed(yaml)) is not None:
        return parsed
    fields: Fields = {}
    remarks = []
    for part in re.split(r"(?m)^(?=[\"']?\w[\w +-]{0,60}[\"']?:)", yaml)[: yaml_tree.MAX_KEYS]:
        for key, value in (_parsed(part) or _unquoted(part)).items():
            if isinstance(value, list) and isinstance(before := fields.get(key), list) and before != value:
                value = before + value
            elif key in ("name", "hp", "ac", "cr", "level", "hit_dice") and fields.get(key, value) != value:
                remarks.append(f"It gives {key} twice. The last is used.")
            fields[key] = value
    return fields | {"\0remarks": remarks}


def _parsed(yaml: str) -> Fields | None:
    if simple := re.fullmatch(r"(\w+): (\w[\w ,+/-]*)\n*", yaml):
        return {simple[1].lower(): simple[2].strip()}
    try:
        tree, faults = yaml_tree.parse(yaml)
    except yaml_tree.NotYaml:
        return None
    fields = mapping(tree.plain()).items()
    return None if faults else {key.lower(): value for key, value in fields if value is not None}


def _unquoted(part: str) -> Fields:
    """One key whose value is no YAML, taken word for word."""
    key, colon, value = part.partition(":")
    traits = [
        {"name": name.strip(" \"'"), "desc": " ".join(description.split()).strip("\"'")}
        for each in re.split(r"(?m)^ *- +\"?name\"?:", value)[1:]
        for name, _, description in [re.sub(r"\n *\"?desc\"?:", "\n", each).partition("\n")]
    ]
    return {key.strip("\"'\n").lower(): traits or value.strip().strip("\"'")} if colon else {}


def _with_additions(fields: Fields) -> Fields:
    """`actions+` adds to the actions of the creature that is named, and `actions-` takes from them."""
    result = {key: value for key, value in fields.items() if not key.endswith(("+", "-"))}
    for key, value in fields.items():
        if key.endswith("+"):
            result[key[:-1]] = listed(result.get(key[:-1])) + listed(value)
        elif key.endswith("-"):
            names = [at(each, "name") or each for each in listed(value)]
            result[key[:-1]] = [e for e in listed(result.get(key[:-1])) if at(e, "name") not in names]
    return result


def _game(fields: Fields) -> tuple[str | None, Any]:
    """The game, and the rank in its terms."""
    layout, dice = words(fields.get("layout")).lower(), fields.get("hit_dice", fields.get("hd"))
    if "cr" in fields:
        return "5e", fields["cr"]
    if "level" in fields:
        is_pathfinder = re.search(r"path|pf2", layout) or fields.keys() & {"abilitymods", "armorclass"}
        return "pf2e" if is_pathfinder else None, fields["level"]
    scores = listed(fields.get("stats"))
    if "5e" in layout or (len(scores) == len(ABILITIES) and all(map(whole, scores))):
        return "5e", None
    is_old = fields.keys() & {"thaco", "thac0", "jds", "moral", "morale"} or "d" not in words(dice).lower()
    return ("old-school", dice) if dice is not None and is_old else (None, None)


def _creature(fields: Fields, prose: str, remarks: list[str]) -> Creature:
    game, rank = _game(fields)
    block = StatBlock(fields.get("name"), game)
    block.remarks += remarks
    traits = [words(value) for key, value in fields.items() if re.fullmatch(r"(trait|rare)_\d+", key)]
    kind = joined([words(fields.get("size")), words(fields.get("type")), joined(traits)], " ")
    if kind or game != "old-school":
        block.kind(joined([noted(kind, fields.get("subtype")), words(fields.get("alignment"))]))
    else:
        block.fact("Alignment", fields.get("alignment"))
    hp = fields.get("hp") or _one_liner(fields.get("health"))
    ac = fields.get("ac") or _one_liner(fields.get("armorclass")) or words(fields.get("ac"))
    for key, value in fields.items():
        section = labelled(key.partition("_")[0] if key.startswith("abilities_") else key).title()
        if key == "stats" and game != "old-school":
            block.scores(listed(value))
        elif (
            _LAYOUT.fullmatch(key)
            or key[:1] == "\0"
            or {"ac": "armorclass", "hp": "health"}.get(key) in fields
        ):
            continue
        elif key in _ONE_LINERS and (line := _one_liner(value)):
            label = plain(words(at(listed(value)[0], "name")))
            block.fact(label, line.removeprefix(f"{label} "))
        elif key in ("saves", "skillsaves") and (line := _named_bonuses(value)):
            block.fact(_LABELS.get(key, "Saves"), line)
        elif key == "abilitymods":
            block.fact(_LABELS[key], bonuses(dict(zip(ABILITIES, listed(value), strict=False))))
        elif key.endswith("description") or key == "desc":
            block.entry(section.replace("Description", "Actions") if "_" in key else "Description", "", value)
        elif key == "spells" or any(each.keys() & {"name", "desc"} for each in records(value)):
            for each in listed(value):
                for name, description in _named(each):
                    block.entry(section, name, description)
        else:
            line = noted(value, fields.get("ac_class")) if key == "ac" else words(value)
            pairs = joined(map(bonuses, records(value)))
            block.fact(_LABELS.get(key, labelled(key)), joined([line, pairs]).strip("-—"))
    lore = re.sub(r"(?m)^\^[\w-]+$|^(?:> ?)+(?:\[!.*)?", "", clean(prose))
    block.entry("Description", "", _without_empty_headings(lore, block.name))
    if not hp and game != "old-school":
        hp = fields.get("hit_dice") if "d" in words(fields.get("hit_dice")) else None
    return block.finish(hp=hp, ac=ac, rank=rank)


def _one_liner(value: Any) -> str:
    return joined((words(each.get("desc")) for each in records(value)), "; ")


def _named_bonuses(value: Any) -> str:
    pairs = (pair for each in records(value) for pair in _named(each))
    return bonuses({plain(words(name)): bonus for name, bonus in pairs})


def _named(entry: Any) -> list[tuple[Any, Any]]:
    if not isinstance(entry, dict):
        return [("", entry)]
    if entry.keys() & {"name", "desc"}:
        return [(entry.get("name"), entry.get("desc") or entry.get("description") or entry.get("text"))]
    return list(entry.items())


def _without_empty_headings(markdown: str, name: str) -> str:
    """Nor the one that is the creature's name."""
    kept: list[str] = []
    for line in reversed(markdown.strip().split("\n")):
        is_empty = not kept or kept[-1].startswith("#") or plain(line.lstrip("#")) in (name, "")
        if not (line.startswith("#") and is_empty) and (line or kept):
            kept.append(line)
    return "\n".join(reversed(kept))
