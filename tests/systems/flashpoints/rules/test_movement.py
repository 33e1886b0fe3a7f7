import pytest

from tests.systems.flashpoints.field import Field, troops

FAR = {"Foe": "J1"}


def farthest(row, unit, **more):
    """How far along a row a unit at A1 can go."""
    field, reached = Field(row, {"Ours": unit}, FAR, **more), "A1"
    for column in "BCDEFGHI":
        if field.accepts("move", who="Ours", to=f"{column}1"):
            reached = field.unit("Ours")["at"]
            field.undo()
    return reached


@pytest.mark.parametrize(
    ("speed", "to"), [("slow", "B1"), ("standard", "C1"), ("fast", "D1"), (0, "A1"), (5, "F1")]
)
def test_f5_speed_is_hexes_per_turn(speed, to):
    assert farthest("..........", troops("A1", speed=speed)) == to


def test_f9_a_charge_goes_one_hex_farther_only_if_the_whole_move_is_straight():
    field = Field(". . . . . .\n" * 3, {"Riders": troops("A1", "cavalry")}, {"Foe": "F3"})
    assert "4 in a straight line" in field.refuses("move", who="Riders", to="D2")
    assert field.accepts("move", who="Riders", to="E1")


@pytest.mark.parametrize("obstacle", "f#")
def test_f9_a_charge_does_not_swerve_round_what_is_in_its_way(obstacle):
    field = Field(f". . {obstacle} . . .\n. . . . . .", {"Riders": troops("A1", "cavalry")}, {"Foe": "F2"})
    assert "at C1" in field.refuses("move", who="Riders", to="E1")


@pytest.mark.parametrize(
    ("row", "abilities", "to"),
    [
        pytest.param(".~........", [], "A1", id="f21_a_river_is_impassable"),
        pytest.param(".=........", [], "D1", id="f21_a_bridge_is_not"),
        pytest.param(".o........", [], "D1", id="f21_nor_is_a_ford"),
        pytest.param(".#........", [], "A1", id="f21_a_wall_is_impassable"),
        pytest.param(".s........", [], "A1", id="f21_so_is_the_sea"),
        pytest.param(".#........", ["riverwalk"], "A1", id="f21_riverwalk_does_not_help_with_walls"),
        pytest.param(".c........", ["riverwalk"], "A1", id="f21_nor_with_cliffs"),
        pytest.param(".~s~......", ["riverwalk"], "D1", id="f10_riverwalk_crosses_water_and_may_stop_there"),
        pytest.param(".f........", [], "B1", id="f20_forest_ends_a_move"),
        pytest.param("..m.......", [], "C1", id="f20_marsh_ends_a_move"),
        pytest.param("f.........", [], "D1", id="f20_leaving_is_free"),
        pytest.param(".h^.......", [], "D1", id="hills_do_not_slow"),
        pytest.param(".ff.......", ["treestride"], "D1", id="f15_treestride_is_not_slowed_by_forest"),
        pytest.param(".m........", ["treestride"], "B1", id="f15_but_is_by_marsh"),
        pytest.param(".~##......", ["flying"], "D1", id="f16_flying_is_not_blocked_and_may_stop_there"),
        pytest.param(".f........", ["flying"], "B1", id="f16_but_is_slowed"),
        pytest.param(".x........", ["flying"], "A1", id="nothing_crosses_a_hole"),
    ],
)
def test_terrain(row, abilities, to):
    legend = {"o": "ford", "s": "sea", "c": "cliff"}
    assert farthest(row, troops("A1", speed=3, abilities=abilities), map={"legend": legend}) == to


def test_f22_a_unit_moves_once_a_turn():
    field = Field("..........", {"Ours": "A1"}, FAR)
    field.move(who="Ours", to="B1")
    assert "already moved" in field.refuses("move", who="Ours", to="C1")
    field.end_turn()
    assert field.accepts("move", who="Ours", to="C1")


def test_f22_a_unit_passes_through_friends_and_allies_but_never_shares_their_hex():
    armies = {"Ours": troops("A1", speed=3), "Friend": "B1"}, FAR
    field = Field("..........", *armies, gold={"Ally": "C1"}, sides={"Gold": {"allies": "Blue"}})
    assert "B1 is held by Friend" in field.refuses("move", who="Ours", to="B1")
    assert field.accepts("move", who="Ours", to="D1")


@pytest.mark.parametrize("kind", ["foot", "dragon"])
def test_f22_f16_not_even_a_flier_passes_through_an_enemy(kind):
    field = Field("....", {"Ours": troops("A1", kind)}, {"Foe": "B1"})
    assert "Foe at B1 bars the way" in field.refuses("move", who="Ours", to="C1")


@pytest.mark.parametrize("zones", [False, True])
def test_f23_only_zones_of_control_end_a_move_beside_an_enemy(zones):
    field = Field(
        "....\n#.##", {"Ours": troops("A1", speed=3)}, {"Foe": "B2"}, house_rules={"zones_of_control": zones}
    )
    assert field.accepts("move", who="Ours", to="D1") is not zones


@pytest.mark.parametrize("zones", [False, True])
def test_f23_anyone_may_leave_a_melee(zones):
    field = Field("....", {"Ours": "C1"}, {"Foe": "D1"}, house_rules={"zones_of_control": zones})
    assert field.accepts("move", who="Ours", to="A1")


