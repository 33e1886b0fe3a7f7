"""What docs/shelf.md and the battles' own notes say of them."""

from functools import cache
from statistics import fmean

import pytest

from tests.sampling import sweep
from wartable.files.scenario_file import read_scenario
from wartable.library import cards
from wartable.systems.flashpoints.forecast.example_battle import describe_battle
from wartable.systems.flashpoints.forecast.party_effect import DECISIVE, IRRELEVANT, USUAL_SKILL
from wartable.systems.flashpoints.forecast.sampler import Sampler
from wartable.systems.flashpoints.forecast.totals import Totals
from wartable.systems.flashpoints.rules.hexes import Hex
from wartable.systems.flashpoints.rules.state import setup
from wartable.systems.flashpoints.rules.stock import stock
from wartable.systems.flashpoints.rules.tactics.board import SCENE_PLAYED

HISTORY = {
    "cannae": "Carthage",
    "hastings": "Normandy",
    "agincourt": "England",
    "stirling-bridge": "Scotland",
}
FICTION = {
    "the-bell-of-rookhallow": "The Unburied",
    "last-lift-from-cinder": "The Foundry",
    "where-the-star-fell": "The Duchy",
    "the-siege-of-woadham": "The Grey Host",
}
SHORT = {"first-battle": "Raiders", "any-just-impediment": "Castle Scrope"}
EVENINGS = [*HISTORY, *FICTION]


@cache
def state_of(name):
    return setup(read_scenario(name))


@cache
def figures(name):
    totals = Totals(Sampler(state_of(name)))
    totals.play_until(2000)
    return totals.figures()


class Course:
    """One of the forecast's battles."""

    def __init__(self, state, story):
        self.turns, self.units = story["turns"], state.units

    def first_fight(self, unit, *foes):
        fights = (
            turn["turn"]
            for turn in self.turns
            for pair in turn["combats"]
            if unit in pair and (not foes or set(foes) & set(pair))
        )
        return next(fights, None)

    def at(self, unit, turn):
        """Where it stood for a turn's combats."""
        steps = [each[part] for each in self.turns[:turn] for part in ("moves", "steps")][:-1]
        return [self.units[unit].at, *(Hex.parse(step[unit]) for step in steps if unit in step)][-1]

    def fell(self, unit):
        return next((turn["turn"] for turn in self.turns if turn["powers"].get(unit) == 0), None)


def share_of_wins(name, goes_so):
    """Of the battles that history's winner wins."""
    sampler = Sampler(state_of(name))
    stories = (describe_battle(sampler, run) for run in range(200))
    return fmean(
        bool(goes_so(Course(state_of(name), each))) for each in stories if each["winners"] == [HISTORY[name]]
    )


def names(entries):
    return {entry["name"].lower() for entry in entries}


@pytest.mark.parametrize(("name", "side"), [*HISTORY.items(), *FICTION.items(), *SHORT.items()])
def test_the_default_ending_is_the_likeliest(name, side):
    wins = figures(name)["wins"]
    assert max(wins, key=wins.get) == side
    assert wins[side] > 0.6 or name not in HISTORY
    assert figures(name)["undecided"] < 1 / 8


@pytest.mark.parametrize(
    "card", [c for c in cards() if c["system"] == "flashpoints"], ids=lambda c: c["name"]
)
def test_the_party_matters_without_deciding_everything(card):
    alone, helped = card["forecast"]["chances"]
    assert IRRELEVANT <= helped - alone < DECISIVE


@pytest.mark.parametrize("name", sweep(EVENINGS, "cannae", "the-siege-of-woadham"))
def test_it_fits_an_evening(name):
    sampler = Sampler(state_of(name))
    together = sampler.layout.party(1, USUAL_SKILL)
    scenes = fmean(
        sum(line[0] == SCENE_PLAYED for line in sampler.record(run, together)[0]) for run in range(100)
    )
    assert 3.5 < scenes < 6.5
    assert 5 < figures(name)["mean_turns"] < 8
    assert max(unit.power for unit in state_of(name).units.values()) <= 12


@pytest.mark.parametrize("name", EVENINGS)
def test_every_scene_against_an_enemy_is_written_for_that_enemy(name):
    state, parts = state_of(name), ("hook", "goal", "success", "failure", "notes")
    rows = [row for side, table in state.tables.items() if not state.is_partys(side) for row in table]
    texts = [getattr(row, part) for row in rows for part in parts]
    stock_texts = {row[part] for row in stock("flashpoints") for part in parts}
    assert len(set(texts) - stock_texts - {""}) == len(texts) >= 50


