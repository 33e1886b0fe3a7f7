"""The fight itself, in a Flashpoints scene and in a Moshpit."""

import json

import pytest

from tests.foes.battles import (
    GRUKK,
    NORTH,
    SOUTH,
    fight,
    foes,
    in_row,
    in_scene,
    join,
    pit,
    ranks,
    two_combats,
)
from tests.support import ScriptedBattle, faults_in
from wartable.foes.rules import FightRules

WARDEN = {"name": "Warden", "count": 1, "hp": 90, "ac": 17, "rank": 5, "text": "**Maul** +7, 2d6+4"}


def test_hurt_stops_at_nothing_and_healing_at_the_most():
    battle, seen = in_scene(WARDEN), []
    for by in (-5, 7, 38, 999, -30, -999):
        battle.hurt(who="warden", by=by)
        seen.append((foes(battle)["Warden"]["hp"], foes(battle, "players")["Warden"]["health"]))
    assert seen == [
        (90, "unhurt"),
        (83, "hurt"),
        (45, "bloodied"),
        (0, "down"),
        (30, "bloodied"),
        (90, "unhurt"),
    ]
    battle.hurt(who="Warden", by=-1)
    assert battle.undo()["fights"][0]["foes"][0]["hp"] == 30


def test_blows_are_folded_into_one_line_of_the_log():
    battle = in_scene(WARDEN)
    lines = len(battle.view()["log"])
    for _ in range(5):
        log = battle.hurt(who="Warden", by=1)["log"]
    assert (len(log), len(log[-1]["blows"])) == (lines + 1, 5)
    assert len(battle.undo()["log"][-1]["blows"]) == 4


def test_players_get_no_number_and_no_foe_who_is_still_to_come():
    battle = in_scene(WARDEN, {"name": "Worg", "count": 2, "from_round": 3})
    battle.attack(who="Warden")
    battle.initiative()
    battle.down(who="Worg 1")
    for _ in range(2):
        seen = battle.view("players")
        assert seen["fights"][0]["foes"] == [{"name": "Warden", "down": False, "health": "unhurt"}]
        assert not any(word in json.dumps(seen) for word in ("Worg", "Maul"))
        battle.count_round(combat=NORTH)
    assert (fight(battle)["round"], list(foes(battle, "players"))) == (3, ["Warden", "Worg 1", "Worg 2"])


def test_s5_foes_are_refitted_until_the_first_blow_and_then_keep_their_numbers():
    battle = in_scene(GRUKK, who=["Ash"])
    assert ranks(battle) == ["3"]
    battle.change_foe(who="Grukk", tags="prone")
    join(battle, ["Bryn", "Cole"])
    assert (ranks(battle), foes(battle)["Grukk"]["tags"]) == (["7"], ["prone"])
    battle.decline(combat=NORTH, who="Cole")
    battle.hurt(who="Grukk", by=1)
    join(battle, ["Dara"])
    battle.set_game(level=12)
    assert (ranks(battle), fight(battle)["danger"]) == (["5"], "trivial")
    battle.scene(combat=NORTH, result="failure")
    join_again(battle)
    assert ranks(battle) == ["5"]


def join_again(battle):
    battle.end_turn()
    return join(battle)


def test_s5_a_round_fixes_the_numbers_unless_the_game_had_yet_to_be_given():
    battle = in_scene(GRUKK, keys={"game": None, "level": None})
    battle.count_round(combat=NORTH)
    assert (ranks(battle), battle.view()["game"]["said"]) == ([None], False)
    battle.set_game(game="5E", level=6)
    battle.set_game(level=9)
    assert ranks(battle) == ["8"]


def test_s5_one_tap_makes_a_fight_easier_or_harder():
    battle = in_scene(GRUKK)
    assert [
        each()["fights"][0]["foes"][0]["rank"] for each in (battle.harder, battle.easier, battle.easier)
    ] == [
        "9",
        "8",
        "6",
    ]
    battle.hurt(who="Grukk", by=1)
    assert "keep their numbers" in battle.refuses("easier")
    battle.harder()
    assert ranks(battle)[0] == "6" and len(foes(battle)) == 2
    battle.easier()
    assert list(foes(battle)) == ["Grukk"]


