"""From results to losses, gains and the aftermath."""

import pytest

from tests.support import mentions
from tests.systems.flashpoints.field import Field, troops

SEQUENTIAL = {"resolution": "sequential"}
PAIR = ["Ours", "Foe"]


def duel(ours=None, foe=None, grid="....", **more):
    return Field(grid, {"Ours": troops("B1", **ours or {})}, {"Foe": troops("C1", **foe or {})}, **more)


def between(middle, left=None, right=None, **more):
    """Ours, with an enemy on either hand."""
    red = {"Left": troops("A1", **left or {}), "Right": troops("C1", **right or {})}
    return Field("...\n...", {"Ours": troops("B1", **middle)}, red, **more)


@pytest.mark.parametrize(("names", "dice"), [(PAIR, [8, 5]), (PAIR[::-1], [5, 8])])
def test_f33_the_higher_roll_wins_and_defeat_costs_2_power(names, dice):
    field = duel({"power": 8}).go_to("combat")
    field.roll(combat=names, dice=dice)
    assert field.power(*PAIR) == [8, 6]
    assert field.aftermath().power(*PAIR) == [8, 4]
    assert mentions(str(field.told()), "Ours beat Foe", "8", "d8", "5", "d6")


@pytest.mark.parametrize(
    ("dice", "why"),
    [
        ([8, 1], "A d6 has no 8"),
        ([0, 1], "no 0"),
        ([3], "takes d6 and d8"),
        ([], "0 faces"),
        ([1.5, 1], "whole number"),
    ],
)
def test_typed_faces_are_checked_against_the_dice_in_the_order_given(dice, why):
    assert why in duel({"power": 8}).go_to("combat").refuses("roll", combat=["Foe", "Ours"], dice=dice)


def test_a_combat_is_rolled_once_and_one_press_rolls_the_rest():
    field = between({}).beats("Ours", "Left")
    assert "already has its result" in field.refuses("roll", combat=["Left", "Ours"])
    assert "which combat" in field.refuses("roll", dice=[1, 2])
    assert "no combat between" in field.refuses("roll", combat=["Left", "Right"])
    field.roll()
    assert field.combat("Left")["result"] == {"by": "dice", "winner": "Ours", "dice": [2, 1]}
    assert field.combat("Right")["result"]
    field.refuses("roll")


def test_f34_by_default_a_tie_is_a_stalemate():
    field = duel().ties(*PAIR).aftermath()
    assert field.power(*PAIR) == [6, 6]
    field.refuses("retreat", who="Ours", to="A1")


def test_f34_under_reroll_a_typed_tie_leaves_the_combat_open():
    field = duel(house_rules={"ties": "reroll"}).ties(*PAIR)
    assert field.combat()["result"] is None
    assert field.beats("Foe", "Ours").aftermath().power(*PAIR) == [4, 6]


def test_f34_under_reroll_the_program_rolls_until_one_wins():
    fields = [duel(seed=seed, house_rules={"ties": "reroll"}).aftermath() for seed in range(20)]
    assert all(sorted(field.power(*PAIR)) == [4, 6] for field in fields)
    assert any("must roll again" in field.told() for field in fields)


def test_f34_when_both_lose_each_suffers_the_others_win_and_nobody_gains_advances_or_retreats():
    ours = {"power": 10, "abilities": ["devastate", "raise_dead", "overrun"]}
    field = duel(ours, house_rules={"ties": "both_lose"}).ties(*PAIR).aftermath()
    assert field.power(*PAIR) == [8, 0]
    field.refuses("overrun", who="Ours", to="C1")
    field.refuses("retreat", who="Ours", to="A1")


def test_f17_a_unit_beaten_by_devastate_loses_4_but_the_devastator_only_2():
    assert duel({"kind": "dragon"}, {"power": 10}).beats(*PAIR).aftermath().power(*PAIR) == [10, 6]
    assert duel({"kind": "dragon"}).beats("Foe", "Ours").aftermath().power(*PAIR) == [8, 6]


