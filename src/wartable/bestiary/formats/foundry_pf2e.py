"""An NPC of Foundry's Pathfinder 2e system."""

from typing import Any

from wartable.bestiary.formats.creature import ABILITIES, Creature, StatBlock
from wartable.bestiary.formats.fields import (
    Fields,
    at,
    bonuses,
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
from wartable.bestiary.formats.foundry_5e_actor import SIZES, system_of
from wartable.bestiary.formats.markup import action_cost

_GEAR = ("weapon", "armor", "shield", "equipment", "consumable", "ammo")


def read(actor: Fields) -> Creature:
    system, items = system_of(actor), records(actor.get("items"))
    block = StatBlock(actor.get("name"), "pf2e")
    attributes, level = mapping(system.get("attributes")), _value(at(system, "details.level"))
    hp, ac = at(attributes, "hp.max"), _value(attributes.get("ac"))
    if adjustment := words(attributes.get("adjustment")):
        block.remarks.append(f"It is marked as {adjustment}, but has its usual numbers here.")
    traits = _slugs(at(system, "traits.value") or at(system, "traits.traits.value"))
    block.kind(joined([SIZES.get(words(_value(at(system, "traits.size"))), ""), traits], " "))
    block.fact("Level", level)
    block.fact("Perception", joined([_perception(system), _senses(system)], "; "))
    block.fact(
        "Languages", _slugs(at(system, "details.languages.value") or at(system, "traits.languages.value"))
    )
    skills = {name: at(each, "base") for name, each in mapping(system.get("skills")).items()}
    skills |= {words(each.get("name")): at(system_of(each), "mod.value") for each in _of(items, "lore")}
    block.fact("Skills", bonuses(skills))
    block.fact("Attributes", bonuses({name: at(system, f"abilities.{name}.mod") for name in ABILITIES}))
    block.fact("Items", [each.get("name") for each in _of(items, *_GEAR)])
    block.fact("AC", noted(ac, words(at(attributes, "ac.details")).strip("()")))
    saves = bonuses({name: _value(each) for name, each in mapping(system.get("saves")).items()})
    block.fact("Saves", joined([saves, words(_value(attributes.get("allSaves")))], "; "))
    block.fact("HP", noted(hp, words(at(attributes, "hp.details")).strip("()")))
    for key, old_key in (("immunities", "di"), ("weaknesses", "dv"), ("resistances", "dr")):
        defences = _value(attributes.get(key) or at(system, f"traits.{old_key}"))
        block.fact(labelled(key), joined(map(_defence, listed(defences))))
    speeds = [{"value": at(attributes, "speed.value")}, *records(at(attributes, "speed.otherSpeeds"))]
    block.fact(
        "Speed", [f"{_defence(each).removesuffix(' feet')} feet" for each in speeds if each.get("value")]
    )
    for strike in _of(items, "melee"):
        block.entry("Strikes", strike.get("name"), _strike(system_of(strike)))
    for entry in _of(items, "spellcastingEntry"):
        block.entry("Spells", entry.get("name"), _spells(entry, items))
    for action in _of(items, "action"):
        own = system_of(action)
        kind = words(_value(own.get("actionType")))
        cost = {"action": words(_value(own.get("actions"))), "reaction": "r", "free": "0"}.get(kind, "")
        name = noted(action.get("name"), joined([action_cost(cost), _slugs(at(own, "traits.value"))], "; "))
        block.entry("Abilities", name, at(own, "description.value"))
    for key in ("blurb", "publicNotes", "privateNotes"):
        block.entry("Description", "", at(system, f"details.{key}"))
    return block.finish(hp=hp, ac=ac, rank=level)


def _of(items: list[Fields], *types: str) -> list[Fields]:
    return [each for each in items if each.get("type") in types]


def _value(field: Any) -> Any:
    return field.get("value") if isinstance(field, dict) else field


def _slugs(value: Any) -> str:
    return words(value).replace("-", " ")


def _perception(system: Fields) -> str:
    bonus = at(system, "perception.mod")
    return signed(at(system, "attributes.perception.value") if bonus is None else bonus)


def _senses(system: Fields) -> str:
    return words(_value(at(system, "traits.senses"))) or joined(
        joined([words(each.get("type")), words(each.get("range")) and f"{words(each['range'])} feet"], " ")
        for each in records(at(system, "perception.senses"))
    )


def _defence(defence: Any) -> str:
    text = joined([_slugs(at(defence, "type") or defence), words(at(defence, "value"))], " ")
    exceptions = _slugs(at(defence, "exceptions"))
    return noted(text, exceptions and f"except {exceptions.removeprefix('except ')}")


def _strike(strike: Fields) -> str:
    traits = _slugs(at(strike, "traits.value"))
    is_ranged = _value(strike.get("weaponType")) == "ranged" or strike.get("range") or "range incr" in traits
    increment = words(at(strike, "range.increment"))
    traits = joined([traits, increment and f"range increment {increment} feet"])
    rolls = strike.get("damageRolls")
    damage = [
        joined((words(roll.get(key)) for key in ("damage", "category", "damageType")), " ")
        for roll in records(list(rolls.values()) if isinstance(rolls, dict) else rolls)
    ]
    effects = joined([*damage, *map(_slugs, listed(at(strike, "attackEffects.value")))], " plus ")
    attack = f"{'Ranged' if is_ranged else 'Melee'} {signed(_value(strike.get('bonus')))}"
    return joined([noted(attack, traits), effects and f"damage {effects}"])


def _spells(entry: Fields, items: list[Fields]) -> str:
    own = system_of(entry)
    by_rank: dict[int, list[str]] = {}
    for spell in _of(items, "spell"):
        details = system_of(spell)
        if _value(details.get("location")) == entry.get("_id"):
            rank = whole(at(details, "location.heightenedLevel") or _value(details.get("level"))) or 0
            is_cantrip = "cantrip" in listed(at(details, "traits.value"))
            by_rank.setdefault(0 if is_cantrip else rank, []).append(words(spell.get("name")))
    dc, attack = words(at(own, "spelldc.dc")), whole(at(own, "spelldc.value"))
    lines = [joined([dc and f"DC {dc}", f"attack {attack:+}" if attack else ""])]
    for rank in sorted(by_rank, reverse=True):
        slots = whole(at(own, f"slots.slot{rank}.max"))
        label = noted(f"Rank {rank}", f"{slots} slots" if slots else "") if rank else "Cantrips"
        lines.append(f"- {label}: {joined(by_rank[rank])}")
    return joined(lines, "\n")
