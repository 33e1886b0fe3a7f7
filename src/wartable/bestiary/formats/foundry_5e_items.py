"""A dnd5e item's description, with numbers in place of enrichers such as `[[/attack extended]]`."""

import re
from typing import Any

from wartable.bestiary.formats.creature import ABILITIES
from wartable.bestiary.formats.fields import (
    Fields,
    at,
    is_true,
    joined,
    listed,
    mapping,
    records,
    whole,
    words,
)
from wartable.bestiary.formats.foundry_5e_actor import Actor, system_of
from wartable.bestiary.formats.markup import BRACKETS
from wartable.core.words import capital

SKILLS = {
    "acr": "Acrobatics",
    "ani": "Animal Handling",
    "arc": "Arcana",
    "ath": "Athletics",
    "dec": "Deception",
    "his": "History",
    "ins": "Insight",
    "inv": "Investigation",
    "itm": "Intimidation",
    "med": "Medicine",
    "nat": "Nature",
    "per": "Persuasion",
    "prc": "Perception",
    "prf": "Performance",
    "rel": "Religion",
    "slt": "Sleight of Hand",
    "ste": "Stealth",
    "sur": "Survival",
}
_UNLABELLED = re.compile(r"@UUID\[[\w.-]{0,200}\.(\w{16})\](?!\{)")
_UNITS = {"ft": "feet", "mi": "miles", "m": "metres"}


