"""The docs name all that a user can type, and their examples work."""

import re
from pathlib import Path
from typing import get_args, get_type_hints

import pytest
import typer
from pydantic import BaseModel
from typing_extensions import is_typeddict

import wartable
from scripts.reference import MARKED, filled
from scripts.shapes import returned_by
from tests.support import scenario_from
from wartable.cli import app
from wartable.core.catalog import SYSTEMS, system_named
from wartable.core.requests import COMMON
from wartable.core.view_types import CommonGmView, CommonPlayersView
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


def words_in_tables(kind, system):
    """Those of a system's generated tables of that kind, and of the tables that all systems share."""
    marked = ((name, *each) for name, text in PAGES.items() for each in MARKED.findall(text))
    return code_words(
        tables
        for page, its_kind, subject, _, tables in marked
        if its_kind == kind
        and (
            subject in (system, "common")
            or subject.startswith("wartable.core.")
            or page == "foes-reference.md"
        )
    )


def keys_of(kind, seen=()):
    """Read from the annotations, and not from the JSON Schema as the tables are."""
    if kind in seen:
        return set()
    if isinstance(kind, type) and issubclass(kind, BaseModel):
        fields = {field.alias or name: field.annotation for name, field in kind.model_fields.items()}
    elif is_typeddict(kind):
        fields = get_type_hints(kind)
    else:
        return {key for part in get_args(kind) for key in keys_of(part, seen)}
    return {key for name, each in fields.items() for key in (name, *keys_of(each, (*seen, kind)))}


def anchors(text):
    headings = re.findall(r"^#+ (.*)", FENCED.sub("", text), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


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
def test_every_command_is_in_a_table_that_says_what_it_does(system):
    verbs = {**COMMON, **system_named(system).verbs}
    keys = {field.alias or name for each in verbs.values() for name, field in each.model_fields.items()}
    assert {*verbs, *keys} - words_in_tables("commands", system) == set()
    assert [verb for verb, command in verbs.items() if not command.__doc__] == []


@pytest.mark.parametrize("system", SYSTEMS)
def test_every_scenario_key_is_in_a_table(system):
    assert keys_of(system_named(system).scenario) - words_in_tables("keys", system) == set()


@pytest.mark.parametrize("system", SYSTEMS)
def test_every_field_of_a_view_is_in_a_table(system):
    rules = system_named(system)
    for view in (*map(returned_by, (rules.gm_view, rules.players_view)), CommonGmView, CommonPlayersView):
        assert is_typeddict(view)
        assert keys_of(view) - words_in_tables("view", system) == set()


def test_a_stale_table_is_found_and_filled():
    page = "Before.\n<!-- keys moshpit house_rules -->\n| `old` |\n<!-- end -->\nAfter.\n"
    fresh = filled(page)
    assert fresh.startswith("Before.\n") and fresh.endswith("After.\n") and "`old`" not in fresh
    row = next(line for line in fresh.splitlines() if line.startswith("| `road_applies_to`"))
    assert "`toughness`" in row and row.endswith("| `count` |")
    assert filled(fresh) == fresh


def test_a_table_marks_what_only_the_gm_sees():
    rows = filled("<!-- view flashpoints units -->\n<!-- end -->").splitlines()
    secret = code_words(row.split("|")[1] for row in rows if "GM only" in row)
    assert "orders" in secret and "power" not in secret


@pytest.mark.parametrize("name", PAGES)
def test_every_link_leads_somewhere(name):
    page = ROOT / name if name == "README.md" else ROOT / "docs" / name
    for path, anchor in re.findall(r"\]\((?!\w+:)([^)#]*)#?([^)]*)\)", FENCED.sub("", PAGES[name])):
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors(target.read_text(encoding="utf-8")), f"{path}#{anchor}"


def test_the_readme_links_every_page_and_every_picture_is_shown():
    assert {name for name in PAGES if f"(docs/{name})" not in PAGES["README.md"]} == {"README.md"}
    shown = re.findall(r"pictures/([\w.-]+)\)", "".join(PAGES.values()))
    assert {path.name for path in ROOT.glob("docs/pictures/*")} == set(shown)


def test_every_subcommand_and_option_is_documented():
    commands, everything = typer.main.get_command(app).commands, "".join(PAGES.values())
    assert [name for name in commands if f"wartable {name}" not in everything] == []
    options = [
        each.opts for command in commands.values() for each in command.params if each.opts[0].startswith("-")
    ]
    assert [names for names in options if code_words(PAGES.values()).isdisjoint(names)] == []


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
