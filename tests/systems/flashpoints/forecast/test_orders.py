"""Orders: how they are written, and what they make units do at the table."""

import subprocess
import sys
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.sampling import examples
from tests.support import ScriptedBattle, faults_in
from tests.systems.flashpoints.forecast.battles import battle, random_battle, random_orders, unit
from wartable.systems.flashpoints.rules.hexes import Hex
from wartable.systems.flashpoints.rules.orders import Orders
from wartable.systems.flashpoints.rules.views import orders_view

OPEN = ["." * 12] * 7
RIVER = [".....~......"] * 6 + [".....=......"]


def foe(at, name="Foe", **more):
    return unit(name, at, **{"orders": "hold", **more})


def ours(table, name="Us"):
    return next(each for each in table.view()["units"] if each["name"] == name)


def apart(table, one, other):
    return table.referee.state.field.distance(*(Hex.parse(ours(table, name)["at"]) for name in (one, other)))


def one_turn(table):
    """Follow orders, and go on to the combats."""
    table.follow_orders()
    return [set(each["units"]) for each in table.next()["combats"]]


def trail(table, turns):
    """Where Us stands after each move, while nobody gets hurt."""
    hexes = []
    for _ in range(turns):
        table.follow_orders()
        hexes.append(ours(table)["at"])
        for combat in table.next(until="combat")["combats"]:
            table.decide(combat=combat["units"])
        table.end_turn()
    return hexes


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("HOLD", "hold"),
        ("Flank_Left", "flank left"),
        ("give-ground", "give ground"),
        ("goto 0304", "go to C4"),
        ({"guard": "c4"}, "guard C4"),
        ({"wait_until": 3}, "wait until turn 3 then advance"),
        ("wait till 3, then flank right", "wait until turn 3 then flank right"),
        (
            ["give ground until turn 2", {"hunt": "Now and Then"}],
            "give ground until turn 2 then hunt Now and Then",
        ),
        ({"until": 4, "go to": "B2"}, "go to B2 until turn 4 then advance"),
    ],
)
def test_orders_are_read_as_people_type_them(typed, meant):
    assert str(Orders.parse(typed)) == meant


@given(seed=st.integers(0, 2**32))
def test_orders_read_back_from_their_words_and_from_their_plan(seed):
    orders = Orders.parse(random_orders(Random(seed), ["C4", "AB12"], ["Old Guard", "The 9th, Reborn"]))
    assert Orders.parse(str(orders)) == Orders.parse(orders_view(orders)) == orders


@pytest.mark.parametrize(
    ("orders", "cure"),
    [
        ("advnce", "Did you mean 'advance'?"),
        ("wait", "wait until turn 3"),
        ("hold C4", "guard C4"),
        ("guard", "which hex"),
        ("guard Z99", "off the map"),
        ("hunt Fooe", "Did you mean 'Foe'?"),
        ("hunt Us", "no enemy unit called 'Us'"),
        ("hold then advance", "until turn 3"),
        ("hold until turn 4 then wait until turn 2", "a later turn"),
        ("wait until turn 0", "no turn 0"),
    ],
)
def test_a_faulty_order_names_its_cure_in_a_file_and_at_the_table(orders, cure):
    (fault,) = faults_in(battle(OPEN, [unit("Us", "A1", orders=orders)], [foe("L7")]))
    assert cure in fault
    table = ScriptedBattle(battle(OPEN, [unit("Us", "A1")], [foe("L7")]))
    assert cure in table.refuses("give_orders", who="Us", orders=orders)


@pytest.mark.parametrize("beyond", [[], ["#" * 12] * 60], ids=["small", "vast"])
def test_an_advance_finds_the_bridge(beyond):
    table = ScriptedBattle(battle(RIVER + beyond, [unit("Us", "E1", speed=1)], [foe("G1")]))
    assert "F7" in trail(table, 12)
    assert apart(table, "Us", "Foe") == 1


def test_a_river_is_no_detour_for_riverwalkers():
    table = ScriptedBattle(battle(RIVER, [unit("Us", "D1", abilities=["riverwalk"])], [foe("G1")]))
    assert one_turn(table) == [{"Us", "Foe"}]


