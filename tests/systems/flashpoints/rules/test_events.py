"""E1 to E5."""

import json

import pytest

from tests.support import ScriptedBattle, cli, faults_in, scenario_from
from tests.systems.flashpoints.field import Field, scenario, troops
from wartable import resume
from wartable.core.links import Inheritance
from wartable.core.outcome import Carried, Kind
from wartable.record.data_folder import DataFolder
from wartable.systems.flashpoints.rules.carry_over import inherit
from wartable.systems.flashpoints.rules.links import outcome

GRID = "\n".join(["........"] * 3)
BLUE, RED = {"Foot": "A1", "Scouts": "A3"}, {"Foe": "H1", "Hirelings": "H3"}
RIDERS = {"side": "Blue", "name": "Riders", "type": "cavalry", "at": "B2"}


def event(when, name="It", **more):
    return {"name": name, "when": when, **more}


def field(*events, blue=BLUE, red=RED, **more):
    return Field(GRID, blue, red, events=list(events), **more)


def happened(table):
    return [each["happened"] for each in table.view()["events"]]


def turns(table, count):
    for _ in range(count):
        table.end_turn()
    return table


def sides(table):
    return [(side["power"], side["start_power"]) for side in table.view()["sides"]]


def test_events_are_judged_in_order_as_a_turn_begins_and_happen_once():
    table = field(
        event({"destroyed": "Scouts"}, "Before"),
        event({"turn": 2}, "Blow", power=[{"who": ["Scouts", "Foot"], "by": -3}, {"who": "Foe", "by": 3}]),
        event({"destroyed": "scouts"}, "Behind"),
        event({"after": {"event": "Blow", "turns": 2}}, "Echo"),
        blue={"Foot": troops("A1", power=7), "Scouts": "A3"},
    )
    assert happened(turns(table, 1)) == [None, 2, 2, None]
    assert happened(turns(table, 3)) == [3, 2, 2, 4]
    assert table.power("Foot", "Scouts", "Foe") == [4, 0, 9]


def test_an_event_whose_units_are_all_gone_counts_as_happened_but_the_players_are_not_told():
    sortie = event({"turn": 2}, "Sortie", known=True, read_aloud="They ride out.", withdraw=["Scouts"])
    table = field(sortie, event({"after": "Sortie"}, "Echo", power=[{"who": ["Scouts", "Foot"], "by": 2}]))
    table.set_unit(who="Scouts", status="destroyed")
    assert happened(turns(table, 2)) == [2, 3]
    assert [each["untold"] for each in table.view()["events"]] == [True, False]
    assert [each["name"] for each in table.view("players")["events"]] == ["Echo"]
    assert "Sortie" in table.told() and not any(word in table.told("players") for word in ("Sortie", "ride"))


def test_the_first_turns_events_have_happened_at_the_start_and_cannot_be_undone(tmp_path):
    source = scenario(GRID, BLUE, RED, events=[event({"turn": 1}, arrive=[RIDERS])])
    with ScriptedBattle(source, 1, DataFolder(tmp_path)) as table:
        assert "nothing to undo" in table.refuses("undo")
        assert table.rewind(step=0)["events"][0]["happened"] == 1
    with resume(data=tmp_path) as again:
        assert again.view()["units"][-1]["at"] == "B2"


def test_all_parts_must_hold():
    when = {"turn": 3, "reaches": {"side": "Red", "at": ["F1", "F2"]}, "losses": {"Blue": "50%"}}
    table = field(event(when))
    table.move(who="Foe", to="F1")
    assert happened(turns(table, 2)) == [None]
    table.set_unit(who="Scouts", status="fleeing")
    assert happened(turns(table, 1)) == [4]


def test_a_chance_is_rolled_in_each_turn_in_which_the_rest_holds():
    table = turns(field(*(event({"turn": 2, "chance": "1 in 3"}, f"E{n}") for n in range(150))), 2)
    assert happened(table).count(2) == pytest.approx(50, abs=15)
    assert happened(table).count(3) == pytest.approx(33, abs=15)
    assert 1 not in happened(table)


@pytest.mark.parametrize(
    "change", [{"withdraw": ["Scouts"]}, {"turncoats": [{"who": "Scouts", "to": "Red"}]}], ids=str
)
def test_only_a_unit_that_fell_counts_as_destroyed(change):
    table = field(
        event({"turn": 2}, **change),
        event({"turn": 9}, "Late", arrive=[RIDERS]),
        event({"destroyed": "Scouts"}, "A"),
        event({"destroyed": "Riders"}, "B"),
        wins=[{"side": "Red", "destroys": "Scouts"}, {"side": "Red", "destroys": "Riders"}],
    )
    assert happened(turns(table, 3)) == [2, None, None, None]
    assert table.view()["winners"] is None


