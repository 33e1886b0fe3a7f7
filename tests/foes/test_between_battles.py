"""What foes take from the data folder, and from one battle to another."""

import json

import pytest

from tests.foes.battles import GRUKK, NORTH, fight, foes, in_scene, join, pit, ranks, two_combats
from tests.support import ScriptedBattle, scenario_from
from wartable import Refusal, resume
from wartable.bestiary.store import Bestiary
from wartable.foes.monsters import Monster
from wartable.record.data_folder import DataFolder
from wartable.referee import Referee

WOLF = Monster(name="Dire Wolf", hp=37, ac=14, rank="1", text="**Bite** +5, 2d6+3")


@pytest.fixture
def folder(tmp_path):
    return DataFolder(tmp_path)


def test_a_battle_keeps_its_own_copy_of_a_monster_from_its_start(folder):
    (bestiary := Bestiary(folder.path)).add([("", WOLF)])
    inner = pit("An orc", openers=["2 dire wolves, starving"])
    war = {"system": "war", "battles": [{"name": "Pit", "battle": inner}]}
    Referee.start(scenario_from(war), 1, folder).close()
    bestiary.add([("", WOLF.but(hp=1)), ("", WOLF.but(name="Ghoul", hp=22))])
    with resume(data=folder.path) as battle:
        battle.do({"do": "open_battle"})
        battle.do({"do": "open", "opener": "2 dire wolves, starving"})
        battle.do({"do": "add_foe", "name": "Ghouls", "count": 2})
    bestiary.path.unlink()
    with resume(data=folder.path) as battle:
        assert [each["max_hp"] for each in foes(battle).values()] == [37, 37, 22, 22]


def test_a_gm_can_add_a_game_and_the_battle_keeps_its_copy(folder):
    (games := folder.path / "games").mkdir()
    (games / "grim.yaml").write_text("like: 5e\nroles: {boss: {hp: 10}}\n", encoding="utf-8-sig")
    (games / "bad.yaml").write_text("like: 5e\nranks: [{rank: x, hp: 1}]\n")
    with in_scene(GRUKK, folder=folder, keys={"game": "grim.yaml"}) as battle:
        assert "no number" in battle.refuses("set_game", game="bad")
        assert "grim" in battle.refuses("set_game", game="grimm")
    (games / "grim.yaml").unlink()
    with resume(data=folder.path) as battle:
        assert battle.do({"do": "set_game", "level": 1})["fights"][0]["foes"][0]["max_hp"] == 330
    with pytest.raises(Refusal, match="grim"):
        in_scene(GRUKK, folder=folder, keys={"game": "grim.yaml"})


def test_the_saved_party_brings_its_game_and_levels_where_a_battle_gives_none(folder):
    saved = {"game": "pf2e", "level": 5, "party": [{"name": "Ash", "level": 9}]}
    folder.write("party.json", json.dumps(saved).encode())
    with in_scene(GRUKK, folder=folder, keys={"game": None, "level": None}) as battle:
        assert (battle.view()["game"]["name"], ranks(battle)) == ("pf2e", ["8"])
    with in_scene(GRUKK, folder=folder) as battle:
        assert (battle.view()["game"]["name"], fight(battle)["budget"]) == ("5e", 4000)


@pytest.mark.parametrize("last_face", [1, 3])
def test_s7_a_scene_played_as_a_moshpit_keeps_its_foes_and_ends_with_its_boss(last_face):
    battle = in_scene(GRUKK, {"name": "Shield-bearer", "role": "minion"}, danger="hard")
    view = battle.open_battle(**{"as": "moshpit"})
    battle.open(opener=view["openers"][0]["name"])
    assert {each["kind_name"] for each in foes(battle).values()} == {"Shield-bearer"}
    battle.end_encounter(rounds=1)
    view = battle.roll(dice=[last_face])
    assert (view["encounters_left"], fight(battle)["budget"]) == (1, 4 * 1400)
    if view["encounter"]["event"]:
        battle.end_encounter()
    battle.down(who="Grukk")
    battle.come_back(result="defeat")
    assert battle.view()["fights"] == []
    battle.end_turn()
    assert "Grukk" not in {each["name"] for each in join(battle)["foes"]}


def test_s7_wounds_go_with_a_scene_into_its_moshpit():
    battle = in_scene(GRUKK, {"name": "Guard", "count": 2})
    battle.hurt(who=["Grukk", "Guard 2"], by=11)
    before = {name: (each["hp"], each["max_hp"]) for name, each in foes(battle).items()}
    battle.open(opener=battle.open_battle(**{"as": "moshpit"})["openers"][0]["name"])
    assert {each["health"] for each in foes(battle).values()} == {"unhurt"}
    battle.end_encounter(rounds=1)
    battle.roll(dice=[1])
    assert {name: (each["hp"], each["max_hp"]) for name, each in foes(battle).items()} == before


@pytest.mark.parametrize("keep", [True, False])
def test_a_war_carries_the_game_and_the_unique_foes_that_the_gm_confirms(keep):
    field = two_combats({"foes": [GRUKK]}, game=None, level=None)
    war = {
        "system": "war",
        "game": "pf2e",
        "level": 3,
        "battles": [{"name": n, "battle": field} for n in "AB"],
    }
    battle = ScriptedBattle(war)
    assert battle.open_battle()["game"]["name"] == "pf2e"
    join(battle)
    battle.scene(combat=NORTH, result="success")
    battle.set_game(level=4)
    battle.come_back(result="victory")
    battle.carry(name="Grukk", keep=keep)
    battle.march()
    battle.open_battle()
    (boss,) = join(battle)["foes"]
    assert (boss["name"] != "Grukk", boss["rank"]) == (keep, "6")
