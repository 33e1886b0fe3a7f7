"""The published schema, and the starters that `wartable new` writes."""

import json
from urllib.request import urlopen

import pytest
from jsonschema import Draft7Validator
from ruamel.yaml import YAML

from tests.support import cli
from wartable.core.catalog import SYSTEMS
from wartable.files.editing.schema import schema_text
from wartable.files.scenario_file import parse_scenario, read_scenario
from wartable.library import SCHEMA, bundled

SHORTHANDS = """\
system: flashpoints
title: 1066
notes:
map:
  grid: [". . ~", "T . c"]
  legend: {T: town, c: {like: forest, color: red}}
sides:
  - name: Ours
    party: yes
    units:
      - {name: 7, power: d8, speed: fast, at: "0101", abilities: "charge, flying", orders: [hold]}
  - name: Theirs
    flashpoints: [Ambush]
    units: [{name: Foe, type: pikemen, at: b2}]
party: [Ann]
victory:
  conditions: [{side: Ours, breaks_at: 40%}, {side: Theirs, breaks_at: 40}, {side: Ours, holds: A1, turn: 3}]
house_rules: {largest_die: none, ties: both lose}
"""


def complaints(text):
    checker = Draft7Validator(json.loads(SCHEMA.read_text("utf-8")))
    return [error.message for error in checker.iter_errors(YAML(typ="safe", pure=True).load(text))]


def test_the_published_schema_is_current():
    assert SCHEMA.read_text("utf-8") == schema_text(), "Run: python -m wartable.files.editing.schema"
    Draft7Validator.check_schema(json.loads(schema_text()))


@pytest.mark.parametrize("name", bundled())
def test_the_schema_accepts_every_bundled_scenario(name):
    assert complaints(bundled()[name].read_text("utf-8")) == []


def test_the_schema_accepts_the_usual_shorthands():
    parse_scenario(SHORTHANDS.encode(), "short.yaml")
    assert complaints(SHORTHANDS) == []


@pytest.mark.parametrize(
    ("right", "wrong"),
    [
        ("title:", "titel:"),
        ("d8", "2"),
        ("both lose", "coin"),
        ("flashpoints\n", "chess\n"),
        (", at: b2", ""),
    ],
)
def test_the_schema_finds_slips(right, wrong):
    assert complaints(SHORTHANDS.replace(right, wrong))


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_starter_is_commented_ready_to_play_and_names_its_schema(system, tmp_path):
    cli("new", system, "-o", out := tmp_path / "mine.yaml")
    first, *rest = out.read_text("utf-8").splitlines()
    with urlopen(first.removeprefix("# yaml-language-server: $schema=")) as named:
        assert named.read() == SCHEMA.read_bytes()
    assert read_scenario(out).system == system
    assert complaints("\n".join(rest)) == []
    assert any(line.startswith("#") for line in rest)


def test_a_starter_goes_to_standard_output_and_never_over_a_file(tmp_path):
    assert "system: control-points\n" in cli("new", "Control Points").stdout
    (mine := tmp_path / "mine.yaml").write_text("mine")
    assert "already there" in cli("new", "moshpit", "-o", mine).stderr
    assert mine.read_text() == "mine"
