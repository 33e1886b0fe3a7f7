import json
import math
from collections import Counter
from random import Random

import icepool
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.sampling import examples, sweep
from tests.support import cli, scenario_from
from tests.systems.moshpit.pits import meets, past_the_opener, pit, source
from wartable.core.play import Play
from wartable.core.requests import read_command
from wartable.dice.notation import parse
from wartable.dice.rolling import Dice
from wartable.forecast import Sampling, report
from wartable.referee import Referee
from wartable.systems.moshpit.forecast import options, outlook
from wartable.systems.moshpit.forecast.exact import exact
from wartable.systems.moshpit.forecast.problem import Problem, Start
from wartable.systems.moshpit.forecast.sampled import sampled
from wartable.systems.moshpit.rules.state import Phase, setup

LENGTHS = ("d2", "1", "d4", "d4+1", "d4+1", "d6", "d6+1", "d6+2", "d8+2")


def table_of(lengths=LENGTHS, **marked):
    """Rows named for their places, with keys set on some: `unique={0, 3}`."""
    return [
        {"name": f"R{place}", "rounds": rounds, **{key: True for key in marked if place in marked[key]}}
        for place, rounds in enumerate(lengths)
    ]


def battle(table, openers=(("d3+1", 2), ("d6+1", -2)), **house_rules):
    keys = {
        "openers": [
            {"name": name, "rounds": r, "road": road} for name, (r, road) in zip("AB", openers, strict=False)
        ]
    }
    return scenario_from(source(table, keys=keys, **house_rules))


def figures_of(*arguments, **keys):
    return report(battle(*arguments, **keys), Sampling()).figures


def warnings_of(*arguments, **keys):
    return {each["kind"]: each["text"] for each in figures_of(*arguments, **keys)["warnings"]}


def test_figures_worked_out_independently():
    first, second = figures_of(table_of(), deadline=25)["openers"].values()
    assert (first["mean_rounds"], first["p_deadline"]) == pytest.approx((19.8837464, 0.7867557), abs=1e-7)
    assert (second["mean_rounds"], second["p_deadline"]) == pytest.approx((15.2890192, 0.8271253), abs=1e-7)


def by_icepool(sides, unique, road, divisor):
    """Total rounds and rows met after an opener of d3, its road on count and roll, by the rules alone."""

    def fight(left, modifier, total, met):
        standing = [place for place in range(len(sides)) if not (place in unique and met >> place & 1)]
        if not left or not standing:
            return 0, 0, total, met

        def after(face):
            slot = min(max(face + modifier - 2, 0), len(sides) - 1)
            place = max((each for each in standing if each <= slot), default=standing[0])
            return icepool.d(sides[place]).map(
                lambda r: (left - 1, math.ceil(r / divisor) + road, total + r, met | 1 << place)
            )

        return icepool.d4.map(after)

    paced = icepool.d3.map(
        lambda r: (max(math.ceil(r / divisor) + road, 1), math.ceil(r / divisor) + road, r, 0)
    )
    return paced.map(fight, star=True, repeat=4)


@given(
    st.lists(st.integers(1, 4), min_size=1, max_size=5),
    st.sets(st.integers(0, 4)),
    st.integers(-2, 1),
    st.integers(1, 2),
)
@examples(25)
def test_the_exact_forecast_agrees_with_icepool(sides, unique, road, divisor):
    table = table_of([f"d{each}" for each in sides], unique=unique)
    ours = figures_of(table, [("d3", road)], round_divisor=divisor, road_applies_to="both")["openers"]["A"]
    theirs = by_icepool(sides, unique, road, divisor)
    totals, met = theirs.marginals[2], theirs.marginals[3]
    assert ours["rounds"] == pytest.approx({str(total): float(totals.probability(total)) for total in totals})
    assert list(ours["p_meet"].values()) == pytest.approx(
        [
            float(sum(met.probability(rows) for rows in met if rows >> place & 1))
            for place in range(len(sides))
        ]
    )


