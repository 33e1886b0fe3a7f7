"""What the chronicles of particular battles say."""

import pytest

from tests.chronicle.battles import barricades, both_forms, drowned_king, markdown, meridian, story
from tests.support import ScriptedBattle
from tests.systems.control_points.tables import RAID
from tests.systems.moshpit.pits import pit
from wartable.chronicle.names import called


def ford(lurker="H3", fate="The ford is lost."):
    """Won by one scene, against the odds. The Wolves stay hidden."""
    table = ScriptedBattle(f"""
        system: flashpoints
        title: The Ford
        without_the_party: {fate}
        map:
          grid: "........\\n........\\n........"
          labels: [{{name: The old mill, at: C2}}, {{name: Wolf den, at: {lurker}, hidden: true}}]
        flashpoints: [{{name: The Banner, hook: A banner dips., notes: It is a fake.}}]
        sides:
          - name: Town
            party: true
            units:
              - {{name: Militia, power: 4, speed: 1, at: A2}}
              - {{name: Aldo's Bows, power: 4, speed: 1, at: A1}}
          - name: Raiders
            units:
              - {{name: Reavers, power: 4, speed: 1, at: C2}}
              - {{name: Wolves, power: 12, speed: 1, at: {lurker}, hidden: true, orders: hold}}
        party: [{{name: Brann, at: B2}}, {{name: Ysolde, at: A3}}]
        victory: {{conditions: [{{side: Town, destroys: Reavers}}]}}
    """)
    table.move(who="Wolves", to="G3" if lurker == "H3" else "G1")
    table.move(who="Militia", to="B2")
    table.next(until="scenes")
    table.join(who="Brann", combat=["Militia", "Reavers"])
    table.narrate(text="Brann lost his hat.")
    table.scene(combat=["Militia", "Reavers"], result="success")
    table.next(until="aftermath")
    table.flee(who="Reavers", to="D2")
    table.next()
    return table


def rolls(told):
    return {roll.heading: dict(roll.entries) for roll in told.summary}


def test_flashpoints_names_the_deeds_those_who_fled_and_what_the_scene_was_worth():
    told = story(ford())
    assert told.result.startswith("Town won in one turn, without losing a unit.")
    assert rolls(told)["Deeds of the party"] == {
        "Brann": "Won “The Banner”. Helped to make an end of the Reavers. “Brann lost his hat.”",
        "Ysolde": "Joined no flashpoint.",
    }
    assert rolls(told)["Those who fled"] == {
        "Reavers (Raiders)": "Broken by the Militia at the old mill in turn 1."
    }
    assert "The fallen" not in rolls(told)
    weighed = rolls(told)["What might have been"]
    assert weighed["Without the party"] == "The ford is lost."
    assert weighed["“The Banner”, won in turn 1"].endswith("to 100%.")
    assert rolls(told)["Turning points"]["Turn 1: Victory for Town"].startswith(
        "The chance of victory for Town rose"
    )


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


def test_moshpit_tells_of_its_prisoners_its_clock_and_its_turning_points():
    table = barricades()
    told = story(table)
    assert told.result == "The party got through in 14 rounds, with four to spare."
    assert [each.when for each in told.chapters[1:]] == [
        "Rounds 1 to 5",
        "Rounds 6 to 7",
        "Round 8",
        "Rounds 9 to 14",
    ]
    assert list(rolls(told)["Prisoners"].values()) == ["Still held, worth 300 florins."]
    assert rolls(told)["Deeds of the party"]["Brother Caspar"].startswith("Went down facing Citizen Thorn")
    assert "arriving in time rose" in next(iter(rolls(told)["Turning points"].values()))
    for secret in ("%", "recognised", "dragoons", "best duellist"):
        assert secret not in markdown(table, "players")