def test_s1_pcs_have_their_own_levels_and_scene_difficulty_shifts_a_step():
    scenario = two_combats({"foes": [GRUKK]}, house_rules={"scene_difficulty": True})
    scenario["party"][0]["level"] = 1
    scenario["sides"][1]["units"][0]["power"] = 30
    assert join(ScriptedBattle(scenario))["budget"] == 100 + 3 * 1400


@pytest.mark.parametrize(
    ("result", "by", "returns"), [("success", 0, False), ("failure", 999, False), ("failure", 1, True)]
)
def test_s7_a_unique_foe_who_is_beaten_does_not_come_again(result, by, returns):
    battle = in_scene(GRUKK)
    battle.hurt(who="Grukk", by=by)
    battle.scene(combat=NORTH, result=result)
    assert ("Beaten: Grukk." in json.dumps(battle.view("players")["log"])) != returns
    (boss,) = join_again(battle)["foes"]
    assert (boss["name"] == "Grukk", boss["role"]) == (returns, "boss")


def test_a_split_party_has_two_fights_with_no_name_in_both():
    battle = in_scene(GRUKK, {"name": "Orcs", "count": 2}, keys={"together": False})
    join(battle, combat=SOUTH)
    assert list(foes(battle)) == ["Grukk", "Orc 1", "Orc 2", "Another champion", "Orc 3", "Orc 4"]
    assert "which" in battle.refuses("next_turn")
    assert "already" in battle.refuses("change_foe", who="Orc 1", name="orc 4")
    assert [each["turn"]["foes"] for each in battle.next_turn(fight="Cole")["fights"]] == [False, True]


def test_a_refit_of_a_split_partys_fights_keeps_their_names():
    battle = in_scene({"name": "Orc", "count": 2}, keys={"together": False})
    join(battle, combat=SOUTH)
    battle.set_game(level=9)
    assert list(foes(battle)) == ["Orc 1", "Orc 2", "Orc 3", "Orc 4"]


def test_dressing_gives_foes_in_the_file_and_in_play():
    scenario = two_combats({"foes": [GRUKK], "danger": "easy"})
    scenario["sides"][1]["dressing"] = [{"name": "Duel", "foes": ["Ogre"], "danger": "hard"}]
    battle = ScriptedBattle(scenario)
    assert (join(battle)["meant"], fight(battle)["foes"][0]["kind_name"]) == ("hard", "Ogre")
    battle.dress(side="Horde", row=1, foes=[WARDEN])
    assert list(foes(battle)) == ["Warden"]


def test_a_foe_who_is_added_is_like_its_namesakes_and_outlasts_a_refit():
    battle = in_scene({"name": "Orc", "count": 2, "role": "brute"}, who=["Ash"])
    battle.add_foe(name="Orc")
    assert foes(battle)["Orc 3"]["max_hp"] == foes(battle)["Orc 1"]["max_hp"]
    battle.remove_foe(who="Orc 2")
    join(battle)
    assert list(foes(battle)) == ["Orc 1", "Orc 3"]


def test_an_attack_takes_the_tables_dice():
    blow = in_scene(WARDEN).attack(who="Warden", attack="maul", dice=[12, 3, 4])["fights"][0]["last_blow"]
    assert (blow["total"], blow["damage"]) == (19, 11)


def test_turns_go_by_initiative_and_the_last_counts_the_scenes_round():
    battle = in_scene(WARDEN, {"name": "Orc", "count": 2}, who=["Ash", "Bryn"])
    battle.initiative(totals={"Ash": 5, "Orc 1": 18, "Warden": 12, "Bryn": 12})
    turns = []
    for _ in range(4):
        turns.append(fight(battle, "players")["turn"]["who"])
        view = battle.next_turn()
    assert turns == [["Orc 1", "Orc 2"], ["Bryn"], ["Warden"], ["Ash"]]
    assert (view["fights"][0]["round"], view["combats"][0]["scene"]["round"]) == (2, 1)


