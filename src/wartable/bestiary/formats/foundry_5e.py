"""An NPC of Foundry's dnd5e system, of any version."""

from wartable.bestiary.formats.creature import ABILITIES, Creature, StatBlock, recharge
from wartable.bestiary.formats.fields import (
    Fields,
    at,
    bonuses,
    distances,
    joined,
    mapping,
    noted,
    records,
    whole,
    words,
)
from wartable.bestiary.formats.foundry_5e_actor import SIZES, Actor, system_of
from wartable.bestiary.formats.foundry_5e_items import SKILLS, Item
from wartable.bestiary.formats.markup import clean
from wartable.bestiary.formats.numbers import rating

_TRAITS = {
    "dv": "Damage vulnerabilities",
    "dr": "Damage resistances",
    "di": "Damage immunities",
    "ci": "Condition immunities",
    "languages": "Languages",
}
_SECTIONS = {
    "": "Traits",
    "action": "Actions",
    "bonus": "Bonus Actions",
    "reaction": "Reactions",
    "legendary": "Legendary Actions",
    "mythic": "Mythic Actions",
    "lair": "Lair Actions",
}
_PERIODS = {"day": "Day", "lr": "Long Rest", "sr": "Short Rest"}


def read(document: Fields) -> Creature:
    actor = Actor(document)
    system, block = actor.system, StatBlock(actor.name, "5e")
    hp, ac, rank = at(system, "attributes.hp.max"), actor.armor_class(), at(system, "details.cr")
    kind = at(system, "details.type")
    name = words(at(kind, "custom") or at(kind, "value") or kind)
    size = SIZES.get(words(at(system, "traits.size")), "")
    block.kind(joined([noted(f"{size} {name}", at(kind, "subtype")), words(at(system, "details.alignment"))]))
    block.fact("AC", ac)
    block.fact("HP", noted(hp, at(system, "attributes.hp.formula")))
    movement = mapping(at(system, "attributes.movement"))
    speeds = distances(movement | {"ignoredDifficultTerrain": None}, words(movement.get("units")) or "ft")
    block.fact("Speed", speeds or at(system, "attributes.speed.value"))
    block.scores([at(system, f"abilities.{each}.value") for each in ABILITIES])
    trained = (each for each in ABILITIES if whole(at(system, f"abilities.{each}.proficient")))
    block.fact("Saves", bonuses({each: actor.modifier(each) + actor.proficiency for each in trained}))
    skills = (key for key in SKILLS if whole(at(system, f"skills.{key}.value")))
    block.fact("Skills", bonuses({SKILLS[key]: actor.skill(key) for key in skills}))
    senses = mapping(at(system, "attributes.senses"))
    ranges = distances(mapping(senses.get("ranges")) | senses, words(senses.get("units")) or "ft")
    block.fact("Senses", [ranges, f"passive Perception {10 + actor.skill('prc')}"])
    for key, label in _TRAITS.items():
        trait = mapping(at(system, f"traits.{key}"))
        listing = joined([words(trait.get("value")), words(trait.get("custom"))])
        bypass = "nonmagical attacks only, for weapon damage" if "mgc" in words(trait.get("bypasses")) else ""
        block.fact(label, noted(listing.title() if key == "languages" else listing, listing and bypass))
    block.fact("Gear", [e.get("name") for e in actor.items if e.get("type") in ("equipment", "consumable")])
    block.fact("CR", rating(words(rank)))
    _add_actions(block, actor)
    _add_spells(block, actor)
    biography = Item(actor, {"system": {"description": at(system, "details.biography")}}).description()
    if any(line and line[0] != "#" for line in clean(biography).split("\n")):
        block.entry("Description", "", biography)
    return block.finish(hp=hp, ac=ac, rank=rank)


def _add_actions(block: StatBlock, actor: Actor) -> None:
    items = [Item(actor, each) for each in actor.items if each.get("type") in ("weapon", "feat")]
    items.sort(key=lambda item: (list(_SECTIONS.values()).index(_section(item)), item.name != "Multiattack"))
    for item in items:
        name = item.name if "(" in item.name else noted(item.name, _usage(item))
        block.entry(_section(item), name, item.description())
    if unknown := joined(item.name for item in items if item.unknown):
        block.remarks.append(f"A “?” stands for what only Foundry can work out, in {unknown}.")


def _section(item: Item) -> str:
    if item.name == "Legendary Actions":
        return item.name
    usual = "Actions" if item.is_weapon or item.name == "Multiattack" else "Traits"
    kind = "" if "trait" in words(item.system.get("properties")) else words(item.activation.get("type"))
    return _SECTIONS.get(kind or "?", usual)


def _usage(item: Item) -> str:
    uses = mapping(item.system.get("uses"))
    recovery = next(iter(records(uses.get("recovery"))), {})
    period = words(recovery.get("period") or uses.get("per"))
    if lowest := words(
        recovery.get("formula") if period == "recharge" else at(item.system, "recharge.value")
    ):
        return recharge(lowest)
    if period in _PERIODS and whole(uses.get("max")):
        return f"{words(uses['max'])}/{_PERIODS[period]}"
    cost = whole(item.activation.get("value") or item.activation.get("cost")) or 1
    return f"Costs {cost} Actions" if cost > 1 and item.activation.get("type") == "legendary" else ""


def _add_spells(block: StatBlock, actor: Actor) -> None:
    by_level: dict[int, list[str]] = {}
    for spell in actor.items:
        if spell.get("type") == "spell":
            by_level.setdefault(whole(system_of(spell).get("level")) or 0, []).append(
                words(spell.get("name"))
            )
    for level, names in sorted(by_level.items()):
        block.entry("Spells", f"Level {level}" if level else "Cantrips", joined(dict.fromkeys(names)))
