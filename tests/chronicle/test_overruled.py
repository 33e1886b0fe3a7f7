"""What the GM overruled or put right is told as it was left."""

import pytest

from tests.chronicle.battles import markdown, story
from tests.chronicle.test_stories import rolls
from tests.support import ScriptedBattle
from tests.systems.moshpit.pits import past_the_opener, pit
from tests.systems.war.wars import cross, crossing, in_a_scene, locked, muster, skirmish, war_of
from wartable.chronicle.story import PC_ACTIONS

PAIR = ["Pikes", "Riders"]
BANNER = [{"name": "The Banner", "success": "It flies.", "failure": "It is trampled."}]


def at_the_banner():
    return in_a_scene(skirmish(flashpoints=BANNER))


def headings(table):
    return [chapter.heading for chapter in story(table, "players").chapters]


@pytest.mark.parametrize(
    ("played", "winner", "deed"),
    [
        ("success", "Riders", "Lost “The Banner”."),
        ("failure", "Pikes", "Won “The Banner”."),
        ("success", None, "Fought “The Banner” to a draw."),
    ],
)
def test_an_overruled_scene_is_told_as_if_the_ruling_had_come_first(played, winner, deed):
    overruled, ruled = at_the_banner(), at_the_banner()
    overruled.scene(combat=PAIR, result=played)
    for table in (overruled, ruled):
        table.decide(combat=PAIR, winner=winner)
        table.end_turn()
    assert markdown(overruled) == markdown(ruled)
    assert deed in rolls(story(overruled, "players"))[PC_ACTIONS].values()
    assert "It flies" not in markdown(overruled) and "trampled" not in markdown(overruled)


def test_a_tie_that_was_overruled_is_not_told():
    overruled, ruled = ScriptedBattle(skirmish()), ScriptedBattle(skirmish())
    for table in (overruled, ruled):
        table.next(until="combat")
    overruled.roll(combat=PAIR, dice=[2, 2])
    for table in (overruled, ruled):
        table.decide(combat=PAIR, winner="Pikes")
    assert markdown(overruled, "players") == markdown(ruled, "players")


def test_a_scene_whose_combat_was_called_off_has_no_result():
    table = at_the_banner()
    table.scene(combat=PAIR, result="success")
    table.set_unit(who="Riders", at="F1")
    table.end_turn()
    assert rolls(story(table, "players"))[PC_ACTIONS]["Ash"] == "Joined “The Banner”, which was cut short."
    assert "It flies" not in markdown(table, "players")


@pytest.mark.parametrize(
    ("helping", "stand"),
    [(None, "joined no flashpoint."), ("Pikes", "the winning side."), ("Riders", "the losing side.")],
)
def test_the_party_fought_for_the_side_that_it_helped(helping, stand):
    table = ScriptedBattle(skirmish())
    table.next(until="scenes")
    if helping:
        table.join(combat=PAIR, helping=helping)
        table.scene(combat=PAIR, result="success")
    table.call(winners=["Town"])
    assert story(table, "players").result.endswith(stand)


def test_only_the_ending_that_stands_is_told():
    table = ScriptedBattle(skirmish())
    table.call(winners=["Horde"])
    table.play_on()
    table.call(winners=["Horde"])
    table.call(winners=["Town"])
    assert [each for each in headings(table) if "Victory" in each] == ["Victory for Town"]
    assert "Riders" not in markdown(table, "players").partition("Turn 1")[2]


@pytest.mark.parametrize(("status", "fate"), [("fighting", None), ("fleeing", "Broken by the Pikes")])
def test_a_unit_that_the_gm_put_back_did_not_fall(status, fate):
    table = ScriptedBattle(skirmish(flashpoints=BANNER))
    table.set_unit(who="Riders", power=4)
    table.next(until="scenes")
    table.join(combat=PAIR)
    table.scene(combat=PAIR, result="success")
    table.next(until="aftermath")
    table.set_unit(who="Riders", status=status)
    told = rolls(story(table, "players"))
    assert ("make an end of" in told[PC_ACTIONS]["The whole party"]) == bool(fate)
    assert "The fallen" not in told and "rallied" not in markdown(table, "players")
    if fate:
        assert told["Those who fled"]["Riders (Horde)"].startswith(fate)


def test_a_change_that_was_changed_back_is_not_told():
    table = ScriptedBattle(skirmish())
    for side, power, terrain in (("Town", 12, "marsh"), ("Horde", 8, "open")):
        table.set_unit(who="Ogres", side=side, power=power)
        table.set_terrain(at="A1", terrain=terrain)
    assert markdown(table, "players") == markdown(ScriptedBattle(skirmish()), "players")


def test_a_moshpit_that_was_put_right_reads_like_one_that_was_right_from_the_start():
    wrong = pit(deadline=2, keys={"objective": "Reach teh gate"})
    right = pit(deadline=9)
    for table, name, ransom in ((wrong, "Teh duke", 5), (right, "The duke", 500)):
        table.open(opener="Levies")
        table.end_encounter(rounds=3)
        table.add_prisoner(name=name, ransom=ransom)
    wrong.adjust(objective="Reach the gate")
    wrong.set_house_rules(deadline=9)
    wrong.change_prisoner(number=1, name="The duke", ransom=500, status="escaped")
    for table in (wrong, right):
        table.change_prisoner(number=1, status="freed")
    assert markdown(wrong, "players") == markdown(right, "players")


def test_a_tougher_row_that_the_gm_replaced_saved_nothing():
    chosen, plain = (past_the_opener(4, tougher_choice=True) for _ in range(2))
    for table in (chosen, plain):
        table.roll(dice=[1])
    chosen.take_tougher(row=9)
    for table in (chosen, plain):
        table.meet(row=2)
    assert markdown(chosen, "players") == markdown(plain, "players")


def test_pressing_on_does_not_hide_a_missed_deadline():
    table = pit(deadline=1)
    cross(table)
    table.press_on(objective="Take the keep")
    cross(table)
    assert "too late" in story(table, "players").result
    assert "the time was gone" in markdown(table, "players")


def test_control_points_tells_of_an_ally_sent_after_the_lock_and_counts_a_ruling_where_it_belongs():
    objectives = [{"name": "Ford", "threshold": 9}, {"name": "Mill", "threshold": 1}]
    roster = [{"name": "Rangers", "cp": 2, "team": "Ford"}, {"name": "Monks", "cp": 6}]
    late, prompt = (locked(muster(objectives=objectives, roster=roster)) for _ in range(2))
    for table in (late, prompt):
        table.roll(objective="Ford", dice=[4])
        if table is prompt:
            table.rule(objective="Ford", result="success")
        table.send(who="Monks", to="Mill")
        table.roll(objective="Mill", dice=[1])
    late.rule(objective="Ford", result="success")
    assert rolls(story(late))["Turning points"] == rolls(story(prompt))["Turning points"]
    for fate in ("lost", "captured"):
        late.mark_fate(who="Rangers", fate=fate)
    assert rolls(story(late, "players"))["Those who answered"]["Rangers"].endswith("Taken prisoner there.")
    assert "Monks" not in story(late).chapters[0].passages[-1].text


def test_a_war_tells_the_gms_ruling_on_a_battle_and_only_the_ending_that_stands():
    table = ScriptedBattle(war_of(crossing()))
    table.open_battle()
    cross(table)
    table.come_back(result="defeat")
    table.march()
    table.next_battle(battle=crossing(title="Another"))
    table.march()
    told = story(table, "players")
    assert [chapter.when for chapter in told.chapters] == ["First battle", "Second battle"]
    assert told.chapters[0].passages[-1].inner.result.endswith("a defeat.")
