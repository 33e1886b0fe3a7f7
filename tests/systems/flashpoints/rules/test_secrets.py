"""F4, and what else the players are not told."""

import pytest

from tests.systems.flashpoints.field import Field, troops


def ambush(at="E1", **more):
    red = {"Foe": "H1", "Lurkers": troops(at, "archers", hidden=True)}
    return Field("........", {"Ours": "A1"}, red, party={"Ash": {"at": "B1", "load": "mounted"}}, **more)


def is_known(field):
    return "Lurkers" in str(field.view("players"))


def test_a_hidden_unit_leaves_no_trace_whatever_it_does():
    field = ambush("F1")
    before = field.view("players")
    field.move(who="Lurkers", to="D1")
    field.set_unit(who="Lurkers", power=12, orders="hold")
    field.modify(who="Lurkers", by=2)
    field.add_unit(name="More lurkers", side="Red", type="cavalry", at="G1", hidden=True)
    assert field.view("players") == before
    assert (before["sides"][1]["power"], field.view()["sides"][1]["power"]) == (6, 24)


def test_a_hidden_unit_is_known_once_it_enters_a_melee():
    field = ambush("D1")
    field.move(who="Lurkers", to="B1")
    assert not is_known(field)
    assert is_known(field.go_to("party_movement"))


def test_a_hidden_unit_is_known_once_it_shoots():
    field = ambush("C1")
    field.shoot(who="Lurkers", target="Ours")
    assert not is_known(field)
    assert is_known(field.go_to("party_movement"))


@pytest.mark.parametrize(
    ("at", "to", "found"), [("E1", "E1", True), ("E1", "D1", True), ("E1", "C1", False), ("D1", "F1", False)]
)
def test_a_hidden_unit_is_known_once_a_pc_ends_a_move_on_or_beside_it(at, to, found):
    field = ambush(at).go_to("party_movement")
    field.move(who="Ash", to=to)
    assert is_known(field) is found


def test_the_gm_may_show_a_unit_and_hide_it_again():
    field = ambush()
    field.set_unit(who="Lurkers", hidden=False, at="F1")
    assert field.told("players") == "Lurkers came into view at F1."
    field.set_unit(who="Lurkers", hidden=True)
    assert [unit["name"] for unit in field.view("players")["units"]] == ["Ours", "Foe"]


def test_a_unit_cannot_be_hidden_in_the_middle_of_its_combat():
    assert "plain sight" in ambush("B1").go_to("scenes").refuses("set_unit", who="Lurkers", hidden=True)


def test_a_side_whose_units_are_all_hidden_is_unknown():
    assert "Gold" not in str(
        ambush(gold={"Third": troops("G1", hidden=True)}, sides={"Gold": {"allies": "Red"}}).view("players")
    )


def test_players_are_not_told_a_secret_aim_even_when_it_ends_the_battle():
    field = ambush(wins=[{"side": "Blue", "destroys": "Lurkers"}])
    field.set_unit(who="Lurkers", status="destroyed")
    assert field.end_turn()["winners"] == field.view("players")["winners"] == ["Blue"]
    assert not is_known(field)
