"""5etools, Foundry, 5e-bits and Open5e."""

import copy
import json

import pytest

from tests.bestiary.reading import figures, results, text_of
from wartable.bestiary.formats.creature import Creature, Unread

IMP = ("Bog Imp", 9, 13, "1/4")
FIVETOOLS = {
    "name": "Bog Imp",
    "source": "Fen",
    "size": ["S"],
    "type": {"type": "fiend", "tags": ["devil"]},
    "ac": [13, {"ac": 15, "condition": "with {@spell mage armor}"}],
    "hp": {"average": 9, "formula": "2d6 + 2"},
    "cr": {"cr": "1/4", "lair": "1"},
    "action": [
        {
            "name": "Fork {@recharge 5}",
            "entries": ["{@atk mw} {@hit 5} to hit. {@h}{@damage 1d4 + 3}, by the imp's {@item a|b|fork}."],
        }
    ],
    "spellcasting": [{"name": "Spells", "daily": {"2e": ["{@spell fog cloud|x}"]}}],
}
CHIEF = {
    "name": "Imp Chief",
    "hp": {"average": 30},
    "_copy": {
        "name": "Bog Imp",
        "source": "fen",
        "_mod": {
            "*": {"mode": "replaceTxt", "replace": "(the) imp", "with": "$1 chief"},
            "action": {"mode": "appendArr", "items": {"name": "Shout", "entries": ["{@dc 12}"]}},
        },
    },
}
OPEN5E = {
    "name": "Bog Imp",
    "armor_class": [{"type": "natural", "value": 13}],
    "hit_points": 9,
    "challenge_rating": 0.25,
    "reactions": None,
    "actions": [{"name": "Fork", "desc": "+5 to hit.", "usage": {"type": "per day", "times": 2}}],
}
FORK = {
    "name": "Fork",
    "type": "weapon",
    "system": {
        "description": {"value": "<p>[[/attack extended]]. [[/damage extended]], &amp;Reference[prone].</p>"},
        "properties": ["fin"],
        "damage": {"base": {"number": 1, "denomination": 4, "types": ["piercing"]}},
        "activities": {"a": {"type": "attack", "damage": {"includeBase": True}}},
    },
}
SPIT = {
    "name": "Spit",
    "type": "feat",
    "system": {
        "description": {"value": "The [[lookup @name lowercase]]: DC [[lookup @save.dc.value activity=b]]"},
        "activities": {"b": {"type": "save", "save": {"dc": {"calculation": "dex"}}}},
    },
}
PATHFINDER = {
    "name": "Bog Imp",
    "type": "npc",
    "system": {
        "attributes": {"ac": {"value": 15}, "hp": {"value": 1, "max": 9}},
        "details": {"level": {"value": 0}},
    },
    "items": [
        {"name": "Fork", "type": "weapon", "system": {"bonus": {"value": 0}}},
        {
            "name": "Fork",
            "type": "melee",
            "system": {
                "bonus": {"value": 7},
                "damageRolls": {"x": {"damage": "1d4+1", "damageType": "acid"}},
            },
        },
        {
            "name": "Spit",
            "type": "action",
            "system": {"description": {"value": "@Damage[(2d6+1)[acid]], @Check[reflex|dc:16|basic]"}},
        },
    ],
}


def actor(ac, *items):
    attributes = {"ac": ac, "hp": {"value": 1, "max": 9}}
    system = {"abilities": {"dex": {"value": 16}}, "attributes": attributes, "details": {"cr": 0.25}}
    return {"name": "Bog Imp", "type": "npc", "system": system, "items": list(items)}


def armor(kind, value, *, dex=None, equipped=True, effects=()):
    system = {"type": {"value": kind}, "armor": {"value": value, "dex": dex}, "equipped": equipped}
    return {"name": kind, "type": "equipment", "system": system, "effects": list(effects)}


RING = {"transfer": True, "changes": [{"key": "system.attributes.ac.bonus", "mode": 2, "value": "+1"}]}


def test_5etools_tags_become_words():
    assert figures(FIVETOOLS) == figures({"monster": [FIVETOOLS], "object": [FIVETOOLS]}) == [IMP]
    text = text_of(FIVETOOLS)
    assert (
        "**Fork (Recharge 5–6).** *Melee Weapon Attack:* +5 to hit. *Hit:* 1d4 + 3, by the imp's fork."
        in text
    )
    assert "2/day each: fog cloud" in text


