import pytest

from tests.systems.moshpit.pits import log, meets, past_the_opener, pit, rows

PARTY = {"party": ["Ash", "Bryn", "Cole"]}


@pytest.mark.parametrize(("switch", "left"), [(True, 4), ("per_row", 2)])
def test_m10_a_tougher_row_removes_more_encounters(switch, left):
    table = past_the_opener(6, tougher_choice=switch)
    meets(table, 1)
    assert table.take_tougher(row=10)["encounter"]["name"] == "Dragon"
    assert "no tougher row to choose" in table.refuses("take_tougher", row=10)
    assert table.end_encounter(rounds=1)["encounters_left"] == left


def test_m10_a_tougher_row_buys_nothing_if_the_party_falls_back():
    table = past_the_opener(3, tougher_choice=True)
    meets(table, 1)
    table.take_tougher(row="troll")
    assert table.end_encounter(rounds=1, how="fell_back")["encounters_left"] == 3


def test_m10_only_tougher_choosable_rows_are_on_offer_and_players_see_only_their_aliases():
    changes = rows(
        Knights={"event": True},
        Troll={"choosable": False},
        Giant={"alias": "Heavy footsteps", "event": True, "choosable": True},
    )
    table = past_the_opener(2, changes, tougher_choice=True)
    meets(table, 4)
    seen = table.view("players")
    assert [(each["row"], each["alias"]) for each in seen["tougher"]] == [
        (9, "Heavy footsteps"),
        (10, "Something worse"),
    ]
    assert "Dragon" not in str(seen) and "Giant" not in str(seen)
    assert "cannot be chosen" in table.refuses("take_tougher", row=7)
    assert "no tougher than" in table.refuses("take_tougher", row=6)
    assert "runs from 2 to 10" in table.refuses("take_tougher", row=11)


@pytest.mark.parametrize("verb", ["stay", "next_round"])
def test_m10_the_choice_closes_when_the_fight_begins(verb):
    table = past_the_opener(2, tougher_choice=True)
    meets(table, 1)
    assert table.do({"do": verb})["tougher"] == []


def test_m10_a_tougher_row_is_never_worth_more_encounters_than_are_left():
    table = past_the_opener(3, tougher_choice="per_row")
    assert [each["clears"] for each in table.roll(dice=[4])["tougher"]] == [2, 3, 3]
    assert table.adjust(encounters_left=1)["tougher"] == []
    assert "would buy nothing" in table.refuses("take_tougher", row=10)


def test_m10_is_off_by_default():
    table = past_the_opener(2)
    assert table.roll()["tougher"] == []
    assert "without the choice" in table.refuses("take_tougher", row=10)


def test_players_state_preferences_which_bind_nobody_and_learn_nothing_by_guessing():
    table = pit(keys=PARTY, tougher_choice=True)
    table.prefer(who="ash", opener="Levies")
    table.prefer(who="Bryn", opener="Ogre")
    assert table.prefer(who="Ash", opener="Ogre")["openers"][1]["preferred_by"] == ["Bryn", "Ash"]
    assert table.prefer(who="Bryn")["openers"][1]["preferred_by"] == ["Ash"]
    table.open(opener="Levies")
    table.end_encounter(rounds=2)
    meets(table, 1)
    table.prefer(who="Ash", row=3)
    view = table.prefer(who="Bryn", row=10)
    assert (view["encounter"]["preferred_by"], view["tougher"][-1]["preferred_by"]) == (["Ash"], ["Bryn"])
    assert len({table.refuses("prefer", who="Ash", row=guess) for guess in ("Dragon", "Dragn", 2, 99)}) == 1


def test_m11_rounds_are_divided_rounding_up_but_the_clock_counts_real_ones():
    view = past_the_opener(7, round_divisor=3).view()
    assert (view["encounters_left"], view["next_modifier"], view["round"]) == (3, 3, 7)
    assert view["modifier_reason"] == "+3, for 7 rounds ÷ 3, rounded up"


