import csv
import io
import json
import math
import re

import pytest
from PIL import Image

from tests.paper.battles import EVERY, control_points, flashpoints, made, moshpit
from tests.support import cli, scenario_from
from wartable.core.errors import Refusal
from wartable.forecast import Sampling, report

STAGGER = math.sqrt(3) / 2


def rows_of(download):
    return list(csv.DictReader(io.StringIO(download.data.decode("utf-8-sig"))))


@pytest.mark.parametrize("kind", ["svg", "png"])
def test_a_map_holds_no_secret_unless_it_is_asked_for_the_gm(kind):
    def both(**options):
        return {
            made(flashpoints(each), kind, units=True, hex_size=40, **options).data
            for each in ("Secret", "Mystery")
        }

    assert len(both()) == 1
    assert len(both(**{"for": "gm"})) == 2


@pytest.mark.parametrize("kind", ["markdown", "foundry", "csv"])
def test_tables_and_forecasts_are_not_for_players(kind):
    with pytest.raises(Refusal, match="no copy for players"):
        made(moshpit(), kind, **{"for": "players"})


@pytest.mark.parametrize(
    ("hexes", "shifted", "foundry", "roll20"),
    [
        (
            "flat",
            "even",
            "Columns, Even",
            "(H). Put the picture on the map layer at 323 by 245 pixels, in the",
        ),
        ("flat", "odd", "Columns, Odd", "323 by 245 pixels, 35 pixels down from"),
        (
            "pointy",
            "even",
            "Rows, Even",
            "(V). Put the picture on the map layer at 385 by 202 pixels, in the",
        ),
        ("pointy", "odd", "Rows, Odd", "385 by 202 pixels, 35 pixels to the right of"),
    ],
)
def test_a_png_is_cropped_to_its_hexes_and_its_settings_fit(hexes, shifted, foundry, roll20):
    legend = {"b": {"name": "blue", "color": "#0000ff"}}
    grid = [".....", "...b.", "....."]
    draft = flashpoints(map={"grid": grid, "legend": legend, "hexes": hexes, "shifted": shifted})
    download = made(draft, "png", hex_size=100)
    picture, advice = Image.open(io.BytesIO(download.data)).convert("RGB"), " ".join(download.advice)
    assert picture.size == ((462, 350) if hexes == "flat" else (550, 289))
    assert f"{foundry}; grid size 100; scene {picture.width} by {picture.height} pixels" in advice
    assert roll20 in advice

    x, y = map(int, re.search(r"A1, (\d+) pixels from the left and (\d+)", advice).groups())
    half = 50 if shifted == "even" else -50
    to_d2 = complex(300 * STAGGER, 100 + half) if hexes == "flat" else complex(300 + half, 100 * STAGGER)
    points = [complex(i, j) for i in range(picture.width) for j in range(picture.height)]
    blue = [p for p in points if (color := picture.getpixel((p.real, p.imag)))[2] > color[0] + 40]
    assert abs(sum(blue) / len(blue) - (complex(x, y) + to_d2)) < 6


def test_roll20s_legacy_engine_gets_its_stretched_size():
    assert "Legacy engine: 371 by 279 pixels" in made(flashpoints(), "png", hex_size=20).advice[1]


def test_a_picture_too_large_is_refused_with_a_size_that_fits():
    with pytest.raises(Refusal, match="hex size of 67 or less"):
        made(flashpoints(map={"grid": ["." * 120] * 120}), "png", hex_size=100)


def test_what_a_system_lacks_is_refused_with_what_it_has():
    with pytest.raises(Refusal, match=r"has no map\. It can be had as pdf, foundry, markdown or csv"):
        made(moshpit(), "png")
    with pytest.raises(Refusal, match="has no table to roll on"):
        made(control_points(), "foundry")


