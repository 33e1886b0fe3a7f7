import pytest

from tests.support import faults_in, scenario_from
from tests.systems.moshpit.pits import source
from wartable.core.links import Part
from wartable.dice.notation import dice_in
from wartable.files.scenario_file import read_scenario
from wartable.forecast import Sampling, report
from wartable.library import bundled
from wartable.systems.moshpit.rules.improvised import improvise

BUNDLED = [scenario for name in bundled() if (scenario := read_scenario(name)).system == "moshpit"]


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"table": []}, "'table' needs 1 or more"),
        ({"table": ["d0 goblins"]}, "1 to 10,000 faces"),
        ({"table": ["1000000d1000000 goblins"]}, "1 to 100 dice"),
        ({"table": [{"name": "Rats", "rounds": 0}]}, "at least 1 round"),
        ({"table": [{"name": "Rats", "rounds": -2}]}, "at least 1 round"),
        ({"table": [{"name": "Rats", "rounds": "d4-9"}]}, "at least 1 round"),
        ({"table": [{"name": "Rats", "rounds": "100d10000"}]}, "up to 100 rounds"),
        ({"table": [{"name": "Rats", "rounds": "a few"}]}, "like d4, 2d6+1 or 3"),
        ({"table": [{"name": "Rats", "rounds": "2-5"}]}, "as dice: d4+1."),
        ({"table": [{"name": "Rats", "rounds": "1 - 3"}]}, "as dice: d3."),
        ({"table": [{"name": "Rats", "uniqe": True}]}, "Did you mean 'unique'?"),
        ({"table": ["Rats", "rats"]}, "already a row"),
        ({"road": 3}, "at most 2"),
        ({"round_divisor": 0}, "at least 1"),
        ({"deadline": 0}, "at least 1"),
        ({"stray_fire": "7 in 6"}, "not a chance"),
        ({"stray_fire": 25}, "not a chance"),
        ({"stray_fire": "-5%"}, "not a chance"),
        ({"tougher_choice": "maybe"}, "'per_row'"),
    ],
)
def test_a_fault_is_named_with_its_cure(changes, cause):
    (fault,) = faults_in(source(**changes))
    assert cause in fault


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("1-in-6", "1 in 6"),
        ("1/6", "1 in 6"),
        ("25 %", "25%"),
        (0.5, "50%"),
        (0.125, "125 in 1000"),
        ("None", None),
    ],
)
def test_a_chance_may_be_written_in_the_usual_ways(typed, meant):
    assert scenario_from(source(stray_fire=typed)).house_rules.stray_fire == meant


@pytest.mark.parametrize("scenario", BUNDLED, ids=lambda scenario: scenario.title)
def test_a_bundled_moshpit_is_ready_to_run_and_its_deadline_is_in_doubt(scenario):
    figures = report(scenario, Sampling()).figures
    assert scenario.pitch and scenario.minutes and scenario.without_the_party and scenario.final_scene
    assert sum(row.event for row in scenario.table) == 1
    assert figures["exact"] and figures["warnings"] == []
    assert all(0.35 < opener["p_deadline"] < 0.9 for opener in figures["openers"].values())


def test_no_stock_encounter_can_be_one_of_a_plural():
    part = Part(name="Gate", title="Gate", systems=(), purpose="")
    within = [each.battle for each in read_scenario("the-drowned-king").battles]
    within += [inner.battle for each in within for inner in each.inner_battles]
    pits = [*BUNDLED, improvise(part), *(each for each in within if each.system == "moshpit")]
    names = [foe.name for pit in pits for foe in (*pit.openers, *pit.table)]
    assert [name for name in names if any(dice.lowest < 2 for _, _, dice in dice_in(name))] == []