@pytest.mark.parametrize(
    ("switch", "road", "left", "modifiers"),
    [
        ("count", 2, 4, (2, 1)),
        ("count", -2, 1, (2, 1)),
        ("toughness", -2, 2, (0, -1)),
        ("both", 2, 4, (4, 3)),
    ],
)
def test_m12_the_road_is_added_to_the_count_or_to_every_roll(switch, road, left, modifiers):
    table = past_the_opener(2, road=road, road_applies_to=switch)
    view = table.view()
    assert meets(table, 1) == {0: "Rats", 2: "Thugs", 4: "Archers"}[modifiers[0]]
    later = table.end_encounter(rounds=1, how="fell_back")
    assert (view["encounters_left"], (view["next_modifier"], later["next_modifier"])) == (left, modifiers)


@pytest.mark.parametrize(("extra", "left"), [(2, 5), (-9, 1)])
def test_a_scenario_may_shift_the_count(extra, left):
    assert past_the_opener(3, keys={"extra_encounters": extra}).view()["encounters_left"] == left


@pytest.mark.parametrize(("rounds", "late"), [(4, False), (5, True)])
def test_m13_the_objective_must_be_reached_by_the_end_of_the_deadlines_round(rounds, late):
    table = past_the_opener(1, deadline=5)
    table.roll()
    view = table.end_encounter(rounds=rounds)
    assert (view["phase"], view["late"], view["outcome"]["in_time"]) == ("through", late, not late)
    assert any("deadline is missed" in line for line in log(view)) == late


def test_m13_missing_it_is_announced_once_and_play_goes_on():
    table = past_the_opener(2, deadline=3)
    table.roll()
    assert table.next_round()["late"]
    table.next_round()
    assert table.end_encounter()["phase"] == "between"
    assert sum("deadline is missed" in line for line in log(table.view("players"))) == 1


def test_m14_stray_fire_takes_real_dice_and_spares_a_pc_who_is_down():
    table = pit(keys={**PARTY, "stray_table": ["An arrow", "A d1 ton rock"]}, stray_fire="2 in 6")
    table.set_pc(who="Ash", down=True)
    table.open(opener="Ogre")
    assert table.next_round(dice=[3])["stray_fire"] == []
    assert "A d6 has no 7" in table.refuses("next_round", dice=[7])
    view = table.end_encounter(dice=[2, 2, 1])
    assert view["stray_fire"] == [{"round": 2, "who": "Bryn", "what": "A 1 ton rock"}]


def test_m14_stray_fire_hits_nobody_when_every_pc_is_down():
    table = pit(keys=PARTY, stray_fire="6 in 6")
    for name in PARTY["party"]:
        table.set_pc(who=name, down=True)
    table.open(opener="Ogre")
    assert table.next_round()["stray_fire"] == []


def test_m10_a_row_that_is_gone_is_neither_offered_nor_counted_as_climbed():
    table = past_the_opener(6, tougher_choice="per_row")
    table.strike_row(row="Troll")
    offers = table.roll(dice=[1])["tougher"]
    assert [(each["name"], each["clears"]) for each in offers] == [("Giant", 2), ("Dragon", 3)]
    assert "is gone" in table.refuses("take_tougher", row="Troll")


def test_m14_every_round_is_rolled_once_whether_or_not_it_was_counted():
    counted, typed = (pit(keys=PARTY, stray_fire="25%") for _ in range(2))
    for table in (counted, typed):
        table.open(opener="Ogre")
    for _ in range(40):
        counted.next_round()
    hits = counted.end_encounter(rounds=600)["stray_fire"]
    assert hits == typed.end_encounter(rounds=600)["stray_fire"]
    assert 110 < len(hits) < 190 and {hit["who"] for hit in hits} == set(PARTY["party"])


def test_with_no_party_written_down_a_player_prefers_under_any_name():
    assert pit().prefer(who="Sam", opener="Ogre")["openers"][1]["preferred_by"] == ["Sam"]
    assert "no PC called" in pit(keys=PARTY).refuses("prefer", who="Sam", opener="Ogre")
