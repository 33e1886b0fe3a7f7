"""The public routes."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.sampling import examples
from tests.web.skirmish import SKIRMISH
from wartable import resume
from wartable.library import bundled


def test_the_bundled_scenarios_are_listed(local):
    listed = local.http.get("/api/scenarios").json()
    assert [each["name"] for each in listed] == list(bundled())
    assert {"name": "cannae", "system": "flashpoints", "title": "Cannae, 216 BC"} in listed


def test_a_battle_is_started_played_and_viewed(local):
    started = local.http.post("/api/battles", json={"scenario": SKIRMISH, "seed": 1})
    assert started.status_code == 201
    battle = started.json()["id"]
    view = local.do(battle, "move", who="Pikes", to="C1")
    assert view["units"][0]["at"] == "C1"
    assert local.http.get(f"/api/battles/{battle}").json() == {"ok": True, "view": view}
    seen = local.http.get(f"/api/battles/{battle}?as=players")
    assert "C1" in seen.text
    assert "SECRET" not in seen.text
    assert local.http.get("/api/battles").json()[0]["id"] == battle


def test_the_app_and_a_script_can_take_turns_at_one_battle(local):
    battle = local.new_battle(SKIRMISH)
    local.do(battle, "next")
    with resume(battle, data=local.data) as script:
        assert script.do({"do": "next"})["phase"] == "scenes"
    assert local.do(battle, "next")["phase"] == "combat"


@pytest.mark.parametrize(
    ("body", "status", "words"),
    [
        (b'{"do": "move", "who": "Pikes", "to": "G1"}', 422, "5 hexes away"),
        (b'{"do": "mvoe"}', 400, "Did you mean 'move'?"),
        (b"[", 400, "not JSON"),
        (b"[" * 150_000, 400, "not JSON"),
        (b'{"do": "move", "who": "\\ud800", "to": "A1"}', 400, "'who'"),
    ],
    ids=range(5),
)
def test_a_refusal_says_why_and_changes_nothing(local, body, status, words):
    battle = local.new_battle(SKIRMISH)
    reply = local.http.post(f"/api/battles/{battle}/commands", content=body)
    assert (reply.status_code, reply.json()["ok"]) == (status, False)
    assert words in reply.json()["error"]
    assert local.do(battle, "view")["steps"] == 0


def test_a_faulty_scenario_comes_back_with_all_its_faults(local):
    sides = [
        {"name": "Town", "units": [{"name": "Pikes", "type": "pikmen", "at": "Z9"}]},
        SKIRMISH["sides"][1],
    ]
    reply = local.http.post("/api/battles", json={"scenario": {**SKIRMISH, "sides": sides}})
    assert reply.status_code == 422
    assert len(reply.json()["faults"]) == 2


@pytest.mark.parametrize("name", ["nothing", "../../pyproject.toml", "/etc/hostname"])
def test_only_bundled_scenarios_can_be_named(local, name):
    assert local.http.post("/api/battles", json={"scenario": name}).status_code == 404


def test_an_unknown_battle_is_not_found(local):
    assert local.http.get("/api/battles/nothing").status_code == 404


def test_the_description_of_the_api_holds_just_the_public_routes(local):
    assert set(local.http.get("/api/openapi.json").json()["paths"]) == {
        "/api/scenarios",
        "/api/battles",
        "/api/battles/{battle_id}",
        "/api/battles/{battle_id}/commands",
    }


values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters(), max_size=6),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(["name", "grid", "at", ""]), inner)
    ),
    max_leaves=6,
)


@examples(80)
@given(key=st.sampled_from([*SKIRMISH, "house_rules", "format"]), value=values, seed=values)
def test_no_scenario_breaks_the_server(local, key, value, seed):
    for body in ({"scenario": {**SKIRMISH, key: value}}, {"scenario": value, "seed": seed}):
        assert local.http.post("/api/battles", content=json.dumps(body)).status_code in (201, 400, 404, 422)


def test_the_description_has_the_refusals_as_they_are_sent(local):
    described = local.http.get("/api/openapi.json").json()
    refused = local.http.put("/api/scenarios")
    assert refused.headers["allow"] == "GET"
    assert set(described["components"]["schemas"]["Refused"]["required"]) == set(refused.json())
    for route in (route for path in described["paths"].values() for route in path.values()):
        assert {status for status in route["responses"] if status >= "4"} == {"4XX", "507"}
