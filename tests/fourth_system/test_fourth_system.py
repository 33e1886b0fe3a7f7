"""A system is one folder and one line: shared code needs no change to do all this with a new one."""

import json

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from tests.browser import App, press
from tests.fourth_system import tug_of_war
from tests.paper.battles import words
from tests.support import ScriptedBattle, cli, faults_in, scenario_from
from tests.systems.war.wars import muster, war_of
from wartable.core.catalog import SYSTEMS, register, system_named
from wartable.forecast import Sampling, report


class AppWithFourthSystem(App):
    module = "tests.fourth_system"


@pytest.fixture
def registered():
    """For one test, after which the system is unknown again."""
    register(tug_of_war.PACKAGE)
    yield
    del SYSTEMS["tug-of-war"]
    system_named.cache_clear()
    assert "not a system" in faults_in({"system": "tug-of-war", "strength": 2})[0]


def test_it_is_listed_started_from_its_starter_and_checked(registered, tmp_path):
    listed = json.loads(cli("list", "--json").stdout)
    assert {"name": "village-green", "system": "tug-of-war", "title": "The Village Green"} in listed
    (file := tmp_path / "mine.yaml").write_text(text := cli("new", "Tug of War").stdout)
    assert cli("check", file).returncode == 0
    file.write_text(text.replace("strength", "strenght"))
    assert "'strength'" in cli("check", file).stderr


def test_it_is_played_stored_and_chronicled(registered, tmp_path):
    commands = b'{"do": "pull", "dice": 1}\n{"do": "undo"}\n{"do": "pull", "dice": 5}\n{"do": "pull"}'
    *done, refused = map(
        json.loads, cli("play", "village-green", "--data", tmp_path, stdin=commands).stdout.splitlines()
    )
    assert ([each["view"]["rope"] for each in done], refused["ok"]) == (["defeat", None, "victory"], False)
    resumed = cli("play", "--resume", "--data", tmp_path, stdin=b'{"do": "view"}')
    assert json.loads(resumed.stdout) == done[-1]
    told = cli("chronicle", "--data", tmp_path).stdout
    assert ("pulls a 5" in told, "victory" in told, "pulls a 1" in told) == (True, True, False)
    cli("chronicle", "--data", tmp_path, "-o", tmp_path / "told.html").check_returncode()
    assert "pulls a 5" in (tmp_path / "told.html").read_text("utf-8")


def test_it_is_forecast_and_printed(registered, tmp_path):
    assert json.loads(cli("forecast", "village-green", "--json").stdout)["chance"] == pytest.approx(4 / 6)
    for audience in ("gm", "players"):
        cli("print", "village-green", "--for", audience, "-o", tmp_path / "sheet.pdf").check_returncode()
        text = words(PdfReader(tmp_path / "sheet.pdf").pages)
        assert ("The Village Green" in text, "strength is 2" in text) == (True, audience == "gm")


def test_it_is_fought_in_a_war_and_in_that_wars_forecast(registered):
    first = {"battle": muster(5), "victory": {"to": "Tug", "advantage": 1}, "defeat": "Defeat"}
    war = war_of(first, {"name": "Tug", "battle": "village-green"})
    figures = report(scenario_from(war), Sampling(80)).figures
    assert figures["battles"]["Tug"]["victory"] == pytest.approx(5 / 6, abs=0.001)

    table = ScriptedBattle(war)
    table.open_battle()
    table.come_back(result="victory")
    table.march()
    assert table.open_battle()["strength"] == 1
    table.pull(dice=2)
    table.come_back()
    assert table.march()["at"] == "Victory"


def test_it_is_edited_and_played_on_the_screens(serve, screens):
    app = serve(kind=AppWithFourthSystem)
    gm = screens.gm(app)
    gm.get_by_role("link", name="Make your own: Tug of war").click()
    gm.get_by_label("Strength").fill("0")
    press(gm, "Start the battle")
    expect(gm.locator(".rope")).to_have_css("font-size", "48px")
    tv = screens.tv(app)
    expect(tv.locator(".rope")).to_have_text("taut")
    gm.get_by_role("button", name="Pull").click()
    expect(tv.locator(".rope")).to_have_text("victory")
    assert "strength" not in "".join(tv.received)
    assert app.do(gm.url.rpartition("=")[2], "view")["strength"] == 0