def test_cavalry_charge_for_the_extra_hex():
    table = ScriptedBattle(battle(OPEN, [{"name": "Us", "type": "cavalry", "at": "A3"}], [foe("F3")]))
    assert one_turn(table) == [{"Us", "Foe"}]


@pytest.mark.parametrize("hexes", ["flat", "pointy"])
def test_an_archer_in_a_great_host_aims_at_any_enemy_in_range_and_no_other(hexes):
    host = [foe(str(Hex(column, row)), f"Rear {column} {row}") for column in range(8, 12) for row in range(5)]
    for start in (Hex(0, 0), Hex(2, 2)):
        archers = {"name": "Us", "type": "archers", "at": str(start), "orders": "hold"}
        for at in (Hex(column, row) for column in range(5) for row in range(5) if (column, row) != start):
            field = {"hexes": hexes, "grid": OPEN}
            table = ScriptedBattle(
                battle(OPEN, [archers, unit("Scouts", "G7")], [foe(str(at)), *host], map=field)
            )
            table.follow_orders()
            assert ours(table)["target"] == ("Foe" if apart(table, "Us", "Foe") == 2 else None)


@pytest.mark.parametrize("start", ["B3", "D3"])
def test_archers_stop_at_their_range_or_step_out_to_it(start):
    table = ScriptedBattle(battle(OPEN, [{"name": "Us", "type": "archers", "at": start}], [foe("E3")]))
    table.follow_orders()
    assert (apart(table, "Us", "Foe"), ours(table)["target"]) == (2, "Foe")


@pytest.mark.parametrize("beyond", [[], ["#" * 12] * 60], ids=["small", "vast"])
def test_a_hopeless_fight_is_avoided_while_there_is_another(beyond):
    table = ScriptedBattle(
        battle(OPEN + beyond, [unit("Us", "E3", 4)], [foe("G3", "Giant", power=12), foe("B3", power=4)])
    )
    assert one_turn(table) == [{"Us", "Foe"}]


def test_a_hopeless_fight_is_taken_when_there_is_no_other():
    assert one_turn(ScriptedBattle(battle(OPEN, [unit("Us", "E3", 4)], [foe("G3", power=12)]))) == [
        {"Us", "Foe"}
    ]


def test_an_attacker_takes_the_high_ground():
    table = ScriptedBattle(battle(["......", "...h..", "......"], [unit("Us", "B3", speed=3)], [foe("E3")]))
    assert trail(table, 1) == ["D2"]


def test_a_unit_that_holds_shoots_but_never_moves_retreats_or_overruns():
    archers = {"name": "Us", "type": "archers", "at": "A3", "orders": "hold", "abilities": ["overrun"]}
    table = ScriptedBattle(battle(OPEN, [archers], [foe("C3"), foe("L1", "Far")]))
    assert one_turn(table) == [{"Us", "Foe"}]
    table.set_unit(who="Foe", at="B3", power=4)
    table.set_unit(who="Far", at="A4")
    table.next(until="combat")
    table.decide(combat=["Us", "Foe"], winner="Us")
    table.decide(combat=["Us", "Far"], winner="Far")
    table.next()
    assert "stay where they are" in table.refuses("follow_orders")
    table.give_orders(who="Us", orders="advance")
    table.follow_orders()
    assert ours(table)["at"] != "A3"


def test_a_hidden_unit_that_waits_holds_its_fire_until_its_turn():
    ambush = {"name": "Us", "type": "archers", "at": "A3", "hidden": True, "orders": "wait until turn 2"}
    table = ScriptedBattle(battle(OPEN, [ambush], [foe("C3")]))
    table.refuses("follow_orders")
    table.end_turn()
    assert one_turn(table) == [{"Us", "Foe"}]


def test_nobody_makes_for_a_hidden_unit_while_another_is_in_sight():
    table = ScriptedBattle(battle(OPEN, [unit("Us", "E3")], [foe("C3", "Lurker", hidden=True), foe("L3")]))
    assert trail(table, 1) == ["G3"]


