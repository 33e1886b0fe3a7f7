"""W3: results choose the road, and survivors, allies, prisoners and the dead carry forward."""

import json

import pytest

from tests.support import ScriptedBattle
from tests.systems.war.wars import cross, crossing, in_a_scene, muster, powers, skirmish, war_of

REMATCH = skirmish(title="Rematch")


def after_a_skirmish(*later, **more):
    """The Riders have been beaten down to Power 4, and the Town has won."""
    table = ScriptedBattle(war_of(skirmish(), *later, **more))
    table.open_battle()
    table.next(until="combat")
    table.roll(combat=["Pikes", "Riders"], dice=[8, 1])
    table.end_turn()
    table.call(winners=["Town"])
    table.come_back()
    return table


def into_the_next(table):
    table.march()
    return table.open_battle()


@pytest.mark.parametrize(
    ("branches", "leads"),
    [
        ({}, ["B", "B", "B"]),
        ({"victory": "c"}, ["C", "Stalemate", "Defeat"]),
        ({"victory": "C", "defeat": "B"}, ["C", "B", "B"]),
        ({"defeat": "Ruin", "next": "C"}, ["C", "C", "Ruin"]),
    ],
)
def test_w3_a_result_follows_its_branch(branches, leads):
    battles = [{"name": name, "battle": crossing()} for name in "ABC"]
    table = ScriptedBattle(war_of({**battles[0], **branches}, *battles[1:], endings=[{"name": "Ruin"}]))
    table.open_battle()
    for result, to in zip(("victory", "draw", "defeat"), leads, strict=True):
        assert table.come_back(result=result)["next"]["to"] == to
        table.undo()


def test_w3_units_keep_their_power_and_nothing_starts_until_the_gm_confirms():
    table = after_a_skirmish(REMATCH)
    assert table.view()["next"]["changes"] == ["Riders: Power 4, not 6."]
    assert "Nothing can be played out" in table.refuses("open_battle")
    assert powers(into_the_next(table)) == {"Pikes": 6, "Bows": 6, "Riders": 4, "Ogres": 8}


def test_w3_the_gm_changes_strikes_and_adds_lines():
    table = after_a_skirmish(REMATCH)
    table.carry(name="riders", keep=False)
    table.carry(name="Pikes", value=10)
    table.carry(name="Ogres", kind="gone")
    table.carry(name="Monks", kind="unit", value=6)
    assert "Power runs from 4" in table.refuses("carry", name="Pikes", value=2)
    assert "Did you mean 'Pikes'?" in table.refuses("carry", name="Pike")
    assert powers(into_the_next(table)) == {"Pikes": 10, "Bows": 6, "Monks": 6, "Riders": 6}


def test_w3_survivors_join_a_battle_that_never_heard_of_them_with_all_their_abilities():
    first = skirmish(abilities=[{"name": "Stubborn", "power": 2}])
    first["sides"][0]["units"][0]["abilities"] = ["stubborn"]
    second = json.loads(json.dumps(REMATCH).replace("Pikes", "Watch"))
    table = ScriptedBattle(war_of(first, second))
    table.open_battle()
    table.come_back(result="victory")
    (pikes,) = (unit for unit in into_the_next(table)["units"] if unit["name"] == "Pikes")
    assert (pikes["side"], pikes["abilities"]) == ("Town", ["Pike Square", "Stubborn"])
    assert not list(table.referee.scenario.faults())


def test_the_gm_can_make_a_unit_of_an_ally_and_an_ally_of_a_unit():
    roster = [{"name": "Catapult", "resource": True}]
    table = after_a_skirmish(muster(roster=roster), REMATCH)
    table.carry(name="Bows", kind="ally", value=3)
    assert {card["name"]: card["cp"] for card in into_the_next(table)["roster"]}["Bows"] == 3
    table.come_back(result="victory")
    table.carry(name="Catapult", kind="unit", value=8)
    assert powers(into_the_next(table))["Catapult"] == 8


def test_a_battle_can_keep_newcomers_out():
    table = after_a_skirmish({"battle": muster(), "newcomers": False})
    assert [card["name"] for card in into_the_next(table)["roster"]] == ["Rangers"]


