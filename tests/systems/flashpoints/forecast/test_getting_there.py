"""Units make way, go round friends, attack walls sensibly, and heed the conditions of victory."""

import pytest

from tests.support import ScriptedBattle
from tests.systems.flashpoints.forecast.battles import battle, unit

OPEN = ["." * 12] * 7
ONE_BRIDGE = [".....~......"] * 3 + [".....=......"] + [".....~......"] * 3
VAST = pytest.mark.parametrize("beyond", [[], ["#" * 12] * 60], ids=["small", "vast"])


def foe(at, name="Foe", **more):
    return unit(name, at, **{"orders": "hold", **more})


def typed(name, kind, at, **more):
    return {"name": name, "type": kind, "at": at, **more}


def march(source, turns, seed=1):
    """Every unit's hex after each turn's moves, and all the combats, while nobody gets hurt."""
    table, places, combats = ScriptedBattle(source, seed), [], []
    for _ in range(turns):
        table.accepts("follow_orders")
        view = table.next(until="combat")
        places.append({each["name"]: each["at"] for each in view["units"]})
        combats += [set(each["units"]) for each in view["combats"]]
        for each in view["combats"]:
            table.decide(combat=each["units"])
        table.end_turn()
    return places, combats


def town(wall, blue, red, beyond=()):
    """Red is inside, east of a wall that runs down column F."""
    source = battle([f".....{symbol}......" for symbol in wall] + list(beyond), blue, red)
    source["map"]["legend"], source["sides"][1]["garrison"] = {"R": "rampart"}, True
    return source


@pytest.mark.parametrize("orders", ["guard F4", "go to F4", "wait until turn 30", "hold"])
def test_a_friend_on_the_only_bridge_gives_it_up_unless_it_holds(orders):
    blue = [unit("Us", "D4", speed=1, orders="go to I4"), unit("Friend", "F4", orders=orders)]
    places, _ = march(battle(ONE_BRIDGE, blue, [foe("L1")]), 9)
    assert (places[-1]["Us"] == "I4") is (orders != "hold")
    assert places[-1]["Friend"] == "F4" or orders.startswith("wait")


def test_archers_who_shoot_from_the_bridge_let_the_foot_by():
    blue = [unit("Us", "E4", speed=1), typed("Bows", "archers", "F4")]
    assert {"Us", "Foe"} in march(battle(ONE_BRIDGE, blue, [foe("H4")]), 4)[1]


@VAST
@pytest.mark.parametrize("speed", [1, 2])
def test_a_route_goes_round_friends_who_hold(speed, beyond):
    grid = [".....==....."] + [".....~~....."] * 2 + [".....==....."] + [".....~~....."] * 3
    blue = [unit("Us", "D4", speed=speed), foe("F4", "One"), foe("G4", "Two")]
    assert {"Us", "Foe"} in march(battle(grid + beyond, blue, [foe("J4")]), 11)[1]


def test_a_slow_unit_goes_round_a_line_that_holds_in_the_open():
    line = [foe(f"E{row}", f"Line {row}") for row in range(1, 7)]
    assert {"Us", "Foe"} in march(battle(OPEN, [unit("Us", "D2", speed=1), *line], [foe("H2")]), 13)[1]


@pytest.mark.parametrize("seed", range(4))
def test_a_ram_gets_to_the_only_hex_beside_the_gate_through_a_crowd(seed):
    grid = ["...###......"] * 3 + ["............"] + ["...###......"] * 3
    crowd = [unit(f"Foot {n}", at) for n, at in enumerate(["E4", "D4", "C4", "C3", "C5"])]
    source = battle(grid, [typed("Ram", "ram", "A4"), *crowd], [typed("Gate", "gate", "F4"), foe("K4")])
    assert [each["Ram"] for each in march(source, 8, seed)[0][-2:]] == ["E4", "E4"]


@pytest.mark.parametrize("crowd", [[], ["A2", "B1", "B3"]])
@pytest.mark.parametrize(("at", "orders"), [("C2", "advance"), ("E2", "guard E2"), ("D2", "guard D2")])
def test_a_ram_backs_out_of_a_dead_end_to_let_a_slow_friend_leave(at, orders, crowd):
    blue = [typed("Ram", "ram", "B2"), unit("Slow", at, speed=1, orders=orders)]
    blue += [unit(f"Foot {each}", each, speed=1) for each in crowd]
    source = battle(["...~~~...", ".........", "...~~~..."], blue, [typed("Gate", "gate", "F2"), foe("I2")])
    assert [each["Ram"] for each in march(source, 12)[0][-2:]] == ["E2", "E2"]


@VAST
def test_attackers_go_for_the_gate_the_ladders_or_the_breach(beyond):
    red = [typed("Gate", "gate", "F7"), foe("F1", "Watch")]
    blue = [
        unit("Foot", "C1"),
        unit("Climbers", "B1", abilities=["ladders"]),
        typed("Engine", "catapult", "A1"),
    ]
    _, combats = march(town("RRRRRR.", blue, red, beyond), 7)
    assert all(pair in combats for pair in ({"Foot", "Gate"}, {"Climbers", "Watch"}, {"Engine", "Gate"}))
    _, combats = march(town("R.RRRR.", [unit("Foot", "C7")], [red[0], foe("I7")], beyond), 8)
    assert {"Foot", "Foe"} in combats


def test_a_slow_sortie_gets_out_through_its_gate():
    red = [typed("Gate", "gate", "F4"), unit("Sortie", "I1", speed=1)]
    assert {"Us", "Sortie"} in march(town("###.###", [foe("B1", "Us")], red), 11)[1]


@pytest.mark.parametrize(("orders", "heeds"), [({}, True), ({"orders": "advance"}, False)])
def test_only_a_unit_without_orders_heeds_the_conditions_of_victory(orders, heeds):
    def play(blue, condition):
        aim = {"conditions": [{"side": "Blue", **condition}]}
        return march(battle(OPEN, blue, [foe("C6"), foe("L1", "King")], victory=aim), 7)

    assert ({"Us", "King"} in play([unit("Us", "A4", **orders)], {"destroys": "King"})[1]) is heeds
    pair = [unit("Us", "A4", **orders), unit("Others", "A3", **orders)]
    last = play(pair, {"holds": ["E1", "K7"], "turn": 20})[0][-1]
    assert ({last["Us"], last["Others"]} == {"E1", "K7"}) is heeds


def test_units_take_up_their_posts_while_the_enemy_has_yet_to_arrive():
    events = [{"name": "They come", "when": {"turn": 9}, "arrive": [unit("Foe", "east", side="Red")]}]
    places, _ = march(battle(OPEN, [unit("Us", "A1", orders="guard E1")], [], events=events), 2)
    assert places[-1]["Us"] == "E1"


def test_a_ram_without_orders_goes_for_the_structure_that_must_be_destroyed():
    red = [typed("Carts", "gate", "B7"), typed("Gate", "gate", "G1"), foe("L7")]
    aim = {"conditions": [{"side": "Blue", "destroys": "Gate"}]}
    assert march(battle(OPEN, [typed("Ram", "ram", "B4")], red, victory=aim), 6)[1][0] == {"Ram", "Gate"}
