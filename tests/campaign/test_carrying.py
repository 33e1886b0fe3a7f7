"""From a battle to the campaign, and on to later battles."""

from tests.campaign.battles import FIELD, PIT, RAID, RAID_PLAYED
from tests.support import ScriptedBattle, mentions


def test_the_gm_confirms_what_goes_back(gm):
    gm.edit(newcomers=[{"name": "Tam", "about": "My own line.", "also_called": "The Ferryman"}, "Unmet"])
    battle, before = gm.play(RAID, *RAID_PLAYED), gm.campaign
    lines = gm.take_back(battle, confirm=False)["carried"]
    assert [(each["name"], each["kind"]) for each in lines] == [
        ("Tam", "ally"),
        ("Mirela", "ally"),
        ("Bors", "gone"),
        ("The Castellan", "foe"),
    ]
    assert gm.campaign == before
    bad = {"changes": [{"name": "Tam", "kind": "unit", "value": 1}], "confirm": True}
    assert mentions(gm.refusal(f"/app/battles/{battle}/take-back", bad), "Power")

    for _ in range(2):
        gm.take_back(battle, {"name": "Mirela", "keep": False}, {"name": "Tam", "value": 3})
    cast = gm.named("cast")
    assert list(cast) == ["Tam", "Unmet", "Bors", "The Castellan"]
    assert (cast["Tam"]["cp"], cast["Tam"]["about"]) == (3, "My own line.")
    assert cast["Tam"]["history"] == [{"battle": "The Raid", "place": "The mill", "won": True}]
    assert cast["Bors"]["fate"] == "captured"
    assert (cast["The Castellan"]["ours"], cast["The Castellan"]["cp"]) == (False, 3)
    assert len(gm.campaign["fought"]) == 1

    url = "/app/campaigns/present/chronicle?save=md&for="
    assert mentions(gm.http.get(url + "gm").text, "The Raid", "Unmet")
    assert mentions(told := gm.http.get(url + "players").text, "The Raid", "The cast", "Tam")
    assert "Unmet" not in told


def test_the_cast_comes_face_down_and_the_captured_do_not_come(gm):
    gm.take_back(gm.play(RAID, *RAID_PLAYED))
    draft = gm.bring(RAID | {"roster": ["Bors"]}, cast=["Tam"])
    table = ScriptedBattle(draft)
    assert table.view("players")["roster"] == []
    assert [(each["name"], each["face_down"]) for each in table.view()["expected_roster"]] == [("Tam", True)]


def test_a_boss_who_was_evaded_waits_at_a_later_objective(gm):
    opener = {"name": "The duel", "foes": [{"name": "Grell", "role": "boss"}]}
    commands = {"do": "open", "opener": "The duel"}, {"do": "end_encounter", "rounds": 1, "how": "evaded"}
    gm.take_back(gm.play(PIT | {"openers": [opener]}, *commands))
    assert gm.bring(PIT, foes=["Grell"])["final_fight"]["foes"][0]["name"] == "Grell"


def units_of(draft):
    return {each["name"]: (each["side"], each["power"]) for each in ScriptedBattle(draft).view()["units"]}


def test_an_army_keeps_its_power_honours_and_dead_and_takes_the_field_again(gm):
    sides = [
        FIELD["sides"][0],
        FIELD["sides"][1] | {"units": [{"name": "Wolves", "at": "B1", "power": 4, "speed": 3}]},
    ]
    commands = (
        {"do": "next", "until": "combat"},
        {"do": "roll", "combat": ["Pikes", "Wolves"], "dice": [8, 1]},
        {"do": "end_turn"},
    )
    battle = gm.play(FIELD | {"sides": sides}, *commands)
    gm.take_back(battle, {"name": "Pikes", "value": 12}, {"name": "Grell", "kind": "foe", "value": 2})
    pikes, wolves = gm.campaign["troops"]
    assert (pikes["army"], pikes["power"], pikes["history"][0]["won"]) == ("Town", 12, True)
    assert (wolves["army"], wolves["ours"], wolves["fate"]) == ("Horde", False, "gone")

    later = FIELD | {
        "sides": [
            {
                "name": "Crown",
                "party": True,
                "units": [{"name": "Guard", "at": "A1", "power": 6, "speed": 2}],
            },
            {
                "name": "Horde",
                "units": [*FIELD["sides"][1]["units"], {"name": "Orcs", "at": "F1", "power": 6, "speed": 2}],
            },
        ]
    }
    assert units_of(gm.bring(later, troops=["Pikes"], foes=["Grell"])) == {
        "Guard": ("Crown", 6),
        "Pikes": ("Crown", 12),
        "Orcs": ("Horde", 6),
        "Grell": ("Horde", 8),
    }
    view = ScriptedBattle(gm.bring(RAID, troops=["Pikes"], foes=["Grell"])).view()
    assert (view["roster"][-1]["name"], view["roster"][-1]["cp"]) == ("Pikes", 3)
    assert (view["objectives"][0]["threshold"], view["objectives"][0]["opposition"][0]["name"]) == (
        4,
        "Grell",
    )


