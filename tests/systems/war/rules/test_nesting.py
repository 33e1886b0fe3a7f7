"""W1 and W2: a scene or an objective played out as a battle of its own."""

import json

import pytest

from tests.support import ScriptedBattle, faults_in
from tests.systems.war.wars import cross, crossing, in_a_scene, locked, muster, powers, skirmish
from wartable import resume
from wartable.copies import import_battle
from wartable.record.data_folder import DataFolder


def test_w1_a_scene_becomes_a_short_moshpit_with_a_deadline_for_the_pcs_who_joined():
    table = in_a_scene(who=["Ash"])
    view = table.open_battle()
    assert (view["system"], view["deadline"], view["party"]) == (
        "moshpit",
        7,
        [{"name": "Ash", "down": False}],
    )
    assert view["within"] == [{"system": "flashpoints", "title": "Skirmish", "progress": "Turn 1"}]
    assert len(cross(table, rounds=3)["track"]) == 2


@pytest.mark.parametrize(("rounds", "winner"), [(1, "Pikes"), (4, "Riders")])
def test_w1_the_moshpits_result_is_the_scenes(rounds, winner):
    table = in_a_scene()
    table.open_battle()
    view = table.do(cross(table, rounds)["pending"]["command"])
    assert view["within"] == []
    assert view["combats"][0]["result"] == {"by": "scene", "winner": winner, "dice": []}


@pytest.mark.parametrize(("face", "winner"), [(1, "Pikes"), (4, "Riders")])
def test_w1_a_mission_for_allies_must_win_both_its_objectives(face, winner):
    table = in_a_scene()
    view = table.open_battle(**{"as": "control points"})
    task, diversion = (each["name"] for each in view["objectives"])
    for card in view["roster"]:
        table.assign(who=card["name"], to=diversion if card["name"].startswith(("Vol", "A griz")) else task)
    table.lock()
    table.roll(objective=task, dice=[1])
    table.roll(objective=diversion, dice=[face])
    assert table.come_back()["combats"][0]["result"]["winner"] == winner


def test_only_a_joined_scene_or_a_locked_team_can_be_played_out():
    assert "Nothing can be played out" in ScriptedBattle(skirmish()).refuses("open_battle")
    assert "Nothing can be played out" in ScriptedBattle(muster()).refuses("open_battle")
    assert "nothing to come back to" in ScriptedBattle(muster()).refuses("come_back")
    assert "moshpit or control-points" in in_a_scene().refuses("open_battle", **{"as": "flashpoints"})


def test_an_unfinished_battle_is_left_only_with_the_gms_ruling():
    table = locked()
    table.open_battle()
    assert "not over" in table.refuses("come_back")
    assert table.come_back(result="draw")["objectives"][0]["result"] == "setback"


@pytest.mark.parametrize(
    ("cp", "ours", "theirs"), [(4, 0, 0), (5, 0, 0), (6, 2, 0), (9, 4, 0), (3, 0, 0), (2, 0, 2)]
)
def test_w2_every_two_cp_spare_or_short_are_two_power(cp, ours, theirs):
    view = locked(muster(cp)).open_battle(battle=skirmish())
    assert [side["power"] for side in view["sides"]] == [12 + ours, 14 + theirs]


def test_w2_a_scenario_sets_its_own_rate_and_the_gm_outranks_it():
    assert locked(muster(10, cp_per_step=3)).view()["playable"][0]["advantage"] == 2
    assert powers(locked(muster(10)).open_battle(battle=skirmish(), advantage=-1))["Riders"] == 8


@pytest.mark.parametrize(("cp", "left"), [(4, 3), (6, 2), (2, 4), (40, 1)])
def test_w2_in_a_moshpit_it_shifts_the_count_of_encounters(cp, left):
    table = locked(muster(cp))
    table.open_battle(battle=crossing())
    table.open(opener="Levies")
    assert table.end_encounter(rounds=3)["encounters_left"] == left


