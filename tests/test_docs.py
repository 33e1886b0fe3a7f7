"""The docs name all that a user can type, and their examples work."""

import re
from pathlib import Path
from typing import get_args

import pytest
import typer
from pydantic import BaseModel

import wartable
from scripts.reference import filled
from tests.support import scenario_from
from wartable.cli import app
from wartable.core.catalog import SYSTEMS, system_named
from wartable.core.requests import COMMON
from wartable.files.yaml_tree import parse

ROOT = Path(__file__).parent.parent
PAGES = {
    path.name: path.read_text(encoding="utf-8")
    for path in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
}
FENCED = re.compile(r"^```(\w*)\n(.*?)^```", re.MULTILINE | re.DOTALL)


def code_words(texts):
    """The words that are set as code, in a block or within a line."""
    spans = (re.findall(r"`([^`]+)`", FENCED.sub(r"`\2`", text)) for text in texts)
    return {word for page in spans for span in page for word in re.findall(r"[\w-]+", span)}


def words_on(system):
    """Those of all pages but the other systems' references, where the same word means something else."""
    others = [f"{other}-reference.md" for other in SYSTEMS if other != system]
    return code_words(text for name, text in PAGES.items() if name not in others)


def keys_of(kind, seen=()):
    if not (isinstance(kind, type) and issubclass(kind, BaseModel)):
        return {key for part in get_args(kind) for key in keys_of(part, seen)}
    fields = {} if kind in seen else kind.model_fields
    return {
        key
        for name, field in fields.items()
        for key in (field.alias or name, *keys_of(field.annotation, (*seen, kind)))
    }


def examples(language):
    return [
        pytest.param(code, id=f"{name}-{number}")
        for name, text in PAGES.items()
        for number, (kind, code) in enumerate(FENCED.findall(text))
        if kind == language
    ]


@pytest.mark.parametrize("name", PAGES)
def test_the_generated_tables_are_up_to_date(name):
    assert filled(PAGES[name]) == PAGES[name], f"Run: python -m scripts.reference docs/{name}"


@pytest.mark.parametrize("system", SYSTEMS)
def test_every_command_and_each_of_its_fields_is_documented(system):
    verbs = {**COMMON, **system_named(system).verbs}
    assert set(verbs).union(*map(keys_of, verbs.values())) - words_on(system) == set()


@pytest.mark.parametrize("system", SYSTEMS)
def test_every_scenario_key_is_documented(system):
    # A system may hold the scenarios of others.
    others = tuple(system_named(other).scenario for other in SYSTEMS if other != system)
    assert keys_of(system_named(system).scenario, others) - words_on(system) == set()


def test_every_subcommand_and_option_is_documented():
    commands, everything = typer.main.get_command(app).commands, "".join(PAGES.values())
    assert [name for name in commands if f"wartable {name}" not in everything] == []
    options = [
        each.opts for command in commands.values() for each in command.params if each.opts[0].startswith("-")
    ]
    assert [names for names in options if not any(name in everything for name in names)] == []


def test_every_name_of_the_python_api_is_documented():
    assert set(wartable.__all__) - code_words([PAGES["command-line.md"]]) == set()


@pytest.mark.parametrize("code", examples("yaml"))
def test_a_yaml_example_can_be_read_and_a_whole_scenario_passes_check(code):
    root, faults = parse(code)
    assert root.value and not faults
    if root.child("system"):
        scenario_from(code)


@pytest.mark.parametrize("code", examples("python"))
def test_a_python_example_runs(code, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    exec(code, {})