def test_arrivals_take_the_nearest_hex_that_will_do_and_may_move_at_once():
    army = [
        RIDERS | {"name": name, "at": at}
        for name, at in [("A", "A1"), ("B", "West"), ("C", "west"), ("D", "D2")]
    ]
    table = field(event({"turn": 2}, arrive=army, terrain=[{"at": ["D2", "B1"], "becomes": "river"}]))
    assert "An event brings" in table.refuses("move", who="A", to="B2")
    assert "already a unit" in table.refuses("add_unit", **RIDERS | {"name": "a"})
    places = turns(table, 1).places()
    assert [places[name] for name in "ABC"] == ["A2", "B2", "B3"]
    assert places["D"] in ("C2", "E2", "D1", "E1", "D3", "E3")
    table.move(who="C", to="C3")
    assert sides(table)[0] == (36, 36)


def test_a_side_that_is_wiped_out_has_lost_but_one_that_is_awaited_has_not():
    relief = event({"turn": 3}, arrive=[RIDERS])
    table = field(relief, blue={"Foot": "A1"})
    table.set_unit(who="Foot", status="destroyed")
    assert table.end_turn()["winners"] == ["Red"]

    table = field(relief, sides={"Blue": {"units": []}})
    assert [side["name"] for side in table.view("players")["sides"]] == ["Red"]
    assert turns(table, 3).view()["winners"] is None
    table.set_unit(who="Riders", status="destroyed")
    assert table.end_turn()["winners"] == ["Red"]


@pytest.mark.parametrize("relief", [{"arrive": [RIDERS]}, {"turncoats": [{"who": "Third", "to": "Blue"}]}])
def test_no_relief_comes_to_a_beaten_side_while_others_fight_on(relief):
    table = field(event({"turn": 2}, **relief), blue={"Foot": "A1"}, gold={"Third": "D1"})
    table.set_unit(who="Foot", status="destroyed")
    assert happened(turns(table, 2)) == [None]


def test_withdrawing_is_no_loss_and_turning_coat_is_one():
    breaks = [{"side": "Blue", "breaks_at": "50%"}]
    table = turns(field(event({"turn": 2}, withdraw=["Scouts"]), wins=breaks), 2)
    assert (table.view()["winners"], sides(table)[0]) == (None, (12, 12))
    assert (table.unit("Scouts")["status"], table.unit("Scouts")["at"]) == ("withdrawn", None)
    assert ("Scouts", Kind.UNIT, 6) in [
        (c.name, c.kind, c.value) for c in outcome(table.referee.state).carried
    ]
    table.set_unit(who="Foot", status="withdrawn")
    assert table.end_turn()["winners"] == ["Red"]

    table = turns(field(event({"turn": 2}, turncoats=[{"who": "Scouts", "to": "Red"}]), wins=breaks), 1)
    assert sides(table) == [(6, 12), (18, 18)]
    assert table.end_turn()["winners"] == ["Red"]


@pytest.mark.parametrize(("chance", "words"), [({}, "is due"), ({"chance": "1 in 3"}, "may come")])
def test_the_gm_is_warned_of_an_event_that_another_will_set_off(chance, words):
    plague = event({"turn": 2, **chance}, "Plague", power=[{"who": "Foot", "by": -4}])
    table = field(plague, event({"destroyed": "Foot"}, "Mourning"))
    assert all(words in each["warning"] for each in table.view()["events"])
    assert table.unit("Foot")["power"] == 6


def test_the_gm_is_warned_and_can_put_off_cancel_and_bring_on():
    table = field(event({"turn": 3}, known=True, arrive=[RIDERS | {"at": "G1"}]))
    assert table.view()["events"][0]["warning"] is None
    assert "next turn" in table.end_turn()["events"][0]["warning"]
    (put_off,) = table.put_off(event="it", turns=2)["events"]
    assert (put_off["due"], put_off["warning"], table.view("players")["events"][0]["countdown"]) == (
        5,
        None,
        3,
    )
    table.cancel_event(event="It")
    assert happened(turns(table, 4)) == [None]
    assert table.view("players")["events"] == []
    table.go_to("party_movement").bring_on(event="It")
    assert (happened(table), table.combats()) == ([6], [["Foe", "Riders"]])
    assert "already happened" in table.refuses("put_off", event="It")


