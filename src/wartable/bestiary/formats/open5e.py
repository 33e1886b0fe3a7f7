"""The JSON of 5e-bits and of Open5e (versions 1 and 2), which share most of their keys."""

import json
from contextlib import suppress
from typing import Any

from wartable.bestiary.formats.creature import ABILITIES, Creature, StatBlock, recharge
from wartable.bestiary.formats.fields import (
    Fields,
    at,
    bonuses,
    distances,
    joined,
    labelled,
    listed,
    mapping,
    noted,
    records,
    signed,
    whole,
    words,
)
from wartable.bestiary.formats.numbers import rating

_ABILITIES = [name.lower() for name in ABILITIES.values()]
_DEFENCES = ("damage_vulnerabilities", "damage_resistances", "damage_immunities", "condition_immunities")
_RANK_KEYS = ("challenge_rating", "challenge_rating_text", "challenge_rating_decimal", "cr")
_ACTION_TYPES = ("ACTION", "BONUS_ACTION", "REACTION")
_SECTIONS = {
    "special_abilities": "Traits",
    "traits": "Traits",
    "actions": "Actions",
    "bonus_actions": "Bonus Actions",
    "reactions": "Reactions",
    "legendary_actions": "Legendary Actions",
    "mythic_actions": "Mythic Actions",
}


def read(record: Fields) -> Creature:
    record = record | _unpacked(record)
    block = StatBlock(record.get("name"), "5e")
    kind = noted(f"{_names(record.get('size'))} {_names(record.get('type'))}", record.get("subtype"))
    block.kind(joined([kind, words(record.get("alignment"))]))
    armor = joined(map(_armor, listed(record.get("armor_class"))))
    rank = next(filter(None, (words(record.get(key)) for key in _RANK_KEYS)), "")
    block.fact("AC", noted(armor, record.get("armor_desc") or record.get("armor_detail")))
    block.fact("HP", noted(record.get("hit_points"), record.get("hit_points_roll") or record.get("hit_dice")))
    block.fact("Speed", distances(record.get("speed")) or record.get("speed"))
    block.scores([mapping(record.get("ability_scores") or record).get(name) for name in _ABILITIES])
    saves = mapping(record.get("saving_throws")) or {name: record.get(f"{name}_save") for name in _ABILITIES}
    block.fact(
        "Saves", _proficiencies(record, "Saving Throw") or bonuses({k[:3]: v for k, v in saves.items()})
    )
    skills = record.get("skills") or record.get("skill_bonuses")
    block.fact("Skills", _proficiencies(record, "Skill") or bonuses(skills))
    for key in _DEFENCES:
        defences = mapping(record.get("resistances_and_immunities") or record)
        block.fact(labelled(key), _names(defences.get(f"{key}_display") or defences.get(key)))
    block.fact("Gear", _names(record.get("gear")))
    block.fact("Senses", _senses(record))
    block.fact("Languages", at(record, "languages.as_string") or record.get("languages"))
    block.fact("CR", rating(rank))
    for key, section in _SECTIONS.items():
        if record.get(key):
            block.entry(section, "", record.get(key.replace("_actions", "_desc")) if "_act" in key else "")
        for each in sorted(records(record.get(key)), key=_order):
            title = f"{labelled(words(each['action_type'])).title()}s" if each.get("action_type") else section
            block.entry(title, noted(words(each.get("name")).rstrip("."), _usage(each)), each.get("desc"))
    block.entry("Description", "", record.get("desc"))
    return block.finish(hp=record.get("hit_points"), ac=armor, rank=rank)


def _unpacked(record: Fields) -> Fields:
    """Open5e's source files hold each list as JSON within the JSON."""
    lists = {}
    for key, value in record.items():
        if key.endswith("_json") and isinstance(value, str):
            with suppress(ValueError):
                lists[key.removesuffix("_json")] = json.loads(value)
    return lists


def _order(action: Fields) -> tuple[int, int]:
    kind = action.get("action_type")
    group = _ACTION_TYPES.index(kind) if kind in _ACTION_TYPES else len(_ACTION_TYPES)
    return group, whole(action.get("order_in_statblock")) or 0


def _names(value: Any) -> str:
    return joined(words(at(each, "name") or each) for each in listed(value))


def _armor(armor: Any) -> str:
    if not isinstance(armor, dict):
        return words(armor)
    source = _names(armor.get("armor") or armor.get("spell") or armor.get("condition")).lower()
    natural = "natural armor" if armor.get("type") == "natural" else ""
    return noted(armor.get("value"), armor.get("desc") or source or natural)


def _proficiencies(record: Fields, kind: str) -> str:
    return joined(
        f"{name.removeprefix(f'{kind}: ').title()} {signed(each.get('value'))}"
        for each in records(record.get("proficiencies"))
        if (name := words(at(each, "proficiency.name") or each.get("name"))).startswith(kind)
    )


def _senses(record: Fields) -> str:
    senses = dict(mapping(record.get("senses")))
    passive = words(senses.pop("passive_perception", record.get("passive_perception")))
    for name in ("blindsight", "darkvision", "tremorsense", "truesight"):
        senses.setdefault(name, record.get(f"{name}_range"))
    return words(record.get("senses")) or joined(
        [distances(senses), passive and f"passive Perception {passive}"]
    )


def _usage(action: Fields) -> str:
    usage = mapping(action.get("usage") or action.get("usage_limits"))
    kind = words(usage.get("type")).lower().replace("_", " ")
    number = words(usage.get("times") or usage.get("min_value") or usage.get("param"))
    if kind == "per day":
        return f"{number}/Day"
    if kind.startswith("recharge") and number:
        return recharge(number)
    cost = whole(action.get("legendary_action_cost")) or 1
    return noted(kind.capitalize(), usage.get("rest_types")) or (f"Costs {cost} Actions" if cost > 1 else "")