def played(referee, battles):
    """The totals and the rows met when the referee's rules play on from its state, many times."""
    rng, totals, met = Random(1), [], Counter()
    commands = {rounds: {"do": "end_encounter", "rounds": rounds} for rounds in range(1, 12)} | {
        0: {"do": "roll"}
    }
    commands = {key: read_command(referee.system, command) for key, command in commands.items()}
    for seed in range(battles):
        play = Play(referee.state, Dice(seed))
        while play.state.phase is not Phase.THROUGH:
            rounds = 0
            while play.state.encounter and rounds <= play.state.counted:
                dice = parse(play.state.foe.rounds)
                rounds = dice.total([rng.randint(1, size) for size in dice.sizes])
            commands[rounds].resolve(play)
        totals.append(play.state.round)
        met.update({passed.encounter.name for passed in play.state.track[len(referee.state.track) + 1 :]})
    return np.array(totals), met


def assert_agrees(figures, referee, battles=1500):
    totals, met = played(referee, battles)
    assert totals.mean() == pytest.approx(figures["mean_rounds"], abs=4 * totals.std() / battles**0.5)
    chances = [(figures["p_deadline"], (totals <= referee.state.rules.deadline).sum())]
    for chance, times in chances + [(chance, met[name]) for name, chance in figures["p_meet"].items()]:
        assert times / battles == pytest.approx(
            chance, abs=4 * (chance * (1 - chance) / battles) ** 0.5 + 1e-3
        )


CASES = {
    "events": (table_of(event={4}), "A", {}),
    "divisor": (table_of(), "A", {"round_divisor": 2}),
    "toughness": (table_of(), "B", {"road_applies_to": "toughness"}),
    "both": (table_of(), "A", {"road_applies_to": "both", "round_divisor": 1.5}),
    "unique": (table_of(unique={0, 1, 3, 4, 8}), "A", {"tougher_choice": True}),
    "all unique": (table_of(LENGTHS[2:6], unique={0, 1, 2, 3}), "B", {}),
    "spans": ([{**row, "span": 2} for row in table_of(LENGTHS[4:])], "B", {}),
    "mixed": (
        [{**row, "span": 1 + at % 2} for at, row in enumerate(table_of(event={3}, unique={0, 2, 4}))],
        "A",
        {"road_applies_to": "both", "round_divisor": 1.5, "tougher_choice": True},
    ),
}


@pytest.mark.parametrize("case", sweep(CASES, "mixed"))
def test_the_exact_forecast_agrees_with_battles_played_by_the_referee(case):
    table, opener, house_rules = CASES[case]
    scenario = battle(table, deadline=16, **house_rules)
    referee = Referee.start(scenario)
    referee.do({"do": "open", "opener": opener})
    assert_agrees(report(scenario, Sampling()).figures["openers"][opener], referee)


def test_from_the_middle_of_a_fight_it_agrees_with_the_referee_too():
    table = past_the_opener(5, table_of(unique={4, 5}), deadline=24)
    meets(table, 1)
    table.end_encounter(rounds=4)
    assert meets(table, 3) == "R5"
    table.next_round()
    table.next_round()
    assert_agrees(outlook(table.referee.state, Sampling())["now"], table.referee)


def test_what_a_tougher_row_or_a_new_objective_would_buy_is_what_it_then_buys():
    table = past_the_opener(4, table_of(unique={6}), deadline=20, tougher_choice="per_row")

    def ahead():
        return outlook(table.referee.state, Sampling())

    promised = ahead()["new_objective"]["Ogre"]
    table.new_objective(objective="Run")
    assert ahead()["openers"]["Ogre"].items() >= promised.items()
    table.undo()
    meets(table, 2)
    promised = ahead()["tougher"]["8"]
    table.take_tougher(row=8)
    assert {key: ahead()["now"][key] for key in promised} == pytest.approx(promised)
    table.call()
    assert ahead() is None