def test_a_moshpits_deeds_tell_each_pcs_own_part():
    table = pit(keys={"party": ["Ash", "Bryn"]})
    table.prefer(who="Ash", opener="Levies")
    table.prefer(who="Bryn", opener="Ogre")
    table.open(opener="Levies")
    table.set_pc(who="Bryn", down=True)
    table.end_encounter(rounds=1)
    table.set_pc(who="Bryn")
    table.set_pc(who="Cass")
    table.roll()
    table.end_encounter(rounds=1)
    assert rolls(story(table, "players"))["Deeds of the party"] == {
        "Ash": "Spoke for going in against Levies. Came through two encounters standing.",
        "Bryn": "Would not have chosen Levies. Went down facing Levies. Got up again. "
        "Came through one encounter standing.",
        "Cass": "Caught up with the party. Came through one encounter standing.",
    }


def test_control_points_deeds_tell_what_came_of_each_pcs_ideas():
    table = ScriptedBattle(
        {**RAID, "roster": [], "die": "none", "objectives": [{"name": "Gate", "threshold": 2}]}
    )
    table.propose(name="the smith", by="Ash")
    table.propose(name="A dragon", by="Bryn")
    table.add_ally(name="The Smith", cp=2)
    table.assign(who="The Smith", to="Gate")
    table.lock()
    table.roll(objective="Gate")
    assert rolls(story(table, "players"))["Deeds of the party"] == {
        "Ash": "Brought in the Smith, and so helped to win “Gate”. "
        "Without the Smith, it would not have been enough.",
        "Bryn": "Hoped for a dragon, in vain.",
    }


def test_control_points_credits_who_thought_of_whom_and_keeps_to_the_last_ruling():
    table = meridian()
    told = story(table, "players")
    assert told.result == "The party’s allies won three of four objectives, and lost “Blackgate Annex”."
    assert rolls(told)["Deeds of the party"]["Moth"].startswith(
        "Brought in Aunt Bea, and so helped to win “The sea wall”."
    )
    assert rolls(told)["Those who answered"]["Switchback"].endswith("Paid dearly for “The airwaves”.")
    assert "setback on offer" in markdown(table, "gm")
    for secret in ("setback on offer", "Kid Comet", "college", "%"):
        assert secret not in markdown(table, "players")


def test_a_war_tells_each_battle_and_the_scene_within_it_but_no_road_not_taken():
    table = drowned_king()
    told = story(table, "players")
    assert [each.when for each in told.chapters] == [
        "First battle",
        "Second battle",
        "Third battle",
        "The end",
    ]
    battles = [each.inner for chapter in told.chapters for each in chapter.passages if each.inner]
    assert [each.system for each in battles] == ["control-points", "flashpoints", "moshpit"]
    (scene,) = [each.inner for each in battles[1].chapters[1].passages if each.inner]
    assert scene.result.startswith("The party got through") and list(rolls(scene)) == ["Prisoners"]
    assert f"{battles[1].title}: Won “{scene.title}”." in rolls(told)["Deeds of the war"]["Brannoch"]
    text, visited = "".join(both_forms(table, "players")), {each.heading for each in told.chapters}
    untaken = {place["name"] for place in table.view()["places"]} - visited - {"Victory", "Defeat"}
    assert untaken and not any(name in text for name in untaken)


def test_a_battle_that_goes_on_as_a_war_becomes_its_first_chapter():
    table = barricades()
    alone = story(table, "players")
    table.go_on()
    (first,) = [each.inner for each in story(table, "players").chapters[0].passages if each.inner]
    assert (first.result, first.summary) == (alone.result, alone.summary)


@pytest.mark.parametrize(
    ("name", "told"),
    [
        ("Velites", "the Velites"),
        ("Roman Horse", "the Roman Horse"),
        ("Knights of the Lake", "the Knights of the Lake"),
        ("The Black Company", "the Black Company"),
        ("Hannibal's Centre", "Hannibal's Centre"),
        ("A Company", "A Company"),
        ("Marcus", "Marcus"),
        ("Lord Graves", "Lord Graves"),
        ("Pikes 2", "Pikes 2"),
    ],
)
def test_a_body_of_troops_takes_the_and_a_person_does_not(name, told):
    assert called(name) == told
