"""What the chronicle of a Moshpit says. What the GM overruled is told as it was left."""

from tests.chronicle.battles import barricades, markdown, rolls, story
from tests.support import mentions
from tests.systems.moshpit.pits import past_the_opener, pit
from tests.systems.war.wars import cross


def test_moshpit_tells_of_its_prisoners_its_clock_and_its_turning_points():
    table = barricades()
    told = story(table)
    assert mentions(told.result, "through", "14 rounds", "four")
    assert [each.when for each in told.chapters[1:]] == [
        "Rounds 1 to 5",
        "Rounds 6 to 7",
        "Round 8",
        "Rounds 9 to 14",
    ]
    (prisoner,) = rolls(told)["Prisoners"].values()
    assert mentions(prisoner, "held", "300 florins")
    assert mentions(rolls(told)["Deeds of the party"]["Brother Caspar"], "down", "Citizen Thorn")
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
    deeds = rolls(story(table, "players"))["Deeds of the party"]
    assert mentions(deeds["Ash"], "for", "Levies", "two encounters")
    assert mentions(deeds["Bryn"], "not", "Levies", "down", "Levies", "up", "one encounter")
    assert mentions(deeds["Cass"], "caught up", "one encounter")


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