@pytest.mark.parametrize("power", [4, 5])
def test_f36_a_loss_that_takes_power_below_4_destroys_whatever_the_die(power):
    foe = duel({}, {"power": power}, "..h.").beats(*PAIR).aftermath().unit("Foe")
    assert (foe["status"], foe["at"], foe["power"]) == ("destroyed", None, 0)


def test_f36_archers_who_roll_a_d4_survive_a_defeat():
    assert duel({}, {"kind": "archers"}).beats(*PAIR).aftermath().power("Foe") == [4]


def test_f37_all_combats_use_the_power_from_before_any_and_then_losses_add_up():
    field = between({"power": 8}).beats("Left", "Ours")
    assert field.dice("Right") == [8, 6]
    assert field.beats("Right", "Ours").aftermath().power("Ours") == [4]


def test_f37_a_unit_that_is_destroyed_still_deals_its_own_blows():
    field = between({"power": 4}, right={"power": 4}).beats("Left", "Ours").beats("Ours", "Right")
    assert field.aftermath().power("Ours", "Right") == [0, 0]


def test_f37_under_sequential_each_result_lands_at_once():
    field = between({"power": 8}, house_rules=SEQUENTIAL).beats("Left", "Ours")
    assert (field.power("Ours"), field.dice("Right")) == ([6], [6, 6])
    assert field.ties("Ours", "Right").aftermath().power("Ours") == [6]


def test_f37_under_sequential_a_destroyed_unit_fights_no_more():
    field = between({"power": 4}, house_rules=SEQUENTIAL).beats("Left", "Ours")
    assert field.combats() == [["Ours", "Left"]]
    assert field.aftermath().power("Right") == [6]


@pytest.mark.parametrize(
    ("on", "foe", "power"),
    [
        ("destroy", {"power": 4}, 8),
        ("destroy", {}, 6),
        ("win", {}, 8),
        ("win", {"power": 4}, 8),
        ("destroy", {"kind": "dryads", "power": 4}, 6),
        ("win", {"kind": "dryads"}, 6),
    ],
)
def test_f14_skeletons_gain_2_for_good_from_a_unit_with_bones(on, foe, power):
    field = duel({"kind": "skeletons"}, foe, house_rules={"raise_dead_on": on}).beats(*PAIR)
    field.end_turn()
    assert field.power("Ours") == [power]


@pytest.mark.parametrize(("before", "after"), [(4, 0), (6, 6)])
def test_f14_the_gain_comes_after_the_losses_to_a_unit_still_standing(before, after):
    field = between({"kind": "skeletons", "power": before}, left={"power": 4})
    assert field.beats("Ours", "Left").beats("Right", "Ours").aftermath().power("Ours") == [after]


def test_f38_the_beaten_unit_may_retreat_one_hex_once():
    field = duel(grid=".....").beats(*PAIR)
    assert "aftermath phase" in field.refuses("retreat", who="Foe", to="D1")
    assert "may not retreat" in field.aftermath().refuses("retreat", who="Ours", to="A1")
    assert "only D1" in field.refuses("retreat", who="Foe", to="E1")
    field.retreat(who="Foe", to="D1")
    assert field.unit("Foe")["at"] == "D1"
    field.refuses("retreat", who="Foe", to="E1")


def test_f38_two_defeats_allow_one_retreat():
    field = between({"power": 10}).beats("Left", "Ours").beats("Right", "Ours").aftermath()
    field.retreat(who="Ours", to="B2")
    field.refuses("retreat", who="Ours", to="C2")


def test_f38_a_retreat_needs_a_free_hex_that_it_could_enter_and_lacking_one_costs_nothing():
    field = duel(grid="...~").beats(*PAIR).aftermath()
    assert "river" in field.refuses("retreat", who="Foe", to="D1")
    assert "Ours" in field.refuses("retreat", who="Foe", to="B1")
    field.refuses("fall_back")
    field.end_turn()
    assert field.power("Foe") == [4]


