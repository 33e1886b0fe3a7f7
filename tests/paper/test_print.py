import io
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pypdf import PdfReader

from tests.paper.battles import EVERY, control_points, flashpoints, made, moshpit, pages, words
from tests.sampling import ONE_OF_EACH, sweep
from tests.support import scenario_from
from wartable.core.errors import Refusal
from wartable.files.scenario_file import read_scenario
from wartable.forecast import Sampling
from wartable.library import bundled
from wartable.paper.blocks import table
from wartable.paper.downloads import download
from wartable.paper.export_options import ExportOptions, Format
from wartable.paper.real_dice import dice_to_bring
from wartable.systems.flashpoints.maps.field_map import PITCH
from wartable.systems.flashpoints.paper import sheets
from wartable.systems.flashpoints.paper.rules import die_sizes
from wartable.systems.flashpoints.rules.state import setup

PLAYERS = {"for": "players"}


def ink(printed):
    return [page.get_contents().get_data() for page in printed]


@pytest.mark.parametrize("battle", EVERY)
def test_changing_every_secret_changes_nothing_on_the_players_sheets(battle):
    one, other = (pages(battle(secret), tiled=True, **PLAYERS) for secret in ("Secret", "Mystery"))
    assert ink(one) == ink(other)
    assert "Town Pikes" in words(one)
    assert "Secret" not in words(one)


@pytest.mark.parametrize(
    ("battle", "secrets"),
    [
        (
            flashpoints,
            ["ending", "note", "bog", "label", "door", "grit", "side", "unit", "champion", "knight"],
        ),
        (moshpit, ["note", "scene", "goblins", "wyvern", "arrow"]),
        (control_points, ["guard", "friend", "prompt"]),
    ],
)
def test_the_gm_gets_the_secrets_the_forecast_and_the_dice(battle, secrets):
    text = words(pages(battle()))
    assert [each for each in secrets if f"Secret {each}" not in text] == []
    assert "%" in text.partition("Forecast")[2]
    assert "Bring: d" in text


@pytest.mark.parametrize("battle", EVERY)
@pytest.mark.parametrize("name", ["Žofie Ødegård, Ἀχιλλεύς, Дружина", '#panic() *a* $b$ <c> @d ] "e" \\'])
def test_names_print_as_they_are_written(battle, name):
    assert name in words(pages(battle(name=name), **PLAYERS))


@pytest.mark.parametrize(("paper", "points"), [("a4", (595, 842)), ("letter", (612, 792))])
def test_paper_sizes(paper, points):
    sizes = {
        (round(page.mediabox.width), round(page.mediabox.height)) for page in pages(moshpit(), paper=paper)
    }
    assert sizes == {points}


def test_the_rules_card_is_one_page_with_every_house_rule_on_it():
    rules = {
        "largest_die": 12,
        "raise_dead_on": "win",
        "zones_of_control": True,
        "ranged_flashpoints": False,
        "flashpoints_persist": True,
        "scene_difficulty": True,
        "ties": "both_lose",
        "resolution": "sequential",
        "avoid_repeats": True,
    }
    card = words(pages(flashpoints(house_rules=rules), paper="letter")[-1:])
    assert "Flashpoints: a turn" in card
    assert "Bring: d" in card
    assert card.count("◆") == len(rules) + 1
    assert "◆" not in words(pages(flashpoints()))


def test_shown_thresholds_reach_the_players():
    assert "Secret guard (6)" in words(pages(control_points(house_rules={}), **PLAYERS))


def test_tiles_cover_the_map_at_one_inch_to_a_hex():
    draft = flashpoints(map={"grid": ["." * 20] * 14})
    tiles = [
        each
        for each in sheets(scenario_from(draft), ExportOptions(tiled=True), Sampling())
        if isinstance(each, dict) and each["kind"] == "tile"
    ]
    windows = [
        [float(each) for each in tile["svg"].split('viewBox="')[1].split('"')[0].split()] for tile in tiles
    ]
    for tile, (_, _, width, height) in zip(tiles, windows, strict=True):
        assert (width / tile["width"], height / tile["height"]) == pytest.approx((PITCH, PITCH), abs=0.01)
    for x in range(-50, 1700, 25):
        for y in range(-50, 1400, 25):
            assert any(
                0 <= x - left <= width and 0 <= y - top <= height for left, top, width, height in windows
            )
    assert len(pages(draft, tiled=True, **PLAYERS)) == len(pages(draft, **PLAYERS)) + len(tiles)


def test_a_map_of_too_many_tiles_is_refused():
    with pytest.raises(Refusal, match="the most is 100"):
        made(flashpoints(map={"grid": ["." * 120] * 120}), "pdf", tiled=True)


def test_notes_longer_than_a_page_run_on_to_the_next():
    rows = [{"name": "Ogre", "notes": "Line of statistics.\n" * 110 + "The last line."}]
    lines = [page.extract_text().count("Line of statistics") for page in pages(moshpit(table=rows))]
    assert (sum(lines), max(lines) < 80) == (110, True)