def test_a_5etools_copy_finds_its_original_in_another_file_or_is_named():
    assert figures(CHIEF, FIVETOOLS) == [("Imp Chief", 30, 13, "1/4"), IMP]
    assert "the chief's fork" in text_of(CHIEF, FIVETOOLS)
    assert "**Shout.** DC 12" in text_of(CHIEF, FIVETOOLS)
    assert figures({"name": "Echo", "_copy": {"name": "Lich"}}) == ["Echo"]
    assert figures({"name": "Echo", "_copy": {"name": "Echo"}}) == ["Echo"]


def test_open5e_alone_listed_or_paged():
    other = OPEN5E | {"armor_class": 13, "challenge_rating": "1/4"}
    assert figures(OPEN5E, [other], {"count": 900, "results": [other]}) == [IMP] * 3
    assert "**Fork (2/Day).** +5 to hit." in text_of(OPEN5E)
    assert figures([OPEN5E | {"hit_points": None}, OPEN5E | {"challenge_rating": 0}]) == [
        "Bog Imp",
        ("Bog Imp", 9, 13, "0"),
    ]


@pytest.mark.parametrize(
    ("ac", "items", "expected"),
    [
        ({"calc": "default", "flat": 19}, [], 13),
        ({"calc": "default"}, [armor("medium", 14, dex=2), armor("shield", 2)], 18),
        ({"calc": "default"}, [armor("heavy", 16), armor("shield", 2, equipped=False)], 16),
        ({"calc": "default"}, [armor("trinket", None, effects=[RING])], 14),
        ({"calc": "natural", "flat": 15}, [armor("shield", 2)], 17),
        ({"calc": "flat", "flat": 15}, [armor("shield", 2)], 15),
        ({"calc": "mage"}, [], 16),
        ({"calc": "custom", "formula": "12 + @abilities.dex.mod"}, [], 15),
        ({"calc": "custom", "formula": "max(12, @abilities.dex.mod)"}, [], None),
        ({"value": 12}, [], 12),
    ],
)
def test_foundry_armor_class(ac, items, expected):
    assert figures(actor(ac, *items)) == [("Bog Imp", 9, expected, "1/4")]


def test_foundry_enrichers_become_numbers():
    text = text_of(actor({"calc": "default"}, FORK, SPIT))
    assert "**Fork.** *Melee Attack Roll:* +5, reach 5 ft. *Hit:* 5 (1d4 + 3) Piercing damage, prone." in text
    assert "The bog imp: DC 13" in text


def test_a_foundry_pack_of_old_actors_and_a_character():
    old = json.dumps(actor({"calc": "default"})).replace('"system"', '"data"')
    hero = old.replace("npc", "character").replace("Bog Imp", "Hero")
    assert figures(f"{old}\n{hero}\n", name="pack.db") == [IMP, "Hero"]


def test_pathfinder_strikes_are_its_melee_items():
    assert figures(PATHFINDER) == [("Bog Imp", 9, 15, "0")]
    text = text_of(PATHFINDER)
    assert text.count("**Fork.**") == 1
    assert "Melee +7, damage 1d4+1 acid" in text
    assert "2d6+1 acid, DC 16 basic Reflex" in text


@pytest.mark.parametrize("data", [b'{"monster": [', b"[" * 100_000, b"%PDF\0\1\2", b"\xff\xfea"], ids=len)
def test_a_broken_file_is_named(data):
    assert [type(each) for each in results(data, name="a.json")] == [Unread]


def places(value):
    inner = value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    return [place for key, each in inner for place in [(value, key), *places(each)]]


@pytest.mark.parametrize("odd", [None, "x\ud800", [[]], {"a": [1e308]}], ids=ascii)
def test_any_value_in_any_place_gives_a_creature_or_a_reason(odd):
    foundry = actor({"calc": "default"}, FORK, SPIT, armor("light", 11, effects=[RING]))
    for document in copy.deepcopy([[FIVETOOLS, CHIEF], OPEN5E, PATHFINDER, foundry]):
        for holder, key in places(document):
            before, holder[key] = holder[key], odd
            for each in results(document):
                assert (
                    each.monster.text + each.monster.name if isinstance(each, Creature) else str(each)
                ).encode()
            holder[key] = before
