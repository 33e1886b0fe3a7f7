import pytest

from tests.systems.flashpoints.field import Field, troops

PAIR = ["Ours", "Foe"]
TABLE = [
    "Enemy Champion",
    "Defend the Breach",
    "Enemy Leader",
    "Morale Shaken",
    "Unexpected Tactics",
    "Push the Advantage",
    "Capture the Standard",
    "Mark a Target",
    "Recon Mission",
    "Elite Guard",
]


def melee(party=None, ours=None, foe=None, **more):
    """Two units that can last many turns, and a party beside them."""
    ours, foe = troops("B1", **{"power": 100, **(ours or {})}), troops("C1", **{"power": 100, **(foe or {})})
    return Field("....", {"Ours": ours}, {"Foe": foe}, party=party or {"Ash": "B1", "Bryn": "C1"}, **more)


def scenes_over(field, turns, *, played=False):
    names = []
    for _ in range(turns):
        names.append(field.go_to("scenes").combat()["scene"]["name"])
        if played:
            field.join(combat=PAIR)
            field.scene(combat=PAIR, result="success")
        field.end_turn()
    return names


def test_f40_the_stock_table_has_ten_scenes_each_ready_to_run():
    field = melee().go_to("scenes")
    scenes = [field.pick_scene(combat=PAIR, row=row)["combats"][0]["scene"] for row in range(1, 11)]
    assert [scene["name"] for scene in scenes] == TABLE
    assert all(scene[part] for scene in scenes for part in ("hook", "goal", "success", "failure", "notes"))
    field.refuses("pick_scene", combat=PAIR, row=11)


def test_f25_f27_a_melee_rolls_a_new_flashpoint_each_turn_on_a_d10():
    assert set(scenes_over(melee(), 39)) == set(TABLE)


def test_f27_a_persisting_flashpoint_stays_until_it_is_played():
    field = melee(house_rules={"flashpoints_persist": True})
    assert len(set(scenes_over(field, 6))) == 1
    assert len(set(scenes_over(field, 6, played=True))) > 1


def test_repeats_can_be_avoided_until_all_have_been_played():
    names = scenes_over(melee(house_rules={"avoid_repeats": True}), 11, played=True)
    assert sorted(names[:10]) == sorted(TABLE)


def test_a_reroll_gives_another_flashpoint():
    field = melee(flashpoints=["Fire", "Flood"]).go_to("party_movement")
    names = [field.pick_scene(combat=PAIR)["combats"][0]["scene"]["name"] for _ in range(4)]
    assert names[0] == names[2] != names[1] == names[3]


def test_f40_each_enemy_may_have_a_table_of_its_own_or_dress_the_common_one():
    sides = {
        "Red": {"flashpoints": ["Wolves"]},
        "Gold": {"dressing": [{"name": "fire", "title": "Dragon fire"}]},
    }
    armies = {"Ours": "B1"}, {"Foe": "A1"}
    field = Field(
        "...", *armies, gold={"Third": "C1"}, sides=sides, flashpoints=[{"name": "Fire", "goal": "Douse it."}]
    )
    scenes = [combat["scene"] for combat in field.next()["combats"]]
    assert {(scene["name"], scene["goal"]) for scene in scenes} == {
        ("Wolves", ""),
        ("Dragon fire", "Douse it."),
    }


def test_a_scene_that_is_dressed_at_the_table_is_used_again():
    field = melee(flashpoints=[{"name": "Fire", "goal": "Douse it."}])
    field.dress(side="Red", row=1, title="The burning mill", rounds=3)
    field.end_turn()
    scene = field.go_to("scenes").combat()["scene"]
    assert (scene["name"], scene["goal"], scene["rounds"]) == ("The burning mill", "Douse it.", 3)
    assert "no row 2" in field.refuses("dress", side="Red", row=2, title="Flood")


@pytest.mark.parametrize("to", ["B1", "C1"])
def test_f29_players_learn_a_flashpoint_when_a_pc_reaches_either_units_hex(to):
    field = melee({"Ash": "A1"}, flashpoints=[{"name": "Fire", "notes": "A trap."}]).go_to("party_movement")
    assert field.combat(audience="players")["scene"] is None
    assert "Fire" not in str(field.view("players"))
    field.move(who="Ash", to=to)
    assert field.combat(audience="players")["scene"]["name"] == "Fire"
    assert "A trap" not in str(field.view("players"))


def test_f29_a_pc_who_only_passes_through_learns_nothing_and_cannot_join():
    field = melee({"Ash": "A1"}).go_to("party_movement")
    field.move(who="Ash", to="D1")
    assert field.go_to("scenes").combat(audience="players")["scene"] is None
    assert "has not reached" in field.refuses("join", who="Ash", combat=PAIR)