@pytest.mark.parametrize(("side", "places"), [(None, ["A1", "H1"]), ("Red", ["B1", "H1"])])
def test_one_press_takes_all_the_beaten_out_of_reach(side, places):
    field = Field("........\n##..#.##", {"Ours": "B1", "Other": "F1"}, {"Foe": "C1", "Second": "G1"})
    field.beats("Foe", "Ours").beats("Other", "Second").aftermath().fall_back(side=side)
    assert [field.unit(name)["at"] for name in ("Ours", "Second")] == places


def test_f11_overrun_takes_the_hex_of_a_destroyed_unit_and_starts_no_combat_that_turn():
    field = Field(
        "....", {"Ours": troops("B1", abilities="overrun")}, {"Foe": troops("C1", power=4), "Next": "D1"}
    )
    field.beats(*PAIR).aftermath().refuses("overrun", who="Ours", to="A1")
    field.overrun(who="Ours", to="C1")
    assert (field.unit("Ours")["at"], field.combats()) == ("C1", [PAIR])


@pytest.mark.parametrize(
    ("ours", "foe", "grid"),
    [
        pytest.param({}, {"power": 4}, "....", id="without_the_ability"),
        pytest.param({"abilities": "overrun"}, {}, "....", id="when_the_loser_lives"),
        pytest.param(
            {"abilities": "overrun"}, {"power": 4, "abilities": "riverwalk"}, "..~.", id="into_a_river"
        ),
    ],
)
def test_f11_there_is_no_overrun(ours, foe, grid):
    field = duel(ours, foe, grid).beats(*PAIR).aftermath()
    field.accepts("retreat", who="Foe", to="D1")
    field.refuses("overrun", who="Ours", to="C1")


def test_f11_there_is_no_overrun_after_a_shot():
    field = Field(
        "...", {"Ours": troops("A1", "archers", abilities="overrun")}, {"Foe": troops("C1", power=4)}
    )
    field.shoot(who="Ours", target="Foe")
    assert "in melee" in field.beats(*PAIR).aftermath().refuses("overrun", who="Ours", to="C1")


def test_f11_the_gm_chooses_among_several_claims():
    field = between({}, {"abilities": "overrun"}, {"abilities": "overrun"})
    field.beats("Left", "Ours").beats("Right", "Ours").aftermath().overrun(who="Right", to="B1")
    assert "B1 is held by Right" in field.refuses("overrun", who="Left", to="B1")


def fugitives():
    field = (
        Field("......", {"Ours": "B1"}, {"Foe": troops("C1", power=4), "Last": "F1"}).beats(*PAIR).aftermath()
    )
    field.refuses("flee", who="Foe", to="B1")
    field.refuses("flee", who="Foe", to="E1")
    field.flee(who="Foe", to="D1")
    return field


def test_f39_a_destroyed_unit_may_flee_to_a_free_hex_beside_it():
    field = fugitives()
    assert [field.unit("Foe")[key] for key in ("status", "at", "power")] == ["fleeing", "D1", 0]
    assert "survivors of Foe fled to D1" in field.told("players")


@pytest.mark.parametrize("to", ["C1", "D1"])
def test_f39_fugitives_never_block_or_start_a_combat(to):
    field = fugitives()
    field.end_turn()
    field.move(who="Ours", to=to)
    assert field.next()["combats"] == []


def test_f39_only_a_unit_destroyed_this_turn_may_flee():
    field = (
        Field("......", {"Ours": "B1"}, {"Foe": troops("C1", power=4), "Last": "F1"}).beats(*PAIR).aftermath()
    )
    field.refuses("flee", who="Last", to="E1")
    field.end_turn()
    assert "destroyed" in field.refuses("move", who="Foe", to="D1")
    field.aftermath().refuses("flee", who="Foe", to="D1")


@pytest.mark.parametrize("order", [1, -1])
def test_f38_a_unit_takes_one_step_in_the_aftermath_be_it_back_or_forward(order):
    field = between({"abilities": "overrun"}, left={"power": 4})
    field.beats("Ours", "Left").beats("Right", "Ours").aftermath()
    (first, to), (second, then) = [("retreat", "A2"), ("overrun", "A1")][::order]
    assert field.accepts(first, who="Ours", to=to)
    assert "may not" in field.refuses(second, who="Ours", to=then)