@pytest.mark.parametrize(
    ("to", "why"),
    [
        ("B1", "The river at B1 stops Ours: they need a bridge"),
        ("K1", "off the map"),
        ("C1", "hole"),
        ("A1", "already at"),
        ("F1", "5 hexes away"),
        ("there", "not a hex"),
    ],
)
def test_a_refused_move_says_why(to, why):
    assert why in Field(".~x.......", {"Ours": "A1"}, FAR).refuses("move", who="Ours", to=to)


@pytest.mark.parametrize("to", ["C1", "c1", "0301", 301])
def test_a_hex_and_a_name_are_understood_however_they_are_typed(to):
    field = Field("..........", {"Town Pikes": "A1"}, FAR)
    field.move(who="town  PIKES", to=to)
    assert field.unit("Town Pikes")["at"] == "C1"


@pytest.mark.parametrize(
    ("load", "to", "too_far"),
    [("mounted", "E1", "F1"), ("light", "D1", "E1"), ("encumbered", "C1", "D1"), ("morbid", "B1", "C1")],
)
def test_f28_a_pc_moves_once_as_far_as_their_load_allows(load, to, too_far):
    field = Field("..........", {"Ours": "H1"}, FAR, party={"Ash": {"at": "A1", "load": load}}).go_to(
        "party_movement"
    )
    field.refuses("move", who="Ash", to=too_far)
    field.move(who="Ash", to=to)
    assert field.places()["Ash"] == to
    assert "already moved" in field.refuses("move", who="Ash", to="A1")


def test_f28_terrain_binds_pcs_unless_they_have_an_ability():
    party = {"Ash": "A1", "Eel": {"at": "A1", "abilities": "riverwalk"}}
    field = Field(".~f.......", {"Ours": "H1"}, FAR, party=party).go_to("party_movement")
    assert "river" in field.refuses("move", who="Ash", to="C1")
    assert "forest" in field.refuses("move", who="Eel", to="D1")
    assert field.accepts("move", who="Eel", to="C1")


def test_f28_units_do_not_block_pcs_and_pcs_share_hexes():
    party, rules = {"Ash": "A1", "Bryn": "D1"}, {"zones_of_control": True}
    field = Field("....", {"Ours": "D1"}, {"Foe": "B1"}, party=party, house_rules=rules).go_to(
        "party_movement"
    )
    assert field.accepts("move", who="Ash", to="D1")


def test_the_phase_tells_a_pc_from_a_unit_of_the_same_name():
    field = Field("..........", {"Knight": "A1"}, FAR, party={"Knight": "A1"})
    field.move(who="Knight", to="B1")
    view = field.go_to("party_movement").move(who="Knight", to="D1")
    assert (view["units"][0]["at"], view["party"][0]["at"]) == ("B1", "D1")


def test_the_party_goes_to_a_hex_together_each_as_far_as_they_can():
    party = {"Ash": {"at": "A1", "load": "mounted"}, "Bryn": {"at": "A1", "load": "encumbered"}, "Cole": {}}
    field = Field("..........", {"Ours": "H1"}, FAR, party=party).go_to("party_movement")
    assert [pc["at"] for pc in field.move_party(to="D1")["party"]] == ["D1", "C1", None]
    assert "Nobody" in field.refuses("move_party", to="E1")
    field.undo()
    assert [pc["at"] for pc in field.move_party(to="D1", who="Bryn")["party"]] == ["A1", "C1", None]


def test_each_pc_of_the_party_goes_from_their_own_hex_by_their_own_abilities():
    party = {"Ash": {"at": "A1"}, "Bryn": {"at": "A1", "abilities": ["treestride"]}, "Cole": {"at": "B1"}}
    field = Field(".f........", {"Ours": "H1"}, FAR, party=party).go_to("party_movement")
    assert [pc["at"] for pc in field.move_party(to="G1")["party"]] == ["B1", "D1", "E1"]


def test_a_side_marches_in_its_lanes_with_the_foremost_first():
    field = Field("..........\n" * 2, {"Rear": "A1", "Van": "C1", "Wing": troops("A2", speed=3)}, FAR)
    field.march(side="Blue", direction="east")
    assert field.places() == {"Rear": "C1", "Van": "E1", "Wing": "D2", "Foe": "J1"}
    assert "None of them" in field.refuses("march", side="Blue", direction="east")


def test_chosen_units_march_no_farther_than_they_are_told():
    field = Field("..........", {"Rear": "A1", "Van": "E1"}, FAR)
    field.march(who=["Van"], direction="west", hexes=1)
    assert field.places() == {"Rear": "A1", "Van": "D1", "Foe": "J1"}
    assert "Say who" in field.refuses("march", direction="west")


def test_a_march_halts_on_meeting_the_enemy_and_does_not_walk_out_past_them():
    field = Field(".....\n#.###", {"Ours": troops("A1", speed=3)}, {"Foe": troops("B2", power=20)})
    field.march(side="Blue", direction="east")
    assert field.unit("Ours")["at"] == "B1"
    field.end_turn()
    field.refuses("march", side="Blue", direction="east")