class Item:
    def __init__(self, actor: Actor, document: Fields) -> None:
        self.actor, self.system = actor, system_of(document)
        self.name, self.is_weapon = words(document.get("name")), document.get("type") == "weapon"
        self.activities = {key: mapping(each) for key, each in mapping(self.system.get("activities")).items()}
        if "activities" not in self.system:
            self.activities = {"": _as_activity(self.system)}
        self.unknown: list[str] = []
        """The enrichers that could not be worked out."""

    @property
    def activation(self) -> Fields:
        return mapping(self._activity({}).get("activation"))

    def description(self) -> str:
        text = words(at(self.system, "description.value"))
        states_attack = re.search(r"(?i)\[\[/attack|to hit|attack roll:|attack:", text)
        if self.is_weapon and self._activity({}, "attack") and not states_attack:
            text = f"<p>[[/attack extended]]. [[/damage extended]].</p>{text}"
        return BRACKETS.sub(self._enriched, _UNLABELLED.sub(self._linked, text))

    def _linked(self, found: re.Match[str]) -> str:
        return words(at(self.actor.items_by_id.get(found[1]), "name")) or found[0]

    def _enriched(self, found: re.Match[str]) -> str:
        command, *parts = found[2].split() or [""]
        options = dict(each.partition("=")[::2] for each in parts if "=" in each)
        bare, label = [each for each in parts if "=" not in each], found[3]
        if label and command != "lookup":
            return label
        match command:
            case "lookup":
                text = self._lookup(bare, options) or label or ""
            case "/attack":
                text = self._attack(bare, options)
            case "/damage" | "/heal" | "/healing":
                text = self._damage(bare, options)
            case "/save" | "/check" | "/skill" | "/concentration":
                text = self._test(bare, options, is_save=command in ("/save", "/concentration"))
            case "/item":
                name = " ".join(bare)
                item = self.actor.items_by_id.get(name.rpartition(".")[2])
                text = words(item.get("name")) if item else "" if re.search(r"\.\w{16}$", name) else name
            case _:
                return found[0]
        if not text:
            self.unknown.append(found[2])
        return text or "?"

    def _activity(self, options: dict[str, str], *types: str) -> Fields:
        if chosen := self.activities.get(options.get("activity", "?")):
            return chosen
        fitting = (each for each in self.activities.values() if not types or each.get("type") in types)
        return min(fitting, key=lambda each: whole(each.get("sort")) or 0, default={})

    def _lookup(self, bare: list[str], options: dict[str, str]) -> str:
        path = next((each[1:] for each in bare if each.startswith("@")), "")
        activity = self._activity(options) if "activity" in options else {}
        affects = mapping(at(activity, "target.affects"))
        match path:
            case "name":
                text = self.actor.name
            case "item.range.reach":
                text = words(at(self.system, "range.reach")) or "5"
            case "item.name":
                text = self.name
            case "save.dc.value" | "check.dc.value":
                text = words(self._dc(self._activity(options, path.partition(".")[0])))
            case "target.affects.labels.statblock":
                count = words(affects.get("count")) or (
                    "each" if at(activity, "target.template.type") else "1"
                )
                kind = words(affects.get("type")) or "creature"
                text = f"{'one' if count == '1' else count} {kind}"
                text += "s" * (count not in ("1", "each"))
            case "healing.formula":
                text = _dice(mapping(activity.get("healing")))
            case _:
                own = at(self.system, path.removeprefix("item."))
                text = words(at(activity, path)) or self.actor.value(path) or words(own)
        text = (
            _UNITS.get(text, text)
            if path.endswith("units")
            else re.sub(r"(?<=[a-z])Or(?=[A-Z])", " or ", text)
        )
        return text.lower() if "lowercase" in bare else capital(text) if "capitalize" in bare else text

    def _is_ranged(self, activity: Fields) -> bool:
        kind = words(at(activity, "attack.type.value"))
        return kind == "ranged" if kind else words(at(self.system, "type.value")).endswith("R")

    def _modifier(self, activity: Fields) -> int:
        ability = words(at(activity, "attack.ability"))
        if ability == "spellcasting" or (
            not ability and at(activity, "attack.type.classification") == "spell"
        ):
            ability = self.actor.casting_ability
        if ability:
            return self.actor.modifier(ability)
        properties = self.system.get("properties")
        if "fin" in listed(properties) or is_true(at(properties, "fin")):
            return max(self.actor.modifier("str"), self.actor.modifier("dex"))
        return self.actor.modifier("dex" if self._is_ranged(activity) else "str")

    def _attack(self, bare: list[str], options: dict[str, str]) -> str:
        activity = self._activity(options, "attack")
        bonus = next((number for each in [options.get("formula"), *bare] if (number := whole(each))), None)
        if bonus is None:
            bonus = self.actor.number(at(activity, "attack.bonus"), {"mod": self._modifier(activity)})
            if bonus is None or not activity:
                return ""
            if not is_true(at(activity, "attack.flat")):
                is_untrained = self.system.get("proficient") in (0, "0", "false")
                bonus += self._modifier(activity) + self.actor.proficiency * (not is_untrained)
                bonus += whole(self.system.get("magicalBonus")) or 0
        if "extended" not in (*bare, options.get("format")):
            return f"{bonus:+}"
        own = self.is_weapon and not is_true(at(activity, "range.override"))
        span = mapping(self.system.get("range") if own else activity.get("range"))
        near, far = words(span.get("value")), words(span.get("long"))
        reach = f"reach {words(span.get('reach')) or (not far and near) or 5} ft"
        distance = f"range {joined([near, far], '/')} ft"
        if "thr" in listed(self.system.get("properties")) and near:
            return f"*Melee or Ranged Attack Roll:* {bonus:+}, {reach}. or {distance}"
        if self._is_ranged(activity):
            return joined([f"*Ranged Attack Roll:* {bonus:+}", near and distance])
        return f"*Melee Attack Roll:* {bonus:+}, {reach}"

    def _damage(self, bare: list[str], options: dict[str, str]) -> str:
        written = options.get("formula") or " ".join(each for each in bare if not each.isalpha())
        is_extended = "extended" in (*bare, options.get("format"))
        activity = self._activity(options, "attack", "damage", "save", "heal")
        if written:
            types = [each for each in bare if each.isalpha() and each not in ("average", "extended", "temp")]
            parts = [(written, re.split(r"[|/]", options["type"]) if "type" in options else types)]
        else:
            if "activity" not in options:
                activity = next(filter(self._parts, [activity, *self.activities.values()]), {})
            parts = self._parts(activity)
        texts = []
        for formula, types in parts:
            if not (found := self.actor.formula(formula, {"mod": self._modifier(activity)})):
                return ""
            names = (each.title() for each in types if each not in ("healing", "temphp"))
            texts.append(joined([_with_average(*found), joined(names, " or ")], " "))
        if is_extended and texts:
            return f"*Hit:* {' damage plus '.join(texts)} damage"
        return " damage plus ".join(texts)

    def _parts(self, activity: Fields) -> list[tuple[str, list[str]]]:
        """Each formula of damage, with its types."""
        parts = [
            (_dice(each), each) for each in records(at(activity, "damage.parts") or activity.get("healing"))
        ]
        base = mapping(at(self.system, "damage.base"))
        if self.is_weapon and is_true(at(activity, "damage.includeBase")) and (formula := _dice(base)):
            if "@mod" not in formula and re.search(r"d\d", formula):
                formula += " + @mod"
            parts.insert(0, (joined([formula, words(self.system.get("magicalBonus"))], " + "), base))
        return [(formula, list(map(words, listed(each.get("types"))))) for formula, each in parts if formula]

    def _dc(self, activity: Fields) -> int | None:
        dc = mapping(at(activity, "save.dc") or at(activity, "check.dc"))
        if ability := words(dc.get("calculation")):
            return self.actor.dc(self.actor.casting_ability if ability == "spellcasting" else ability)
        return self.actor.number(dc.get("formula")) or None

    def _test(self, bare: list[str], options: dict[str, str], *, is_save: bool) -> str:
        keys = [*re.split(r"[|/]", options.get("ability", "")), *re.split(r"[|/]", options.get("skill", ""))]
        keys = [each for each in (*keys, *bare) if each.isalpha() and each not in ("long", "short")]
        dc = self.actor.number(options.get("dc") or next(filter(str.isdigit, bare), ""))
        if not keys:
            activity = self._activity(options, "save" if is_save else "check")
            test = mapping(activity.get("save" if is_save else "check"))
            keys = list(map(words, listed(test.get("ability")) + listed(test.get("associated"))))
            dc = dc or self._dc(activity)
        abilities = joined((ABILITIES[key[:3]] for key in map(str.lower, keys) if _is_ability(key)), " or ")
        skills = joined(
            (SKILLS.get(key, key.title()) for key in keys if not _is_ability(key.lower())), " or "
        )
        names = f"{abilities} ({skills})" if abilities and skills else abilities or skills
        noun = ("saving throw" if is_save else "check") * ("long" in (*bare, options.get("format")))
        return joined([f"DC {dc}" if dc else "", names, noun], " ")