def test_players_get_only_the_name_and_countdown_of_a_known_event_and_then_its_words():
    table = field(
        event({"turn": 3}, "Baron", known=True, read_aloud="Horns.", arrive=[RIDERS]),
        event({"turn": 2}, "Plot", orders=[{"who": "Foe", "orders": "guard C2"}]),
    )
    assert table.view("players")["events"] == [
        {"name": "Baron", "happened": None, "countdown": 2, "read_aloud": ""}
    ]
    assert not any(word in json.dumps(table.view("players")) for word in ("Plot", "Horns", "Riders"))
    assert "Baron. Horns." in turns(table, 2).told("players")
    assert "guard" in table.unit("Foe")["orders"]
    assert "guard" not in json.dumps(table.view("players"))


def test_skipping_ahead_stops_for_an_event():
    view = field(event({"turn": 2}), party={"Ash": "A2"}).skip_ahead()
    assert (view["turn"], view["phase"]) == (2, "unit_movement")


@pytest.mark.parametrize(
    ("faulty", "cure"),
    [
        (event({"destroyed": "Scoots"}), "Did you mean 'Scouts'?"),
        (event({"after": "That"}), "no event called"),
        (event({"chance": "4 in 3"}), "1 in 3"),
        (event({"turn": 2}, arrive=[RIDERS | {"at": "up"}]), "north, east"),
        (event({"turn": 2}, arrive=[RIDERS | {"at": "Z9"}]), "off the map"),
        (event({"turn": 2}, arrive=[RIDERS | {"side": "Blew"}]), "no side called"),
        (event({"turn": 2}, arrive=[RIDERS | {"name": "Foot"}]), "already a unit"),
        (event({"turn": 2}, terrain=[{"at": "A1", "becomes": "rivr"}]), "Did you mean 'river'?"),
        (event({"turn": 2}, terrain=[{"at": "A1", "becomes": "x"}]), "cannot take a hex away"),
        (event({"turn": 2}, orders=[{"who": "Foot", "orders": "hunt Scouts"}]), "no enemy unit"),
    ],
)
def test_a_faulty_event_names_its_cure(faulty, cure):
    (fault,) = faults_in(scenario(GRID, BLUE, RED, events=[faulty]))
    assert cure in fault


@pytest.mark.parametrize(
    ("when", "is_possible"),
    [
        ({"turn": 40}, True),
        ({"turn": 41}, False),
        ({"after": "It"}, False),
        ({"after": "10 turns after Late"}, True),
        ({"after": "11 turns after Late"}, False),
        ({"chance": "0%"}, False),
        ({"destroyed": "Foot"}, True),
        ({"destroyed": "Foe"}, False),
        ({"destroyed": "Riders"}, False),
        ({"losses": {"side": "Red", "share": 0.4}}, True),
        ({"losses": {"side": "Red", "share": 0.5}}, False),
        ({"reaches": {"side": "Red", "hexes": "E1"}}, True),
        ({"reaches": {"side": "Red", "hexes": "C1"}}, False),
    ],
    ids=str,
)
def test_check_warns_without_failing_of_an_event_that_can_never_happen(when, is_possible, tmp_path):
    events = [event(when, arrive=[RIDERS]), event({"turn": 30}, "Late")]
    wins = [{"side": "Blue", "destroys": "Foe"}, {"side": "Red", "breaks_at": "50%"}]
    (tmp_path / "it.yaml").write_text(
        json.dumps(scenario("...~....\n" * 3, BLUE, RED, events=events, wins=wins))
    )
    checked = cli("check", tmp_path / "it.yaml")
    assert (checked.returncode, "can never happen" in checked.stderr) == (0, not is_possible)


def test_a_later_battles_events_inherit_the_losses_of_an_earlier_one():
    events = [
        event({"turn": 2}, "Relief", arrive=[RIDERS], withdraw=["Scouts"]),
        event({"destroyed": "Scouts"}, "Panic", arrive=[RIDERS | {"name": "More"}]),
        event({"after": "Panic"}, "Rout"),
        event({"turn": 2}, "Hunt", orders=[{"who": "Foe", "orders": "hunt More"}]),
    ]
    carried = (
        Carried(name="Scouts", kind=Kind.GONE),
        Carried(name="Riders", kind=Kind.UNIT, value=4),
        Carried(name="Old Gate", kind=Kind.UNIT, value=10, details={"structure": True}),
    )
    made, _ = inherit(scenario_from(scenario(GRID, BLUE, RED, events=events)), Inheritance(carried=carried))
    assert [each.name for each in made.events] == ["Relief", "Hunt"]
    assert [(unit.name, unit.power) for unit in made.unit_entries if unit.name not in RED] == [
        ("Foot", 6),
        ("Riders", 4),
    ]
    assert not list(made.faults())