def test_a_foundry_table_keeps_its_numbers_and_its_words_stay_text():
    table = json.loads(made(moshpit("<b>&"), "foundry").data)
    assert (table["name"], table["formula"]) == ("The Gate: Encounters", "1d4+1")
    assert [each["range"] for each in table["results"]] == [[2, 2], [3, 5], [6, 6]]
    assert table["results"][0]["text"] == "d4 &lt;b&gt;&amp; goblins"


def test_each_enemy_has_its_own_dressed_table():
    first, second = (made(flashpoints(), "foundry", table=name) for name in (None, "secret army"))
    assert json.loads(first.data)["results"][0]["text"].startswith("<p><strong>Secret champion<")
    assert json.loads(second.data)["results"][0]["text"].startswith("<p><strong>Enemy Champion<")
    assert "Export 'Secret army' separately" in first.advice[-1]
    with pytest.raises(Refusal, match="Did you mean 'Raiders'"):
        made(flashpoints(), "foundry", table="Radiers")


def test_markdown_keeps_each_row_on_its_line():
    rows = ["a | *b* [[c]]", {"name": "Knights", "span": 3, "notes": "One.\nTwo."}]
    lines = made(moshpit(table=rows), "markdown").data.decode().splitlines()
    assert lines[6:10] == [
        "| dice: 1d4+1 | Encounter | Notes |",
        "| --- | --- | --- |",
        r"| 2 | a \| \*b\* \[\[c\]\] |  |",
        "| 3-5 | Knights | One. Two. |",
    ]


@pytest.mark.parametrize(
    ("battle", "figure", "look_up"),
    [
        (flashpoints, "survives", lambda figures, name: figures["survives"][name]),
        (moshpit, "mean_rounds", lambda figures, name: figures["openers"][name]["mean_rounds"]),
    ],
)
def test_a_csv_holds_the_forecasts_figures_and_no_formula(battle, figure, look_up):
    draft = battle(name="=1+1, Žofie")
    expected = look_up(report(scenario_from(draft), Sampling(20)).figures, "=1+1, Žofie")
    found = [
        row for row in rows_of(made(draft, "csv")) if (row["figure"], row["of"]) == (figure, "'=1+1, Žofie")
    ]
    assert [float(row["value"]) for row in found] == [pytest.approx(expected, abs=1e-6)]


def test_a_csv_of_control_points_has_the_pencilled_odds():
    row = {"figure": "p_success", "of": "North", "detail": "pencilled", "value": "0.5"}
    assert row in rows_of(made(control_points(), "csv"))


@pytest.mark.parametrize("battle", EVERY)
def test_a_files_name_is_made_of_the_titles_words(battle):
    assert made(battle(title='../Żar: "II"'), "markdown").name == "żar-ii-gm.md"


@pytest.mark.parametrize(
    ("arguments", "out", "start"),
    [
        (["print", "cannae", "--for", "Players", "--paper", "letter"], "a.pdf", b"%PDF"),
        (["export", "cannae", "--hex-size", "30"], "a.PNG", b"\x89PNG"),
        (["export", "cannae", "--dark", "--units"], "a.svg", b"<svg"),
        (["export", "cannae", "--format", "markdown"], "a.txt", b"# Cannae"),
    ],
)
def test_the_command_line_writes_the_file(tmp_path, arguments, out, start):
    assert cli(*arguments, "-o", tmp_path / out).returncode == 0
    assert (tmp_path / out).read_bytes().startswith(start)


@pytest.mark.parametrize(
    ("out", "status", "why"),
    [
        ("a.gif", 2, "--format"),
        ("no/a.md", 1, "cannot be written"),
        ("a.png", 1, "no map"),
        ("gate.json", 1, "scenario itself"),
    ],
)
def test_a_refused_export_says_why_and_changes_nothing(tmp_path, out, status, why):
    (tmp_path / "gate.json").write_text(source := json.dumps(moshpit()))
    done = cli("export", "gate.json", "-o", out, cwd=tmp_path)
    assert (done.returncode, why in done.stderr) == (status, True)
    assert [(each.name, each.read_text()) for each in tmp_path.iterdir()] == [("gate.json", source)]
