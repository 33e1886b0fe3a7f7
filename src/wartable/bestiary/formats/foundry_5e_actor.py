"""The numbers that Foundry's dnd5e system works out, and so leaves out of an actor's file."""

import re
from functools import cached_property
from typing import Any

from wartable.bestiary.formats.creature import modifier
from wartable.bestiary.formats.fields import Fields, at, is_true, mapping, records, whole, words

SIZES = {"tiny": "Tiny", "sm": "Small", "med": "Medium", "lg": "Large", "huge": "Huge", "grg": "Gargantuan"}
_ARMOR_FORMULAS = {
    "default": "@attributes.ac.armor + @attributes.ac.dex",
    "natural": "@attributes.ac.flat",
    "mage": "13 + @abilities.dex.mod",
    "draconic": "13 + @abilities.dex.mod",
    "unarmoredMonk": "10 + @abilities.dex.mod + @abilities.wis.mod",
    "unarmoredBarb": "10 + @abilities.dex.mod + @abilities.con.mod",
    "unarmoredBard": "10 + @abilities.dex.mod + @abilities.cha.mod",
}
_ADD, _UPGRADE, _OVERRIDE = 2, 4, 5
"""The modes of an active effect's change."""


def system_of(document: Fields) -> Fields:
    """An actor's or item's own data, which was under `data` before Foundry 10."""
    return mapping(document.get("system") or document.get("data"))


def armor_type(item: Fields) -> str:
    kind = words(at(system_of(item), "type.value") or at(system_of(item), "armor.type"))
    return kind if item.get("type") == "equipment" else ""


class Actor:
    def __init__(self, document: Fields) -> None:
        self.name = words(document.get("name"))
        self.system, self.items = system_of(document), records(document.get("items"))
        self._effects = records(document.get("effects"))

    @cached_property
    def proficiency(self) -> int:
        return (max(whole(at(self.system, "details.cr")) or 1, 1) + 7) // 4

    @cached_property
    def items_by_id(self) -> dict[str, Fields]:
        """By their own ids, and by those of the compendium's items that they were made from."""
        paths = ("_stats.compendiumSource", "flags.core.sourceId", "_id")
        ids = ((words(at(each, path)).rpartition(".")[2], each) for path in paths for each in self.items)
        return {item_id: each for item_id, each in ids if item_id}

    @property
    def casting_ability(self) -> str:
        return words(at(self.system, "attributes.spellcasting"))

    def modifier(self, ability: str) -> int:
        score = whole(at(self.system, f"abilities.{ability}.value"))
        return 0 if score is None else modifier(score)

    def dc(self, ability: str) -> int:
        return 8 + self.proficiency + self.modifier(ability)

    def skill(self, key: str) -> int:
        skill = mapping(at(self.system, f"skills.{key}"))
        trained = (whole(skill.get("value")) or 0) * self.proficiency
        bonus = self.number(at(skill, "bonuses.check")) or 0
        return self.modifier(words(skill.get("ability"))) + trained + bonus

    def value(self, path: str) -> str:
        """What `@path` stands for, or nothing."""
        match path.split("."):
            case ["prof"] | ["attributes", "prof"]:
                return str(self.proficiency)
            case ["abilities", ability, "mod"]:
                return str(self.modifier(ability))
            case ["abilities", ability, "dc"]:
                return str(self.dc(ability))
            case ["attributes", "spell", "dc"] | ["attributes", "spelldc"]:
                return str(self.dc(self.casting_ability) + (whole(at(self.system, "bonuses.spell.dc")) or 0))
            case ["attributes", "spell", "attack"]:
                return f"{self.dc(self.casting_ability) - 8:+}"
            case ["skills", skill, "passive"]:
                return str(10 + self.skill(skill))
        return words(at(self.system, path))

    def formula(self, written: Any, known: dict[str, int] | None = None) -> tuple[list[str], int] | None:
        """The dice and the constant of a sum such as `2d6 + @mod + 1`. Anything else is `None`."""

        def filled(found: re.Match[str]) -> str:
            return str((known or {}).get(found[1], self.value(found[1]) or "?"))

        text = re.sub(r"\[[^\[\]]*\]|[\s()]", "", re.sub(r"@([\w.]+)", filled, words(written)[:200]))
        text = text.replace("+-", "-").replace("++", "+")
        terms = re.findall(r"[-+]?[^-+]+", text)
        dice = [term.lstrip("+") for term in terms if re.fullmatch(r"\+?\d{0,4}d\d{1,4}", term)]
        numbers = [number for term in terms if (number := whole(term)) is not None]
        return (dice, sum(numbers)) if len(dice) + len(numbers) == len(terms) else None

    def number(self, written: Any, known: dict[str, int] | None = None) -> int | None:
        found = self.formula(written, known)
        return found[1] if found and not found[0] else None

    def worn(self, *types: str) -> list[Fields]:
        return [e for e in self.items if armor_type(e) in types and is_true(system_of(e).get("equipped"))]

    def armor_class(self) -> int | None:
        ac = self._with_effects(mapping(at(self.system, "attributes.ac")))
        calculation, flat = words(ac.get("calc")), whole(ac.get("flat"))
        formula = words(ac.get("formula")) if calculation == "custom" else _ARMOR_FORMULAS.get(calculation)
        if not formula:
            return whole(ac.get("value")) if flat is None else flat
        armor, dexterity = 10, self.modifier("dex")
        for item in self.worn("light", "medium", "heavy", "natural")[:1]:
            armor, cap = _protection(item), whole(at(system_of(item), "armor.dex"))
            dexterity = (
                0 if armor_type(item) == "heavy" else dexterity if cap is None else min(dexterity, cap)
            )
        known = {"attributes.ac.armor": armor, "attributes.ac.dex": dexterity}
        base = self.number(formula, known | {"attributes.ac.base": armor + dexterity})
        bonus = self.number(ac.get("bonus"))
        if base is None or bonus is None:
            return None
        total = base + sum(map(_protection, self.worn("shield")[:1])) + bonus
        return max(total, self.number(ac.get("min")) or 0)

    def _with_effects(self, ac: Fields) -> Fields:
        """As changed by the actor's effects, and by those that its items pass on, such as a ring's."""
        effects = list(self._effects)
        origins = {words(each.get("origin")).rpartition(".")[2] for each in effects}
        for item in self.items:
            own = system_of(item)
            needs_attuning = own.get("attunement") in (1, "required") and not is_true(own.get("attuned"))
            is_in_use = is_true(own.get("equipped", True)) and not needs_attuning
            if is_in_use and item.get("type") != "spell" and words(item.get("_id")) not in origins - {""}:
                effects += [each for each in records(item.get("effects")) if is_true(each.get("transfer"))]
        ac = {key: value for key, value in ac.items() if key != "min"}
        for effect in effects:
            for change in [] if is_true(effect.get("disabled")) else records(effect.get("changes")):
                group, _, key = words(change.get("key")).rpartition(".")
                mode, value = whole(change.get("mode")), words(change.get("value"))
                if group.endswith(".attributes.ac") and mode == _ADD and key == "bonus":
                    ac[key] = f"{words(ac.get(key))}+{value}"
                elif group.endswith(".attributes.ac") and mode in (_UPGRADE, _OVERRIDE):
                    ac[key] = value
        return ac


def _protection(item: Fields) -> int:
    return sum(whole(at(system_of(item), f"armor.{key}")) or 0 for key in ("value", "magicalBonus"))