def test_the_sampler_agrees_with_the_exact_odds():
    state = setup(battle(table_of(unique={0, 1, 2, 5, 8}, event={3})))
    problem = Problem(state.table, state.rules, 0)
    starts = [Start(frozenset(), 1, 6), Start(frozenset({3, 4}), 5, 3), Start(frozenset(), 2, 0)]
    truth, sample = exact(problem, starts), sampled(problem, dict.fromkeys(starts, 30_000), seed=1)
    for start in starts:
        span = len(truth[start].rounds)
        assert sample[start].meet == pytest.approx(truth[start].meet, abs=0.012)
        assert sample[start].rounds[:span].cumsum() == pytest.approx(truth[start].rounds.cumsum(), abs=0.012)


def test_too_many_unique_rows_are_sampled_with_a_margin_and_by_the_seed(monkeypatch):
    monkeypatch.setattr(options, "MAX_WORK", 10**6)  # or most of the time goes in finding that out
    scenario = battle(table_of([f"d10+{place}" for place in range(40)], unique=range(40)), [("d6+8", 0)])
    first, again, other = (report(scenario, Sampling(4000, seed)) for seed in (1, 1, 2))
    assert first.figures == again.figures != other.figures
    assert not first.figures["exact"] and "may be out by" in first.text
    ours, theirs = (each.figures["openers"]["A"] for each in (first, other))
    assert ours["margin"]["chance"] == pytest.approx(0.98 / 4000**0.5, abs=2e-4)
    assert abs(ours["mean_rounds"] - theirs["mean_rounds"]) < 2 * ours["margin"]["rounds"]


def test_the_suggested_deadline_is_the_first_that_gives_the_chance():
    deadline = figures_of(table_of())["openers"]["A"]["deadline_for"]["75"]
    before, at = (figures_of(table_of(), deadline=each)["openers"]["A"] for each in (deadline - 1, deadline))
    assert before["p_deadline"] < 0.75 <= at["p_deadline"]


def test_the_figures_by_the_openers_length_are_those_of_an_opener_of_that_length():
    part = figures_of(table_of(), deadline=20)["openers"]["A"]["by_length"][1]
    whole = figures_of(table_of(), [("3", 2)], deadline=20)["openers"]["A"]
    assert (part["rounds"], part["encounters"]) == (3, 5)
    assert (part["p_deadline"], part["p_meet"]) == (
        pytest.approx(whole["p_deadline"]),
        pytest.approx(whole["p_meet"]),
    )


def test_a_sound_table_draws_no_warning():
    assert warnings_of(table_of(), deadline=25) == {}


def test_it_warns_of_a_death_spiral_which_an_event_breaks():
    lengths = ("d2", "d2", "d3", "d4", "d4+1", "d4+5", "d4+6", "d4+7", "d4+8")
    assert "from row 7 up" in warnings_of(table_of(lengths))["death_spiral"]
    assert "death_spiral" not in warnings_of(table_of(lengths, event={8}))


def test_it_warns_of_rows_that_never_or_hardly_ever_come_up():
    assert "Rows 2 and 8 to 11 can never" in warnings_of(table_of(["d2+1"] * 10), [("3", 0)])["never"]
    # One encounter in 64 after a 2d4 is row 12, and the first encounter here cannot be.
    assert warnings_of(table_of(["2d4"] * 11), [("2", 0)])["hardly_ever"].startswith("Row 12 ('R10') will")


def test_it_warns_of_an_opener_that_is_better_in_every_way():
    assert warnings_of(table_of(), [("d4+3", 0), ("d3", 0)])["better_opener"].startswith("'B' is better")
    assert "better_opener" not in warnings_of(table_of(), [("d3", 0), ("d3", 0)])


def test_a_missing_length_gets_a_stated_default():
    figures = outlook(pit().referee.state, Sampling())
    assert "takes d4+1 rounds" in figures["warnings"][-1]["text"]
    assert figures["openers"]["Ogre"]["encounters"] == dict.fromkeys("2345", 0.25)
    assert figures["openers"]["Ogre"]["p_deadline"] is None


def test_the_command_line_prints_it():
    figures = json.loads(cli("forecast", "breach-at-harrowgate", "--json").stdout)
    assert all({"mean_rounds", "p_deadline", "p_meet"} <= each.keys() for each in figures["openers"].values())
