import pytest

from tests.support import faults_in, scenario_from
from tests.systems.control_points.tables import RAID, named, raid
from wartable.files.scenario_file import read_scenario
from wartable.library import bundled


@pytest.mark.parametrize(
    ("written", "faces"),
    [
        ("D4", [1, 2, 3, 4]),
        ("1d4 - 1", [0, 1, 2, 3]),
        ("None", []),
        ([0, "+1", -1], [0, 1, -1]),
        ("+0, +0, +1", [0, 0, 1]),
    ],
)
def test_c6_any_die_or_mapping_of_faces_will_do(written, faces):
    assert raid(die=written).view()["die"]["faces"] == faces


def test_c6_the_default_is_a_d6_and_an_objective_may_have_its_own_or_none():
    view = raid(
        objectives=[{"name": "A", "threshold": 1}, {"name": "B", "threshold": 1, "die": "none"}]
    ).view()
    assert [objective["range"] for objective in view["objectives"]] == [[2, 7], [1, 1]]


def test_c1_a_threshold_may_be_the_sum_of_its_opposition():
    view = raid(objectives=[{"name": "Gate", "opposition": [{"name": "Ogre", "cp": 3}, "Guard"]}]).view()
    assert named(view, "Gate")["threshold"] == 4


def test_a_team_is_pencilled_in_any_letter_case():
    assert named(raid(roster=[{"name": "Cook", "team": "GATE"}]).view(), "Gate")["team"] == ["Cook"]


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"objectives": []}, "needs 1 or more"),
        ({"objectives": [{"name": "Gate"}]}, "needs a threshold"),
        ({"objectives": [{"name": "Gate", "threshold": 1, "opposition": ["Ogre"]}]}, "Keep one"),
        ({"roster": [{"name": "Cook", "team": ["Gate", "Tower"]}]}, "one team at most"),
        ({"roster": [{"name": "Cook", "team": "Gate"}, {"name": "cook", "team": "Tower"}]}, "already a unit"),
        ({"roster": [{"name": "Cook", "team": "Gat"}]}, "Did you mean 'Gate'?"),
        ({"expected_roster": [{"name": "Cook", "tied_to": "Moat"}]}, "no objective called 'Moat'"),
        ({"roster": [{"name": "Cook", "team": "Gate", "barred_from": "gate"}]}, "barred from Gate"),
        ({"roster": [{"name": "Cook", "tied_to": "Gate", "barred_from": "Gate"}]}, "both tied to and barred"),
        ({"roster": [{"name": "Cook", "team": "Gate", "status": "unavailable"}]}, "is unavailable"),
        ({"die": "2d6"}, "Write one die"),
        ({"die": "6"}, "Write one die"),
        ({"die": "d101"}, "at most 100 faces"),
        ({"bands": {"failure": 6}}, "Make disaster the larger"),
        ({"prompts": ["Why, {c}?"]}, "not a blank"),
        ({"feel": "140%"}, "is not a feel"),
    ],
)
def test_a_fault_is_one_line_that_names_its_cause(changes, cause):
    (fault,) = faults_in({**RAID, **changes})
    assert cause in fault


@pytest.mark.parametrize("written", ["60%", "60 %", 60, 0.6, "0,6"])
def test_a_feel_may_be_a_percentage_or_a_fraction(written):
    assert scenario_from({**RAID, "feel": written}).feel == "60%"


def test_three_scenarios_are_bundled_ready_to_run():
    ours = [each for each in map(read_scenario, bundled()) if each.system == "control-points"]
    assert len(ours) >= 3
    assert all(each.pitch and each.minutes and each.without_the_party and each.roster for each in ours)
