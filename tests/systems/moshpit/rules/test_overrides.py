from tests.support import mentions
from tests.systems.moshpit.pits import log, meets, past_the_opener, pit


def test_the_gm_sets_any_number_and_the_log_says_so():
    table = past_the_opener(3)
    view = table.adjust(encounters_left=1, round=10, modifier=6)
    assert (view["encounters_left"], view["round"], view["log"][-1]["override"]) == (1, 10, True)
    assert view["modifier_reason"] == "+6, as the GM has ruled"
    assert meets(table, 1) == "Knights"
    assert "at least 1" in table.refuses("adjust", encounters_left=0)


def test_a_count_of_none_lets_the_party_through():
    assert past_the_opener(3).adjust(encounters_left=0)["phase"] == "through"


def test_the_gm_picks_a_row_or_makes_something_up():
    table = past_the_opener(3)
    assert table.meet(row="Dragon")["encounter"]["row"] == 10
    encounter = table.meet(name="d1 runaway cart", event=True)["encounter"]
    assert (encounter["text"], encounter["row"]) == ("1 runaway cart", None)
    assert table.end_encounter()["encounters_left"] == 2


def test_a_row_is_struck_off_in_secret_and_put_back():
    table = past_the_opener(3)
    seen = table.view("players")
    assert table.strike_row(row=4)["reach"][0]["name"] == "Thugs"
    assert table.view("players") == seen
    assert table.strike_row(row=4, gone=False)["reach"][0]["name"] == "Wolves"
    assert "last row" in pit(["Rats"]).refuses("strike_row", row=2)


def test_a_switch_changes_in_mid_battle_and_the_others_stay():
    table = past_the_opener(3, deadline=20, round_divisor=2)
    view = table.set_house_rules(deadline=2)
    changed, missed = log(view)[-2:]
    assert mentions(changed, "GM", "deadline", "2") and mentions(missed, "Round 2", "missed")
    view = table.set_house_rules(deadline="none")
    assert (view["deadline"], view["late"], view["house_rules"]["round_divisor"]) == (None, False, 2)


def test_a_pc_joins_late():
    assert pit().set_pc(who="Dara")["party"] == [{"name": "Dara", "down": False}]


def test_the_gm_waives_a_missed_deadline_even_at_the_end():
    table = past_the_opener(3, deadline=4)
    assert "No deadline" in table.refuses("waive_deadline")
    assert not table.adjust(round=9, encounters_left=0)["outcome"]["in_time"]
    view = table.waive_deadline()
    assert (view["outcome"]["in_time"], view["late"], view["log"][-1]["override"]) == (True, False, True)


def test_the_log_has_typed_faces_and_a_singular_for_a_roll_of_one():
    table = past_the_opener(3)
    table.meet(name="2d4 wolves and d66 bats")
    assert mentions(log(table.set_numbers(dice=[3, 4, 5, 6]))[-1], "3, 4, 5 and 6", "7 wolves and 56 bats")
    assert table.meet(name="d1 goblins")["fights"][0]["title"] == "1 goblin"
