"""Flashpoints that have a unit or a place, come up once, or are kept to melees."""

import pytest

from tests.systems.flashpoints.field import Field, troops


def scenes(field):
    combats = field.go_to("party_movement", unless_past=True).view()["combats"]
    return [each["scene"]["name"] for each in combats]


def finish_turn(field, played=None):
    combats = field.go_to("scenes").view()["combats"]
    for each in combats:
        if each["scene"]["name"] == played:
            field.set_pc(who="Ash", at=each["flashpoint_at"][0])
            field.join(combat=each["units"])
            field.scene(combat=each["units"], result="success")
        else:
            field.decide(combat=each["units"])
    field.end_turn()


def melees(table, **more):
    blue, red = (
        {"Left": "A1", "Right": "C1", "Far": "F1"},
        {"Giant": troops("B1", power=30), "Foe": troops("G1", power=30)},
    )
    return Field("........", blue, red, party={"Ash": "D1"}, flashpoints=table, **more)


@pytest.mark.parametrize("place", [{"with": "giant"}, {"at": ["B1", "H1"]}], ids=str)
@pytest.mark.parametrize("sides", [None, {"Red": {"flashpoints": ["Brawl"]}}], ids=["shared", "own"])
def test_it_goes_to_one_of_its_combats_in_each_turn_until_it_is_played(place, sides):
    field = melees(
        [{"name": "Ram", **place}, "Brawl"], sides=sides, house_rules={"flashpoints_persist": True}
    )
    for played in (None, None, "Ram"):
        assert scenes(field) == ["Ram", "Brawl", "Brawl"]
        finish_turn(field, played)
    assert scenes(field) == ["Brawl"] * 3


def test_a_row_that_comes_once_is_dealt_to_one_combat_and_then_stock_rows_stand_in():
    field = melees([{"name": "Duel", "once": True}])
    assert scenes(field).count("Duel") == 1
    finish_turn(field, "Duel")
    assert "Duel" not in scenes(field)


def test_a_row_for_melees_is_never_dealt_to_shooting():
    for seed in range(8):
        table = [{"name": "Giant", "combat": "melee"}, "Arrows"]
        field = Field("...", {"Bows": troops("A1", "archers")}, {"Foe": "C1"}, flashpoints=table, seed=seed)
        field.volley()
        assert scenes(field) == ["Arrows"]
