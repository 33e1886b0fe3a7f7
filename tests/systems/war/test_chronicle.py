"""What the chronicle of a war says. What the GM overruled is told as it was left."""

from tests.chronicle.battles import barricades, both_forms, drowned_king, rolls, story
from tests.support import ScriptedBattle, mentions
from tests.systems.war.wars import cross, crossing, war_of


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
    assert mentions(rolls(told)["Deeds of the war"]["Brannoch"], battles[1].title, "won", scene.title)
    text, visited = "".join(both_forms(table, "players")), {each.heading for each in told.chapters}
    untaken = {place["name"] for place in table.view()["places"]} - visited - {"Victory", "Defeat"}
    assert untaken and not any(name in text for name in untaken)


def test_a_battle_that_goes_on_as_a_war_becomes_its_first_chapter():
    table = barricades()
    alone = story(table, "players")
    table.go_on()
    (first,) = [each.inner for each in story(table, "players").chapters[0].passages if each.inner]
    assert (first.result, first.summary) == (alone.result, alone.summary)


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
