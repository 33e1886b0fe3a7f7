"""Who fights whom, and with which die."""

from fractions import Fraction
from itertools import product

import icepool
import pytest

from tests.systems.flashpoints.field import Field, troops
from wartable.dice.odds import opposed


def duel(ours, theirs, grid="..", **more):
    return Field(grid, {"Ours": {**ours, "at": "A1"}}, {"Foe": {**theirs, "at": "B1"}}, **more)


def foot(power=6, **more):
    return {"power": power, "speed": 2, **more}


@pytest.mark.parametrize("power", [4, 5, 10, 14])
def test_f6_f7_power_is_the_size_of_the_die(power):
    assert duel(foot(power), foot()).dice() == [power, 6]


def test_f7_the_largest_die_caps_the_die_after_its_modifiers_and_leaves_the_power():
    field = duel(foot(12), foot(14), "h.", house_rules={"largest_die": "d12"})
    assert (field.dice(), field.power("Foe")) == ([12, 12], [14])


@pytest.mark.parametrize(
    ("kind", "power", "speed", "abilities", "tags"),
    [
        ("pikemen", 6, 2, ["Pike Square"], []),
        ("cavalry", 6, 3, ["Charge"], ["cavalry"]),
        ("archers", 6, 2, ["Ranged"], []),
        ("skeletons", 6, 2, ["Raise Dead"], []),
        ("dryads", 8, 2, ["Treestride"], ["boneless"]),
        ("dragon", 10, 3, ["Flying", "Devastate"], []),
    ],
)
def test_f8_the_stock_types(kind, power, speed, abilities, tags):
    unit = duel({"type": kind}, foot()).unit("Ours")
    assert [unit[key] for key in ("power", "speed", "abilities", "tags")] == [power, speed, abilities, tags]


def test_a_units_numbers_replace_its_types_and_its_abilities_and_tags_add_to_them():
    unit = duel(
        {"type": "cavalry", "power": 8, "speed": 1, "abilities": ["overrun", "charge"], "tags": ["elves"]},
        foot(),
    ).unit("Ours")
    assert [unit[key] for key in ("power", "speed", "abilities", "tags")] == [
        8,
        1,
        ["Charge", "Overrun"],
        ["cavalry", "elves"],
    ]


def test_f12_archers_roll_a_d4_in_melee():
    assert duel({"type": "archers"}, foot()).dice() == [4, 6]


@pytest.mark.parametrize(
    ("foe", "die"), [({"type": "cavalry"}, 8), (foot(tags=["cavalry"]), 8), (foot(abilities=["charge"]), 6)]
)
def test_f13_pikes_roll_a_d8_against_cavalry(foe, die):
    assert duel({"type": "pikemen"}, foe).dice() == [die, 6]


@pytest.mark.parametrize(("grid", "dice"), [("h.", [8, 6]), ("^.", [8, 6]), ("h^", [6, 8]), ("hh", [6, 6])])
def test_f19_the_higher_unit_has_2_more_however_much_higher(grid, dice):
    assert duel(foot(), foot(), grid).dice() == dice


def test_f35_modifiers_add_up_change_only_the_die_and_say_where_they_came_from():
    field = duel({"type": "pikemen"}, {"type": "cavalry"}, "h.")
    assert (field.dice(), field.power("Ours")) == ([10, 6], [6])
    assert field.combat()["reasons"] == ["Power 6, +2 Pike Square, +2 high ground", "Power 6"]


def test_f35_no_die_is_smaller_than_a_d2():
    field = duel({"type": "archers", "power": 4}, foot())
    field.modify(who="Ours", by=-2)
    assert field.dice() == [2, 6]


def test_f25_a_unit_next_to_three_enemies_fights_three_combats_with_its_full_die():
    field = Field(
        "...\n...",
        {"Ours": troops("B1", power=10), "Reserve": "C2"},
        {"Left": "A1", "Right": "C1", "Rear": "A2"},
    )
    assert [field.dice("Ours", foe) for foe in ("Left", "Right", "Rear")] == [[10, 6]] * 3
    assert len(field.combats()) == 4  # and Reserve against Right
    assert all(combat["scene"] for combat in field.view()["combats"])


