"""Battles that are dealt for a campaign."""

import pytest

from tests.sampling import sweep
from wartable.campaign.dealing import deal_for
from wartable.campaign.model import Campaign, Troop
from wartable.dealing.dealer import deal, inputs_for
from wartable.dealing.inputs import DealRequest
from wartable.dealing.pack_files import place_paths
from wartable.files.draft import scenario_from_draft
from wartable.systems.flashpoints.forecast import chance_of_victory
from wartable.systems.flashpoints.rules.state import setup


def dealt(gm, system, against="goblins", **more):
    request = {"system": system, "against": against, "odds": 0.5, "seed": 3}
    return gm.call("POST", "/app/deals", {"request": request, "page": "one", **more})["figures"]


def test_a_deal_has_the_party_and_counts_on_the_cast_that_is_brought(gm):
    gm.edit(party={"party": [{"name": "Ash"}, {"name": "Bo"}]})
    gm.edit(newcomers=[{"name": f"Friend {n}", "cp": 2} for n in range(12)])
    alone, with_cast = (dealt(gm, "control-points", cast=cast) for cast in (False, True))
    assert [pc["name"] for pc in alone["draft"]["party"]] == ["Ash", "Bo"]
    assert (len(alone["draft"].get("cast", ())), len(with_cast["draft"]["cast"])) == (0, 12)
    assert len(with_cast["draft"]["roster"]) < len(alone["draft"]["roster"])
    assert with_cast["chance"] == pytest.approx(0.5, abs=0.08)


def test_an_army_is_saved_as_a_pack_without_its_dead_and_beside_a_namesake(gm):
    sting = {"speed": 3, "type": "wasps", "abilities": [{"name": "Sting", "inflicts": 4}]}
    for troop in (
        {"name": "The $uper Swarm", "power": 8, "details": sting},
        {"name": "Drones"},
        {"name": "Grubs", "fate": "gone"},
    ):
        gm.edit(troop={"now": {"army": "Goblins", "ours": False, **troop}})
    assert gm.call("POST", "/app/deals/packs/present", {"army": "Goblins"})["name"] == "my-goblins.yaml"
    titles = {each["name"]: each["title"] for each in gm.call("GET", "/app/deals")["packs"]}
    assert (titles["goblins"], titles["my-goblins"]) == ("A goblin horde", "Goblins")
    inputs = inputs_for(
        DealRequest(system="flashpoints", against="my-goblins", minutes=60, seed=1), gm.folder.path
    )
    units = setup(scenario_from_draft(deal(inputs)["draft"])).units
    assert [each.name for each in units["The $uper Swarm"].abilities][:1] == ["Sting"]
    assert "Drones" in units and "Grubs" not in units


@pytest.mark.parametrize("place", sweep(place_paths(), "siege-defence"))
def test_the_survivors_take_the_field_as_they_are_and_the_odds_count_them(gm, place):
    sting = {"speed": 3, "type": "wasps", "abilities": [{"name": "Sting", "inflicts": 4}]}
    army = {
        "The $uper Swarm": 8,
        "Quarrymen": 4,
        "Four Hundred Geese": 6,
        "Pikes": 12,
        "Bows": 4,
        "Carters": 4,
    }
    troops = [Troop(name=name, army="Town", power=power, details=sting) for name, power in army.items()]
    troops += [
        Troop(name=name, army="Horde", ours=False, fate="gone") for name in ("Big Doris", "The Stilt Guard")
    ]
    request = DealRequest(
        system="flashpoints", against="goblins", where=place, minutes=60, odds=0.4, seed=len(place)
    )
    (made,) = deal_for(Campaign(troops=troops), request, gm.folder.path, True, lambda: None)
    state = setup(scenario_from_draft(made["draft"]))
    assert {name: state.units[name].power for name in army} == army
    assert state.units["Pikes"].abilities[0].name == "Sting" and "Big Doris" not in state.units
    assert chance_of_victory(state, 2000, seed=9)["chance"] == pytest.approx(0.4, abs=0.08)


@pytest.mark.parametrize("place", sweep(place_paths(), "siege-defence"))
def test_a_large_army_of_nothing_but_archers_can_be_dealt_for(place, tmp_path):
    bows = {"speed": 2, "abilities": [{"name": "Longbow", "range": 3}, {"name": "Ladders"}]}
    troops = [Troop(name=f"Bows {n}", army="Town", power=6, details=bows) for n in range(12)]
    request = DealRequest(system="flashpoints", against="undead", where=place, minutes=60, seed=2)
    (made,) = deal_for(Campaign(troops=troops), request, tmp_path, True, lambda: None)
    assert sum(each["name"].startswith("Bows") for each in made["draft"]["sides"][0]["units"]) == 6
