import json
from concurrent.futures import ThreadPoolExecutor
from fractions import Fraction
from functools import cache
from itertools import combinations, product
from math import prod
from random import Random

import icepool
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.sampling import examples
from tests.support import ScriptedBattle, cli, scenario_from
from tests.systems.control_points.tables import RAID, locked
from wartable.forecast import Sampling, report
from wartable.systems.control_points.forecast import outlook, tuning
from wartable.systems.control_points.forecast.best import Aim, best, best_for
from wartable.systems.control_points.forecast.solver import Solver, TooLarge
from wartable.systems.control_points.rules.state import setup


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


def assignments(source):
    names = [objective["name"] for objective in source["objectives"]]
    choices = [
        [name for name in unit.get("tied_to") or names if name not in unit.get("barred_from", [])] or [None]
        for unit in source["roster"]
    ]
    return product(*choices)


@given(source=battles())
@examples(150)
def test_c11_the_best_assignment_is_what_brute_force_finds(source):
    brute = map(max, zip(*(worth_and_sweep(source, places) for places in assignments(source)), strict=True))
    state = setup(scenario_from(source))
    found = best(state, list(state.units.values()), Solver())
    for aim, highest in zip(("expected_worth", "p_all"), brute, strict=True):
        assert found[aim] == pytest.approx(highest)
        table = ScriptedBattle(source)
        for objective, team in (found["teams"][aim] or {}).items():
            for who in team:
                table.assign(who=who, to=objective)
        assert outlook(table.referee.state)[aim] == pytest.approx(highest)


def test_the_best_teams_leave_out_those_who_add_nothing():
    teams = figures(battle([2, 50], [1] * 9, die="none"))["best"]["teams"]["expected_worth"]
    assert [len(team) for team in teams.values()] == [2, 0]


def test_the_best_tells_apart_worths_that_differ_by_a_millionth():
    for worths in ([1, 1.000001], [1.000001, 1]):
        source = battle([3, 3], [1, 2, 1], die="none")
        for objective, worth in zip(source["objectives"], worths, strict=True):
            objective["worth"] = worth
        assert figures(source)["best"]["expected_worth"] == 1.000001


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


def test_the_same_battle_gets_the_same_teams_every_time_and_in_any_thread():
    state = tangle(0, 26, 5)
    with ThreadPoolExecutor(3) as threads:
        assert list(threads.map(outlook, [state] * 3)) == [outlook(state)] * 3


def test_sixty_units_that_all_have_ties_are_not_too_large():
    assert outlook(tangle(1, 60, 12))["best"]


@pytest.mark.parametrize("work", [100, 14_000])
def test_a_search_that_is_cut_short_offers_no_teams(work):
    """The first never starts. The second has found teams, but not proved them best."""
    cps = Random(0).sample(range(100, 1000), 20)
    state = setup(scenario_from(battle([sum(cps) // 5 - 6] * 5, cps)))
    with pytest.raises(TooLarge, match="too large"):
        best_for(state, list(state.units.values()), Aim.WORTH, Solver(work))


def proposal_for(source, feel):
    (proposal,) = tuning(setup(scenario_from(source)), feel)["proposals"]
    return list(proposal["thresholds"].values()), proposal["p_all"]


def test_c10_the_tuner_does_not_jump_past_the_chance_that_is_wanted():
    source = battle([4, 3, 2, 3, 3], [3] * 4 + [2] * 8 + [1] * 13)
    assert proposal_for(source, "success likely") == ([5, 2, 1, 2, 2], 5 / 6)
    assert proposal_for(source, "80%") == ([5, 2, 1, 2, 2], 5 / 6)
    assert proposal_for(source, "hard choices") == ([5, 4, 3, 4, 4], 5 * 4**4 / 6**5)


@pytest.mark.parametrize(
    ("feel", "threshold"), [("success likely", 5), ("hard choices", 10), ("100%", 2), ("0%", 12)]
)
def test_c10_a_chance_that_is_met_exactly_is_met(feel, threshold):
    assert proposal_for(battle([1], [12], die="d10"), feel)[0] == [threshold]


def ranking(thresholds):
    return [sorted(set(thresholds)).index(each) for each in thresholds]


@st.composite
def battles_to_tune(draw):
    source = battle(
        draw(st.lists(st.integers(0, 4), min_size=1, max_size=3)),
        draw(st.lists(st.integers(0, 4), min_size=2, max_size=5)),
    )
    for objective in source["objectives"]:
        objective["die"] = draw(st.lists(st.integers(-2, 3), max_size=5))
    for unit in source["roster"]:
        unit["barred_from"] = draw(st.sampled_from([[], [], ["O0"]]))
    return source


@given(source=battles_to_tune())
@examples(60)
def test_c10_the_tuner_proposes_what_brute_force_finds(source):
    objectives, roster = source["objectives"], source["roster"]
    team_cps = {
        tuple(
            sum(unit["cp"] for unit, at in zip(roster, places, strict=True) if at == each["name"])
            for each in objectives
        )
        for places in assignments(source)
        if all(each["name"] in places for each in objectives)
    }

    @cache
    def chance(index, spare):
        faces = objectives[index]["die"] or [0]
        return Fraction(sum(face <= spare for face in faces), len(faces))

    def sweep(thresholds):
        spares = (map(int.__sub__, cps, thresholds) for cps in team_cps)
        return max((prod(map(chance, range(len(objectives)), each)) for each in spares), default=0)

    ranks = ranking([each["threshold"] for each in objectives])
    rising = combinations(range(sum(unit["cp"] for unit in roster) + 6), max(ranks) + 1)
    chances = {each: sweep(each) for each in (tuple(values[rank] for rank in ranks) for values in rising)}

    def hardest_sum(reaches):
        return max((sum(each) for each, p in chances.items() if reaches(p)), default=-1)

    def easiest_over(total):
        return max((p, -sum(each)) for each, p in chances.items() if sum(each) > total)

    def proposed(feel):
        thresholds, p_all = proposal_for(source, feel)
        assert p_all == float(chances[tuple(thresholds)])
        return chances[tuple(thresholds)], sum(thresholds)

    p_all, total = proposed("success likely")
    most = hardest_sum(lambda p: p >= Fraction(7, 10))
    assert (total, p_all >= Fraction(7, 10)) == (max(most, sum(ranks)), most >= 0)

    p_all, total = proposed("hard choices")
    assert (p_all, -total) == easiest_over(hardest_sum(lambda p: p > Fraction(1, 5)))

    p_all, total = proposed("50%")
    most = hardest_sum(lambda p: p >= 0.5)
    below = easiest_over(most)
    assert (p_all, -total) == below or (
        total == most and 0 <= p_all - Fraction(1, 2) <= 0.5 - below[0] + 1e-9
    )


@examples(30)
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
    found = json.loads(cli("forecast", "the-halcyon-job", "--json").stdout)
    assert f"win most: {found['best']['expected_worth']:.1f}" in cli("forecast", "the-halcyon-job").stdout