def test_a_battle_that_is_ready_for_a_scene_is_bound_in_for_the_gm_alone():
    draft = flashpoints(inner_battles=[{"name": "Enemy Champion", "battle": moshpit()}])
    assert "The Ford · Enemy Champion, played out" in words(pages(draft)[-1:])
    assert "Reach the bell" in words(pages(draft))
    assert "Reach the bell" not in words(pages(draft, **PLAYERS))


def test_a_war_says_where_each_battle_is_and_prints_a_shared_scene_once():
    towers = control_points(inner_battles=[{"name": "North", "battle": moshpit()}])
    war = {
        "system": "war",
        "notes": "Secret",
        "battles": [{"name": n, "battle": towers} for n in ("One", "Two")],
    }
    texts = [words([page]) for page in pages(war)]
    assert ("Secret" in texts[0], "Secret" in words(pages(war, **PLAYERS))) == (True, False)
    assert sum("Reach the bell" in text for text in texts) == 1
    first = next(number for number, text in enumerate(texts, 1) if "· Two" in text)
    assert re.search(rf"Two[ .]+{first}\b", texts[0])


def test_a_host_too_large_to_cross_off_is_listed_by_kind():
    def side(name, row):
        places = (f"{column:02}{row + rank:02}" for column in range(1, 41) for rank in range(4))
        return {"name": name, "units": [{"name": f"No. {at}", "type": "pikemen", "at": at} for at in places]}

    sides = [side("North", 1), side("South", 7)]
    sides[1]["units"][0]["hidden"] = True
    text = words(
        pages({"system": "flashpoints", "map": {"grid": ["." * 40] * 10}, "sides": sides}, **PLAYERS)[1:]
    )
    assert text.count("pikemen, Power 6, Speed 2, Pike Square") == 2
    assert ("No. 4010 (AN10)" in text, "No. 0107" in text) == (True, False)


def test_the_dice_allow_for_losses_abilities_and_high_ground():
    sides = [
        {"name": "A", "units": [{"name": "Archers", "type": "archers", "at": "A1"}]},
        {"name": "B", "units": [{"name": "Ogres", "power": 9, "speed": 1, "at": "B1"}]},
    ]
    level = {"system": "flashpoints", "map": {"grid": ".."}, "sides": sides}
    assert die_sizes(setup(scenario_from(level))) == {2, 4, 6, 5, 7, 9}
    hilly = level | {"map": {"grid": ".h"}, "house_rules": {"largest_die": 10}}
    assert die_sizes(setup(scenario_from(hilly))) == {2, 4, 6, 8, 5, 7, 9, 10}


def test_a_column_with_nothing_in_it_is_left_out_unless_it_is_to_fill_in():
    columns, rows = {"PC": 1, "Abilities": 1}, [["Knight", ""]]
    assert [len(table(columns, rows, to_fill_in=each)["headings"]) for each in (False, True)] == [1, 2]


def test_odd_dice_are_rolled_with_real_ones():
    bring, how = dice_to_bring([3, 14, 6])
    assert re.findall(r"d\d+", bring) == ["d6", "d20"]
    assert re.findall(r"d?\d+|halve|up\b|again", how) == [
        "d3",
        "halve",
        "d6",
        "up",
        "d14",
        "d20",
        "again",
        "15",
    ]


@given(st.integers(2, 10_000))
def test_any_die_has_a_real_one_to_bring(size):
    assert dice_to_bring([size])[0] in [f"Bring: d{each}." for each in (4, 6, 8, 10, 12, 20, 100)]


def letters(text):
    """Whatever the line breaks, hyphens and capitals."""
    return re.sub(r"\W", "", text).casefold()


def names_in(scenario):
    """Of all that the GM needs in order to run it."""
    entries = [unit for side in getattr(scenario, "sides", ()) for unit in side.units]
    entries += [
        each for key in ("openers", "table", "objectives", "roster") for each in getattr(scenario, key, ())
    ]
    within = [name for _, battle in scenario.battles_within() for name in names_in(battle)]
    return [each.name for each in entries] + within


@pytest.mark.parametrize("name", sweep(bundled(), *ONE_OF_EACH[:3]))
def test_every_bundled_scenario_prints_whole_for_the_gm_and_without_its_notes_for_the_players(name):
    scenario = read_scenario(name)
    files = (
        download(scenario, Format.PDF, ExportOptions.model_validate({"for": each}), Sampling(5)).data
        for each in ("gm", "players")
    )
    gm, players = (letters(words(PdfReader(io.BytesIO(each)).pages)) for each in files)
    names, secrets = names_in(scenario), (scenario.without_the_party[:60], scenario.notes[:60])
    assert len(names) > 3
    assert [each for each in (scenario.title, "Forecast", *secrets, *names) if letters(each) not in gm] == []
    assert letters(scenario.title) in players
    assert [each for each in secrets if letters(each) in players] == []
