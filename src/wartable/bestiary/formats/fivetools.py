"""The creatures of 5etools, and of homebrew in its schema."""

from functools import partial
from typing import Any

from wartable.bestiary.formats.creature import ABILITIES, Creature, Reader, StatBlock, Unread
from wartable.bestiary.formats.fields import (
    Fields,
    at,
    bonuses,
    distances,
    joined,
    listed,
    mapping,
    noted,
    records,
    whole,
    words,
)
from wartable.bestiary.formats.fivetools_copies import copied
from wartable.bestiary.formats.fivetools_text import markdown, without_tags
from wartable.core.words import fold

OTHER_LISTS = frozenset(
    [
        "monsterFluff",
        "monsterTemplate",
        "legendaryGroup",
        "object",
        "vehicle",
        "item",
        "itemFluff",
        "race",
        "raceFluff",
        "subrace",
        "background",
        "deity",
        "subclass",
    ]
)
"""Lists whose entries have hit points or `_copy`, but are no creatures."""

_MAX_COPIES = 8
_SIZES = {"T": "Tiny", "S": "Small", "M": "Medium", "L": "Large", "H": "Huge", "G": "Gargantuan"}
_ALIGNMENTS = {"L": "lawful", "N": "neutral", "C": "chaotic", "G": "good", "E": "evil", "U": "unaligned"}
_DEFENCES = {
    "vulnerable": "Damage vulnerabilities",
    "resist": "Damage resistances",
    "immune": "Damage immunities",
    "conditionImmune": "Condition immunities",
}
_SECTIONS = {
    "trait": "Traits",
    "action": "Actions",
    "bonus": "Bonus Actions",
    "reaction": "Reactions",
    "legendary": "Legendary Actions",
    "mythic": "Mythic Actions",
    "variant": "Variants",
}
_FREQUENCIES = {
    "daily": "{}/day",
    "rest": "{}/rest",
    "restLong": "{}/long rest",
    "weekly": "{}/week",
    "charges": "{} charges",
    "recharge": "Recharge {}",
    "legendary": "{} legendary actions",
}


class Library:
    """The creatures of the files that came together, any of which another may copy."""

    def __init__(self) -> None:
        self._records: dict[tuple[str, str], Fields] = {}

    def reader_for(self, record: Fields) -> Reader:
        self._records.setdefault(_identity(record), record)
        return partial(self._read, record)

    def _read(self, record: Fields) -> Creature:
        block = StatBlock(without_tags(words(record.get("name"))), "5e")
        chain = [record]
        while wanted := mapping(chain[-1].get("_copy")):
            original = self._records.get(_identity(wanted))
            if original is None or len(chain) > _MAX_COPIES:
                missing = (
                    f"It copies {noted(wanted.get('name'), wanted.get('source'))},"
                    " which is not in these files. Add both files at once."
                )
                if not any(each.get("hp") for each in chain):
                    raise Unread(block.name, missing)
                block.remarks.append(f"Only its own lines were read. {missing}")
                chain.append({"name": wanted.get("name")})
            else:
                chain.append(original)
        full = chain.pop()
        while chain:
            full = copied(full, chain.pop(), block.remarks)
        return _creature(block, full)


def _identity(record: Fields) -> tuple[str, str]:
    return fold(words(record.get("name"))), fold(words(record.get("source")))