def test_initiative_set_afresh_rolls_for_the_rest_and_is_undone_as_one():
    battle = in_scene(WARDEN, who=["Ash", "Bryn"])
    before = battle.initiative(totals={"Ash": 50, "Warden": 40})["fights"][0]["order"]
    first, *rest = battle.initiative(totals={"Bryn": 30}, afresh=True)["fights"][0]["order"]
    assert (first["name"], first["initiative"]) == ("Bryn", 30)
    assert [1 <= each["initiative"] <= 20 for each in rest] == [True, True]
    assert battle.undo()["fights"][0]["order"] == before


def test_the_last_turn_counts_the_moshpits_round_with_its_stray_fire():
    battle = in_row("An ogre", house_rules={"stray_fire": "1 in 1"})
    battle.next_turn()
    view = battle.next_turn()
    assert (view["fights"][0]["round"], view["next_modifier"], len(view["stray_fire"])) == (2, 2, 1)


@pytest.mark.parametrize(
    ("keys", "commands", "result"),
    [
        ({}, [{"do": "down", "who": ["Grukk", "Warden"]}], "success"),
        ({"win": "boss"}, [{"do": "down", "who": "Grukk"}], "success"),
        ({"win": "hold", "rounds": 2}, [{"do": "count_round", "combat": NORTH}] * 2, "success"),
        ({"win": "boss", "rounds": 2}, [{"do": "count_round", "combat": NORTH}] * 2, "failure"),
        ({"track": 2}, [{"do": "mark_track", "result": "success"}] * 2, "success"),
        ({"track": 2}, [{"do": "mark_track", "result": "failure"}] * 3, "failure"),
    ],
)
def test_the_result_is_offered_and_never_taken(keys, commands, result):
    battle = in_scene(GRUKK, WARDEN, **keys)
    for command in commands:
        assert fight(battle)["offer"] is None
        battle.do(command)
    offer = fight(battle)["offer"]
    assert offer["result"] == result
    assert battle.do(offer["command"])["combats"][0]["result"]["winner"] == NORTH[result == "failure"]


@pytest.mark.parametrize(("game", "level", "dc"), [("5e", 1, 12), ("pf2e", 12, 30), ("story", 1, None)])
def test_a_tracks_dc_fits_the_game_and_level(game, level, dc):
    battle = in_scene(track=3, keys={"game": game, "level": level})
    assert fight(battle)["track"]["dc"] == dc
    assert "dc" not in fight(battle, "players")["track"]


@pytest.mark.parametrize("game", ["5e", "pf2e", "old-school", "story"])
def test_every_stock_scene_has_foes_and_a_way_to_be_won(game):
    battle = ScriptedBattle(two_combats(None, game=game))
    join(battle)
    for row in range(1, 11):
        (scene,) = battle.pick_scene(combat=NORTH, row=row)["fights"]
        assert 0 < sum(not each["waiting"] for each in scene["foes"]) <= len(scene["foes"]) <= 12
        assert scene["cost"] <= scene["budget"]


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize(
    "row", ["2d6 raiders", {"name": "A chief and 2d6 men", "foes": [{"name": "Thug", "count": "2d6"}]}]
)
def test_s6_a_row_has_the_very_number_in_its_text(row, seed):
    battle = in_row(row, seed=seed)
    assert str(len(foes(battle))) in battle.view()["encounter"]["text"].split()
    battle.set_numbers(dice=[6, 5])
    assert len(foes(battle)) == 11


def test_s6_rows_rise_from_easy_to_deadly_on_half_the_budget():
    rows = ["An orc", "An ogre", "A troll", "A giant"]
    budgets = [fight(in_row(*rows, row=row))["budget"] for row in (2, 3, 4, 5)]
    assert budgets == [1200, 2000, 2800, 4200]
    assert ScriptedBattle(pit(*rows)).open(opener="Pickets")["fights"][0]["budget"] == 4000


