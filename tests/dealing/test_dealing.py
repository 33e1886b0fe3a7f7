"""Dealing a battle, in process and from the command line."""

import json
import re
from collections import Counter
from itertools import combinations, pairwise, product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.sampling import sweep
from tests.support import cli
from wartable.core.catalog import package_named
from wartable.core.scenario import all_warnings
from wartable.dealing.dealer import deal, dealer_for, inputs_for
from wartable.dealing.inputs import CampaignInputs, DealRequest, Part, rotated
from wartable.dealing.pack_files import pack_paths, place_paths, read_pack
from wartable.files.draft import scenario_from_draft
from wartable.files.scenario_file import read_scenario
from wartable.files.yaml_tree import parse
from wartable.forecast import Sampling
from wartable.library import bundled
from wartable.systems.flashpoints.forecast import chance_of_victory
from wartable.systems.flashpoints.rules.scenes import stock_table
from wartable.systems.flashpoints.rules.state import setup

PACKS, PLACES = list(pack_paths(None)), list(place_paths())
SYSTEMS = ("flashpoints", "moshpit", "control-points")


def dealt(system, against="goblins", folder=None, campaign=CampaignInputs(), seed=1, **request):  # noqa: B008
    return deal(
        inputs_for(DealRequest(system=system, against=against, seed=seed, **request), folder, campaign)
    )


def chance_in(scenario):
    """By the system's own forecast, on other dice than the dealer's."""
    if scenario.system == "flashpoints":
        return chance_of_victory(setup(scenario), 3000, seed=99)["chance"]
    forecaster = package_named(scenario.system).forecast()
    return forecaster.headline(forecaster.report(scenario, Sampling()).figures).chances[0]


@pytest.mark.parametrize(
    "case",
    sweep(
        product(SYSTEMS, PACKS, PLACES),
        ("flashpoints", "goblins", "siege-defence"),
        ("moshpit", "goblins", "river"),
        ("control-points", "goblins", "hill"),
    ),
    ids="-".join,
)
def test_a_deal_is_sound_and_meets_its_odds(case):
    system, pack, place = case
    number, lengths = PACKS.index(pack) + 3 * PLACES.index(place), dealer_for(system).lengths
    odds = (1 + number % 9) / 10
    draft = dealt(system, pack, where=place, odds=odds, minutes=lengths[number % 4], seed=number)["draft"]
    scenario = scenario_from_draft(draft)
    assert chance_in(scenario) == pytest.approx(odds, abs=0.08)
    assert (list(all_warnings(scenario)), scenario.minutes) == ([], lengths[number % 4])
    assert scenario.pitch and scenario.without_the_party and "$" not in json.dumps(draft)


def test_a_flashpoints_deal_has_a_goal_a_twist_and_ten_dressed_scenes():
    scenario = scenario_from_draft(dealt("flashpoints", where="siege-assault", minutes=60)["draft"])
    ours, theirs = scenario.sides
    assert (ours.party, ours.garrison, theirs.garrison, len(scenario.events)) == (True, False, True, 1)
    assert "ram" in [unit.type for unit in ours.units] and "gate" in [unit.type for unit in theirs.units]
    assert any(each.side == ours.name and each.destroys for each in scenario.victory.conditions)
    for row, stock in zip(theirs.flashpoints, stock_table(), strict=False):
        assert row.name == stock.name and row.title and row.hook != stock.hook and row.foes != stock.foes


def test_the_same_arguments_give_the_same_file_and_another_seed_another(tmp_path):
    asked = ("new", "moshpit", "--against", "Goblins", "--where", "pass", "--odds", "40%", "--data", tmp_path)
    first, other = (cli(*asked, "--seed", seed).stdout for seed in (7, 8))
    assert cli(*asked, "--seed", 7, "-o", tmp_path / "pit.yaml").returncode == 0
    assert (tmp_path / "pit.yaml").read_text("utf-8") == first != other
    assert chance_in(read_scenario(tmp_path / "pit.yaml")) == pytest.approx(0.4, abs=0.08)


@pytest.mark.parametrize(
    ("arguments", "status", "words"),
    [
        (("moshpit", "--against", "gobblins"), 1, "'goblins'"),
        (("moshpit", "--against", "goblins", "--where", "rivver"), 1, "'river'"),
        (("war", "--against", "goblins"), 1, "moshpit"),
        (("moshpit", "--against", "goblins", "--odds", "0.4"), 2, "1 to 99"),
        (("moshpit", "--where", "river"), 2, "--against"),
    ],
)
def test_a_wrong_wish_is_refused_with_the_cure(arguments, status, words, tmp_path):
    run = cli("new", *arguments, "--data", tmp_path)
    assert (run.returncode, run.stdout, words in run.stderr) == (status, "", True)


