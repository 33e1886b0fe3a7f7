import pytest
from typer.testing import CliRunner

from tests.files.importing.files import layer, tmx
from tests.support import cli, scenario_from, wartable
from wartable.cli import app

NOTE = "## Day\n1. Wolves\n2. Boars\n3. Bears\n\n## Night\n1. Owls\n2. Moths\n"


@pytest.fixture
def run(tmp_path):
    def run(text, *flags, name="foes.md"):
        (tmp_path / name).write_text(text, encoding="utf-8")
        return CliRunner().invoke(app, ["import", str(tmp_path / name), *flags])

    return run


def test_what_is_piped_in_comes_out_as_a_scenario_that_check_accepts(tmp_path):
    done = cli("import", "-", "-o", tmp_path / "out.yaml", stdin="1. Loups affamés".encode())
    assert done.stdout == ""
    assert "renumbered from 2" in done.stderr
    assert scenario_from((tmp_path / "out.yaml").read_text("utf-8")).table[0].name == "Loups affamés"


def test_a_file_that_is_replaced_is_named(tmp_path):
    told = [cli("import", "-", "-o", "out.yaml", stdin=b"Wolves", cwd=tmp_path).stderr for _ in range(2)]
    assert ["out.yaml" in each for each in told] == [False, True]


def test_a_refusal_is_one_line_and_writes_nothing(tmp_path):
    (path := tmp_path / "town.tmx").write_text(tmx().replace("hexagonal", "orthogonal"))
    done = wartable("import", path, "-o", tmp_path / "out.yaml")
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (1, "", 1)
    assert "town.tmx: It is a square grid" in done.stderr
    assert not (tmp_path / "out.yaml").exists()


@pytest.mark.parametrize(
    ("flags", "key", "names"),
    [
        ((), "table", ["Wolves", "Boars", "Bears"]),
        (("--table", "2"), "table", ["Owls", "Moths"]),
        (("--table", "night", "--system", "flashpoints"), "flashpoints", ["Owls", "Moths"]),
        (("--rows", "3,1-2"), "table", ["Bears", "Wolves", "Boars"]),
        (("--system", "Control Points", "--table", "2"), "roster", ["Owls", "Moths"]),
    ],
)
def test_flags_choose_the_table_its_rows_and_the_system(run, flags, key, names):
    assert [each.name for each in getattr(scenario_from(run(NOTE, *flags).stdout), key)] == names


def test_flags_crop_a_map_and_assign_its_terrain(run):
    data = tmx(layer([[1, 2, 3], [2, 2, 1]]))
    assert "'Forest' = forest (3 hexes)" in run(data, "--list", name="vale.tmx").stdout
    cropped = run(data, "--crop", "b1:c2", "--terrain", "forest=marsh", name="vale.tmx")
    assert scenario_from(cropped.stdout).map.field().grid == ("m~", "m.")


@pytest.mark.parametrize(("entries", "is_warned"), [(12, False), (20, True)])
def test_it_warns_when_most_rows_could_never_come_up(run, entries, is_warned):
    done = run("".join(f"{n}. Foe {n}\n" for n in range(1, entries + 1)))
    assert ("could never come up" in done.stderr) == is_warned


@pytest.mark.parametrize(
    "flags", [("--crop", "B2"), ("--rows", "x"), ("--terrain", "x"), ("--system", "chess")]
)
def test_a_wrong_call_exits_with_2(run, flags):
    assert run(NOTE, *flags).exit_code == 2


@pytest.mark.parametrize(
    ("flags", "reason"),
    [
        (("--table", "3"), "no table '3'"),
        (("--rows", "9"), "no entry 9"),
        (("--crop", "A1:B2"), "--crop is not for"),
    ],
)
def test_a_choice_that_the_file_does_not_allow_is_refused(run, flags, reason):
    assert reason in str(run(NOTE, *flags).exception)
