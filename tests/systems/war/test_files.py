"""A war as a file: its faults, the battles that it names, its forecast and its sheets."""

import io
import json
from weakref import WeakSet

import pytest
from pypdf import PdfReader

from tests.support import faults_in, scenario_from
from tests.systems.war.wars import crossing, muster, skirmish, war_of
from wartable import check, resume, start
from wartable.forecast import Sampling, report
from wartable.paper.downloads import download
from wartable.paper.export_options import ExportOptions, Format
from wartable.systems.war.forecast import paths


def test_a_war_names_bundled_battles_and_files_beside_it_and_its_record_keeps_them(tmp_path):
    (ford := tmp_path / "Ford.yaml").write_text(json.dumps(crossing()))
    (war := tmp_path / "war.yaml").write_text("system: war\nbattles: [ford.yaml, First Battle]")
    start(war, data=tmp_path / "data").close()
    ford.unlink()
    with resume(data=tmp_path / "data") as battle:
        assert [each["name"] for each in battle.view()["places"]][:2] == ["Crossing", "Your First Battle"]
        assert battle.do({"do": "open_battle"})["objective"] == "Reach the gate"


@pytest.mark.parametrize(
    ("name", "said"),
    [
        ("canae", "Did you mean 'cannae'?"),
        ("../outside.yaml", "There is no battle called"),
        ("broken.yaml", "broken.yaml:1:"),
        ("war.yaml", "lies within itself"),
        ("the-drowned-king", "a war cannot lie within another"),
    ],
)
def test_a_battle_that_cannot_be_had_is_one_fault_at_its_line(tmp_path, name, said):
    (folder := tmp_path / "war").mkdir()
    (tmp_path / "outside.yaml").write_text(json.dumps(crossing()))
    (folder / "broken.yaml").write_text("system: moshpit")
    (war := folder / "war.yaml").write_text(
        f"system: war\nbattles:\n  - cannae\n  - {{name: X, battle: {name}}}"
    )
    (fault,) = check(war)
    assert fault.startswith(f"{war}:4: ")
    assert said in fault


def test_every_fault_has_its_line_even_inside_a_battle():
    faults = faults_in("""\
        system: war
        battles:
          - name: A
            victory: Bee
            battle:
              system: moshpit
              objective: Out
              openers: [Rats, rats]
              tabel: [Bats]
          - {name: Be, battle: cannae}
    """)
    assert [fault.split(":")[1] for fault in faults] == ["4", "8", "9"]


def test_battles_may_not_go_round_in_a_circle():
    (fault,) = faults_in(war_of(crossing(), {"battle": muster(), "defeat": "Crossing"}))
    assert "in a circle" in fault


def test_files_that_name_each_other_many_times_over_are_refused(tmp_path):
    inner = crossing()
    for name in "abc":
        (tmp_path / f"{name}.yaml").write_text(json.dumps(inner))
        objectives = [{"name": f"O{number}", "threshold": 1} for number in range(30)]
        listed = [{"name": each["name"], "battle": f"{name}.yaml"} for each in objectives]
        inner = muster(objectives=objectives, roster=[], inner_battles=listed)
    assert "up to 100 battles" in check(tmp_path / "c.yaml")[0]


def test_the_forecast_carries_a_beaten_foe_into_the_next_battle():
    """The Ogres fall 1 time in 2. The second Ford is then certain, and otherwise won 1 time in 4."""
    first = {"battle": muster(6), "victory": "Again", "defeat": "Again"}
    second = muster(title="Again", roster=[{"name": "Scouts", "cp": 5}])
    war = war_of(first, {"battle": second, "newcomers": False})
    figures = report(scenario_from(war), Sampling()).figures
    assert figures["battles"]["Muster"]["victory"] == 0.5
    assert figures["endings"] == {"Victory": 0.625, "Defeat": 0.375}


def test_the_forecast_carries_advantage_and_says_what_it_assumes():
    """An opener of 2 rounds leaves two fights of 2 rounds, and with a step of advantage only one."""
    pit = crossing(openers=[{"name": "Levies", "rounds": 2}], house_rules={"deadline": 5})
    war = war_of(
        {"battle": muster(5), "victory": {"to": "Crossing", "advantage": 1}, "defeat": "Crossing"}, pit
    )
    made = report(scenario_from(war), Sampling())
    assert made.figures["endings"]["Victory"] == 0.25
    assert "loses only by missing the deadline" in made.text


def test_the_forecast_of_a_long_war_keeps_no_battlefield_that_it_is_done_with(monkeypatch):
    alive, counts, results = WeakSet(), [], paths._results

    def watched(scenario, sampling):
        counts.append(len(alive))
        draws = results(scenario, sampling)
        alive.update(draw.example for draw in draws)
        return draws

    monkeypatch.setattr(paths, "_results", watched)
    report(scenario_from(war_of(*(muster(title=f"Muster {n}") for n in range(5)))), Sampling())
    assert max(counts) <= 1 < len(counts)


def test_the_forecast_agrees_with_a_battles_own_and_gives_the_same_figures_again():
    war = scenario_from(war_of(skirmish(party=[]), skirmish(title="Rematch", party=[])))
    figures = report(war, Sampling(runs=800)).figures
    alone = report(war.battles[0].battle, Sampling(runs=800)).figures["wins"]["Town"]
    assert figures["battles"]["Skirmish"]["victory"] == pytest.approx(alone, abs=0.08)
    assert sum(figures["endings"].values()) == pytest.approx(1, abs=0.001)
    assert figures == report(war, Sampling(runs=800)).figures


def test_the_gms_sheets_hold_every_battle_and_the_players_only_the_first():
    war = scenario_from(war_of(crossing(), muster(), endings=[{"name": "Ruin", "read_aloud": "Ashes."}]))

    def text(audience):
        made = download(war, Format.PDF, ExportOptions.model_validate({"for": audience}), Sampling(runs=100))
        return " ".join(page.extract_text() for page in PdfReader(io.BytesIO(made.data)).pages)

    gm, players = text("gm"), text("players")
    assert all(words in gm for words in ("Reach the gate", "Rangers", "Ashes."))
    assert "Reach the gate" in players
    assert not any(words in players for words in ("Muster", "Rangers", "Ashes."))