def _creature(block: StatBlock, record: Fields) -> Creature:
    def fact(label: str, text: str) -> None:
        block.fact(label, without_tags(text))

    hp, rank = record.get("hp"), at(record, "cr.cr") or record.get("cr")
    points = without_tags(noted(at(hp, "average"), at(hp, "formula")) or words(at(hp, "special") or hp))
    armor = without_tags(joined(map(_armor, listed(record.get("ac")))))
    block.kind(without_tags(_kind(record)))
    fact("AC", armor)
    fact("HP", points)
    speed = record.get("speed")
    is_noted = at(speed, "fly.condition")
    fact("Speed", distances(mapping(speed) | ({"canHover": None} if is_noted else {})) or words(speed))
    block.scores([record.get(name) for name in ABILITIES])
    fact("Saves", bonuses(record.get("save")))
    fact("Skills", bonuses(record.get("skill")))
    for key, label in _DEFENCES.items():
        fact(label, _defences(record.get(key), key))
    fact(
        "Gear",
        joined(words(at(each, "item") or each).partition("|")[0] for each in listed(record.get("gear"))),
    )
    passive = words(record.get("passive"))
    fact("Senses", joined([words(record.get("senses")), passive and f"passive Perception {passive}"]))
    fact("Languages", words(record.get("languages")))
    fact("CR", words(rank))
    for key, section in _SECTIONS.items():
        entries: list[tuple[Any, Any]] = [("", record.get(f"{key}Header"))]
        for each in listed(record.get(key)):
            entries.append((at(each, "name"), each | {"name": ""} if isinstance(each, dict) else each))
        for each in records(record.get("spellcasting")):
            if (each.get("displayAs") if words(each.get("displayAs")) in _SECTIONS else "trait") == key:
                entries.append((each.get("name"), _spellcasting(each)))
        for name, entry in entries:
            block.entry(section, without_tags(words(name)), without_tags(markdown(entry)))
    block.entry("Description", "", without_tags(markdown(at(record, "fluff.entries"))))
    return block.finish(hp=points.removeprefix("("), ac=armor, rank=rank)


def _kind(record: Fields) -> str:
    size = joined((_SIZES.get(words(each), words(each)) for each in listed(record.get("size"))), " or ")
    kind = record.get("type")
    name = joined(map(words, listed(at(kind, "type.choose") or at(kind, "type") or kind)), " or ")
    if swarm := _SIZES.get(words(at(kind, "swarmSize"))):
        name = f"swarm of {swarm} {name}s"
    tags = joined(words(at(each, "tag") or each) for each in listed(at(kind, "tags")))
    codes = [words(each) for each in listed(record.get("alignment"))]
    is_simple = len(codes) <= 2 and all(code in _ALIGNMENTS for code in codes)
    alignment = (
        " ".join(_ALIGNMENTS[code] for code in codes) if is_simple else "any alignment" * (codes == ["A"])
    )
    return joined([noted(f"{size} {name}", tags), alignment])


def _armor(armor: Any) -> str:
    if not isinstance(armor, dict):
        return words(armor)
    parts = [noted(armor.get("ac"), armor.get("from")), words(armor.get("condition") or armor.get("special"))]
    return joined(parts, " ")


def _defences(value: Any, key: str) -> str:
    if not isinstance(value, dict):
        return joined(_defences(each, key) for each in value) if isinstance(value, list) else words(value)
    parts = [value.get("preNote"), _defences(value.get(key), key), value.get("note"), value.get("special")]
    return joined(map(words, parts), " ")


def _spellcasting(casting: Fields) -> list[Any]:
    lists = [(label, casting.get(key), key) for key, label in (("will", "At will"), ("ritual", "Rituals"))]
    for key, label in _FREQUENCIES.items():
        for times, spells in mapping(casting.get(key)).items():
            lists.append((label.format(times.rstrip("e")) + " each" * times.endswith("e"), spells, key))
    for level, spells in mapping(casting.get("spells")).items():
        slots = whole(at(spells, "slots"))
        label = (
            "Cantrips"
            if level == "0"
            else noted(f"Level {level}", slots and f"{slots} slot{'s' * (slots > 1)}")
        )
        lists.append((label, at(spells, "spells"), "spells"))
    items = [
        f"{label}: {joined(map(markdown, listed(spells)))}"
        for label, spells, key in lists
        if spells and key not in listed(casting.get("hidden"))
    ]
    return [casting.get("headerEntries"), {"items": items}, casting.get("footerEntries")]
