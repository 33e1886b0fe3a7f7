import pytest

from tests.files.importing.files import drafted, imported, workbook
from wartable.core.catalog import SYSTEMS
from wartable.core.errors import Refusal
from wartable.files.importing.findings import importers

ARMY = [("Town", "Pikes", 6, 2, ["Pike Square"]), ("Town", "Eels", 4, 1, ["Riverwalk", "Charge"])]
ARMY.append(("Host", "Wyrm", 12, 3, ["Flying", "Devastate"]))


def units(data, name="army.csv"):
    scenario = imported(data, name)
    mustered = [scenario.muster().unit(unit, side.name) for side in scenario.sides for unit in side.units]
    return [(u.side, u.name, u.power, u.speed, [each.name for each in u.abilities]) for u in mustered]


@pytest.mark.parametrize(
    ("name", "data"),
    [
        (
            "army.csv",
            "side,name,type,power,speed,abilities\nTown,Pikes,pikemen,,,\n"
            'Town,Eels,,4,1,"riverwalk, charge"\nHost,Wyrm,dragon,12,,',
        ),
        (
            "army.csv",
            "\ufeffOrder of battle;;\r\n\r\nUnit;Power (die);MOVE;Special;Unit type;Faction\r\n"
            "Pikes;;;-;Pikeman;Town\r\n;;;;;\r\nEels;d4;slow;Riverwalk / Charge;;\r\n"
            "Wyrm;12,0;;;Dragon;Host\r\nTotal;16;;;;",
        ),
        (
            "",
            "Side\tName\tType\tPower\tSpeed\tAbilities\nTown\n\tPikes\tpikemen\n"
            "\tEels\t\t4\t1\triverwalk;charge\nHost\n\tWyrm\tdragon\t12",
        ),
        (
            "army.xlsx",
            workbook(
                Town=[
                    ["Name", "Type", "Power", "Speed", "Abilities"],
                    ["Pikes", "pikemen"],
                    ["Eels", None, 4.0, 1, "riverwalk, charge"],
                ],
                Host=[["Name", "Type", "Power"], ["Wyrm", "dragon", 12]],
            ),
        ),
    ],
    ids=["clean", "as typed", "pasted", "a sheet for each side"],
)
def test_an_army_is_found_by_its_headings(name, data):
    assert units(data, name) == ARMY


def test_the_army_template_fills_every_column():
    town, raiders = imported(importers()["army"].template).sides
    assert [unit.name for unit in town.units] == ["Gate Watch", "Militia 1", "Militia 2"]
    assert town.units[0].model_dump(mode="json", include={"at", "orders"}) == {"at": "C3", "orders": "hold"}
    assert (raiders.units[0].hidden, raiders.units[0].notes) == (True, "They wait behind the mill.")


def test_the_units_of_a_new_battle_are_placeholders():
    placeholders = drafted(importers()["army"].template).part["placeholders"]
    for side in SYSTEMS["flashpoints"].screen().starter()["sides"]:
        assert all({"name": unit["name"], "type": unit["type"]} in placeholders for unit in side["units"])


def test_a_sheet_on_its_side_is_told_of():
    assert "down the first column" in drafted("Name,Pikes,Bows\nPower,6,4\nSpeed,2,2", "a.csv").remarks[0]


def test_what_is_not_stock_is_kept_and_told_of():
    text = "Name,Type,Power,Abilities,Banner\nTrolls,brutes,10,regenerate,a boot"
    trolls = imported(text).sides[0].units[0]
    assert (trolls.tags, trolls.speed, trolls.notes) == (
        ("brutes",),
        2,
        "Banner: a boot\nAbility: regenerate",
    )
    told = " ".join(drafted(text).remarks)
    assert all(words in told for words in ("'brutes'", "'regenerate'", "given Speed 2"))


def test_the_roster_template_makes_an_objective_of_each_team():
    scenario = imported(importers()["roster"].template)
    assert [each.name for each in scenario.objectives] == ["Hold the docks"]
    assert [(u.cp, u.status, u.resource) for u in scenario.roster] == [
        (2, "available", False),
        (3, "to_recruit", False),
        (1, "available", True),
    ]


def test_a_table_with_a_type_column_is_no_army():
    assert imported("Name,Type\nMerchant,Friendly\nWolves,Hostile").system == "moshpit"


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("Name,Power,Speed\n\nPikes,six,2", "Row 3: .*six"),
        ("Name,Power,Speed\nPikes,2,2", "Row 2: .*4"),
        ("Name,Power,Speed\n,6,2", "Row 2: This unit has no name"),
        ("Name,Type,Hex\nPikes,pikemen,B2\nBows,archers,b2", "both at B2"),
        ("Name,Type,Count\nPikes,pikemen,400", "how many such units"),
        ("Name,Power,Speed\n", "no rows"),
        ("Name,CP\nNurse,1.5", "Row 2: .*whole number"),
        ("Name,CP,Status\nNurse,1,asleep", "Row 2: .*to_recruit"),
    ],
)
def test_a_cell_that_cannot_be_read_is_named(text, reason):
    with pytest.raises(Refusal, match=reason):
        drafted(text, "cells.csv")
