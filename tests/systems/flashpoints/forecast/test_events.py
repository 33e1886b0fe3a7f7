"""Forecasts of battles with events and structures, and the tuner's respect for the story."""

from itertools import permutations
from random import Random

import pytest
from pytest import approx

from tests.support import scenario_from
from tests.systems.flashpoints.forecast.battles import battle, figures, unit
from wartable.core.outcome import Kind
from wartable.forecast import Sampling
from wartable.systems.flashpoints.forecast.war_results import results

GRID = ["." * 8] * 5


def test_each_event_has_its_chance_and_usual_turn():
    events = [
        {"name": "Rain falls", "when": {"turn": 2, "chance": "1 in 3"}},
        {"name": "Dusk", "when": {"turn": 4}, "withdraw": ["Scouts"]},
        {"name": "Dawn", "when": {"turn": 5}},
    ]
    blue = [unit("Us", "A1", orders="hold"), unit("Scouts", "A2", orders="hold")]
    found = figures(
        battle(GRID, blue, [unit("Foe", "H1", orders="hold")], events=events, victory={"turn_limit": 4})
    )
    rain, dusk, dawn = found["events"].values()
    assert (rain["chance"], rain["usual_turn"]) == (approx(1 - (2 / 3) ** 3, abs=0.025), 3)
    assert rain["text"] == "Rain falls in 7 battles of 10, about turn 3."
    assert [(each["chance"], each["usual_turn"]) for each in (dusk, dawn)] == [(1, 4), (0, None)]
    assert (found["survives"]["Scouts"], found["withdraws"]) == (0, {"Scouts": 1})


def test_routes_follow_a_change_of_terrain_in_just_the_battles_that_have_it():
    events = [
        {"name": "Ebb", "when": {"turn": 1, "chance": "10%"}, "terrain": [{"at": "D5", "becomes": "ford"}]}
    ]
    never = [{"name": "Ebb", "when": {"turn": 99}, "terrain": [{"at": "D5", "becomes": "ford"}]}]
    sides = [unit("Us", "A1", 100)], [unit("Foe", "H1", 4, orders="hold")]
    found, dry = (figures(battle(["...~...."] * 5, *sides, events=each)) for each in (events, never))
    assert (dry["undecided"], found["wins"]["Blue"]) == (1, approx(1 - 0.9**35, abs=0.02))


def test_a_wars_forecast_hands_on_those_who_arrived_withdrew_or_turned():
    events = [
        {
            "name": "All change",
            "when": {"turn": 1},
            "arrive": [unit("Riders", "west", side="Blue", orders="hold")],
            "withdraw": ["Scouts"],
            "turncoats": [{"who": "Foe", "to": "Blue"}],
        },
        {"name": "Too late", "when": {"turn": 9}, "arrive": [unit("Laggards", "west", side="Blue")]},
    ]
    source = battle(GRID, [unit("Scouts", "A1", 8)], [unit("Foe", "H1")], events=events)
    (victory,) = results(scenario_from(source), Sampling(10))
    carried = {each.name: (each.kind, each.value, each.ours) for each in victory.example(Random(0)).carried}
    assert carried == {
        name: (Kind.UNIT, power, True) for name, power in [("Scouts", 8), ("Foe", 6), ("Riders", 6)]
    }


@pytest.mark.parametrize("target", [pytest.param(0.05, marks=pytest.mark.soak), 0.9])
def test_the_tuner_leaves_the_story_alone(target):
    blue = [unit("King", "A1", 12), unit("Guard", "A2", 8, locked=True), unit("Levy", "A3", 4)]
    red = [
        unit("Chief", "H1", 10),
        unit("Band", "H2", 8),
        unit("Rabble", "H3", 6),
        {"name": "Gate", "type": "gate", "at": "E2"},
    ]
    for proposal in figures(battle(GRID, blue, red, victory={"turn_limit": 9}), 100, tune=target)["tuning"][
        "proposals"
    ]:
        changed = {each["unit"]: each["to"] for each in proposal["changes"]}
        assert changed and not {"Guard", "Gate"} & set(changed) and set(changed.values()) <= {4, 6, 8, 10, 12}
        for one, other in (pair for army in (blue, red[:3]) for pair in permutations(army, 2)):
            after = [changed.get(each["name"], each["power"]) for each in (one, other)]
            assert one["power"] < other["power"] or after[0] > after[1]


def test_the_tuner_moves_an_arrival_by_a_turn():
    events = [{"name": "Relief", "when": {"turn": 3}, "arrive": [unit("Riders", "A1", side="Blue")]}]
    aim = {"conditions": [{"side": "Blue", "holds": "A1", "turn": 2}], "turn_limit": 4}
    source = battle(
        GRID,
        [unit("Us", "A5", orders="hold")],
        [unit("Foe", "H5", orders="hold")],
        events=events,
        victory=aim,
    )
    best = figures(source, 100, tune=0.99)["tuning"]["proposals"][0]
    assert (best["changes"], best["arrivals"]) == ([], [{"event": "Relief", "from": 3, "to": 2}])
