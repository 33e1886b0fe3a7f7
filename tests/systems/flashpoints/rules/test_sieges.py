"""G1 to G4."""

import pytest

from tests.systems.flashpoints.field import Field, troops

WALLS = {"map": {"legend": {"R": "rampart"}}, "sides": {"Blue": {"garrison": True}}}


def gatehouse(red, blue=None, grid="...#....", **more):
    return Field(grid, {"Gate": troops("D1", "gate"), **(blue or {"Guard": "A1"})}, red, **more)


def test_a_gate_does_no_harm_and_a_ram_breaks_it_into_rubble():
    field = gatehouse({"Ram": troops("E1", "ram")})
    assert field.dice() == [10, 10]
    assert field.beats("Gate", "Ram").aftermath().power("Ram") == [6]
    field.end_turn()
    assert field.beats("Ram", "Gate").aftermath().power("Gate") == [6]
    assert "never moves" in field.refuses("retreat", who="Gate", to="C1")
    field.end_turn()
    assert "never moves" in field.refuses("move", who="Gate", to="C1")
    drawn = field.beats("Ram", "Gate").aftermath().view()["map"]
    assert drawn["legend"][drawn["grid"][0][3]]["name"] == "rubble"
    field.refuses("flee", who="Gate", to="C1")
    field.end_turn()
    field.move(who="Ram", to="D1")


def test_a_structure_is_not_counted_and_does_not_keep_its_side_in_the_battle():
    field = gatehouse({"Foe": "H1"})
    assert [field.view(who)["sides"][0]["power"] for who in ("gm", "players")] == [6, 6]
    field.set_unit(who="Guard", status="destroyed")
    assert field.end_turn()["winners"] == ["Red"]


@pytest.mark.parametrize("zones", [False, True])
def test_friends_pass_through_however_slow_and_enemies_do_not(zones):
    field = gatehouse(
        {"Foe": troops("E1", "dragon")},
        {"Slow": troops("C1", speed=1)},
        grid="...#....\n##......".replace("##......", "###....."),
        house_rules={"zones_of_control": zones},
    )
    field.refuses("move", who="Foe", to="D1")
    field.refuses("move", who="Slow", to="D1")
    field.refuses("move", who="Slow", to="E2")
    field.move(who="Slow", to="D2")


def test_only_a_catapult_shoots_at_a_structure():
    field = gatehouse({"Bows": troops("F1", "archers"), "Engine": troops("H1", "catapult")})
    assert "ordinary shooting" in field.refuses("shoot", who="Bows", target="Gate")
    field.shoot(who="Engine", target="Gate")
    assert field.beats("Engine", "Gate").aftermath().power("Gate") == [8]


def test_a_barricade_and_a_siege_tower_are_lines_of_data():
    field = Field(
        "..R...",
        {"Guard": "A1", "Carts": troops("F1", "barricade")},
        {"Tower": troops("D1", abilities=["Drawbridge"])},
        unit_types=[{"name": "barricade", "power": 6, "speed": 2, "abilities": ["structure"]}],
        abilities=[{"name": "Drawbridge", "crosses": ["rampart"]}],
        **WALLS,
    )
    field.refuses("move", who="Carts", to="E1")
    field.move(who="Tower", to="B1")


@pytest.mark.parametrize(
    ("abilities", "reach"), [([], []), (["ladders"], ["C1"]), (["flying"], ["C1", "B1"])]
)
def test_a_rampart_takes_a_garrison_ladders_or_wings(abilities, reach):
    def can_move(who, to):
        field = Field("..R.....", {"Guard": "A1"}, {"Foe": troops("D1", abilities=abilities)}, **WALLS)
        return field.accepts("move", who=who, to=to)

    assert [to for to in ("C1", "B1") if can_move("Foe", to)] == reach
    assert can_move("Guard", "C1")


def test_there_is_a_melee_at_a_rampart_only_with_an_enemy_who_could_enter_it():
    def at_the_wall(**foe):
        return Field("..R.", {"Bows": troops("C1", "archers")}, {"Foe": troops("D1", **foe)}, **WALLS)

    assert at_the_wall().go_to("party_movement").combats() == []
    assert at_the_wall(abilities=["ladders"]).dice() == [6, 6]
    for shooter, target in [("Bows", "Foe"), ("Foe", "Bows")]:
        field = at_the_wall(abilities=["ranged"])
        field.shoot(who=shooter, target=target)
        assert field.go_to("party_movement").combat()["kind"] == "shooting"
    field = at_the_wall()
    field.shoot(who="Bows", target="Foe")
    assert field.beats("Foe", "Bows").aftermath().power("Bows") == [6]


@pytest.mark.parametrize(("owner", "reach"), [("Blue", ["B1", "C1", "D1"]), ("Red", ["B1"])])
def test_pcs_cross_their_own_ramparts_and_stop_on_an_enemys(owner, reach):
    walls = WALLS | {"sides": {owner: {"garrison": True}}}
    fields = {
        to: Field(".R......", {"Us": "G1"}, {"Foe": "H1"}, party={"Ash": "A1"}, **walls)
        for to in ("B1", "C1", "D1")
    }
    assert [
        to for to, field in fields.items() if field.go_to("party_movement").accepts("move", who="Ash", to=to)
    ] == reach


def test_an_enemys_structure_blocks_pcs_and_their_own_does_not():
    field = gatehouse({"Foe": "H1", "Carts": troops("F1", "gate")}, party={"Ash": "C1", "Bryn": "E1"})
    field.go_to("party_movement").move(who="Ash", to="E1")
    assert "bars the way" in field.refuses("move", who="Bryn", to="G1")