def test_w3_surviving_units_become_cards():
    table = after_a_skirmish(muster())
    table.carry(name="Pikes", value=10)
    assert {c["name"]: c["cp"] for c in into_the_next(table)["roster"]} == {
        "Rangers": 6,
        "Pikes": 3,
        "Bows": 1,
    }


def test_orders_and_victory_forget_a_unit_that_is_gone_and_no_side_is_left_empty():
    second = skirmish(title="Rematch", victory={"conditions": [{"side": "Town", "destroys": "Ogres"}]})
    second["sides"][0]["units"][0]["orders"] = "hunt Ogres"
    table = after_a_skirmish(second)
    for name in ("Ogres", "Riders"):
        table.carry(name=name, kind="gone")
    assert powers(into_the_next(table))["Remnants of Horde"] == 4
    assert not list(table.referee.scenario.faults())


def test_w3_a_recruited_ally_stays_and_one_never_won_over_sends_no_troops():
    roster = [{"name": name, "status": "to_recruit"} for name in ("Pikes", "Bows")]
    table = ScriptedBattle(war_of(muster(roster=roster), muster(roster=roster, title="Again"), skirmish()))
    table.open_battle()
    table.recruit(who="Pikes", status="available")
    table.come_back(result="victory")
    assert [(c["name"], c["status"]) for c in into_the_next(table)["roster"]] == [("Pikes", "available")]
    table.come_back(result="victory")
    assert "Bows" not in powers(into_the_next(table))


def test_w3_a_unique_foe_stays_beaten_in_every_system_and_a_prisoner_is_held_until_let_go():
    table = ScriptedBattle(war_of(crossing(), crossing(title="Again"), muster(), skirmish()))
    table.open_battle()
    cross(table, how="captured")
    table.come_back()
    view = into_the_next(table)
    assert [row["name"] for row in view["table"]] == ["Rats"]
    assert [each["name"] for each in view["prisoners"]] == ["Levies", "Ogres"]
    table.change_prisoner(number=1, status="ransomed")
    carried = table.come_back(result="victory")["carried"]
    assert [each["name"] for each in carried if each["kind"] == "prisoner"] == ["Ogres"]
    assert into_the_next(table)["objectives"][0]["threshold"] == 0
    table.come_back(result="victory")
    assert "Ogres" not in powers(into_the_next(table))


@pytest.mark.parametrize(("steps", "cp", "threshold"), [(2, 10, 4), (-1, 6, 6)])
def test_a_branch_gives_an_advantage(steps, cp, threshold):
    table = ScriptedBattle(
        war_of({"battle": crossing(), "next": {"to": "Muster", "advantage": steps}}, muster())
    )
    table.open_battle()
    table.come_back(result="victory")
    view = into_the_next(table)
    assert (sum(card["cp"] for card in view["roster"]), view["objectives"][0]["threshold"]) == (cp, threshold)


def test_the_wars_party_takes_the_place_of_each_battles():
    view = ScriptedBattle(war_of(skirmish(), party=[{"name": "Cole", "load": "mounted"}])).open_battle()
    assert [(pc["name"], pc["at"], pc["speed"]) for pc in view["party"]] == [("Cole", "B2", 4)]


def test_any_finished_battle_goes_on_as_a_war_with_the_prisoners_of_its_scenes():
    table = in_a_scene()
    table.open_battle(battle=crossing())
    cross(table, how="captured")
    table.come_back()
    assert "not over" in table.refuses("go_on")
    table.end_turn()
    alone = table.call(winners=["Town"])
    view = table.go_on()
    assert (view["system"], view["fought"][0]["result"]) == ("war", "victory")
    assert ("Levies", "prisoner") in [(each["name"], each["kind"]) for each in view["carried"]]
    table.next_battle(battle="first-battle")
    view = into_the_next(table)
    assert {"Pikes", "Bows", "Militia"} <= set(powers(view))
    assert [pc["name"] for pc in view["party"]] == ["Ash", "Bryn"]
    assert table.rewind(step=alone["step"])["system"] == "flashpoints"