@given(st.integers(2, 9), st.integers(-100, 10**6))
def test_seeds_in_a_row_never_repeat_a_choice_and_go_through_all(size, seed):
    run = [rotated(range(size), "key", seed + step) for step in range(2 * size)]
    assert set(run) == set(range(size)) and all(one != other for one, other in pairwise(run))


def test_a_kept_part_stays_while_the_others_change():
    first, again = (dealt("moshpit", where="river", seed=seed, kept={Part.LEADER: 1}) for seed in (1, 2))
    same = [one["part"] for one, other in zip(first["parts"], again["parts"], strict=True) if one == other]
    assert same == [Part.LEADER]
    assert first["draft"]["final_fight"] == again["draft"]["final_fight"]


def test_the_next_deal_of_a_pack_has_none_of_the_same_scenes():
    drafts = (
        dealt("flashpoints", where=at, minutes=60, seed=n)["draft"] for n, at in enumerate(("hill", "pass"))
    )
    first, second = ({row["hook"] for row in each["sides"][1]["flashpoints"]} for each in drafts)
    assert (len(first), first & second) == (11, set())


def test_a_dead_leader_is_not_dealt_again():
    campaign = CampaignInputs(gone=frozenset({"queen gristle", "old mother mildew"}))
    deals = (
        inputs_for(DealRequest(system="moshpit", against="goblins", seed=n), None, campaign) for n in range(3)
    )
    assert {inputs.leader.name for inputs in deals} == {"Snik the Second-Tallest"}


@pytest.mark.parametrize("system", sweep(SYSTEMS, "moshpit"))
def test_a_gms_own_pack_needs_only_troops(system, tmp_path):
    (tmp_path / "packs").mkdir()
    (tmp_path / "packs" / "Rats.yml").write_text("Troops: [Sewer Rats, {name: Rat King, power: 10}]")
    listed = json.loads(cli("new", "--list", "--json", "--data", tmp_path).stdout)
    assert listed == {"packs": [*PACKS, "Rats"], "places": PLACES}
    draft = dealt(system, "rats", tmp_path, odds=0.5)["draft"]
    assert "Sewer Rats" in str(draft) and "Rat King" in str(draft)
    assert chance_in(scenario_from_draft(draft)) == pytest.approx(0.5, abs=0.08)


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("troops: [Rats]\nmoshpt: {}", "rats.yaml:2: .*'moshpit'"),
        ("troops:\n- name: Rats\n  about: Led by $leeder", "rats.yaml:3: .*'leader'"),
        ("troops: [Rats]\ntwists: [{name: Help, kind: relief}]", "rats.yaml:2: .*'who'"),
        ("- Rats", "rats.yaml:1: .*troops"),
    ],
)
def test_a_fault_in_a_pack_is_named_by_its_line(text, fault, tmp_path):
    (tmp_path / "packs").mkdir()
    (tmp_path / "packs" / "rats.yaml").write_text(text)
    run = cli("new", "moshpit", "--against", "rats", "--data", tmp_path)
    assert run.returncode == 1 and re.search(fault, run.stderr)


def names_in(value, key=""):
    if isinstance(value, dict):
        return {name for key, each in value.items() for name in names_in(each, key)}
    if isinstance(value, list):
        return {name for each in value for name in names_in(each, key)}
    is_name = key in ("name", "title", "titles", "army", "sites", "strongholds", "friends")
    return {value.casefold().removeprefix("the ")} if is_name and value else set()


@pytest.mark.soak
def test_no_pack_borrows_a_name_from_another_or_from_the_shelf():
    def names(path):
        return names_in(parse(path.read_text("utf-8"))[0].plain()) - {
            row.name.casefold() for row in stock_table()
        }

    packs = {name: names(path) for name, path in pack_paths(None).items()}
    shelf = set().union(*map(names, bundled().values()))
    shared = [one & other for one, other in combinations([*packs.values(), shelf], 2)]
    assert set().union(*shared) == set()


@pytest.mark.soak
@pytest.mark.parametrize("name", PACKS)
def test_every_bundled_pack_dresses_every_scene(name):
    pack, section = read_pack(pack_paths(None)[name], "flashpoints", dealer_for("flashpoints").pack_section)
    dressed = Counter(scene.name for scene in section.scenes)
    assert dressed == {row.name: 2 for row in stock_table() if row.name != "Enemy Leader"}
    assert all(
        each.hook and each.goal and each.success and each.failure and each.foes for each in section.scenes
    )
    assert len(pack.leaders) >= 3 and all(each.hook and each.wants and each.guard for each in pack.leaders)
