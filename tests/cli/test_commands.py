import json
import subprocess
import sys

import pytest

import wartable
from tests.support import cli


def run(*arguments, lines=()):
    """The exit status, output and errors of a call."""
    done = cli(*arguments, stdin=b"\n".join(lines))
    return done.returncode, done.stdout, done.stderr


def test_list_names_the_bundled_scenarios():
    rows = json.loads(run("list", "--json")[1])
    assert {"name": "first-battle", "system": "flashpoints", "title": "Your First Battle"} in rows
    assert [row["name"] for row in rows] == [line.split()[0] for line in run("list")[1].splitlines()]


def test_check_goes_through_every_file_and_puts_faults_on_standard_error(tmp_path):
    (bad := tmp_path / "bad.yaml").write_text("title: Oops\nsystem: chess\n")
    status, out, err = run("check", bad, "first-battle", tmp_path / "none.yaml")
    assert (status, out) == (1, "first-battle is ready to play.\n")
    assert [line.split(": ")[0] for line in err.splitlines()] == [f"{bad}:2", f"{tmp_path / 'none.yaml'}:1"]


def test_odds():
    assert json.loads(run("odds", "d8", "D6", "--json")[1]) == {
        "win": 27 / 48,
        "tie": 6 / 48,
        "loss": 15 / 48,
    }
    assert "56.2%" in run("odds", "8", "1d6")[1]


@pytest.mark.parametrize(
    ("call", "status"),
    [
        ("odds 2d6 d6", 1),
        ("odds d0 d6", 1),
        ("odds d6", 2),
        ("check", 2),
        ("play", 2),
        ("play cannae --resume", 2),
        ("play cannae --seed many", 2),
        ("play nothing-of-the-kind", 1),
        ("conquer", 2),
    ],
)
def test_a_fault_in_the_input_is_status_1_and_a_wrong_call_is_2(call, status):
    code, out, err = run(*call.split())
    assert (code, out, bool(err)) == (status, "", True)


def test_play_answers_every_line_and_goes_on_after_a_refusal():
    junk = [b"move", b"[]", b"{}", b"\xff", b'{"do": "nxt"}', b'{"do": "undo"}', b"[" * 10**5, b"x" * 10**6]
    sound = [b"", b'\xef\xbb\xbf{"Do": "End Turn"}\r', b'{"do": "view", "as": "players"}']
    status, out, _ = run("play", "first-battle", lines=junk + sound)
    *refusals, gm, players = map(json.loads, out.splitlines())
    assert [(reply["ok"], bool(reply["error"])) for reply in refusals] == [(False, True)] * len(junk)
    assert (status, gm["view"]["turn"], "without_the_party" in players["view"]) == (0, 2, False)


def test_the_seed_decides_the_rolls():
    lines = [b'{"do": "march", "side": "Raiders", "direction": "west"}', b'{"do": "end_turn"}'] * 4
    first, again, other = (run("play", "first-battle", "--seed", seed, lines=lines) for seed in (1, 1, 2))
    assert first == again != other


def test_resume_takes_up_the_newest_battle(tmp_path):
    assert "no battle to resume" in run("play", "--resume", "--data", tmp_path)[2]
    run("play", "cannae", "--data", tmp_path)
    left = run("play", "first-battle", "--data", tmp_path, lines=[b'{"do": "next"}'])
    assert run("play", "--resume", "--data", tmp_path, lines=[b'{"do": "view"}']) == left


def test_neither_checking_nor_the_home_page_loads_what_is_heavy():
    script = """import sys, wartable.cli; wartable.check('cannae'); print(*sys.modules)
import wartable.web.server; wartable.web.routes.prepare.shelf(); print(*sys.modules)"""
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout
    to_check, to_serve = (set(line.split()) for line in loaded.splitlines())
    assert not {"numpy", "fastapi"} & to_check
    assert not {"numba", "typst", "openpyxl", "PIL"} & to_serve


def test_the_python_api(tmp_path):
    with wartable.start("first-battle", seed=1, data=tmp_path) as battle:
        view = battle.do({"do": "move", "who": "Militia", "to": "D3"})
        with pytest.raises(wartable.Refusal, match="already moved"):
            battle.do({"do": "move", "who": "Militia", "to": "C3"})
    with wartable.resume(battle.id, data=tmp_path) as again:
        assert again.view() == view != again.view("players")
    with pytest.raises(wartable.ScenarioError) as raised:
        wartable.start("no-such-battle")
    assert raised.value.faults == wartable.check("no-such-battle") != wartable.check("cannae") == []
    assert wartable.odds(2, 2) == {"win": 0.25, "tie": 0.5, "loss": 0.25}
    assert wartable.start("first-battle").id is None


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
@pytest.mark.parametrize(
    ("call", "status", "words"), [("list >/dev/full", 1, "No space left"), ("play cannae <&-", 0, "")]
)
def test_a_full_or_closed_stream_gives_no_traceback(call, status, words):
    done = subprocess.run(
        f'"{sys.executable}" -u -m wartable {call}', shell=True, capture_output=True, text=True
    )
    assert done.returncode == status and words in done.stderr and done.stderr.count("\n") == status
