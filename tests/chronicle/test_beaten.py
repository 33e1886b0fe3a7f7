"""A fight is told by who was beaten in it."""

import pytest

from tests.chronicle.battles import both_forms, markdown
from tests.foes.battles import GRUKK, NORTH, in_row, in_scene

FOES = [GRUKK, {"name": "Spear-carrier", "role": "minion", "count": 3}, {"name": "Worg", "from_round": 3}]


def trade_blows(battle):
    battle.attack(who="Grukk")
    battle.hurt(who="Grukk", by=17)
    battle.down(who=["Spear-carrier 1", "Spear-carrier 3"])


def won_scene():
    trade_blows(battle := in_scene(*FOES))
    battle.scene(combat=NORTH, result="success")
    return battle


def won_encounter():
    trade_blows(battle := in_row({"name": "The warband", "foes": FOES}, "Wolves"))
    battle.end_encounter(rounds=1)
    return battle


@pytest.mark.parametrize("audience", ["gm", "players"])
@pytest.mark.parametrize("won", [won_scene, won_encounter])
def test_the_beaten_are_named_but_no_blow_and_nobody_who_never_came(won, audience):
    for told in both_forms(won(), audience):
        assert "Grukk and Spear-carrier ×2" in told
        assert [each for each in ("takes 17", "to hit", "Worg") if each in told] == []


def test_a_win_that_was_overruled_beats_nobody():
    battle = won_scene()
    battle.decide(combat=NORTH, winner="Orcs")
    assert "Grukk" not in markdown(battle)


def test_those_who_fall_at_the_objective_are_named():
    battle = in_row("Wolves", final_fight={"name": "The gatehouse", "foes": FOES})
    battle.end_encounter(rounds=1)
    while battle.view()["phase"] != "through":
        battle.roll()
        battle.end_encounter(rounds=1)
    trade_blows(battle)
    told = markdown(battle, "players")
    assert "Spear-carrier ×2" in told
    assert "Grukk" not in told
