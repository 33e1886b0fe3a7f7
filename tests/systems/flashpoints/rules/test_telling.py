"""What the GM is told: of a lost shot, of a tie, and at each stop of a turn by orders."""

from tests.support import mentions
from tests.systems.flashpoints.field import Field


def test_a_shot_that_is_lost_to_an_enemy_closing_in_is_said_on_the_screen_and_in_the_log():
    field = Field(".....", {"Bows": {"at": "A1", "type": "archers"}}, {"Foe": "C1"})
    field.shoot(who="Bows", target="Foe")
    assert mentions(field.move(who="Foe", to="B1")["pending"]["text"], "lost", "Bows", "Foe")
    assert any(mentions(line["text"], "lost", "Bows", "Foe") for line in field.next()["log"])


def test_a_tie_that_must_be_rolled_again_is_said_until_it_is():
    field = Field("..", {"Ours": "A1"}, {"Foe": "B1"}, house_rules={"ties": "reroll"})
    field.next(until="combat")
    assert mentions(field.roll(combat=["Ours", "Foe"], dice=[2, 2])["pending"]["text"], "tied", "again")
    assert "tied" not in field.roll(combat=["Ours", "Foe"], dice=[3, 2])["pending"]["text"]


def test_carrying_on_stops_at_each_thing_to_tell_and_passes_no_scene():
    field = Field("....", {"Ours": "A1"}, {"Foe": "B1"}, party={"Ash": "A1"})
    assert field.carry_on()["phase"] == "party_movement"
    assert "within reach" in field.refuses("carry_on")
    combat = field.next()["combats"][0]["units"]
    assert "within reach" in field.refuses("carry_on")
    field.join(who="Ash", combat=combat)
    assert "no result" in field.refuses("carry_on")
    field.scene(combat=combat, result="success")
    assert field.carry_on()["phase"] == "aftermath"
    view = field.carry_on()
    assert (view["turn"], view["phase"]) == (2, "unit_movement")