def test_a_war_hands_its_cast_down_without_those_who_are_lost():
    later = {"name": "Later", "battle": RAID | {"roster": []}}
    war = {"system": "war", "cast": ["Bors", "Unmet"], "battles": [{"name": "First", "battle": RAID}, later]}
    table = ScriptedBattle(war)
    for command in (
        {"do": "open_battle"},
        *RAID_PLAYED,
        {"do": "come_back"},
        {"do": "march"},
        {"do": "open_battle"},
    ):
        table.do(command)
    assert [each["name"] for each in table.view()["expected_roster"]] == ["Unmet"]
    assert "Unmet" not in str(table.view("players"))


def test_a_new_name_in_the_campaign_or_in_play_splits_and_merges_nobody(gm):
    gm.edit(
        newcomers=["Tam", "Mirela", "Wren", {"name": "Bors", "ties": [{"how": "son of", "to": "Mirela"}]}]
    )
    battle = gm.play(RAID, {"do": "revise_ally", "who": "Mirela", "name": "Wren"}, *RAID_PLAYED)
    gm.edit(person={"was": "Tam", "now": {"name": "Old Tam"}})
    clash = {"person": {"was": "Old Tam", "now": {"name": "wren"}}}
    assert mentions(gm.refusal("/app/uploads/campaigns/present", clash), "wren")
    for _ in range(2):
        gm.take_back(battle)
        cast = gm.named("cast")
        assert {name: len(each["history"]) for name, each in cast.items() if each["ours"]} == {
            "Old Tam": 1,
            "Wren 2": 1,
            "Wren": 0,
            "Bors": 1,
        }
    assert cast["Bors"]["ties"][0]["to"] == "Wren 2"
    gm.edit(person={"was": "Bors", "now": cast["Bors"] | {"name": "Poor Bors"}})
    view = ScriptedBattle(gm.bring(RAID, cast=["Old Tam"])).view()
    assert ([each["name"] for each in view["roster"]], view["expected_roster"]) == (["Tam", "Mirela"], [])


def test_a_unit_that_is_renamed_in_the_editor_is_still_the_campaigns(gm):
    gm.edit(troop={"now": {"name": "Veterans", "army": "Town", "power": 10}})
    draft = gm.bring(FIELD, troops=["Veterans"])
    draft["sides"][0]["units"][1]["name"] = "Old Guard"
    assert list(units_of(gm.bring(draft, troops=["Veterans"]))) == ["Pikes", "Old Guard", "Wolves"]
    for _ in range(2):
        gm.take_back(gm.play(draft))
        assert list(gm.named("troops")) == ["Old Guard", "Pikes", "Wolves"]


def test_an_army_is_brought_to_each_battle_of_a_war_that_has_a_place_for_it(gm):
    gm.edit(troop={"now": {"name": "Veterans", "army": "Town", "power": 10}})
    battles = [
        {"battle": FIELD},
        {"name": "Shut", "battle": "first-battle", "newcomers": False},
        {"battle": RAID},
    ]
    field, shut, raid = gm.bring({"system": "war", "battles": battles}, troops=["Veterans"])["battles"]
    assert units_of(field["battle"])["Veterans"] == ("Town", 10)
    assert (shut, raid["battle"]["roster"][-1]["name"]) == (battles[1], "Veterans")
