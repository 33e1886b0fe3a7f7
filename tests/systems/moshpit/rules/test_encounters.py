import pytest

from tests.systems.moshpit.pits import log, meets, past_the_opener, pit, rows


def test_m1_a_rows_dice_are_rolled_when_it_comes_up_and_can_be_typed():
    table = past_the_opener(1, ["2d6 goblins and d4-1 wolves of the 3rd Legion"])
    encounter = table.roll()["encounter"]
    goblins, wolves = (int(word) for word in encounter["text"].split() if word.isdigit())
    assert 2 <= goblins <= 12 and 0 <= wolves <= 3
    assert encounter["name"] == "2d6 goblins and d4-1 wolves of the 3rd Legion"
    assert table.set_numbers(dice=[6, 5, 3])["encounter"]["text"].startswith("11 goblins and 2 wolves")
    assert table.set_numbers(totals=[4, 0])["encounter"]["text"].startswith("4 goblins and 0 wolves")
    assert "d4 has no 5" in table.refuses("set_numbers", dice=[1, 1, 5])
    assert "2d6 cannot come to 13" in table.refuses("set_numbers", totals=[13, 1])
    assert "takes 2 totals" in table.refuses("set_numbers", totals=[7])


def test_m1_a_row_may_span_several_numbers():
    table = past_the_opener(1, rows(Rats={"span": 3}))
    assert [each["name"] for each in table.view()["reach"]] == ["Rats", "Rats", "Rats", "Thugs"]
    assert [row["label"] for row in table.view()["table"][:2]] == ["2–4", "5"]


def test_m3_the_battle_opens_with_a_choice():
    table = pit()
    view = table.view()
    assert (view["phase"], view["round"], view["encounters_left"], view["encounter"]) == (
        "opening",
        0,
        None,
        None,
    )
    assert "Did you mean 'Ogre'?" in table.refuses("open", opener="Orge")
    view = table.open(opener="ogre")
    assert (view["phase"], view["encounter"]["row"], view["encounters_left"]) == ("fighting", None, None)


def test_m4_only_the_opener_sets_the_count():
    table = past_the_opener(3)
    for left in (3, 2, 1):
        assert table.roll()["encounters_left"] == left
        view = table.end_encounter(rounds=7)
    assert (view["phase"], view["encounters_left"], view["round"]) == ("through", 0, 24)


def test_m5_the_next_row_is_a_d4_and_the_rounds_of_the_last_fight():
    table = past_the_opener(3)
    assert table.roll(dice=[2])["encounter"]["row"] == 5
    table.end_encounter(rounds=1)
    assert meets(table, 1) == "Rats"
    table.end_encounter(rounds=40)
    assert table.roll(dice=[1])["encounter"]["row"] == 10


def test_m6_an_event_takes_one_round():
    table = past_the_opener(4, rows(Archers={"event": True}))
    meets(table, 1)
    assert "one round" in table.refuses("next_round")
    view = table.end_encounter(rounds=3)
    assert (view["round"], view["next_modifier"], view["encounters_left"]) == (5, 1, 3)


def test_m7_the_objective_can_be_changed_after_falling_back_from_an_opener():
    table = past_the_opener(3)
    opener = table.new_objective(objective="Save the mill")["openers"][0]["name"]
    table.refuses("new_objective", objective="Run")
    table.open(opener=opener)
    table.end_encounter(rounds=2, how="fell_back")
    view = table.new_objective(objective="Run")
    assert (view["phase"], view["objective"], view["round"]) == ("opening", "Run", 5)


def test_m7_a_new_objective_goes_back_to_the_openers_and_the_clock_runs_on():
    table = past_the_opener(3, deadline=20)
    assert table.view()["gives_up"] == {"cleared": 1, "rounds": 3}
    view = table.new_objective(objective="Save the mill")
    assert (view["phase"], view["round"], view["encounters_left"], view["deadline"]) == (
        "opening",
        3,
        None,
        20,
    )
    table.open(opener="Ogre")
    assert table.end_encounter(rounds=2)["encounters_left"] == 2
    assert "already an opener" in table.refuses("new_objective", objective="Run", openers=["Bats", "bats"])
    view = table.new_objective(objective="Run", openers=["Bats", {"name": "Mud", "road": 1}])
    assert [opener["name"] for opener in view["openers"]] == ["Bats", "Mud"]