def _is_ability(key: str) -> bool:
    return key in ABILITIES or key.title() in ABILITIES.values()


def _as_activity(system: Fields) -> Fields:
    """Before version 4 an item did one thing, and said so in its own fields."""
    kind = words(system.get("actionType"))
    parts: list[Any] = [
        each for each in listed(at(system, "damage.parts")) if isinstance(each, list) and each
    ]
    return {
        "type": "attack" if kind.endswith("ak") else "save" if kind == "save" else "damage",
        "activation": system.get("activation"),
        "attack": {
            "ability": system.get("ability"),
            "bonus": system.get("attackBonus") or at(system, "attack.bonus"),
            "flat": at(system, "attack.flat"),
            "type": {
                "value": "ranged" if kind.startswith("r") else "melee",
                "classification": "spell" if kind.endswith("sak") else "weapon",
            },
        },
        "damage": {"parts": [{"bonus": each[0], "types": each[1:]} for each in parts]},
    }


def _dice(part: Fields) -> str:
    if is_true(at(part, "custom.enabled")):
        return words(at(part, "custom.formula"))
    number, faces = words(part.get("number")), words(part.get("denomination"))
    return joined(
        [f"{number}d{faces}" * bool(whole(number) and whole(faces)), words(part.get("bonus"))], " + "
    )


def _with_average(dice: list[str], constant: int) -> str:
    if not dice:
        return str(constant)
    doubled = sum(int(count or 1) * (int(faces) + 1) for count, faces in (each.split("d") for each in dice))
    bonus = f" {'+' if constant > 0 else '-'} {abs(constant)}" if constant else ""
    return f"{max(doubled // 2 + constant, 1)} ({' + '.join(dice)}{bonus})"
