"""Events, sieges and placed scenes, in print."""

import re

from tests.paper.battles import flashpoints, made, pages, words
from tests.support import mentions, scenario_from
from wartable.systems.flashpoints.paper.scenes import tables


def siege(secret="Secret"):
    riders = {"side": "Town", "name": f"{secret} riders", "type": "cavalry", "at": "west"}
    draft = flashpoints(
        events=[
            {
                "name": "The baron comes",
                "when": {"turn": 4},
                "known": True,
                "read_aloud": secret,
                "arrive": [riders],
            },
            {
                "name": f"{secret} flood",
                "when": {"chance": "1 in 3"},
                "terrain": [{"at": "B1", "becomes": {"Secret": "ford"}.get(secret, "snow")}],
                "turncoats": [{"who": "Wolves", "to": "Town"}],
            },
        ],
        flashpoints=[{"name": "The ram", "with": "Wolves", "combat": "melee"}, "One", "Two", "Three", "Four"],
    )
    draft["map"]["legend"]["f"] = "rampart"
    draft["sides"][0]["units"].append({"name": "Water Gate", "type": "gate", "at": "C2"})
    del draft["sides"][1]["dressing"]
    return draft


def test_the_gm_gets_the_timetable_the_arrivals_the_odds_and_the_rules():
    text = words(pages(siege()))
    assert mentions(text, "On turn 4", "Secret flood", "1 in 3", "B1 becomes ford", "Arrives with")
    assert mentions(text, "With Wolves", "Melee only", "A structure never moves", "A garrison can enter")
    assert mentions(text, "Usual turn", "The baron comes", "Secret flood", "Still fighting")
    counters = text.partition("Counters to keep out of sight")[2].partition("Flashpoints against")[0]
    assert mentions(counters, "Secret riders", "Wolves")


def test_the_players_get_the_name_and_turn_of_a_known_event_and_nothing_more():
    one, other = (words(pages(siege(secret), **{"for": "players"})) for secret in ("Secret", "Mystery"))
    assert one == other
    assert mentions(one, "rampart", "rubble", "gate", "The baron comes Turn 4")


def test_the_turn_track_ends_with_the_turn_that_a_side_must_last_until():
    draft = siege() | {"victory": {"conditions": [{"side": "Town", "survives_until": 10}]}}
    text = words(pages(draft | {"sides": draft["sides"][:2]}))
    assert re.findall(r"\d+", re.search(r"Turns ([\d ]+)", text)[1]) == [str(turn) for turn in range(1, 11)]


def test_a_scene_with_a_unit_is_in_no_table_that_is_rolled():
    rolled, placed = tables(scenario_from(siege()))
    assert (rolled.formula, [row[0] for row in placed.rows]) == ("1d4", ["The ram"])


def test_the_forecasts_figures_have_each_events_chance_and_turn():
    rows = made(siege(), "csv").data.decode("utf-8-sig").splitlines()
    assert {"happens,Secret flood", "usual_turn,Secret flood"} <= {row.rsplit(",", 2)[0] for row in rows}