def test_f4_allies_and_their_allies_do_not_fight():
    armies = {"Ours": "A1"}, {"Foe": "C1"}
    assert Field("...", *armies, gold={"Third": "B1"}).go_to("combat").combats() == [
        ["Ours", "Third"],
        ["Foe", "Third"],
    ]
    allied = Field("...", *armies, gold={"Third": "B1"}, sides={"Blue": {"allies": ["Gold"]}})
    assert allied.go_to("combat").combats() == [["Foe", "Third"]]


@pytest.mark.parametrize(
    ("grid", "foe", "die"), [("f.", "dragon", 9), ("..", "dragon", 6), ("f.", "pikemen", 6)]
)
def test_f18_a_gms_own_ability_needs_no_code(grid, foe, die):
    nets = {"name": "Nets", "power": 3, "when": {"against": "flying", "standing_on": "forest"}}
    assert duel(foot(abilities=["nets"]), {"type": foe}, grid, abilities=[nets]).dice()[0] == die


@pytest.mark.parametrize(("grid", "dice"), [(".D", [9, 10]), ("..", [8, 8])])
def test_f18_a_gms_own_unit_type_and_terrain(grid, dice):
    own = {
        "abilities": [
            {"name": "Sappers", "power": 1, "when": {"enemy_on": "earthwork"}, "text": "They dig."}
        ],
        "unit_types": [{"name": "dwarves", "power": 8, "speed": "slow", "abilities": "sappers"}],
        "map": {"legend": {"D": {"name": "dyke", "height": 1, "tags": ["earthwork"]}}},
    }
    assert duel({"type": "dwarves"}, {"type": "dwarves"}, grid, **own).dice() == dice


def test_f18_a_stock_ability_can_be_replaced():
    own = [{"name": "pike_square", "power": 4, "when": {"against": "cavalry"}}]
    assert duel({"type": "pikemen"}, {"type": "cavalry"}, abilities=own).dice() == [10, 6]


def test_the_odds_of_one_die_against_another_agree_with_icepool():
    for ours, theirs in product([1, 2, 3, 4, 6, 7, 12, 20], repeat=2):
        gap = (icepool.d(ours) - icepool.d(theirs)).sign()
        assert opposed(ours, theirs) == tuple(
            Fraction(gap.quantity(sign), gap.denominator()) for sign in (1, 0, -1)
        )


@pytest.mark.parametrize("ties", ["stalemate", "reroll"])
def test_a_combat_shows_its_exact_odds(ties):
    gap = (icepool.d8 - icepool.d6).sign()
    gap = gap.reroll([0], depth="inf") if ties == "reroll" else gap
    odds = duel(foot(8), foot(), house_rules={"ties": ties}).go_to("combat").combat()["odds"]
    assert odds == pytest.approx(
        {key: float(gap.probability(sign)) for key, sign in {"win": 1, "tie": 0, "loss": -1}.items()}
    )


def test_the_gm_is_warned_of_what_a_defeat_costs_and_of_doom_in_other_combats():
    field = Field(
        "...\n...", {"Ours": "B1"}, {"Left": "A1", "Right": "C1", "Wyrm": troops("A2", "dragon")}
    ).go_to("scenes")
    by_foot, by_wyrm = (float((icepool.d(size) > icepool.d6).probability(True)) for size in (6, 10))
    left, wyrm = field.combat("Ours", "Left"), field.combat("Ours", "Wyrm")
    assert (left["stakes"], left["destroyed_if_it_loses"]) == ([2, 2], [False, False])
    assert (wyrm["stakes"], wyrm["destroyed_if_it_loses"]) == ([4, 2], [True, False])
    assert (left["doom_elsewhere"][0], wyrm["doom_elsewhere"][0]) == pytest.approx((by_wyrm, by_foot**2))


def test_the_programs_rolls_follow_the_odds():
    field, wins, turns = duel(foot(8), foot()), 0, 400
    field.go_to("combat")
    for _ in range(turns):
        wins += field.roll()["combats"][0]["result"]["winner"] == "Ours"
        field.undo()
        field.new_dice()
    assert wins / turns == pytest.approx(float(opposed(8, 6).win), abs=0.075)  # three standard errors
