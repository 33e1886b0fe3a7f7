"""What the forecast says, against what is known by other means."""

import json
import os
import signal
import subprocess
import sys
from dataclasses import replace
from random import Random

import pytest
from pytest import approx

from tests.support import ScriptedBattle, cli, scenario_from
from tests.systems.flashpoints.forecast.battles import ABILITIES, battle, figures, random_battle, unit
from wartable.dice.odds import opposed
from wartable.systems.flashpoints.forecast import chance_of_victory
from wartable.systems.flashpoints.forecast.engine import fastest
from wartable.systems.flashpoints.forecast.margins import margin
from wartable.systems.flashpoints.forecast.sampler import Sampler
from wartable.systems.flashpoints.forecast.swings import refine
from wartable.systems.flashpoints.rules.hexes import Hex
from wartable.systems.flashpoints.rules.state import setup


def duel(ours, theirs, **more):
    blue, red = unit("Us", "A1", ours, orders="hold"), unit("Foe", "B1", theirs, orders="hold")
    return battle([".."], [blue], [red], **{"victory": {"turn_limit": 200}, **more})


def lines(blue, red, **more):
    armies = (
        [unit(f"{column}{row}", f"{column}{row}", power) for row, power in enumerate(powers, 1)]
        for column, powers in (("A", blue), ("F", red))
    )
    return battle(["......"] * 5, *armies, **more)


@pytest.mark.parametrize(("ours", "theirs", "exact"), [(8, 6, 0.80077), (10, 8, 0.76937)])
def test_a_fight_to_the_death_agrees_with_the_exact_chance(ours, theirs, exact):
    found = figures(duel(ours, theirs), 200_000)
    assert found["wins"]["Blue"] == approx(exact, abs=0.003)
    assert found["survives"]["Us"] == found["wins"]["Blue"] == approx(1 - found["wins"]["Red"])
    assert found["heat"] == {"A1": found["mean_turns"], "B1": found["mean_turns"]}


def test_margins_hold_about_nineteen_times_in_twenty():
    sampler, runs = Sampler(setup(scenario_from(duel(8, 6)))), 200
    samples = [sampler.wins(range(start, start + runs)) for start in range(0, 400 * runs, runs)]
    assert 0.93 < sum(abs(wins / runs - 0.80077) <= margin(wins, runs) for wins in samples) / 400 < 0.99


@pytest.mark.parametrize("resolution", ["simultaneous", "sequential"])
@pytest.mark.parametrize("backwards", [False, True])
def test_mirrored_armies_win_equally_often_in_whichever_order_they_are_listed(resolution, backwards):
    half = ["...f..~", ".h....=", "..m...~", "....h.~", "ff.....", "...#..=", "......~"]
    troops = {
        "B2": ("archers", "advance"),
        "A4": ("cavalry", "flank HAND"),
        "C4": ("pikemen", "give ground until turn 3"),
        "B6": ("skeletons", "advance"),
        "C7": ("dryads", "hunt ENEMY B2"),
        "A1": ("dragon", "wait until turn 2"),
    }

    def army(side, enemy, hand, mirror):
        return [
            {
                "name": f"{side} {at}",
                "type": kind,
                "abilities": ["overrun"],
                "at": str(Hex(mirror(Hex.parse(at).column), Hex.parse(at).row)),
                "orders": orders.replace("HAND", hand).replace("ENEMY", enemy),
            }
            for at, (kind, orders) in troops.items()
        ]

    blue, red = army("Blue", "Red", "left", int), army("Red", "Blue", "right", lambda column: 12 - column)
    source = battle([], blue, red[::-1], house_rules={"resolution": resolution})
    source["map"] = {"grid": [row + row[-2::-1] for row in half]}
    source["sides"] = source["sides"][::-1] if backwards else source["sides"]
    found = figures(source, 30_000)
    assert found["wins"]["Blue"] == approx(found["wins"]["Red"], abs=0.018)
    assert found["wins"]["Blue"] > 0.4
    for at in troops:
        assert found["survives"][f"Blue {at}"] == approx(found["survives"][f"Red {at}"], abs=0.015)


def test_the_same_seed_gives_the_same_figures_on_one_core_and_on_several():
    state = setup(scenario_from(random_battle(Random(5))))
    one, three = (Sampler(state, 7, by=replace(fastest(), cores=cores)) for cores in (1, 3))
    assert one.battles(range(3000)) == three.battles(range(3000)) != Sampler(state, 8).battles(range(3000))
    assert (one.total("heat"), one.total("survivals")) == (three.total("heat"), three.total("survivals"))


@pytest.mark.parametrize("seed", range(8))
def test_forgetting_routes_for_want_of_memory_changes_nothing(seed):
    state = setup(scenario_from(random_battle(Random(seed))))
    assert Sampler(state).battles(range(200), {"route_slots": 3}) == Sampler(state).battles(range(200))


def test_abilities_that_are_text_are_named_as_left_out():
    source = duel(6, 6, abilities=ABILITIES)
    source["sides"][0]["units"][0]["abilities"] = ["Dread", "Longbow"]
    assert figures(source, 10)["left_out"] == ["Dread"]


@pytest.mark.parametrize(("rules", "chance"), [({}, 0.7), ({"scene_difficulty": True}, 0.6)])
def test_a_party_at_the_only_combat_wins_it_as_often_as_its_scenes(rules, chance):
    aim = {"turn_limit": 1, "conditions": [{"side": "Red", "breaks_at": "30%"}]}
    party = figures(duel(4, 6, victory=aim, house_rules=rules), party=True)["party"]
    assert party["without"]["chance"] == approx(opposed(4, 6).win, abs=0.03)
    assert [point["chance"] for point in party["curve"] if point["skill"] == 0.7] == approx(
        [chance] * 4, abs=0.03
    )