def test_m7_a_party_that_is_through_may_press_on_or_die():
    table = past_the_opener(1, deadline=5)
    table.roll()
    assert table.end_encounter(rounds=1)["outcome"]["in_time"]
    view = table.press_on(objective="Get home")
    assert (view["deadline"], view["outcome"]) == (None, None)
    assert view["earlier_objectives"] == [{"objective": "Reach the gate", "reached": True}]
    view = table.call(dead=True)
    assert (view["phase"], view["outcome"]["dead"], view["outcome"]["through"]) == ("over", True, False)


@pytest.mark.parametrize(
    ("how", "left"), [("defeated", 2), ("evaded", 2), ("parleyed", 2), ("captured", 2), ("fell_back", 3)]
)
def test_m8_every_ending_but_falling_back_clears_an_encounter(how, left):
    table = past_the_opener(3)
    table.roll()
    view = table.end_encounter(rounds=5, how=how)
    assert (view["encounters_left"], view["round"], view["next_modifier"]) == (left, 8, 5)


def test_m8_falling_back_from_an_opener_leads_to_the_choice_again():
    table = pit()
    table.open(opener="Ogre")
    view = table.end_encounter(rounds=2, how="fell_back")
    assert (view["phase"], view["round"], view["encounters_left"]) == ("opening", 2, None)


def test_m9_players_see_the_count_and_the_modifier_but_no_row_that_they_have_not_met():
    table = past_the_opener(3)
    view = table.view("players")
    assert (view["encounters_left"], view["next_modifier"]) == (3, 3)
    meets(table, 1)
    seen = str(table.view("players"))
    assert [row["name"] for row in rows() if row["name"] in seen] == ["Wolves"]


def test_the_round_counter_stands_in_for_the_rounds_and_shows_what_ending_now_would_bring():
    table = past_the_opener(2, rows(Wolves={"unique": True}))
    meets(table, 2)
    assert "how many rounds" in table.refuses("end_encounter")
    view = table.next_round()
    assert (view["round"], view["encounter"]["round"], view["modifier_reason"]) == (3, 2, "+2, for 2 rounds")
    assert [each["name"] for each in view["reach"]] == ["Thugs", "Thugs", "Archers", "Pikes"]
    assert table.end_encounter()["round"] == 4


def test_m15_captured_foes_go_on_the_ledger():
    table = past_the_opener(3, rows(Wolves={"ransom": "d4x100"}))
    meets(table, 1)
    (wolves,) = table.end_encounter(rounds=1, how="captured")["prisoners"]
    assert wolves["name"] == "Wolves" and wolves["ransom"] in (100, 200, 300, 400)
    meets(table, 1)
    assert "Only captured" in table.refuses("end_encounter", rounds=1, ransom=5)
    table.end_encounter(rounds=1, how="captured", ransom=5)
    table.add_prisoner(name="A herald")
    view = table.change_prisoner(number=2, status="ransomed")
    assert log(view)[-1] == "Ransomed, worth 5 gold: Rats."
    assert table.call()["outcome"]["prisoners"] == ["Wolves", "A herald"]


@pytest.mark.parametrize(
    ("how", "next_time"),
    [
        ("defeated", "Thugs"),
        ("captured", "Thugs"),
        ("evaded", "Wolves"),
        ("parleyed", "Wolves"),
        ("fell_back", "Wolves"),
    ],
)
def test_m16_a_unique_row_that_was_beaten_gives_way_to_the_next_lower(how, next_time):
    table = past_the_opener(3, rows(Wolves={"unique": True}))
    meets(table, 1)
    table.end_encounter(rounds=3, how=how)
    assert meets(table, 1) == next_time


def test_m16_with_none_lower_it_gives_way_to_the_next_higher_and_with_none_at_all_the_party_is_through():
    table = past_the_opener(9, [{"name": name, "unique": True} for name in "ABC"])
    for face, name in ((1, "C"), (1, "A"), (1, "B")):
        assert meets(table, face) == name
        view = table.end_encounter(rounds=1)
    assert (view["phase"], view["outcome"]["gone"]) == ("through", ["A", "B", "C"])


@pytest.mark.parametrize("rounds", [0, -1, 1.5, 10**9, True])
def test_a_fight_takes_a_whole_number_of_rounds_from_one(rounds):
    table = pit()
    table.open(opener="Ogre")
    assert "'rounds'" in table.refuses("end_encounter", rounds=rounds)


def test_the_d4_is_checked_and_commands_wait_for_their_phase():
    table = past_the_opener(2)
    assert "A d4 has no 5" in table.refuses("roll", dice=[5])
    assert "gave 2 faces" in table.refuses("roll", dice=[1, 2])
    assert "roll for the next" in table.refuses("end_encounter", rounds=1)
    table.roll()
    assert "end that first" in table.refuses("roll")
    assert "end that first" in table.refuses("new_objective", objective="Run")