def test_at_cannae_the_centre_gives_ground_and_the_legions_are_taken_in_both_flanks_and_the_rear():
    foot = (
        "Right Allies",
        "Servilius's Legions",
        "Minucius's Legions",
        "Left Allies",
        "New Levies",
        "Triarii",
    )

    def goes_so(course):
        has_bent = course.at("Hannibal's Centre", 3).row > course.at("Hannibal's Centre", 1).row
        jaws = all(course.first_fight(each, *foot) for each in ("Left Libyans", "Right Libyans"))
        is_behind = course.at("Hasdrubal's Horse", 3).row < course.at("Minucius's Legions", 3).row
        return has_bent and jaws and is_behind and course.first_fight("Hasdrubal's Horse", *foot)

    assert share_of_wins("cannae", goes_so) > 0.7
    assert 6 < figures("cannae")["mean_turns"] < 8


@pytest.mark.soak
def test_at_hastings_the_fyrd_is_lured_off_the_ridge_and_harold_falls_late():
    ridge = state_of("hastings").units["Sussex Fyrd"].at.row

    def goes_so(course):
        lured = [each for each in ("Sussex Fyrd", "Kentish Fyrd") if course.at(each, 4).row > ridge]
        return any(map(course.fell, lured)) and course.fell("King Harold") >= 5

    assert share_of_wins("hastings", goes_so) > 0.7


@pytest.mark.soak
def test_at_agincourt_the_horse_falls_first_and_the_rearguard_never_fights():
    def goes_so(course):
        wings = [course.fell(each) for each in ("Brabant's Horse", "Saveuse's Horse")]
        melee = course.first_fight("King Henry")
        return melee and all(wings) and min(wings) < melee and not course.first_fight("Rearguard")

    assert share_of_wins("agincourt", goes_so) > 0.7


@pytest.mark.soak
def test_at_stirling_the_bridge_is_seized_and_the_vanguard_dies_while_the_earl_looks_on():
    def goes_so(course):
        is_corked = any(str(course.at("Men of Ross", turn)) == "G5" for turn in (3, 4, 5))
        vanguard = ("Cressingham", "Thweng's Knights", "Welsh Bowmen", "Yorkshire Foot")
        fallen = sum(bool(course.fell(each)) for each in vanguard)
        return is_corked and fallen >= 2 and not course.first_fight("Earl of Surrey")

    assert share_of_wins("stirling-bridge", goes_so) > 0.7


def share_of_battles(name, goes_so):
    sampler = Sampler(state_of(name))
    return fmean(bool(goes_so(Course(state_of(name), describe_battle(sampler, run)))) for run in range(100))


def test_at_woadham_the_ram_the_ladders_the_sortie_and_the_relief_all_get_there():
    def goes_so(course):
        ladders = course.first_fight("Penitents", "Fullers") and course.first_fight(
            "Barefoot Brothers", "Vatmen"
        )
        ram = course.first_fight("Plain Speaking", "The Peacock Gate")
        sortie = course.first_fight("Apprentices", "Long Sermon")
        return ram and ladders and sortie and course.first_fight("The Countess's Lances")

    assert share_of_battles("the-siege-of-woadham", goes_so) > 0.7
    assert figures("the-siege-of-woadham")["events"]["The gate gives way"]["chance"] > 0.7


def test_at_the_wedding_the_gate_falls_and_the_ladders_reach_the_baron_in_four_turns():
    def goes_so(course):
        is_reached = course.first_fight("Baron Scrope", "Apple Pickers", "Thatchers")
        return course.fell("The Castle Gate") and is_reached and len(course.turns) <= 4

    assert share_of_battles("any-just-impediment", goes_so) > 0.8


def test_rookhallow_has_every_published_type_and_ability_and_all_come_to_blows():
    state = state_of("the-bell-of-rookhallow")
    units = state.roster.values()
    abilities = {each.name.lower() for unit in units for each in unit.abilities}
    assert abilities >= names(stock("armies")["abilities"]) - {"structure", "batter", "bombard", "ladders"}
    assert {unit.type for unit in units} >= names(stock("armies")["unit_types"]) - {"gate", "ram", "catapult"}
    sampler = Sampler(state)
    turns = [turn for run in range(10) for turn in describe_battle(sampler, run)["turns"]]
    assert {name for turn in turns for pair in turn["combats"] for name in pair} == set(state.roster)


def test_nothing_on_cinder_is_stock():
    state = state_of("last-lift-from-cinder")
    units, ground = state.roster.values(), [state.field[at] for at in state.field]
    abilities = {each.name.lower() for unit in units for each in unit.abilities}
    assert abilities and abilities.isdisjoint(names(stock("armies")["abilities"]))
    assert all(unit.type and unit.type not in names(stock("armies")["unit_types"]) for unit in units)
    assert not any(each.like or each.name in names(stock("terrain")["terrain"]) for each in ground)
    assert names(stock("flashpoints")).isdisjoint(row.name.lower() for row in state.tables["The Foundry"])


def test_three_sides_fight_each_other_for_the_star_and_any_may_win():
    state = state_of("where-the-star-fell")
    turns = describe_battle(Sampler(state), 0)["turns"]
    feuds = {frozenset(state.units[name].side for name in pair) for turn in turns for pair in turn["combats"]}
    wins = figures("where-the-star-fell")["wins"]
    assert len(feuds) == len(wins) == 3
    assert min(wins.values()) > 0.15