def test_w2_a_made_up_battle_is_even_and_fields_the_team_against_the_opposition():
    table = locked(muster(4))
    view = table.open_battle()
    assert {"Rangers", "Ogres"} <= set(powers(view))
    assert view["sides"][0]["power"] == view["sides"][1]["power"]
    assert [pc["name"] for pc in view["party"] if pc["at"]] == ["Ash", "Bryn"]
    assert not list(table.referee.scenario.faults())
    table.call(winners=["The Allies"])
    assert table.come_back()["objectives"][0]["result"] == "success"


def test_a_prepared_battle_is_offered_first_and_kept_from_the_players_until_then():
    table = locked(muster(inner_battles=[{"name": "ford", "battle": crossing(title="Through the reeds")}]))
    assert table.view()["playable"][0]["ways"][0] == {"as": "moshpit", "title": "Through the reeds"}
    assert "reeds" not in json.dumps(table.view("players"))
    assert table.open_battle()["title"] == "Through the reeds"


def test_a_prepared_battle_is_checked_with_its_scenario():
    inner = [{"name": "Fjord", "battle": crossing(openers=["Levies", "levies"])}]
    unknown, repeated = faults_in(muster(inner_battles=inner))
    assert "Did you mean 'Ford'?" in unknown
    assert "already an opener" in repeated


def test_undo_crosses_the_boundary_both_ways():
    table = in_a_scene()
    outside = table.referee.nest
    table.open_battle()
    cross(table)
    inside = table.referee.nest
    table.come_back()
    table.undo()
    assert table.referee.nest == inside
    table.rewind(step=2)
    assert table.referee.nest == outside


def test_a_restart_or_an_import_resumes_in_the_innermost_battle(tmp_path):
    with locked(folder=(folder := DataFolder(tmp_path))) as table:
        table.open_battle(battle=skirmish())
        table.next(until="scenes")
        table.join(combat=["Pikes", "Riders"])
        before = table.open_battle()
        copy = import_battle(folder, table.referee.file.as_bytes())
    assert [each["title"] for each in before["within"]] == ["Muster", "Skirmish"]
    for battle_id in (table.id, copy):
        with resume(battle_id, data=tmp_path) as again:
            assert again.view() == before


def test_each_inner_battle_has_dice_of_its_own_which_an_undo_does_not_change():
    objectives = [{"name": name, "threshold": 1} for name in "AB"]
    table = locked(muster(objectives=objectives, roster=[{"name": name, "team": name} for name in "AB"]))

    def rolled(name):
        table.open_battle(what=name, battle=crossing(openers=["10d1000 rats"]))
        text = table.open(opener="10d1000 rats")["encounter"]["text"]
        table.rewind(step=1)
        return text

    assert rolled("A") == rolled("A") != rolled("B")


def test_the_log_names_the_inner_battle_and_tells_players_nothing_of_the_advantage():
    table = locked(muster(6, house_rules={"thresholds": "hidden"}))
    table.open_battle(battle=crossing())
    assert table.view("players")["log"][-1] == {
        "when": "Crossing · Opening",
        "text": "A battle begins: Crossing.",
    }
    assert "1 encounter shorter" in table.view()["log"][-1]["text"]


def test_a_battles_own_events_leave_out_those_around_it_and_within_it():
    table = locked()
    table.open_battle(battle=skirmish())
    table.next(until="scenes")
    table.join(combat=["Pikes", "Riders"])
    table.open_battle()
    cross(table)
    table.come_back()
    state = table.referee.system.setup(table.referee.scenario)
    for event in table.referee.timeline.own_events():
        state = event.apply(state)
    assert state == table.referee.state


def test_battles_lie_five_deep_at_most():
    table = locked()
    for _ in range(4):
        table.open_battle(battle=muster())
        table.lock()
    assert "5 deep" in table.refuses("open_battle")


def test_a_name_that_reads_as_dice_is_not_rolled_in_a_made_up_moshpit():
    scenario = json.loads(json.dumps(skirmish()).replace("Riders", "d6 Company"))
    table = ScriptedBattle(scenario)
    table.next(until="scenes")
    table.join(combat=["Pikes", "d6 Company"])
    assert "Company" not in json.dumps(table.open_battle()["table"])