@pytest.mark.parametrize(
    ("source", "verdict"),
    [
        (lines([4], [12] * 5), "irrelevant"),
        (lines([6] * 4, [6, 6, 6, 8]), "sweet_spot"),
        (duel(8, 12), "decisive"),
    ],
)
def test_the_verdict_on_the_party(source, verdict):
    assert figures(source, 1000, party=True)["party"]["verdict"] == verdict


@pytest.mark.parametrize(("blue", "red", "target"), [([6] * 4, [10] * 4, 0.5), ([8] * 4, [8] * 4, 0.25)])
def test_armies_changed_as_the_tuner_proposes_reach_the_chance(blue, red, target):
    source = lines(blue, red, victory={"conditions": [{"side": "Red", "breaks_at": "70%"}]})
    best, *others = figures(source, 100, tune=target)["tuning"]["proposals"]
    powers = {change["unit"]: change["to"] for change in best["changes"]}
    for each in (each for side in source["sides"] for each in side["units"]):
        each["power"] = powers.get(each["name"], each["power"])
    assert figures(source, seed=9)["wins"]["Blue"] == approx(target, abs=0.06)
    assert all(best["power_moved"] <= other["power_moved"] for other in others)


def test_the_tuner_owns_up_when_it_cannot_get_there():
    (nearest,) = figures(duel(4, 100), 100, tune=0.9)["tuning"]["proposals"]
    assert not nearest["reaches"]


def test_a_swing_is_the_difference_between_the_battles_after_success_and_after_failure():
    table = ScriptedBattle(duel(8, 8))
    table.next()
    first, *_, last = refine(Sampler(table.referee.state))
    (swing,) = last["swings"]
    assert (swing["success"], swing["failure"]) == approx((0.80077, 1 - 0.80077), abs=0.015)
    assert last["chance"] == approx(0.5, abs=0.015)
    assert swing["margin"] <= 0.01 < first["swings"][0]["margin"]


def test_both_branches_share_their_dice_so_a_scene_that_cannot_matter_swings_exactly_nothing():
    source = battle(
        ["......"],
        [unit("King", "A1", orders="hold"), unit("Us", "E1", 100, orders="hold")],
        [unit("Tyrant", "B1", orders="hold"), unit("Foe", "F1", 100, orders="hold")],
        victory={"conditions": [{"side": "Blue", "destroys": "Tyrant"}, {"side": "Red", "destroys": "King"}]},
    )
    table = ScriptedBattle(source)
    table.next()
    most, least = next(refine(Sampler(table.referee.state)))["swings"]
    assert (most["helping"], least["helping"], least["swing"]) == ("King", "Us", 0)


def test_the_chance_of_victory_follows_the_battle_to_its_end():
    table = ScriptedBattle(duel(8, 8))
    table.next(until="combat")
    table.decide(combat=["Us", "Foe"], winner="Us")
    assert chance_of_victory(table.referee.state)["chance"] == approx(0.80077, abs=0.03)
    table.call(winners="Red")
    assert chance_of_victory(table.referee.state) == {"sides": ["Blue"], "chance": 0, "margin": 0}


def test_without_numba_the_command_says_so_and_gives_the_same_figures():
    script = "import sys; sys.modules['numba'] = None; from wartable.cli import main; main()"
    arguments = ["forecast", "cannae", "--runs", "20", "--json"]
    slow = subprocess.run([sys.executable, "-c", script, *arguments], capture_output=True, text=True)
    assert "Numba is not available" in slow.stderr
    fast = cli(*arguments)
    assert json.loads(slow.stdout) | {"seconds": 0} == json.loads(fast.stdout) | {"seconds": 0}


def test_the_report_for_people_has_every_part(tmp_path):
    (tmp_path / "lines.yaml").write_text(json.dumps(lines([6, 6], [6, 8])))
    text = cli("forecast", tmp_path / "lines.yaml", "--runs", 300, "--party", "--tune", 50).stdout
    for part in (
        "Victory to Blue",
        "Still fighting",
        "fighting falls",
        "typical",
        "4 groups",
        "from Power 6 to 8",
    ):
        assert part in text


def test_a_person_is_told_how_much_the_party_matters_unasked_and_a_script_is_not(tmp_path):
    (tmp_path / "lines.yaml").write_text(json.dumps(lines([6, 6], [6, 8])))
    assert "4 groups" in cli("forecast", tmp_path / "lines.yaml", "--runs", 300).stdout
    assert "party" not in json.loads(cli("forecast", tmp_path / "lines.yaml", "--runs", 300, "--json").stdout)


@pytest.mark.skipif(os.name == "nt", reason="Windows cannot send Ctrl-C to one process")
def test_a_long_run_shows_progress_and_stops_cleanly_on_ctrl_c():
    command = [sys.executable, "-m", "wartable", "forecast", "cannae", "--runs", "100000000"]
    with subprocess.Popen(
        command,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        # A shell's background jobs ignore Ctrl-C, and so would their children.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as running:
        assert any("of 100,000,000 battles" in line for line in running.stderr)
        running.send_signal(signal.SIGINT)
        printed, complaints = running.communicate(timeout=20)
    assert (printed, running.returncode) == ("", 130)
    assert "Traceback" not in complaints