def test_the_gm_chooses_another_road_and_no_battle_is_fought_twice():
    table = ScriptedBattle(war_of(*({"name": name, "battle": crossing()} for name in "ABC")))
    table.open_battle()
    table.come_back(result="victory")
    assert "has been fought" in table.refuses("head_for", to="A")
    for name in "CB":
        table.head_for(to=name)
        into_the_next(table)
        table.come_back(result="victory")
    view = table.march()
    assert (view["phase"], view["at"], view["result"]) == ("over", "Victory", "victory")
    assert [place["point"][0] for place in view["chart"]["places"] if place["system"]] == [0, 2, 1]


def test_a_war_that_has_ended_can_take_one_more_battle():
    table = after_a_skirmish()
    table.march()
    assert table.next_battle(battle=REMATCH)["at"] == "Skirmish"
    assert table.head_for(to="Victory")["next"]["to"] == "Victory"
    table.undo()
    assert powers(into_the_next(table))["Riders"] == 4


def test_players_see_only_where_they_have_been_and_no_hidden_unit_or_enemy_survivor():
    first = skirmish()
    first["sides"][0]["units"][1]["hidden"] = True
    table = ScriptedBattle(war_of(first, muster(title="Secret muster")))
    table.open_battle()
    table.come_back(result="victory")
    seen = table.view("players")
    assert [each["name"] for each in seen["carried"]] == ["Pikes"]
    assert "Secret" not in json.dumps(seen)
    into_the_next(table)
    assert "Bows" not in json.dumps(table.view("players"))


def test_w3_a_unit_that_has_served_as_a_card_goes_on_as_a_unit():
    table = after_a_skirmish(muster(), REMATCH)
    table.march()
    assert "Pikes" in [card["name"] for card in table.open_battle()["roster"]]
    table.lock()
    table.roll(objective="Ford")
    (pikes,) = (line for line in table.come_back()["carried"] if line["name"] == "Pikes")
    assert (pikes["kind"], pikes["value"]) == ("unit", 6)


@pytest.mark.parametrize(("worth", "result"), [(1, "victory"), (2, "draw"), (3, "defeat")])
def test_w3_control_points_is_won_with_more_than_half_of_the_worth_and_drawn_with_just_half(worth, result):
    objectives = [
        {"name": "Ford", "threshold": 0, "worth": 2},
        {"name": "Mill", "threshold": 9, "worth": worth},
    ]
    table = ScriptedBattle(muster(objectives=objectives))
    table.lock()
    table.roll(objective="Ford")
    assert table.roll(objective="Mill")["result"] == result


@pytest.mark.parametrize("advantage", [1, -1])
def test_w3_the_card_for_an_advantage_is_not_carried_to_the_next_battle(advantage):
    table = ScriptedBattle(war_of(muster(cp=20)))
    table.open_battle(advantage=advantage)
    table.lock()
    table.roll(objective="Ford")
    assert [each["name"] for each in table.come_back()["carried"]] == ["Rangers", "Ogres"]


def test_w3_a_gms_own_card_is_not_taken_for_the_advantage():
    roster = [{"name": "The upper hand", "cp": 20, "team": "Ford"}]
    table = ScriptedBattle(war_of(muster(roster=roster)))
    cards = {each["name"]: each["cp"] for each in table.open_battle(advantage=1)["roster"]}
    assert cards == {"The upper hand": 20, "The upper hand 2": 2}
    table.lock()
    table.roll(objective="Ford")
    assert [each["name"] for each in table.come_back()["carried"]] == ["The upper hand", "Ogres"]


def test_w3_a_disadvantage_takes_nobody_from_a_full_opposition():
    foes = [{"name": f"Ogre {number}", "cp": 3} for number in range(50)]
    table = ScriptedBattle(war_of(muster(objectives=[{"name": "Ford", "opposition": foes}])))
    (ford,) = table.open_battle(advantage=-1)["objectives"]
    assert ford["threshold"] == 152
    assert [each["name"] for each in ford["opposition"]] == [each["name"] for each in foes]
