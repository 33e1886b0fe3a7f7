import pytest

from tests.systems.flashpoints.field import Field, troops

BOWS = {"Bows": troops("A1", "archers")}


def shot_at(kind="foot", grid="...", **more):
    field = Field(grid, BOWS, {"Foe": troops("C1", kind)}, **more)
    field.shoot(who="Bows", target="Foe")
    return field


def test_f12_shooting_is_optional():
    assert Field("...", BOWS, {"Foe": "C1"}).go_to("combat").combats() == []


def test_f12_a_shot_uses_the_full_die_and_needs_no_line_of_sight():
    field = shot_at(grid=".#.")
    assert field.dice() == [6, 6]
    assert field.beats("Bows", "Foe").aftermath().power("Foe") == [4]


def test_f19_high_ground_counts_in_shooting_for_either_unit():
    assert (shot_at(grid="h..").dice(), shot_at(grid="..h").dice()) == ([8, 6], [6, 8])


def test_f12_a_shooter_that_is_beaten_from_afar_loses_nothing_and_does_not_retreat():
    field = shot_at("dragon").beats("Foe", "Bows").aftermath()
    assert field.power("Bows", "Foe") == [6, 10]
    assert "may not retreat" in field.refuses("retreat", who="Bows", to="B1")


def test_f12_a_ranged_target_shoots_back():
    field = shot_at("archers").beats("Foe", "Bows").aftermath()
    assert field.power("Bows") == [4]
    assert field.accepts("retreat", who="Bows", to="B1")


def test_f12_two_shooters_who_aim_at_each_other_share_one_combat():
    field = shot_at("archers")
    field.shoot(who="Foe", target="Bows")
    assert field.go_to("combat").combats() == [["Bows", "Foe"]]


def test_f18_a_longer_range_is_safe_from_a_shorter():
    gun = {"Gun": troops("A1", abilities="cannon")}
    field = Field("....", gun, {"Foe": troops("D1", "archers")}, abilities=[{"name": "Cannon", "range": 3}])
    field.shoot(who="Gun", target="Foe")
    assert field.beats("Foe", "Gun").aftermath().power("Gun") == [6]


def test_f34_when_both_lose_a_tie_a_safe_shooter_is_still_safe():
    field = shot_at(house_rules={"ties": "both_lose"})
    assert field.ties("Bows", "Foe").aftermath().power("Bows", "Foe") == [6, 4]


@pytest.mark.parametrize(
    ("who", "target", "why"),
    [
        ("Bows", "Far", "3 hexes to"),
        ("Bows", "Friend", "not enemies"),
        ("Friend", "Far", "cannot shoot"),
        ("Pinned", "Near", "with Far next to them"),
    ],
)
def test_f12_a_shot_is_at_an_enemy_in_range_by_an_archer_with_none_adjacent(who, target, why):
    blue = {**BOWS, "Friend": "B1", "Pinned": troops("E1", "archers")}
    assert why in Field(".....", blue, {"Near": "C1", "Far": "D1"}).refuses("shoot", who=who, target=target)


def test_f12_a_unit_has_one_target_which_it_may_change_or_give_up():
    field = Field(".....", {"Bows": troops("C1", "archers")}, {"West": "A1", "East": "E1"})
    field.shoot(who="Bows", target="West")
    field.shoot(who="Bows", target="East")
    assert field.go_to("party_movement").combats() == [["Bows", "East"]]
    field.undo()
    field.shoot(who="Bows", target=None)
    assert field.go_to("party_movement").combats() == []


@pytest.mark.parametrize(("to", "kinds"), [("D1", []), ("B1", ["melee"])])
def test_f12_a_shot_lapses_if_its_target_leaves_the_range_or_closes(to, kinds):
    field = shot_at(grid="....")
    field.move(who="Foe", to=to)
    assert field.unit("Bows")["target"] is None
    assert [each["kind"] for each in field.next()["combats"]] == kinds


def test_a_spoilt_shot_stays_spoilt_when_what_spoilt_it_is_gone():
    field = Field("....", {"Bows": troops("B1", "archers")}, {"Foe": "D1", "Raider": troops("A1", speed=1)})
    field.set_unit(who="Raider", status="destroyed")
    field.shoot(who="Bows", target="Foe")
    field.set_unit(who="Raider", status="fighting", at="A1")
    field.next()
    assert field.set_unit(who="Raider", status="destroyed")["combats"] == []


def test_an_aim_lasts_one_turn():
    field = shot_at("dragon")
    field.end_turn()
    assert field.next()["combats"] == []


def test_a_volley_aims_each_archer_at_the_weakest_enemy_that_it_can_see():
    red = {"Strong": troops("A1", power=8), "Weak": "E1", "Unseen": troops("C3", power=4, hidden=True)}
    field = Field(".....\n" * 3, {"Bows": troops("C1", "archers")}, red)
    field.volley()
    assert field.unit("Bows")["target"] == "Weak"
    field.refuses("volley")


@pytest.mark.parametrize(("kind", "hexes"), [("foot", ["C1"]), ("archers", ["A1", "C1"])])
def test_f26_a_shots_flashpoint_is_on_the_hex_of_a_unit_that_is_being_shot_at(kind, hexes):
    field = shot_at(kind, party={"Ash": "A1"}).go_to("scenes")
    assert field.combat()["flashpoint_at"] == hexes
    assert field.accepts("join", who="Ash", combat=["Bows", "Foe"]) is ("A1" in hexes)


def test_f26_shooting_can_be_left_without_flashpoints():
    field = shot_at(party={"Ash": "C1"}, house_rules={"ranged_flashpoints": False}).go_to("scenes")
    assert field.combat()["scene"] is None
    assert "no flashpoints" in field.refuses("join", who="Ash", combat=["Bows", "Foe"])