def test_giving_ground_is_one_hex_and_only_before_a_near_enemy():
    table = ScriptedBattle(battle(OPEN, [unit("Us", "E3", orders="give ground")], [foe("G3")]))
    assert trail(table, 1) == ["D3"]
    table.refuses("follow_orders")


@pytest.mark.parametrize(("hand", "rows"), [("left", (1, 2)), ("right", (6, 7))])
def test_a_flank_march_passes_wide_of_the_line_and_then_closes(hand, rows):
    line = [foe(f"I{row}", f"Foe {row}") for row in (3, 4, 5)]
    table = ScriptedBattle(battle(OPEN, [unit("Us", "A4", orders=f"flank {hand}")], line))
    for _ in range(8):
        (at,) = trail(table, 1)
        if table.referee.state.enemies_beside(table.referee.state.units["Us"]):
            break
    assert int(at[1:]) in rows
    assert min(apart(table, "Us", each["name"]) for each in line) == 1


@pytest.mark.parametrize("hand", ["left", "right"])
@pytest.mark.parametrize("lurker_is_ours", [True, False])
def test_a_flank_march_does_not_tell_where_a_hidden_unit_stands(hand, lurker_is_ours):
    def march(lair):
        us, line = [unit("Us", "E4", orders=f"flank {hand}")], [foe("H4")]
        (us if lurker_is_ours else line).append(foe(lair, "Lurker", hidden=True))
        return trail(ScriptedBattle(battle(OPEN, us, line)), 2)

    assert march("A1") == march("L1") == march("L7")


def test_going_to_a_hex_passes_fights_by_and_stays_there():
    table = ScriptedBattle(battle(OPEN, [unit("Us", "A3", orders="go to E3")], [foe("C5")]))
    assert trail(table, 2) == ["C3", "E3"]
    table.refuses("follow_orders")


def test_guards_keep_their_hex_and_fight_only_near_it():
    guards = [unit("Post", "C3", orders="guard C3"), unit("Us", "B3", orders="guard C3")]
    table = ScriptedBattle(battle(OPEN, guards, [foe("G3")]))
    table.refuses("follow_orders")
    table.set_unit(who="Foe", at="E3")
    assert one_turn(table) == [{"Us", "Foe"}]
    assert ours(table, "Post")["at"] == "C3"


def test_a_hunter_passes_a_nearer_enemy_and_advances_once_its_quarry_is_gone():
    table = ScriptedBattle(
        battle(OPEN, [unit("Us", "E3", orders="hunt king")], [foe("C3"), foe("H3", "King")])
    )
    assert trail(table, 1) == ["G3"]
    table.set_unit(who="King", status="destroyed")
    assert trail(table, 1) == ["E3"]


def test_one_side_can_be_moved_alone_and_units_that_have_moved_stay():
    table = ScriptedBattle(battle(OPEN, [unit("Us", "A3"), unit("Led", "A5")], [unit("Foe", "L3")]))
    table.move(who="Led", to="A6")
    view = table.follow_orders(side="blue")
    assert [each["at"] for each in view["units"]] == ["C3", "A6", "L3"]


def test_skipping_ahead_stops_where_a_pc_can_reach_a_flashpoint():
    table = ScriptedBattle(battle(OPEN, [unit("Us", "A3")], [foe("J3")], party=[{"name": "Ash", "at": "H5"}]))
    view = table.skip_ahead()
    assert (view["turn"], view["phase"]) == (4, "party_movement")
    table.move(who="Ash", to=ours(table)["at"])
    assert table.next()["combats"][0]["may_join"] == ["Ash"]
    table.join(combat=["Us", "Foe"])
    assert "no result yet" in table.refuses("play_out")


@given(seed=st.integers(0, 2**32))
@examples(15)
def test_playing_out_ends_any_battle_and_one_undo_takes_it_back(seed):
    table = ScriptedBattle(random_battle(Random(seed)), seed)
    start = table.referee.state
    assert table.play_out()["phase"] == "over"
    table.undo()
    assert table.referee.state == start


def test_orders_at_the_table_need_neither_numba_nor_numpy():
    script = "import sys, wartable; wartable.start('cannae').do({'do': 'play_out'}); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    assert not {"numba", "numpy"} & set(loaded.stdout.split())
