"""What the chronicle of a Control Points battle says. What the GM overruled is told as it was left."""

from tests.chronicle.battles import markdown, meridian, rolls, story
from tests.support import ScriptedBattle, mentions
from tests.systems.control_points.tables import RAID
from tests.systems.war.wars import locked, muster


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
    deeds = rolls(story(table, "players"))["Deeds of the party"]
    assert mentions(deeds["Ash"], "Smith", "win", "Gate", "without", "Smith")
    assert mentions(deeds["Bryn"], "dragon", "in vain")


def test_control_points_credits_who_thought_of_whom_and_keeps_to_the_last_ruling():
    table = meridian()
    told = story(table, "players")
    assert mentions(told.result, "won three", "four", "lost", "Blackgate Annex")
    assert mentions(rolls(told)["Deeds of the party"]["Moth"], "Aunt Bea", "win", "The sea wall")
    assert mentions(rolls(told)["Those who answered"]["Switchback"], "dearly", "The airwaves")
    assert "setback on offer" in markdown(table, "gm")
    for secret in ("setback on offer", "Kid Comet", "college", "%"):
        assert secret not in markdown(table, "players")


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
    assert mentions(rolls(story(late, "players"))["Those who answered"]["Rangers"], "prisoner")
    assert "Monks" not in story(late).chapters[0].passages[-1].text
