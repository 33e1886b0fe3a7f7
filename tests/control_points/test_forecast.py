import json
from itertools import combinations, product
from math import prod
from random import Random

import icepool
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.control_points.tables import RAID, locked
from tests.support import Table, scenario_from, wartable
from wartable.forecast import Sampling, report
from wartable.forecast.control_points import outlook, search, tuning
from wartable.forecast.control_points.best import best
from wartable.forecast.control_points.effort import Effort, TooLarge
from wartable.systems.control_points.state import setup


def battle(thresholds, cps, **more):
    return {
        "system": "control-points",
        "objectives": [{"name": f"O{n}", "threshold": each} for n, each in enumerate(thresholds)],
        "roster": [{"name": f"U{n}", "cp": cp} for n, cp in enumerate(cps)],
        **more,
    }


def figures(source):
    return report(scenario_from(source), Sampling()).figures


def test_c10_ten_spare_points_over_four_objectives_on_a_d6_sweep_once_in_36():
    found = figures(battle([5] * 4, [1] * 30))
    assert (found["best"]["expected_worth"], found["best"]["p_all"]) == (2.5, 1 / 36)
    assert (found["cp_for_sweep"], found["tuner"]["rule_of_thumb"]) == (44, "success likely")


def test_the_odds_of_the_teams_agree_with_icepool():
    found = outlook(
        locked(objectives=[{"name": "Gate", "threshold": 1}, {"name": "Tower", "threshold": 0}]).referee.state
    )
    short = {"Gate": icepool.d6 + 1 - 5, "Tower": icepool.d6 - 1}
    for name, die in short.items():
        bands = die.map(
            lambda by: "success" if by <= 0 else ["setback", "failure", "disaster"][(by - 1) // 2]
        )
        assert found["p_band"][name] == {
            band: float(bands.probability(band)) for band in found["p_band"][name]
        }
    won = sum(die.map(lambda by: int(by <= 0)) for die in short.values())
    assert found["p_won"] == [float(won.probability(n)) for n in range(3)]


def test_the_odds_follow_the_reveals_and_the_gms_rulings():
    table = locked()
    table.roll(objective="Gate", dice=4)
    assert outlook(table.referee.state)["p_success"]["Gate"] == 0
    table.rule(objective="Gate", result="costly_success")
    assert outlook(table.referee.state)["p_won"] == [0, 1, 0]


def test_a_pencilled_recruit_counts_in_its_team_but_not_in_the_best():
    roster = [{"name": "Rival", "cp": 5, "status": "to_recruit", "team": "Gate"}, {"name": "Knight", "cp": 7}]
    found = figures({**RAID, "roster": roster})
    assert found["p_success"] == {"Gate": 0.5, "Tower": 0}
    assert (found["best"]["expected_worth"], found["best"]["teams"]["p_all"]) == (1, None)
    assert found["recruits"] == {"Rival": {"expected_worth": 1, "p_all": 0.25}}


@st.composite
def battles(draw):
    names = [f"O{n}" for n in range(draw(st.integers(1, 4)))]
    top = draw(st.sampled_from([3, 3, 9, 40]))
    dice = st.lists(st.integers(-2, 6), max_size=6)
    some = st.lists(st.sampled_from(names), max_size=2, unique=True)
    objectives = [
        {
            "name": name,
            "threshold": draw(st.integers(0, 2 * top)),
            "worth": draw(st.integers(0, 6)) / 2,
            "die": draw(dice),
        }
        for name in names
    ]
    roster = [
        {
            "name": f"U{n}",
            "cp": draw(st.integers(0, top)),
            draw(st.sampled_from(["tied_to", "barred_from"])): draw(some),
        }
        for n in range(draw(st.integers(0, 6 if len(names) == 4 else 7)))
    ]
    return {"system": "control-points", "objectives": objectives, "roster": roster}


def worth_and_sweep(source, places):
    chances = []
    for objective in source["objectives"]:
        team = [
            unit["cp"] for unit, at in zip(source["roster"], places, strict=True) if at == objective["name"]
        ]
        faces = objective["die"] or [0]
        wins = sum(sum(team) >= objective["threshold"] + face for face in faces) if team else 0
        chances.append(wins / len(faces))
    return sum(each["worth"] * p for each, p in zip(source["objectives"], chances, strict=True)), prod(
        chances
    )


@pytest.mark.parametrize(
    "way",
    [{}, {"_ROUNDS": ((30, 10**6),)}, {"_ROUNDS": ((400_000, 10**6),)}, {"_ROUNDS_BEFORE_HAGGLING": 0}],
)
@given(source=battles())
@settings(max_examples=120)
def test_c11_the_best_assignment_is_what_brute_force_finds(way, source):
    names = [objective["name"] for objective in source["objectives"]]
    choices = [
        [name for name in unit.get("tied_to") or names if name not in unit.get("barred_from", [])] or [None]
        for unit in source["roster"]
    ]
    brute = map(max, zip(*(worth_and_sweep(source, places) for places in product(*choices)), strict=True))
    state = setup(scenario_from(source))
    with pytest.MonkeyPatch.context() as patch:
        for name, value in way.items():  # small battles would never need the finer ceilings
            patch.setattr(search, name, value)
        found = best(state, list(state.units.values()), Effort())
    for aim, highest in zip(("expected_worth", "p_all"), brute, strict=True):
        assert found[aim] == pytest.approx(highest)
        table = Table(source)
        for objective, team in (found["teams"][aim] or {}).items():
            for who in team:
                table.assign(who=who, to=objective)
        assert outlook(table.referee.state)[aim] == pytest.approx(highest)


def test_the_best_is_not_greedy():
    assert figures(battle([6, 6], [3, 3, 2, 2, 2], die="none"))["best"]["p_all"] == 1


def tangle(seed, units, objectives):
    """Every unit is tied to two objectives."""
    rng = Random(seed)
    source = battle(
        [rng.randint(3, 13) for _ in range(objectives)], [rng.randint(1, 3) for _ in range(units)]
    )
    for unit in source["roster"]:
        unit["tied_to"] = [each["name"] for each in rng.sample(source["objectives"], 2)]
    return setup(scenario_from(source))


@pytest.mark.parametrize("seed", range(4))
def test_the_two_searches_agree_beyond_the_reach_of_brute_force(seed, monkeypatch):
    state, found = tangle(seed, 26, 5), []
    for rounds in (0, None):
        monkeypatch.setattr(search, "_ROUNDS_BEFORE_HAGGLING", rounds)
        figures = best(state, list(state.units.values()), Effort())
        found.append((figures["expected_worth"], figures["p_all"]))
    assert found[0] == pytest.approx(found[1])


def test_sixty_units_that_all_have_ties_are_not_too_large():
    assert outlook(tangle(1, 60, 12))["best"]


def test_a_search_that_is_too_large_says_so():
    state = setup(scenario_from(battle([9] * 12, [1, 2, 3] * 20)))
    with pytest.raises(TooLarge, match="too large"):
        best(state, list(state.units.values()), Effort(steps=100))


@given(
    thresholds=st.lists(st.integers(0, 9), min_size=1, max_size=5),
    cps=st.lists(st.integers(1, 3), min_size=1, max_size=20),
    feel=st.sampled_from(["success likely", "hard choices", "50%"]),
)
def test_c10_the_tuner_keeps_the_ranking_and_tells_the_truth_about_its_thresholds(thresholds, cps, feel):
    (proposal,) = tuning(setup(scenario_from(battle(thresholds, cps, die="d4"))), feel)["proposals"]
    tuned = list(proposal["thresholds"].values())
    for (old, new), (other_old, other_new) in combinations(zip(thresholds, tuned, strict=True), 2):
        assert (old < other_old, old == other_old) == (new < other_new, new == other_new)
    sweep = outlook(setup(scenario_from(battle(tuned, cps, die="d4"))))["best"]["p_all"]
    assert proposal["p_all"] == pytest.approx(sweep)
    low, high = {"success likely": (0.7, 1), "hard choices": (0, 0.2), "50%": (0.4, 0.6)}[feel]
    assert proposal["reached"] == (low <= sweep <= high)


def test_c10_the_tuner_counts_the_expected_roster_and_shares_a_threshold_among_its_opposition():
    source = battle(
        [], [3], expected_roster=[{"name": "u0", "cp": 3}, {"name": "Friend", "cp": 9}], feel="50%"
    )
    source["objectives"] = [{"name": "Gate", "opposition": [{"name": "Ogre", "cp": 2}, "Guard"]}]
    tuner = figures(source)["tuner"]
    (proposal,) = tuner["proposals"]
    assert (tuner["roster_cp"], proposal["thresholds"], proposal["p_all"]) == (12, {"Gate": 9}, 0.5)
    assert proposal["opposition"] == {"Gate": [6, 3]}
    assert proposal["by_rule_of_thumb"]["p_all"] == 1 / 3


def test_the_command_line_prints_the_forecast_as_json_or_as_text():
    found = json.loads(wartable("forecast", "the-halcyon-job", "--json").stdout)
    assert (
        f"Best for expected worth: {found['best']['expected_worth']:.2f}"
        in wartable("forecast", "the-halcyon-job").stdout
    )