def test_f29_a_pc_joins_one_flashpoint_a_turn():
    field = Field("...", {"Ours": "B1"}, {"Left": "A1", "Right": "C1"}, party={"Ash": "B1"}).go_to("scenes")
    field.join(who="Ash", combat=["Left", "Ours"])
    field.scene(combat=["Ours", "Left"], result="success")
    assert "already joined" in field.refuses("join", who="Ash", combat=["Ours", "Right"])


def test_f29_a_pc_may_decline_and_then_the_combat_is_rolled():
    field = melee({"Ash": "B1"}).go_to("scenes")
    field.decline(who="Ash", combat=PAIR)
    assert "No PC" in field.refuses("join", combat=PAIR)
    assert "No PC has joined" in field.refuses("scene", combat=PAIR, result="success")
    assert field.aftermath().combat()["result"]["by"] == "dice"


def test_f29_a_scene_fails_when_the_last_pc_leaves_it():
    field = melee().go_to("scenes")
    field.join(combat=PAIR)
    assert field.decline(who="Ash", combat=PAIR)["combats"][0]["result"] is None
    field.decline(who="Bryn", combat=PAIR)
    assert field.aftermath().power(*PAIR) == [98, 100]


def test_f29_where_neither_unit_is_the_partys_the_pcs_say_whom_they_help():
    field = Field(
        ".....", {"Ours": "A1"}, {"Foe": "D1"}, gold={"Third": "E1"}, party={"Ash": "D1", "Bryn": "E1"}
    )
    pair = ["Foe", "Third"]
    assert "Say whom" in field.go_to("scenes").refuses("join", who="Ash", combat=pair)
    field.join(who="Ash", combat=pair, helping="Third")
    assert "one aim" in field.refuses("join", who="Bryn", combat=pair, helping="Foe")
    field.scene(combat=pair, result="success")
    assert field.aftermath().power(*pair) == [4, 6]


def test_f4_the_pcs_help_the_allies_of_their_side():
    more = {"gold": {"Ally": "E1"}, "sides": {"Gold": {"allies": "Blue"}}, "party": {"Ash": "D1"}}
    field = Field(".....", {"Ours": "A1"}, {"Foe": "D1"}, **more).go_to("scenes")
    assert field.join(who="Ash", combat=["Foe", "Ally"])["combats"][0]["helping"] == "Ally"


@pytest.mark.parametrize(("pcs", "warned"), [(1, True), (2, False), (8, False), (9, True)])
def test_f30_the_gm_is_told_when_a_scene_has_too_few_or_too_many(pcs, warned):
    field = melee({f"PC {n}": "B1" for n in range(pcs)}).go_to("scenes")
    assert bool(field.join(combat=PAIR)["combats"][0]["warning"]) is warned


@pytest.mark.parametrize(("result", "powers"), [("success", [102, 98]), ("failure", [96, 100])])
def test_f31_the_scene_decides_the_combat_as_an_ordinary_win(result, powers):
    units = {"abilities": "raise_dead"}, {"abilities": "devastate"}
    field = melee(None, *units, house_rules={"raise_dead_on": "win"}).go_to("scenes")
    field.join(who="Bryn", combat=PAIR)
    scene = field.scene(combat=PAIR[::-1], result=result)["combats"][0]["scene"]
    assert field.combat(audience="players")["scene"]["outcome"] == scene[result]
    assert "already has its result" in field.go_to("combat").refuses("roll", combat=PAIR)
    assert field.aftermath().power(*PAIR) == powers


def test_f37_under_sequential_a_scenes_result_lands_at_once():
    field = melee(house_rules={"resolution": "sequential"}).go_to("scenes")
    field.join(combat=PAIR)
    field.scene(combat=PAIR, result="success")
    assert field.power("Foe") == [98]


@pytest.mark.parametrize(
    ("on", "power", "label"),
    [(False, 102, None), (True, 102, "easier"), (True, 100, "even"), (True, 96, "much harder")],
)
def test_f32_a_scene_can_be_labelled_by_the_gap_between_the_dice(on, power, label):
    field = melee(ours={"power": power}, house_rules={"scene_difficulty": on}).go_to("scenes")
    assert field.combat()["scene"]["difficulty"] == label


def test_a_scene_counts_its_rounds():
    field = melee().go_to("scenes")
    counts = [
        field.count_round(combat=PAIR, **given)["combats"][0]["scene"]["round"]
        for given in ({}, {}, {"round": 5})
    ]
    assert counts == [1, 2, 5]


def test_a_title_that_ends_in_a_stop_gets_no_second_one_in_the_log():
    field = melee(flashpoints=[{"name": "Who Goes There?"}]).go_to("scenes")
    lines = [each["text"] for each in field.decline(combat=PAIR, who="Ash")["log"]]
    assert [line[-6:] for line in lines if "There" in line] == ["There?"] * 3
