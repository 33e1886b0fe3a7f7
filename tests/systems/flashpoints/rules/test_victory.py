"""F3."""

import pytest

from tests.systems.flashpoints.field import Field, troops

WEAK = troops("B1", power=4)


def apart(*wins, **more):
    return Field("........", {"Ours": "A1", "King": "C1"}, {"Foe": "F1", "Guard": "H1"}, wins=wins, **more)


def ending(field):
    view = field.next(until="over")
    return view["turn"], view["winners"]


def test_a_side_wins_when_no_enemy_is_left_fighting_and_that_is_judged_on_leaving_the_aftermath():
    field = Field("...", {"Ours": "A1"}, {"Foe": WEAK}).beats("Ours", "Foe").aftermath()
    assert field.flee(who="Foe", to="C1")["winners"] is None
    view = field.next()
    assert (view["phase"], view["turn"], view["winners"]) == ("over", 1, ["Blue"])


def test_allies_win_together():
    field = Field(
        "....", {"Ours": "A1"}, {"Foe": WEAK}, gold={"Ally": "D1"}, sides={"Gold": {"allies": "Blue"}}
    )
    assert ending(field.beats("Ours", "Foe")) == (1, ["Blue", "Gold"])


def test_the_battle_goes_on_while_a_third_side_stands():
    field = Field("....", {"Ours": "A1"}, {"Foe": WEAK}, gold={"Third": "D1"})
    assert field.beats("Ours", "Foe").end_turn()["turn"] == 2


def test_the_battle_is_undecided_when_nobody_is_left():
    field = Field("..", {"Ours": troops("A1", power=4)}, {"Foe": WEAK}, house_rules={"ties": "both_lose"})
    assert ending(field.ties("Ours", "Foe")) == (1, [])


def test_the_battle_is_undecided_when_the_turn_limit_passes():
    assert (ending(apart()), ending(apart(victory={"turn_limit": 3}))) == ((40, []), (3, []))


def test_a_win_in_the_last_turn_counts():
    field = Field("..", {"Ours": "A1"}, {"Foe": WEAK}, victory={"turn_limit": 1})
    assert ending(field.beats("Ours", "Foe")) == (1, ["Blue"])


@pytest.mark.parametrize(("share", "turn"), [("10%", 1), (0.11, 2), (30, 3), ("0,3", 3), (0.8, 8)])
def test_a_side_breaks_on_losing_a_share_of_its_starting_power(share, turn):
    field = Field(
        "..", {"Ours": "A1"}, {"Foe": troops("B1", power=20)}, wins=[{"side": "red", "breaks_at": share}]
    )
    for _ in range(turn):
        view = field.beats("Ours", "Foe").end_turn()
    assert (view["turn"], view["winners"], view["ending"]) == (turn, ["Blue"], "Red broke.")


def test_two_sides_that_break_together_leave_it_undecided():
    wins = [{"side": side, "breaks_at": "25%"} for side in ("Blue", "Red")]
    field = Field("..", {"Ours": "A1"}, {"Foe": "B1"}, wins=wins, house_rules={"ties": "both_lose"})
    assert ending(field.ties("Ours", "Foe")) == (1, [])


def test_a_broken_side_flees_from_a_battle_that_goes_on_without_it():
    field = Field(
        ".....",
        {"Ours": "A1"},
        {"Foe": "B1"},
        gold={"Third": "E1"},
        wins=[{"side": "Red", "breaks_at": 0.25}],
    )
    assert field.beats("Ours", "Foe").end_turn()["turn"] == 2
    assert field.unit("Foe")["status"] == "fleeing"


@pytest.mark.parametrize(("hexes", "winners"), [(["A1", "C1"], ["Blue"]), (["A1", "B1"], []), ("F1", [])])
def test_a_side_wins_by_holding_all_its_hexes_at_the_end_of_the_given_turn(hexes, winners):
    assert ending(apart({"side": "Blue", "holds": hexes, "turn": 3})) == (3 if winners else 40, winners)


def test_a_side_wins_by_destroying_a_named_unit():
    field = apart({"side": "Red", "destroys": "king"})
    assert field.end_turn()["winners"] is None
    field.set_unit(who="King", status="destroyed")
    assert ending(field) == (2, ["Red"])


def test_a_side_wins_by_surviving_until_a_turn():
    assert ending(apart({"side": "Red", "survives_until": 4})) == (4, ["Red"])


def test_a_side_that_falls_in_its_last_turn_has_not_survived():
    field = Field("..", {"Ours": "A1"}, {"Foe": WEAK}, wins=[{"side": "Red", "survives_until": 1}])
    assert ending(field.beats("Ours", "Foe")) == (1, ["Blue"])


def test_lasting_out_yields_to_any_other_win_in_the_same_turn():
    wins = [{"side": "Red", "survives_until": 1}, {"side": "Blue", "destroys": "Foe"}]
    field = Field("....", {"Ours": "A1"}, {"Foe": WEAK, "Reserve": "D1"}, wins=wins)
    assert ending(field.beats("Ours", "Foe")) == (1, ["Blue"])


def test_enemies_who_win_at_the_same_moment_leave_it_undecided():
    assert ending(apart(*({"side": side, "survives_until": 2} for side in ("Blue", "Red")))) == (2, [])


@pytest.mark.parametrize("winners", [[], ["Red"]])
def test_the_gm_may_call_the_battle_at_any_moment(winners):
    view = apart().go_to("scenes").call(winners=winners)
    assert (view["phase"], view["winners"], view["log"][-1]["override"]) == ("over", winners, True)


def test_the_gm_may_play_on_without_the_conditions_that_ended_it():
    field = apart(victory={"turn_limit": 2, "conditions": [{"side": "Red", "survives_until": 2}]})
    assert "not over" in field.refuses("play_on")
    assert ending(field) == (2, ["Red"])
    view = field.play_on()
    assert (view["turn"], view["phase"], view["winners"]) == (3, "unit_movement", None)
    assert ending(field) == (42, [])


def test_an_allys_unit_holds_a_hex_for_a_side():
    aim = {"side": "Blue", "holds": "D1", "turn": 1}
    field = apart(aim, gold={"Ally": "D1"}, sides={"Gold": {"allies": "Blue"}})
    assert ending(field) == (1, ["Blue", "Gold"])
