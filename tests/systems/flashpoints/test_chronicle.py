"""What the chronicle of a Flashpoints battle says. What the GM overruled is told as it was left."""

import pytest

from tests.chronicle.battles import (
    both_forms,
    ford,
    markdown,
    rolls,
    story,
)
from tests.support import ScriptedBattle, mentions
from tests.systems.war.wars import in_a_scene, skirmish
from wartable.chronicle.story import PC_ACTIONS


def test_flashpoints_names_the_deeds_those_who_fled_and_what_the_scene_was_worth():
    told = story(ford())
    assert mentions(told.result, "Town won", "one turn", "without losing")
    deeds = rolls(told)["Deeds of the party"]
    assert mentions(deeds["Brann"], "won", "The Banner", "Reavers", "lost his hat")
    assert mentions(deeds["Ysolde"], "no flashpoint")
    ((who, fate),) = rolls(told)["Those who fled"].items()
    assert mentions(who, "Reavers") and mentions(fate, "Militia", "old mill", "turn 1")
    assert "The fallen" not in rolls(told)
    weighed = rolls(told)["What might have been"]
    assert weighed["Without the party"] == "The ford is lost."
    assert weighed["“The Banner”, won in turn 1"].endswith("to 100%.")
    assert mentions(rolls(told)["Turning points"]["Turn 1: Victory for Town"], "chance", "Town", "rose")


def test_the_gms_line_is_told_where_it_was_added():
    text = markdown(ford(), "players")
    assert (
        text.index("A banner dips.")
        < text.index("*Brann lost his hat.*")
        < text.index("the Reavers", text.index("hat"))
    )


def test_the_players_edition_is_the_same_wherever_the_hidden_unit_went():
    ours, twin = ford(), ford(lurker="H1", fate="All is well.")
    assert both_forms(ours, "players") == both_forms(twin, "players")
    for secret in ("Wolves", "Wolf den", "fake", "ford is lost", "chance of victory"):
        assert secret not in "".join(both_forms(ours, "players"))
    assert "the Wolves to G3" in markdown(ours, "gm")


PAIR = ["Pikes", "Riders"]


BANNER = [{"name": "The Banner", "success": "It flies.", "failure": "It is trampled."}]


def at_the_banner():
    return in_a_scene(skirmish(flashpoints=BANNER))


def headings(table):
    return [chapter.heading for chapter in story(table, "players").chapters]


@pytest.mark.parametrize(
    ("played", "winner", "deed"),
    [
        ("success", "Riders", "lost"),
        ("failure", "Pikes", "won"),
        ("success", None, "draw"),
    ],
)
def test_an_overruled_scene_is_told_as_if_the_ruling_had_come_first(played, winner, deed):
    overruled, ruled = at_the_banner(), at_the_banner()
    overruled.scene(combat=PAIR, result=played)
    for table in (overruled, ruled):
        table.decide(combat=PAIR, winner=winner)
        table.end_turn()
    assert markdown(overruled) == markdown(ruled)
    done = rolls(story(overruled, "players"))[PC_ACTIONS].values()
    assert any(mentions(each, deed) and mentions(each, "The Banner") for each in done)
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
    assert mentions(rolls(story(table, "players"))[PC_ACTIONS]["Ash"], "The Banner", "cut short")
    assert "It flies" not in markdown(table, "players")


@pytest.mark.parametrize(
    ("helping", "stand"),
    [(None, "no flashpoint"), ("Pikes", "winning"), ("Riders", "losing")],
)
def test_the_party_fought_for_the_side_that_it_helped(helping, stand):
    table = ScriptedBattle(skirmish())
    table.next(until="scenes")
    if helping:
        table.join(combat=PAIR, helping=helping)
        table.scene(combat=PAIR, result="success")
    table.call(winners=["Town"])
    assert mentions(story(table, "players").result, stand)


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
