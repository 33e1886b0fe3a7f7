"""The GM outranks the rules, at any moment."""

import pytest

from tests.systems.flashpoints.field import Field, troops

PAIR = ["Ours", "Foe"]


def melee(**more):
    return Field("....~..", {"Ours": "B1"}, {"Foe": "C1", "Far": "G1"}, party={"Ash": "B1"}, **more)


def test_all_about_a_unit_can_be_set_and_the_log_says_so():
    field, changes = (
        melee(),
        {"side": "Red", "at": "E1", "power": 9, "speed": 5, "abilities": ["Flying"], "orders": "hold"},
    )
    line = field.set_unit(who="Ours", **changes)["log"][-1]
    assert changes.items() <= field.unit("Ours").items()
    assert line["override"] and "from Power 6 to 9" in line["text"]
    assert "from Power 6 to 9" in field.told("players") and "hold" not in field.told("players")


@pytest.mark.parametrize(
    ("changes", "why"),
    [
        ({"at": "C1"}, "C1 is held by Foe"),
        ({"at": "H1"}, "off the map"),
        ({"power": 2}, "at least 4"),
        ({"side": "Green"}, "no side"),
        ({"abilities": "flyng"}, "'flying'"),
        ({"status": "destroyed", "power": 6}, "no Power"),
    ],
)
def test_not_even_the_gm_can_make_an_impossible_unit(changes, why):
    assert why in melee().refuses("set_unit", who="Ours", **changes)


def test_a_unit_that_fell_this_turn_comes_back_where_it_fell_and_an_older_loss_needs_a_hex():
    field = melee()
    field.set_unit(who="Foe", power=4)
    field.beats(*PAIR).aftermath().set_unit(who="Foe", status="fighting")
    assert [field.unit("Foe")[key] for key in ("at", "power", "fell_at")] == ["C1", 4, None]
    field.undo()
    field.end_turn()
    assert "which hex" in field.refuses("set_unit", who="Foe", power=8)
    assert field.accepts("set_unit", who="Foe", power=8, at="D1")


@pytest.mark.parametrize(
    "change", [{"side": "Blue"}, {"at": "D1"}, {"status": "fleeing"}, {"status": "destroyed"}]
)
def test_a_combat_is_called_off_when_its_cause_is_gone_even_in_the_middle_of_its_scene(change):
    field = melee().go_to("scenes")
    field.join(combat=PAIR)
    assert field.set_unit(who="Foe", **change)["combats"] == []
    assert field.aftermath().power("Ours") == [6]


def test_a_power_given_to_a_fleeing_unit_is_refused_and_not_dropped():
    assert "no Power" in melee().refuses("set_unit", who="Foe", status="fleeing", power=8)


def test_reinforcements_fight_at_once_unless_the_fighting_is_done():
    for phase, combats in (("scenes", 2), ("aftermath", 1)):
        field = melee().go_to(phase)
        view = field.add_unit(name="Riders", side="red", type="cavalry", at="A1")
        assert (len(view["combats"]), field.unit("Riders")["speed"]) == (combats, 3)
    assert "already a unit" in field.refuses("add_unit", name="riders", side="Red", type="cavalry", at="D1")
    assert "has no type" in field.refuses("add_unit", name="Mob", side="Red", at="D1")


@pytest.mark.parametrize("phase", ["party_movement", "combat", "aftermath"])
@pytest.mark.parametrize("resolution", ["simultaneous", "sequential"])
def test_units_can_be_changed_after_the_battle_is_called(phase, resolution):
    field = melee(house_rules={"resolution": resolution}).go_to(phase)
    field.call()
    field.set_unit(who="Foe", status="destroyed")
    assert field.play_on()["turn"] == 2


def test_under_sequential_an_override_does_not_bring_back_a_combat_that_has_landed():
    field = melee(house_rules={"resolution": "sequential"}).beats(*PAIR)
    field.set_unit(who="Foe", power=10)
    assert "have been taken" in field.refuses("decide", combat=PAIR, winner="Foe")
    assert field.aftermath().power(*PAIR) == [6, 10]


def test_a_pc_can_be_unhorsed_downed_moved_or_taken_off_the_map():
    field = melee().go_to("party_movement")
    pc = field.set_pc(who="Ash", load="morbid", at="E1", abilities="riverwalk", down=True)["party"][0]
    assert (pc["speed"], pc["at"], pc["abilities"]) == (1, "E1", ["Riverwalk"])
    assert "is down" in field.refuses("move", who="Ash", to="D1")
    field.set_pc(who="Ash", down=False, at="none")
    assert "not on the map" in field.refuses("move", who="Ash", to="D1")


def test_a_pc_who_is_down_cannot_join_and_a_latecomer_can():
    field = melee().go_to("party_movement")
    field.set_pc(who="Ash", down=True)
    assert "is down" in field.go_to("scenes").refuses("join", who="Ash", combat=PAIR)
    field.add_pc(name="Bryn", at="C1")
    assert field.combat(audience="players")["scene"]
    assert field.join(combat=PAIR)["combats"][0]["joined"] == ["Bryn"]
    assert "already a PC" in field.refuses("add_pc", name="bryn")


@pytest.mark.parametrize("terrain", ["=", "bridge", "Ford"])
def test_terrain_can_be_changed_by_symbol_or_name(terrain):
    field = melee()
    field.refuses("move", who="Foe", to="E1")
    field.set_terrain(at="E1", terrain=terrain)
    assert field.accepts("move", who="Foe", to="E1")
    assert "Move Foe off" in field.refuses("set_terrain", at="E1", terrain="x")


def test_a_good_speech_adds_to_a_die_in_one_combat_or_all_for_this_turn():
    field = Field("...", {"Ours": troops("B1", power=20)}, {"Left": "A1", "Right": "C1"})
    field.modify(who="Ours", by=2, reason="a good speech")
    field.go_to("scenes").modify(who="Ours", by=-1, combat=["Left", "Ours"])
    assert (field.dice("Left"), field.dice("Right")) == ([21, 6], [22, 6])
    assert field.combat("Right")["reasons"][0] == "Power 20, +2 a good speech"
    field.ties("Ours", "Left").ties("Ours", "Right")
    assert "No die is left" in field.refuses("modify", who="Ours", by=2, combat=["Left", "Ours"])
    field.end_turn()
    assert field.dice("Left") == [20, 6]


@pytest.mark.parametrize(("winner", "powers"), [("Foe", [4, 6]), (None, [6, 6])])
def test_the_gm_may_say_who_won_even_over_the_dice(winner, powers):
    field = melee().beats(*PAIR)
    assert "must be" in field.refuses("decide", combat=PAIR, winner="Far")
    field.decide(combat=PAIR, winner=winner)
    assert field.aftermath().power(*PAIR) == powers


def test_the_rules_can_be_changed_in_play_and_the_others_stay():
    field = melee(house_rules={"ties": "both_lose", "largest_die": 4})
    field.set_rules(largest_die="none", turn_limit=1)
    assert field.dice() == [6, 6]
    assert field.ties(*PAIR).end_turn()["winners"] == []
    assert field.power(*PAIR) == [4, 4]


def test_changing_to_sequential_in_mid_turn_lands_each_loss_once():
    field = Field("...", {"Ours": troops("B1", power=10)}, {"Left": "A1", "Right": "C1"}).beats(
        "Left", "Ours"
    )
    field.set_rules(resolution="sequential")
    assert field.beats("Right", "Ours").aftermath().power("Ours") == [6]
