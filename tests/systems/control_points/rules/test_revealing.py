import json
import re

import pytest

from tests.systems.control_points.tables import locked, named, raid
from wartable.systems.control_points.rules.story import stock_cards


def test_c5_the_die_is_added_to_the_threshold_after_the_lock():
    assert "Lock the teams first" in raid().refuses("roll", objective="Gate")
    table = locked(die=[0, 0, 1, 1, 2, 2])
    assert named(table.view(), "Gate")["margin"] is None
    assert "has no 7" in table.refuses("roll", objective="Gate", dice=[7])
    assert named(table.roll(objective="Gate", dice=[3]), "Gate")["margin"] == 5 - (2 + 1)
    assert "has been revealed" in table.refuses("roll", objective="Gate")
    assert table.roll(objective="Tower")["phase"] == "over"


def test_c5_the_announced_die_can_change_only_until_the_first_reveal():
    table = locked()
    assert table.announce(die="d4")["die"]["written"] == "d4"
    table.roll(objective="Gate")
    assert "rolled already" in table.refuses("announce", die="d8")
    assert table.announce(thresholds="hidden")["thresholds"] == "hidden"


def test_c6_with_no_die_the_threshold_stands():
    table = locked(die="none")
    assert "has no die" in table.refuses("roll", objective="Gate", dice=[1])
    assert named(table.roll(objective="Gate"), "Gate")["margin"] == 3


@pytest.mark.parametrize(
    ("face", "band"),
    [(3, "success"), (4, "setback"), (5, "setback"), (6, "failure"), (7, "failure"), (8, "disaster")],
)
def test_c7_c8_meeting_the_threshold_succeeds_and_a_shortfall_falls_in_a_band(face, band):
    gate = named(locked(die="d8").roll(objective="Gate", dice=face), "Gate")
    assert (gate["band"], gate["result"], gate["won"]) == (band, band, band == "success")
    assert (gate["setback"] is None) == (band == "success")


def test_c8_a_scenario_may_set_its_own_bands():
    view = locked(bands={"failure": 1, "disaster": 2}).roll(objective="Gate", dice=4)
    assert named(view, "Gate")["band"] == "failure"


def test_c4_an_objective_with_no_team_fails_however_easy():
    table = raid(die="none", objectives=[{"name": "Gate", "threshold": 0}])
    table.give_bonus(objective="Gate", cp=5)
    table.lock()
    assert named(table.roll(objective="Gate"), "Gate")["result"] == "failure"


def test_c8_the_gm_has_the_last_word_even_when_it_is_over():
    table = locked()
    price = named(table.roll(objective="Gate", dice=4), "Gate")["setback"]
    table.roll(objective="Tower", dice=1)
    gate = named(table.rule(objective="Gate", result="costly success", last_word="It burns."), "Gate")
    assert (gate["margin"], gate["band"], gate["won"], gate["setback"]) == (-1, "setback", True, price)
    seen = table.view("players")
    assert (seen["won"], seen["worth_won"], named(seen, "Gate")["last_word"]) == (["Gate"], 1, "It burns.")
    assert price not in json.dumps(seen, ensure_ascii=False)


def test_an_objective_can_be_settled_in_place_of_its_die():
    view = locked().settle(objective="Tower", result="success")
    assert (named(view, "Tower")["margin"], view["won"], view["worth_won"]) == (None, ["Tower"], 2)


def test_a_bonus_counts_towards_the_margin():
    table = locked()
    table.give_bonus(objective="Gate", cp=2, why="A good speech")
    assert named(table.roll(objective="Gate", dice=5), "Gate")["margin"] == 0


@pytest.mark.parametrize("switch", ["hinted", "hidden"])
def test_c9_secret_thresholds_leave_no_trace_until_their_own_reveal(switch):
    def seen(tower, revised):
        table = locked(
            house_rules={"thresholds": switch},
            objectives=[{"name": "Gate", "threshold": 2}, {"name": "Tower", **tower}],
        )
        table.roll(objective="Gate")
        before = table.view("players")
        table.revise_objective(objective="Tower", threshold=revised)
        assert table.view("players") == before
        assert named(table.roll(objective="Tower"), "Tower")["threshold"] == revised
        return before

    view = seen({"threshold": 4}, 5)
    assert view == seen({"opposition": [{"name": "Ogre", "cp": 6}, "Guard"]}, 7)
    assert [each["threshold"] for each in view["objectives"]] == [2, None]
    assert named(view, "Tower")["hint"] == ("stiff" if switch == "hinted" else None)


def test_tuned_thresholds_are_set_and_taken_back_together_or_not_at_all():
    def thresholds(view):
        return [each["threshold"] for each in view["objectives"]]

    table = locked()
    assert thresholds(table.set_thresholds(thresholds={"gate": 3, "Tower": 6})) == [3, 6]
    assert thresholds(table.undo()) == [2, 4]
    table.roll(objective="Tower")
    assert "has been revealed" in table.refuses("set_thresholds", thresholds={"Gate": 3, "Tower": 6})


def test_c9_shown_thresholds_come_with_their_range():
    assert named(raid().view("players"), "Tower")["range"] == [5, 10]


def test_a_prompt_pairs_two_teammates_and_none_comes_twice():
    table = locked()
    prompts = [named(table.roll(objective="Gate"), "Gate")["prompt"]]
    prompts += [
        named(table.new_prompt(objective="Gate"), "Gate")["prompt"] for _ in stock_cards()["pair"][1:]
    ]
    assert all("Knight" in prompt and "Thief" in prompt for prompt in prompts)
    assert len({re.sub("Knight|Thief", "X", prompt) for prompt in prompts}) == len(prompts) >= 40
    assert "Knight" in named(table.new_prompt(objective="Gate"), "Gate")["prompt"]


def test_the_scenarios_own_prompts_come_first_and_things_do_not_speak():
    roster = [{"name": "The cook"}, {"name": "A cart", "resource": True}, {"name": "The {b} twins"}]
    table = raid(prompts="{a} met {b} at {objective}.", roster=[{**each, "team": "Gate"} for each in roster])
    table.lock()
    assert named(table.roll(objective="Gate"), "Gate")["prompt"] in (
        "The cook met the {b} twins at Gate.",
        "The {b} twins met the cook at Gate.",
    )


def test_every_stock_card_has_just_the_blanks_that_its_deck_can_fill():
    for deck, blanks in {"pair": "ab", "with_resource": "ab", "alone": "a", "resource_alone": "a"}.items():
        assert all(set(re.findall(r"{(.*?)}", card)) == set(blanks) for card in stock_cards()[deck])
    assert "{" not in "".join(stock_cards()["nobody"])
    assert "{b}" not in "".join(
        stock_cards()["setback"] + stock_cards()["failure"] + stock_cards()["disaster"]
    )