def test_s6_a_band_stays_below_the_partys_level_and_comes_a_dozen_at_a_time():
    assert (
        ranks(in_row({"name": "2 knights", "danger": "deadly"}, level=1, party=list("ABCDEFGH")))
        == ["1/2"] * 2
    )
    assert max(each["max_hp"] for each in foes(in_row("3 goblins", level=20)).values()) < 50
    battle = in_row("30 raiders")
    arrived = [len(foes(battle, "players"))]
    for _ in range(2):
        battle.next_round()
        arrived.append(len(foes(battle, "players")))
    assert arrived == [12, 24, 30]
    assert foes(in_row({"name": "d4 stones fall", "event": True})) == {}


def test_s7_a_row_comes_again_as_m16_says_but_not_its_beaten_boss():
    battle = in_row({"name": "The warband", "foes": [GRUKK]})
    for how, boss in (("evaded", "Grukk"), ("captured", "Another champion")):
        battle.end_encounter(rounds=1, how=how)
        assert battle.roll()["encounter"]["name"] == "The warband"
        assert list(foes(battle)) == [boss]


def test_the_final_scene_is_fought_off_the_clock():
    battle = in_row("An orc", final_fight={"name": "The bell", "foes": [GRUKK]})
    battle.adjust(encounters_left=1)
    clock = battle.end_encounter(rounds=1)["round"]
    view = battle.next_round()
    assert (view["phase"], view["round"], fight(battle)["round"], list(foes(battle))) == (
        "through",
        clock,
        2,
        ["Grukk"],
    )
    view = battle.end_final_fight()
    assert (view["phase"], view["fights"], view["log"][-1]["text"]) == ("through", [], "Beaten: Grukk.")
    assert "Nobody" in battle.refuses("end_final_fight")


def test_foes_who_join_their_kind_share_its_initiative_and_take_new_numbers():
    battle = in_scene({"name": "Orc", "count": 3})
    battle.initiative(totals={"Orc 1": 30})
    battle.change_foe(who="Orc 2", name="Scar")
    battle.add_foe(name="Orc")
    assert fight(battle)["turn"]["who"] == ["Orc 1", "Scar", "Orc 3", "Orc 4"]


@pytest.mark.parametrize(
    ("keys", "word"),
    [
        ({"game": "5ee"}, "'5e'"),
        ({"level": 21}, "20"),
        ({"table": [{"name": "X", "danger": "medium"}]}, "fair"),
        ({"table": [{"name": "X", "foes": [{"name": "Y", "role": "bos"}]}]}, "boss"),
        ({"table": [{"name": "X", "foes": [{"name": "Y", "count": "2-5"}]}]}, "d4+1"),
        ({"table": [{"name": "X", "foes": [{"name": "Y", "count": 0}]}]}, "from 1"),
    ],
)
def test_a_bad_key_is_one_fault_with_its_cure(keys, word):
    (fault,) = faults_in(pit("An orc") | keys)
    assert word in fault


def test_s7_a_boss_who_never_arrived_is_neither_beaten_nor_named():
    battle = in_scene(WARDEN, {**GRUKK, "from_round": 3})
    battle.scene(combat=NORTH, result="success")
    assert "Grukk" not in json.dumps(battle.view("players"))
    assert "Grukk" in {each["name"] for each in join_again(battle)["foes"]}


def test_a_battle_that_was_stored_without_fights_has_one_in_the_middle_of_a_scene(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(FightRules, "follow_up", lambda self, play: None)
        battle = in_scene(WARDEN)
    assert not battle.referee.state.foes.fights
    before = battle.view()
    assert battle.hurt(who="Warden", by=-1) == before
    assert battle.hurt(who="Warden", by=9)["fights"][0]["foes"][0]["hp"] == 81
    assert battle.undo()["fights"] == before["fights"]
